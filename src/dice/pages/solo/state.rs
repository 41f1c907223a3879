//! The state of a game against the computer while it is on the page, and what a move does to it and
//! to the store.

use super::which_game::{FoundGame, WhichGame};
use crate::Side;
use crate::dice::pages::coach::Advice;
use crate::dice::pages::commentary::Commentary;
use crate::dice::pages::daily::{self, Week};
use crate::dice::pages::options::Options;
use crate::dice::pages::same_dice::SameDiceResults;
use crate::dice::pages::strategy::LastGame;
use crate::dice::records::{DiceTotals, settings};
use crate::dice::rules::odds::{Solution, with_solution};
use crate::dice::rules::review::Review;
use crate::dice::rules::{Action, PLAYER_SEAT, SoloGame, Turn, TurnState};
use crate::shell::Context;
use crate::shell::player_name;
use crate::shell::sound_and_vibration::GameEvent;
use std::cmp::Ordering;

pub(super) struct State {
    pub(super) which_game: WhichGame,
    /// A game has no id until it is saved, which happens at its first roll.
    pub(super) id: Option<String>,
    pub(super) solo: SoloGame,
    pub(super) options: Options,
    /// Whether the game ended while this page was open.
    has_just_ended: bool,
    /// The date on which the store was last read, such as 20261225.
    last_read_on: u32,
    /// How many moves had been made when a hint was asked for. A hint lasts until the next move.
    hint_at_move: Option<usize>,

    // The view cannot read the store or solve the game, so these are worked out for it.
    pub(super) advice: Option<Advice>,
    pub(super) results: SameDiceResults,
    pub(super) daily_title: Option<String>,
    /// How a daily game's date compares with today.
    pub(super) date_against_today: Option<Ordering>,
    /// It is `None` unless this is a finished daily game.
    pub(super) week: Option<Week>,
    pub(super) player_name: String,
}

impl State {
    pub(super) fn open(which_game: WhichGame, cx: &mut Context) -> Self {
        let options = Options::load(cx);
        let FoundGame { id, solo } = which_game.find(None, &options, cx);
        let mut state = Self {
            which_game,
            id,
            solo,
            options,
            has_just_ended: false,
            last_read_on: cx.host.today(),
            hint_at_move: None,
            advice: None,
            results: SameDiceResults::default(),
            daily_title: None,
            date_against_today: None,
            week: None,
            player_name: String::new(),
        };
        state.prepare_view(cx);
        state
    }

    /// Reads the game and the options from the store again.
    pub(super) fn reload(&mut self, cx: &mut Context) {
        self.options.reload(cx);
        if self.is_daily_page() {
            // A finished daily game stays on the page until the date next changes.
            let today = cx.host.today();
            if today != self.last_read_on && self.solo.game.is_over() {
                self.id = None;
                self.hint_at_move = None;
            }
            self.last_read_on = today;
        }
        let found = self.which_game.find(self.id.take(), &self.options, cx);
        self.id = found.id;
        self.solo = found.solo;
        self.prepare_view(cx);
    }

    pub(super) fn is_daily_page(&self) -> bool {
        matches!(self.which_game, WhichGame::Daily)
    }

    /// The current game follows changes to the options until its first roll.
    pub(super) fn follows_the_options(&self) -> bool {
        self.id.is_none() && matches!(self.which_game, WhichGame::Current)
    }

    /// Whether to urge the player to send their result to the friends who sent theirs.
    pub(super) fn should_send_result_back(&self) -> bool {
        self.has_just_ended && self.results.has_friends()
    }

    pub(super) fn with_odds<T>(&self, work: impl FnOnce(&mut Solution) -> T) -> T {
        with_solution(self.solo.game.target(), self.solo.opponent, work)
    }

    pub(super) fn is_computers_turn(&self) -> bool {
        self.solo.game.to_move() == Some(Side::Computer)
    }

    /// A new game always waits for its first press, so that the options can still be chosen.
    pub(super) fn is_automatic_roll_due(&self) -> bool {
        self.options.computer_rolls_by_itself && self.id.is_some() && self.is_computers_turn()
    }

    /// Whether advice would be a surprise cost: the game has only one attempt, which friends will
    /// see, and it has had no help so far.
    pub(super) fn must_ask_for_help(&self) -> bool {
        (self.solo.is_daily || self.results.has_friends()) && !self.solo.was_helped
    }

    pub(super) fn is_coach_speaking(&self) -> bool {
        self.options.has_coach && !self.must_ask_for_help()
    }

