//! The exact odds of the dice game: the ways to ask for them, and a cache of solved games.
//! `docs/reference/dice.md` explains the method.
//!
//! A chance is the player's chance of winning, with a draw counted as half, unless a comment says
//! otherwise. To hold is to end the turn and bank its points.

mod best_turn;
mod last_turn;
mod rounds;
mod rule;
mod solution;
#[cfg(test)]
mod tests;
mod turn_endings;

pub(crate) use rule::{RuleChance, rule_of_thumb};
pub(crate) use solution::Solution;

use super::{Face, Game, Opponent, Target, is_game_over, winner};
use crate::{Outcome, Side};
use std::{cell::RefCell, fmt};

/// This is enough for both opponents at two targets. A solution takes up to 0.4 MB.
const KEPT_SOLUTIONS: usize = 4;

/// The middle of a turn, where a side must roll or hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The computer's banked points. On the player's turn they include this round's, and may have
    /// passed the target.
    pub computer_score: u32,
    /// The player's banked points, without this turn's.
    pub player_score: u32,
    /// The points of this turn so far, which a bust would lose.
    pub turn_points: u32,
    /// The newest roll.
    pub last_roll: Face,
}

impl Position {
    /// Where `game` stands, and whose choice it is, if a turn is open.
    pub(crate) fn of(game: &Game) -> Option<(Side, Self)> {
        let turn = game.open_turn()?;
        let position = Self {
            computer_score: game.score(Side::Computer),
            player_score: game.score(Side::Player),
            turn_points: turn.points(),
            last_roll: turn.last_roll(),
        };
        Some((turn.side(), position))
    }
}

/// The player's chance after each choice, with best play from then on. A draw counts half.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// The chance after holding.
    pub hold: f64,
    /// The chance after rolling once more.
    pub roll: f64,
}

impl Choice {
    /// The same chances as `side` sees them.
    pub(crate) fn for_side(self, side: Side) -> Self {
        Self {
            hold: chance_for(side, self.hold),
            roll: chance_for(side, self.roll),
        }
    }

    /// Whether `side` does better by rolling. Rolling must be better by more than a rounding error,
    /// so that a side that is sure to win holds.
    pub(crate) fn favours_rolling(self, side: Side) -> bool {
        const ROUNDING_ERROR: f64 = 1e-14;
        let own = self.for_side(side);
        own.roll > own.hold + ROUNDING_ERROR
    }
}

/// Turns the player's chance into `side`'s, or back.
pub(crate) fn chance_for(side: Side, chance: f64) -> f64 {
    match side {
        Side::Player => chance,
        Side::Computer => 1.0 - chance,
    }
}

/// A position that no game reaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ImpossiblePosition {
    /// The player's banked score has reached the target.
    GameOver,
    /// The turn has fewer points than its last roll.
    RollAboveTurn,
}

impl fmt::Display for ImpossiblePosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::GameOver => "playerScore must be below the target, or the game would be over",
            Self::RollAboveTurn => "lastRoll cannot be more than turnPoints, which includes it",
        })
    }
}

impl std::error::Error for ImpossiblePosition {}

/// The odds on the player's turn, within 1e-12. The first call for a target and an opponent solves
/// the game, which takes milliseconds.
///
/// ```
/// use parlour::dice::{Face, Opponent, Position, Target, odds};
///
/// let last_roll = Face::new(4).ok_or("no such face")?;
/// let level = Position { computer_score: 48, player_score: 40, turn_points: 8, last_roll };
/// let choice = odds(level, Target::ORIGINAL, Opponent::House)?;
/// assert_eq!(format!("{:.2} {:.2}", choice.hold, choice.roll), "0.50 0.50");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// Fails if the player's banked score has reached the target, or if the last roll is more than the
/// turn's points.
pub fn odds(
    position: Position,
    target: Target,
    opponent: Opponent,
) -> Result<Choice, ImpossiblePosition> {
    if target.reached_by(position.player_score) {
        return Err(ImpossiblePosition::GameOver);
    }
    if position.last_roll.pips() > position.turn_points {
        return Err(ImpossiblePosition::RollAboveTurn);
    }
    Ok(with_solution(target, opponent, |solution| {
        solution.choice(Side::Player, position)
    }))
}

/// Calls `ask` with the cached solution for this target and opponent, or with a new one. A solution
/// works itself out as far as each question needs.
pub(crate) fn with_solution<T>(
    target: Target,
    opponent: Opponent,
    ask: impl FnOnce(&mut Solution) -> T,
) -> T {
    let mut solution = take_solution(target, opponent);
    let answer = ask(&mut solution);
    keep_solution(solution);
    answer
}

thread_local! {
    /// The most recently used solution is last.
    static SOLUTIONS: RefCell<Vec<Solution>> = const { RefCell::new(Vec::new()) };
}

/// The solution is taken out of the cache while it is in use, so that `ask` may use the cache too.
fn take_solution(target: Target, opponent: Opponent) -> Solution {
    SOLUTIONS.with_borrow_mut(|kept| {
        match kept
            .iter()
            .position(|solution| solution.is_for(target, opponent))
        {
            Some(index) => kept.remove(index),
            None => Solution::new(target, opponent),
        }
    })
}

fn keep_solution(solution: Solution) {
    SOLUTIONS.with_borrow_mut(|kept| {
        if kept.len() == KEPT_SOLUTIONS {
            kept.remove(0);
        }
        kept.push(solution);
    });
}

/// What a finished game is worth to the player: 1 for a win, a half for a draw and 0 for a loss.
pub(crate) fn outcome_value(outcome: Outcome) -> f64 {
    match outcome {
        Outcome::Won(side) => chance_for(side, 1.0),
        Outcome::Draw => 0.5,
    }
}

/// The [`outcome_value`] of a round that ends with these scores. Returns `None` if the game would go on.
fn final_worth(player: usize, computer: usize, target: Target) -> Option<f64> {
    let (player, computer) = (player as u32, computer as u32);
    is_game_over(player, computer, target).then(|| outcome_value(winner(player, computer)))
}
