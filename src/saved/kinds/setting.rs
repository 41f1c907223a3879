use crate::rps::Computer;
use crate::saved::{Kind, Record, Saved, Store};

const MAX_VALUE_BYTES: usize = 100;

/// Each is a record of its own, so two tabs that change different ones keep both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Language,
    AutoRoll,
    Coach,
    Opponent,
    Target,
    FirstName,
    SecondName,
    SecondStarts,
    /// The id of the game at `#/dice`.
    CurrentDice,
    /// Those at `#/rps`, against each computer.
    CurrentRps,
    CurrentReader,
    RpsOpponent,
    /// The wins that end a new game of rock-paper-scissors.
    FirstTo,
    Sound,
    Vibration,
    /// Whose standard drink to count in.
    Region,
    /// The id of this device's totals.
    Device,
}

impl Setting {
    const IDS: [&str; 17] = [
        "language",
        "auto-roll",
        "coach",
        "opponent",
        "target",
        "first-name",
        "second-name",
        "second-starts",
        "current-dice",
        "current-rps",
        "current-reader",
        "rps-opponent",
        "first-to",
        "sound",
        "vibration",
        "region",
        "device",
    ];

    /// Those that name a game on a table.
    pub(crate) const CURRENT_GAMES: [Self; 3] =
        [Self::CurrentDice, Self::CurrentRps, Self::CurrentReader];

    pub(crate) fn current_against(computer: Computer) -> Self {
        [Self::CurrentRps, Self::CurrentReader][computer as usize]
    }

    pub(crate) fn id(self) -> &'static str {
        Self::IDS[self as usize]
    }

    pub(crate) fn get(self, store: &mut Store) -> Option<String> {
        let value = store.load(self.id()).map(|Value(value)| value);
        value.filter(|value| !value.is_empty())
    }

    pub(crate) fn is_on(self, store: &mut Store) -> bool {
        self.get(store).is_some()
    }

    pub(crate) fn toggle(self, store: &mut Store) {
        let value = if self.is_on(store) { "" } else { "on" };
        self.set(store, value);
    }

    /// An empty value unsets it.
    pub(crate) fn set(self, store: &mut Store, value: &str) {
        store.save(self.id(), &Value(value.to_owned()));
    }
}

pub(super) struct Value(String);

impl Saved for Value {
    const KIND: Kind = Kind::Setting;

    fn write(&self, record: &mut Record) {
        record.add("is", &self.0);
    }

    fn read(record: &Record) -> Option<Self> {
        let value = record
            .get("is")
            .filter(|value| value.len() <= MAX_VALUE_BYTES)?;
        let known = Setting::IDS.contains(&record.id.as_str());
        known.then(|| Self(value.to_owned()))
    }
}
