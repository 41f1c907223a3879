//! The units that amounts are measured in, and their sizes. The exact sizes are those of GNU Units.
//!
//! A unit's name in each language is in `recipe/unit_name.rs`.

use crate::keyed::keyed;

const US_GALLON_ML: f64 = 3785.411784;
const US_OUNCE_ML: f64 = US_GALLON_ML / 128.0;
const UK_GALLON_ML: f64 = 4546.09;
const POUND_GRAMS: f64 = 453.59237;

/// How large a unit is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Measure {
    /// The unit is exactly this volume.
    Millilitres(f64),
    /// The unit is exactly this weight.
    Grams(f64),
    /// The unit varies in size, as a bottle does, and usually holds this many millilitres.
    About(f64),
    /// The unit is a share of the whole, as in "2 parts gin".
    Part,
    /// The unit has no usual size: a lemon, a sprig, a bag.
    Piece,
}

/// A unit of measurement. The spoons and the cup without a country in their names are metric.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    Millilitre,
    Centilitre,
    Decilitre,
    Litre,
    Teaspoon,
    Tablespoon,
    Cup,
    UsTeaspoon,
    UsTablespoon,
    UsOunce,
    UsCup,
    UsPint,
    UsQuart,
    UsGallon,
    UkOunce,
    UkPint,
    UkQuart,
    UkGallon,
    Gram,
    Kilogram,
    /// The ounce of weight. `UsOunce` and `UkOunce` are fluid ounces.
    Ounce,
    Pound,
    Bottle,
    Can,
    Glass,
    Shot,
    Barspoon,
    Dash,
    Drop,
    Part,
    Piece,
    Package,
    Bag,
    Box,
    Jar,
}

keyed!(ByUnit for Unit {
    millilitre: Millilitre,
    centilitre: Centilitre,
    decilitre: Decilitre,
    litre: Litre,
    teaspoon: Teaspoon,
    tablespoon: Tablespoon,
    cup: Cup,
    us_teaspoon: UsTeaspoon,
    us_tablespoon: UsTablespoon,
    us_ounce: UsOunce,
    us_cup: UsCup,
    us_pint: UsPint,
    us_quart: UsQuart,
    us_gallon: UsGallon,
    uk_ounce: UkOunce,
    uk_pint: UkPint,
    uk_quart: UkQuart,
    uk_gallon: UkGallon,
    gram: Gram,
    kilogram: Kilogram,
    ounce: Ounce,
    pound: Pound,
    bottle: Bottle,
    can: Can,
    glass: Glass,
    shot: Shot,
    barspoon: Barspoon,
    dash: Dash,
    drop: Drop,
    part: Part,
    piece: Piece,
    package: Package,
    bag: Bag,
    a_box: Box,
    jar: Jar,
});

impl Unit {
    /// The unit's name in saved bowls and in the data files. It must never change.
    pub(crate) fn id(self) -> &'static str {
        match self {
            Self::Millilitre => "ml",
            Self::Centilitre => "cl",
            Self::Decilitre => "dl",
            Self::Litre => "l",
            Self::Teaspoon => "tsp",
            Self::Tablespoon => "tbsp",
            Self::Cup => "cup",
            Self::UsTeaspoon => "us-tsp",
            Self::UsTablespoon => "us-tbsp",
            Self::UsOunce => "us-oz",
            Self::UsCup => "us-cup",
            Self::UsPint => "us-pt",
            Self::UsQuart => "us-qt",
            Self::UsGallon => "us-gal",
            Self::UkOunce => "uk-oz",
            Self::UkPint => "uk-pt",
            Self::UkQuart => "uk-qt",
            Self::UkGallon => "uk-gal",
            Self::Gram => "g",
            Self::Kilogram => "kg",
            Self::Ounce => "oz",
            Self::Pound => "lb",
            Self::Bottle => "bottle",
            Self::Can => "can",
            Self::Glass => "glass",
            Self::Shot => "shot",
            Self::Barspoon => "barspoon",
            Self::Dash => "dash",
            Self::Drop => "drop",
            Self::Part => "part",
            Self::Piece => "piece",
            Self::Package => "package",
            Self::Bag => "bag",
            Self::Box => "box",
            Self::Jar => "jar",
        }
    }

    /// The unit with this [`id`](Self::id), or `None` if there is none.
    pub(crate) fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|unit| unit.id() == id)
    }

    /// Whether shops sell things in this unit, with their size on the label.
    pub(crate) fn is_container(self) -> bool {
        use Unit::*;
        matches!(self, Bottle | Can | Package | Bag | Box | Jar)
    }

    /// Whether it is a teaspoon or a tablespoon, which recipes everywhere use.
    pub(super) fn is_spoon(self) -> bool {
        use Unit::*;
        matches!(self, Teaspoon | Tablespoon | UsTeaspoon | UsTablespoon)
    }

    /// Whether the unit is an exact volume or weight, so that an amount of it needs no size.
    pub(crate) fn is_exact(self) -> bool {
        matches!(self.measure(), Measure::Millilitres(_) | Measure::Grams(_))
    }

    /// Whether an amount of this unit needs a size, as a number of bottles or of lemons does.
    pub(super) fn takes_a_size(self) -> bool {
        matches!(self.measure(), Measure::About(_) | Measure::Piece)
    }

    pub(crate) fn measure(self) -> Measure {
        use Measure::{About, Grams, Millilitres};
        match self {
            Self::Millilitre => Millilitres(1.0),
            Self::Centilitre => Millilitres(10.0),
            Self::Decilitre => Millilitres(100.0),
            Self::Litre => Millilitres(1000.0),
            Self::Teaspoon => Millilitres(5.0),
            Self::Tablespoon => Millilitres(15.0),
            Self::Cup => Millilitres(250.0),
            Self::UsTeaspoon => Millilitres(US_OUNCE_ML / 6.0),
            Self::UsTablespoon => Millilitres(US_OUNCE_ML / 2.0),
            Self::UsOunce => Millilitres(US_OUNCE_ML),
            Self::UsCup => Millilitres(US_GALLON_ML / 16.0),
            Self::UsPint => Millilitres(US_GALLON_ML / 8.0),
            Self::UsQuart => Millilitres(US_GALLON_ML / 4.0),
            Self::UsGallon => Millilitres(US_GALLON_ML),
            Self::UkOunce => Millilitres(UK_GALLON_ML / 160.0),
            Self::UkPint => Millilitres(UK_GALLON_ML / 8.0),
            Self::UkQuart => Millilitres(UK_GALLON_ML / 4.0),
            Self::UkGallon => Millilitres(UK_GALLON_ML),
            Self::Gram => Grams(1.0),
            Self::Kilogram => Grams(1000.0),
            Self::Ounce => Grams(POUND_GRAMS / 16.0),
            Self::Pound => Grams(POUND_GRAMS),
            Self::Bottle => About(750.0),
            Self::Can => About(330.0),
            Self::Glass => About(200.0),
            Self::Shot => About(1.5 * US_OUNCE_ML),
            Self::Barspoon => About(5.0),
            Self::Dash => About(0.8),
            Self::Drop => About(0.05),
            Self::Part => Measure::Part,
            Self::Piece | Self::Package | Self::Bag | Self::Box | Self::Jar => Measure::Piece,
        }
    }
}
