//! Every sentence on the page, in every language. A missing one fails to compile.
//!
//! Sentences are whole, with `{0}` and `{1}` for values: Finnish cases and Korean particles do not
//! survive being joined from pieces.

mod en;
mod fi;
mod ko;
mod sentences;

pub(crate) use sentences::*;

use crate::input::{MAX_LINE_BYTES, write_fixed, write_short};
use crate::program::Program;
use crate::{InputError, Outcome, Seed, Side};
use std::fmt::{Display, Write};

/// The first is for browsers that ask for none of them.
pub(crate) static LANGUAGES: [&Text; 3] = [&en::TEXT, &fi::TEXT, &ko::TEXT];

/// The language of a BCP 47 tag such as `fi-FI`, if we have it.
pub(crate) fn language(tag: &str) -> Option<&'static Text> {
    let primary = tag.split(['-', '_']).next()?;
    let mut known = LANGUAGES.into_iter();
    known.find(|text| text.tag.eq_ignore_ascii_case(primary))
}

/// Puts `values` in place of `{0}`, `{1}` and so on. Braces inside a value stay as they are.
pub(crate) fn fill(sentence: &str, values: &[&dyn Display]) -> String {
    let mut pieces = sentence.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (index, rest) = piece.split_once('}').unwrap_or(("", piece));
        if let Some(value) = index
            .parse()
            .ok()
            .and_then(|index: usize| values.get(index))
        {
            let _ = write!(filled, "{value}");
        }
        filled.push_str(rest);
    }
    filled
}

impl Text {
    pub(crate) fn fixed(&self, value: f64, places: u32) -> String {
        write_fixed(value, places, self.decimal_mark)
    }

    pub(crate) fn short(&self, value: f64, places: u32) -> String {
        write_short(value, places, self.decimal_mark)
    }

    pub(crate) fn title(&self, program: Program) -> &'static str {
        self.shell.titles[program as usize]
    }

    pub(crate) fn side(&self, side: Side) -> &'static str {
        match side {
            Side::Player => self.game.you,
            Side::Computer => self.game.computer,
        }
    }

    pub(crate) fn outcome(&self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Won(Side::Player) => self.game.you_win,
            Outcome::Won(Side::Computer) => self.game.computer_wins,
            Outcome::Draw => self.game.draw,
        }
    }

    pub(crate) fn problem(&self, error: InputError) -> String {
        let problems = &self.problems;
        let sentence = match error {
            InputError::Empty => problems.empty,
            InputError::NotANumber | InputError::NotUtf8 => problems.not_a_number,
            InputError::NotWhole => problems.not_whole,
            InputError::AmbiguousComma => problems.ambiguous_comma,
            InputError::Negative => problems.negative,
            InputError::Zero => problems.zero,
            InputError::Over100 => problems.over_100,
            InputError::TooLarge | InputError::SeedNot64Bit => problems.too_large,
            InputError::EmptyBowl => problems.empty_bowl,
            InputError::SeedTooLong => problems.seed_too_long,
            InputError::LineTooLong => problems.line_too_long,
        };
        fill(sentence, &[&Seed::MAX_DIGITS, &(MAX_LINE_BYTES / 1024)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_translation_uses_the_same_values_as_the_english() {
        let used = |line: &str| {
            (0..10)
                .map(|n| line.contains(&format!("{{{n}}}")))
                .collect::<Vec<_>>()
        };
        let english = format!("{:#?}", en::TEXT);
        for text in LANGUAGES {
            for (ours, theirs) in english.lines().zip(format!("{text:#?}").lines()) {
                assert_eq!(used(ours), used(theirs), "{theirs}");
            }
        }
    }

    #[test]
    fn values_go_in_any_order_and_stay_text() {
        assert_eq!(fill("{1} < {0}!", &[&"{1}", &2]), "2 < {1}!");
    }

    #[test]
    fn a_language_is_chosen_by_its_primary_tag() {
        assert_eq!(language("FI-fi").unwrap().tag, "fi");
        assert!(language("fil").is_none());
    }
}
