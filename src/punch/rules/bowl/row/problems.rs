//! Checks a row's number fields, to tell the user what is wrong with one.

use super::{Row, RowField, SMALLEST_BOTTLE_ML};
use crate::InputError;
use crate::punch::rules::bowl::{FieldError, TypedNumber};
use crate::punch::rules::{Kind, Unit};

/// The grams in 100 ml of solid sugar, which no drink can exceed.
const MAX_SUGAR_GRAMS: f64 = 160.0;
const MAX_ACID_PERCENT: f64 = 100.0;

impl Row {
    /// What is wrong with a field, or `None` if it is fine. A field that the row does not use is
    /// always fine, and so is an empty one that the row can do without.
    pub(crate) fn problem(&self, field: RowField) -> Option<FieldError> {
        let typed = self.field(field);
        let is_left_out = typed.is_empty() && !self.requires(field);
        if self.is_blank() || !self.uses(field) || is_left_out {
            return None;
        }
        let is_tiny = typed.number().is_ok_and(|size| size < SMALLEST_BOTTLE_ML);
        if is_tiny && self.is_bottle_size(field) {
            return Some(FieldError::BottleTooSmall);
        }
        let value = match field {
            RowField::Amount => typed.number(),
            RowField::Size => typed.positive(),
            RowField::Strength => self.percent(),
            RowField::Sugar => number_up_to(MAX_SUGAR_GRAMS, typed),
            RowField::Acid => number_up_to(MAX_ACID_PERCENT, typed),
        };
        value.err().map(|error| typed.field_error(error))
    }

    fn uses(&self, field: RowField) -> bool {
        match field {
            RowField::Size => self.has_size(),
            RowField::Strength => self.kind == Kind::Liquid,
            _ => true,
        }
    }

    fn requires(&self, field: RowField) -> bool {
        match field {
            RowField::Amount => self.kind != Kind::Garnish,
            RowField::Size => self.needs_size(),
            RowField::Strength => true,
            RowField::Sugar | RowField::Acid => false,
        }
    }

    /// Whether the field holds the millilitres in a bottle or a can.
    fn is_bottle_size(&self, field: RowField) -> bool {
        field == RowField::Size
            && self.is_in_bottles_or_cans()
            && self.size_unit == Unit::Millilitre
    }
}

fn number_up_to(most: f64, typed: &TypedNumber) -> Result<f64, InputError> {
    let number = typed.number()?;
    if number <= most {
        Ok(number)
    } else {
        Err(InputError::TooLarge)
    }
}
