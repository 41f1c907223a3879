//! Finds the user's bowls in the store. Each is a record of its own, and none is ever dropped to make
//! room. An id starts with the time when its bowl was first saved, so ids sort from the oldest.

use crate::punch::rules::bowl::Bowl;
use crate::store::{Saved, Store, id};

pub(crate) const MAX_BOWLS: usize = 500;

/// Which bowl the punch page opens with. The sample and the starters have no record until they are
/// changed, so they have no id either.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Choice {
    /// The saved bowl with this id.
    Kept(String),
    Sample,
    /// The starter recipe with this index.
    Starter(usize),
}

pub(crate) fn count(store: &mut Store) -> usize {
    store.list(&[Bowl::KIND]).len()
}

pub(crate) fn is_full(store: &mut Store) -> bool {
    count(store) >= MAX_BOWLS
}

/// Every bowl that can be read, with its id. The oldest is first.
pub(crate) fn all(store: &mut Store) -> Vec<(String, Bowl)> {
    let listed = store.list(&[Bowl::KIND]).into_iter();
    listed
        .filter_map(|(id, _)| load_with_id(id, store))
        .collect()
}

/// The id of a saved bowl that is the same as this one, if there is one.
pub(crate) fn id_of_equal(bowl: &Bowl, store: &mut Store) -> Option<String> {
    let equal = all(store).into_iter().find(|(_, saved)| saved == bowl);
    equal.map(|(id, _)| id)
}

/// The newest bowl that can be read, with its id. The first release saved the open bowl under the
/// id `working`, which sorts after any time, so that bowl counts as the newest.
pub(crate) fn latest(store: &mut Store) -> Option<(String, Bowl)> {
    let mut newest_first = store.list(&[Bowl::KIND]).into_iter().rev();
    newest_first.find_map(|(id, _)| load_with_id(id, store))
}

/// If two tabs save different bowls under one id, the store keeps one of them under a new id.
/// Returns that id if this has happened to `bowl`.
pub(crate) fn id_after_conflict(id: &str, bowl: &Bowl, store: &mut Store) -> Option<String> {
    let new_id = id::for_conflicting_version(&bowl.to_record(id));
    store.load::<Bowl>(&new_id).is_some().then_some(new_id)
}

fn load_with_id(id: String, store: &mut Store) -> Option<(String, Bowl)> {
    store.load(&id).map(|bowl| (id, bowl))
}
