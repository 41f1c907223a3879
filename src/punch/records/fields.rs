//! How a row and a typed number are written as a record's fields, and read back.
//!
//! A row starts with a field whose name is its kind and whose value is its name, as in
//! `liquid=gin|n=t:0.7|abv=a:40`. Only what differs from a blank row follows, to keep links short.
//! Numbers are stored as they were typed, so a half-typed one is saved too.

use crate::input::{read_decimal, write_exact};
use crate::punch::rules::bowl::{
    ByOrigin, ByRowField, MAX_NAME_CHARACTERS, Row, StrengthScale, TypedNumber,
};
use crate::punch::rules::{Kind, Unit};
use crate::store::Record;

/// The name in a record of each of a row's number fields.
const NUMBER_FIELD_NAMES: ByRowField<&str> = ByRowField {
    amount: "n",
    size: "size",
    strength: "abv",
    sugar: "sweet",
    acid: "acid",
};

const ORIGIN_LETTERS: ByOrigin<char> = ByOrigin {
    typed: 't',
    assumed: 'a',
    preset: 'p',
};

/// The row that this field starts. Returns `None` if it starts none, or its name is too long.
pub(super) fn new_row(name: &str, value: &str) -> Option<Row> {
    Some(Row {
        kind: Kind::ALL.into_iter().find(|kind| kind.id() == name)?,
        name: read_text(value, MAX_NAME_CHARACTERS)?,
        ..Row::blank()
    })
}

pub(super) fn write_row(row: &Row, record: &mut Record) {
    let blank = Row::blank();
    record.add(row.kind.id(), &row.name);
    add_if_changed(record, "in", row.unit.id(), blank.unit.id());
    add_if_changed(record, "from", row.typed_unit.id(), row.unit.id());
    add_flag(
        record,
        "proof",
        row.strength_scale == StrengthScale::UsProof,
    );
    add_if_changed(record, "per", row.size_unit.id(), blank.size_unit.id());
    add_flag(record, "maybe", row.is_unconfirmed);
    if let Some(has_alcohol) = row.has_alcohol {
        record.add("alcohol", if has_alcohol { "yes" } else { "no" });
    }
    if let Some(quantity) = row.quantity_in_notes {
        record.add("noted", &write_exact(quantity));
    }
    for (field, name) in NUMBER_FIELD_NAMES.iter() {
        add_number_if_changed(record, name, row.field(field), blank.field(field));
    }
}

pub(super) fn add_if_changed(record: &mut Record, name: &str, value: &str, default: &str) {
    if value != default {
        record.add(name, value);
    }
}

pub(super) fn add_number_if_changed(
    record: &mut Record,
    name: &str,
    number: &TypedNumber,
    default: &TypedNumber,
) {
    if number != default {
        record.add(name, &write_number(number));
    }
}

fn add_flag(record: &mut Record, name: &str, is_set: bool) {
    if is_set {
        record.add(name, "1");
    }
}

pub(super) fn read_row_field(row: &mut Row, name: &str, value: &str) -> Option<()> {
    match name {
        "in" => row.set_unit(Unit::with_id(value)?),
        "from" => row.typed_unit = Unit::with_id(value)?,
        "proof" => row.strength_scale = StrengthScale::UsProof,
        "per" => row.size_unit = Unit::with_id(value)?,
        "maybe" => row.is_unconfirmed = true,
        "alcohol" => row.has_alcohol = Some(value == "yes"),
        "noted" => row.quantity_in_notes = Some(read_decimal(value, &[]).ok()?),
        _ => *row.field_mut(NUMBER_FIELD_NAMES.key_of(name)?) = read_number(value)?,
    }
    Some(())
}

pub(super) fn read_text(value: &str, max_characters: usize) -> Option<String> {
    (value.chars().count() <= max_characters).then(|| value.to_owned())
}

/// Writes the origin's letter, the factor unless it is 1, a colon and the text: `t:1 1/2`, `t2.5:40`.
fn write_number(number: &TypedNumber) -> String {
    let factor = if number.factor == 1.0 {
        String::new()
    } else {
        write_exact(number.factor)
    };
    format!("{}{factor}:{}", ORIGIN_LETTERS[number.origin], number.text)
}

pub(super) fn read_number(value: &str) -> Option<TypedNumber> {
    let (prefix, text) = value.split_once(':')?;
    let (origin, factor) = ORIGIN_LETTERS
        .iter()
        .find_map(|(origin, letter)| Some((origin, prefix.strip_prefix(*letter)?)))?;
    let mut number = TypedNumber::new(&read_text(text, TypedNumber::MAX_KEPT_CHARACTERS)?, origin);
    if !factor.is_empty() {
        let factor = read_decimal(factor, &[]).ok();
        number.multiply(factor.filter(|factor| *factor >= 0.0)?);
    }
    Some(number)
}
