//! What the answers of the Adjust tool have in common.

use crate::punch::pages::tools::ToolView;
use crate::punch::pages::{Formatter, Html, Message};
use crate::punch::rules::bowl::{Bowl, PlanError};
use crate::ui::widgets::{button, el, text_el};

/// An answer, followed by the button that makes `result` the open bowl.
pub(super) fn with_use_button(answer: Html, result: Bowl, format: &Formatter) -> ToolView {
    let use_result = Message::UseResult(Box::new(result));
    with_main_button(answer, format.text.plan.use_it, use_result)
}

pub(super) fn with_main_button(answer: Html, label: &str, message: Message) -> ToolView {
    let main_button = el("div.buttons.main").child(button("button.primary", label, message));
    ToolView {
        contents: answer,
        main_buttons: Some(main_button),
    }
}

/// The answer that says why what the user asked for cannot be done.
pub(super) fn error_answer(error: PlanError, format: &Formatter) -> ToolView {
    let plan = &format.text.plan;
    let sentence = match error {
        PlanError::InvalidField => plan.invalid_field.to_owned(),
        PlanError::NothingToChange => plan.nothing_to_change.to_owned(),
        PlanError::StrengthOutOfReach { most: 0.0, .. } => plan.has_no_alcohol.to_owned(),
        PlanError::StrengthOutOfReach { least, most } => plan
            .out_of_reach
            .fill([&format.percent(least), &format.percent(most)]),
        PlanError::AlreadyFull { millilitres } => format
            .text
            .top_up
            .already_full
            .fill([&format.volume(millilitres)]),
        PlanError::NoMixer => plan.no_mixer.to_owned(),
        PlanError::TooLarge => plan.too_large.to_owned(),
    };
    refusal(&sentence)
}

pub(super) fn refusal(reason: &str) -> ToolView {
    ToolView::without_buttons(text_el("p.answer.wrong", reason))
}
