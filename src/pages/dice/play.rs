//! A game under way, and what each press does to it.

use super::options::Options;
use super::voice::Voice;
use super::{Message as DiceMessage, Source, coach, send, table};
use crate::dice::odds::with_solution;
use crate::dice::review::Review;
use crate::dice::{Turn, TurnState};
use crate::pages::senses::Moment;
use crate::pages::{self, Context, Effect, Html, Notice, Page};
use crate::program::Program;
use crate::route::Route;
use crate::saved::{DiceRecord, Setting, Totals, link::Shared};
use crate::text::Text;
use crate::{Outcome, Side};

/// Long enough to read a die.
const AUTO_ROLL_MS: u32 = 800;
/// The solver starts after a pause, so that the page or the press is painted first.
const PAINT_FIRST_MS: u32 = 200;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    /// For the side that the button was drawn for; another tab may have moved since.
    Roll(Side),
    Hold(Side),
    Hint,
    PlayAgain,
    NewGame,
    Review,
    Share,
    Challenge,
}

pub(super) fn tell(message: Message) -> pages::Message {
    send(DiceMessage::Play(message))
}

pub(crate) struct DicePage {
    source: Source,
    /// A game is saved, and gets its id, at its first roll.
    id: Option<String>,
    pub(super) record: DiceRecord,
    pub(super) options: Options,
    /// The number of moves at which a hint was asked for.
    hinted_at: Option<usize>,
}

impl DicePage {
    /// The game is found by the `refresh` that follows.
    pub(crate) fn open(source: Source, cx: &mut Context) -> Self {
        Self {
            source,
            id: None,
            record: DiceRecord::original(0.into()),
            options: Options::load(cx),
            hinted_at: None,
        }
    }

    fn load(&mut self, cx: &mut Context) {
        self.options.reload(cx);
        (self.id, self.record) = self.source.find(self.id.take(), &self.options, cx);
    }

    fn shows_advice(&self) -> bool {
        let is_wanted =
            self.options.coach || self.hinted_at == Some(self.record.game.moves().len());
        is_wanted && coach::pending(&self.record).is_some()
    }

    /// The better choice and why, if it is wanted now.
    pub(super) fn advice(&self, text: &Text) -> Option<(&'static str, String)> {
        self.shows_advice()
            .then(|| coach::advice(&self.record, text))?
    }

    /// Whether the game is yet to begin, and so follows the options as they change.
    pub(super) fn is_fresh(&self) -> bool {
        self.id.is_none() && matches!(self.source, Source::Own)
    }

    fn play(&mut self, side: Side, holds: bool, cx: &mut Context) {
        let Some(mut table) = self.record.table() else {
            return;
        };
        let played = match (self.record.is_person(side), holds) {
            (false, _) => table.computer_roll(),
            (true, false) => table.roll_for(side),
            (true, true) => table.hold_for(side),
        };
        if played.is_ok() {
            self.record.game = table.game().clone();
            self.count_result(cx);
            self.save(cx);
            cx.announce(&Voice::of(&self.record, cx.text).spoken(&self.record.game));
            self.options.senses.mark(self.moment(), cx);
        }
    }

