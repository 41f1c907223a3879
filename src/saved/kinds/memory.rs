use super::throws;
use crate::rps::Memory;
use crate::saved::{Kind, Record, Saved};

/// The id of the one record of this kind.
pub(crate) const MEMORY: &str = "player";

impl Saved for Memory {
    const KIND: Kind = Kind::Memory;

    fn write(&self, record: &mut Record) {
        throws::write("throws", &self.0, record);
    }

    fn read(record: &Record) -> Option<Self> {
        let throws = throws::read("throws", Self::MAX_THROWS, record);
        throws.filter(|_| record.id == MEMORY).map(Self)
    }
}

pub(super) fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let both = Memory::read(later).zip(Memory::read(earlier));
    both.is_some_and(|(later, earlier)| later.0.starts_with(&earlier.0))
}
