//! The dice game: playing it, reviewing it, and learning it.

mod board;
mod coach;
mod links;
mod options;
mod play;
mod progress;
mod review;
mod rivalry;
mod score_card;
mod strategy;
mod verdict;
mod voice;

pub(super) use play::{DicePage, Source};
pub(super) use progress::ProgressPage;
pub(super) use review::ReviewPage;
pub(super) use strategy::StrategyPage;
pub(super) use voice::Voice;
