//! The game in words, for the felt and for a screen reader.

use crate::dice::{Game, Opponent, Turn, TurnState};
use crate::saved::DiceRecord;
use crate::text::{Text, fill};
use crate::{Outcome, Side};

/// The language, and what the two sides are called in it.
pub(crate) struct Voice<'a> {
    pub(super) text: &'a Text,
    record: &'a DiceRecord,
    /// By side, unless they are "you" and "the computer".
    names: Option<[String; 2]>,
}

impl<'a> Voice<'a> {
    pub(crate) fn of(record: &'a DiceRecord, text: &'a Text) -> Self {
        let named = |names: &[String; 2]| {
            // The computer's seat moves first.
            [(0, 2), (1, 1)].map(|(side, number)| match names[side].trim() {
                "" => fill(text.dice.person, &[&number]),
                name => name.to_owned(),
            })
        };
        Self {
            names: record.people.as_ref().map(named),
            record,
            text,
        }
    }

    /// For a game that someone else played.
    pub(super) fn of_friend(record: &'a DiceRecord, text: &'a Text) -> Self {
        let voice = Self::of(record, text);
        let names = voice.names.or(Some(
            [text.dice.friend, text.game.computer].map(str::to_owned),
        ));
        Self { names, ..voice }
    }

    pub(super) fn has_names(&self) -> bool {
        self.names.is_some()
    }

    pub(super) fn name(&self, side: Side) -> &str {
        self.names
            .as_ref()
            .map_or(self.text.side(side), |names| &names[side as usize])
    }

    /// One of three sentences, for you, the computer or a name. `{0}` is `value`, and `{1}` the name.
    pub(super) fn about(
        &self,
        side: Side,
        sentences: &[&str; 3],
        value: &dyn std::fmt::Display,
    ) -> String {
        let sentence = sentences[if self.has_names() { 2 } else { side as usize }];
        fill(sentence, &[value, &self.name(side)])
    }

    pub(crate) fn outcome(&self, outcome: Outcome) -> String {
        match outcome {
            Outcome::Won(side) if self.has_names() => {
                fill(self.text.dice.named_wins, &[&self.name(side)])
            }
            _ => self.text.outcome(outcome).to_owned(),
        }
    }

    /// What sets this game apart from the original, such as "Perfect computer · With help".
    pub(crate) fn marks(&self) -> String {
        let (record, dice) = (self.record, &self.text.dice);
        let marks = [
            (record.daily, dice.rooms[0]),
            (record.practice, dice.practice),
            (record.people.is_some(), self.text.options.opponents[2]),
            (
                record.people.is_none() && record.opponent == Opponent::Perfect,
                dice.perfect,
            ),
            (record.helped, dice.helped),
        ];
        let shown = marks
            .into_iter()
            .filter_map(|(applies, mark)| applies.then_some(mark));
        shown.collect::<Vec<_>>().join(" · ")
    }

    /// What has just happened, and what comes next.
    pub(super) fn caption(&self, game: &Game) -> String {
        let dice = &self.text.dice;
        let Some(turn) = game.turns().last() else {
            return format!(
                "{} {}",
                dice.opening,
                self.about(Side::Computer, &dice.turn_of, &"")
            );
        };
        let happened = match (turn.state(), turn.rolls()) {
            (TurnState::Bust, [.., before, last]) => {
                fill(dice.why_bust, &[&last.pips(), &before.pips()])
            }
            (TurnState::Held, _) => self.about(turn.side(), &dice.held, &turn.points()),
            _ => return self.choice(game, turn),
        };
        match game.to_move() {
            None => happened,
            Some(side) => {
                let next = self
                    .last_turn(game)
                    .unwrap_or_else(|| self.about(side, &dice.turn_of, &""));
                format!("{happened} {next}")
            }
        }
    }

    fn choice(&self, game: &Game, turn: &Turn) -> String {
        let dice = &self.text.dice;
        if !self.record.is_person(turn.side()) {
            return dice.computer_goes_on.to_owned();
        }
        let mut after_holding = game.clone();
        let _ = after_holding.hold(turn.side());
        let sentence = match turn.last_roll().pips() {
            _ if after_holding.outcome() == Some(Outcome::Won(turn.side())) => dice.hold_wins,
            1 => dice.safe_choice,
            _ => dice.choice,
        };
        fill(sentence, &[&turn.points(), &turn.last_roll().pips()])
    }

    /// What it takes to win, when the first side has reached the target and the second replies.
    pub(super) fn last_turn(&self, game: &Game) -> Option<String> {
        let leader = game.score(Side::Computer);
        let is_last = game.to_move().is_some() && game.target().reached_by(leader);
        let sentence = self.text.dice.last_turn[usize::from(self.has_names())];
        is_last.then(|| {
            fill(
                sentence,
                &[
                    &(leader + 1 - game.score(Side::Player)),
                    &self.name(Side::Player),
                ],
            )
        })
    }

    /// "You 43, computer 48."
    pub(super) fn score(&self, game: &Game) -> String {
        let sentence = match self.has_names() {
            true => "{2} {0}, {3} {1}.",
            false => self.text.game.score,
        };
        let (one, other) = (Side::Player, Side::Computer);
        fill(
            sentence,
            &[
                &game.score(one),
                &game.score(other),
                &self.name(one),
                &self.name(other),
            ],
        )
    }

    /// All that a sighted player sees change with the last move.
    pub(super) fn spoken(&self, game: &Game) -> String {
        let mut sentences = Vec::new();
        // A person holds with a press of their own, so no die has been rolled.
        let rolled =
            |turn: &&Turn| !self.record.is_person(turn.side()) || turn.state() != TurnState::Held;
        if let Some(turn) = game.turns().last().filter(rolled) {
            sentences.push(self.about(
                turn.side(),
                &self.text.dice.rolled,
                &turn.last_roll().pips(),
            ));
        }
        sentences.push(self.caption(game));
        if game.open_turn().is_none() {
            sentences.push(self.score(game));
        }
        if let Some(outcome) = game.outcome() {
            sentences.push(self.outcome(outcome));
        }
        sentences.join(" ")
    }
}
