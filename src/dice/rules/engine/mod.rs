//! The dice game for any number of seats: whose turn it is, the scores, and when the game ends.
//!
//! Every dice game in the app is played by this engine. It is told each face and each decision, so
//! it rolls no die and does not know which seats hold people.

#[cfg(test)]
mod tests;

use super::{IllegalMove, Move, Step, Target, Turn, TurnState};
use std::collections::VecDeque;
use std::ops::RangeInclusive;

/// A place in the order of play, counted from 0.
pub(crate) type Seat = usize;

pub(crate) const FIRST_SEAT: Seat = 0;
pub(crate) const SECOND_SEAT: Seat = 1;

/// How many seats a game can have.
pub(crate) const SEAT_COUNTS: RangeInclusive<usize> = 2..=12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Once a full round leaves someone at the target, the highest score wins.
    Race(Target),
    /// Everyone plays one turn, and the lowest score loses. Those who tie for it play again.
    Decider,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Engine {
    goal: Goal,
    /// All the other fields follow from the goal and these steps.
    steps: Vec<Step>,
    /// A turn that was skipped is not in this list.
    turns: Vec<Turn>,
    /// Each seat's banked points.
    scores: Vec<u32>,
    /// Every seat plays in every round, except that a tie in a decider leaves only the tied ones.
    seats_in_round: Vec<Seat>,
    /// The seats that have not finished their turn in this round. The first one is to move.
    waiting: VecDeque<Seat>,
    just_skipped: Option<Seat>,
}

impl Engine {
    pub(crate) fn new(seat_count: usize, goal: Goal) -> Self {
        Self {
            goal,
            steps: Vec::new(),
            turns: Vec::new(),
            scores: vec![0; seat_count],
            seats_in_round: (0..seat_count).collect(),
            waiting: (0..seat_count).collect(),
            just_skipped: None,
        }
    }

    /// Plays the steps from the start. Returns `None` if the rules forbid one of them.
    pub(crate) fn replay(seat_count: usize, goal: Goal, steps: &[Step]) -> Option<Self> {
        let mut engine = Self::new(seat_count, goal);
        for step in steps {
            if !engine.take_step(*step) {
                return None;
            }
        }
        Some(engine)
    }

    /// Returns the game as it stood after this many steps.
    pub(crate) fn after(&self, step_count: usize) -> Self {
        let mut earlier = Self::new(self.scores.len(), self.goal);
        for step in self.steps.iter().take(step_count) {
            earlier.take_step(*step);
        }
        earlier
    }

    /// Returns a decider as if this seat, which is to move, had never been in it. The others' turns
    /// stand as far as they are needed: a tie is not played again if only one of the tied is left.
    pub(crate) fn without_seat(&self, removed: Seat) -> Self {
        let mut rest = Self::new(self.scores.len() - 1, self.goal);
        for turn in self.turns.iter().filter(|turn| turn.seat() != removed) {
            for face in turn.rolls() {
                rest.take_step(Step::Play(Move::Roll(*face)));
            }
            if turn.state() == TurnState::Held {
                rest.take_step(Step::Play(Move::Hold));
            }
        }
        rest
    }

    /// Returns whether the rules allowed the step. If they did not, nothing has changed.
    pub(crate) fn take_step(&mut self, step: Step) -> bool {
        match step {
            Step::Play(played) => self.play(played).is_ok(),
            Step::Skip if self.can_skip() => {
                self.steps.push(step);
                self.just_skipped = self.to_move();
                self.end_turn();
                true
            }
            Step::Skip => false,
        }
    }

    /// Makes a move for the seat whose turn it is, and returns that turn. Fails if the game is over,
    /// or on a hold before the turn's first roll.
    pub(crate) fn play(&mut self, played: Move) -> Result<&Turn, IllegalMove> {
        let seat = self.to_move().ok_or(IllegalMove::GameOver)?;
        let last_turn = self.turns.last_mut();
        let open_turn = last_turn.filter(|turn| turn.state() == TurnState::Open);
        match (open_turn, played) {
            (None, Move::Hold) => return Err(IllegalMove::NothingToHold),
            (None, Move::Roll(face)) => self.turns.push(Turn::start(seat, face)),
            (Some(turn), Move::Roll(face)) => turn.roll(face),
            (Some(turn), Move::Hold) => turn.hold(),
        }
        self.steps.push(Step::Play(played));
        self.just_skipped = None;

        let newest = self.turns.len() - 1;
        if self.turns[newest].state() != TurnState::Open {
            self.scores[seat] += self.turns[newest].points();
            self.end_turn();
        }
        Ok(&self.turns[newest])
    }

