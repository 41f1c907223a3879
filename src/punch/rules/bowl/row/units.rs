//! Changes a row's unit, scales its amount, and finds the size that it is sold in.

use super::{Row, SMALLEST_BOTTLE_ML};
use crate::punch::rules::bowl::rewrite::scale_amounts_in_name;
use crate::punch::rules::bowl::{TypedNumber, UnitSystem, cut_to_name_length, rounding};
use crate::punch::rules::recipe::find_drink;
use crate::punch::rules::{Amount, Kind, Locale, Measure, Unit};

impl Row {
    /// Changes the unit and keeps the number, as if it had been typed so: 2 l becomes 2 cups.
    pub(crate) fn set_unit(&mut self, unit: Unit) {
        self.unit = unit;
        self.typed_unit = unit;
    }

    /// Does [`Self::set_unit`], and replaces the size of the old unit with the new one's usual size.
    pub(crate) fn choose_unit(&mut self, unit: Unit, shop_locale: Locale) {
        if unit != self.unit {
            self.size = TypedNumber::default();
            self.size_unit = Unit::Millilitre;
        }
        self.set_unit(unit);
        self.assume_sizes(find_drink(&self.name, shop_locale), shop_locale);
    }

    /// Changes the unit and keeps the quantity: 2 l becomes 20 dl. `size` is the new `size` field,
    /// which matters for a unit such as a bottle. If a size is unknown, the number is kept instead.
    pub(crate) fn convert(&mut self, unit: Unit, size: TypedNumber) {
        // A part or a piece has no size, so it counts as one of the unit that was typed.
        let typed_unit_size = Amount::of(1.0, self.typed_unit).unit_size(self.kind);
        let old_size = self.unit_size().or(typed_unit_size);
        self.unit = unit;
        self.size = size;
        let new_size = self.unit_size().or(typed_unit_size);
        match (old_size, new_size) {
            (Some(old_size), Some(new_size)) => self.amount.multiply(old_size / new_size),
            _ => self.set_unit(unit),
        }
    }

    /// Does [`Self::convert`] without changing the `size` field.
    pub(crate) fn convert_to_unit(&mut self, unit: Unit) {
        if unit != self.unit {
            self.convert(unit, self.size.clone());
        }
    }

    /// Converts the row to the unit of `system` that suits its amount.
    pub(crate) fn convert_to_system(&mut self, system: UnitSystem) {
        // Bottles, dashes, parts and pieces are the same in every system.
        if !matches!(
            self.unit.measure(),
            Measure::Millilitres(_) | Measure::Grams(_)
        ) {
            return;
        }
        let unit = if system.units().contains(&self.typed_unit) {
            self.typed_unit
        } else if let Some(amount) = self.amount() {
            rounding::largest_suitable_unit(amount, self.kind, system)
        } else {
            system.default_unit(self.kind)
        };
        self.convert_to_unit(unit);
    }

    /// Multiplies the amount, and changes to a unit that suits the result: 33 dl becomes 3.3 l.
    pub(crate) fn scale(&mut self, factor: f64, system: UnitSystem) {
        self.amount.multiply(factor);
        if factor == 1.0 {
            return;
        }
        self.name = cut_to_name_length(&scale_amounts_in_name(&self.name, factor, system));
        let Some(amount) = self.amount() else {
            return;
        };
        let unit = rounding::suitable_unit(amount, self.kind, system);
        if unit != self.unit {
            self.convert_to_unit(unit);
            self.set_unit(unit);
        }
    }

    /// The amount as it was typed, or rounded for measuring if it has been scaled or converted.
    /// Returns `None` while the amount is missing or wrong.
    pub(crate) fn shown_amount(&self, system: UnitSystem) -> Option<Amount> {
        let exact = self.amount()?;
        if self.amount.factor == 1.0 {
            Some(exact)
        } else {
            Some(rounding::round_for_measuring(exact, self.kind, system))
        }
    }

    /// The millilitres in one of the row's unit, as measured in a jug. Returns `None` for a part,
    /// and for a unit whose size has not been given.
    pub(crate) fn unit_size(&self) -> Option<f64> {
        self.one_of(self.unit).unit_size(self.kind)
    }

    /// An amount of one `unit`, with the size that is in the row's `size` field.
    pub(crate) fn one_of(&self, unit: Unit) -> Amount {
        Amount {
            size: self.size.positive().ok().map(|size| self.size.figure(size)),
            size_unit: self.size_unit,
            ..Amount::of(1.0, unit)
        }
    }

    /// The amount in a form that converting does not change: millilitres, or the bare number if the
    /// unit has no size. Returns `None` while the amount is missing or wrong.
    pub(crate) fn quantity(&self) -> Option<f64> {
        Some(self.amount.number().ok()? * self.unit_size().unwrap_or(1.0))
    }

    /// The millilitres or grams in the package that an amount such as "2 bottles" or "2 × 1.5 l" implies.
    pub(crate) fn package_in_amount(&self) -> Option<f64> {
        let millilitres = if self.unit.is_container() {
            self.unit_size()?
        } else if let Measure::Millilitres(unit_size) = self.typed_unit.measure() {
            unit_size * self.amount.size_in_product()?
        } else {
            return None;
        };
        let is_a_pack = millilitres >= SMALLEST_BOTTLE_ML && self.kind != Kind::Garnish;
        is_a_pack.then(|| millilitres * self.kind.density())
    }

    /// What the row's product comes in: the container that its amount counts, or else the usual one.
    pub(crate) fn container(&self) -> Unit {
        match self.kind {
            _ if self.unit.is_container() => self.unit,
            Kind::Liquid if self.unit != Unit::Piece => Unit::Bottle,
            Kind::Sugar | Kind::Ice => Unit::Bag,
            Kind::Liquid | Kind::Garnish => Unit::Package,
        }
    }
}
