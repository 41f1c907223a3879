//! What all of a player's games add up to.

use crate::Outcome;
use crate::dice::ByOpponent;
use crate::tally::Tally;

/// Dice games against one computer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) tally: Tally,
    /// The wins that best play would expect from them, in [units](Totals::in_units).
    pub(crate) expected: u32,
}

impl Standing {
    pub(crate) fn count(&mut self, outcome: Outcome, opening_chance: f64) {
        self.tally.count(outcome);
        self.expected = self
            .expected
            .saturating_add(Totals::in_units(opening_chance));
    }
}

/// Every dice game and every throw, long after history has dropped them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    pub(crate) dice: Tally,
    pub(crate) rps: Tally,
    /// The dice games that were played without help.
    pub(crate) unaided: ByOpponent<Standing>,
}

impl Totals {
    const UNITS_IN_A_WIN: f64 = 10_000.0;

    pub(crate) fn in_units(wins: f64) -> u32 {
        (wins * Self::UNITS_IN_A_WIN).round() as u32
    }

    pub(crate) fn from_units(units: u32) -> f64 {
        f64::from(units) / Self::UNITS_IN_A_WIN
    }

    pub(crate) fn combine(self, other: Self, with: fn(u32, u32) -> u32) -> Self {
        let standing = |opponent| {
            let (one, other): (Standing, Standing) =
                (self.unaided[opponent], other.unaided[opponent]);
            Standing {
                tally: one.tally.combine(other.tally, with),
                expected: with(one.expected, other.expected),
            }
        };
        Self {
            dice: self.dice.combine(other.dice, with),
            rps: self.rps.combine(other.rps, with),
            unaided: ByOpponent::from_fn(standing),
        }
    }
}
