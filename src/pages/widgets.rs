//! Pieces that more than one page draws.

use super::{Html, Message};
use crate::program::Program;
use crate::route::Route;
use crate::saved::Tally;
use crate::text::{Text, fill};
use crate::{Outcome, Side};
use std::fmt::Display;

pub(crate) fn el(selector: &'static str) -> Html {
    Html::new(selector)
}

/// An element that holds only these words.
pub(crate) fn say(selector: &'static str, words: &str) -> Html {
    el(selector).text(words)
}

pub(crate) fn number(selector: &'static str, value: u32) -> Html {
    say(selector, &value.to_string())
}

pub(crate) fn button(selector: &'static str, label: &str, message: Message) -> Html {
    say(selector, label)
        .attr("type", "button")
        .on_press(message)
}

/// A button that shows only a picture.
pub(crate) fn icon_button(picture: &str, label: &str, message: Message) -> Html {
    button("button.icon", "", message)
        .attr("aria-label", label)
        .attr("title", label)
        .child(art(picture))
}

pub(crate) fn link(selector: &'static str, to: &Route) -> Html {
    el(selector).attr("href", &to.hash())
}

/// A picture from the sprite in `index.html`. The words beside it carry the meaning.
pub(crate) fn art(name: &str) -> Html {
    let symbol = el("use").attr("href", &["#art-", name].concat());
    el("svg.art").attr("aria-hidden", "true").child(symbol)
}

pub(crate) fn field(value: &str, typed: impl Fn(String) -> Message + 'static) -> Html {
    el("input")
        .attr("value", value)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on_input(typed)
}

/// Marks a field as wrong, for the reason in the element with the id `reason`.
pub(crate) fn marked(field: Html, reason: Option<&str>) -> Html {
    match reason {
        Some(id) => field
            .attr("aria-invalid", "true")
            .attr("aria-describedby", id),
        None => field,
    }
}

pub(crate) fn switch(label: &str, on: bool, toggle: Message) -> Html {
    let input = el("input").attr("type", "checkbox").attr("role", "switch");
    let input = input.flag("checked", on).on_press(toggle);
    el("label.switch").child(input).text(label)
}

/// The row at the top of a page.
pub(crate) fn heading(title: &str) -> Html {
    el("div.heading").child(say("h1", title))
}

/// A button that opens or closes the [`sheet`] with this id. The browser does that by itself.
pub(crate) fn opener(selector: &'static str, id: &str, label: &str) -> Html {
    el(selector)
        .attr("popovertarget", id)
        .attr("aria-label", label)
        .attr("title", label)
}

pub(crate) fn sheet(id: &str, label: &str, content: Html, text: &Text) -> Html {
    el("section.sheet")
        .later()
        .attr("id", id)
        .attr("popover", "auto")
        .attr("aria-label", label)
        .child(say("h2", label))
        .child(content)
        .child(opener("button.icon.close", id, text.shell.close).child(art("cross")))
}

/// A sheet and its button, whose picture is named as the sheet is.
pub(crate) fn popover(id: &str, label: &str, content: Html, text: &Text) -> Html {
    el("div")
        .child(opener("button.icon", id, label).child(art(id)))
        .child(sheet(id, label, content, text))
}

/// For a felt, when a person has won.
pub(crate) fn confetti() -> Html {
    el("div.confetti").children(["i"; 3].map(el))
}

pub(crate) fn rules(rules: &[&str], values: &[&dyn Display], text: &Text) -> Html {
    let items = rules.iter().map(|rule| say("li", &fill(rule, values)));
    popover("rules", text.game.rules, el("ul").children(items), text)
}

pub(crate) fn panel(title: &str) -> Html {
    el("section.panel").child(say("h2", title))
}

/// The links that end a page.
pub(crate) fn footer(program: Program, text: &Text) -> Html {
    el("p.links")
        .child(link("a", &Route::Saved).text(text.saved.title))
        .child(link("a", &Route::Classic(program)).text(text.classic.link))
}

pub(crate) fn tally(tally: Tally, labels: [&str; 3]) -> Html {
    let counts = [tally.won, tally.drawn, tally.lost].into_iter().zip(labels);
    el("dl.tally").children(counts.map(|(count, label)| tally_cell(label, &count.to_string())))
}

pub(crate) fn tally_cell(label: &str, value: &str) -> Html {
    el("div").child(say("dt", label)).child(say("dd", value))
}

/// Gives the style sheet a length in per cent.
pub(crate) fn sized(element: Html, variable: &'static str, percent: u32) -> Html {
    element.attr(variable, &format!("{percent}%"))
}

/// For the style sheet, which colours by side and by outcome.
pub(crate) fn side_mark(side: Side) -> &'static str {
    ["player", "computer"][side as usize]
}

pub(crate) fn outcome_mark(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won(side) => side_mark(side),
        Outcome::Draw => "draw",
    }
}

pub(crate) fn labelled(label: &str, control: Html) -> Html {
    el("div.labelled").child(
        el("label")
            .child(say("span", label))
            .child(control.attr("aria-label", label)),
    )
}

/// A row of buttons, one of them down.
pub(crate) fn segments(labels: &[&str], chosen: usize, pick: &dyn Fn(usize) -> Message) -> Html {
    let segment = |(place, label): (usize, &&str)| {
        button("button", label, pick(place)).state("aria-pressed", place == chosen)
    };
    el("div.segments").children(labels.iter().enumerate().map(segment))
}

/// From 0 to `most`.
pub(crate) fn slider(
    label: &str,
    value: usize,
    most: usize,
    moved: impl Fn(usize) -> Message + 'static,
) -> Html {
    let input = el("input")
        .attr("type", "range")
        .attr("max", &most.to_string())
        .attr("value", &value.to_string())
        .on_input(move |value| moved(value.parse().unwrap_or(0).min(most)));
    el("label.slider").child(say("span", label)).child(input)
}
