//! What the user has put in the Paste tool. It is kept in the tab's own store, so it survives a
//! reload but is never in a backup.

use super::fields::{new_row, read_row_field, write_row};
use crate::punch::rules::bowl::Row;
use crate::punch::rules::recipe::MAX_TEXT_BYTES;
use crate::store::{Category, Kind, Record, Saved, Store};

const CURRENT_ID: &str = "current";
/// The draft that text from another app has taken the place of.
const REPLACED_ID: &str = "replaced";

#[derive(Default)]
pub(crate) struct PastedText {
    pub(crate) text: String,
    /// The user has asked to see the recipe in their own units.
    pub(crate) is_converted: bool,
    pub(crate) changed_lines: Vec<ChangedLine>,
}

/// A line that the user has moved or answered. It is known by its words and not by its place, so it
/// is found again after the text has been edited.
pub(crate) struct ChangedLine {
    pub(crate) source: String,
    /// How many earlier lines have the same words.
    pub(crate) repeat: usize,
    pub(crate) is_included: bool,
    pub(crate) row: Row,
}

impl PastedText {
    pub(crate) fn load(tab_store: &mut Store) -> Self {
        tab_store.load(CURRENT_ID).unwrap_or_default()
    }

    /// A text that is too long to be read as a recipe is not kept, since it could fill the storage.
    pub(crate) fn save(&self, tab_store: &mut Store) {
        if (1..=MAX_TEXT_BYTES).contains(&self.text.len()) {
            tab_store.save(CURRENT_ID, self);
        } else {
            tab_store.remove(Self::KIND, CURRENT_ID);
        }
    }

    pub(crate) fn remove_all(tab_store: &mut Store) {
        tab_store.remove(Self::KIND, CURRENT_ID);
        tab_store.remove(Self::KIND, REPLACED_ID);
    }

    /// Starts a draft with this text, and sets any other draft aside.
    pub(crate) fn replace_with(text: &str, tab_store: &mut Store) {
        let old = Self::load(tab_store);
        if old.text == text {
            return;
        }
        if !old.text.is_empty() {
            tab_store.save(REPLACED_ID, &old);
        }
        let new = Self {
            text: text.to_owned(),
            ..Self::default()
        };
        tab_store.save(CURRENT_ID, &new);
    }

    pub(crate) fn has_replaced(tab_store: &mut Store) -> bool {
        tab_store.load::<Self>(REPLACED_ID).is_some()
    }

    /// Removes the draft that was set aside from the store, and returns it.
    pub(crate) fn take_replaced(tab_store: &mut Store) -> Option<Self> {
        let replaced = tab_store.load(REPLACED_ID);
        tab_store.remove(Self::KIND, REPLACED_ID);
        replaced
    }
}

impl Saved for PastedText {
    const KIND: Kind = Kind("paste");
    const CATEGORY: Category = Category::Incidental;

    fn write(&self, record: &mut Record) {
        record.add("text", &self.text);
        record.add("converted", &self.is_converted);
        for line in &self.changed_lines {
            record.add("line", &line.source);
            record.add("repeat", &line.repeat);
            record.add("included", &line.is_included);
            write_row(&line.row, record);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let mut pasted = Self::default();
        for (name, value) in &record.fields {
            match name.as_str() {
                "text" => pasted.text.clone_from(value),
                "converted" => pasted.is_converted = value.parse().ok()?,
                "line" => pasted.changed_lines.push(ChangedLine {
                    source: value.clone(),
                    repeat: 0,
                    is_included: true,
                    row: Row::blank(),
                }),
                _ => read_line_field(pasted.changed_lines.last_mut()?, name, value)?,
            }
        }
        Some(pasted)
    }
}

fn read_line_field(line: &mut ChangedLine, name: &str, value: &str) -> Option<()> {
    match (name, new_row(name, value)) {
        ("repeat", _) => line.repeat = value.parse().ok()?,
        ("included", _) => line.is_included = value.parse().ok()?,
        (_, Some(row)) => line.row = row,
        _ => read_row_field(&mut line.row, name, value)?,
    }
    Some(())
}
