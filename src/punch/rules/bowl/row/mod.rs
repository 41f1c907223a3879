//! A [`Row`] is one ingredient of a bowl, as the fields that the user sees. This file has those
//! fields, and reads them into an [`Ingredient`].

mod alcohol;
mod assumptions;
mod problems;
mod units;

use super::{Origin, StrengthScale, TypedNumber, UnitSystem, cut_to_name_length};
use crate::InputError;
use crate::keyed::keyed;
use crate::punch::rules::recipe::NameFacts;
use crate::punch::rules::taste::Flavour;
use crate::punch::rules::{Amount, Figure, Ingredient, Kind, Locale, Measure, Unit};

/// A bottle of fewer millilitres than this must have been meant in litres.
pub(crate) const SMALLEST_BOTTLE_ML: f64 = 10.0;

/// Names one of a row's number fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowField {
    Amount,
    Size,
    Strength,
    Sugar,
    Acid,
}

keyed!(ByRowField for RowField {
    amount: Amount,
    size: Size,
    strength: Strength,
    sugar: Sugar,
    acid: Acid,
});

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) kind: Kind,
    pub(crate) amount: TypedNumber,
    pub(crate) unit: Unit,
    /// The unit that the amount was typed in. Converting back to its system restores it.
    pub(crate) typed_unit: Unit,
    /// How much one `unit` holds, if the unit has no exact size: the 750 of "2 bottles of 750 ml".
    pub(crate) size: TypedNumber,
    pub(crate) size_unit: Unit,
    pub(crate) strength: TypedNumber,
    pub(crate) strength_scale: StrengthScale,
    /// The grams of sugar in 100 ml or 100 g. While it is empty, the drink's usual value is used.
    pub(crate) sugar: TypedNumber,
    /// The acid in per cent. While it is empty, the drink's usual value is used.
    pub(crate) acid: TypedNumber,
    /// A pasted recipe mentioned this outside its list of ingredients, and the user has not yet
    /// said whether it goes in.
    pub(crate) is_unconfirmed: bool,
    /// The user's answer to "Is there alcohol in it?", which is asked if the name does not tell.
    pub(crate) has_alcohol: Option<bool>,
    /// The row's [quantity](Self::quantity) at the time when the bowl's notes were written.
    pub(crate) quantity_in_notes: Option<f64>,
}

impl Row {
    pub(crate) fn blank() -> Self {
        Self::unnamed_liquid("", "")
    }

    pub(crate) fn blank_in(system: UnitSystem) -> Self {
        let mut row = Self::blank();
        row.set_unit(system.default_unit(row.kind));
        row
    }

    /// A row whose amount and strength are [preset](Origin::Preset), as in the sample bowl.
    pub(crate) fn unnamed_liquid(litres: &str, percent: &str) -> Self {
        Self {
            name: String::new(),
            kind: Kind::Liquid,
            amount: TypedNumber::new(litres, Origin::Preset),
            unit: Unit::Litre,
            typed_unit: Unit::Litre,
            size: TypedNumber::default(),
            size_unit: Unit::Millilitre,
            strength: TypedNumber::new(percent, Origin::Preset),
            strength_scale: StrengthScale::Percent,
            sugar: TypedNumber::default(),
            acid: TypedNumber::default(),
            is_unconfirmed: false,
            has_alcohol: None,
            quantity_in_notes: None,
        }
    }

    pub(crate) fn from_ingredient(ingredient: &Ingredient, locale: Locale) -> Self {
        let mut row = Self::blank();
        row.name = cut_to_name_length(&ingredient.name);
        row.kind = ingredient.kind;
        row.set_strength(ingredient.percent, locale);
        match ingredient.amount {
            Some(amount) => {
                row.amount =
                    TypedNumber::from_count(amount.count, amount.unit, Origin::Typed, locale);
                row.set_unit(amount.unit);
                row.size = TypedNumber::from_figure(amount.size, locale);
                row.size_unit = amount.size_unit;
            }
            None => row.set_unit(UnitSystem::Metric.default_unit(row.kind)),
        }
        row
    }

    pub(crate) fn field(&self, field: RowField) -> &TypedNumber {
        match field {
            RowField::Amount => &self.amount,
            RowField::Size => &self.size,
            RowField::Strength => &self.strength,
            RowField::Sugar => &self.sugar,
            RowField::Acid => &self.acid,
        }
    }

    pub(crate) fn field_mut(&mut self, field: RowField) -> &mut TypedNumber {
        match field {
            RowField::Amount => &mut self.amount,
            RowField::Size => &mut self.size,
            RowField::Strength => &mut self.strength,
            RowField::Sugar => &mut self.sugar,
            RowField::Acid => &mut self.acid,
        }
    }

