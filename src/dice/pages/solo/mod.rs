//! The page on which one person plays against the computer.
//!
//! `which_game.rs` finds the game that an address means, `state.rs` plays and saves it, `page.rs`
//! handles presses and timers, and `view.rs` draws it. A finished daily game is drawn by `daily_end.rs`.

mod daily_end;
mod message;
mod page;
mod state;
mod view;
mod which_game;

pub(crate) use page::SoloPage;
pub(crate) use which_game::{WhichGame, keep_friends_result};

use message::Message;
