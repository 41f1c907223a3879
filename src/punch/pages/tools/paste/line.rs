//! One ingredient in the preview of a pasted recipe: how it was read, a button to leave it out, and
//! any questions about it.

use super::draft::Line;
use crate::input::{bidi_isolated, first_characters};
use crate::punch::pages::controls::NumberField;
use crate::punch::pages::field::error_message;
use crate::punch::pages::message::{LineAnswer, PasteInput};
use crate::punch::pages::{Formatter, Html, Message, questions, rows};
use crate::punch::rules::bowl::{Origin, Row, RowField};
use crate::punch::rules::{Amount, Kind, Unit};
use crate::ui::widgets::{self, el, icon_button, labelled, text_el};

/// This many characters are enough to recognise a pasted line by.
const MAX_SOURCE_CHARACTERS: usize = 160;

/// The line as it was pasted, cut short if it is long.
pub(super) fn shortened_source(line: &Line) -> String {
    let start = first_characters(&line.source, MAX_SOURCE_CHARACTERS);
    if start.len() < line.source.len() {
        bidi_isolated(start) + "…"
    } else {
        bidi_isolated(start)
    }
}

pub(super) struct IngredientLine<'a> {
    /// The line's index in the draft.
    pub(super) index: usize,
    pub(super) line: &'a Line,
    /// The row that the line was read as.
    pub(super) row: &'a Row,
    /// Whether its amount is shown in the formatter's units, and not as the recipe has it.
    pub(super) is_converted: bool,
    pub(super) format: &'a Formatter<'a>,
}

