//! All that the party's page works out from what the host has typed. It is kept until one of those
//! inputs changes, because planning is too slow to repeat for a tick.

use super::open_party::OpenParty;
use crate::punch::pages::formatter::twin_name;
use crate::punch::pages::{regional, saved_bowls};
use crate::punch::records::cupboard;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::party::{
    BowlFailure, PartyField, Plan, Request, Savings, Serving, savings,
};
use crate::shell::Context;

pub(super) struct Outcome {
    pub(super) inputs: Inputs,
    pub(super) plan: Result<Plan, NoPlan>,
    /// It is `None` unless the list costs more than the budget.
    pub(super) savings: Option<Savings>,
    /// The recipes that `savings` has tried.
    pub(super) starters: Vec<Bowl>,
}

#[derive(PartialEq)]
pub(super) struct Inputs {
    /// It is `None` while one of the party's fields is wrong.
    pub(super) request: Option<Request>,
    pub(super) cupboard: Cupboard,
    pub(super) budget: Option<f64>,
    glasses_each: Option<f64>,
}

pub(super) enum NoPlan {
    NoBowls,
    WrongField,
    Bowl(BowlFailure),
}

impl Inputs {
    pub(super) fn read(open: &OpenParty, cx: &mut Context) -> Self {
        let value = |field| open.party.value(field).ok().flatten();
        Self {
            request: request_for(open, cx),
            cupboard: cupboard::load(&mut cx.store),
            budget: value(PartyField::Budget),
            glasses_each: value(PartyField::GlassesEach),
        }
    }
}

/// The request's recipes are the party's bowls, in the same order.
fn request_for(open: &OpenParty, cx: &mut Context) -> Option<Request> {
    let party = &open.party;
    let mut servings = Vec::new();
    for bowl in &party.bowls {
        let Some(recipe) = open.index_of(&bowl.id) else {
            continue;
        };
        let alternative = bowl.alternative.as_ref().and_then(|id| open.index_of(id));
        servings.push(Serving {
            recipe,
            without_alcohol: alternative.unwrap_or(recipe),
            share: match party.has_shares() {
                true => bowl.share.positive().ok()?,
                false => 1.0,
            },
        });
    }
    Some(Request {
        recipes: open.bowls.iter().map(|(_, bowl)| bowl.clone()).collect(),
        servings,
        guests: party.guests().ok()?,
        max_percent: party.value(PartyField::MaxPercent).ok()?,
        citrus: party.citrus,
        swaps: party.swaps.clone(),
        system: regional::unit_system(cx),
        locale: regional::locale(cx),
    })
}

impl Outcome {
    pub(super) fn of(inputs: Inputs, cx: &mut Context) -> Self {
        let mut plan = match &inputs.request {
            None => Err(NoPlan::WrongField),
            Some(request) if request.servings.is_empty() => Err(NoPlan::NoBowls),
            Some(request) => request.plan(&inputs.cupboard).map_err(NoPlan::Bowl),
        };
        let batches = plan.iter_mut().flat_map(|plan| &mut plan.batches);
        for twin in batches.filter(|batch| batch.is_twin) {
            twin.bowl.name = twin_name(&twin.bowl, cx.text);
        }

        let mut starters = Vec::new();
        let savings = match (&plan, &inputs.request, inputs.budget) {
            (Ok(plan), Some(request), Some(budget)) if !plan.list.fits(budget) => {
                starters = saved_bowls::starters(cx);
                let glasses = inputs.glasses_each.unwrap_or(0.0);
                Some(savings(
                    request,
                    glasses,
                    &starters,
                    budget,
                    &inputs.cupboard,
                ))
            }
            _ => None,
        };
        Self {
            inputs,
            plan,
            savings,
            starters,
        }
    }
}
