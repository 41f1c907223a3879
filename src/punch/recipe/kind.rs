//! Whether a line pours something in, or only decorates.

use super::Problem;
use super::class::Class;
use super::identify::Identity;
use super::token::{Token, has};
use crate::punch::drinks::{Drink, Group};
use crate::punch::{Kind, Measure, Unit};

/// The whole fruit that a juice is squeezed from.
pub(super) fn citrus(tokens: &[Token]) -> Option<&'static Drink> {
    let mut citrus = None;
    for drink in tokens.iter().filter_map(|token| token.drink) {
        match drink.group {
            Group::Citrus => citrus = citrus.or(Some(drink)),
            Group::Cut if drink.is("slice") => return None,
            _ => {}
        }
    }
    citrus
}

pub(super) fn kind(identity: &mut Identity, tokens: &[Token], unit: Option<Unit>) -> Kind {
    use Unit::*;
    let solid = has(tokens, Class::SOLID);
    let plural = tokens
        .iter()
        .any(|token| token.inflected && token.is(Class::DRINK));
    let poured = !solid
        && match unit {
            Some(Ounce | UsOunce | UkOunce) => !plural || identity.strange,
            Some(Drop) => identity.strange,
            Some(Millilitre | Centilitre | Bottle | Shot | Part) => true,
            _ => false,
        };
    let decorates = has(tokens, Class::GARNISH) && !has(tokens, Class::PLUS);
    let drink = match identity.drink {
        None if decorates && !poured => {
            identity.problem = None;
            return Kind::Garnish;
        }
        None => return Kind::Liquid,
        Some(drink) if drink.kind == Kind::Garnish => drink,
        // Bitters may decorate, but a float of rum is drunk.
        Some(drink) if drink.percent > 0.0 && drink.group != Group::Bitters => return drink.kind,
        Some(drink) if decorates && (drink.kind == Kind::Sugar || unit.is_none()) => {
            return Kind::Garnish;
        }
        Some(drink) => return drink.kind,
    };
    let counted = unit.is_none_or(|unit| unit == Piece);
    let juiced = has(tokens, Class::JUICED)
        || tokens.iter().any(|token| token.is_drink("juice"))
            && (counted || !has(tokens, Class::NOTE | Class::AND | Class::COMMA));
    let splashed = !solid && matches!(unit, Some(Dash | Barspoon | UsTablespoon | Tablespoon));
    let is_citrus = drink.group == Group::Citrus;
    if juiced || has(tokens, Class::HARD) || is_citrus && (poured || splashed) && !identity.strange
    {
        return Kind::Liquid;
    }
    // Fruit that is poured is a drink of that flavour, and Minttu is a liqueur.
    let ladled = !solid
        && matches!(
            unit.map(Unit::measure),
            Some(Measure::Millilitres(100.0..) | Measure::About(100.0..))
        );
    let flavour = match drink.group {
        Group::Cut => poured && identity.strange,
        _ => {
            let suspect = identity.strange || is_citrus && !drink.is("pineapple");
            let make = identity.strange && unit == Some(Litre);
            let minttu = drink.is("mint") && unit == Some(Decilitre);
            poured || ladled && (suspect && !plural || make || minttu)
        }
    };
    if flavour {
        identity.problem = Some(Problem::UnknownDrink);
        return Kind::Liquid;
    }
    Kind::Garnish
}
