//! Two games and the punch bowl for an evening with friends.
//!
//! [`dice`], [`punch`] and [`rps`] hold the rules, and [`classic`] the three original console
//! dialogues. Built for `wasm32`, the crate is also the web page and a JavaScript library.
//!
//! ```
//! use parlour::dice::{Table, Target};
//!
//! let mut table = Table::new(&"67".parse()?, Target::ORIGINAL);
//! assert_eq!(table.computer_turn()?.points(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
pub mod dice;
pub mod punch;
pub mod rps;

mod api;
mod dom;
mod entropy;
mod features;
mod input;
mod keyed;
#[cfg(test)]
#[path = "../tests/native/seeded.rs"]
mod seeded;
mod shell;
mod side;
mod store;
mod tally;
mod text;
mod ui;

pub use entropy::{NoEntropy, fresh_seed};
pub use input::{InputError, Seed};
// This is for the build, and is no part of the interface.
#[doc(hidden)]
pub use shell::app::prerender::prerendered_home;
pub(crate) use side::{ByOutcome, BySide};
pub use side::{Outcome, Side};

/// What `scripts/fuzz` runs. It exists in no other build.
#[cfg(fuzzing)]
pub mod fuzz {
    pub use crate::store::checks::{backup, link};

    /// Any text is read without a panic, and with no line dropped.
    pub fn recipe(text: &str) {
        crate::punch::rules::recipe::check(text);
    }
}
