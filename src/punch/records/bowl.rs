//! How a bowl is written as a record, and read back.
//!
//! The bowl's own fields come first, and then its rows. Assumed values are stored and not looked up
//! again, so neither a later list of drinks nor the cupboard ever changes a saved bowl.

use super::bowls::{self, MAX_BOWLS};
use super::fields::{
    add_if_changed, add_number_if_changed, new_row, read_number, read_row_field, read_text,
    write_row,
};
use super::old_lists;
use crate::punch::rules::bowl::{Bowl, MAX_NAME_CHARACTERS, MAX_NOTES_CHARACTERS, UnitSystem};
use crate::store::{
    Category, Kind, Merge, Record, Saved, Store, Unreadable, Upgrade, import::Import,
};

impl Saved for Bowl {
    const KIND: Kind = Kind("bowl");
    const UPGRADES: &[Upgrade] = &[to_version_2, to_version_3, to_version_4];
    const CATEGORY: Category = Category::DescribedByFeature;
    const OPEN_SETTINGS: &[&str] = &[super::settings::CURRENT_BOWL.id];
    const IS_PERSONAL: bool = false;

    /// Only what differs from an empty bowl or a blank row is written, to keep links short.
    fn write(&self, record: &mut Record) {
        let empty = Self::empty();
        add_if_changed(record, "name", &self.name, &empty.name);
        add_if_changed(record, "notes", &self.notes, &empty.notes);
        add_if_changed(record, "units", self.system.id(), empty.system.id());
        add_number_if_changed(record, "part", &self.part, &empty.part);
        add_number_if_changed(record, "glass", &self.glass, &empty.glass);
        for row in &self.rows {
            write_row(row, record);
        }
    }

    /// Returns `None` if a field is unknown, malformed or over its limit.
    fn read(record: &Record) -> Option<Self> {
        let mut bowl = Self::empty();
        for (name, value) in &record.fields {
            if name.starts_with(old_lists::PREFIX) {
                continue;
            }
            if let Some(row) = new_row(name, value) {
                if bowl.is_full() {
                    return None;
                }
                bowl.rows.push(row);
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

    /// A bowl that is here already, under any id, is not added again.
    fn import(import: &mut Import) {
        let own_bowls = bowls::all(import.store);
        for record in import.backup_records(Self::KIND) {
            if let Some(bowl) = Self::read(record)
                && own_bowls.iter().all(|(_, own)| *own != bowl)
            {
                // Writing it anew leaves out any old list, which the party and the cupboard import.
                let write = import.record_to_write(&bowl.to_record(&record.id));
                import.writes.extend(write);
            }
        }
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
        old.add(old_lists::HAS_PRICES_OF_VERSION_1, "1");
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

/// Version 4 has no guests, shopping list, ticks or prices. `old_lists` finds them by their prefix.
fn to_version_4(old: &mut Record) -> Option<()> {
    for (name, _) in &mut old.fields {
        if old_lists::FIELD_NAMES.contains(&name.as_str()) {
            name.insert_str(0, old_lists::PREFIX);
        }
    }
    Some(())
}

/// An upgrade uses this to refuse a record with a field that its version did not have.
fn has_any_field(record: &Record, names: &[&str]) -> bool {
    names.iter().any(|name| record.get(name).is_some())
}

fn read_bowl_field(bowl: &mut Bowl, name: &str, value: &str) -> Option<()> {
    match name {
        "name" => bowl.name = read_text(value, MAX_NAME_CHARACTERS)?,
        "notes" => bowl.notes = read_text(value, MAX_NOTES_CHARACTERS)?,
        "units" => bowl.system = UnitSystem::with_id(value)?,
        "part" => bowl.part = read_number(value)?,
        "glass" => bowl.glass = read_number(value)?,
        _ => return None,
    }
    Some(())
}
