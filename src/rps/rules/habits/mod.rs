//! Finds the habits in a player's throws, and judges whether the player can be predicted at all.
//!
//! The measure is "evidence": how many times likelier a theory makes the throws than random play
//! does. It can be too large for a float, so it is held as a natural logarithm. `docs/reference/habits.md`
//! describes the method and gives its error rates.

mod clearest;
mod finding;
mod habit;
mod probe;
mod rivals;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod simulation;
#[cfg(test)]
mod tests;

pub(crate) use finding::{Finding, Status};
pub(crate) use habit::{ByStep, Habit, Step};
pub(crate) use probe::probing_hand;

use super::{Reader, Throw};
use crate::ByOutcome;
use clearest::clearest_habits;
use finding::{log_of_sum, try_every_habit};

/// The length of the Reader's test.
pub(crate) const TEST_THROWS: usize = 50;
/// Fewer throws than this say too little about habits to be worth showing.
pub(crate) const MIN_THROWS: usize = 20;

/// A player whom the computer predicts gets each outcome this many times as often as by chance.
const OUTCOME_RATIOS_WHEN_PREDICTED: ByOutcome<f64> = ByOutcome {
    won: 0.65,
    drawn: 0.85,
    lost: 1.5,
};
/// The evidence from the score has this weight, where that from the Reader's forecasts has 1.
const SCORE_WEIGHT: f64 = 0.5;
/// A habit is certain from this much evidence, if the throws are looked at again after each one.
/// By Ville's inequality, at most one random player in twenty ever gives so much.
const CERTAIN_AT_ANY_TIME: f64 = 20.0;
/// Less evidence makes a habit certain once the test has found that the player can be predicted.
const CERTAIN_AFTER_A_TEST: f64 = 2.0;

/// The evidence above which a test finds a player readable.
struct Threshold {
    from_throws: usize,
    log_evidence: f64,
}

/// At most about 4 % of random players pass these. `scripts/reader bars` measures them.
#[rustfmt::skip]
const THRESHOLDS: [Threshold; 6] = [
    Threshold { from_throws: 10, log_evidence: 2.1 },
    Threshold { from_throws: 40, log_evidence: 2.0 },
    Threshold { from_throws: 50, log_evidence: 1.9 },
    Threshold { from_throws: 70, log_evidence: 1.5 },
    Threshold { from_throws: 100, log_evidence: 1.2 },
    Threshold { from_throws: 200, log_evidence: 0.3 },
];

/// The clearest habits, for a page that looks again after every throw.
pub(crate) fn habits_so_far(throws: &[Throw]) -> Vec<Finding> {
    clearest_habits(throws, CERTAIN_AT_ANY_TIME)
}

/// The result of a test that is made once, after the last throw.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict {
    /// Whether the player can be predicted.
    pub(crate) is_readable: bool,
    /// The clearest is first.
    pub(crate) habits: Vec<Finding>,
}

impl Verdict {
    pub(crate) fn of(throws: &[Throw]) -> Self {
        Self::with_reader(Reader::default(), throws)
    }

    /// `reader` must not have seen any of the player's throws.
    pub(crate) fn with_reader(reader: Reader, throws: &[Throw]) -> Self {
        let threshold = THRESHOLDS
            .iter()
            .rfind(|threshold| throws.len() >= threshold.from_throws);
        let is_readable = threshold
            .is_some_and(|threshold| total_log_evidence(reader, throws) > threshold.log_evidence);
        // No habit of a player who cannot be predicted is called certain.
        let evidence_for_certainty = if is_readable {
            CERTAIN_AFTER_A_TEST
        } else {
            f64::INFINITY
        };
        Self {
            is_readable,
            habits: clearest_habits(throws, evidence_for_certainty),
        }
    }
}

/// The evidence that the player is not random, summed over every habit, the Reader's forecasts and
/// the score.
pub(crate) fn total_log_evidence(mut reader: Reader, throws: &[Throw]) -> f64 {
    let mut from_forecasts = 0.0;
    let mut from_score = SCORE_WEIGHT.ln();
    for &throw in throws {
        let forecast_chance = f64::from(reader.prediction().expected[throw.player]);
        // Random play gives each hand one chance in three.
        from_forecasts += (3.0 * forecast_chance).ln();
        from_score += OUTCOME_RATIOS_WHEN_PREDICTED[throw.outcome()].ln();
        reader.record(throw);
    }
    let findings = try_every_habit(throws);
    let mut all: Vec<f64> = findings
        .iter()
        .map(|finding| finding.log_evidence)
        .collect();
    all.extend([from_forecasts, from_score]);
    log_of_sum(&all)
}
