//! The cupboard's record. There is one, and no link may carry it.
//!
//! Each item is written as a bowl's row is, and may go on with `package` and `price`.

use super::fields::{add_number_if_changed, new_row, read_number, read_row_field, write_row};
use super::old_lists::OldLists;
use crate::punch::rules::bowl::TypedNumber;
use crate::punch::rules::cupboard::{Cupboard, Item};
use crate::store::import::Import;
use crate::store::{Category, Kind, Merge, Record, Saved, Store};

const ID: &str = "host";

pub(crate) fn load(store: &mut Store) -> Cupboard {
    store.load(ID).unwrap_or_default()
}

pub(crate) fn save(cupboard: &Cupboard, store: &mut Store) {
    store.save(ID, cupboard);
}

/// Saves the cupboard only if `apply` changes it.
pub(crate) fn change(store: &mut Store, apply: &dyn Fn(&mut Cupboard)) {
    let before = load(store);
    let mut after = before.clone();
    apply(&mut after);
    if after != before {
        save(&after, store);
    }
}

impl Saved for Cupboard {
    const KIND: Kind = Kind("cupboard");
    const CATEGORY: Category = Category::DescribedByFeature;

    fn write(&self, record: &mut Record) {
        let empty = TypedNumber::default();
        for item in &self.items {
            write_row(&item.row, record);
            add_number_if_changed(record, "package", &item.package_size, &empty);
            add_number_if_changed(record, "price", &item.price, &empty);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let mut cupboard = Self::default();
        for (name, value) in &record.fields {
            if let Some(row) = new_row(name, value) {
                if cupboard.is_full() {
                    return None;
                }
                cupboard.items.push(Item::new(row));
                continue;
            }
            let item = cupboard.items.last_mut()?;
            match name.as_str() {
                "package" => item.package_size = read_number(value)?,
                "price" => item.price = read_number(value)?,
                _ => read_row_field(&mut item.row, name, value)?,
            }
        }
        Some(cupboard)
    }

    fn merge(ours: &Record, theirs: &Record) -> Merge {
        let (Some(mut merged), Some(theirs)) = (Self::read(ours), Self::read(theirs)) else {
            return Merge::KeepOurs;
        };
        merged.add_missing(&theirs);
        Merge::Replace(merged.to_record(&ours.id))
    }

    fn import(import: &mut Import) {
        let mut records = import.backup_records(Self::KIND);
        let mut theirs = records.find_map(Self::read).unwrap_or_default();
        theirs.add_missing(&OldLists::in_records(import.backup).cupboard);
        if !theirs.items.is_empty() {
            let write = import.record_to_write(&theirs.to_record(ID));
            import.writes.extend(write);
        }
    }

    /// Counts the items that are new or have gained a figure.
    fn count_imported(record: &Record, store: &mut Store) -> usize {
        let own = load(store);
        let merged = Self::read(record).unwrap_or_default();
        let items = merged.items.iter().enumerate();
        items
            .filter(|(index, item)| own.items.get(*index) != Some(item))
            .count()
    }
}
