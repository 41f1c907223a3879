//! Rounds a calculated amount to one that a cook can measure: 0.587 cups becomes 4 3/4 oz.
//!
//! A "mark" is a value that a kitchen's jugs, spoons or scales show. An amount moves to the nearest
//! mark, and to another unit if its own has no mark close enough. This is only for showing it:
//! calculations always use the exact amount.

use super::UnitSystem;
use crate::punch::rules::{Amount, Count, Kind, Measure, Unit};
use std::ops::Range;

/// Rounding may change an amount by at most this share.
const TOLERANCE: f64 = 0.04;
/// This many teaspoons or more are shown only if no larger unit has a mark for the amount.
const MANY_TEASPOONS: f64 = 7.0;
/// The smallest measuring spoon, in teaspoons.
const SMALLEST_SPOON: f64 = 0.125;
/// Nobody cuts a fruit smaller than a quarter.
const SMALLEST_PIECE: f64 = 0.25;

/// Rounds an amount to a mark, in a unit that suits its size. The unit stays in its own system.
/// `system` decides only for a unit that has none, such as a bottle or a dash.
pub(crate) fn round_for_measuring(amount: Amount, kind: Kind, system: UnitSystem) -> Amount {
    let amount = converted(amount, kind, suitable_unit(amount, kind, system));
    let is_spice = kind == Kind::Garnish && amount.unit == Unit::UsTeaspoon;
    let count = if is_spice {
        // A spice need not be exact, so it is rounded even beyond the tolerance.
        let spoons = nearest_mark(amount.count.middle(), amount.unit);
        Count::exactly(spoons.max(SMALLEST_SPOON))
    } else {
        round_count(amount.count, amount.unit)
    };
    Amount { count, ..amount }
}

/// Converts an amount to a unit of `system`, and rounds it to a mark. Where that system has no mark
/// within the tolerance, the nearest spoon is used, because its cooks have no metric measure.
pub(crate) fn round_in_system(amount: Amount, kind: Kind, system: UnitSystem) -> Amount {
    let unit = largest_suitable_unit(amount, kind, system);
    if system.has_unit(unit) {
        return round_for_measuring(converted(amount, kind, unit), kind, system);
    }
    let (teaspoon, tablespoon) = match system {
        UnitSystem::Us => (Unit::UsTeaspoon, Unit::UsTablespoon),
        UnitSystem::Metric | UnitSystem::Imperial => (Unit::Teaspoon, Unit::Tablespoon),
    };
    let is_few = converted(amount, kind, teaspoon).count.high < MANY_TEASPOONS;
    let spoon = if is_few { teaspoon } else { tablespoon };
    let spoons = converted(amount, kind, spoon).count.middle();
    let least = if spoons > 0.0 { SMALLEST_SPOON } else { 0.0 };
    Amount::of(nearest_mark(spoons, spoon).max(least), spoon)
}

/// Rounds an amount in the first of `units` that suits it, or else in any unit of `system`.
pub(super) fn round_in_first_suitable(
    amount: Amount,
    kind: Kind,
    units: &[Unit],
    system: UnitSystem,
) -> Amount {
    let mut in_each_unit = units.iter().map(|unit| converted(amount, kind, *unit));
    match in_each_unit.find(|amount| is_good_as_it_is(*amount)) {
        Some(amount) => round_for_measuring(amount, kind, system),
        // The default unit says whether this system weighs such an ingredient or measures it.
        None => round_in_system(
            converted(amount, kind, system.default_unit(kind)),
            kind,
            system,
        ),
    }
}

/// Whether `rounded` is as close to `exact` as rounding normally keeps it.
pub(super) fn is_within_tolerance(rounded: f64, exact: f64) -> bool {
    is_within(TOLERANCE, rounded, exact)
}

/// The amount's own unit if that suits its size, or else the largest unit that does.
pub(super) fn suitable_unit(amount: Amount, kind: Kind, system: UnitSystem) -> Unit {
    let cannot_convert = match amount.unit.measure() {
        Measure::Piece | Measure::Part => true,
        // A dash or a can of a garnish has no size to convert by.
        Measure::About(_) => kind == Kind::Garnish,
        Measure::Millilitres(_) | Measure::Grams(_) => false,
    };
    if cannot_convert || is_good_as_it_is(amount) || amount.count.high == 0.0 {
        return amount.unit;
    }
    let own_system = UnitSystem::of(amount.unit).unwrap_or(system);
    largest_suitable_unit(amount, kind, own_system)
}

