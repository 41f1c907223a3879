//! A [`Bowl`] is one punch recipe exactly as the user has typed it, with a [`Row`] for each ingredient.
//!
//! Its fields may be empty or wrong. [`Bowl::contents`] reads them into numbers, and everything else
//! is calculated from those: the strength and taste (`mixture`), another size (`solve`), and
//! another strength or taste (`adjust`).

mod adjust;
mod contents;
mod error;
mod from_recipe;
mod mixture;
mod notes;
mod own_units;
mod rewrite;
mod rounding;
mod row;
mod solve;
#[cfg(test)]
mod tests;
mod to_text;
mod typed_number;
mod unit_system;
mod variables;

pub(crate) use adjust::{Fix, Remedy, SqueezedFruit, TopUp, TopUpRequest};
pub(crate) use contents::{Contents, MeasuredRow};
pub(crate) use error::PlanError;
pub(crate) use mixture::Mixture;
pub(crate) use notes::cut_to_notes_length;
pub(crate) use rounding::{round_for_measuring, round_in_system};
pub(crate) use row::{ByRowField, Row, RowField, SMALLEST_BOTTLE_ML};
pub(crate) use solve::Variable;
pub(crate) use typed_number::{ByOrigin, FieldError, Origin, StrengthScale, TypedNumber};
pub(crate) use unit_system::{ByUnitSystem, UnitSystem, millilitres_in};

use super::{Alcohol, Count, Locale, Unit, recipe::MAX_INGREDIENTS};
use crate::InputError;
use crate::input::first_characters;

pub(crate) const MAX_NAME_CHARACTERS: usize = 120;
pub(crate) const MAX_NOTES_CHARACTERS: usize = 10_000;

/// Returns as much of the text as the name of a bowl or a row can hold.
pub(crate) fn cut_to_name_length(text: &str) -> String {
    first_characters(text, MAX_NAME_CHARACTERS).to_owned()
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Bowl {
    pub(crate) name: String,
    pub(crate) rows: Vec<Row>,
    /// The method, or whatever else the user wants to remember.
    pub(crate) notes: String,
    /// The units that results are shown in. Each row has its own unit.
    pub(crate) system: UnitSystem,
    /// The millilitres in one part, for rows such as "3 parts soju".
    pub(crate) part: TypedNumber,
    /// The size of a guest's glass, in the system's [small unit](UnitSystem::small_unit).
    pub(crate) glass: TypedNumber,
}

impl Bowl {
    pub(crate) fn empty() -> Self {
        Self {
            name: String::new(),
            rows: Vec::new(),
            notes: String::new(),
            system: UnitSystem::Metric,
            part: TypedNumber::new("100", Origin::Assumed),
            glass: TypedNumber::new("150", Origin::Preset),
        }
    }

    /// The example from the original console program: 1 l of a 40 % drink and 2 l of mixer.
    pub(crate) fn sample() -> Self {
        let drink = Row::unnamed_liquid("1", "40");
        let mixer = Row::unnamed_liquid("2", "0");
        Self {
            rows: vec![drink, mixer],
            ..Self::empty()
        }
    }

    /// The sample with the same numbers, counted in the system's litres, quarts or pints.
    pub(crate) fn sample_in(system: UnitSystem) -> Self {
        let mut bowl = Self::sample();
        bowl.show_results_in(system);
        for row in &mut bowl.rows {
            row.set_unit(system.large_unit());
        }
        bowl
    }

    pub(crate) fn is_sample(&self) -> bool {
        *self == Self::sample_in(self.system)
    }

    /// Whether the bowl has as many rows as it may have.
    pub(crate) fn is_full(&self) -> bool {
        self.rows.len() >= MAX_INGREDIENTS
    }

    /// The rows that are not blank, each with its index in `rows`.
    pub(crate) fn filled_rows(&self) -> impl Iterator<Item = (usize, &Row)> {
        self.rows
            .iter()
            .enumerate()
            .filter(|(_, row)| !row.is_blank())
    }

    /// See [`UnitSystem::shop_locale`].
    pub(crate) fn shop_locale(&self, locale: Locale) -> Locale {
        self.system.shop_locale(locale)
    }

    pub(crate) fn uses_parts(&self) -> bool {
        self.rows.iter().any(|row| row.unit == Unit::Part)
    }

    /// Fails if the glass's field does not hold a positive number.
    pub(crate) fn glass_millilitres(&self) -> Result<f64, InputError> {
        Ok(self.glass.positive()? * millilitres_in(self.system.small_unit()))
    }

    pub(crate) fn set_glass(&mut self, millilitres: f64, locale: Locale) {
        let unit = self.system.small_unit();
        let count = Count::exactly(millilitres / millilitres_in(unit));
        self.glass = TypedNumber::from_count(count, unit, Origin::Typed, locale);
    }

    /// A bowl is alcohol-free only if every row is known to be, garnish and ice included, and its
    /// notes name no alcoholic drink.
    pub(crate) fn alcohol(&self) -> Alcohol {
        let in_each_row = self.filled_rows().map(|(_, row)| row.alcohol());
        let in_rows = in_each_row.max().unwrap_or(Alcohol::Absent);
        if in_rows == Alcohol::Absent && !self.steps_with_alcohol().is_empty() {
            Alcohol::Unknown
        } else {
            in_rows
        }
    }

    /// Multiplies every amount. Rows in parts keep their numbers, and the size of a part changes.
    pub(crate) fn scale(&mut self, factor: f64) {
        for row in self.rows.iter_mut().filter(|row| row.unit != Unit::Part) {
            row.scale(factor, self.system);
        }
        if self.uses_parts() {
            self.part.multiply(factor);
            self.part.origin = Origin::Typed;
        }
    }

    /// Shows the results in the rows' system of units, if two or more rows have one and all agree.
    pub(crate) fn adopt_system_of_rows(&mut self) {
        let systems: Vec<_> = self
            .filled_rows()
            .filter_map(|(_, row)| UnitSystem::of(row.unit))
            .collect();
        if systems.len() > 1 && systems.iter().all(|system| *system == systems[0]) {
            self.show_results_in(systems[0]);
        }
    }

    /// Converts both the rows and the results to another system of units.
    pub(crate) fn convert_to_system(&mut self, system: UnitSystem) {
        self.show_results_in(system);
        for row in &mut self.rows {
            row.convert_to_system(system);
        }
    }

    fn show_results_in(&mut self, system: UnitSystem) {
        let old_unit = millilitres_in(self.system.small_unit());
        let new_unit = millilitres_in(system.small_unit());
        self.glass.multiply(old_unit / new_unit);
        self.system = system;
    }
}
