//! "What can I make?": the bowls that the cupboard comes closest to, and what is most worth buying.

use super::CupboardInput;
use crate::punch::pages::formatter::bowl_name;
use crate::punch::pages::ingredient_list::ingredient_list;
use crate::punch::pages::{Formatter, Html, Message};
use crate::punch::routes;
use crate::punch::rules::Kind;
use crate::punch::rules::cupboard::{BestBuy, Cupboard, Idea, Ideas};
use crate::ui::widgets::{button, el, link, text_el};

/// The thing to buy is explained by naming at most this many bowls.
const MAX_NAMED_BOWLS: usize = 3;

pub(super) fn view(ideas: &Ideas, shown: usize, cupboard: &Cupboard, format: &Formatter) -> Html {
    let words = &format.text.ideas;
    let has_ideas = ideas.composed.is_some() || !ideas.ranked.is_empty();
    let no_ideas = (!has_ideas).then(|| {
        let has_anything = cupboard.items.iter().any(|item| item.has_some());
        let reason = if has_anything {
            words.nothing
        } else {
            words.empty
        };
        el("section.panel")
            .child(text_el("p", reason))
            .child(link("a.button", &routes::BOWLS).text(format.text.recipes.starters_title))
    });
    let composed = ideas
        .composed
        .as_ref()
        .map(|idea| idea_view(idea, Some(words.composed_about), format).flag("open", true));
    let ranked = ideas.ranked.iter().take(shown);
    let show_more = (ideas.ranked.len() > shown).then(|| {
        button(
            "button",
            words.show_more,
            Message::Cupboard(CupboardInput::ShowMoreIdeas),
        )
    });
    el("div.side.ideas")
        .optional_child(unanswered(cupboard, format))
        .children(no_ideas)
        .children(composed)
        .children(
            ideas
                .best_buy
                .as_ref()
                .map(|it| best_buy(it, ideas, format)),
        )
        .children(ranked.map(|idea| idea_view(idea, None, format)))
        .optional_child(show_more)
}

fn idea_view(idea: &Idea, introduction: Option<&str>, format: &Formatter) -> Html {
    let words = &format.text.ideas;
    let glasses = format.text.short(idea.glasses, 0);
    let mut sentences: Vec<_> = introduction.into_iter().map(str::to_owned).collect();
    sentences.push(match idea.missing.is_empty() {
        true => words.glasses.fill([&glasses]),
        false => words
            .missing
            .fill([&format.need_names(&idea.missing), &glasses]),
    });
    if !idea.unmeasured.is_empty() {
        sentences.push(
            words
                .unmeasured
                .fill([&format.need_names(&idea.unmeasured)]),
        );
    }
    for swap in &idea.swaps {
        let (used, wanted) = (format.row_name(&swap.used), format.row_name(&swap.wanted));
        sentences.push(words.swap.fill([&used, &wanted]));
    }
    let name = bowl_name(&idea.bowl, format.text.bowls.unnamed);
    let summary = el("summary")
        .child(text_el("strong", &name))
        .text(" ")
        .child(text_el("small", &sentences.join(" ")));

    let format = &format.for_bowl(&idea.bowl);
    let figures = idea.bowl.mixture().map(|mixture| {
        let size = format.volume_and_strength(mixture.millilitres(), mixture.percent());
        text_el("p", &words.one_bowl.fill([&size]))
    });
    let extras = (!idea.missing_extras.is_empty()).then(|| {
        let names = format.need_names(&idea.missing_extras);
        text_el("p.hint", &words.missing_extras.fill([&names]))
    });
    let open = Message::Cupboard(CupboardInput::OpenIdea(Box::new(idea.bowl.clone())));
    el("details.idea")
        .flag("data-complete", idea.missing.is_empty())
        .child(summary)
        .child(
            el("div.outcome")
                .optional_child(figures)
                .child(ingredient_list(&idea.bowl, format))
                .optional_child(extras)
                .child(button("button.primary", words.open, open)),
        )
}

fn best_buy(best: &BestBuy, ideas: &Ideas, format: &Formatter) -> Html {
    let words = &format.text.ideas;
    let named = best.ideas.iter().take(MAX_NAMED_BOWLS);
    let names: Vec<_> = named
        .map(|index| bowl_name(&ideas.ranked[*index].bowl, format.text.bowls.unnamed))
        .collect();
    let reason = if best.completes_them {
        words.completes
    } else {
        words.helps
    };
    el("p.aside")
        .child(text_el(
            "b",
            &words.best_buy.fill([&format.need_name(&best.need)]),
        ))
        .text(" ")
        .text(&reason.fill([&names.join(", ")]))
}

/// Names the things whose amount is not known.
fn unanswered(cupboard: &Cupboard, format: &Formatter) -> Option<Html> {
    let items = cupboard.items.iter();
    let unknown =
        items.filter(|item| item.amount_left().is_none() && item.row.kind != Kind::Garnish);
    let names: Vec<_> = unknown.map(|item| format.row_name(&item.row)).collect();
    let sentence = format.text.ideas.unanswered.fill([&names.join(", ")]);
    (!names.is_empty()).then(|| text_el("p.hint", &sentence))
}
