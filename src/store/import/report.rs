//! What an import adds and what it leaves out, counted so that the user can be told.

use super::settings;
use crate::store::{Category, Kind, Record, Saved, Store, Totals};

/// A number for each kind of record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counts(Vec<(Kind, usize)>);

impl Counts {
    pub(crate) fn add(&mut self, kind: Kind, count: usize) {
        match self.0.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, sum)) => *sum += count,
            None if count > 0 => self.0.push((kind, count)),
            None => {}
        }
    }

    pub(crate) fn of(&self, kind: Kind) -> usize {
        self.sum(|known| known == kind)
    }

    pub(crate) fn of_category(&self, category: Category) -> usize {
        self.sum(|kind| kind.rules().category == category)
    }

    fn sum(&self, is_counted: impl Fn(Kind) -> bool) -> usize {
        let counted = self.0.iter().filter(|(kind, _)| is_counted(*kind));
        counted.map(|(_, count)| count).sum()
    }
}

/// What an import adds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Added {
    /// A game counts if it is new, or if the backup takes it further.
    pub(crate) counts: Counts,
    /// How much the totals grow.
    pub(crate) totals: Totals,
    /// Whether it sets any options, such as the language.
    pub(crate) options: bool,
}

impl Added {
    /// Counts what `writes` would add to the store.
    pub(super) fn by(writes: &[Record], store: &mut Store) -> Self {
        let mut added = Self::default();
        for record in writes {
            let rules = record.kind.rules();
            added.options |= settings::is_option(record);
            if record.kind == Totals::KIND {
                let before = store.load(&record.id).unwrap_or_default();
                let gain = Totals::in_record(record).combine(&before, u32::saturating_sub);
                added.totals = added.totals.combine(&gain, u32::saturating_add);
            } else if rules.category != Category::Incidental {
                added
                    .counts
                    .add(record.kind, (rules.count_imported)(record, store));
            }
        }
        added
    }

    pub(crate) fn is_nothing(&self) -> bool {
        !self.has_anything_personal() && !self.has_anything_impersonal()
    }

    pub(crate) fn has_anything_personal(&self) -> bool {
        self.options
            || !self.totals.is_zero()
            || self.counts.sum(|kind| kind.rules().is_personal) > 0
    }

    pub(crate) fn has_anything_impersonal(&self) -> bool {
        self.counts.sum(|kind| !kind.rules().is_personal) > 0
    }
}

/// What a backup has that an import does not take.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct LeftOut {
    /// What there is no room for.
    pub(crate) over_a_limit: Counts,
    /// Records that differ from the ones here, and cannot be combined with them.
    pub(crate) differing_records: usize,
    pub(crate) options: bool,
}
