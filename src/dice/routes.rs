//! The dice game's addresses.

use crate::keyed::keyed;
use crate::ui::route::Route;
use crate::ui::view::Sheet;

/// This address may have `?seed=` after it.
pub(super) const GAME: Route = Route::to("dice");
pub(super) const DAILY: Route = Route::to("dice/daily");
pub(super) const PUZZLES: Route = Route::to("dice/puzzles");
pub(super) const STRATEGY: Route = Route::to("dice/strategy");
pub(super) const PROGRESS: Route = Route::to("dice/progress");
pub(super) const TOGETHER: Route = Route::to("together");
pub(super) const ORIGINAL: Route = Route::to("classic/dice");

/// `#/saved/ID/play` goes on with an evening without making it the one at `#/together`.
pub(super) const PLAY_SUFFIX: &str = "play";

pub(super) fn play_evening(id: &str) -> Route {
    Route::past_game(&format!("{id}/{PLAY_SUFFIX}"))
}

/// An evening's games are numbered from 1.
pub(super) fn review_in_evening(id: &str, game_number: usize) -> Route {
    Route::past_game(&format!("{id}/{game_number}"))
}

/// The sheet in which a group starts a decider.
pub(super) const DECIDE_SHEET: Sheet = Sheet("decide");
pub(super) const STANDINGS_SHEET: Sheet = Sheet("standings");

/// The pages that the "Puzzles and more" sheet leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExtraPage {
    Daily,
    Puzzles,
    Strategy,
    Progress,
}

keyed!(ByExtraPage for ExtraPage {
    daily: Daily,
    puzzles: Puzzles,
    strategy: Strategy,
    progress: Progress,
});

impl ExtraPage {
    pub(super) fn route(self) -> Route {
        match self {
            Self::Daily => DAILY,
            Self::Puzzles => PUZZLES,
            Self::Strategy => STRATEGY,
            Self::Progress => PROGRESS,
        }
    }
}
