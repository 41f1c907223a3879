//! What to do when, worked out from the kinds of ingredient in a party's bowls.

use super::Plan;
use crate::keyed::keyed;
use crate::punch::rules::bowl::{Bowl, Row};
use crate::punch::rules::drinks::{Group, Traits};
use crate::punch::rules::recipe::NameFacts;
use crate::punch::rules::shopping::Need;
use crate::punch::rules::{Alcohol, Kind};

/// The ice for a bowl whose recipe has none. The starters have about this much.
const ICE_GRAMS_PER_MILLILITRE: f64 = 0.25;
/// That ice is a rough figure, so it is rounded up to this many grams.
const ICE_STEP_GRAMS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    DayBefore,
    HourBefore,
    Serving,
}

keyed!(ByWhen for When {
    day_before: DayBefore,
    hour_before: HourBefore,
    serving: Serving,
});

/// Something that is done to a list of ingredients. They are done in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    MakeSyrup,
    Brew,
    Chill,
    /// Stir the still part together.
    Stir,
    /// Pour in what would go flat or melt.
    PourLast,
    AddIce,
    Garnish,
}

keyed!(ByTask for Task {
    make_syrup: MakeSyrup,
    brew: Brew,
    chill: Chill,
    stir: Stir,
    pour_last: PourLast,
    add_ice: AddIce,
    garnish: Garnish,
});

#[derive(Debug)]
pub(crate) enum Step<'a> {
    /// Freeze or buy the ice that the recipes call for.
    GetIce {
        grams: f64,
    },
    /// Buy ice for the bowls whose recipes have none.
    BuyExtraIce {
        grams: f64,
    },
    DissolveSugar,
    Squeeze {
        fruit: &'a Need,
        count: f64,
    },
    /// `batch` is the index of the one bowl that it is for, or `None` if it is for all.
    Do {
        task: Task,
        batch: Option<usize>,
        rows: Vec<&'a Row>,
    },
}

impl Step<'_> {
    /// The index of the one bowl that it is for, if there is one.
    pub(crate) fn batch(&self) -> Option<usize> {
        match self {
            Self::Do { batch, .. } => *batch,
            _ => None,
        }
    }
}

pub(crate) fn schedule(plan: &Plan) -> ByWhen<Vec<Step<'_>>> {
    let needs = || plan.list.purchases.iter().map(|purchase| &purchase.need);
    let mut steps = ByWhen::from_fn(|_| Vec::new());

    let ice = needs().filter(|need| need.row.kind == Kind::Ice);
    let grams = ice.filter_map(|need| need.amount).sum();
    if grams > 0.0 {
        steps.day_before.push(Step::GetIce { grams });
    }
    if let Some(grams) = plan.extra_ice_grams() {
        steps.day_before.push(Step::BuyExtraIce { grams });
    }
    if needs().any(|need| need.row.kind == Kind::Sugar) {
        steps.day_before.push(Step::DissolveSugar);
    }
    for task in [Task::MakeSyrup, Task::Brew, Task::Chill] {
        let rows = needs().map(|need| &need.row);
        let rows = rows.filter(|row| task_for_day_before(row) == Some(task));
        steps.day_before.extend(step(task, None, rows.collect()));
    }

    for fruit in needs().filter(|need| need.to_squeeze > 0.0) {
        // The margin keeps a rounding error from adding a fruit.
        let count = (fruit.to_squeeze - 1e-6).ceil().max(1.0);
        steps.hour_before.push(Step::Squeeze { fruit, count });
    }
    for (index, batch) in plan.batches.iter().enumerate() {
        for (when, task) in [
            (When::HourBefore, Task::Stir),
            (When::Serving, Task::PourLast),
            (When::Serving, Task::AddIce),
            (When::Serving, Task::Garnish),
        ] {
            let rows = batch.bowl.filled_rows().map(|(_, row)| row);
            let rows = rows.filter(|row| task_for_mixing(row) == task);
            steps[when].extend(step(task, Some(index), rows.collect()));
        }
    }
    steps
}

fn step(task: Task, batch: Option<usize>, rows: Vec<&Row>) -> Option<Step<'_>> {
    (!rows.is_empty()).then_some(Step::Do { task, batch, rows })
}

fn task_for_day_before(row: &Row) -> Option<Task> {
    if row.kind != Kind::Liquid {
        return None;
    }
    let facts = NameFacts::of(&row.name);
    match facts.drink.map(|drink| drink.group) {
        Some(Group::Syrup) => facts.has_trait(Traits::GENERIC).then_some(Task::MakeSyrup),
        Some(Group::Bitters) => None,
        _ if facts.has_trait(Traits::BREWED) => Some(Task::Brew),
        _ => Some(Task::Chill),
    }
}

fn task_for_mixing(row: &Row) -> Task {
    match row.kind {
        Kind::Ice => Task::AddIce,
        Kind::Garnish => Task::Garnish,
        Kind::Sugar => Task::Stir,
        Kind::Liquid => {
            let facts = NameFacts::of(&row.name);
            // An unknown mixer may be fizzy, and a still one takes no harm from going in late.
            let is_unknown_mixer = facts.drink.is_none() && row.alcohol() != Alcohol::Present;
            if facts.has_trait(Traits::ADDED_LAST) || is_unknown_mixer {
                Task::PourLast
            } else {
                Task::Stir
            }
        }
    }
}

impl Plan {
    /// How much ice would keep cold the bowls whose recipes have none. Returns `None` if all have some.
    pub(crate) fn extra_ice_grams(&self) -> Option<f64> {
        let bowls = self.batches.iter().map(|batch| &batch.bowl);
        let millilitres = bowls
            .filter_map(Bowl::mixture)
            .filter(|mixture| !mixture.blend.has_ice())
            .map(|mixture| mixture.millilitres())
            .reduce(|sum, millilitres| sum + millilitres)?;
        let steps = millilitres.round() * ICE_GRAMS_PER_MILLILITRE / ICE_STEP_GRAMS;
        Some(steps.ceil().max(1.0) * ICE_STEP_GRAMS)
    }
}
