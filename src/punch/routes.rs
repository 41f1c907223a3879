//! The punch feature's addresses and sheets.

use crate::ui::route::Route;
use crate::ui::view::Sheet;

pub(super) const PUNCH: Route = Route::to("punch");
/// The same page, with its list of saved bowls open.
pub(super) const BOWLS: Route = Route::to("punch/bowls");
/// The same page, with the Paste tool open.
pub(super) const PASTE: Route = Route::to("punch/paste");
pub(super) const PARTY: Route = Route::to("punch/party");
pub(super) const CUPBOARD: Route = Route::to("punch/cupboard");
/// The original console program, which the page links to. The `classic` feature shows it.
pub(super) const ORIGINAL: Route = Route::to("classic/punch");

pub(super) const BOWLS_SHEET: Sheet = Sheet("bowls");
pub(super) const PASTE_SHEET: Sheet = Sheet("paste");
pub(super) const ADJUST_SHEET: Sheet = Sheet("adjust");
pub(super) const CHOOSE_BOWL_SHEET: Sheet = Sheet("choose-bowl");
pub(super) const PARTIES_SHEET: Sheet = Sheet("parties");
