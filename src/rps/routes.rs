//! The addresses of the rock-paper-scissors pages, and the names of the sheets that open over them.

use crate::ui::route::Route;
use crate::ui::view::Sheet;

pub(super) const GAME: Route = Route::to("rps");
/// This opens the same page, and starts the Reader's test.
pub(super) const READER_TEST: Route = Route::to("rps/test");
pub(super) const DUEL: Route = Route::to("rps/duel");
/// The console program that the game grew from.
pub(super) const ORIGINAL: Route = Route::to("classic/rps");

pub(super) const ENVELOPE_SHEET: Sheet = Sheet("envelope");
pub(super) const WHY_SHEET: Sheet = Sheet("why");
