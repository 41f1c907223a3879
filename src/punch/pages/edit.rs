//! The changes that the user makes to a bowl by hand, and what each of them does to it.
//! A `usize` in these enums is the index of a row.

use super::field::{Field, split_off_unit};
use crate::input::first_characters;
use crate::punch::rules::bowl::{
    Bowl, Origin, Row, RowField, StrengthScale, TypedNumber, UnitSystem,
};
use crate::punch::rules::drinks::Drink;
use crate::punch::rules::{Kind, Locale, Unit};

#[derive(Clone)]
pub(crate) enum Edit {
    /// The field now holds this text.
    Typed(Field, String),
    Row(usize, RowEdit),
    AddRow,
    RemoveRow(usize),
    RemoveStepsWithAlcohol,
    /// Converts the bowl to this system of units.
    System(UnitSystem),
}

/// A change to one row that is made with a button or a list, not by typing.
#[derive(Clone)]
pub(crate) enum RowEdit {
    PickSuggestion {
        name: &'static str,
        drink: &'static Drink,
    },
    /// Changes the unit and keeps the number. `None` is an unknown unit, which changes nothing.
    Unit(Option<Unit>),
    /// Replaces the row with this one, in which the last change of unit has converted the number.
    UseConversion(Box<Row>),
    Kind(Kind),
    StrengthScale(StrengthScale),
    /// Shows the strength field of a soft drink, which is otherwise hidden.
    ShowStrengthField,
    /// Answers a question about the strength or the size with one of the usual values.
    Answer(RowField, f64),
    /// Answers "Does it go in the bowl?" with yes.
    PutIn,
    /// Answers "Is there alcohol in it?".
    HasAlcohol(bool),
}

impl Edit {
    /// An edit of a row that no longer exists does nothing.
    pub(super) fn apply(&self, bowl: &mut Bowl, locale: Locale) {
        let shop_locale = bowl.shop_locale(locale);
        match self {
            Self::Typed(field, text) => {
                apply_typing(
                    bowl,
                    *field,
                    first_characters(text, field.max_characters()),
                    locale,
                );
            }
            Self::Row(index, edit) => {
                if let Some(row) = bowl.rows.get_mut(*index) {
                    edit.apply(row, shop_locale);
                }
                if matches!(edit, RowEdit::Unit(_)) {
                    bowl.adopt_system_of_rows();
                }
            }
            Self::AddRow => bowl.rows.push(Row::blank_in(bowl.system)),
            Self::RemoveRow(index) => {
                if *index < bowl.rows.len() {
                    bowl.rows.remove(*index);
                }
            }
            Self::RemoveStepsWithAlcohol => bowl.remove_steps_with_alcohol(),
            Self::System(system) => bowl.convert_to_system(*system),
        }
    }

    /// The row whose fields the edit changes.
    pub(super) fn row_index(&self) -> Option<usize> {
        match *self {
            Self::Row(index, _) | Self::Typed(Field::RowName(index) | Field::Row(index, _), _) => {
                Some(index)
            }
            _ => None,
        }
    }

    /// The selector of the element that the user will want next, if the focus should move.
    pub(super) fn element_to_focus(&self) -> Option<&'static str> {
        match self {
            Self::AddRow => Some("[data-active] .name"),
            Self::RemoveStepsWithAlcohol => Some(".ingredients .add"),
            Self::Row(_, RowEdit::PickSuggestion { .. }) => Some("[data-active] .amount input"),
            Self::Row(_, RowEdit::PutIn) => Some("[data-active] [aria-expanded]"),
            Self::Row(_, RowEdit::UseConversion(_)) => Some("[data-active] select"),
            Self::Row(_, RowEdit::ShowStrengthField) => Some("[data-active] .strength input"),
            _ => None,
        }
    }
}

impl RowEdit {
    fn apply(&self, row: &mut Row, shop_locale: Locale) {
        match *self {
            Self::PickSuggestion { name, drink } => {
                // A kind that the user chose is recorded in the strength field. Clearing that lets
                // the picked drink set its own kind.
                if row.kind != Kind::Liquid {
                    row.strength = TypedNumber::default();
                }
                row.rename(name, shop_locale, shop_locale);
                row.assume_drink(Some(drink), shop_locale);
            }
            Self::Unit(Some(unit)) => row.choose_unit(unit, shop_locale),
            Self::Unit(None) => {}
            Self::UseConversion(ref converted) => row.clone_from(converted),
            Self::Kind(kind) => row.choose_kind(kind),
            Self::StrengthScale(scale) => row.set_strength_scale(scale, shop_locale),
            Self::ShowStrengthField => row.strength.origin = Origin::Typed,
            Self::Answer(field, value) => row.set_answer(field, value, shop_locale),
            Self::PutIn => row.is_unconfirmed = false,
            Self::HasAlcohol(has_alcohol) => row.set_has_alcohol(has_alcohol),
        }
    }
}

fn apply_typing(bowl: &mut Bowl, field: Field, text: &str, locale: Locale) {
    let shop_locale = bowl.shop_locale(locale);
    match field {
        Field::BowlName => bowl.name = text.to_owned(),
        Field::Notes => bowl.set_notes(text),
        Field::Part => bowl.part = TypedNumber::typed(text),
        Field::Glass => bowl.glass = TypedNumber::typed(text),
        Field::RowName(index) => {
            if let Some(row) = bowl.rows.get_mut(index) {
                row.rename(text, locale, shop_locale);
            }
        }
        Field::Row(index, RowField::Amount) => {
            let Some(row) = bowl.rows.get_mut(index) else {
                return;
            };
            if let Some((number, unit)) = split_off_unit(text, row.kind, bowl.system, locale) {
                row.amount = TypedNumber::typed(number);
                row.choose_unit(unit, shop_locale);
            } else {
                row.amount = TypedNumber::typed(text);
                // The number counts the unit that is shown, even if the row was converted to it.
                row.set_unit(row.unit);
            }
        }
        Field::Row(index, field) => {
            if let Some(row) = bowl.rows.get_mut(index) {
                *row.field_mut(field) = TypedNumber::typed(text);
            }
        }
    }
}
