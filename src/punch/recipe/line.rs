//! Reads the tokens of one ingredient.

use super::Problem::{self, BadStrength, NoAmount, Unclear, UnknownDrink};
use super::amount::Measuring;
use super::class::Class;
use super::identify::{Identity, identify};
use super::kind::{citrus, kind};
use super::name::name;
use super::quantity::{Numbers, Percentage, numbers};
use super::token::{Token, at, has, has_unbracketed, mark_used};
use crate::punch::drinks::{Drink, Group};
use crate::punch::{Amount, Figure, Ingredient, Kind, Locale, Measure, Unit};

/// Grams in a millilitre of honey or thick syrup.
const SYRUP_DENSITY: f64 = 1.35;

/// Past this, "beer 500" has only lost its unit.
const MOST_PIECES: f64 = 48.0;

const STRONGEST_CAN: f64 = 15.0;

pub(super) type Reading = (Ingredient, Option<Problem>);

pub(super) fn ingredient(line: &[char], tokens: &[Token], habits: Locale) -> Reading {
    let tokens = &mut tokens.to_vec();
    let found = numbers(tokens, habits);
    // The words of an amount are no part of the drink: "cup(s)", "1 and 1/2".
    for quantity in &found.quantities {
        for word in tokens
            .get_mut(quantity.start..quantity.end)
            .unwrap_or_default()
        {
            word.class = if word.is(Class::NUMBER) {
                word.class
            } else {
                Class::PLAIN
            };
        }
    }
    let mut identity = identify(tokens, habits);
    let unit = found.quantities.iter().find_map(|quantity| quantity.unit);
    let kind = kind(&mut identity, tokens, unit);
    let percent = match kind {
        Kind::Liquid => strength(&mut identity, &found.percentages, tokens),
        _ => None,
    };
    // The juice of a lemon is measured in lemons.
    let squeezed = identity
        .drink
        .is_some_and(|drink| drink.is("juice") || drink.kind != kind);
    let drink = citrus(tokens).filter(|_| squeezed && unit.is_none_or(|unit| unit == Unit::Piece));
    let drink = drink.or(identity.drink);
    let mut measuring = Measuring {
        tokens,
        drink,
        kind,
        habits,
        problem: None,
    };
    let mut amount = measuring.amount(&found.quantities);
    let mut problem = measuring
        .problem
        .filter(|_| kind != Kind::Garnish)
        .or(identity.problem);
    if let (Some(amount), Some(drink)) = (&mut amount, drink) {
        if unit.is_none() && !is_counted(drink, amount, identity.strange || !at(tokens, 0).used) {
            amount.size = None;
        }
        pour_syrup(drink, amount);
    }
    let ingredient = Ingredient {
        name: name(line, tokens),
        kind,
        amount,
        percent,
    };
    Unclear.raise(hides_a_drink(&ingredient, &found, tokens), &mut problem);
    let in_the_glass = kind == Kind::Ice && has(tokens, Class::SERVE);
    NoAmount.raise(!is_measured(&ingredient) && !in_the_glass, &mut problem);
    (ingredient, problem)
}

/// Signs that the line is not, or not only, what it was read as.
fn hides_a_drink(ingredient: &Ingredient, found: &Numbers, tokens: &[Token]) -> bool {
    let Some(amount) = ingredient.amount else {
        return false;
    };
    if ingredient.kind == Kind::Liquid {
        // "1 oz each lemon and lime juice".
        let each = has_unbracketed(tokens, Class::EACH)
            && has_unbracketed(tokens, Class::AND | Class::COMMA | Class::SLASH);
        // "1 can Bacardi Mojito" is ready mixed.
        let strong = ingredient
            .percent
            .is_some_and(|percent| percent.assumed && percent.value > STRONGEST_CAN);
        // "2 bottles (quarts)" are not of the usual size.
        let exact = |unit: Unit| matches!(unit.measure(), Measure::Millilitres(_));
        let stray = tokens
            .iter()
            .any(|token| token.is(Class::UNIT) && !token.used && token.unit.is_some_and(exact));
        return amount
            .size
            .map_or(each, |size| size.assumed && (each || stray))
            || strong && amount.unit == Unit::Can;
    }
    // "1 oz 99 Bananas", "1 l Mansikka 4,7 %", "pineapple soaked in 1 cup rum".
    let alcohol = tokens.iter().any(Token::is_alcohol);
    let second = matches!(&*found.quantities, [first, second, ..] if alcohol || first.is_exact() && first.end == second.start);
    second && ingredient.kind == Kind::Garnish || !found.percentages.is_empty()
}

/// Whether a bare number counts whole ones. "1 keg beer" is no can, nor "2 lemon juice" two lemons.
fn is_counted(drink: &Drink, amount: &Amount, loosely_worded: bool) -> bool {
    amount.unit != Unit::Piece
        || amount.count.high <= MOST_PIECES
            && !(drink.group == Group::Beer && loosely_worded)
            && !drink.name(Locale::EnUs).ends_with("juice")
}

/// Any other liquid is taken to weigh what water does.
fn pour_syrup(drink: &Drink, amount: &mut Amount) {
    if let Measure::Grams(grams) = amount.unit.measure()
        && (drink.group == Group::Syrup || drink.is("honey"))
    {
        amount.count = amount.count.times(grams / SYRUP_DENSITY);
        amount.unit = Unit::Millilitre;
    }
}

pub(super) fn is_measured(ingredient: &Ingredient) -> bool {
    let parts = ingredient
        .amount
        .is_some_and(|amount| amount.unit == Unit::Part);
    parts || ingredient.kind == Kind::Garnish || ingredient.millilitres().is_some()
}

/// The stated strength, or else the usual one. A stated one answers an unknown drink.
fn strength(
    identity: &mut Identity,
    percentages: &[Percentage],
    tokens: &mut [Token],
) -> Option<Figure> {
    let known = identity
        .drink
        .filter(|_| identity.problem != Some(UnknownDrink));
    let soft = known.is_some_and(|drink| drink.percent == 0.0);
    let mut stated: Option<f64> = None;
    for &Percentage {
        value,
        explicit,
        start,
        end,
    } in percentages
    {
        // The fruit in a juice, the fat in milk, the agave in tequila.
        let of_something_else = match known {
            Some(drink)
                if matches!(drink.group, Group::Juice | Group::Syrup | Group::Citrus)
                    || drink.is("cream") =>
            {
                !drink.is("apple cider")
            }
            _ => value == 100.0 && known.is_none_or(|drink| drink.percent < 90.0),
        };
        if of_something_else && !explicit {
            continue;
        }
        mark_used(tokens, start, end);
        if value > 100.0 || stated.is_some_and(|first| (first - value).abs() > 1.0) {
            identity.problem = Some(BadStrength);
            return None;
        }
        stated = stated.or(Some(value));
        identity.problem = identity.problem.filter(|problem| *problem != UnknownDrink);
        Unclear.raise(soft && value > 0.0 && !explicit, &mut identity.problem);
    }
    let (value, assumed) = match stated {
        Some(value) => (value, false),
        None if identity.alcohol_free => (0.0, false),
        // Of a muddled line, the soft half says nothing.
        None if soft && identity.problem.is_some() => return None,
        None => (known?.percent, !soft),
    };
    Some(Figure { value, assumed })
}
