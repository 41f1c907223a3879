//! The questions that the page asks when it does not know something about a row. Each is drawn with
//! its answers as buttons, and the present answer is shown pressed.

use super::{Edit, Formatter, Html, Message};
use crate::input::bidi_isolated;
use crate::punch::rules::Unit;
use crate::punch::rules::bowl::{Row, RowField};
use crate::ui::widgets::{button, el, text_el};

const COMMON_BOTTLES_ML: [f64; 7] = [200.0, 330.0, 500.0, 750.0, 1000.0, 1500.0, 2000.0];

/// Asks for a row's strength or the size of its bottle. Returns `None` for any other field, which
/// has no usual answers.
pub(super) fn about_field(
    row: &Row,
    field: RowField,
    on_answer: &dyn Fn(f64) -> Message,
    format: &Formatter,
) -> Option<Html> {
    let is_in_bottles = row.unit == Unit::Bottle && row.size_unit == Unit::Millilitre;
    match field {
        RowField::Strength => Some(how_strong(row, on_answer, format)),
        RowField::Size if is_in_bottles => Some(how_large(row, on_answer, format)),
        _ => None,
    }
}

fn how_strong(row: &Row, on_answer: &dyn Fn(f64) -> Message, format: &Formatter) -> Html {
    let text = &format.text.questions;
    let strengths = [
        (text.no_alcohol, 0.0),
        (text.like_beer, 5.0),
        (text.like_wine, 12.0),
        (text.like_a_liqueur, 20.0),
        (text.like_a_spirit, 40.0),
    ];
    let answers = strengths.map(|(label, percent)| {
        let figure = (percent > 0.0).then(|| text_el("small", &format.label_percent(percent)));
        answer(label, on_answer(percent), row.percent() == Ok(percent))
            .text(" ")
            .optional_child(figure)
    });
    question(
        &text.how_strong.fill([&format.row_name(row)]),
        answers.into(),
    )
}

fn how_large(row: &Row, on_answer: &dyn Fn(f64) -> Message, format: &Formatter) -> Html {
    let answers = COMMON_BOTTLES_ML.map(|size| {
        let label = format.pack_size(size, Unit::Millilitre);
        answer(&label, on_answer(size), row.size.number() == Ok(size))
    });
    let sentence = format
        .text
        .questions
        .how_large
        .fill([&format.row_name(row)]);
    question(&sentence, answers.into())
}

/// Asks about an ingredient that a recipe mentions outside its list. `goes_in` is the answer so far.
pub(super) fn does_it_go_in(
    row: &Row,
    goes_in: Option<bool>,
    on_answer: &dyn Fn(bool) -> Message,
    format: &Formatter,
) -> Html {
    let text = &format.text.questions;
    let answers = [(text.put_in, true), (text.leave_out, false)]
        .map(|(label, value)| answer(label, on_answer(value), goes_in == Some(value)));
    question(&text.goes_in.fill([&format.row_name(row)]), answers.into())
}

/// Asks about a row whose name and strength do not tell, such as a garnish of an unknown brand.
pub(super) fn does_it_have_alcohol(
    row: &Row,
    on_answer: &dyn Fn(bool) -> Message,
    format: &Formatter,
) -> Html {
    let text = &format.text.questions;
    let answers = [(text.no_alcohol, false), (text.some_alcohol, true)]
        .map(|(label, value)| answer(label, on_answer(value), row.has_alcohol == Some(value)));
    question(
        &text.has_alcohol.fill([&format.row_name(row)]),
        answers.into(),
    )
}

/// Offers to remove the steps of the method that name alcohol, from a bowl whose rows have none.
/// Returns `None` if there are no such steps.
pub(super) fn about_steps_with_alcohol(steps: &[&str], format: &Formatter) -> Option<Html> {
    if steps.is_empty() {
        return None;
    }
    let text = &format.text.questions;
    let steps: Vec<_> = steps.iter().map(|step| step.trim()).collect();
    let sentence = text
        .steps_with_alcohol
        .fill([&bidi_isolated(&steps.join(" "))]);
    let remove = button(
        "button",
        text.remove_steps,
        Message::Edit(Edit::RemoveStepsWithAlcohol),
    );
    Some(question(&sentence, vec![remove]))
}

pub(super) fn answer(label: &str, message: Message, is_chosen: bool) -> Html {
    button("button", label, message).aria_state("aria-pressed", is_chosen)
}

/// A screen reader hears the question as the name of the group, so the visible copy is hidden from it.
pub(super) fn question(sentence: &str, answers: Vec<Html>) -> Html {
    el("div.question")
        .group(sentence)
        .child(text_el("p", sentence).attr("aria-hidden", "true"))
        .children(answers)
}
