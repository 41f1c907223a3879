//! Loads saved dice games and evenings.
//!
//! Pages load through these functions, and not straight from the store, because these also upgrade
//! what the first release saved.

use super::first_release;
use crate::dice::rules::SoloGame;
use crate::dice::rules::evening::Evening;
use crate::store::{Kind, Saved, Store, id};

/// Reviewing more games than this would slow a page down.
const RECENT_GAME_COUNT: usize = 50;

pub(crate) fn load_solo_game(store: &mut Store, id: &str) -> Option<SoloGame> {
    let record = store.valid_record(SoloGame::KIND, id)?;
    let solo = record.read_as()?;
    first_release::save_rival_as_result(store, &record, &solo);
    Some(solo)
}

pub(crate) fn load_evening(store: &mut Store, id: &str) -> Option<Evening> {
    let evening = store.load(id);
    evening.or_else(|| first_release::load_as_evening(store, id))
}

/// Returns the player's games on the same dice as `solo`, with their ids, the oldest first. There
/// can be several after an import.
pub(crate) fn games_on_same_dice(store: &mut Store, solo: &SoloGame) -> Vec<(String, SoloGame)> {
    let ids = store.list(&[SoloGame::KIND]);
    games_on_dice_of(std::slice::from_ref(solo), &ids, store)
}

/// Does the same for several games, among the saved games that `ids` lists.
pub(super) fn games_on_dice_of(
    wanted: &[SoloGame],
    ids: &[(String, Kind)],
    store: &mut Store,
) -> Vec<(String, SoloGame)> {
    let keys: Vec<_> = wanted.iter().filter_map(SoloGame::dice_key).collect();
    // An id ends with a checksum of the key, so most games need not be read.
    let id_endings: Vec<_> = keys.iter().map(|key| id::suffix_for(key)).collect();
    let mut games = Vec::new();
    for (id, _) in ids {
        if id_endings.iter().any(|ending| id.ends_with(ending))
            && let Some(game) = load_solo_game(store, id)
            && game.dice_key().is_some_and(|key| keys.contains(&key))
        {
            games.push((id.clone(), game));
        }
    }
    games
}

/// Returns the newest games that show how well the player chooses, the oldest of them first. Those
/// are games against the computer that were finished without help, and were not practice.
pub(crate) fn recent_games(store: &mut Store) -> Vec<SoloGame> {
    let ids = store.list(&[SoloGame::KIND]);
    let mut games: Vec<_> = ids
        .iter()
        .rev()
        .filter_map(|(id, _)| load_solo_game(store, id))
        .filter(|solo| solo.game.is_over() && !solo.was_helped && !solo.is_practice)
        .take(RECENT_GAME_COUNT)
        .collect();
    games.reverse();
    games
}
