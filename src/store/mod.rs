//! Saving and sharing. Everything that is saved is a [`Record`]: one line of text with a checksum,
//! which is the same in storage, in a backup file and in a link. `docs/reference/storage.md` describes the
//! formats.
//!
//! The store knows no feature. Each feature implements [`Saved`] for what it keeps, and lists those
//! kinds of record when it registers.

pub(crate) mod backup;
mod core;
mod damaged;
mod format;
pub(crate) mod history;
pub(crate) mod id;
pub(crate) mod import;
mod kind;
pub(crate) mod link;
mod record;
mod saved;
pub(crate) mod setting;
mod storage;
pub(crate) mod totals;

#[cfg(any(test, fuzzing))]
pub(crate) mod checks;
#[cfg(any(test, fuzzing))]
mod memory_storage;
#[cfg(test)]
mod tests;

pub(crate) use core::{Store, StoreWarning};
pub(crate) use damaged::Damaged;
pub(crate) use format::Unreadable;
pub(crate) use kind::{Kind, KindRules};
pub(crate) use record::{CRC, Record};
pub(crate) use saved::{Category, Merge, Saved, Upgrade};
pub(crate) use setting::Setting;
pub(crate) use storage::Storage;
#[cfg(test)]
pub(crate) use tests::Disk;
pub(crate) use totals::Totals;
