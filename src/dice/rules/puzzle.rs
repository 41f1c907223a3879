//! Positions in which the player is asked whether to roll or hold. Everyone gets the same five each
//! day, and more come from the player's own worst decisions.

use super::review::{Decision, Review};
use super::{Action, Date, Game, Opponent, PLAYER_SEAT, SoloGame, Table, Target};
use super::{house_holds, is_game_over};

pub(crate) const PUZZLES_PER_DAY: usize = 5;
/// If rolling and holding differ by less than this in the chance of winning, there is no puzzle.
pub(crate) const CLEAR_DIFFERENCE: f64 = 0.03;

/// These three limits keep one day's puzzles varied.
const MAX_WITH_ONE_REASON: usize = 2;
const MAX_WITH_ONE_ANSWER: usize = PUZZLES_PER_DAY - 1;
const MAX_WHERE_HOUSE_RULE_IS_RIGHT: usize = PUZZLES_PER_DAY - 2;

/// Finding a day's puzzles takes about ten games. Each date has this many seeds to itself.
const MAX_GAMES_PER_DAY: i64 = 1000;

/// Why the right answer is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    HoldingWins,
    HoldingEndsWithoutWin,
    HoldingStaysBehind,
    SmallRisk,
    TooMuchToLose,
}

pub(crate) struct Puzzle {
    /// The game as it stood just before the decision.
    pub(crate) game: Game,
    pub(crate) opponent: Opponent,
    /// The decision as it was made in the game that the puzzle comes from.
    pub(crate) decision: Decision,
}

impl Puzzle {
    /// Returns a puzzle for each of the player's decisions that has a clear answer.
    fn all_in(game: &Game, opponent: Opponent) -> Vec<Self> {
        let mut puzzles = Vec::new();
        for decision in Review::of(game, opponent).decisions {
            let difference = (decision.chances.roll - decision.chances.hold).abs();
            if decision.seat == PLAYER_SEAT && difference >= CLEAR_DIFFERENCE {
                let game = game.after(decision.moves_before);
                puzzles.push(Self {
                    game,
                    opponent,
                    decision,
                });
            }
        }
        puzzles
    }

    /// Returns the player's costliest error in this game, if one has a clear answer.
    pub(crate) fn from_worst_error(solo: &SoloGame) -> Option<Self> {
        let puzzles = Self::all_in(&solo.game, solo.opponent).into_iter();
        let errors = puzzles.filter(|puzzle| puzzle.decision.is_error());
        errors.max_by(|one, other| one.decision.cost.total_cmp(&other.decision.cost))
    }

    pub(crate) fn answer(&self) -> Action {
        if self.decision.chances.roll > self.decision.chances.hold {
            Action::Roll
        } else {
            Action::Hold
        }
    }

    pub(crate) fn score_if_held(&self) -> u32 {
        self.decision.position.player_score + self.decision.position.turn_points
    }

    pub(crate) fn reason(&self) -> Reason {
        let position = self.decision.position;
        let (own, computer) = (self.score_if_held(), position.computer_score);
        let holding_ends_game = is_game_over(own, computer, self.game.target());
        match self.answer() {
            Action::Hold if holding_ends_game && own > computer => Reason::HoldingWins,
            Action::Hold => Reason::TooMuchToLose,
            Action::Roll if holding_ends_game => Reason::HoldingEndsWithoutWin,
            Action::Roll if own < computer && house_holds(position.last_roll) => {
                Reason::HoldingStaysBehind
            }
            Action::Roll => Reason::SmallRisk,
        }
    }

    /// Whether a player who usually holds on 4, 5 or 6 could get this wrong.
    fn is_instructive(&self) -> bool {
        let position = self.decision.position;
        let pips = position.last_roll.pips();
        match (self.answer(), house_holds(position.last_roll)) {
            // The usual rule gives the wrong answer.
            (Action::Roll, true) | (Action::Hold, false) => true,
            // Being far behind tempts the player to roll.
            (Action::Hold, true) => pips < 6 && self.score_if_held() + 5 < position.computer_score,
            // Having much at stake tempts the player to hold.
            (Action::Roll, false) => pips == 3 && position.turn_points >= 6,
        }
    }

    /// Returns a text that is equal for the same position in any game.
    pub(crate) fn key(&self) -> String {
        let position = self.decision.position;
        let numbers = [
            self.game.target().points(),
            position.computer_score,
            position.player_score,
            position.turn_points,
            position.last_roll.pips(),
        ];
        numbers.map(|number| number.to_string()).join(".")
    }
}