impl IngredientLine<'_> {
    pub(super) fn view(&self) -> Html {
        let reading = el("span.words")
            .child(text_el("span", &self.amount_and_name()))
            .child(text_el("small", &self.small_print()));
        // The other questions wait until it is settled that the line goes in.
        let surely_goes_in = self.line.is_included && !self.row.is_unconfirmed;
        let asked: &[RowField] = if surely_goes_in {
            &self.line.asked_fields
        } else {
            &[]
        };
        el("li")
            .key(self.index)
            .flag("data-out", !self.line.is_included)
            .flag("data-asks", self.line.needs_answer())
            .child(reading)
            .child(self.toggle_button())
            .optional_child(self.line.is_optional.then(|| self.goes_in_question()))
            .children(asked.iter().filter_map(|field| self.field_question(*field)))
            .optional_child((!asked.is_empty()).then(|| self.answer_fields(asked)))
    }

    fn amount_and_name(&self) -> String {
        let name = self.format.row_name(self.row);
        match self.amount() {
            Some(amount) => self.format.text.paste.ingredient.fill([&amount, &name]),
            None => name,
        }
    }

    /// The amount, with any size that was assumed for its unit. Returns `None` if it has no number.
    fn amount(&self) -> Option<String> {
        let row = self.row;
        let amount = match self.converted_amount().or(row.amount()) {
            Some(amount) => amount,
            // While the size of a bottle is unknown, the number of bottles can still be shown.
            None => Amount::of(row.amount.number().ok()?, row.unit),
        };
        let written = self.format.amount(amount);
        Some(match amount.size {
            // Bottles and cans are written with their size already.
            Some(size) if size.assumed && row.is_in_bottles_or_cans() => {
                self.marked_as_assumed(&written)
            }
            Some(size) if size.assumed => {
                let size = self.format.pack_size(size.value, Unit::Millilitre);
                self.marked_as_assumed(&format!("{written} × {size}"))
            }
            _ => written,
        })
    }

    /// Returns `None` unless the amount is to be converted and has a number.
    fn converted_amount(&self) -> Option<Amount> {
        let mut row = self.is_converted.then(|| self.row.clone())?;
        row.convert_to_system(self.format.system);
        row.shown_amount(self.format.system)
    }

    fn marked_as_assumed(&self, figure: &str) -> String {
        self.format.text.paste.assumed.fill([&figure])
    }

    /// The row's strength or kind. A line with a question shows its source text to answer from.
    fn small_print(&self) -> String {
        let punch = &self.format.text.punch;
        let row = self.row;
        if self.line.is_optional || !self.line.asked_fields.is_empty() {
            return shortened_source(self.line);
        }
        if row.kind != Kind::Liquid {
            return punch.kinds[row.kind].to_owned();
        }
        match row.percent() {
            Ok(0.0) => punch.no_alcohol.to_owned(),
            Ok(percent) if row.strength.origin == Origin::Assumed => {
                self.marked_as_assumed(&self.format.label_percent(percent))
            }
            Ok(percent) => self.format.label_percent(percent),
            Err(_) => shortened_source(self.line),
        }
    }

    /// The button that leaves the line out, or puts it back.
    fn toggle_button(&self) -> Html {
        let paste = &self.format.text.paste;
        let (icon, label) = if self.line.is_included {
            ("cross", paste.leave_out)
        } else {
            ("plus", paste.put_back)
        };
        let label = label.fill([&self.format.row_name(self.row)]);
        icon_button(
            icon,
            &label,
            Message::Paste(PasteInput::ToggleLine(self.index)),
        )
    }

    fn goes_in_question(&self) -> Html {
        let is_answered = !self.row.is_unconfirmed;
        let answer = is_answered.then_some(self.line.is_included);
        let on_answer = |goes_in| answer_message(self.index, LineAnswer::GoesIn(goes_in));
        questions::does_it_go_in(self.row, answer, &on_answer, self.format)
    }

    /// A question with the usual answers as buttons, if the field has any.
    fn field_question(&self, field: RowField) -> Option<Html> {
        let on_answer = |value| answer_message(self.index, LineAnswer::Usual(field, value));
        questions::about_field(self.row, field, &on_answer, self.format)
    }

    /// The fields in which answers can be typed.
    fn answer_fields(&self, asked: &[RowField]) -> Html {
        let row = self.row;
        let is_size_asked = asked.contains(&RowField::Size);
        // A missing size may mean that the unit was misread, as in "beer 500", unless it is a bottle.
        let shows_amount =
            asked.contains(&RowField::Amount) || (is_size_asked && row.unit != Unit::Bottle);
        // A unit that the user picks for the amount may need a size too.
        let shows_size = row.needs_size()
            && (is_size_asked || (shows_amount && row.size.origin != Origin::Assumed));
        let shows_strength = asked.contains(&RowField::Strength);

        let paste = &self.format.text.paste;
        let size_label = self.format.size_label(row.unit);
        let size_unit = self.format.plural_unit(row.size_unit);
        el("div.fields")
            .group(&self.format.row_name(row))
            .optional_child(
                shows_amount.then(|| self.number_field(RowField::Amount, paste.how_much, "")),
            )
            .optional_child(shows_amount.then(|| self.unit_list()))
            .optional_child(
                shows_size.then(|| self.number_field(RowField::Size, size_label, size_unit)),
            )
            .optional_child(
                shows_strength
                    .then(|| self.number_field(RowField::Strength, paste.type_strength, "%")),
            )
    }

    fn unit_list(&self) -> Html {
        let index = self.index;
        let on_pick = move |unit| answer_message(index, LineAnswer::Unit(unit));
        labelled(
            self.format.text.plan.unit,
            rows::unit_list(self.row, on_pick, self.format),
        )
    }

    fn number_field(&self, field: RowField, label: &str, suffix: &'static str) -> Html {
        let index = self.index;
        let typed = self.row.field(field);
        // An empty field shows no error, because its label asks for it already.
        let error = if typed.is_empty() {
            None
        } else {
            self.row.problem(field)
        };
        let on_typing = move |text| answer_message(index, LineAnswer::Typed(field, text));
        let number_field = NumberField {
            id: format!("paste-{index}-{}", field as u32),
            input: widgets::field(&typed.text, on_typing),
            suffix,
            problem: error.map(|error| error_message(error, self.format.text)),
            note: None,
        };
        number_field.view(label)
    }
}

fn answer_message(line_index: usize, answer: LineAnswer) -> Message {
    Message::Paste(PasteInput::Answer(line_index, answer))
}
