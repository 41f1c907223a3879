//! What the host has said about topping up one bowl. It is kept in the tab's own store, so it
//! survives a reload but is never in a backup, and the saved recipe stays as it is.

use crate::punch::rules::bowl::{Bowl, UnitSystem};
use crate::store::{Category, Kind, Record, Saved, Store, id};
use std::fmt::Write;

/// The level of a full bowl. An empty one is at 0.
pub(crate) const FULL_LEVEL: usize = 20;

#[derive(Clone, Default)]
pub(crate) struct TopUps {
    /// The [`rows_checksum`] of the bowl that the entries were made for.
    rows: String,
    /// The top-ups that have been poured in, from the first. What the bowl holds is worked out by
    /// replaying them.
    pub(crate) added: Vec<Entries>,
    /// What the form holds now.
    pub(crate) next: Entries,
}

/// What the form held for one top-up.
#[derive(Clone)]
pub(crate) struct Entries {
    /// The system whose litres, quarts or pints a bare number counts.
    pub(crate) system: UnitSystem,
    pub(crate) left: AmountLeft,
    pub(crate) ice_has_melted: bool,
    /// The indexes of the rows that have run out.
    pub(crate) run_out: Vec<usize>,
    /// The text of the field for the volume to reach. Empty means the recipe's own volume.
    pub(crate) fill_to: String,
    /// The text of the field for the strength to reach. Empty means the recipe's own strength.
    pub(crate) percent: String,
}

/// How much is left, in the way that the user last gave it.
#[derive(Clone)]
pub(crate) enum AmountLeft {
    Level(usize),
    Typed(String),
}

impl Default for Entries {
    fn default() -> Self {
        Self {
            system: UnitSystem::Metric,
            left: AmountLeft::Level(FULL_LEVEL / 2),
            ice_has_melted: false,
            run_out: Vec::new(),
            fill_to: String::new(),
            percent: String::new(),
        }
    }
}

impl TopUps {
    /// Returns `None` if nothing has been entered for this bowl. If its rows have changed since,
    /// whatever refers to them is left out.
    pub(crate) fn load(bowl_id: Option<&str>, bowl: &Bowl, tab_store: &mut Store) -> Option<Self> {
        let rows = rows_checksum(bowl);
        // A starter keeps its entries when it is saved and gets an id.
        let mut top_ups: Self = bowl_id
            .and_then(|id| tab_store.load(id))
            .or_else(|| tab_store.load(&id_of_unsaved(&rows)))?;
        if top_ups.rows != rows {
            top_ups.added.clear();
            top_ups.next.run_out.clear();
        }
        Some(top_ups)
    }

    pub(crate) fn save(&mut self, bowl_id: Option<&str>, bowl: &Bowl, tab_store: &mut Store) {
        self.rows = rows_checksum(bowl);
        tab_store.save(bowl_id.unwrap_or(&id_of_unsaved(&self.rows)), self);
    }
}

/// The sample, a starter and a shared bowl have no id, so they are known by their rows.
fn id_of_unsaved(rows_checksum: &str) -> String {
    format!("unsaved{rows_checksum}")
}

/// It changes when an ingredient, an amount or a strength does, but not when units are converted.
fn rows_checksum(bowl: &Bowl) -> String {
    let in_thousandths = |number: Option<f64>| (number.unwrap_or(0.0) * 1000.0).round() as u64;
    let mut described = String::new();
    for row in &bowl.rows {
        let quantity = in_thousandths(row.quantity());
        let percent = in_thousandths(row.percent().ok());
        let _ = writeln!(
            described,
            "{} {} {quantity} {percent}",
            row.kind.id(),
            row.name
        );
    }
    if bowl.uses_parts() {
        let _ = write!(described, "{}", in_thousandths(bowl.part.number().ok()));
    }
    id::suffix_for(&described)
}

impl Saved for TopUps {
    const KIND: Kind = Kind("top-ups");
    const CATEGORY: Category = Category::Incidental;

    /// Each set of entries starts with `units`. The last set is the one in the form.
    fn write(&self, record: &mut Record) {
        record.add("rows", &self.rows);
        for entries in self.added.iter().chain([&self.next]) {
            record.add("units", entries.system.id());
            match &entries.left {
                AmountLeft::Level(level) => record.add("level", level),
                AmountLeft::Typed(text) => record.add("left", text),
            }
            record.add("melted", &entries.ice_has_melted);
            for index in &entries.run_out {
                record.add("out", index);
            }
            record.add("fill", &entries.fill_to);
            record.add("abv", &entries.percent);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let mut top_ups = Self::default();
        for (name, value) in &record.fields {
            match name.as_str() {
                "rows" => top_ups.rows.clone_from(value),
                "units" => top_ups.added.push(Entries {
                    system: UnitSystem::with_id(value)?,
                    ..Entries::default()
                }),
                _ => read_entry(top_ups.added.last_mut()?, name, value)?,
            }
        }
        top_ups.next = top_ups.added.pop()?;
        Some(top_ups)
    }
}

fn read_entry(entries: &mut Entries, name: &str, value: &str) -> Option<()> {
    match name {
        "level" => entries.left = AmountLeft::Level(FULL_LEVEL.min(value.parse().ok()?)),
        "left" => entries.left = AmountLeft::Typed(value.to_owned()),
        "melted" => entries.ice_has_melted = value.parse().ok()?,
        "out" => entries.run_out.push(value.parse().ok()?),
        "fill" => value.clone_into(&mut entries.fill_to),
        "abv" => value.clone_into(&mut entries.percent),
        _ => return None,
    }
    Some(())
}