    fn moment(&self) -> Moment {
        let game = &self.record.game;
        match (game.outcome(), game.turns().last().map(Turn::state)) {
            // Between two people, any win is good news.
            (Some(Outcome::Won(_)), _) if self.record.people.is_some() => {
                Moment::End(Outcome::Won(Side::Player))
            }
            (Some(outcome), _) => Moment::End(outcome),
            (None, Some(TurnState::Bust)) => Moment::Bust,
            (None, Some(TurnState::Held)) => Moment::Bank,
            (None, _) => Moment::Roll,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let new_id = cx.save_game(&mut self.id, self.record.deal().as_deref(), &self.record);
        if let Some(id) = new_id.filter(|_| !matches!(self.source, Source::Dealt(_))) {
            Setting::CurrentDice.set(&mut cx.store, id);
        }
    }

    fn count_result(&mut self, cx: &mut Context) {
        let record = &mut self.record;
        let Some(outcome) = record.game.outcome().filter(|_| !record.practice) else {
            return;
        };
        if record.people.is_some() {
            return self.options.swap_starter(cx);
        }
        let mut result = Totals::default();
        result.dice.count(outcome);
        if !record.helped {
            let review = Review::of(&record.game, record.opponent);
            result.unaided[record.opponent as usize].count(outcome, review.chances[0]);
            record.cost = Some(Totals::in_units(review.errors.player));
        }
        cx.add_to_totals(result);
    }

    /// Goes to the player's own game. Play again replaces that only if it is over.
    fn deal_again(&mut self, even_unfinished: bool, cx: &mut Context) {
        self.source = Source::Own;
        self.load(cx);
        let is_unfinished = self.id.is_some() && self.record.game.outcome().is_none();
        if is_unfinished {
            cx.tell(Notice::passing(if even_unfinished {
                cx.text.game.put_aside
            } else {
                cx.text.dice.resumed
            }));
        }
        if even_unfinished || !is_unfinished {
            Setting::CurrentDice.set(&mut cx.store, "");
        }
        cx.go(Route::Dice(None));
        cx.effects.push(Effect::Focus("[data-focus]"));
    }

    /// Marks the game if advice is in sight, and sets the timer for whatever runs by itself.
    fn settle(&mut self, pause_ms: u32, cx: &mut Context) {
        if self.shows_advice() && !self.record.helped {
            self.record.helped = true;
            self.save(cx);
        }
        if !self.is_solved() {
            cx.effects.push(Effect::TickAfter(pause_ms));
        } else if self.computer_is_due() {
            cx.effects.push(Effect::TickAfter(AUTO_ROLL_MS));
        }
    }

    fn is_solved(&self) -> bool {
        with_solution(self.record.game.target(), self.record.opponent, |odds| {
            odds.is_solved()
        })
    }

    fn computer_is_due(&self) -> bool {
        self.options.auto_roll
            && self
                .record
                .game
                .to_move()
                .is_some_and(|side| !self.record.is_person(side))
    }

    fn press(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Roll(side) => self.play(side, false, cx),
            Message::Hold(side) => self.play(side, true, cx),
            Message::Hint => self.hinted_at = Some(self.record.game.moves().len()),
            Message::PlayAgain => self.deal_again(false, cx),
            Message::NewGame => self.deal_again(true, cx),
            Message::Review => cx.go(Route::PastGame(self.id.clone().unwrap_or_default())),
            Message::Share if self.record.daily => cx.share(&Shared::challenge(&self.record)),
            Message::Share => cx.share(&Shared::game(&self.record)),
            Message::Challenge => cx.share(&Shared::challenge(&self.record)),
        }
    }
}

impl Page for DicePage {
    fn title(&self, text: &Text) -> String {
        match &self.record {
            record if record.practice => text.dice.practice,
            record if record.daily => text.dice.rooms[0],
            record if record.rival.is_some() => text.rivalry.challenge,
            _ => text.title(Program::Dice),
        }
        .to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load(cx);
        self.settle(PAINT_FIRST_MS, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.load(cx);
        if !self.is_solved() {
            with_solution(self.record.game.target(), self.record.opponent, |odds| {
                odds.advance()
            });
        } else if self.computer_is_due() {
            self.play(Side::Computer, false, cx);
        }
        self.settle(0, cx);
    }

    fn update(&mut self, message: pages::Message, cx: &mut Context) {
        self.load(cx);
        match message {
            pages::Message::Dice(DiceMessage::Play(message)) => self.press(message, cx),
            pages::Message::Dice(DiceMessage::Options(message)) => {
                self.options.update(message, cx);
                self.load(cx);
            }
            _ => return,
        }
        self.settle(PAINT_FIRST_MS, cx);
        if let Some((better, why)) = self.advice(cx.text) {
            cx.announce(&format!("{better} {why}"));
        }
    }

    fn view(&self, text: &Text) -> Html {
        table::view(self, text)
    }
}
