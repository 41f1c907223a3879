//! The value of a number field, kept as the text that was typed.
//!
//! Scaling a bowl or converting its units changes only a factor beside the text. So a half-typed
//! number can be saved, and converting to another unit and back restores exactly what was typed.

use super::rounding::round_count;
use crate::InputError;
use crate::input::first_characters;
use crate::keyed::keyed;
use crate::punch::rules::recipe::{read_count, write_count};
use crate::punch::rules::{Count, Figure, Locale, Strength, Unit};

/// No real party has more millilitres, litres, guests or euros than this.
const MAX_VALUE: f64 = 1e7;
/// A smaller number counts as zero, because dividing by it could overflow.
const MIN_POSITIVE: f64 = 1e-9;
/// A factor this close to 1 differs from it only by the rounding errors of converting and back.
const ROUNDING_ERROR: f64 = 1e-12;

/// Where a field's value came from, which decides whether the app may replace it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    /// The user or their recipe gave it.
    Typed,
    /// It is the usual value for the drink or the unit, and the page marks it as assumed.
    Assumed,
    /// The app filled it in, but it is not a guess: the sample's figures, or a soft drink's 0 %.
    Preset,
}

keyed!(ByOrigin for Origin {
    typed: Typed,
    assumed: Assumed,
    preset: Preset,
});

/// What the number in a strength field means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StrengthScale {
    Percent,
    UsProof,
}

impl StrengthScale {
    /// How many steps of this scale make one per cent of alcohol by volume.
    pub(super) fn steps_per_percent(self) -> f64 {
        match self {
            Self::Percent => 1.0,
            Self::UsProof => 2.0,
        }
    }
}

/// What is wrong with a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FieldError {
    Number(InputError),
    /// The text is longer than [`TypedNumber::MAX_CHARACTERS`].
    TooLong,
    /// A bottle's size in millilitres is so small that it must have been meant in litres.
    BottleTooSmall,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TypedNumber {
    pub(crate) text: String,
    /// What scaling and converting have multiplied the typed number by.
    pub(crate) factor: f64,
    pub(crate) origin: Origin,
}

impl Default for TypedNumber {
    fn default() -> Self {
        Self::new("", Origin::Preset)
    }
}

impl TypedNumber {
    pub(crate) const MAX_CHARACTERS: usize = 40;
    /// One character too many is kept, so that a long text is marked as wrong and is not silently
    /// cut to another number.
    pub(crate) const MAX_KEPT_CHARACTERS: usize = Self::MAX_CHARACTERS + 1;

    pub(crate) fn new(text: &str, origin: Origin) -> Self {
        Self {
            text: text.to_owned(),
            factor: 1.0,
            origin,
        }
    }

    /// What the user has typed, cut to the length that is kept.
    pub(crate) fn typed(text: &str) -> Self {
        Self::new(
            first_characters(text, Self::MAX_KEPT_CHARACTERS),
            Origin::Typed,
        )
    }

    /// Writes `count` as a person would write so many of `unit`. That may round it, so the factor
    /// makes up the difference.
    pub(crate) fn from_count(count: Count, unit: Unit, origin: Origin, locale: Locale) -> Self {
        let mut number = Self::new(&write_count(count, unit, locale), origin);
        if let Ok(written) = read_count(&number.text)
            && written.middle() > 0.0
        {
            number.multiply(count.middle() / written.middle());
        }
        number
    }

    /// Writes a size, a strength or a number of guests as a decimal. `None` makes an empty field.
    pub(crate) fn from_figure(figure: Option<Figure>, locale: Locale) -> Self {
        let Some(figure) = figure else {
            return Self::default();
        };
        let origin = if figure.assumed {
            Origin::Assumed
        } else {
            Origin::Typed
        };
        Self::from_decimal(figure.value, origin, locale)
    }