    /// The player's last turn, if it bust and the player has not rolled since.
    pub(super) fn last_bust(&self) -> Option<&Turn> {
        let turns = self.solo.game.turns();
        let own_turn = turns.iter().rfind(|turn| turn.seat() == PLAYER_SEAT)?;
        (own_turn.state() == TurnState::Bust).then_some(own_turn)
    }

    pub(super) fn show_hint(&mut self, cx: &mut Context) {
        self.hint_at_move = Some(self.solo.game.move_count());
        self.prepare_view(cx);
    }

    /// Does nothing if it is not this side's turn, as when another tab has moved meanwhile. The
    /// computer can only be asked to roll, and decides for itself whether to hold afterwards.
    pub(super) fn play(&mut self, side: Side, action: Action, cx: &mut Context) {
        let Some(mut table) = self.solo.table() else {
            return;
        };
        let played = match (side, action) {
            (Side::Computer, _) => table.computer_roll(),
            (Side::Player, Action::Roll) => table.roll(),
            (Side::Player, Action::Hold) => table.hold(),
        };
        if played.is_err() {
            return;
        }
        self.solo.game = table.game().clone();
        self.has_just_ended = self.solo.game.is_over();
        self.count_in_totals(cx);
        if self.has_just_ended {
            // A first finished game changes who rolls for the computer.
            self.options.reload(cx);
        }
        self.save(cx);
        self.prepare_view(cx);
        cx.announce(
            &Commentary::of_own_game(self.solo.opponent, cx.text).announcement(&self.solo.game),
        );
        self.options
            .sound_and_vibration
            .play(self.sound_of_last_move(), cx);
    }

    /// Showing advice also marks the game as helped.
    fn prepare_view(&mut self, cx: &mut Context) {
        self.results = SameDiceResults::load(&self.solo, self.id.as_deref(), cx);
        let has_hint = self.hint_at_move == Some(self.solo.game.move_count());
        self.advice = if self.is_coach_speaking() || has_hint {
            Advice::for_game(&self.solo)
        } else {
            None
        };
        *cx.remembered() = LastGame(Some((self.solo.game.target(), self.solo.opponent)));
        let date = self.solo.date();
        self.daily_title = date.map(|date| daily::title(date, cx));
        self.date_against_today = date.map(|date| date.cmp(&daily::today(cx)));
        self.week = (date.is_some() && self.solo.game.is_over()).then(|| Week::load(cx));
        self.player_name = player_name::load(cx);
        if self.advice.is_some() {
            self.mark_as_helped(cx);
        }
    }

    /// Help after the game has ended does not count.
    pub(super) fn mark_as_helped(&mut self, cx: &mut Context) {
        if !self.solo.was_helped && !self.solo.game.is_over() {
            self.solo.was_helped = true;
            self.save(cx);
        }
    }

    fn sound_of_last_move(&self) -> GameEvent {
        let game = &self.solo.game;
        match (game.outcome(), game.turns().last().map(Turn::state)) {
            (Some(outcome), _) => GameEvent::End(outcome),
            (None, Some(TurnState::Bust)) => GameEvent::Bust,
            (None, Some(TurnState::Held)) => GameEvent::Bank,
            (None, _) => GameEvent::Roll,
        }
    }

    fn save(&mut self, cx: &mut Context) {
        if self.id.is_none() {
            self.solo.is_off_day = self
                .solo
                .date()
                .is_some_and(|date| date != daily::today(cx));
        }
        let new_id = cx.save_game(&mut self.id, self.solo.dice_key().as_deref(), &self.solo);
        // The other games are found again by their dice, and leave the current game as it is.
        let becomes_current = matches!(self.which_game, WhichGame::Current | WhichGame::Saved(_));
        if let Some(id) = new_id
            && becomes_current
        {
            settings::CURRENT_DICE.set(&mut cx.store, &id.to_owned());
        }
    }

    /// Does nothing until the game is over.
    fn count_in_totals(&mut self, cx: &mut Context) {
        let solo = &mut self.solo;
        let Some(outcome) = solo.game.outcome() else {
            return;
        };
        if solo.is_practice {
            return;
        }
        let mut gain = DiceTotals::default();
        gain.all.count(outcome);
        if !solo.was_helped {
            let review = Review::of(&solo.game, solo.opponent);
            gain.unaided[solo.opponent].count(outcome, review.opening_chance());
            solo.error_cost = Some(DiceTotals::to_ten_thousandths(
                review.error_costs[PLAYER_SEAT],
            ));
        }
        cx.add_to_totals(&gain.to_totals());
    }
}
