//! The budget: whether the list fits a sum, and buttons for the changes that would make it fit.

use super::list::{not_counted, shown_total};
use super::message::{PartyEdit, PartyInput, Purpose};
use super::{PartyPage, form};
use crate::punch::pages::formatter::bowl_name;
use crate::punch::pages::prices::write_sum;
use crate::punch::pages::{Formatter, Html};
use crate::punch::rules::party::{PartyField, Plan, Savings};
use crate::punch::rules::shopping::ShoppingList;
use crate::ui::widgets::{button, el, text_el};

pub(super) fn view(page: &PartyPage, plan: &Plan, format: &Formatter) -> Html {
    let field = form::number_field(&page.open.party, PartyField::Budget, format);
    let budget = page.outcome.inputs.budget;
    el("div.budget")
        .child(el("div.fields").child(field))
        .optional_child(budget.map(|budget| answer(page, &plan.list, budget, format)))
}

fn answer(page: &PartyPage, list: &ShoppingList, budget: f64, format: &Formatter) -> Html {
    let (text, currency) = (format.text, page.settings.currency);
    let words = &text.budget;
    let is_all_priced = list.unpriced().next().is_none();
    let options = page
        .outcome
        .savings
        .as_ref()
        .map(|savings| options(page, savings, format));
    let sentence = match &options {
        None if is_all_priced => words.fits,
        None if list.has_prices() => words.fits_so_far,
        None => return text_el("p.answer", words.no_prices),
        Some(options) if options.is_empty() => words.over_for_good,
        Some(_) => words.over,
    };
    let difference = (budget - shown_total(list, currency)).abs();
    el("div.answer")
        .child(text_el(
            "p",
            &sentence.fill([&write_sum(difference, currency, text)]),
        ))
        .children(options.unwrap_or_default())
}

fn options(page: &PartyPage, savings: &Savings, format: &Formatter) -> Vec<Html> {
    let (text, currency) = (format.text, page.settings.currency);
    let option = |label: String, list: &ShoppingList, edit: PartyEdit| {
        let total = write_sum(shown_total(list, currency), currency, text);
        let mut sentences = vec![text.list.total.fill([&total])];
        sentences.extend(not_counted(list, format));
        button(
            "button.recipe",
            &label,
            PartyInput::EditWithUndo(edit).into(),
        )
        .text(" ")
        .child(text_el("small", &sentences.join(" ")))
    };
    let mut options = Vec::new();
    if let Some(saving) = &savings.glasses_each {
        let glasses = text.short(saving.change, 1);
        let label = text.budget.fewer_glasses.fill([&glasses]);
        options.push(option(
            label,
            &saving.list,
            PartyEdit::Typed(PartyField::GlassesEach, glasses),
        ));
    }
    if let Some(saving) = &savings.max_percent {
        let label = text
            .budget
            .weaker
            .fill([&format.label_percent(saving.change)]);
        let edit = PartyEdit::Typed(PartyField::MaxPercent, text.short(saving.change, 1));
        options.push(option(label, &saving.list, edit));
    }
    for saving in &savings.without_recipe {
        let (id, bowl) = &page.open.bowls[saving.change];
        let label = text
            .budget
            .without_bowl
            .fill([&bowl_name(bowl, text.bowls.unnamed)]);
        options.push(option(label, &saving.list, PartyEdit::LeaveOut(id.clone())));
    }
    for saving in &savings.recipes {
        let starter = &page.outcome.starters[saving.change];
        let label = text
            .budget
            .other_bowl
            .fill([&bowl_name(starter, text.bowls.unnamed)]);
        let edit = PartyEdit::UseBowl(Purpose::ReplaceAll, None, Box::new(starter.clone()));
        options.push(option(label, &saving.list, edit));
    }
    options
}
