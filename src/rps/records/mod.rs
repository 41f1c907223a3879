//! What rock-paper-scissors saves and shares.

pub(crate) mod current_game;
pub(crate) mod duels;
mod forget;
mod game;
mod import_seals;
mod import_throws;
mod memory;
mod seal;
pub(crate) mod settings;
mod throws;
pub(crate) mod totals;

pub(crate) use forget::{ForgottenPlayer, forget_player};
pub(crate) use memory::MEMORY_ID;
pub(crate) use seal::Envelope;
