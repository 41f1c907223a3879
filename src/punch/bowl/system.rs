//! Metric, US and imperial: which unit a person would reach for.

use crate::keyed::keyed;
use crate::punch::{Measure, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum System {
    Metric,
    Us,
    Imperial,
}

keyed!(BySystem for System {
    metric: Metric,
    us: Us,
    imperial: Imperial,
});

/// Units in rising order, each with the millilitres or grams from which it is the natural one.
type Ladder = &'static [(Unit, f64)];

impl System {
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Metric => "metric",
            Self::Us => "us",
            Self::Imperial => "imperial",
        }
    }

    /// What a glass is measured in.
    pub(crate) fn small_unit(self) -> Unit {
        match self {
            Self::Metric => Unit::Millilitre,
            Self::Us => Unit::UsOunce,
            Self::Imperial => Unit::UkOunce,
        }
    }

    /// Every unit of its own.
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

    /// This many millilitres as a number of the natural unit.
    pub(crate) fn measure(self, millilitres: f64) -> (f64, Unit) {
        let unit = climb(self.volumes(), millilitres);
        (millilitres / millilitres_in(unit), unit)
    }

    /// The unit of this system that suits so many of `unit`.
    pub(super) fn natural_unit(self, count: f64, unit: Unit) -> Unit {
        match unit.measure() {
            Measure::Millilitres(size) => climb(self.volumes(), count * size),
            Measure::Grams(size) => climb(self.weights(), count * size),
            _ => unit,
        }
    }

    fn volumes(self) -> Ladder {
        use Unit::*;
        match self {
            Self::Metric => &[(Millilitre, 0.0), (Litre, 500.0)],
            Self::Us => &[
                (UsTeaspoon, 0.0),
                (UsOunce, 7.0),
                (UsQuart, 1890.0),
                (UsGallon, 7570.0),
            ],
            Self::Imperial => &[
                (Teaspoon, 0.0),
                (UkOunce, 7.0),
                (UkPint, 1130.0),
                (UkGallon, 9090.0),
            ],
        }
    }

    fn weights(self) -> Ladder {
        match self {
            Self::Metric => &[(Unit::Gram, 0.0), (Unit::Kilogram, 1000.0)],
            Self::Us | Self::Imperial => &[(Unit::Ounce, 0.0), (Unit::Pound, 453.0)],
        }
    }
}

fn climb(ladder: Ladder, size: f64) -> Unit {
    ladder
        .iter()
        .rfind(|(_, from)| size >= *from)
        .unwrap_or(&ladder[0])
        .0
}

/// For a unit of volume.
pub(crate) fn millilitres_in(unit: Unit) -> f64 {
    match unit.measure() {
        Measure::Millilitres(size) => size,
        _ => 1.0,
    }
}
