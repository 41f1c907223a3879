//! Handles the presses on the page of a game against the computer, and what runs there on a timer:
//! solving the game in the background, and the computer's automatic rolls.

use super::{Message, WhichGame, state::State, view};
use crate::Side;
use crate::dice::pages::{daily, navigation, practice, share};
use crate::dice::records::settings;
use crate::dice::routes;
use crate::dice::rules::{Action, Turn, TurnState};
use crate::shell::player_name;
use crate::shell::{Context, Effect, Notice, Page};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::{Node, Sheet, SheetView};

/// The pause between automatic rolls is long enough to read a die.
const AUTO_ROLL_MS: u32 = 800;
/// The die that has bust the player's turn stays in the tray for longer.
const PAUSE_AFTER_BUST_MS: u32 = 1600;
/// The solver starts after a pause, so that the page or the press is painted first.
const PAINT_FIRST_MS: u32 = 200;

pub(crate) struct SoloPage {
    state: State,
    /// Whether the last thing done was a slice of the solver's work, so the next can follow at once.
    is_solving: bool,
}

impl SoloPage {
    pub(crate) fn open(which_game: WhichGame, cx: &mut Context) -> Self {
        // With the focus on the roll button, Enter rolls at once.
        cx.effects.push(Effect::Focus(".controls [data-focus]"));
        Self {
            state: State::open(which_game, cx),
            is_solving: false,
        }
    }

    fn is_solved(&self) -> bool {
        self.state.with_odds(|odds| odds.is_solved())
    }

    fn play_again(&mut self, cx: &mut Context) {
        let state = &self.state;
        if state.solo.is_practice
            && let Some(id) = &state.id
            && let Some(move_count) = practice::starting_move_count(id, cx)
        {
            return practice::start_from_move(&state.solo, move_count, cx);
        }
        if self.is_current_game_unfinished(cx) {
            cx.notify(Notice::temporary(|text| text.dice.resumed));
        } else {
            settings::CURRENT_DICE.clear(&mut cx.store);
        }
        go_to_current_game(cx);
    }

    fn start_new_game(&mut self, cx: &mut Context) {
        if self.is_current_game_unfinished(cx) {
            cx.notify(Notice::temporary(|text| text.game.put_aside));
        }
        settings::CURRENT_DICE.clear(&mut cx.store);
        go_to_current_game(cx);
    }

    /// This asks about the game at `#/dice`, which need not be the one on this page.
    fn is_current_game_unfinished(&self, cx: &mut Context) -> bool {
        let current = WhichGame::Current.find(None, &self.state.options, cx);
        current.id.is_some() && !current.solo.game.is_over()
    }
}

fn go_to_current_game(cx: &mut Context) {
    cx.navigate_to(routes::GAME);
    cx.effects.push(Effect::Focus("[data-focus]"));
}

impl Page for SoloPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        view::title(&self.state, text).to_owned()
    }

    fn view(&self, text: &Text) -> Node<Message> {
        view::page(&self.state, text)
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        match sheet {
            Sheet::OPTIONS => Some(view::options_sheet(&self.state, text)),
            Sheet::RULES => Some(view::rules_sheet(&self.state.solo, text)),
            Sheet::MORE => {
                let on_daily_link = self
                    .state
                    .is_daily_page()
                    .then_some(Message::OpenTodaysGame);
                Some(navigation::more_sheet(on_daily_link, text))
            }
            _ => None,
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.state.reload(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        self.is_solving = false;
        let state = &mut self.state;
        match message {
            Message::RollForComputer => state.play(Side::Computer, Action::Roll, cx),
            Message::Play(action) => state.play(Side::Player, action, cx),
            Message::Hint => state.show_hint(cx),
            // These buttons were drawn for a finished game, which midnight or another tab replaced.
            Message::PlayAgain | Message::Review | Message::Share | Message::PractiseOnSameDice
                if !state.solo.game.is_over() => {}
            Message::PlayAgain => self.play_again(cx),
            Message::NewGame => self.start_new_game(cx),
            Message::OpenTodaysGame => cx.navigate_to(routes::DAILY),
            Message::Review => {
                cx.navigate_to(Route::past_game(state.id.as_deref().unwrap_or_default()))
            }
            Message::Share => share::share_game(&state.solo, state.id.as_deref(), cx),
            Message::TypeName(typed) => state.player_name = player_name::save(&typed, cx),
            Message::Replay(result_id) => {
                // A friend's game shows which rolls are coming.
                state.mark_as_helped(cx);
                cx.navigate_to(Route::past_game(&result_id));
            }
            Message::PractiseOnSameDice => practice::start_on_same_dice(&state.solo, cx),
            Message::Options(message) => {
                state.options.update(message, cx);
                state.reload(cx);
            }
        }
        let is_leaving = cx.destination.is_some();
        if let Some(advice) = self.state.advice
            && !is_leaving
        {
            cx.announce(&[advice.recommendation(cx.text), &advice.explanation(cx.text)].join(" "));
        }
    }

    fn next_tick(&self) -> Option<u32> {
        if !self.is_solved() {
            Some(if self.is_solving { 0 } else { PAINT_FIRST_MS })
        } else if self.state.is_automatic_roll_due() {
            let last_turn = self.state.solo.game.turns().last();
            let has_just_bust = last_turn.map(Turn::state) == Some(TurnState::Bust);
            Some(if has_just_bust {
                PAUSE_AFTER_BUST_MS
            } else {
                AUTO_ROLL_MS
            })
        } else if self.state.solo.is_daily {
            Some(daily::DATE_CHECK_MS)
        } else {
            None
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.is_solving = !self.is_solved();
        if self.is_solving {
            self.state.with_odds(|odds| odds.advance());
        } else if self.state.is_automatic_roll_due() && cx.sheet.is_none() {
            self.state.play(Side::Computer, Action::Roll, cx);
        }
    }
}