fn is_good_as_it_is(amount: Amount) -> bool {
    let is_many_teaspoons = amount.unit == Unit::UsTeaspoon && amount.count.high >= MANY_TEASPOONS;
    suits_its_unit(amount) && !is_many_teaspoons
}

/// The largest unit of `system` that suits the amount, or the amount's own unit if none does.
pub(super) fn largest_suitable_unit(amount: Amount, kind: Kind, system: UnitSystem) -> Unit {
    use Unit::*;
    let is_weighed = matches!(amount.unit.measure(), Measure::Grams(_));
    let is_spoonful_of_spice =
        kind == Kind::Garnish && converted(amount, kind, UsTeaspoon).count.high < MANY_TEASPOONS;
    // Each list ends in a metric unit, because those have a mark near any amount.
    let largest_first: &[Unit] = match system {
        UnitSystem::Metric if is_weighed => &[Kilogram, Gram],
        UnitSystem::Metric => &[Litre, Millilitre],
        UnitSystem::Us | UnitSystem::Imperial if is_weighed => &[Pound, Ounce, Gram],
        UnitSystem::Us if is_spoonful_of_spice => return UsTeaspoon,
        UnitSystem::Us if kind == Kind::Liquid => &[
            UsGallon,
            UsQuart,
            UsCup,
            UsOunce,
            UsTablespoon,
            UsTeaspoon,
            Millilitre,
        ],
        // A cook takes an ounce of anything dry for a weight, so fluid ounces are not used.
        UnitSystem::Us => &[
            UsGallon,
            UsQuart,
            UsCup,
            UsTablespoon,
            UsTeaspoon,
            Ounce,
            Millilitre,
        ],
        UnitSystem::Imperial => &[UkGallon, UkPint, UkOunce, Tablespoon, Teaspoon, Millilitre],
    };
    let mut units = largest_first.iter().copied();
    units
        .find(|unit| suits_its_unit(converted(amount, kind, *unit)))
        .unwrap_or(amount.unit)
}

/// The same quantity in another unit. The amount is unchanged if either unit has no size.
fn converted(amount: Amount, kind: Kind, unit: Unit) -> Amount {
    let one_new_unit = Amount::of(1.0, unit);
    match (amount.unit_size(kind), one_new_unit.unit_size(kind)) {
        (Some(old_size), Some(new_size)) if unit != amount.unit => Amount {
            count: amount.count.times(old_size / new_size),
            ..one_new_unit
        },
        _ => amount,
    }
}

/// Whether the amount is a usual number of its unit, and close to a mark.
fn suits_its_unit(amount: Amount) -> bool {
    let Amount { count, unit, .. } = amount;
    let is_near_a_mark = |value: f64| is_within(TOLERANCE, nearest_mark(value, unit), value);
    usual_counts(unit).contains(&nearest_mark(count.middle(), unit))
        && is_near_a_mark(count.low)
        && is_near_a_mark(count.high)
}

/// How many of a unit a person would speak of: 3 dl, but not 33 dl.
fn usual_counts(unit: Unit) -> Range<f64> {
    use Unit::*;
    match unit {
        Millilitre | Gram => 0.0..999.0,
        Centilitre => 1.0..100.0,
        Decilitre => 1.0..10.0,
        Litre | Kilogram | UsGallon | UkGallon | Pound => 0.999..f64::INFINITY,
        Teaspoon => SMALLEST_SPOON..MANY_TEASPOONS,
        UsTeaspoon => SMALLEST_SPOON..19.0,
        Tablespoon | UsTablespoon | Barspoon => 1.0..13.0,
        UsOunce | Ounce => 0.25..51.0,
        UkOunce => 0.5..64.0,
        Cup | UsCup => 0.25..14.0,
        UsPint | UkPint => 1.0..27.0,
        UsQuart | UkQuart => 2.0..16.0,
        Glass | Shot | Dash | Drop => 0.5..13.0,
        Bottle | Can | Part | Piece | Package | Bag | Box | Jar => 0.5..f64::INFINITY,
    }
}

/// Rounds both ends of a count to marks without changing its unit. A value with no mark within the
/// tolerance stays as it is, except that pieces are always rounded.
pub(super) fn round_count(count: Count, unit: Unit) -> Count {
    let round = |value: f64| {
        let mark = nearest_mark(value, unit);
        if unit.measure() == Measure::Piece && value > 0.0 {
            mark.max(SMALLEST_PIECE)
        } else if is_within(TOLERANCE, mark, value) {
            mark
        } else {
            value
        }
    };
    Count {
        low: round(count.low),
        high: round(count.high),
    }
}

