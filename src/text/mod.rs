//! Every sentence on the page, in every language.
//!
//! The sentences are Fluent files under `locales`. The build script in `scripts/sentences` checks
//! them, and generates `Text`, its sections and `LANGUAGES`. See `docs/translating.md`.

mod sentence;

pub(crate) use sentence::Sentence;

use crate::input::{MAX_LINE_BYTES, write_fixed, write_short};
use crate::{InputError, Outcome, Seed, Side};

include!(concat!(env!("OUT_DIR"), "/sentences.rs"));

/// A sentence that takes no value, in whichever language is asked for.
pub(crate) type Words = fn(&Text) -> &'static str;

/// The language of a BCP 47 tag such as `fi-FI`, if we have it.
pub(crate) fn language(tag: &str) -> Option<&'static Text> {
    let primary = tag.split(['-', '_']).next()?;
    let mut known = LANGUAGES.into_iter();
    known.find(|text| text.tag.eq_ignore_ascii_case(primary))
}

impl Text {
    fn decimal_character(&self) -> char {
        self.decimal_mark.chars().next().unwrap_or('.')
    }

    /// Writes a number with exactly this many decimals: 2.5 to two places is "2.50".
    pub(crate) fn fixed(&self, value: f64, places: u32) -> String {
        write_fixed(value, places, self.decimal_character())
    }

    /// Writes a number with at most this many decimals: 2.5 to two places is "2.5".
    pub(crate) fn short(&self, value: f64, places: u32) -> String {
        write_short(value, places, self.decimal_character())
    }

    /// Writes an amount of money that is not negative, with its thousands grouped: "1,234.50".
    pub(crate) fn money(&self, sum: f64, places: u32) -> String {
        let mut written = self.fixed(sum, places);
        let whole_digits = written.bytes().take_while(u8::is_ascii_digit).count();
        // A mark goes before every third digit from the right, the rightmost first.
        for index in (1..whole_digits.saturating_sub(2)).rev().step_by(3) {
            written.insert_str(index, self.thousands_mark);
        }
        written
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
        let words = match error {
            InputError::Empty => problems.empty,
            InputError::NotANumber | InputError::NotUtf8 => problems.not_a_number,
            InputError::NotWhole => problems.not_whole,
            InputError::AmbiguousComma => problems.ambiguous_comma,
            InputError::Negative => problems.negative,
            InputError::Zero => problems.zero,
            InputError::Over100 => problems.over_100,
            InputError::TooLarge | InputError::SeedNot64Bit => problems.too_large,
            InputError::EmptyBowl => problems.empty_bowl,
            InputError::SeedTooLong => return problems.seed_too_long.fill([&Seed::MAX_DIGITS]),
            InputError::LineTooLong => {
                return problems.line_too_long.fill([&(MAX_LINE_BYTES / 1024)]);
            }
        };
        words.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_singular_is_for_a_count_of_exactly_one() {
        let servings = EN.paste.servings_of;
        assert_eq!(servings.fill([&1, &5]), "The recipe gives 1 serving of 5.");
        assert_eq!(
            servings.fill([&11, &1]),
            "The recipe gives 11 servings of 1 each."
        );
        assert_eq!(
            servings.fill([&"1.5", &5]),
            "The recipe gives 1.5 servings of 5 each."
        );
        assert_eq!(FI.together.count.fill([&1]), "1 pelaaja");
        assert_eq!(FI.together.count.fill([&0]), "0 pelaajaa");
    }

    #[test]
    fn every_language_has_one_decimal_mark() {
        for text in LANGUAGES {
            assert_eq!(text.decimal_mark.chars().count(), 1, "{}", text.tag);
        }
    }

    #[test]
    fn money_has_its_thousands_grouped() {
        assert_eq!(EN.money(999.5, 2), "999.50");
        assert_eq!(KO.money(1_234_567.0, 0), "1,234,567");
        assert_eq!(FI.money(123_456.7, 2), "123\u{a0}456,70");
    }

    #[test]
    fn a_language_is_chosen_by_its_primary_tag() {
        assert_eq!(language("FI-fi").unwrap().tag, "fi");
        assert!(language("fil").is_none());
    }
}
