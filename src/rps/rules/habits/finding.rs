//! Counts how often a player followed each habit, and turns the counts into evidence.

use super::Habit;
use crate::rps::rules::Throw;

/// Nobody follows a habit at every throw. The evidence is averaged over these rates of following
/// it, with the other throws taken as random.
const FOLLOW_RATES: [f64; 5] = [0.25, 0.45, 0.65, 0.8, 0.95];
/// A player who has done something fewer times than this is not said to do it.
const MIN_TIMES_FOLLOWED: u32 = 3;

/// What may be said of a habit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Certain,
    /// It is the likeliest habit, but is not certain.
    Lean,
    /// It explains the same throws as the first habit named, and about as well.
    Rival,
    /// It is a rival too, but too few throws have put a part of it to the test.
    UntestedRival,
}

/// How well one habit explains some throws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Finding {
    pub(crate) habit: Habit,
    /// The number of throws to which the habit applied.
    pub(crate) opportunities: u32,
    /// The number of those in which the player followed it.
    pub(crate) followed: u32,
    /// The number in which a random player would have followed it, on average.
    pub(crate) followed_by_chance: f64,
    pub(crate) status: Status,
    /// The evidence from the throws alone.
    pub(super) log_fit: f64,
    /// The same, multiplied by the habit's prior probability.
    pub(super) log_evidence: f64,
}

impl Finding {
    fn new(habit: Habit, prior_probability: f64, throws: &[Throw]) -> Self {
        // A habit allows either one hand ("repeat it") or two ("switch").
        let mut followed_with_one_allowed = 0;
        let mut followed_with_two_allowed = 0;
        let mut broken = 0;
        let mut followed_by_chance = 0.0;
        for (index, throw) in throws.iter().enumerate() {
            let Some(allowed) = habit.allowed_hands(&throws[..index]) else {
                continue;
            };
            let allowed_count = allowed
                .iter()
                .filter(|(_, is_allowed)| **is_allowed)
                .count();
            followed_by_chance += allowed_count as f64 / 3.0;
            if !allowed[throw.player] {
                broken += 1;
            } else if allowed_count == 1 {
                followed_with_one_allowed += 1;
            } else {
                followed_with_two_allowed += 1;
            }
        }

        // Each factor is the hand's chance under the habit, divided by the third that chance gives.
        let log_evidence_by_rate = FOLLOW_RATES.map(|rate| {
            f64::from(followed_with_one_allowed) * (1.0 + 2.0 * rate).ln()
                + f64::from(followed_with_two_allowed) * (1.0 + rate / 2.0).ln()
                + f64::from(broken) * (1.0 - rate).ln()
        });
        let log_fit = log_of_sum(&log_evidence_by_rate) - (FOLLOW_RATES.len() as f64).ln();
        let followed = followed_with_one_allowed + followed_with_two_allowed;
        Self {
            habit,
            opportunities: followed + broken,
            followed,
            followed_by_chance,
            status: Status::Lean,
            log_fit,
            log_evidence: log_fit + prior_probability.ln(),
        }
    }

    pub(crate) fn is_certain(&self) -> bool {
        self.status == Status::Certain
    }

    /// Whether the throws show each thing that the habit's sentence says. Many shifts after a loss
    /// are no reason to say "you stay after a win".
    pub(super) fn is_shown_by(&self, throws: &[Throw]) -> bool {
        let is_shown = |finding: &Self| {
            finding.followed >= MIN_TIMES_FOLLOWED
                && f64::from(finding.followed) > finding.followed_by_chance
        };
        match self.habit.clauses() {
            Some(clauses) => clauses
                .iter()
                .all(|clause| is_shown(&Self::new(*clause, 1.0, throws))),
            None => is_shown(self),
        }
    }
}

/// Adds numbers that are given as logarithms, without overflow, and returns the sum's logarithm.
pub(super) fn log_of_sum(logarithms: &[f64]) -> f64 {
    let largest = logarithms.iter().copied().fold(f64::MIN, f64::max);
    let ratios_to_largest = logarithms
        .iter()
        .map(|logarithm| (logarithm - largest).exp());
    largest + ratios_to_largest.sum::<f64>().ln()
}

/// The finding with the most evidence is first.
pub(super) fn try_every_habit(throws: &[Throw]) -> Vec<Finding> {
    let habits = Habit::all();
    let total_weight: f64 = habits.iter().map(|habit| habit.prior_weight()).sum();
    let finding = |habit: Habit| Finding::new(habit, habit.prior_weight() / total_weight, throws);
    let mut findings: Vec<Finding> = habits.into_iter().map(finding).collect();
    findings.sort_by(|one, other| other.log_evidence.total_cmp(&one.log_evidence));
    findings
}