    /// Writes `value` as a decimal, never as a fraction.
    pub(crate) fn from_decimal(value: f64, origin: Origin, locale: Locale) -> Self {
        // Metric amounts are written as decimals, so any metric unit gives that style.
        Self::from_count(Count::exactly(value), Unit::Millilitre, origin, locale)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn is_too_long(&self) -> bool {
        self.text.chars().count() > Self::MAX_CHARACTERS
    }

    /// What to tell the user, given that reading this field failed with `error`.
    pub(crate) fn field_error(&self, error: InputError) -> FieldError {
        if self.is_too_long() {
            FieldError::TooLong
        } else {
            FieldError::Number(error)
        }
    }

    pub(crate) fn multiply(&mut self, by: f64) {
        // The cap keeps the factor finite, so that it can be saved.
        let factor = (self.factor * by).min(MAX_VALUE / MIN_POSITIVE);
        self.factor = if (factor - 1.0).abs() < ROUNDING_ERROR {
            1.0
        } else {
            factor
        };
    }

    /// The text to show in the field: what was typed, or the rounded result if it has been multiplied.
    pub(crate) fn shown(&self, unit: Unit, locale: Locale) -> String {
        match self.count() {
            Ok(count) if self.factor != 1.0 => write_count(round_count(count, unit), unit, locale),
            _ => self.text.clone(),
        }
    }

    /// The same as [`Self::shown`], for a value that is never written as a fraction.
    pub(crate) fn shown_as_decimal(&self, locale: Locale) -> String {
        self.shown(Unit::Millilitre, locale)
    }

    /// Reads a number, a fraction, a range, or a product such as `2 × 1.5`, and applies the factor.
    /// Fails if the text is none of those, or the result is negative or too large.
    pub(crate) fn count(&self) -> Result<Count, InputError> {
        self.read(&self.text)
    }

    /// `text` is this field's text, perhaps without a sign such as `%` or `€`.
    fn read(&self, text: &str) -> Result<Count, InputError> {
        if self.is_too_long() {
            return Err(InputError::NotANumber);
        }
        let typed = match split_product(text) {
            Some((packs, size)) => read_count(size)?.times(read_count(packs)?.middle()),
            None => read_count(text)?,
        };
        let count = typed.times(self.factor);
        if count.high <= MAX_VALUE {
            Ok(count)
        } else {
            Err(InputError::TooLarge)
        }
    }

    /// The 1.5 of `2 × 1.5`, or `None` if the text is not a product.
    pub(super) fn size_in_product(&self) -> Option<f64> {
        let (_, size) = split_product(&self.text)?;
        Some(read_count(size).ok()?.middle())
    }

    /// The value, or the middle of a range. Fails as [`Self::count`] does.
    pub(crate) fn number(&self) -> Result<f64, InputError> {
        self.count().map(Count::middle)
    }

    /// The same as [`Self::number`], but fails for zero too.
    pub(crate) fn positive(&self) -> Result<f64, InputError> {
        let number = self.number()?;
        if number >= MIN_POSITIVE {
            Ok(number)
        } else {
            Err(InputError::Zero)
        }
    }

    /// Reads a strength, and returns it in per cent. A `%` or the word `proof` after the number
    /// overrules `scale`. Fails if the text is not a number, or means more than 100 %.
    pub(crate) fn percent(&self, scale: StrengthScale) -> Result<f64, InputError> {
        let text = self.text.trim().to_ascii_lowercase();
        let (digits, scale) = if let Some(digits) = text.strip_suffix("proof") {
            (digits, StrengthScale::UsProof)
        } else if let Some(digits) = text.strip_suffix(['%', '％']) {
            (digits, StrengthScale::Percent)
        } else {
            (text.as_str(), scale)
        };
        let percent = self.read(digits)?.middle() / scale.steps_per_percent();
        Strength::from_percent(percent).map(Strength::percent)
    }

    /// Marks `value`, which was read from this field, as assumed if the field is.
    pub(crate) fn figure(&self, value: f64) -> Figure {
        Figure {
            value,
            assumed: self.origin == Origin::Assumed,
        }
    }
}

/// Splits `2 × 1.5` into its two numbers.
fn split_product(text: &str) -> Option<(&str, &str)> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    sides.filter(|(left, right)| !left.trim().is_empty() && !right.trim().is_empty())
}
