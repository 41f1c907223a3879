//! Describes an evening's current game in words, for the board and for a screen reader.

use super::names::display_names;
use crate::dice::pages::commentary::{roll_or_hold, why_it_bust};
use crate::dice::rules::evening::{Evening, EveningGame, Person};
use crate::dice::rules::{Engine, Goal, Seat, TurnState};
use crate::input::bidi_isolated;
use crate::text::Text;

/// An evening's current game, with the language and the names to describe it in.
pub(super) struct CurrentGame<'a> {
    pub(super) text: &'a Text,
    pub(super) evening: &'a Evening,
    pub(super) game: &'a EveningGame,
    pub(super) engine: &'a Engine,
    /// There is a name for each of the evening's people.
    names: Vec<String>,
}

/// Returns a decider's question as it is shown. If none was typed, it is "Who does the dishes?"
pub(super) fn shown_question(typed: &str, text: &Text) -> String {
    match typed.trim() {
        "" => text.together.dishes.to_owned(),
        typed => bidi_isolated(typed),
    }
}

impl<'a> CurrentGame<'a> {
    /// Returns `None` before the evening's first game.
    pub(super) fn of(evening: &'a Evening, text: &'a Text) -> Option<Self> {
        let game = evening.games.last()?;
        Some(Self {
            text,
            evening,
            game,
            engine: &game.engine,
            names: display_names(evening, text),
        })
    }

    pub(super) fn person(&self, seat: Seat) -> &Person {
        &self.evening.people[self.game.people_by_seat[seat]]
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.names[self.game.people_by_seat[seat]]
    }

    fn name_list(&self, seats: &[Seat]) -> String {
        let names: Vec<_> = seats.iter().map(|seat| self.name(*seat)).collect();
        names.join(", ")
    }

    pub(super) fn title(&self) -> String {
        match self.engine.goal() {
            Goal::Race(_) if self.game.is_practice => self.text.dice.practice.to_owned(),
            Goal::Race(target) => self.text.dice.goal.fill([&target.points()]),
            Goal::Decider => shown_question(&self.game.question, self.text),
        }
    }

    /// Returns the seat for which Skip was just pressed. The automatic skips of people who have left
    /// are not mentioned, so that the turn before them is still described.
    pub(super) fn skipped_by_press(&self) -> Option<Seat> {
        let skipped = self.engine.just_skipped();
        skipped.filter(|seat| self.person(*seat).is_present)
    }

    /// Says what has just happened, or what there is to choose. It is empty after an ordinary hold.
    pub(super) fn caption(&self) -> String {
        let words = &self.text.together;
        if let Some(seat) = self.skipped_by_press() {
            return words.skipped.fill([&self.name(seat)]);
        }
        let turn = match self.engine.turns().last() {
            Some(turn) => turn,
            None if self.game.is_decider() => return words.about_decider.to_owned(),
            None => return self.text.dice.opening.to_owned(),
        };
        let round = self.engine.seats_in_round();
        let is_new_round = round.iter().all(|seat| self.engine.is_waiting(*seat));
        match turn.state() {
            TurnState::Open => roll_or_hold(turn, self.text),
            // A decider has another round only after a tie.
            _ if self.game.is_decider() && is_new_round => words.tie.fill([&self.name_list(round)]),
            TurnState::Bust => why_it_bust(turn, self.text),
            TurnState::Held => String::new(),
        }
    }

    /// Says how the game's last turn ended.
    pub(super) fn ending(&self) -> String {
        if let (None, Some(turn)) = (self.skipped_by_press(), self.engine.turns().last())
            && let (TurnState::Bust, [.., previous, last]) = (turn.state(), turn.rolls())
        {
            let (words, name) = (&self.text.together, self.name(turn.seat()));
            return words
                .last_bust
                .fill([&name, &last.pips(), &previous.pips()]);
        }
        self.last_move().unwrap_or_else(|| self.caption())
    }

    /// In the last round, says what the player who is to move still needs.
    pub(super) fn countdown(&self) -> Option<String> {
        let words = &self.text.together;
        let seat = self.engine.to_move()?;
        let needed = self.engine.points_needed(seat)?;
        let plays_last = self.engine.seats_in_round().last() == Some(&seat);
        Some(match (self.engine.goal(), needed) {
            (Goal::Decider, 0) => words.hold_to_be_safe.to_owned(),
            (Goal::Decider, _) => words.needs_to_be_safe.fill([&needed]),
            (Goal::Race(_), 0) if plays_last => self.text.dice.hold_wins.to_owned(),
            (Goal::Race(_), 0) => words.hold_to_lead.to_owned(),
            (Goal::Race(_), _) => words.needs_to_lead.fill([&needed]),
        })
    }

    /// Tells a screen reader all that the last step changed on the screen.
    pub(super) fn announcement(&self) -> String {
        let mut sentences = Vec::new();
        sentences.extend(self.last_move());
        sentences.push(self.caption());
        if self.engine.open_turn().is_none() {
            sentences.extend(self.who_leads());
            sentences.push(self.next_player_or_result());
        }
        sentences.extend(self.countdown());
        sentences.retain(|sentence| !sentence.is_empty());
        sentences.join(" ")
    }

    fn last_move(&self) -> Option<String> {
        if self.skipped_by_press().is_some() {
            return None;
        }
        let turn = self.engine.turns().last()?;
        let (words, name) = (&self.text.dice, self.name(turn.seat()));
        Some(match turn.state() {
            TurnState::Held => words.held.named.fill([&turn.points(), &name]),
            TurnState::Open | TurnState::Bust => {
                words.rolled.named.fill([&turn.last_roll().pips(), &name])
            }
        })
    }

    fn who_leads(&self) -> Option<String> {
        let leaders = self.engine.leaders();
        let score = self.engine.scores()[*leaders.first()?];
        Some(
            self.text
                .together
                .leads
                .fill([&self.name_list(&leaders), &score]),
        )
    }

    fn next_player_or_result(&self) -> String {
        let text = self.text;
        if let Some(seat) = self.engine.to_move() {
            text.dice.turn_of.named.fill([&self.name(seat)])
        } else if self.game.is_decider() {
            let loser = self.name_list(&self.engine.lowest());
            text.together.decider_result.fill([&self.title(), &loser])
        } else {
            let winners = self.engine.winners();
            text.dice
                .winners
                .fill([&self.name_list(&winners), &winners.len()])
        }
    }
}