    /// Whether nothing has been typed yet. Calculations skip such a row, and it shows no errors.
    pub(crate) fn is_blank(&self) -> bool {
        self.name.is_empty() && self.amount.is_empty() && self.strength.is_empty()
    }

    /// Whether the app itself has set the strength to 0 %. The page then shows no strength field.
    pub(crate) fn has_preset_zero_strength(&self) -> bool {
        self.strength.origin == Origin::Preset && self.strength.text == "0"
    }

    fn unit_has_no_exact_size(&self) -> bool {
        matches!(self.unit.measure(), Measure::About(_) | Measure::Piece)
    }

    /// Whether the row's volume cannot be calculated without its `size` field.
    pub(crate) fn needs_size(&self) -> bool {
        self.unit_has_no_exact_size() && self.kind != Kind::Garnish
    }

    /// Whether the `size` field is in use. A garnish needs no size, but keeps one that it was given.
    pub(crate) fn has_size(&self) -> bool {
        self.needs_size() || (self.unit_has_no_exact_size() && self.size.origin == Origin::Typed)
    }

    pub(crate) fn is_in_bottles_or_cans(&self) -> bool {
        matches!(self.unit, Unit::Bottle | Unit::Can)
    }

    /// The strength in per cent. Fails if the field is empty, not a number, or over 100 %.
    pub(crate) fn percent(&self) -> Result<f64, InputError> {
        self.strength.percent(self.strength_scale)
    }

    /// Returns `None` while the amount, or the size that it needs, is missing or wrong.
    pub(crate) fn amount(&self) -> Option<Amount> {
        let mut amount = self.one_of(self.unit);
        amount.count = self.amount.count().ok()?;
        if !self.has_size() {
            amount.size = None;
        }
        let lacks_size = self.needs_size() && amount.size.is_none();
        if lacks_size || self.problem(RowField::Size).is_some() {
            return None;
        }
        Some(amount)
    }

    /// Returns `None` while a field that the row needs is wrong, or a question about it is open.
    pub(crate) fn ingredient(&self) -> Option<Ingredient> {
        if self.is_unconfirmed {
            return None;
        }
        let amount = if self.kind == Kind::Garnish && self.amount.is_empty() {
            None
        } else {
            Some(self.amount()?)
        };
        let percent = if self.kind == Kind::Liquid {
            Some(self.strength.figure(self.percent().ok()?))
        } else {
            None
        };
        Some(Ingredient {
            name: self.name.trim().to_owned(),
            kind: self.kind,
            amount,
            percent,
        })
    }

    /// The usual sugar and acid for the row's name, or `None` if the name is not known.
    pub(crate) fn usual_flavour(&self) -> Option<Flavour> {
        match self.kind {
            Kind::Liquid | Kind::Sugar => NameFacts::of(&self.name).flavour(self.kind),
            Kind::Ice | Kind::Garnish => Some(Flavour::default()),
        }
    }

    /// The sugar and acid that the user has typed, with the usual value for one that is left empty.
    /// Returns `None` if either is unknown or wrong.
    pub(crate) fn flavour(&self) -> Option<Flavour> {
        let usual = self.usual_flavour();
        if matches!(self.kind, Kind::Ice | Kind::Garnish) {
            return usual;
        }
        if self.problem(RowField::Sugar).is_some() || self.problem(RowField::Acid).is_some() {
            return None;
        }
        let acid = if self.acid.is_empty() {
            usual?.acid
        } else {
            self.acid.number().ok()?
        };
        if self.sugar.is_empty() {
            Some(Flavour { acid, ..usual? })
        } else {
            Some(Flavour::new(self.sugar.number().ok()?, acid))
        }
    }

    /// `None` empties the field, and 0 % makes the row a [soft drink](Self::has_preset_zero_strength).
    pub(crate) fn set_strength(&mut self, percent: Option<Figure>, locale: Locale) {
        self.strength_scale = StrengthScale::Percent;
        self.strength = match percent {
            Some(Figure { value: 0.0, .. }) => TypedNumber::new("0", Origin::Preset),
            _ => TypedNumber::from_figure(percent, locale),
        };
    }

    /// Fills a field with an answer that the user has tapped: a strength in per cent, or a size in
    /// millilitres.
    pub(crate) fn set_answer(&mut self, field: RowField, value: f64, locale: Locale) {
        if field == RowField::Strength {
            self.strength_scale = StrengthScale::Percent;
        }
        *self.field_mut(field) = TypedNumber::from_decimal(value, Origin::Typed, locale);
    }

    /// Shows the same strength on another scale: 40 % becomes 80 proof.
    pub(crate) fn set_strength_scale(&mut self, scale: StrengthScale, locale: Locale) {
        if let Ok(percent) = self.percent() {
            let value = percent * scale.steps_per_percent();
            self.strength = TypedNumber::from_decimal(value, self.strength.origin, locale);
        }
        self.strength_scale = scale;
    }
}
