//! What is kept, one kind a file, and how two devices' versions of a record are merged.

mod bowl;
mod dice;
mod memory;
mod rps;
mod seal;
mod setting;
mod tally;
mod throws;
mod totals;
mod transcript;

pub(crate) use bowl::{MAX_RECIPES, WORKING_BOWL};
pub(crate) use memory::MEMORY;
pub(crate) use seal::Envelope;
pub(super) use setting::SettingText;

use super::{Kind, Record, Saved};
use crate::classic::Transcript;
use crate::dice::Session;
use crate::punch::bowl::Bowl;
use crate::rps::{Match, Memory, Seal};
use crate::totals::Totals;

/// Past this many damaged records, each new one takes the place of another.
pub(super) const MAX_SET_ASIDE: usize = 100;

/// The kinds that are never dropped to make room, and how many of each an import may leave.
pub(super) const LIMITS: [(Kind, usize); 3] = [
    (Kind::Bowl, MAX_RECIPES + 1),
    (Kind::Totals, 100),
    (Kind::Damaged, MAX_SET_ASIDE),
];

pub(super) enum Merge {
    Ours,
    Into(Record),
    /// They have gone different ways, so neither may replace the other.
    Both,
}

pub(super) fn is_valid(record: &Record) -> bool {
    match record.kind {
        Kind::Dice => Session::read(record).is_some(),
        Kind::Rps => Match::read(record).is_some(),
        Kind::Bowl => Bowl::read(record).is_some(),
        Kind::Classic => Transcript::read(record).is_some(),
        Kind::Totals => Totals::read(record).is_some(),
        Kind::Setting => SettingText::read(record).is_some(),
        Kind::Memory => Memory::read(record).is_some(),
        Kind::Seal => Seal::read(record).is_some(),
        Kind::Damaged => true,
    }
}

pub(super) fn merge(ours: &Record, theirs: &Record) -> Merge {
    let goes_on_from = match ours.kind {
        _ if ours == theirs => return Merge::Ours,
        Kind::Memory if memory::goes_on_from(theirs, ours) => return Merge::Into(theirs.clone()),
        Kind::Classic | Kind::Setting | Kind::Memory | Kind::Seal | Kind::Damaged => {
            return Merge::Ours;
        }
        Kind::Bowl => return Merge::Both,
        Kind::Totals => return Merge::Into(totals::highest(ours, theirs)),
        Kind::Dice => dice::goes_on_from,
        Kind::Rps => rps::goes_on_from,
    };
    if goes_on_from(ours, theirs) {
        Merge::Ours
    } else if goes_on_from(theirs, ours) {
        Merge::Into(theirs.clone())
    } else {
        Merge::Both
    }
}
