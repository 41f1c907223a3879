//! What the dice game saves and shares. `docs/reference/storage.md` lists each record's fields.

mod daily_games;
mod dice_game;
mod evening;
pub(crate) mod first_release;
pub(crate) mod friends_results;
pub(crate) mod history;
mod import;
pub(crate) mod puzzles;
pub(crate) mod settings;
mod shared_result;
mod standings;
mod totals;

pub(crate) use daily_games::DailyGames;
pub(crate) use dice_game::DiceRecord;
pub(crate) use totals::DiceTotals;