/// The steps in which a measure is marked.
#[derive(Clone, Copy)]
enum Step {
    Half = 2,
    Third = 3,
    Quarter = 4,
    Eighth = 8,
}

fn round_to(step: Step, value: f64) -> f64 {
    let steps_in_one = f64::from(step as u8);
    (value * steps_in_one).round() / steps_in_one
}

/// The mark of `unit` that is nearest to `value`. Larger values get coarser marks.
fn nearest_mark(value: f64, unit: Unit) -> f64 {
    use Unit::*;
    // From these values up, the coarser steps are never more than the tolerance away.
    const WHOLE_NUMBERS_FROM: f64 = 0.5 / TOLERANCE;
    const HALVES_FROM: f64 = 0.25 / TOLERANCE;
    match unit {
        Millilitre | Centilitre | Decilitre | Litre | Gram | Kilogram | Part => {
            round_decimal(value)
        }
        _ if value >= 100.0 => round_decimal(value),
        _ if value >= WHOLE_NUMBERS_FROM => value.round(),
        Dash | Drop => value.round(),
        Piece | Package | Bag | Box | Jar => nearest_piece(value),
        Bottle | Can | Glass | Shot | Barspoon | Tablespoon | UsTablespoon => {
            round_to(Step::Half, value)
        }
        _ if value >= HALVES_FROM => round_to(Step::Half, value),
        Teaspoon | UsTeaspoon if value < 2.0 => round_to(Step::Eighth, value),
        Cup | UsCup => nearest_cup_mark(value),
        _ => round_to(Step::Quarter, value),
    }
}

/// Pieces come in halves, except for a single quarter and for numbers so large that a half is lost.
fn nearest_piece(value: f64) -> f64 {
    const WHOLE_PIECES_FROM: f64 = 6.0;
    const BETWEEN_QUARTER_AND_HALF: f64 = 0.375;
    if value >= WHOLE_PIECES_FROM {
        value.round()
    } else if value < BETWEEN_QUARTER_AND_HALF {
        round_to(Step::Quarter, value)
    } else {
        round_to(Step::Half, value)
    }
}

/// Cups come in thirds and quarters. Above one cup, eighths are used where neither is close enough.
fn nearest_cup_mark(value: f64) -> f64 {
    let third = round_to(Step::Third, value);
    let quarter = round_to(Step::Quarter, value);
    let nearer = if (third - value).abs() < (quarter - value).abs() {
        third
    } else {
        quarter
    };
    if value > 1.0 && !is_within(TOLERANCE, nearer, value) {
        round_to(Step::Eighth, value)
    } else {
        nearer
    }
}

/// Rounds a metric amount to two significant digits, or three if the third is a 5.
///
/// The comments speak of a value from 100 to 999. Any other is rounded alike, by its first three digits.
fn round_decimal(value: f64) -> f64 {
    const FLOAT_ERROR: f64 = 1e-6;
    let third_digit = place_value_of_third_digit(value);
    let nearest_multiple_of = |multiple: f64| {
        let step = multiple * third_digit;
        (value / step).round() * step
    };

    // A multiple of 5 is easy to measure already: 225 stays 225.
    let fives = nearest_multiple_of(5.0);
    if (fives - value).abs() < value * FLOAT_ERROR {
        return fives;
    }
    // A multiple of 50 is easier still, so it is taken if it is very close: 841 becomes 850.
    let fifties = nearest_multiple_of(50.0);
    if is_within(TOLERANCE / 2.0, fifties, value) {
        return fifties;
    }
    // Steps of 10 are too coarse under 200: 123 becomes 125, but 468 becomes 470.
    if value < 200.0 * third_digit {
        fives
    } else {
        nearest_multiple_of(10.0)
    }
}

/// What the third significant digit counts: 1 for 468, and 0.01 for 4.68.
fn place_value_of_third_digit(value: f64) -> f64 {
    const SMALLEST: f64 = 1e-12;
    const LARGEST: f64 = 1e12;
    let mut place_value = SMALLEST;
    while value >= place_value * 1000.0 && place_value < LARGEST {
        place_value *= 10.0;
    }
    place_value
}

/// Whether `rounded` differs from `exact` by at most this share of it.
fn is_within(share: f64, rounded: f64, exact: f64) -> bool {
    (rounded - exact).abs() <= exact * share
}
