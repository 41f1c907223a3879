//! The ids of games and bowls, and the cap on how many are kept.

use super::record::checksum;
use super::{Kind, Store, setting};

/// Over five years of a game a day. More would slow the start, since a browser loads them all.
pub(crate) const MAX_GAMES: usize = 2000;
pub(crate) const GAMES: [Kind; 2] = [Kind::Dice, Kind::Rps];

const TIME_DIGITS: usize = 11;
const RANDOM_DIGITS: usize = 8;

/// The time comes first, so that ids sort by age. A dice game's ends with a mark of its deal,
/// so that a seed or a challenge finds it again without reading any record.
pub(crate) fn new_id(now_ms: u64, random: u32, deal: Option<&str>) -> String {
    let mark = deal.map(mark_of).unwrap_or_default();
    format!("{now_ms:011x}{random:08x}{mark}")
}

pub(crate) fn started_at(id: &str) -> Option<u64> {
    u64::from_str_radix(id.get(..TIME_DIGITS)?, 16).ok()
}

/// The id under which another device's different version of a record is kept beside ours.
pub(super) fn sibling_id(id: &str, their_line: &str) -> String {
    let time = id.get(..TIME_DIGITS).unwrap_or_default();
    let mark = id.get(TIME_DIGITS + RANDOM_DIGITS..).unwrap_or_default();
    [time, &checksum(their_line.as_bytes()), mark].concat()
}

/// The dice games that may have this deal, oldest first.
pub(crate) fn ids_marked(store: &mut Store, deal: &str) -> Vec<String> {
    let mark = mark_of(deal);
    let ids = store.list(&[Kind::Dice]).into_iter().map(|(id, _)| id);
    ids.filter(|id| id.ends_with(&mark)).collect()
}

fn mark_of(deal: &str) -> String {
    format!("-{}", checksum(deal.as_bytes()))
}

/// Drops the oldest games past the cap, but none that is open: `keep`, or a current one.
pub(crate) fn trim(store: &mut Store, keep: &str) {
    let games = store.list(&GAMES);
    let surplus = games.len().saturating_sub(MAX_GAMES);
    if surplus == 0 {
        return;
    }
    let rps = setting::CURRENT_RPS;
    let current = [setting::CURRENT_DICE, rps.random, rps.reader].map(|which| which.get(store));
    let is_open = |id: &str| id == keep || current.iter().any(|open| open.as_deref() == Some(id));
    for (id, kind) in games.iter().filter(|(id, _)| !is_open(id)).take(surplus) {
        store.remove(*kind, id);
    }
}
