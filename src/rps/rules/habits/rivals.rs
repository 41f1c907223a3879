//! Finds the habits that some throws cannot tell apart.
//!
//! After a loss, "play the hand that would have won" and "beat the computer's last hand" are the
//! same move. For a player who has lost nearly every throw, each is a "rival" of the other.

use super::habit::LONGEST_LOOP;
use super::{Finding, Habit, TEST_THROWS};
use crate::rps::rules::{ByHand, Hand, Throw};

/// Two habits explain the same throws if they agree on this share of those that both apply to.
/// Habits that agree less are separate, and a player may well have both.
const MIN_AGREEMENT: f64 = 0.8;

/// The habits that explain the same throws as `best`, and fit them at most `ratio` times worse.
/// Prior probabilities are left out, so that being usual never makes a habit certain.
pub(super) fn rivals_of(
    best: &Finding,
    findings: &[Finding],
    ratio: f64,
    throws: &[Throw],
) -> Vec<Finding> {
    let is_rival = |other: &&Finding| {
        other.habit != best.habit
            && other.log_fit > (best.log_fit - ratio.ln()).max(0.0)
            && mostly_agree(best.habit, other.habit, throws)
    };
    findings.iter().filter(is_rival).copied().collect()
}

fn mostly_agree(one: Habit, other: Habit, throws: &[Throw]) -> bool {
    let (mut compared, mut agreed) = (0, 0);
    for index in 0..throws.len() {
        let earlier = &throws[..index];
        if let Some((one, other)) = one.allowed_hands(earlier).zip(other.allowed_hands(earlier)) {
            compared += 1;
            agreed += u32::from(is_subset(one, other) || is_subset(other, one));
        }
    }
    compared > 0 && f64::from(agreed) >= MIN_AGREEMENT * f64::from(compared)
}

/// Whether whoever follows `habit` also follows `claim`. This is tried after each of the player's
/// latest hands, against every hand that the computer could have shown.
pub(super) fn implies(habit: Habit, claim: Habit, throws: &[Throw]) -> bool {
    let holds_after = |run: &[Throw], computer: Hand| {
        let mut run = run.to_vec();
        if let Some(last) = run.last_mut() {
            last.computer = computer;
        }
        match (habit.allowed_hands(&run), claim.allowed_hands(&run)) {
            (_, None) => true,
            (None, Some(_)) => false,
            (Some(by_habit), Some(by_claim)) => is_subset(by_habit, by_claim),
        }
    };
    let mut latest_runs = throws.windows(LONGEST_LOOP).rev().take(TEST_THROWS);
    let holds_throughout = |run| Hand::ALL.into_iter().all(|hand| holds_after(run, hand));
    habit == claim || (throws.len() >= LONGEST_LOOP && latest_runs.all(holds_throughout))
}

fn is_subset(some: ByHand<bool>, all: ByHand<bool>) -> bool {
    Hand::ALL.into_iter().all(|hand| !some[hand] || all[hand])
}
