//! Sorts a line's numbers into quantities and percentages. This is the first step in reading a
//! line.
//!
//! `2 bottles (750 ml) 2019 cava, 11.5%` has the quantities "2 bottles" and "750 ml", and the
//! percentage 11.5. The vintage is neither. Every `start` and `end` here is an index into the
//! tokens.

use super::quantity::{Quantity, read_number};
use crate::punch::rules::recipe::class::Class;
use crate::punch::rules::recipe::number::{Ambiguity, Number};
use crate::punch::rules::recipe::token::{Token, TokenSlice};
use crate::punch::rules::{Locale, Unit};
use std::ops::Range;

/// The number that "a few dashes" stands for.
const A_FEW: f64 = 3.0;
const VINTAGE_YEARS: Range<f64> = 1900.0..2100.0;
const PROOF_PER_PERCENT: f64 = 2.0;

/// A percentage, or a proof that has been converted into one.
#[derive(Clone, Copy)]
pub(super) struct Percentage {
    /// The value is infinite if the number was invalid.
    pub(super) value: f64,
    /// Whether a word such as "ABV" or "proof" says that the percentage is of alcohol.
    pub(super) says_alcohol: bool,
    pub(super) start: usize,
    pub(super) end: usize,
}

#[derive(Default)]
pub(crate) struct Measurements {
    pub(crate) quantities: Vec<Quantity>,
    pub(super) percentages: Vec<Percentage>,
    /// The line's tokens at their same indexes, but those that cannot name the drink have been made
    /// ordinary words: units, for example, and everything from `alternative_start` on.
    pub(crate) words: Vec<Token>,
    /// The index from which the line offers another ingredient: the "or" of
    /// "1 oz rum or 2 oz sherry".
    pub(super) alternative_start: Option<usize>,
}

impl Measurements {
    pub(crate) fn of(tokens: &[Token], locale: Locale) -> Self {
        let mut found = Self::default();
        found.read_numbers(tokens, locale);
        if found
            .quantities
            .iter()
            .all(|quantity| quantity.is_bracketed)
            && let Some(quantity) = quantity_without_number(tokens, locale)
        {
            found.quantities.insert(0, quantity);
        }
        for (index, token) in tokens.iter().enumerate() {
            let word = if found.cannot_name_drink(tokens, index) {
                as_ordinary_word(token)
            } else {
                *token
            };
            found.words.push(word);
        }
        found
    }

    /// The first quantity that is not a bare number.
    pub(super) fn first_with_unit(&self) -> Option<&Quantity> {
        self.quantities
            .iter()
            .find(|quantity| quantity.unit.is_some())
    }

    fn read_numbers(&mut self, tokens: &[Token], locale: Locale) {
        let mut index = 0;
        // The numbers of an alternative, as in "1 oz rum (or 2 oz sherry)", are skipped.
        let mut is_in_alternative = false;
        while let Some(token) = tokens.get(index) {
            if token.is(Class::CLOSE_BRACKET) {
                is_in_alternative = false;
            } else if self.opens_alternative(tokens, index) {
                is_in_alternative = true;
            }
            if is_in_alternative && !token.is_bracketed && self.alternative_start.is_none() {
                self.alternative_start = Some(index);
            }
            if !is_in_alternative && let Some((number, end)) = read_number(tokens, index) {
                index = self.add_number(tokens, number, index..end, locale);
            } else {
                index += 1;
            }
        }
    }

    /// An "or" opens an alternative if it starts a bracket, or if a new amount follows it after a
    /// complete ingredient.
    fn opens_alternative(&self, tokens: &[Token], index: usize) -> bool {
        if !tokens.at(index).is(Class::OR) {
            return false;
        }
        let follows_ingredient =
            !self.quantities.is_empty() && tokens.up_to(index).has(Class::DRINK);
        let precedes_number = tokens
            .at_skipping(index + 1, Class::FILLER)
            .is(Class::NUMBER);
        tokens.before(index).is(Class::OPEN_BRACKET) || (follows_ingredient && precedes_number)
    }

    /// Records the number as a percentage, as a quantity or not at all. Returns the index to go on
    /// from.
    fn add_number(
        &mut self,
        tokens: &[Token],
        number: Number,
        indexes: Range<usize>,
        locale: Locale,
    ) -> usize {
        let Range { start, end } = indexes;
        if let Some(percentage) = read_percentage(tokens, number, start..end) {
            self.percentages.push(percentage);
            return percentage.end;
        }
        let mut quantity = Quantity::read(tokens, number, start..end, locale);
        let previous = tokens.before(start);

        // A table may put the unit before the number: "gin ml 500".
        let is_only_number_and_last = self.quantities.is_empty() && end == tokens.len();
        if quantity.unit.is_none() && previous.is(Class::UNIT) && is_only_number_and_last {
            quantity = Quantity::read(tokens.up_to(start), number, start - 1..start - 1, locale);
            quantity.end = end;
        }

        // The half of "a bottle and a half" belongs to a unit that has no number.
        if self.quantities.is_empty()
            && let Some(whole) = quantity_without_number(tokens, locale)
            && whole.end == end
        {
            quantity = whole;
        }

        if let Some(lower) = self.quantities.last_mut()
            && lower.end + 1 == start
            && previous.is(Class::TO | Class::OR | Class::DASH)
            && lower.unit == quantity.unit
            && lower.number.count.high < number.count.low
        {
            // "30 ml – 45 ml" is a single range.
            lower.number.count.high = number.count.high;
            lower.end = quantity.end;
        } else if quantity.unit.is_some() || can_be_amount(tokens, &quantity) {
            self.quantities.push(quantity);
        }
        quantity.end
    }

