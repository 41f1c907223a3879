//! What a row's ⋯ button shows: its kind, per cent or proof, its sugar and acid, and a Remove button.

use crate::punch::pages::controls::NumberField;
use crate::punch::pages::edit::RowEdit;
use crate::punch::pages::field::Field;
use crate::punch::pages::{Edit, Formatter, Html, Message};
use crate::punch::rules::Kind;
use crate::punch::rules::bowl::{Bowl, Row, RowField, StrengthScale};
use crate::ui::widgets::{button, el, segments};

pub(super) fn view(bowl: &Bowl, index: usize, format: &Formatter) -> Html {
    let row = &bowl.rows[index];
    let punch = &format.text.punch;
    let kinds = segments(punch.kinds.iter(), row.kind, |kind| {
        Message::edit_row(index, RowEdit::Kind(kind))
    });
    let has_strength_field = row.kind == Kind::Liquid && !row.has_preset_zero_strength();
    let scales = has_strength_field.then(|| {
        let scales = [
            (StrengthScale::Percent, punch.in_percent),
            (StrengthScale::UsProof, punch.in_proof),
        ];
        segments(scales, row.strength_scale, |scale| {
            Message::edit_row(index, RowEdit::StrengthScale(scale))
        })
    });
    let remove = button(
        "button.danger",
        punch.remove,
        Message::Edit(Edit::RemoveRow(index)),
    );
    let number =
        |field, suffix| NumberField::for_bowl(bowl, Field::Row(index, field), suffix, format);
    el("div.further")
        .child(kinds)
        .optional_child(scales)
        .optional_child(flavour_fields(row, &number, format))
        .child(remove)
}

/// The fields for sugar and acid. An empty one shows the usual value as its placeholder.
/// Returns `None` for ice and garnish, which add no flavour.
/// `number` makes the field, given its suffix.
pub(in crate::punch::pages) fn flavour_fields(
    row: &Row,
    number: &dyn Fn(RowField, &'static str) -> NumberField,
    format: &Formatter,
) -> Option<Html> {
    let text = format.text;
    let sugar_label = match row.kind {
        Kind::Liquid => text.taste.sugar_by_volume,
        Kind::Sugar => text.taste.sugar_by_weight,
        Kind::Ice | Kind::Garnish => return None,
    };
    let number_field = |field, suffix, usual: Option<f64>| {
        let mut number = number(field, suffix);
        if let Some(usual) = usual
            && row.field(field).is_empty()
        {
            number.input = number.input.attr("placeholder", &text.short(usual, 2));
            number.note = Some(text.punch.assumed);
        }
        number
    };
    let usual = row.usual_flavour();
    let sugar = number_field(RowField::Sugar, "g", usual.map(|flavour| flavour.sugar));
    let acid = number_field(RowField::Acid, "%", usual.map(|flavour| flavour.acid));
    Some(
        el("div.fields")
            .child(sugar.view(sugar_label))
            .child(acid.view(text.taste.acid)),
    )
}
