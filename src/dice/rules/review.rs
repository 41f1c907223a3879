//! Splits a game for two into luck and skill.
//!
//! A decision can only lower the chooser's chance of winning, and what it loses is its cost. A roll
//! then moves the chance up or down, and that is luck. So the chance at the start, the costs and the
//! luck add up to the result.

use super::game::side_in;
use super::odds::{Solution, chance_for, with_solution};
use super::{Action, Choice, Game, Move, Opponent, Position, Seat};

/// A smaller cost is rounding, or too small to show.
const SMALLEST_ERROR: f64 = 0.0005;

/// One choice between rolling on and holding.
pub(crate) struct Decision {
    pub(crate) moves_before: usize,
    /// Rounds are counted from 1.
    pub(crate) round: usize,
    pub(crate) seat: Seat,
    pub(crate) position: Position,
    /// The chooser's own chance of winning after each action.
    pub(crate) chances: Choice,
    pub(crate) action: Action,
    /// How much of that chance the chooser gave away.
    pub(crate) cost: f64,
}

impl Decision {
    pub(crate) fn is_error(&self) -> bool {
        self.cost >= SMALLEST_ERROR
    }
}

/// How many of a player's decisions were the best choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct BestChoices {
    pub(crate) best: usize,
    pub(crate) all: usize,
}

impl BestChoices {
    pub(crate) fn total(games: &[Self]) -> Self {
        Self {
            best: games.iter().map(|game| game.best).sum(),
            all: games.iter().map(|game| game.all).sum(),
        }
    }

    /// The share that was best, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        self.best as f64 / self.all.max(1) as f64
    }

    /// The same share in per cent. It is rounded down, so that 100 means no errors at all.
    pub(crate) fn whole_percent(self) -> usize {
        self.best * 100 / self.all.max(1)
    }
}

pub(crate) struct Review {
    /// The second seat's chance of winning before each move, and at the end.
    pub(crate) chances: Vec<f64>,
    pub(crate) decisions: Vec<Decision>,
    /// What each seat's rolls added to its own chance, by seat.
    pub(crate) luck: [f64; 2],
    /// What each seat's decisions cost it, by seat.
    pub(crate) error_costs: [f64; 2],
}

impl Review {
    /// The odds expect the first seat to play as `opponent` does, so a computer makes no errors.
    pub(crate) fn of(game: &Game, opponent: Opponent) -> Self {
        with_solution(game.target(), opponent, |odds| Self::with_odds(game, odds))
    }

    fn with_odds(game: &Game, odds: &mut Solution) -> Self {
        let mut replay = Game::new(game.target());
        let mut chance = odds.chance(&replay);
        let mut review = Self {
            chances: vec![chance],
            decisions: Vec::new(),
            luck: [0.0; 2],
            error_costs: [0.0; 2],
        };
        for played in game.moves() {
            let Some(seat) = replay.engine().to_move() else {
                break;
            };
            let side = side_in(seat);
            let mut own_chance = chance_for(side, chance);

            // A turn's first roll is no decision, and has no position.
            if let Some((_, position)) = Position::of(&replay) {
                let chances = odds.choice(side, position).for_side(side);
                let (action, chosen_chance) = match played {
                    Move::Hold => (Action::Hold, chances.hold),
                    Move::Roll(_) => (Action::Roll, chances.roll),
                };
                let cost = own_chance - chosen_chance;
                review.decisions.push(Decision {
                    moves_before: replay.move_count(),
                    round: replay.turns().len().div_ceil(2),
                    seat,
                    position,
                    chances,
                    action,
                    cost,
                });
                review.error_costs[seat] += cost;
                own_chance = chosen_chance;
            }

            let _ = replay.play(played);
            chance = odds.chance(&replay);
            review.luck[seat] += chance_for(side, chance) - own_chance;
            review.chances.push(chance);
        }
        review
    }

    pub(crate) fn opening_chance(&self) -> f64 {
        self.chances[0]
    }

    pub(crate) fn final_chance(&self) -> f64 {
        self.chances[self.chances.len() - 1]
    }

    pub(crate) fn decisions_by(&self, seat: Seat) -> impl Iterator<Item = &Decision> {
        let all = self.decisions.iter();
        all.filter(move |decision| decision.seat == seat)
    }

    pub(crate) fn best_choices(&self, seat: Seat) -> BestChoices {
        let all = self.decisions_by(seat).count();
        let errors = self.decisions_by(seat).filter(|it| it.is_error()).count();
        BestChoices {
            best: all - errors,
            all,
        }
    }

    /// Of errors that cost the same, this returns the first.
    pub(crate) fn worst_error(&self) -> Option<&Decision> {
        let errors = self.decisions.iter().filter(|decision| decision.is_error());
        errors.reduce(|worst, next| if next.cost > worst.cost { next } else { worst })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Side;
    use crate::dice::rules::{PLAYER_SEAT, Table, Target, odds::outcome_value, tests::game};
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    /// The second seat chooses at random. So does the first, if `opponent` is `None`.
    fn random_game(seed: i64, opponent: Option<Opponent>) -> Game {
        let mut random = SmallRng::seed_from_u64(seed as u64);
        let mut game = Game::new(Target::ORIGINAL);
        while let Some(side) = game.to_move() {
            let mut table = Table::resume(&seed.into(), game.clone());
            if let (Side::Computer, Some(opponent)) = (side, opponent) {
                table = table.against(opponent);
                table.computer_turn().unwrap();
            } else if random.random_bool(0.5) {
                let _ = game.hold(side);
                continue;
            } else {
                table.roll_for(side).unwrap();
            }
            game = table.game().clone();
        }
        game
    }

    #[test]
    fn opening_luck_and_errors_add_up_to_the_result() {
        for opponent in [Some(Opponent::House), Some(Opponent::Perfect), None] {
            let mut all_luck = 0.0;
            for seed in 0..300 {
                let game = random_game(seed, opponent);
                let review = Review::of(&game, opponent.unwrap_or(Opponent::Perfect));
                let [first_luck, second_luck] = review.luck;
                let [first_errors, second_errors] = review.error_costs;
                let luck = second_luck - first_luck;
                let sum = review.opening_chance() + luck - second_errors + first_errors;
                assert!((sum - outcome_value(game.outcome().unwrap())).abs() < 1e-12);
                assert!(review.decisions.iter().all(|it| it.cost > -1e-12));
                assert!(opponent.is_none() || first_errors.abs() < 1e-12);
                all_luck += luck;
            }
            // Luck averages zero. The limit is three standard errors of a spread of at most 0.5.
            assert!((all_luck / 300.0).abs() < 0.087, "{all_luck}");
        }
    }

    #[test]
    fn best_choices_count_one_seats_decisions_that_were_no_error() {
        // Rolling on with 2 is right, and holding 8 against the computer's 10 loses at once.
        let review = Review::of(&game(10, "46h 26h"), Opponent::House);
        let choices = review.best_choices(PLAYER_SEAT);
        assert_eq!(choices, BestChoices { best: 1, all: 2 });
    }

    #[test]
    fn holding_to_lose_costs_the_whole_chance() {
        let review = Review::of(&game(10, "46h 6h"), Opponent::House);
        let worst = review.worst_error().unwrap();
        // Only another six would have passed the computer's 10.
        assert_eq!((worst.moves_before, worst.action), (4, Action::Hold));
        assert!((worst.cost - 1.0 / 6.0).abs() < 1e-12);
    }
}
