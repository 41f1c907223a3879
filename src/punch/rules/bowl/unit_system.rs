//! The metric, US and imperial systems: which units belong to each, and which are offered first.

use crate::keyed::keyed;
use crate::punch::rules::{Kind, Locale, Measure, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnitSystem {
    Metric,
    Us,
    Imperial,
}

keyed!(ByUnitSystem for UnitSystem {
    metric: Metric,
    us: Us,
    imperial: Imperial,
});

impl UnitSystem {
    /// Saved bowls and settings hold this id, so it never changes.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Metric => "metric",
            Self::Us => "us",
            Self::Imperial => "imperial",
        }
    }

    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|system| system.id() == id)
    }

    /// The locale whose usual bottle sizes and strengths are assumed. Many browsers outside America
    /// ask for American English, so it is trusted only if the units are American too.
    pub(crate) fn shop_locale(self, locale: Locale) -> Locale {
        match (locale, self) {
            (Locale::EnUs, Self::Metric | Self::Imperial) => Locale::EnGb,
            _ => locale,
        }
    }

    /// The unit that a glass is measured in.
    pub(crate) fn small_unit(self) -> Unit {
        match self {
            Self::Metric => Unit::Millilitre,
            Self::Us => Unit::UsOunce,
            Self::Imperial => Unit::UkOunce,
        }
    }

    /// The unit that a whole bowl is measured in.
    pub(crate) fn large_unit(self) -> Unit {
        match self {
            Self::Metric => Unit::Litre,
            Self::Us => Unit::UsQuart,
            Self::Imperial => Unit::UkPint,
        }
    }

    /// Every unit that belongs to this system and no other.
    pub(crate) fn units(self) -> &'static [Unit] {
        use Unit::*;
        match self {
            Self::Metric => &[
                Millilitre, Centilitre, Decilitre, Litre, Teaspoon, Tablespoon, Cup, Gram, Kilogram,
            ],
            Self::Us => &[
                UsTeaspoon,
                UsTablespoon,
                UsOunce,
                UsCup,
                UsPint,
                UsQuart,
                UsGallon,
                Ounce,
                Pound,
            ],
            Self::Imperial => &[UkOunce, UkPint, UkQuart, UkGallon],
        }
    }

    /// Returns `None` for a unit that every system uses, such as a bottle, a dash or a piece.
    pub(crate) fn of(unit: Unit) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|system| system.units().contains(&unit))
    }

    /// Whether a cook who uses this system is at home with the unit. Every cook knows spoons and
    /// bottles, and an imperial one weighs in the same pounds and ounces as an American.
    pub(crate) fn has_unit(self, unit: Unit) -> bool {
        let is_shared_weight = self == Self::Imperial && matches!(unit, Unit::Ounce | Unit::Pound);
        Self::of(unit).is_none_or(|system| system == self) || unit.is_spoon() || is_shared_weight
    }

    /// The unit that a new row of this kind starts in.
    pub(crate) fn default_unit(self, kind: Kind) -> Unit {
        self.common_units(kind)[0]
    }

    /// The units to offer first for this kind of ingredient, starting with the most common.
    pub(crate) fn common_units(self, kind: Kind) -> [Unit; 6] {
        use Unit::*;
        match (self, kind) {
            (Self::Metric, Kind::Liquid) => {
                [Litre, Decilitre, Centilitre, Millilitre, Bottle, Part]
            }
            (Self::Metric, Kind::Sugar) => [Gram, Kilogram, Decilitre, Tablespoon, Teaspoon, Piece],
            (Self::Metric, Kind::Ice) => [Kilogram, Gram, Litre, Decilitre, Piece, Part],
            (Self::Us, Kind::Liquid) => [UsCup, UsOunce, UsQuart, UsGallon, Bottle, Litre],
            (Self::Us, Kind::Sugar) => [UsCup, UsTablespoon, UsTeaspoon, Ounce, Pound, Gram],
            (Self::Us, Kind::Ice) => [Pound, UsCup, UsQuart, Ounce, Piece, Part],
            (Self::Us, Kind::Garnish) => [Piece, UsCup, UsTablespoon, UsTeaspoon, Ounce, Pound],
            (Self::Imperial, Kind::Liquid) => {
                [UkPint, UkOunce, UkGallon, Bottle, Litre, Millilitre]
            }
            (Self::Imperial, Kind::Sugar | Kind::Ice) => {
                [Ounce, Pound, Gram, Tablespoon, Teaspoon, Piece]
            }
            (_, Kind::Garnish) => [Piece, Gram, Decilitre, Tablespoon, Teaspoon, Can],
        }
    }
}

/// The size of a unit of volume. Any other unit gives 1, so that multiplying by it changes nothing.
pub(crate) fn millilitres_in(unit: Unit) -> f64 {
    match unit.measure() {
        Measure::Millilitres(size) => size,
        _ => 1.0,
    }
}
