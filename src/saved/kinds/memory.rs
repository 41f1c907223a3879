use super::throws;
use crate::rps::Hand;
use crate::saved::{Kind, Record, Saved, Store};

/// The player's latest throws, over all games: what the Reader and the habits are worked out from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Memory(pub(crate) Vec<(Hand, Hand)>);

impl Memory {
    pub(crate) const ID: &str = "player";
    const MAX_THROWS: usize = 1000;

    pub(crate) fn load(store: &mut Store) -> Self {
        store.load(Self::ID).unwrap_or_default()
    }

    pub(crate) fn save(&self, store: &mut Store) {
        store.save(Self::ID, self);
    }

    pub(crate) fn add(&mut self, player: Hand, computer: Hand) {
        // Dropping any throw means working through the rest again, so half go at once.
        if self.0.len() == Self::MAX_THROWS {
            self.0 = self.0[Self::MAX_THROWS / 2..].to_vec();
        }
        self.0.push((player, computer));
    }
}

impl Saved for Memory {
    const KIND: Kind = Kind::Memory;

    fn write(&self, record: &mut Record) {
        throws::write("throws", &self.0, record);
    }

    fn read(record: &Record) -> Option<Self> {
        let throws = throws::read("throws", Self::MAX_THROWS, record);
        throws.filter(|_| record.id == Self::ID).map(Self)
    }
}

pub(super) fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let both = Memory::read(later).zip(Memory::read(earlier));
    both.is_some_and(|(later, earlier)| later.0.starts_with(&earlier.0))
}
