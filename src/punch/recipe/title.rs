//! Tells the lines that are no ingredient: names, headings, yields and method.

use super::class::Class;
use super::identify::identify;
use super::quantity::{Quantity, numbers};
use super::token::{Token, at, find, has, has_unbracketed, previous, skip};
use crate::punch::Locale;

/// With no amount in them, this many words are prose.
const SENTENCE: usize = 7;
const KOREAN_SENTENCE: usize = 4;

/// Where a line stands in the text.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    /// It opens the text, and a blank line follows.
    Apart,
    /// It opens the text, and more follows at once.
    First,
    Other,
}

/// Whether a verb leads the line, or in Korean ends it; not just "(add more to taste)".
pub(super) fn is_step(tokens: &[Token], habits: Locale) -> bool {
    let leads = find(tokens, Class::VERB) < find(tokens, Class::NUMBER | Class::DRINK);
    has_unbracketed(tokens, Class::VERB)
        && (leads || habits == Locale::Ko || !at(tokens, 0).is(Class::NUMBER | Class::DRINK))
}

pub(super) fn is_title(tokens: &[Token], habits: Locale, place: Place) -> bool {
    let found = numbers(tokens, habits);
    let start = skip(tokens, 0, Class::MARK | Class::FILLER);
    let (first, last) = (at(tokens, start), previous(tokens, tokens.len()));
    let poured = found.quantities.iter().any(Quantity::is_exact);
    let names_drink = has(tokens, if poured { Class::NAME } else { Class::DRINK });
    // "Makes 2 quarts", "Pour into 6 glasses".
    if first.is(Class::YIELD | Class::TOTAL)
        || first.is(Class::VERB | Class::HEADING | Class::SERVE) && !names_drink
    {
        return true;
    }
    let identity = identify(tokens, habits);
    let sure = identity.problem.is_none();
    let step = is_step(tokens, habits);
    let mut quantities = found.quantities.iter();
    if quantities
        .any(|quantity| quantity.unit.is_some() || quantity.start <= start || sure && !step)
    {
        return false;
    }
    let words = tokens.iter().filter(|token| !token.is(Class::MARK)).count();
    let left_open = has(tokens, Class::VAGUE | Class::GARNISH | Class::SERVE);
    let dish = tokens
        .iter()
        .rfind(|token| !token.is(Class::MARK) && !token.bracketed)
        .is_some_and(|last| last.is(Class::DISH));
    let names_recipe = match place {
        Place::Apart => true,
        Place::First => !sure || identity.strange,
        Place::Other => dish && !sure,
    };
    let heading = last.is(Class::COLON)
        || has(tokens, Class::HEADING | Class::YIELD) && !sure
        || first.is(Class::NOTE) && !has(tokens, Class::COLON)
        || first.is(Class::GARNISH) && words == 1;
    let sentence = if habits == Locale::Ko {
        KOREAN_SENTENCE
    } else {
        SENTENCE
    };
    // "Enough champagne to fill the bowl to the top."
    let pours = has(tokens, Class::VAGUE) && tokens.iter().any(Token::is_alcohol);
    let prose =
        step && (words > 3 || !left_open) || words >= sentence && last.is(Class::STOP) && !pours;
    words == 0 || heading || prose || names_recipe && !left_open && found.percentages.is_empty()
}
