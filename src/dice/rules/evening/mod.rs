//! An evening of a group that shares one phone: who is there, and the games that they have played.
//!
//! This file starts the games. `people.rs` handles joining and leaving, and `standings.rs` counts
//! the wins.

mod people;
mod standings;
#[cfg(test)]
mod tests;

pub(crate) use people::{MAX_NAME_CHARACTERS, MAX_PEOPLE, Person, PersonId};
pub(crate) use standings::{DeciderResult, Standing, Standings};

use super::{Engine, FIRST_SEAT, Goal, Move, SEAT_COUNTS, Seat, Step, Target};
use rand::{Rng, RngExt, seq::SliceRandom};

pub(crate) const MAX_GAMES: usize = 100;
pub(crate) const MAX_QUESTION_CHARACTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Evening {
    /// Someone who leaves stays in this list, so that the old games' ids keep their meaning.
    pub(crate) people: Vec<Person>,
    /// Until the players choose one, the target follows the size of the group.
    pub(crate) chosen_target: Option<Target>,
    /// The last one is the current game.
    pub(crate) games: Vec<EveningGame>,
}

/// One of an evening's games, and who sat where in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct EveningGame {
    pub(crate) people_by_seat: Vec<PersonId>,
    pub(crate) engine: Engine,
    /// What a decider settles. If it is empty, the decider is about doing the dishes.
    pub(crate) question: String,
    /// Whether the game was started from a position in the review of another game.
    pub(crate) is_practice: bool,
    /// Only a game from the first release can have been played with the coach.
    pub(crate) was_helped: bool,
}

impl EveningGame {
    pub(crate) fn new(people_by_seat: Vec<PersonId>, engine: Engine) -> Self {
        Self {
            people_by_seat,
            engine,
            question: String::new(),
            is_practice: false,
            was_helped: false,
        }
    }

    pub(crate) fn is_decider(&self) -> bool {
        self.engine.goal() == Goal::Decider
    }

    /// Returns `None` if the person is not in this game.
    pub(crate) fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.people_by_seat.iter().position(|id| *id == person)
    }
}

impl Evening {
    pub(crate) fn of_two(names: [String; 2]) -> Self {
        let people = names.into_iter().zip(0..).map(|(name, badge)| Person {
            name,
            badge,
            is_present: true,
        });
        Self {
            people: people.collect(),
            ..Self::default()
        }
    }

    /// Returns a new evening for the people who are present.
    pub(crate) fn restarted(&self) -> Self {
        Self {
            people: self.present().map(|id| self.people[id].clone()).collect(),
            chosen_target: self.chosen_target,
            games: Vec::new(),
        }
    }

    /// Returns the target of the next race.
    pub(crate) fn target(&self) -> Target {
        self.chosen_target.unwrap_or(self.suggested_target())
    }

    pub(crate) fn suggested_target(&self) -> Target {
        Target::suggested_for(self.present().count())
    }

    pub(crate) fn has_game_under_way(&self) -> bool {
        let current = self.games.last();
        current.is_some_and(|game| game.engine.has_begun() && !game.engine.is_over())
    }

    /// Whether it is only a position that two people took from a review, to practise it.
    pub(crate) fn is_practice(&self) -> bool {
        matches!(&self.games[..], [only_game] if only_game.is_practice)
    }

    pub(crate) fn has_room_for_a_game(&self) -> bool {
        self.games.len() < MAX_GAMES
    }

    /// Later seats have the advantage, so the first race's starter is drawn at random, and after
    /// that the next person starts each time.
    pub(crate) fn start_race(&mut self, random: &mut impl Rng) {
        self.remove_unstarted_game();
        let mut order: Vec<_> = self.present().collect();
        let starter = match self.games.iter().rfind(|game| !game.is_decider()) {
            Some(last_race) => {
                let last_starter = last_race.people_by_seat[FIRST_SEAT];
                order.iter().position(|id| *id > last_starter).unwrap_or(0)
            }
            None => random.random_range(0..order.len()),
        };
        order.rotate_left(starter);
        self.add_race(order);
    }

    /// The order is drawn at random, since later seats know what score they need.
    pub(crate) fn start_decider(&mut self, question: String, random: &mut impl Rng) {
        self.remove_unstarted_game();
        let mut order: Vec<_> = self.present().collect();
        order.shuffle(random);
        let engine = Engine::new(order.len(), Goal::Decider);
        self.games.push(EveningGame {
            question,
            ..EveningGame::new(order, engine)
        });
    }

    fn add_race(&mut self, people_by_seat: Vec<PersonId>) {
        let engine = Engine::new(people_by_seat.len(), Goal::Race(self.target()));
        self.games.push(EveningGame::new(people_by_seat, engine));
    }

    /// Removes the current game if nothing has happened in it yet.
    pub(crate) fn remove_unstarted_game(&mut self) {
        self.games.pop_if(|game| !game.engine.has_begun());
    }

    /// If nothing has happened in the current game yet, sets it up again for the people who are now
    /// present and for the target that is now chosen.
    pub(crate) fn update_unstarted_game(&mut self, random: &mut impl Rng) {
        let Some(game) = self.games.pop_if(|game| !game.engine.has_begun()) else {
            return;
        };
        let has_same_people = game.people_by_seat.len() == self.present().count()
            && self.present().all(|id| game.seat_of(id).is_some());
        match game.engine.goal() {
            Goal::Decider if has_same_people => self.games.push(game),
            Goal::Decider => self.start_decider(game.question, random),
            Goal::Race(target) if has_same_people && target == self.target() => {
                self.games.push(game);
            }
            Goal::Race(_) if has_same_people => self.add_race(game.people_by_seat),
            Goal::Race(_) => self.start_race(random),
        }
    }

    /// Moves the current game on until it is the turn of someone who is present. Someone who has left
    /// holds what they have rolled. After that a race skips them, and a decider goes on without them.
    pub(crate) fn pass_absent_players(&mut self, random: &mut impl Rng) {
        let has_left = |id: &PersonId| !self.people[*id].is_present;
        let Some(game) = self.games.last_mut() else {
            return;
        };
        while let Some(seat) = game.engine.to_move()
            && has_left(&game.people_by_seat[seat])
        {
            if game.engine.open_turn().is_some() {
                game.engine.take_step(Step::Play(Move::Hold));
            } else if !game.is_decider() {
                // With nobody left to score, the skipping would never end.
                if game.people_by_seat.iter().all(has_left) {
                    return;
                }
                game.engine.take_step(Step::Skip);
            } else if game.people_by_seat.len() > *SEAT_COUNTS.start() {
                game.engine = game.engine.without_seat(seat);
                game.people_by_seat.remove(seat);
            } else {
                // One person cannot play alone, so those who are here now settle the question.
                let question = game.question.clone();
                self.games.pop();
                return self.start_decider(question, random);
            }
        }
    }

    /// Returns the current game as it was before the last hold or skip that somebody pressed, or
    /// `None` if a roll has followed that, or if its player has left.
    pub(crate) fn taken_back(&self) -> Option<Engine> {
        let game = self.games.last()?;
        let has_left = |seat: Seat| !self.people[game.people_by_seat[seat]].is_present;
        let mut engine = game.engine.clone();
        // Nobody pressed the skips of people who have left, so they are taken back as well.
        while engine.just_skipped().is_some_and(has_left) {
            engine = engine.taken_back()?;
        }
        let earlier = engine.taken_back()?;
        (!earlier.to_move().is_some_and(has_left)).then_some(earlier)
    }
}
