//! The pages of rock-paper-scissors: the game itself, the verdict of a finished test, and duels.

pub(super) mod duel;
mod envelope;
mod habits;
mod hand_order;
mod hands;
mod last_throw;
mod lead;
mod message;
mod options;
mod page;
mod play;
mod play_area;
mod verdict;
mod why;

pub(super) use options::describe_options;
pub(super) use page::RpsPage;
pub(super) use verdict::VerdictPage;

use message::{Html, Message};

/// Joins two whole sentences into one paragraph.
fn join_sentences(first: &str, second: &str) -> String {
    [first, second].join(" ")
}
