//! The dice game's pages.
//!
//! `solo` is a game against the computer and `together` a game between people. Both draw their game
//! with `board`, as do `review` and `puzzles`. `strategy` and `progress` are the other two pages, and
//! the remaining files are parts that pages share.

mod board;
mod coach;
mod commentary;
pub(super) mod daily;
mod navigation;
mod options;
mod practice;
mod progress;
mod puzzles;
mod review;
mod same_dice;
mod score_sheet;
mod share;
mod solo;
mod strategy;
pub(super) mod summary;
mod target_field;
mod time_slice;
pub(super) mod together;

pub(super) use progress::ProgressPage;
pub(super) use puzzles::PuzzlePage;
pub(super) use review::ReviewPage;
pub(super) use solo::{SoloPage, WhichGame, keep_friends_result};
pub(super) use strategy::StrategyPage;
