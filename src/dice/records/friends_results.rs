//! Saves and finds the results that friends have sent.
//!
//! Each is a record of its own that is found by its dice, so it does not matter whether the friend or
//! the player played first.

use crate::dice::rules::{SharedResult, SoloGame};
use crate::store::{CRC, Saved, Store, id};

pub(crate) const MAX_RESULTS: usize = 2000;

/// A link names its sender by a checksum of the id that the game has on the sender's device.
pub(crate) fn sender_id(game_id: &str) -> u32 {
    CRC.checksum(game_id.as_bytes())
}

/// Whether the result is the player's own link coming back. `own_id` is the id of `own_game`, which
/// is the player's game on the same dice, if that has been saved.
pub(crate) fn is_own(result: &SharedResult, own_game: &SoloGame, own_id: Option<&str>) -> bool {
    match result.sender_id {
        Some(sender) => own_id.map(sender_id) == Some(sender),
        // The first release's links name no sender, so only the moves can be compared.
        None => result.solo.game == own_game.game,
    }
}

/// Returns the results on the same dice as `solo`, with their ids, the oldest first.
pub(crate) fn on_same_dice(solo: &SoloGame, store: &mut Store) -> Vec<(String, SharedResult)> {
    let Some(key) = solo.dice_key() else {
        return Vec::new();
    };
    // An id ends with a checksum of the key, so most results need not be read.
    let id_ending = id::suffix_for(&key);
    let mut results = Vec::new();
    for (id, _) in store.list(&[SharedResult::KIND]) {
        if id.ends_with(&id_ending)
            && let Some(result) = store.load::<SharedResult>(&id)
            && result.solo.dice_key().as_ref() == Some(&key)
        {
            results.push((id, result));
        }
    }
    results
}

/// A second link to the same game, perhaps with another name, replaces the first. Past the limit,
/// the oldest result is removed. Returns the id that it has in the store.
pub(crate) fn save(result: &SharedResult, now_ms: u64, store: &mut Store) -> String {
    let earlier = on_same_dice(&result.solo, store)
        .into_iter()
        .find(|(_, other)| {
            other.sender_id == result.sender_id && other.solo.game == result.solo.game
        });
    let id = match earlier {
        Some((id, earlier)) if earlier == *result => return id,
        Some((id, _)) => id,
        None => {
            let checksum = CRC.checksum(result.to_record("").body().as_bytes());
            id::new(now_ms, checksum, result.solo.dice_key().as_deref())
        }
    };
    store.save(&id, result);

    let all = store.list(&[SharedResult::KIND]);
    for (id, kind) in &all[..all.len().saturating_sub(MAX_RESULTS)] {
        store.remove(*kind, id);
    }
    id
}
