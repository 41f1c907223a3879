//! Rock-paper-scissors.
//!
//! ```
//! use parlour::{Outcome, rps::{Hand, Opponent, outcome}};
//!
//! let mut opponent = Opponent::random(4097);
//! let computer = opponent.choose();
//! assert_eq!(outcome(Hand::Rock, computer), Outcome::Draw);
//! opponent.record(Hand::Rock, computer);
//! ```

mod hand;
mod java;
mod opponent;
mod reader;

pub use hand::{Hand, outcome};
pub(crate) use java::JavaThrows;
pub use opponent::Opponent;
#[allow(unused_imports)]
pub(crate) use reader::{Cue, Reader, Reading};
