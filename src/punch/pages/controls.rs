//! The form controls that the parts of the punch page share: name and number fields, a drop-down
//! list and a checkbox.

use super::field::Field;
use super::{Edit, Formatter, Html, Message};
use crate::punch::rules::bowl::{Bowl, MAX_NAME_CHARACTERS, Origin, RowField};
use crate::text::Text;
use crate::ui::widgets::{self, button, el, mark_invalid, text_el};

/// Makes the handler that turns text typed in one of the open bowl's fields into a message.
pub(super) fn on_typing_in(field: Field) -> impl Fn(String) -> Message {
    move |text| Message::Edit(Edit::Typed(field, text))
}

/// A field for the name of a bowl or a row.
pub(super) fn name_field(name: &str, on_typing: impl Fn(String) -> Message + 'static) -> Html {
    widgets::limited_field(name, MAX_NAME_CHARACTERS, on_typing)
}

/// A number field that is yet to be drawn, with its unit and anything that is wrong with it.
pub(super) struct NumberField {
    /// The id of the error message's element, which must be unique on the page.
    pub(super) id: String,
    pub(super) input: Html,
    /// The unit that is shown inside the field, or an empty string.
    pub(super) suffix: &'static str,
    pub(super) problem: Option<String>,
    /// A few words under the number, such as "assumed".
    pub(super) note: Option<&'static str>,
}

/// A drawn [`NumberField`] in two pieces, so that the error can be put where there is room for it.
pub(super) struct FieldAndError {
    pub(super) field: Html,
    pub(super) error: Option<Html>,
}

impl NumberField {
    /// One of the bowl's own number fields.
    pub(super) fn for_bowl(
        bowl: &Bowl,
        field: Field,
        suffix: &'static str,
        format: &Formatter,
    ) -> Self {
        let id = match field {
            Field::Row(index, RowField::Amount) => format!("row-{index}"),
            Field::Row(index, field) => format!("row-{index}-{}", field as u32),
            Field::Part => "part".to_owned(),
            _ => "glass".to_owned(),
        };
        let number = field.number_in(bowl);
        let shown = match (number, field) {
            (Some(amount), Field::Row(index, RowField::Amount)) => {
                amount.shown(bowl.rows[index].unit, format.locale)
            }
            (Some(number), _) => number.shown_as_decimal(format.locale),
            (None, _) => String::new(),
        };
        let is_assumed = number.is_some_and(|number| number.origin == Origin::Assumed);
        Self {
            id,
            input: widgets::field(&shown, on_typing_in(field)),
            suffix,
            problem: field.problem(bowl, format.text),
            note: is_assumed.then_some(format.text.punch.assumed),
        }
    }

    /// Draws the field in an element with this selector. Only a screen reader gets `label`.
    pub(super) fn view_unlabelled(self, selector: &'static str, label: &str) -> FieldAndError {
        let note_id = format!("{}-note", self.id);
        let mut input = self.input;
        if input.0.attribute("inputmode").is_none() {
            input = input.attr("inputmode", "decimal");
        }
        input = input.attr("aria-label", label);
        if self.problem.is_some() {
            input = mark_invalid(input, Some(&self.id));
        } else if self.note.is_some() {
            input = input.attr("aria-describedby", &note_id);
        }
        let note = self
            .note
            .map(|note| text_el("small.assumed", note).attr("id", &note_id));
        FieldAndError {
            field: el(selector)
                .child(input)
                .child(text_el("span.suffix", self.suffix).attr("aria-hidden", "true"))
                .optional_child(note),
            error: self
                .problem
                .map(|problem| text_el("p.wrong", &problem).attr("id", &self.id)),
        }
    }

    /// Draws the field with a label over it and any error under it.
    pub(super) fn view(self, label: &str) -> Html {
        let spoken_label = if self.suffix.is_empty() {
            label.to_owned()
        } else {
            format!("{label} ({})", self.suffix)
        };
        let FieldAndError { field, error } = self.view_unlabelled("span.number", &spoken_label);
        el("div.labelled")
            .child(el("label").child(text_el("span", label)).child(field))
            .optional_child(error)
    }
}

/// A drop-down list of values with their labels. It shows the first if `chosen` is not among them.
pub(super) fn drop_down<T: Copy + PartialEq + 'static>(
    options: impl IntoIterator<Item = (T, String)>,
    chosen: T,
    on_pick: fn(T) -> Message,
) -> Html {
    let (values, labels): (Vec<_>, Vec<_>) = options.into_iter().unzip();
    let chosen_index = values
        .iter()
        .position(|value| *value == chosen)
        .unwrap_or(0);
    let option = |(index, label): (usize, &String)| {
        text_el("option", label).attr("value", &index.to_string())
    };
    el("select")
        .attr("value", &chosen_index.to_string())
        .children(labels.iter().enumerate().map(option))
        .on_input(move |index| {
            let picked = index
                .parse()
                .ok()
                .and_then(|index: usize| values.get(index));
            on_pick(*picked.unwrap_or(&chosen))
        })
}

pub(super) fn checkbox(label: &str, is_checked: bool, on_toggle: Message) -> Html {
    let input = el("input")
        .attr("type", "checkbox")
        .flag("checked", is_checked);
    el("label.tick")
        .child(input.on_press(on_toggle))
        .child(text_el("span", label))
}

/// The banner over something that came in a link. Once it is kept, its button is only disabled,
/// because removing it would move the fields while the user types in them.
pub(super) fn link_banner(explanation: &str, is_kept: bool, keep: Message, text: &Text) -> Html {
    let keep = button("button.quiet", text.bowls.keep, keep);
    el("div.shared")
        .child(text_el("p", explanation))
        .child(keep.flag("disabled", is_kept))
}
