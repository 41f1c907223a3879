//! One person's game against the computer, with all that is saved about it besides the moves.

use super::{Game, Opponent, Table, Target};
use crate::Seed;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SoloGame {
    /// Rolls already made are stored here, so an old game replays the same even if the generator
    /// changes.
    pub(crate) game: Game,
    /// The seed decides the rolls that are still to come. Only a finished game can be without one.
    pub(crate) seed: Option<Seed>,
    /// With a die for each turn, a friend gets the same faces even after different choices.
    pub(crate) has_die_per_turn: bool,
    pub(crate) opponent: Opponent,
    /// Whether the player saw the coach, a hint, or a friend's game on the same dice.
    pub(crate) was_helped: bool,
    /// A practice game starts from a position of an earlier game, and counts in no totals.
    pub(crate) is_practice: bool,
    pub(crate) is_daily: bool,
    /// Whether a daily game was begun on another local day than its own, as from a friend's link.
    pub(crate) is_off_day: bool,
    /// How much of a win the player's errors cost, in ten-thousandths, if the game was finished
    /// without help. It is stored so that the puzzles page need not solve every target again.
    pub(crate) error_cost: Option<u32>,
}

impl SoloGame {
    /// Starts the original game, with the rolls that CPython gives for this seed.
    pub(crate) fn original(seed: Seed) -> Self {
        Self {
            game: Game::new(Target::ORIGINAL),
            seed: Some(seed),
            has_die_per_turn: false,
            opponent: Opponent::House,
            was_helped: false,
            is_practice: false,
            is_daily: false,
            is_off_day: false,
            error_cost: None,
        }
    }

    /// Returns a new game with the same dice, target and opponent.
    pub(crate) fn restarted(&self) -> Self {
        Self {
            game: Game::new(self.game.target()),
            was_helped: false,
            is_off_day: false,
            error_cost: None,
            ..self.clone()
        }
    }

    /// Returns a table at which the game can go on, or `None` if it has no seed.
    pub(crate) fn table(&self) -> Option<Table> {
        let seed = self.seed.as_ref()?;
        let table = if self.has_die_per_turn {
            Table::resume_with_die_per_turn(seed, self.game.clone())
        } else {
            Table::resume(seed, self.game.clone())
        };
        Some(table.against(self.opponent))
    }

    /// Whether a friend can be sent this result, and then play the same dice.
    pub(crate) fn can_be_a_challenge(&self) -> bool {
        !self.is_practice && self.seed.is_some() && self.game.is_over()
    }

    /// Returns a text that is equal for all games with the same dice, target and opponent. A
    /// practice game has none, because it is compared with no other game.
    pub(crate) fn dice_key(&self) -> Option<String> {
        if self.is_practice {
            return None;
        }
        let seed = self.seed.as_ref()?;
        if !self.has_die_per_turn {
            // Such a game is always the original one, so the seed says it all.
            return Some(seed.to_string());
        }
        let target = self.game.target().points();
        Some(format!("{seed} {target} {}", self.opponent.name()))
    }

    /// Returns what a link for reviewing the game carries. The faces are enough for that.
    pub(crate) fn without_seed(&self) -> Self {
        Self {
            seed: None,
            has_die_per_turn: false,
            is_off_day: false,
            error_cost: None,
            ..self.clone()
        }
    }
}

/// A finished game as it is sent to friends. It has its seed, so that they can play the same dice.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SharedResult {
    /// It is empty if the sender gave no name.
    pub(crate) sender_name: String,
    /// It tells senders apart, and a player's own link from a friend's. Results from the first
    /// release have none.
    pub(crate) sender_id: Option<u32>,
    pub(crate) solo: SoloGame,
}

impl SharedResult {
    pub(crate) const MAX_NAME_CHARACTERS: usize = 20;

    pub(crate) fn new(sender_name: String, sender_id: Option<u32>, solo: &SoloGame) -> Self {
        // These two are only for the sender's own streak and puzzles.
        let solo = SoloGame {
            is_off_day: false,
            error_cost: None,
            ..solo.clone()
        };
        Self {
            sender_name,
            sender_id,
            solo,
        }
    }
}
