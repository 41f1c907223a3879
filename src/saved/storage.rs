//! Where lines of text are kept under keys.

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
pub(crate) struct MemoryStorage(Vec<(String, String)>);

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Option<String> {
        let found = self.0.iter().find(|(known, _)| known == key);
        found.map(|(_, value)| value.clone())
    }

    fn set(&mut self, key: &str, value: &str) -> bool {
        self.remove(key);
        self.0.push((key.to_owned(), value.to_owned()));
        true
    }

    fn remove(&mut self, key: &str) {
        if let Some(place) = self.0.iter().position(|(known, _)| known == key) {
            self.0.remove(place);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.0
            .iter()
            .map(|(key, _)| key.clone())
            .collect::<Vec<_>>()
    }

    fn count(&self) -> usize {
        self.0.len()
    }
}
