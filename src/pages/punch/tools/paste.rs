//! A pasted recipe, shown line by line as it was understood before it replaces anything.

use super::{Message, send, use_button};
use crate::pages::Html;
use crate::pages::punch::Words;
use crate::pages::widgets::{button, el, say};
use crate::punch::bowl::Bowl;
use crate::punch::recipe::{
    self, MAX_ENTRIES, MAX_INGREDIENTS, MAX_TEXT_BYTES, TooMuch, write_amount,
};
use crate::punch::{Kind, Unit};
use crate::text::fill;

pub(super) fn view(panel: Html, pasted: &str, bowl: &Bowl, words: &Words) -> Html {
    let paste = &words.text.paste;
    let area = el("textarea")
        .attr("value", pasted)
        .attr("rows", "5")
        .attr("aria-label", paste.label)
        .attr("placeholder", paste.example)
        .on_input(|text| send(Message::Paste(text)));
    let panel = panel.child(area);
    let too_many = || fill(paste.too_many, &[&MAX_INGREDIENTS]);
    let entries = match recipe::read(pasted, words.locale) {
        Ok(entries) if entries.is_empty() => return panel,
        Ok(entries) => entries,
        Err(limit) => {
            let refusal = match limit {
                TooMuch::Text => fill(paste.too_long, &[&(MAX_TEXT_BYTES / 1000)]),
                TooMuch::Entries => fill(paste.too_many_lines, &[&MAX_ENTRIES]),
                TooMuch::Ingredients => too_many(),
            };
            return panel.child(say("p.answer.wrong", &refusal));
        }
    };
    let replaced = bowl.with_recipe(&entries, words.locale);
    let asks = entries
        .iter()
        .filter(|entry| entry.problem.is_some())
        .count();
    let summary = fill(
        if asks == 0 {
            paste.summary
        } else {
            paste.summary_with_questions
        },
        &[&replaced.rows.len(), &asks],
    );
    let mut added = bowl.clone();
    added.rows.append(&mut replaced.rows.clone());
    let fits = added.rows.len() <= MAX_INGREDIENTS;
    let buttons = (!replaced.rows.is_empty()).then(|| {
        let add = button(
            "button",
            paste.add,
            send(Message::Use(Box::new(added), None)),
        );
        el("div.buttons")
            .child(use_button(paste.replace, replaced, None))
            .child(add.flag("disabled", !fits))
    });
    panel
        .child(say("p.answer", &summary))
        .child(el("ol.reading").children(entries.iter().map(|entry| reading(entry, words))))
        .maybe(buttons)
        .maybe((!fits).then(|| say("p.hint", &too_many())))
}

fn reading(entry: &recipe::Entry, words: &Words) -> Html {
    let (paste, punch, read) = (&words.text.paste, &words.text.punch, &entry.ingredient);
    let item = el("li").child(say("small", &entry.source));
    if entry.is_title {
        return item.child(say("p.hint", paste.not_an_ingredient));
    }
    let noted = |value: String, assumed: bool| {
        if assumed {
            format!("{value} ({})", punch.assumed)
        } else {
            value
        }
    };
    let amount = read.amount.map(|amount| {
        let written = write_amount(&amount, words.locale);
        match amount.size.filter(|size| size.assumed) {
            // A package's size is already in the amount.
            Some(_) if matches!(amount.unit, Unit::Bottle | Unit::Can) => noted(written, true),
            Some(size) => noted(format!("{written} × {}", words.bottle(size.value)), true),
            None => written,
        }
    });
    let what = match (read.kind, read.percent) {
        (Kind::Liquid, None) => None,
        (Kind::Liquid, Some(percent)) if percent.value == 0.0 => Some(punch.soft.to_owned()),
        (Kind::Liquid, Some(percent)) => {
            Some(noted(words.label_percent(percent.value), percent.assumed))
        }
        (kind, _) => Some(punch.kinds[kind as usize].to_owned()),
    };
    let name = Some(read.name.clone()).filter(|name| !name.is_empty());
    let parts: Vec<String> = [amount, name, what]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>();
    let problem = entry
        .problem
        .map(|problem| say("p.wrong", paste.problems[problem as usize]));
    item.child(say("p", &parts.join(" · "))).maybe(problem)
}