/// Returns the puzzles of a date such as 20261225. Each comes from a different game between the
/// original computer and a player who also holds on 4, 5 or 6.
pub(crate) fn puzzles_of_the_day(date: u32) -> Vec<Puzzle> {
    let mut chosen: Vec<Puzzle> = Vec::new();
    for game_number in 0..MAX_GAMES_PER_DAY {
        let seed = i64::from(date) * MAX_GAMES_PER_DAY + game_number;
        let mut table = Table::new(&seed.into(), Target::ORIGINAL);
        table.play_to_the_end(house_holds);

        let best = Puzzle::all_in(table.game(), Opponent::House)
            .into_iter()
            .filter(|puzzle| puzzle.is_instructive() && adds_variety(puzzle, &chosen))
            .min_by_key(|puzzle| count_with_reason(puzzle.reason(), &chosen));
        chosen.extend(best);
        if chosen.len() == PUZZLES_PER_DAY {
            break;
        }
    }
    chosen
}

fn adds_variety(candidate: &Puzzle, chosen: &[Puzzle]) -> bool {
    let with_same_answer = chosen.iter().filter(|it| it.answer() == candidate.answer());
    // The simulated player follows the house's rule, so that rule is right where it made no error.
    let where_house_rule_is_right = chosen.iter().filter(|it| !it.decision.is_error());
    count_with_reason(candidate.reason(), chosen) < MAX_WITH_ONE_REASON
        && with_same_answer.count() < MAX_WITH_ONE_ANSWER
        && (candidate.decision.is_error()
            || where_house_rule_is_right.count() < MAX_WHERE_HOUSE_RULE_IS_RIGHT)
}

fn count_with_reason(reason: Reason, puzzles: &[Puzzle]) -> usize {
    puzzles.iter().filter(|it| it.reason() == reason).count()
}

/// What a player has answered.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Answers {
    /// The days on which the player has answered, the oldest first.
    pub(crate) days: Vec<DayAnswers>,
    /// The [keys](Puzzle::key) of the player's own errors that have since been answered rightly,
    /// the newest last.
    pub(crate) learnt: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DayAnswers {
    pub(crate) date: Date,
    /// Whether each answer was right, in order.
    pub(crate) were_right: Vec<bool>,
}

pub(crate) fn count_right(were_right: &[bool]) -> usize {
    were_right.iter().filter(|was_right| **was_right).count()
}

impl Answers {
    pub(crate) const MAX_DAYS: usize = 2000;
    pub(crate) const MAX_LEARNT: usize = 200;

    /// Whether each answer to that date's puzzles was right, in order.
    pub(crate) fn on(&self, date: Date) -> &[bool] {
        let day = self.days.iter().rev().find(|day| day.date == date);
        day.map_or(&[], |day| &day.were_right)
    }

    /// Keeps a day's answers, unless that would change one that is kept already: the first answer
    /// counts. Past the limit, the oldest day is forgotten.
    pub(crate) fn keep(&mut self, new: DayAnswers) {
        match self.days.binary_search_by_key(&new.date, |day| day.date) {
            Ok(index) if new.were_right.starts_with(&self.days[index].were_right) => {
                self.days[index] = new;
            }
            Ok(_) => {}
            Err(index) => self.days.insert(index, new),
        }
        if self.days.len() > Self::MAX_DAYS {
            self.days.remove(0);
        }
    }

    /// Past the limit, the oldest learnt puzzle is forgotten.
    pub(crate) fn learn(&mut self, key: String) {
        if !self.learnt.contains(&key) {
            self.learnt.push(key);
        }
        if self.learnt.len() > Self::MAX_LEARNT {
            self.learnt.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::rules::odds;

    #[test]
    fn every_day_has_five_of_its_own_with_both_answers_and_no_toss_up() {
        let mut days = Vec::new();
        for date in (20270101..=20270131).chain(20270301..=20270331) {
            let puzzles = puzzles_of_the_day(date);
            let keys: Vec<_> = puzzles.iter().map(Puzzle::key).collect();
            assert!(keys.len() == 5 && !days.contains(&keys), "{date}");
            assert!(puzzles.iter().filter(|it| it.decision.is_error()).count() >= 2);
            for puzzle in &puzzles {
                let chances =
                    odds(puzzle.decision.position, Target::ORIGINAL, Opponent::House).unwrap();
                let lead = match puzzle.answer() {
                    Action::Roll => chances.roll - chances.hold,
                    Action::Hold => chances.hold - chances.roll,
                };
                assert!(lead >= 0.03 && puzzle.game.open_turn().is_some());
            }
            for answer in Action::ALL {
                assert!(puzzles.iter().any(|it| it.answer() == answer), "{date}");
            }
            days.push(keys);
        }
    }
}
