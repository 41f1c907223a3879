//! Chooses which habits to name, and which of them to call certain.

use super::finding::try_every_habit;
use super::rivals::{implies, rivals_of};
use super::{Finding, Status};
use crate::rps::rules::Throw;

/// A habit is ruled out when another fits the throws this many times better. One throw can favour
/// a habit at most threefold by being followed, so two lucky throws are not enough.
const RATIO_THAT_RULES_OUT: f64 = 10.0;
const MAX_RIVALS: usize = 3;

/// The clearest habit is first, whether it is certain or not. If it applies after only one outcome,
/// such as a win, any certain habits that apply after the others come next. Its rivals are last.
pub(super) fn clearest_habits(throws: &[Throw], evidence_for_certainty: f64) -> Vec<Finding> {
    let mut candidates = try_every_habit(throws);
    let Some((first, rivals)) = clearest_of(&candidates, evidence_for_certainty, throws) else {
        return Vec::new();
    };
    let mut named = vec![first];
    while let Some(explained) = named.last().and_then(|last| last.habit.only_after()) {
        candidates.retain(|finding| {
            let outcome = finding.habit.only_after();
            outcome.is_some_and(|outcome| outcome != explained)
        });
        match clearest_of(&candidates, evidence_for_certainty, throws) {
            Some((next, _)) if first.is_certain() && next.is_certain() => named.push(next),
            _ => break,
        }
    }

    let adds_something = |rival: &Finding| {
        let covers_it = |said: &Finding| implies(said.habit, rival.habit, throws);
        !named.iter().any(covers_it)
    };
    let with_status = |rival: Finding| {
        let status = if rival.is_shown_by(throws) {
            Status::Rival
        } else {
            Status::UntestedRival
        };
        Finding { status, ..rival }
    };
    let rivals = rivals.into_iter().filter(adds_something).take(MAX_RIVALS);
    let rivals: Vec<Finding> = rivals.map(with_status).collect();
    named.extend(rivals);
    named
}

/// The habit to name, and all the habits that may be the true one.
///
/// A habit is certain only if it holds whichever of those is true. So where the throws cannot tell
/// two habits apart, this names what they share. If they share nothing, the likelier is a lean.
fn clearest_of(
    candidates: &[Finding],
    evidence_for_certainty: f64,
    throws: &[Throw],
) -> Option<(Finding, Vec<Finding>)> {
    let best = *candidates
        .iter()
        .find(|finding| finding.is_shown_by(throws))?;
    let has_enough_evidence =
        |finding: &Finding| finding.log_evidence >= evidence_for_certainty.ln();
    if !has_enough_evidence(&best) {
        return Some((best, Vec::new()));
    }
    let mut possible = vec![best];
    possible.extend(rivals_of(&best, candidates, RATIO_THAT_RULES_OUT, throws));
    let shared = candidates.iter().find(|claim| {
        has_enough_evidence(claim)
            && possible
                .iter()
                .all(|one| implies(one.habit, claim.habit, throws))
            && claim.is_shown_by(throws)
    });
    let named = shared.map_or(best, |shared| Finding {
        status: Status::Certain,
        ..*shared
    });
    Some((named, possible))
}
