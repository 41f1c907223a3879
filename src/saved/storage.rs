//! Where lines of text are kept under keys.

use std::collections::BTreeMap;

/// `localStorage`, or a stand-in.
pub(crate) trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    /// False if it is blocked or full.
    fn set(&mut self, key: &str, value: &str) -> bool;
    fn remove(&mut self, key: &str);
    fn keys(&self) -> Vec<String>;
    /// How many keys there are, without listing them.
    fn count(&self) -> usize;
}

#[derive(Default)]
pub(crate) struct MemoryStorage(BTreeMap<String, String>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key).cloned()
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.insert(key.to_owned(), value.to_owned());
        true
    }

    fn remove(&mut self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys().cloned().collect()
    }

    fn count(&self) -> usize {
        self.0.len()
    }
}
