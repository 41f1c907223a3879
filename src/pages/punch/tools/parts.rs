//! What more than one tool draws.

use crate::InputError;
use crate::pages::punch::message::Tool;
use crate::pages::punch::{Html, Message, Words, field::complaint, form::NumberField};
use crate::pages::widgets::{button, field};
use crate::punch::bowl::{Bowl, Entry, Origin, Unreachable};
use crate::text::Text;

pub(super) fn use_button(label: &str, bowl: Bowl, next: Option<Tool>) -> Html {
    button("button.primary", label, Message::Use(Box::new(bowl), next))
}

/// A tool's own field, and the number in it. Empty is no mistake, only no answer yet.
pub(super) fn ask(
    id: &str,
    typed: &str,
    suffix: &'static str,
    read: fn(&Entry) -> Result<f64, InputError>,
    message: fn(String) -> Message,
    text: &Text,
) -> (NumberField, Option<f64>) {
    let entry = Entry::new(typed, Origin::Typed);
    let number = read(&entry);
    let field = NumberField {
        id: id.to_owned(),
        input: field(typed, message),
        problem: number
            .err()
            .filter(|_| !entry.is_empty())
            .map(|error| complaint(entry.flaw(error), text)),
        assumed: None,
        suffix,
    };
    (field, number.ok())
}

pub(super) fn as_percent(entry: &Entry) -> Result<f64, InputError> {
    entry.percent(false)
}

pub(super) fn why_not(reason: Unreachable, words: &Words) -> String {
    let solve = &words.text.solve;
    match reason {
        Unreachable::Unreadable => words.text.punch.no_result.to_owned(),
        Unreachable::NothingToChange => solve.nothing_to_change.to_owned(),
        Unreachable::Strength(least, most) => solve
            .out_of_reach
            .fill([&words.percent(least), &words.percent(most)]),
        Unreachable::Volume(already) => solve.already_too_much.fill([&words.volume(already)]),
        Unreachable::TooLarge => solve.too_large.to_owned(),
    }
}
