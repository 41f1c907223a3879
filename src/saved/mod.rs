//! Keeping and sharing. Everything is a [`Record`]: one checksummed line of text, the same in
//! storage, in a backup file and in a link. `docs/saving.md` describes the formats.

pub(crate) mod backup;
mod guest;
pub(crate) mod history;
mod kinds;
pub(crate) mod link;
mod record;
mod storage;
mod store;

#[cfg(any(test, fuzzing))]
pub(crate) mod checks;
#[cfg(test)]
mod tests;

pub(crate) use guest::Guest;
pub(crate) use kinds::{
    DiceRecord, Envelope, MAX_RECIPES, Match, Memory, Setting, Standing, Tally, Totals, Transcript,
    WORKING_BOWL,
};
pub(crate) use record::{Kind, Record, Saved, Unreadable};
pub(crate) use storage::{MemoryStorage, Storage};
pub(crate) use store::{Store, Trouble};
