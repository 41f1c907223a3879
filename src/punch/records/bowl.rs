//! How a bowl is written as a record, and read back.
//!
//! A record is a list of named fields. The bowl's own come first. Each row then starts with a field
//! whose name is its kind and whose value is its name, as in `liquid=gin|n=t:0.7|abv=a:40`.
//!
//! Numbers are stored as they were typed, so a half-typed one is saved too. Assumed values are stored
//! and not looked up again, so a later list of drinks never changes a saved bowl.

use super::bowls::MAX_BOWLS;
use crate::input::{read_decimal, write_exact};
use crate::punch::rules::bowl::{
    Bowl, ByOrigin, ByRowField, MAX_NAME_CHARACTERS, MAX_NOTES_CHARACTERS, Row, StrengthScale,
    TypedNumber, UnitSystem,
};
use crate::punch::rules::{Kind as RowKind, Unit};
use crate::store::{
    Category, Kind, Merge, Record, Saved, Store, Unreadable, Upgrade, import::Import,
};

/// The name in a record of each of a row's number fields.
const NUMBER_FIELD_NAMES: ByRowField<&str> = ByRowField {
    amount: "n",
    size: "size",
    strength: "abv",
    pack_size: "bottle",
    price: "price",
    sugar: "sweet",
    acid: "acid",
};

const ORIGIN_LETTERS: ByOrigin<char> = ByOrigin {
    typed: 't',
    assumed: 'a',
    preset: 'p',
};

impl Saved for Bowl {
    const KIND: Kind = Kind("bowl");
    const UPGRADES: &[Upgrade] = &[to_version_2, to_version_3];
    const CATEGORY: Category = Category::DescribedByFeature;
    const OPEN_SETTINGS: &[&str] = &[super::settings::CURRENT_BOWL.id];
    const IS_PERSONAL: bool = false;

    /// Only what differs from an empty bowl or a blank row is written, to keep links short.
    fn write(&self, record: &mut Record) {
        let empty = Self::empty();
        add_if_changed(record, "name", &self.name, &empty.name);
        add_if_changed(record, "notes", &self.notes, &empty.notes);
        add_if_changed(record, "party", &self.party, &empty.party);
        add_if_changed(record, "twin", &self.twin_of, &empty.twin_of);
        add_flag(record, "own", self.is_edited_twin);
        add_if_changed(record, "units", self.system.id(), empty.system.id());
        add_number_if_changed(record, "part", &self.part, &empty.part);
        add_number_if_changed(record, "glass", &self.glass, &empty.glass);
        add_number_if_changed(record, "guests", &self.guests, &empty.guests);
        add_number_if_changed(record, "each", &self.glasses_each, &empty.glasses_each);
        for row in &self.rows {
            write_row(row, record);
        }
    }

    /// Returns `None` if a field is unknown, malformed or over its limit.
    fn read(record: &Record) -> Option<Self> {
        let mut bowl = Self::empty();
        for (name, value) in &record.fields {
            if let Some(kind) = RowKind::ALL.into_iter().find(|kind| kind.id() == name) {
                if bowl.is_full() {
                    return None;
                }
                bowl.rows.push(Row {
                    name: read_text(value, MAX_NAME_CHARACTERS)?,
                    kind,
                    ..Row::blank()
                });
            } else if let Some(row) = bowl.rows.last_mut() {
                read_row_field(row, name, value)?;
            } else {
                read_bowl_field(&mut bowl, name, value)?;
            }
        }
        Some(bowl)
    }

    /// Two edited versions of a recipe cannot be combined, and neither may be lost.
    fn merge(_ours: &Record, _theirs: &Record) -> Merge {
        Merge::KeepBoth
    }

    /// Any bowl that can be read may be opened from a link.
    fn check_link(_record: &Record) -> Result<(), Unreadable> {
        Ok(())
    }

    fn import(import: &mut Import) {
        super::import::add_bowls(import);
    }

    /// Undo and merging can take a device past the limit, and its backup must still fit on a new one.
    fn import_limit(store: &mut Store) -> Option<usize> {
        let is_new_device = store.list(&[Self::KIND]).is_empty();
        Some(if is_new_device {
            2 * MAX_BOWLS
        } else {
            MAX_BOWLS
        })
    }

    /// A device that had no bowls opens the one that was open when the backup was made.
    fn finish_import(import: &mut Import) {
        if import.store.list(&[Self::KIND]).is_empty() {
            import.take_unset_settings(Self::OPEN_SETTINGS);
        }
    }
}

/// Version 2 added fields, and changed what a price is for. Returns `None` for a damaged record.
fn to_version_2(old: &mut Record) -> Option<()> {
    if has_any_field(
        old,
        &["notes", "party", "twin", "own", "have", "sweet", "acid"],
    ) {
        return None;
    }
    if old.get("price").is_some() {
        let mut bowl = Bowl::read(old)?;
        bowl.set_pack_sizes_from_old_prices();
        old.fields = bowl.to_record(&old.id).fields;
    }
    Some(())
}

/// Version 3 only added units and fields. Returns `None` for a damaged record.
fn to_version_3(old: &mut Record) -> Option<()> {
    if has_any_field(old, &["per", "maybe", "alcohol", "noted"]) {
        return None;
    }
    Some(())
}

/// An upgrade uses this to refuse a record with a field that its version did not have.
fn has_any_field(record: &Record, names: &[&str]) -> bool {
    names.iter().any(|name| record.get(name).is_some())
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
    add_flag(record, "have", row.is_ticked);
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

fn add_if_changed(record: &mut Record, name: &str, value: &str, default: &str) {
    if value != default {
        record.add(name, value);
    }
}

fn add_number_if_changed(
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

fn read_bowl_field(bowl: &mut Bowl, name: &str, value: &str) -> Option<()> {
    match name {
        "name" => bowl.name = read_text(value, MAX_NAME_CHARACTERS)?,
        "notes" => bowl.notes = read_text(value, MAX_NOTES_CHARACTERS)?,
        "party" => bowl.party = read_text(value, MAX_NAME_CHARACTERS)?,
        "twin" => bowl.twin_of = read_text(value, MAX_NAME_CHARACTERS)?,
        "own" => bowl.is_edited_twin = true,
        "units" => bowl.system = UnitSystem::with_id(value)?,
        "part" => bowl.part = read_number(value)?,
        "glass" => bowl.glass = read_number(value)?,
        "guests" => bowl.guests = read_number(value)?,
        "each" => bowl.glasses_each = read_number(value)?,
        _ => return None,
    }
    Some(())
}

pub(super) fn read_row_field(row: &mut Row, name: &str, value: &str) -> Option<()> {
    match name {
        "in" => row.set_unit(Unit::with_id(value)?),
        "from" => row.typed_unit = Unit::with_id(value)?,
        "proof" => row.strength_scale = StrengthScale::UsProof,
        "have" => row.is_ticked = true,
        "per" => row.size_unit = Unit::with_id(value)?,
        "maybe" => row.is_unconfirmed = true,
        "alcohol" => row.has_alcohol = Some(value == "yes"),
        "noted" => row.quantity_in_notes = Some(read_decimal(value, &[]).ok()?),
        _ => *row.field_mut(NUMBER_FIELD_NAMES.key_of(name)?) = read_number(value)?,
    }
    Some(())
}

fn read_text(value: &str, max_characters: usize) -> Option<String> {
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

fn read_number(value: &str) -> Option<TypedNumber> {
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
