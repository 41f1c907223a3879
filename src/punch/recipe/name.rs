//! What is left of a line once its amount and strength are taken out.

use super::class::*;
use super::token::Token;

/// Marks and small words that mean nothing without the number that they stood by.
const SCRAPS: Class = MARK | ABV | EACH | FILLER | TIMES | TOTAL;

pub(super) fn name(line: &[char], tokens: &[Token]) -> String {
    let mut kept: Vec<&Token> = Vec::new();
    let mut after_number = false;
    for token in tokens {
        after_number =
            token.used || after_number && token.is(SCRAPS) && !token.is(OPEN | CLOSE | COMMA);
        if token.is(CLOSE) {
            // "(to taste)" was about the amount.
            if let [.., open, to, taste] = *kept
                && open.is(OPEN)
                && to.is(TO)
                && taste.is(VAGUE)
            {
                kept.truncate(kept.len() - 2);
            }
            drop_scraps(&mut kept, OPEN);
            if kept.pop_if(|last| last.is(OPEN)).is_some() {
                continue;
            }
        }
        let leads = kept.is_empty() && token.is(SCRAPS | GARNISH) && !token.is(OPEN);
        if !after_number && !leads {
            kept.push(token);
        }
    }
    drop_scraps(&mut kept, CLOSE | PERCENT);
    let mut name = String::new();
    let mut last = &Token::NONE;
    for token in kept {
        if token.start > last.end && !name.is_empty() && !last.is(OPEN) && !token.is(COMMA | CLOSE)
        {
            name.push(' ');
        }
        for c in line.get(token.start..token.end).unwrap_or_default() {
            name.push(*c);
        }
        last = token;
    }
    name
}

fn drop_scraps(kept: &mut Vec<&Token>, but: Class) {
    while kept
        .pop_if(|last| last.is(SCRAPS) && !last.is(but))
        .is_some()
    {}
}
