//! The rules of the dice game, and its exact odds. They know nothing of the screen, the storage or
//! the clock.
//!
//! [`Engine`] plays the game for any number of seats, and everything else is built on it. [`Game`]
//! is an engine with two seats, which a [`SoloGame`] plays against the computer. An
//! [`Evening`](evening::Evening) holds the games of a group of people.

pub(crate) mod evening;
pub(crate) mod odds;
pub(crate) mod puzzle;
pub(crate) mod review;

mod daily;
mod date;
mod die;
mod engine;
mod game;
mod moves;
mod opponent;
mod solo_game;
mod table;
mod target;
#[cfg(test)]
mod tests;
mod trend;
mod turn;
mod two_person_game;

pub(crate) use date::{ByWeekday, Date, Weekday};
pub use die::{Die, Face};
pub(crate) use engine::{Engine, FIRST_SEAT, Goal, SEAT_COUNTS, SECOND_SEAT, Seat};
pub(crate) use game::{COMPUTER_SEAT, PLAYER_SEAT};
pub use game::{Game, is_game_over, winner};
pub use moves::IllegalMove;
pub(crate) use moves::{Action, ByAction, Move, Step};
pub use odds::{Choice, ImpossiblePosition, Position, odds};
pub use opponent::Opponent;
pub(crate) use opponent::{ByOpponent, house_holds};
pub(crate) use solo_game::{SharedResult, SoloGame};
pub use table::Table;
pub use target::Target;
pub(crate) use trend::{Trend, trend};
pub use turn::{Turn, TurnState};
pub(crate) use two_person_game::TwoPersonGame;