    fn cannot_name_drink(&self, tokens: &[Token], index: usize) -> bool {
        let is_in_quantity = |quantity: &Quantity| (quantity.start..quantity.end).contains(&index);
        let is_unit =
            self.quantities.iter().any(is_in_quantity) && !tokens[index].is(Class::NUMBER);
        // In "tequila, 100 % agave" the agave is what the drink is made from.
        let follows_100_percent = self
            .percentages
            .iter()
            .any(|percentage| percentage.value == 100.0 && percentage.end == index);
        let is_raw_material =
            follows_100_percent && tokens.up_to(index).iter().any(Token::is_alcohol);
        let is_in_alternative = self.alternative_start.is_some_and(|start| index >= start);
        is_unit || is_raw_material || is_in_alternative
    }
}

/// The token without its drink. It keeps just the meanings that still matter to the line.
fn as_ordinary_word(token: &Token) -> Token {
    let class = if token.is_alcohol() {
        // "Ginger ale or 1 bottle champagne" may have alcohol.
        Class::ALCOHOL_HINT
    } else {
        // A unit such as "bunch" shows that the line is food.
        Class::ORDINARY | (token.class & Class::FOOD)
    };
    Token {
        class,
        drink: None,
        ..*token
    }
}

/// Reads a unit that has no number: "a dash of bitters", "a few drops", "pullo viiniä".
fn quantity_without_number(tokens: &[Token], locale: Locale) -> Option<Quantity> {
    let index =
        tokens.index_or_end(Class::NAME | Class::NUMBER | Class::UNIT | Class::VAGUE_AMOUNT);
    let word = tokens.at(index);
    let next = tokens.at(index + 1);
    if word.is(Class::VAGUE_AMOUNT) && matches!(next.unit, Some(Unit::Dash | Unit::Drop)) {
        return Some(Quantity::read(
            tokens,
            Number::exactly(A_FEW),
            index..index + 1,
            locale,
        ));
    }
    // Nobody means one millilitre by "ml gin", nor one cup by "cups" or by the label "Cup:".
    let is_too_small = matches!(word.unit?, Unit::Millilitre | Unit::Centilitre | Unit::Gram);
    if is_too_small || word.is_inflected || next.is(Class::UNIT | Class::COLON) {
        return None;
    }
    Some(Quantity::read(
        tokens,
        Number::exactly(1.0),
        index..index,
        locale,
    ))
}

/// Reads "40%", "40 % vol" or "80-proof". Returns `None` if no such word follows the number.
fn read_percentage(
    tokens: &[Token],
    number: Number,
    number_tokens: Range<usize>,
) -> Option<Percentage> {
    let sign_index = tokens.index_skipping(number_tokens.end, Class::DASH | Class::DEGREE);
    let sign = tokens.at(sign_index);
    if !sign.is(Class::PROOF | Class::PERCENT | Class::ABV) {
        return None;
    }
    let value = if number.ambiguity == Ambiguity::Invalid {
        f64::INFINITY
    } else if sign.is(Class::PROOF) {
        number.count.middle() / PROOF_PER_PERCENT
    } else {
        number.count.middle()
    };
    let start = number_tokens.start;
    let end = tokens.index_skipping(
        sign_index + 1,
        Class::ABV | Class::PERCENT | Class::FULL_STOP | Class::DASH,
    );
    let says_alcohol = tokens
        .between(sign_index, end)
        .has(Class::PROOF | Class::ABV)
        || tokens
            .before_skipping(start, Class::PUNCTUATION)
            .is(Class::ABV);
    Some(Percentage {
        value,
        says_alcohol,
        start,
        end,
    })
}

/// Whether a number with no unit can be an amount. Those in "No. 5", "serves 8", "12-year", "80°C",
/// "merlot 2019" and "syrup 2:1" cannot.
fn can_be_amount(tokens: &[Token], quantity: &Quantity) -> bool {
    let Quantity { start, end, .. } = *quantity;
    let word_before =
        tokens.before_skipping(start, Class::FULL_STOP | Class::COLON | Class::FILLER);
    let word_after = tokens.at_skipping(end, Class::DASH);
    let is_labelled = word_before.is(Class::NUMBER_PREFIX | Class::YIELD)
        || word_after.is(Class::OTHER_UNIT | Class::YIELD);

    let (degree_sign, scale_letter) = (tokens.at(end), tokens.at(end + 1));
    let is_temperature = degree_sign.is(Class::DEGREE)
        && scale_letter.end == degree_sign.end + 1
        && !scale_letter.is(Class::PUNCTUATION);

    let is_vintage = start > 0 && VINTAGE_YEARS.contains(&quantity.number.count.low);
    !is_labelled && !is_temperature && !is_vintage && !touches_ratio_colon(tokens, start..end)
}

/// Whether the token at `index` is a colon between two numbers, as in `3:7`.
pub(super) fn is_ratio_colon(tokens: &[Token], index: usize) -> bool {
    tokens.at(index).is(Class::COLON)
        && tokens.before(index).is(Class::DIGITS)
        && tokens.at(index + 1).is(Class::DIGITS)
}

/// Whether a ratio's colon comes just before or just after these tokens.
pub(super) fn touches_ratio_colon(tokens: &[Token], indexes: Range<usize>) -> bool {
    is_ratio_colon(tokens, indexes.end)
        || (indexes.start > 0 && is_ratio_colon(tokens, indexes.start - 1))
}
