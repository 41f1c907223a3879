//! Lets the Reader spend a throw of its test on telling two habits apart.
//!
//! A Reader that only plays to win keeps a predictable player losing, and never sees what they do
//! after a win or a draw. A "probe" is a hand that is chosen to bring such an outcome about.

use super::finding::try_every_habit;
use super::rivals::rivals_of;
use super::{CERTAIN_AT_ANY_TIME, TEST_THROWS};
use crate::rps::rules::{ByHand, Hand, Prediction, Throw};

/// Probing goes on well past the ratio that rules a habit out, so that one slip by the player does
/// not decide the verdict.
const RATIO_THAT_ENDS_PROBING: f64 = 400.0;
/// A probe must raise the chance of telling the habits apart by this much over the Reader's plan.
const MIN_GAIN: f32 = 0.2;

/// The hand to play after these throws of a test. Returns `None` if the Reader should play to win.
pub(crate) fn probing_hand(throws: &[Throw], prediction: &Prediction) -> Option<Hand> {
    // A probe is answered in the throw after it, so the last throw cannot be one.
    if throws.len() + 1 >= TEST_THROWS {
        return None;
    }
    let findings = try_every_habit(throws);
    let best = findings.first()?;
    if best.log_evidence < CERTAIN_AT_ANY_TIME.ln() {
        return None;
    }
    let rivals = rivals_of(best, &findings, RATIO_THAT_ENDS_PROBING, throws);
    rivals.iter().find_map(|rival| {
        let chance_to_tell_apart = ByHand::from_fn(|computer| {
            let they_differ_after = |player: &Hand| {
                let then = [throws, &[Throw::new(*player, computer)]].concat();
                best.habit.allowed_hands(&then) != rival.habit.allowed_hands(&then)
            };
            let telling_hands = Hand::ALL.into_iter().filter(they_differ_after);
            telling_hands
                .map(|player| prediction.expected[player])
                .sum::<f32>()
        });
        let by_plan = Hand::ALL.map(|hand| prediction.plan[hand] * chance_to_tell_apart[hand]);
        let probe = Hand::highest(chance_to_tell_apart);
        let gain = chance_to_tell_apart[probe] - by_plan.iter().sum::<f32>();
        (gain >= MIN_GAIN).then_some(probe)
    })
}
