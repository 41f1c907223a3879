//! The pages on which 2 to 12 people play on one phone.
//!
//! `page.rs` handles the presses. `setup.rs` and `roster.rs` draw what comes before a game, and
//! `view.rs` draws the game with the words from `commentary.rs`. `standings.rs` shows the evening's
//! wins, in a sheet over the game and on a page of their own in `standings_page.rs`.

mod commentary;
mod home_link;
mod message;
mod names;
mod page;
mod roster;
mod setup;
mod standings;
mod standings_page;
mod view;

pub(crate) use home_link::{home_link, under_way};
pub(crate) use names::display_names;
pub(crate) use page::TogetherPage;
pub(crate) use standings::history_row;
pub(crate) use standings_page::StandingsPage;
