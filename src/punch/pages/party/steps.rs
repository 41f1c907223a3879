//! "What to do when": the party's steps as sentences, from the day before to serving.

use crate::punch::pages::formatter::bowl_name;
use crate::punch::pages::{Formatter, Html};
use crate::punch::rules::bowl::round_in_system;
use crate::punch::rules::party::{Plan, Step, When, schedule};
use crate::punch::rules::{Amount, Kind, Unit};
use crate::ui::widgets::{el, panel, text_el};

/// One time, such as "The day before", with what is done then.
pub(super) struct Stage {
    pub(super) title: &'static str,
    pub(super) sentences: Vec<String>,
}

pub(super) fn view(plan: &Plan, format: &Formatter) -> Html {
    panel(format.text.steps.title).child(stages_view(plan, "h3", format))
}

/// `heading` is the selector of each stage's title.
pub(super) fn stages_view(plan: &Plan, heading: &'static str, format: &Formatter) -> Html {
    let mut bowls = plan.batches.iter().map(|batch| &batch.bowl);
    let has_method = bowls.any(|bowl| !bowl.notes.trim().is_empty());
    let caution = has_method.then(|| text_el("p.hint", format.text.steps.follow_method));
    el("div.steps")
        .optional_child(caution)
        .children(stages(plan, format).iter().map(|stage| {
            let items = stage
                .sentences
                .iter()
                .map(|sentence| text_el("li", sentence));
            el("div")
                .child(text_el(heading, stage.title))
                .child(el("ul").children(items))
        }))
}

/// A time at which there is nothing to do is left out.
pub(super) fn stages(plan: &Plan, format: &Formatter) -> Vec<Stage> {
    let steps = schedule(plan);
    let stage = |when: When| Stage {
        title: format.text.steps.times[when],
        sentences: steps[when]
            .chunk_by(|first, next| first.batch().is_some() && first.batch() == next.batch())
            .map(|steps| sentences(steps, plan, format))
            .collect(),
    };
    let all = When::ALL.into_iter().map(stage);
    all.filter(|stage| !stage.sentences.is_empty()).collect()
}

/// The step that buys ice which no recipe lists. The shopping list repeats it.
pub(super) fn extra_ice(plan: &Plan, format: &Formatter) -> Option<String> {
    let grams = plan.extra_ice_grams()?;
    Some(sentence(&Step::BuyExtraIce { grams }, format))
}

/// The steps are all for one bowl, which is named if the party has several.
fn sentences(steps: &[Step], plan: &Plan, format: &Formatter) -> String {
    let all: Vec<_> = steps.iter().map(|step| sentence(step, format)).collect();
    match steps[0].batch() {
        Some(index) if plan.batches.len() > 1 => {
            let name = bowl_name(&plan.batches[index].bowl, format.text.bowls.unnamed);
            format.text.steps.for_bowl.fill([&name, &all.join(" ")])
        }
        _ => all.join(" "),
    }
}

fn sentence(step: &Step, format: &Formatter) -> String {
    let text = format.text;
    let weight = |grams: f64| {
        let amount = round_in_system(Amount::of(grams, Unit::Gram), Kind::Ice, format.system);
        format.amount(amount).replace(' ', "\u{a0}")
    };
    match step {
        Step::GetIce { grams } => text.steps.get_ice.fill([&weight(*grams)]),
        Step::BuyExtraIce { grams } => text.steps.buy_extra_ice.fill([&weight(*grams)]),
        Step::DissolveSugar => text.steps.dissolve_sugar.to_owned(),
        Step::Squeeze { fruit, count } => text
            .steps
            .squeeze
            .fill([&format.need_name(fruit), &text.short(*count, 0)]),
        Step::Do { task, rows, .. } => {
            let names: Vec<_> = rows.iter().map(|row| format.row_name(row)).collect();
            text.steps.tasks[*task].fill([&names.join(", ")])
        }
    }
}