    /// A turn that has begun must be finished, and a skip must not save anyone from losing a decider.
    pub(crate) fn can_skip(&self) -> bool {
        !self.is_over() && self.open_turn().is_none() && self.goal != Goal::Decider
    }

    fn end_turn(&mut self) {
        self.waiting.pop_front();
        if self.waiting.is_empty() {
            self.end_round();
        }
    }

    /// Starts the next round, unless the game is decided.
    fn end_round(&mut self) {
        match self.goal {
            Goal::Race(target) => {
                if target.reached_by_any(&self.scores) {
                    return;
                }
            }
            Goal::Decider => {
                let lowest = self.lowest();
                if lowest.len() == 1 {
                    return;
                }
                for seat in &lowest {
                    self.scores[*seat] = 0;
                }
                self.seats_in_round = lowest;
            }
        }
        self.waiting.extend(&self.seats_in_round);
    }

    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Spells the steps, one letter each.
    pub(crate) fn letters(&self) -> String {
        self.steps.iter().map(|step| step.letter()).collect()
    }

    pub(crate) fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// Returns the turn that has begun and not yet ended.
    pub(crate) fn open_turn(&self) -> Option<&Turn> {
        let last_turn = self.turns.last();
        last_turn.filter(|turn| turn.state() == TurnState::Open)
    }

    pub(crate) fn scores(&self) -> &[u32] {
        &self.scores
    }

    /// Returns `None` once the game is over.
    pub(crate) fn to_move(&self) -> Option<Seat> {
        self.waiting.front().copied()
    }

    pub(crate) fn has_begun(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }

    /// Returns the seat that was skipped, if the last step was a skip.
    pub(crate) fn just_skipped(&self) -> Option<Seat> {
        self.just_skipped
    }

    pub(crate) fn seats_in_round(&self) -> &[Seat] {
        &self.seats_in_round
    }

    /// Whether the seat has still to finish a turn in this round.
    pub(crate) fn is_waiting(&self, seat: Seat) -> bool {
        self.waiting.contains(&seat)
    }

    pub(crate) fn points_at_stake(&self, seat: Seat) -> u32 {
        match self.open_turn() {
            Some(turn) if turn.seat() == seat => turn.points(),
            _ => 0,
        }
    }

    /// Returns the seats with the highest score in a race. There are none until someone scores.
    pub(crate) fn leaders(&self) -> Vec<Seat> {
        let mut leaders = Vec::new();
        for (seat, score) in self.scores.iter().enumerate() {
            if self.goal != Goal::Decider && *score > 0 && is_highest(*score, &self.scores) {
                leaders.push(seat);
            }
        }
        leaders
    }

    /// There are no winners until the game is over, and a decider never has any.
    pub(crate) fn winners(&self) -> Vec<Seat> {
        if self.is_over() {
            self.leaders()
        } else {
            Vec::new()
        }
    }

    /// Returns the seats with the lowest score, among those that have played in this round. At the
    /// end of a decider there is only one, which is the loser.
    pub(crate) fn lowest(&self) -> Vec<Seat> {
        let mut seats = self.seats_in_round.clone();
        seats.retain(|seat| !self.is_waiting(*seat));
        let lowest_score = seats.iter().map(|seat| self.scores[*seat]).min();
        seats.retain(|seat| Some(self.scores[*seat]) == lowest_score);
        seats
    }

    /// Returns how many more points the seat must roll to pass the leader of a race, or the lowest
    /// in a decider. Returns `None` before the last round, and once the seat has had its turn.
    pub(crate) fn points_needed(&self, seat: Seat) -> Option<u32> {
        if !self.is_waiting(seat) {
            return None;
        }
        let seat_to_pass = match self.goal {
            Goal::Race(target) if target.reached_by_any(&self.scores) => *self.leaders().first()?,
            Goal::Race(_) => return None,
            Goal::Decider => *self.lowest().first()?,
        };
        let score_if_held = self.scores[seat] + self.points_at_stake(seat);
        Some((self.scores[seat_to_pass] + 1).saturating_sub(score_if_held))
    }

    /// Returns the game without its last step, if that was a hold or a skip. A roll always stands.
    pub(crate) fn taken_back(&self) -> Option<Self> {
        match self.steps.last()? {
            Step::Skip | Step::Play(Move::Hold) => Some(self.after(self.steps.len() - 1)),
            Step::Play(Move::Roll(_)) => None,
        }
    }
}

/// Whether `score` leads. Equal scores share the lead.
pub(super) fn is_highest(score: u32, scores: &[u32]) -> bool {
    scores.iter().all(|other| *other <= score)
}
