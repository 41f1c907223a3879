//! Describes a game for two in words, for the board and for a screen reader.
//!
//! The player's own game speaks of "you" and "the computer". A friend's game, or one between two
//! people, uses names.

use super::board::{Board, Player, Tray, result_heading};
use crate::dice::rules::{
    COMPUTER_SEAT, FIRST_SEAT, Game, Move, Opponent, SECOND_SEAT, Seat, Turn, TurnState,
};
use crate::input::bidi_isolated;
use crate::text::{SentenceByPlayer, Text, ValueSentenceByPlayer};
use crate::ui::view::Node;
use crate::ui::widgets::text_el;
use std::fmt::Display;

pub(super) struct Commentary<'a> {
    pub(super) text: &'a Text,
    /// The names are in seat order.
    names: [String; 2],
    players: Players,
}

#[derive(Clone, Copy, PartialEq)]
enum Players {
    ComputerAndYou,
    ComputerAndFriend,
    TwoPeople,
}

impl<'a> Commentary<'a> {
    pub(super) fn of_own_game(opponent: Opponent, text: &'a Text) -> Self {
        Self {
            text,
            names: [computer_name(opponent, text), text.game.you].map(String::from),
            players: Players::ComputerAndYou,
        }
    }

    pub(super) fn of_friends_game(name: &str, opponent: Opponent, text: &'a Text) -> Self {
        Self {
            text,
            names: [
                computer_name(opponent, text).to_owned(),
                friend_name(name, text),
            ],
            players: Players::ComputerAndFriend,
        }
    }

    pub(super) fn of_two_people(names: &[String; 2], text: &'a Text) -> Self {
        let shown_name = |seat: Seat| match names[seat].trim() {
            "" => text.dice.unnamed_player.fill([&(seat + 1)]),
            name => bidi_isolated(name),
        };
        Self {
            text,
            names: [FIRST_SEAT, SECOND_SEAT].map(shown_name),
            players: Players::TwoPeople,
        }
    }

    pub(super) fn name(&self, seat: Seat) -> &str {
        &self.names[seat]
    }

    pub(super) fn uses_names(&self) -> bool {
        self.players != Players::ComputerAndYou
    }

    pub(super) fn is_person(&self, seat: Seat) -> bool {
        self.players == Players::TwoPeople || seat != COMPUTER_SEAT
    }

    /// Picks the form of a sentence that suits the player in this seat.
    pub(super) fn about(&self, seat: Seat, forms: SentenceByPlayer) -> String {
        if self.uses_names() {
            forms.named.fill([&self.name(seat)])
        } else if self.is_person(seat) {
            forms.you.to_owned()
        } else {
            forms.computer.to_owned()
        }
    }

    /// Does the same for a sentence that also has a value in it.
    pub(super) fn about_with_value(
        &self,
        seat: Seat,
        forms: ValueSentenceByPlayer,
        value: &dyn Display,
    ) -> String {
        if self.uses_names() {
            forms.named.fill([value, &self.name(seat)])
        } else if self.is_person(seat) {
            forms.you.fill([value])
        } else {
            forms.computer.fill([value])
        }
    }

    /// Draws the board's track and tray. The page adds the buttons.
    pub(super) fn track_and_tray<M>(&self, game: &Game, caption: Node<M>) -> [Node<M>; 2] {
        let players = self.names.iter().map(|name| Player {
            name: name.clone(),
            badge: None,
        });
        let board = Board {
            engine: game.engine(),
            players: players.collect(),
            text: self.text,
        };
        let goal = self.text.dice.goal.fill([&game.target().points()]);
        let lanes = [FIRST_SEAT, SECOND_SEAT].map(|seat| {
            // A person's long name is cut short, but "Perfect computer" is shown whole.
            let may_wrap = !self.is_person(seat) && self.name(seat).contains(' ');
            board.lane(seat, Vec::new()).flag("data-wraps", may_wrap)
        });

        let is_won_by_person = sole_winner(game).is_some_and(|seat| self.is_person(seat));
        let headline = match self.result(game) {
            Some(result) => Some(
                result_heading()
                    .flag("data-won", is_won_by_person)
                    .text(&result),
            ),
            None if game.turns().is_empty() => Some(text_el("h2", &goal)),
            None => None,
        };
        let tray = Tray {
            banner: None,
            countdown: self.countdown(game),
            headline,
            caption,
            has_confetti: is_won_by_person,
        };
        [board.track(&goal, lanes.into()), board.tray(tray)]
    }

    /// Says who won. Returns `None` while the game goes on.
    pub(super) fn result(&self, game: &Game) -> Option<String> {
        Some(match sole_winner(game) {
            Some(seat) if self.uses_names() => self.text.dice.winners.fill([&self.name(seat), &1]),
            _ => self.text.outcome(game.outcome()?).to_owned(),
        })
    }

