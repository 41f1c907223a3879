//! The rules of rock-paper-scissors, and the Reader, which is the opponent that predicts the
//! player. They know nothing of the screen, storage or the clock.

mod computer;
pub(crate) mod duel;
mod game;
pub(crate) mod habits;
mod hand;
mod java;
mod lead;
mod memory;
mod opponent;
pub(crate) mod reader;
mod reader_cache;
mod seal;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod simulation;
mod throw;

pub(crate) use computer::{ByComputer, Computer};
pub(crate) use game::Match;
pub(crate) use habits::{
    ByStep, Finding, Habit, MIN_THROWS, Status, Step, TEST_THROWS, Verdict, habits_so_far,
    probing_hand,
};
pub(crate) use hand::ByHand;
pub use hand::{Hand, outcome};
pub(crate) use java::JavaThrows;
pub(crate) use lead::{LeadPoint, Leads, luck_band};
pub(crate) use memory::Memory;
pub use opponent::Opponent;
pub(crate) use reader::{ByCue, Cue, Prediction, Reader};
pub(crate) use reader_cache::ReaderCache;
pub(crate) use seal::{Motive, Reason, Seal, Tactic, read_nonce};
pub(crate) use throw::{Throw, tally_of};
