//! Typed settings, such as `Setting::<bool>::new("sound")`. Each is a record of its own, so two
//! tabs that change different settings keep both changes. A feature declares its own.

use super::import::{self, Import};
use super::{Category, Kind, Record, Saved, Store, Upgrade};
use std::marker::PhantomData;

/// A longer value is treated as not set, which bounds what an imported backup can put in a field.
const MAX_VALUE_BYTES: usize = 100;

/// The stored form of any setting. Empty text means that it is not set.
pub(crate) struct SettingText(pub(crate) String);

impl Saved for SettingText {
    const KIND: Kind = Kind("setting");
    /// Version 2 has the same fields as version 1.
    const UPGRADES: &[Upgrade] = &[|_| Some(())];
    const CATEGORY: Category = Category::Incidental;

    fn write(&self, record: &mut Record) {
        record.add("is", &self.0);
    }

    fn read(record: &Record) -> Option<Self> {
        Some(Self(record.get("is")?.to_owned()))
    }

    fn import(import: &mut Import) {
        import::take_options(import);
    }
}

/// The name and type of one setting.
#[derive(Clone)]
pub(crate) struct Setting<T> {
    pub(crate) id: &'static str,
    value: PhantomData<T>,
}

impl<T: Value> Setting<T> {
    pub(crate) const fn new(id: &'static str) -> Self {
        let value = PhantomData;
        Self { id, value }
    }

    /// Returns `None` if it is not set, or if its text is not a valid `T`.
    pub(crate) fn get(&self, store: &mut Store) -> Option<T> {
        let SettingText(text) = store.load(self.id)?;
        if text.is_empty() || text.len() > MAX_VALUE_BYTES {
            return None;
        }
        T::read(&text)
    }

    pub(crate) fn set(&self, store: &mut Store, value: &T) {
        store.save(self.id, &SettingText(value.write()));
    }

    pub(crate) fn clear(&self, store: &mut Store) {
        store.save(self.id, &SettingText(String::new()));
    }
}

impl Setting<bool> {
    pub(crate) fn is_on(&self, store: &mut Store) -> bool {
        self.choice(store).unwrap_or(false)
    }

    /// Returns `None` if the user has never switched it either way.
    pub(crate) fn choice(&self, store: &mut Store) -> Option<bool> {
        store.load::<SettingText>(self.id)?;
        Some(self.get(store).unwrap_or(false))
    }

    pub(crate) fn toggle(&self, store: &mut Store) {
        let is_on = self.is_on(store);
        self.set(store, &!is_on);
    }
}

/// What a setting can hold.
pub(crate) trait Value: Sized {
    fn read(text: &str) -> Option<Self>;

    fn write(&self) -> String;
}

impl Value for String {
    fn read(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }

    fn write(&self) -> String {
        self.clone()
    }
}

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        Some(!text.is_empty())
    }

    fn write(&self) -> String {
        if *self { "on" } else { "" }.to_owned()
    }
}

impl Value for u32 {
    fn read(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn write(&self) -> String {
        self.to_string()
    }
}
