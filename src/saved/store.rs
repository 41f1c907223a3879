//! Records in a storage that may be blocked, full, damaged or shared with a later release.

use super::format::{self, is_newer};
use super::record::checksum;
use super::{Kind, MemoryStorage, Record, Saved, Storage, Unreadable, kinds};
use crate::input::cut_to;

/// One origin on GitHub Pages serves many projects.
const PREFIX: &str = "parlour:";
const MAX_SET_ASIDE_CHARACTERS: usize = 100_000;

/// What the user should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    NotSaving,
    Damaged,
    Newer,
}

pub(crate) struct Store {
    storage: Box<dyn Storage>,
    /// What the storage would not take. It lasts until the tab closes.
    unsaved: MemoryStorage,
    /// Listing thousands of keys is slow, so the last list is kept, with the count that it is good for.
    listed: Option<(usize, Vec<String>)>,
    unreported: Vec<Trouble>,
    reported: Vec<Trouble>,
}

impl Store {
    pub(crate) fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unsaved: MemoryStorage::default(),
            listed: None,
            unreported: Vec::new(),
            reported: Vec::new(),
        }
    }

    pub(crate) fn load<T: Saved>(&mut self, id: &str) -> Option<T> {
        let record = self.unchecked(T::KIND, id)?;
        let value = T::read(&record);
        if value.is_none() {
            self.set_aside(T::KIND, id);
        }
        value
    }

    pub(crate) fn save<T: Saved>(&mut self, id: &str, value: &T) {
        self.put(&value.to_record(id));
    }

    pub(crate) fn remove(&mut self, kind: Kind, id: &str) {
        let key = key(kind, id);
        self.unsaved.remove(&key);
        if !self.holds_newer(&key) {
            self.remove_stored(&key);
        }
    }

    /// The ids of these kinds, in rising order, without reading any record.
    pub(crate) fn list(&mut self, kinds: &[Kind]) -> Vec<(String, Kind)> {
        let keys = self.keys();
        let wanted = keys
            .iter()
            .filter_map(|key| split_key(key))
            .filter(|(kind, _)| kinds.contains(kind));
        let mut found: Vec<_> = wanted.map(|(kind, id)| (id.to_owned(), kind)).collect();
        found.sort_unstable();
        found
    }

    /// Removes everything of ours, and nothing of other projects'.
    pub(crate) fn erase(&mut self) {
        for key in self.keys() {
            self.remove_stored(&key);
        }
        self.unsaved = MemoryStorage::default();
    }

    pub(crate) fn take_troubles(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.unreported)
    }

    pub(super) fn put(&mut self, record: &Record) {
        let (key, line) = (key(record.kind, &record.id), record.line());
        if self.holds_newer(&key) {
            self.report_once(Trouble::Newer);
        } else if self.storage.set(&key, &line) {
            return self.unsaved.remove(&key);
        } else {
            self.report_once(Trouble::NotSaving);
        }
        self.unsaved.set(&key, &line);
    }

    /// Writes all of `records` or, if the storage will not take them, none.
    pub(super) fn put_all(&mut self, records: &[Record]) -> bool {
        let mut replaced = Vec::new();
        for record in records {
            let key = key(record.kind, &record.id);
            let before = self.storage.get(&key);
            if before.as_deref().is_some_and(is_newer) {
                continue;
            }
            if !self.storage.set(&key, &record.line()) {
                self.restore(replaced);
                return false;
            }
            replaced.push((key, before));
        }
        for (key, _) in replaced {
            self.unsaved.remove(&key);
        }
        true
    }

    /// Backwards, so that each step returns to a state that is known to fit.
    fn restore(&mut self, mut replaced: Vec<(String, Option<String>)>) {
        while let Some((key, before)) = replaced.pop() {
            match before {
                Some(line) => drop(self.storage.set(&key, &line)),
                None => self.remove_stored(&key),
            }
        }
    }

    /// A record that has been replayed through the rules.
    pub(super) fn checked(&mut self, kind: Kind, id: &str) -> Option<Record> {
        let record = self.unchecked(kind, id)?;
        if !kinds::is_valid(&record) {
            self.set_aside(kind, id);
            return None;
        }
        Some(record)
    }

    /// Every line, a later release's too. Damaged ones are set aside first.
    pub(super) fn lines(&mut self) -> Vec<String> {
        for key in self.keys() {
            if let Some((kind, id)) = split_key(&key) {
                self.checked(kind, id);
            }
        }
        let lines = self.keys().into_iter().filter_map(|key| self.line(&key));
        let readable = |line: &String| {
            !line.contains(['\n', '\r'])
                && matches!(format::read_line(line), Ok(_) | Err(Unreadable::Newer))
        };
        lines.filter(readable).collect()
    }

    fn unchecked(&mut self, kind: Kind, id: &str) -> Option<Record> {
        match format::read_line(&self.line(&key(kind, id))?) {
            Ok(record) if record.kind == kind && record.id == id => return Some(record),
            Err(Unreadable::Newer) => self.report_once(Trouble::Newer),
            _ => self.set_aside(kind, id),
        }
        None
    }

    fn set_aside(&mut self, kind: Kind, id: &str) {
        let line = self.line(&key(kind, id)).unwrap_or_default();
        let mut copy = format::empty_record(Kind::Damaged, &checksum(line.as_bytes()));
        copy.add("kind", kind.name());
        copy.add("text", cut_to(&line, MAX_SET_ASIDE_CHARACTERS));
        let earlier = self.list(&[Kind::Damaged]);
        let surplus = earlier.get(kinds::MAX_SET_ASIDE - 1);
        let surplus = surplus.filter(|_| earlier.iter().all(|(id, _)| *id != copy.id));
        if self.put_all(&[copy]) {
            if let Some((surplus, _)) = surplus {
                self.remove(Kind::Damaged, surplus);
            }
            self.remove(kind, id);
            self.unreported.push(Trouble::Damaged);
        } else {
            self.report_once(Trouble::Damaged);
        }
    }

    fn line(&self, key: &str) -> Option<String> {
        self.unsaved.get(key).or_else(|| self.storage.get(key))
    }

    fn holds_newer(&self, key: &str) -> bool {
        self.storage.get(key).is_some_and(|line| is_newer(&line))
    }

    /// For when another tab may have swapped one key for another, which the count does not show.
    pub(crate) fn forget_keys(&mut self) {
        self.listed = None;
    }

    /// Adding a key changes the count; so does removing one, but the two together must not pass.
    fn remove_stored(&mut self, key: &str) {
        self.storage.remove(key);
        self.forget_keys();
    }

    fn keys(&mut self) -> Vec<String> {
        let count = self.storage.count();
        self.listed.take_if(|(good_for, _)| *good_for != count);
        let (_, stored) = self
            .listed
            .get_or_insert_with(|| (count, self.storage.keys()));
        let is_ours = |key: &&String| key.starts_with(PREFIX) && self.unsaved.get(key).is_none();
        let ours = stored.iter().filter(is_ours).cloned();
        ours.chain(self.unsaved.keys()).collect()
    }

    fn report_once(&mut self, trouble: Trouble) {
        if !self.reported.contains(&trouble) {
            self.reported.push(trouble);
            self.unreported.push(trouble);
        }
    }
}

fn key(kind: Kind, id: &str) -> String {
    format!("{PREFIX}{}:{id}", kind.name())
}

fn split_key(key: &str) -> Option<(Kind, &str)> {
    let (kind, id) = key.strip_prefix(PREFIX)?.split_once(':')?;
    Some((Kind::named(kind)?, id))
}
