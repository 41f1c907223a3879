//! A phone with no browser: a storage and a clock that all its tabs share.

use super::Tab;
use crate::shell::Host;
use crate::shell::app::App;
use crate::store::{Disk, Storage};
use rand::{RngExt, SeedableRng, rngs::SmallRng};
use std::{cell::Cell, collections::BTreeMap, rc::Rc};

pub(crate) const HOUR_MS: u64 = 3_600_000;
const DAY_MS: u64 = 24 * HOUR_MS;
const NEW_YEAR_2027_MS: u64 = 1_798_761_600_000;

/// Its clock starts at the midnight that begins 1 January 2027. All its randomness comes from that
/// clock, so a test does the same on every run.
#[derive(Clone, Default)]
pub(crate) struct Device {
    pub(crate) disk: Disk,
    elapsed_ms: Rc<Cell<u64>>,
    language: Option<&'static str>,
    is_public: bool,
}

impl Device {
    /// The address of the site on a device from [`Self::on_a_public_site`].
    pub(crate) const PUBLIC_SITE: &str = "https://parlour.test/";

    /// `tag` is the language that the browser asks for, such as `en-US`.
    pub(crate) fn with_language(tag: &'static str) -> Self {
        Self {
            language: Some(tag),
            ..Self::default()
        }
    }

    /// A device that shares links. Any other is as on localhost, and shares bare codes.
    pub(crate) fn on_a_public_site() -> Self {
        Self {
            is_public: true,
            ..Self::default()
        }
    }

    pub(crate) fn tab(&self, address: &str) -> Tab {
        Tab::new(self.clone(), address)
    }

    pub(super) fn start_app(&self, address: &str, tab_storage: &Disk) -> App {
        let storage = Box::new(self.disk.clone());
        let tab_storage = Box::new(tab_storage.clone());
        let host = Box::new(self.clone());
        let (query, hash) = address.split_at(address.find('#').unwrap_or(address.len()));
        App::start(query, hash, storage, tab_storage, host, self.now_ms())
    }

    /// Moves the clock on. No tab's timer runs meanwhile, as when the phone is asleep.
    pub(crate) fn wait(&self, ms: u64) {
        self.elapsed_ms.set(self.elapsed_ms.get() + ms);
    }

    /// Every key in the storage, with its value.
    pub(crate) fn stored(&self) -> BTreeMap<String, String> {
        let entry = |key: String| {
            let value = self.disk.get(&key).unwrap();
            (key, value)
        };
        self.disk.keys().into_iter().map(entry).collect()
    }

    pub(crate) fn store(&self, key: &str, value: &str) {
        assert!(self.disk.clone().set(key, value), "the storage is full");
    }

    /// Stores each line under the key that its kind and id give it.
    pub(crate) fn store_records(&self, lines: &[String]) {
        for line in lines {
            self.store(&super::key_of(line), line);
        }
    }

    pub(crate) fn fill_storage(&self, bytes_left: usize) {
        self.disk.leave_room(Some(bytes_left));
    }

    pub(crate) fn free_storage(&self) {
        self.disk.leave_room(None);
    }
}

impl Host for Device {
    fn now_ms(&self) -> u64 {
        self.wait(1);
        NEW_YEAR_2027_MS + self.elapsed_ms.get()
    }
    fn today(&self) -> u32 {
        20270101 + (self.elapsed_ms.get() / DAY_MS) as u32
    }
    fn date(&self, ms: u64, _: &'static str) -> String {
        ms.to_string()
    }
    fn day(&self, ms: u64, _: &'static str) -> String {
        ms.to_string()
    }
    fn public_address(&self) -> Option<String> {
        self.is_public.then(|| Self::PUBLIC_SITE.to_owned())
    }
    fn secret(&self) -> u64 {
        SmallRng::seed_from_u64(self.now_ms()).random()
    }
    fn can_vibrate(&self) -> bool {
        true
    }
    fn languages(&self) -> Vec<String> {
        match self.language {
            Some(tag) => vec![tag.into()],
            // Parlour has no Swedish, so it must go on to the next language.
            None => vec!["sv".into(), "en-GB".into()],
        }
    }
}
