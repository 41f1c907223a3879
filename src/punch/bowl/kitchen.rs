//! Worked-out amounts as a cook would measure them.

use crate::punch::{Count, Measure, Unit};

/// A rounded amount is within this share of the exact one, which is always the one that counts.
const TOLERANCE: f64 = 0.04;

/// The nearest number that can be measured in `unit`: a whole lemon, a quarter of a cup.
pub(crate) fn measurable(count: Count, unit: Unit) -> Count {
    Count {
        low: nearest(count.low, unit),
        high: nearest(count.high, unit),
    }
}

fn nearest(value: f64, unit: Unit) -> f64 {
    use Unit::{Centilitre, Decilitre, Gram, Kilogram, Litre, Millilitre, Part};
    let in_steps_of = |parts: f64| (value * parts).round() / parts;
    if unit.measure() == Measure::Piece && value > 0.0 {
        return in_steps_of(if value < 0.75 {
            4.0
        } else if value < 6.0 {
            2.0
        } else {
            1.0
        })
        .max(0.25);
    }
    if value >= 10.0
        || matches!(
            unit,
            Millilitre | Centilitre | Decilitre | Litre | Gram | Kilogram | Part
        )
    {
        return value;
    }
    let error = |rounded: f64| (rounded - value).abs();
    let marks = [4.0, 3.0, if value < 2.0 { 8.0 } else { 4.0 }].map(in_steps_of);
    let best = marks
        .into_iter()
        .min_by(|one, other| error(*one).total_cmp(&error(*other)));
    best.filter(|best| error(*best) <= value * TOLERANCE)
        .unwrap_or(value)
}

/// Whether a person would say this many of `unit`, and not pick another: 3 dl, but not 33 dl.
pub(super) fn is_natural(count: f64, unit: Unit) -> bool {
    let range = match unit {
        Unit::Millilitre | Unit::Gram => 0.0..2000.0,
        Unit::Centilitre => 1.0..100.0,
        Unit::Decilitre => 1.0..20.0,
        Unit::Litre | Unit::Kilogram => 0.2..f64::INFINITY,
        Unit::UsOunce | Unit::UkOunce => 0.25..128.0,
        _ => 0.25..24.0,
    };
    range.contains(&count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_round_to_the_marks_on_a_measure() {
        for (exact, unit, measured) in [
            (8.23, Unit::UsCup, 8.25),
            (1.71, Unit::UsCup, 1.75),
            (0.125, Unit::UsOunce, 0.125),
            (0.18, Unit::UsOunce, 0.18),
            (0.865, Unit::Piece, 1.0),
            (5.49, Unit::Piece, 5.5),
            (13.3, Unit::Piece, 13.0),
            (0.01, Unit::Piece, 0.25),
            (2.88, Unit::Litre, 2.88),
        ] {
            assert_eq!(nearest(exact, unit), measured);
        }
    }
}