    /// Returns a sentence such as "You 43, computer 48."
    pub(super) fn scores(&self, game: &Game) -> String {
        let [first, second] = [FIRST_SEAT, SECOND_SEAT].map(|seat| game.engine().scores()[seat]);
        if self.uses_names() {
            let [first_name, second_name] = &self.names;
            let sentence = self.text.dice.named_scores;
            sentence.fill([second_name, &second, first_name, &first])
        } else {
            self.text.game.score.fill([&second, &first])
        }
    }

    /// Says what has just happened, and what comes next.
    pub(super) fn caption(&self, game: &Game) -> String {
        let words = &self.text.dice;
        let what_happened = match game.turns().last() {
            None => words.opening.to_owned(),
            Some(turn) => match turn.state() {
                TurnState::Open => return self.choice(game, turn),
                TurnState::Bust => why_it_bust(turn, self.text),
                TurnState::Held => self.about_with_value(turn.seat(), words.held, &turn.points()),
            },
        };
        let Some(seat) = game.engine().to_move() else {
            return what_happened;
        };
        let what_is_next = match game.engine().points_needed(seat) {
            None => self.about(seat, words.turn_of),
            Some(points) if self.uses_names() => {
                words.named_last_turn.fill([&points, &self.name(seat)])
            }
            Some(points) => words.last_turn.fill([&points]),
        };
        [what_happened, what_is_next].join(" ")
    }

    /// Describes the choice in an open turn, with a warning if holding would end the game.
    fn choice(&self, game: &Game, turn: &Turn) -> String {
        let words = &self.text.dice;
        if !self.is_person(turn.seat()) {
            return words.computer_goes_on.to_owned();
        }
        let question = roll_or_hold(turn, self.text);
        let mut after_holding = game.clone();
        let _ = after_holding.play(Move::Hold);
        if !after_holding.is_over() {
            return question;
        }
        match sole_winner(&after_holding) {
            Some(winner) if winner == turn.seat() => words.hold_wins.to_owned(),
            Some(_) => [words.hold_loses, &question].join(" "),
            None => [words.hold_draws, &question].join(" "),
        }
    }

    /// During the game's last turn, says how many more points it takes to win.
    fn countdown(&self, game: &Game) -> Option<String> {
        let needed = game.engine().points_needed(game.open_turn()?.seat())?;
        (needed > 0).then(|| self.text.dice.more_to_win.fill([&needed]))
    }

    /// Tells a screen reader all that the last move changed on the screen.
    pub(super) fn announcement(&self, game: &Game) -> String {
        let mut sentences = Vec::new();
        if let Some(turn) = game.turns().last() {
            // The computer rolls and holds in one move, but a person's hold comes with no new roll.
            let was_only_a_hold = self.is_person(turn.seat()) && turn.state() == TurnState::Held;
            if !was_only_a_hold {
                let pips = turn.last_roll().pips();
                sentences.push(self.about_with_value(turn.seat(), self.text.dice.rolled, &pips));
            }
        }
        sentences.push(self.caption(game));
        if game.open_turn().is_none() {
            sentences.push(self.scores(game));
        }
        sentences.extend(self.result(game));
        sentences.join(" ")
    }
}

fn computer_name(opponent: Opponent, text: &Text) -> &'static str {
    match opponent {
        Opponent::House => text.game.computer,
        Opponent::Perfect => text.dice.perfect,
    }
}

/// Returns `None` while the game goes on, and after a draw.
fn sole_winner(game: &Game) -> Option<Seat> {
    match game.engine().winners()[..] {
        [seat] => Some(seat),
        _ => None,
    }
}

/// Puts the choice in an open turn to its player.
pub(super) fn roll_or_hold(turn: &Turn, text: &Text) -> String {
    match turn.last_roll().pips() {
        1 => text.dice.safe_choice.to_owned(),
        pips => text.dice.choice.fill([&turn.points(), &pips]),
    }
}

/// Explains a turn that has bust, such as "2 is lower than 5, so the turn scores nothing."
pub(super) fn why_it_bust(turn: &Turn, text: &Text) -> String {
    match turn.rolls() {
        [.., previous, last] => text.dice.why_bust.fill([&last.pips(), &previous.pips()]),
        _ => String::new(),
    }
}

/// Returns the name to show for a friend, who may have given none.
pub(super) fn friend_name(name: &str, text: &Text) -> String {
    match name.trim() {
        "" => text.dice.unnamed_friend.to_owned(),
        name => bidi_isolated(name),
    }
}
