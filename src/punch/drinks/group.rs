//! The sections of the list, and the packages and glasses that go with each.

use crate::punch::Locale::{self, EnGb, EnUs, Fi, Ko};
use crate::punch::{Kind, Measure, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Group {
    Spirit,
    /// A make of spirit or liqueur. It says more than the kind beside it: Malibu rum is 21 %.
    Brand,
    Liqueur,
    Bitters,
    Wine,
    Soju,
    Beer,
    /// Juice and dairy, where a percentage is fruit or fat.
    Juice,
    Syrup,
    Soda,
    /// Soft, but an unknown make of it often is not: cream, seltzer.
    Wary,
    Sugar,
    Ice,
    /// Fruit that stands for its juice when it is poured: "1 oz lime".
    Citrus,
    Garnish,
    /// A slice, a peel or a sprig of something.
    Cut,
}

impl Group {
    /// The group of a section's heading.
    pub(super) fn headed(heading: &str) -> Option<Self> {
        Some(match heading {
            "@spirit" => Self::Spirit,
            "@brand" => Self::Brand,
            "@liqueur" => Self::Liqueur,
            "@bitters" => Self::Bitters,
            "@wine" => Self::Wine,
            "@soju" => Self::Soju,
            "@beer" => Self::Beer,
            "@juice" => Self::Juice,
            "@syrup" => Self::Syrup,
            "@soda" => Self::Soda,
            "@wary" => Self::Wary,
            "@sugar" => Self::Sugar,
            "@ice" => Self::Ice,
            "@citrus" => Self::Citrus,
            "@garnish" => Self::Garnish,
            "@cut" => Self::Cut,
            _ => return None,
        })
    }

    pub(super) fn kind(self) -> Kind {
        match self {
            Self::Sugar => Kind::Sugar,
            Self::Ice => Kind::Ice,
            Self::Citrus | Self::Garnish | Self::Cut => Kind::Garnish,
            _ => Kind::Liquid,
        }
    }

    fn bottle(self, locale: Locale) -> Option<f64> {
        Some(match (self, locale) {
            (Self::Spirit | Self::Brand | Self::Liqueur, EnUs) => 750.0,
            (Self::Liqueur, Fi) => 500.0,
            (Self::Spirit | Self::Brand | Self::Liqueur, _) => 700.0,
            (Self::Bitters, EnUs) => 118.0,
            (Self::Bitters, _) => 200.0,
            (Self::Wine, _) => 750.0,
            (Self::Soju, _) => 360.0,
            (Self::Beer, EnUs) => 355.0,
            (Self::Beer, EnGb | Fi) => 330.0,
            (Self::Beer, Ko) => 500.0,
            (Self::Juice, _) => 1000.0,
            (Self::Syrup | Self::Wary, _) => 500.0,
            (Self::Soda, EnUs | EnGb) => 2000.0,
            (Self::Soda, Fi | Ko) => 1500.0,
            _ => return None,
        })
    }

    pub(super) fn size(self, unit: Unit, locale: Locale) -> Option<f64> {
        Some(match (unit, self) {
            (Unit::Bottle, _) if self.kind() == Kind::Liquid => return self.bottle(locale),
            (Unit::Glass | Unit::Shot, Self::Soju) => 50.0,
            (Unit::Glass, Self::Beer) => match locale {
                EnUs => 355.0,
                EnGb => 284.0,
                Fi => 330.0,
                Ko => 225.0,
            },
            (Unit::Glass, Self::Wine) => match locale {
                EnUs | Ko => 150.0,
                EnGb => 175.0,
                Fi => 120.0,
            },
            (Unit::Glass, Self::Spirit | Self::Brand | Self::Liqueur) => match locale {
                EnUs => 44.0,
                EnGb | Ko => 50.0,
                Fi => 40.0,
            },
            (Unit::Piece, Self::Ice) => 25.0,
            (Unit::Can | Unit::Piece, Self::Beer) => match locale {
                EnUs | Ko => 355.0,
                EnGb => 440.0,
                Fi => 330.0,
            },
            (Unit::Can, Self::Juice) => match locale {
                EnUs => 355.0,
                EnGb => 330.0,
                // A Finnish tölkki of juice or milk is a carton.
                Fi => 1000.0,
                Ko => 250.0,
            },
            _ => return usual_size(unit, locale),
        })
    }
}

/// The millilitres in a unit with no exact size, whatever is in it.
pub(crate) fn usual_size(unit: Unit, locale: Locale) -> Option<f64> {
    match (unit, locale, unit.measure()) {
        (Unit::Shot, EnGb, _) => Some(25.0),
        (Unit::Shot, Fi, _) => Some(40.0),
        (Unit::Shot, Ko, _) => Some(30.0),
        (Unit::Can, EnUs, _) => Some(355.0),
        (Unit::Can, Ko, _) => Some(250.0),
        (.., Measure::About(usual)) => Some(usual),
        _ => None,
    }
}
