//! Turns a written line into a record of the current version, running the upgrades of its kind. The
//! store, links and backups all read through here.

use super::record::checksum;
use super::{Kind, Record, Upgrade};

const FIRST_VERSION: u32 = 1;
const MAX_RECORD_BYTES: usize = 1024 * 1024;

/// The upgrades of a kind: the first takes version 1 to 2, and so on.
fn upgrades(kind: Kind) -> &'static [Upgrade] {
    #[cfg(test)]
    if let Some(upgrades) = super::tests::upgrades_of_a_later_release(kind) {
        return upgrades;
    }
    kind.rules().upgrades
}

/// The version that this release writes.
pub(super) fn version(kind: Kind) -> u32 {
    FIRST_VERSION + upgrades(kind).len() as u32
}

/// Why a record, a link or a file did not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
    TooLarge,
}

pub(super) fn empty_record(kind: Kind, id: &str) -> Record {
    Record {
        version: version(kind),
        kind,
        id: id.to_owned(),
        fields: Vec::new(),
    }
}

/// Whether a later release wrote this line. Only the version and the kind are read, because a later
/// release may change everything after them.
pub(super) fn is_newer(line: &str) -> bool {
    let Some((written, rest)) = line.split_once('|') else {
        return false;
    };
    let kind = rest.split('|').next().and_then(Kind::named);
    let known = kind.map_or(FIRST_VERSION, version);
    written.parse().is_ok_and(|written: u32| written > known)
}

/// Whether a later release wrote this line, and it can go into a backup as it is.
pub(super) fn is_whole_and_newer(line: &str) -> bool {
    read_line(line) == Err(Unreadable::Newer) && !line.contains(['\n', '\r'])
}

pub(super) fn read_line(line: &str) -> Result<Record, Unreadable> {
    match line.rsplit_once('|') {
        _ if is_newer(line) => Err(Unreadable::Newer),
        Some((body, sum)) if sum == checksum(body.as_bytes()) => read_body(body),
        _ => Err(Unreadable::Damaged),
    }
}

/// Reads a line whose checksum has already been checked and removed.
pub(super) fn read_body(body: &str) -> Result<Record, Unreadable> {
    if is_newer(body) || is_of_unknown_kind(body) {
        return Err(Unreadable::Newer);
    }
    if body.len() > MAX_RECORD_BYTES {
        return Err(Unreadable::TooLarge);
    }
    Record::parse(body)
        .and_then(upgraded)
        .ok_or(Unreadable::Damaged)
}

impl Record {
    /// Reads a record that another holds as a field, written by [`Record::body`].
    pub(crate) fn from_body(body: &str) -> Result<Self, Unreadable> {
        read_body(body)
    }
}

/// A kind that this release does not know must have been added by a later one.
fn is_of_unknown_kind(body: &str) -> bool {
    let mut parts = body.split('|');
    let has_version = parts
        .next()
        .is_some_and(|first| first.parse() == Ok(FIRST_VERSION));
    has_version && parts.next().is_some_and(|kind| Kind::named(kind).is_none())
}

/// Returns `None` if an upgrade finds the fields invalid.
fn upgraded(mut record: Record) -> Option<Record> {
    let done = record.version.checked_sub(FIRST_VERSION)?;
    for upgrade in upgrades(record.kind).iter().skip(done as usize) {
        upgrade(&mut record)?;
        record.version += 1;
    }
    Some(record)
}
