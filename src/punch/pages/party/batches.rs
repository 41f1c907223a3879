//! "What to mix": each bowl in its size for the party, or the reason why there is no plan.

use super::PartyPage;
use super::message::PartyEdit;
use super::outcome::NoPlan;
use crate::punch::pages::formatter::bowl_name;
use crate::punch::pages::ingredient_list::ingredient_list;
use crate::punch::pages::{Formatter, Html, questions};
use crate::punch::rules::bowl::{Bowl, PlanError};
use crate::punch::rules::party::{Batch, BowlFailure, Citrus};
use crate::ui::widgets::{el, panel, text_el};

pub(super) fn view(page: &PartyPage, format: &Formatter) -> Html {
    let words = &format.text.party;
    let content = match &page.outcome.plan {
        Ok(plan) => {
            el("div.batches").children(plan.batches.iter().map(|it| batch_view(it, format)))
        }
        Err(NoPlan::NoBowls) => text_el("p.batches.hint", words.no_bowls),
        Err(NoPlan::WrongField) => text_el("p.batches.wrong", words.check_fields),
        Err(NoPlan::Bowl(BowlFailure { recipe, error })) => {
            let sentence = match error {
                PlanError::InvalidField => words.bowl_needs_answer,
                PlanError::TooLarge => words.bowl_too_large,
                PlanError::StrengthOutOfReach { .. } => words.bowl_too_strong,
                _ => words.bowl_is_empty,
            };
            let name = bowl_name(&page.open.bowls[*recipe].1, format.text.bowls.unnamed);
            text_el("p.batches.wrong", &sentence.fill([&name]))
        }
    };
    panel(words.to_mix)
        .child(content)
        .optional_child(citrus_question(page, format))
}

fn batch_view(batch: &Batch, format: &Formatter) -> Html {
    let summary = el("summary")
        .child(text_el(
            "strong",
            &bowl_name(&batch.bowl, format.text.bowls.unnamed),
        ))
        .text(" ")
        .child(text_el("small", &size_and_strength(&batch.bowl, format)));
    el("details")
        .child(summary)
        .child(ingredient_list(&batch.bowl, &format.for_bowl(&batch.bowl)))
}

/// "3.15 l at 8.1 %". A bowl with ice also gets the size of the vessel that it needs.
pub(super) fn size_and_strength(bowl: &Bowl, format: &Formatter) -> String {
    let Some(mixture) = bowl.mixture() else {
        return String::new();
    };
    let fresh = format.volume_and_strength(mixture.millilitres(), mixture.percent());
    if !mixture.blend.has_ice() {
        return fresh;
    }
    let with_ice = format.volume(mixture.melted().millilitres());
    format.text.party.with_ice.fill([&fresh, &with_ice])
}

/// Returns `None` if no bowl has whole citrus. The question stays, so that its answer can be changed.
fn citrus_question(page: &PartyPage, format: &Formatter) -> Option<Html> {
    let words = &format.text.party;
    let request = page.outcome.inputs.request.as_ref()?;
    let mut names = Vec::new();
    for name in request.whole_citrus().map(|row| format.row_name(row)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return None;
    }
    let answers = [
        (words.squeezed, Citrus::Squeezed),
        (words.sliced, Citrus::Sliced),
    ]
    .map(|(label, citrus)| {
        questions::answer(
            label,
            PartyEdit::Citrus(citrus).into(),
            request.citrus == Some(citrus),
        )
    });
    let sentence = words.citrus_question.fill([&names.join(", ")]);
    Some(questions::question(&sentence, answers.into()))
}
