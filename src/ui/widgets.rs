//! Small pieces of view that several pages use: buttons, fields, links and panels.

use super::route::Route;
use crate::tally::Tally;
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::{ByOutcome, Outcome};

/// An empty element. `selector` is its tag and classes, such as `"div.buttons"`.
pub(crate) fn el<M>(selector: &'static str) -> Node<M> {
    Node::new(selector)
}

/// An element that holds only this text.
pub(crate) fn text_el<M>(selector: &'static str, words: &str) -> Node<M> {
    el(selector).text(words)
}

pub(crate) fn number<M>(selector: &'static str, value: u32) -> Node<M> {
    text_el(selector, &value.to_string())
}

pub(crate) fn button<M>(selector: &'static str, label: &str, message: M) -> Node<M> {
    text_el(selector, label)
        .attr("type", "button")
        .on_press(message)
}

/// A button that shows only a picture.
pub(crate) fn icon_button<M>(picture: &str, label: &str, message: M) -> Node<M> {
    with_label(button("button.icon", "", message), label).child(sprite(picture))
}

pub(crate) fn link<M>(selector: &'static str, to: &Route) -> Node<M> {
    el(selector).attr("href", &to.hash())
}

/// One of the SVG pictures in `index.html`. Screen readers skip it, so it needs words beside it.
pub(crate) fn sprite<M>(name: &str) -> Node<M> {
    let symbol = el("use").attr("href", &format!("#art-{name}"));
    el("svg.art").attr("aria-hidden", "true").child(symbol)
}

/// A text field of one line.
pub(crate) fn field<M>(value: &str, on_input: impl Fn(String) -> M + 'static) -> Node<M> {
    el("input")
        .attr("value", value)
        .attr("autocomplete", "off")
        .attr("spellcheck", "false")
        .on_input(on_input)
}

/// A field whose text the page cuts to `max_code_points`, with `first_characters`. The browser is told
/// the limit only once the field is full, because its own cut can fall in the middle of an emoji.
pub(crate) fn limited_field<M>(
    value: &str,
    max_code_points: usize,
    on_input: impl Fn(String) -> M + 'static,
) -> Node<M> {
    let field = field(value, on_input);
    if value.chars().count() < max_code_points {
        return field;
    }
    field.attr("maxlength", &value.encode_utf16().count().to_string())
}

pub(crate) fn text_area<M: 'static>(
    label: &str,
    value: &str,
    on_input: fn(String) -> M,
) -> Node<M> {
    el("textarea")
        .attr("value", value)
        .attr("aria-label", label)
        .on_input(on_input)
}

/// Marks a field as invalid. `reason` is the id of the element that says why, or `None` if the
/// field is fine.
pub(crate) fn mark_invalid<M>(field: Node<M>, reason: Option<&str>) -> Node<M> {
    match reason {
        Some(id) => field
            .attr("aria-invalid", "true")
            .attr("aria-describedby", id),
        None => field,
    }
}

pub(crate) fn switch<M>(label: &str, on: bool, toggle: M) -> Node<M> {
    let input = el("input").attr("type", "checkbox").attr("role", "switch");
    let input = input.flag("checked", on).on_press(toggle);
    el("label.switch").child(input).text(label)
}

/// The row at the top of a page.
pub(crate) fn heading<M>(title: &str) -> Node<M> {
    el("div.heading").child(text_el("h1", title))
}

/// An icon button that opens a sheet. Its picture has the same name as the sheet.
pub(crate) fn sheet_button<M>(sheet: Sheet, label: &str) -> Node<M> {
    with_label(el("button.icon"), label)
        .child(sprite(sheet.name()))
        .opens(sheet)
}

/// Gives a control that shows no text a label, for screen readers and as a tooltip.
pub(crate) fn with_label<M>(control: Node<M>, label: &str) -> Node<M> {
    control.attr("aria-label", label).attr("title", label)
}

/// Falling confetti, shown over a game when a person has won.
pub(crate) fn confetti<M>() -> Node<M> {
    el("div.confetti").children(["i"; 3].map(el))
}

/// The Rules sheet of a game, with each rule as an item of a list.
pub(crate) fn rules<M>(rules: &[&str], text: &Text) -> SheetView<M> {
    SheetView {
        title: text.game.rules,
        content: el("ul").children(rules.iter().map(|rule| text_el("li", rule))),
    }
}

/// A box with a heading.
pub(crate) fn panel<M>(title: &str) -> Node<M> {
    el("section.panel").child(text_el("h2", title))
}

/// A link with a small picture, a name and a few words under it.
pub(crate) fn link_card<M>(to: &Route, picture: &str, name: &str, about: &str) -> Node<M> {
    link("a.link-card.slim", to)
        .child(sprite(picture))
        .child(text_el("strong", name))
        .child(text_el("span", about))
}

pub(crate) fn link_card_to_saved<M>(text: &Text) -> Node<M> {
    link_card(&Route::SAVED, "book", text.saved.title, text.saved.blurb)
}

/// The link that ends a page. It leads to the console program that it grew from.
pub(crate) fn footer<M>(original: &Route, text: &Text) -> Node<M> {
    el("p.links").child(link("a", original).text(text.shell.original_link))
}

/// The numbers of wins, draws and losses, side by side.
pub(crate) fn tally<M>(tally: Tally, labels: ByOutcome<&str>) -> Node<M> {
    let cell = |outcome| tally_cell(labels[outcome], &tally[outcome].to_string());
    el("dl.tally").children(Outcome::ALL.map(cell))
}

pub(crate) fn tally_cell<M>(label: &str, value: &str) -> Node<M> {
    el("div")
        .child(text_el("dt", label))
        .child(text_el("dd", value))
}

/// Sets a CSS variable to a percentage, such as the width of a bar.
pub(crate) fn with_percent<M>(element: Node<M>, variable: &'static str, percent: u32) -> Node<M> {
    element.attr(variable, &format!("{percent}%"))
}

/// A control with a visible label above it.
pub(crate) fn labelled<M>(label: &str, control: Node<M>) -> Node<M> {
    el("div.labelled").child(
        el("label")
            .child(text_el("span", label))
            .child(control.attr("aria-label", label)),
    )
}

/// A row of buttons for choosing one of `options`. Each option is a value and its label.
pub(crate) fn segments<K: Copy + PartialEq, M>(
    options: impl IntoIterator<Item = (K, impl AsRef<str>)>,
    chosen: K,
    pick: impl Fn(K) -> M,
) -> Node<M> {
    let segments = options.into_iter().map(|(key, label)| {
        button("button", label.as_ref(), pick(key)).aria_state("aria-pressed", key == chosen)
    });
    el("div.segments").children(segments)
}

/// A slider from 0 to `max`, with no label.
pub(crate) fn range<M>(
    value: usize,
    max: usize,
    on_move: impl Fn(usize) -> M + 'static,
) -> Node<M> {
    el("input")
        .attr("type", "range")
        .attr("max", &max.to_string())
        .attr("value", &value.to_string())
        .on_input(move |value| on_move(value.parse().unwrap_or(0).min(max)))
}

/// A slider from 0 to `max`, with a label.
pub(crate) fn slider<M>(
    label: &str,
    value: usize,
    max: usize,
    on_move: impl Fn(usize) -> M + 'static,
) -> Node<M> {
    el("label.slider")
        .child(text_el("span", label))
        .child(range(value, max, on_move))
}

/// A closed "Details" section, for the calculation behind an answer.
pub(crate) fn details<M>(text: &Text) -> Node<M> {
    el("details").child(text_el("summary", text.shell.details))
}
