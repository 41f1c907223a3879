//! The rock-paper-scissors page: what each press does, and how the page's parts are laid out.
//!
//! The store holds the truth, because another tab may be playing too. Most messages change the
//! store, and the page then loads itself again.

use super::{
    Html, Message, envelope, habits, last_throw, lead, options, play::Play, play_area, verdict, why,
};
use crate::rps::records::{ForgottenPlayer, current_game, forget_player, settings};
use crate::rps::routes;
use crate::rps::rules::{Computer, Hand, ReaderCache, Verdict};
use crate::shell::sound_and_vibration::{GameEvent, SoundAndVibration};
use crate::shell::{Context, Effect, Notice, Page};
use crate::text::Text;
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets;
use crate::ui::widgets::el;

/// The view marks the control that the player is likely to want next.
const MAIN_CONTROL: &str = "[data-focus]";
/// This is the Undo button of the newest notice.
const UNDO_BUTTON: &str = "[data-newest] .gold";

pub(crate) struct RpsPage {
    play: Play,
    reader: ReaderCache,
    sound_and_vibration: SoundAndVibration,
    /// A finished test's verdict is kept here, because it is too slow to work out for every view.
    verdict: Option<Verdict>,
    /// What "Forget me" last removed, for its Undo.
    forgotten: Option<ForgottenPlayer>,
}

impl RpsPage {
    pub(crate) fn open(cx: &mut Context) -> Self {
        let mut reader = ReaderCache::default();
        let play = Play::load(&mut reader, cx);
        Self {
            verdict: play.verdict(),
            play,
            reader,
            sound_and_vibration: SoundAndVibration::load(cx),
            forgotten: None,
        }
    }

    /// Opens the page and starts a new test. One that is half done may be somebody else's, so it
    /// is left in History.
    pub(crate) fn open_test(cx: &mut Context) -> Self {
        settings::COMPUTER.set(&mut cx.store, &Computer::Reader);
        let mut page = Self::open(cx);
        if page.play.game.is_test {
            page.start_new_game(cx);
        }
        page.update(Message::StartTest, cx);
        // The address is changed so that a reload does not start another test.
        cx.effects.push(Effect::ReplaceAddress(routes::GAME.hash()));
        page
    }

    /// Switches to the Reader, in a test or in an ordinary game.
    fn set_testing(&mut self, is_testing: bool, cx: &mut Context) {
        settings::COMPUTER.set(&mut cx.store, &Computer::Reader);
        settings::TESTING.set(&mut cx.store, &is_testing);
        // This loads the Reader's current game, which goes on if it is of the right kind.
        self.refresh(cx);
        if self.play.game.is_test != is_testing || self.play.game.ended {
            self.start_new_game(cx);
        }
        if is_testing {
            cx.announce(&last_throw::test_introduction(cx.text));
        } else {
            cx.announce(cx.text.rps.pick);
        }
        cx.effects.push(Effect::Focus(MAIN_CONTROL));
    }

    /// If the old game is unfinished, the player is told that it waits in History.
    fn start_new_game(&self, cx: &mut Context) {
        current_game::clear(self.play.game.against, &mut cx.store);
        if self.play.is_under_way() {
            cx.notify(Notice::temporary(|text| text.game.put_aside));
        }
    }

    fn throw(&mut self, player: Hand, cx: &mut Context) {
        let throw = self.play.throw(player, &mut self.reader, cx);
        cx.announce(&last_throw::describe_throw(throw, cx.text));
        self.announce_score(cx);
        self.verdict = self.play.verdict();
        if let Some(verdict) = &self.verdict {
            cx.announce(verdict::headline(verdict, cx.text));
        }
        if !self.play.game.ended {
            self.sound_and_vibration
                .play(GameEvent::Reveal(throw.outcome()), cx);
        }
    }

    /// If the game has ended, this also announces the winner and plays the closing sound.
    fn announce_score(&self, cx: &mut Context) {
        let game = &self.play.game;
        if game.ended {
            cx.announce(cx.text.rps.endings[game.standing()]);
            self.sound_and_vibration
                .play(GameEvent::End(game.standing()), cx);
        }
        cx.announce(&last_throw::describe_score(game, cx.text));
    }

    fn end_game(&mut self, cx: &mut Context) {
        self.play.end(cx);
        let notice = Notice::temporary(|text| text.rps.ended);
        cx.notify(notice.with_action(Self::undo(Message::UndoEndGame)));
        self.announce_score(cx);
    }

    fn forget_me(&mut self, cx: &mut Context) {
        self.forgotten = Some(forget_player(&mut cx.store));
        let notice = Notice::temporary(|text| text.habits.forgotten);
        cx.notify(notice.with_action(Self::undo(Message::UndoForgetMe)));
        cx.effects.push(Effect::ResetScroll("html"));
    }
}

impl Page for RpsPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.rps.title.to_owned()
    }

    fn view(&self, text: &Text) -> Html {
        let play = &self.play;
        let main_column = match &self.verdict {
            Some(verdict) => play_area::view_with_verdict(play, verdict, text),
            None => play_area::view(play, text),
        };
        let remembered = self.reader.throws();
        let side_column = el("div.side")
            .draw_later()
            .optional_child(play.has_started().then(|| lead::view(&play.game, text)))
            .child(habits::view(remembered, self.verdict.as_ref(), text))
            .child(habits::tally_panel(remembered, text))
            .optional_child(play.has_started().then(|| {
                widgets::link_card(
                    &routes::DUEL,
                    "envelope",
                    text.duel.invitation,
                    text.duel.blurb,
                )
            }))
            .child(widgets::footer(&routes::ORIGINAL, text));
        el("div.split.game").child(main_column).child(side_column)
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        let play = &self.play;
        Some(match sheet {
            Sheet::OPTIONS => options::sheet(&play.game, self.sound_and_vibration, text),
            Sheet::RULES => widgets::rules(&text.rps.rules, text),
            routes::ENVELOPE_SHEET => {
                envelope::sheet(&play.next_seal, play.opened_seal.as_ref(), text)
            }
            routes::WHY_SHEET => why::sheet(play.seal_to_explain()?, text),
            _ => return None,
        })
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.play = Play::load(&mut self.reader, cx);
        self.sound_and_vibration = SoundAndVibration::load(cx);
        self.verdict = self.play.verdict();
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        let game = &self.play.game;
        match message {
            // A throw keeps the page up to date itself, and skips the reload to stay fast.
            Message::Throw(hand) if !game.ended => return self.throw(hand, cx),
            Message::EndGame if self.play.can_be_ended() => self.end_game(cx),
            Message::UndoEndGame if game.ended && game.is_endless() => self.play.undo_end(cx),
            Message::PlayAgain if game.ended => {
                self.start_new_game(cx);
                cx.announce(cx.text.rps.pick);
                cx.effects.push(Effect::Focus(MAIN_CONTROL));
            }
            Message::NextPlayer if game.is_finished_test() => {
                self.forget_me(cx);
                self.set_testing(true, cx);
            }
            // These come too late when another tab has already changed the game.
            Message::Throw(_)
            | Message::EndGame
            | Message::UndoEndGame
            | Message::PlayAgain
            | Message::NextPlayer => {}
            Message::StartTest | Message::StopTest => {
                let is_testing = matches!(message, Message::StartTest);
                self.set_testing(is_testing, cx);
            }
            Message::ShareVerdict => {
                if let Some(verdict) = &self.verdict {
                    verdict::share(game, verdict, cx);
                }
            }
            Message::ChooseOpponent(computer) => {
                settings::COMPUTER.set(&mut cx.store, &computer);
                cx.announce(cx.text.rps.about_computers[computer]);
            }
            Message::ChooseWinLimit(wins) => {
                settings::FIRST_TO.set(&mut cx.store, &wins);
                settings::TESTING.set(&mut cx.store, &false);
                if wins != game.first_to || game.is_test {
                    self.start_new_game(cx);
                }
            }
            Message::ToggleSoundOrVibration(feedback) => SoundAndVibration::toggle(feedback, cx),
            Message::CopyProof => {
                if let Some(seal) = &self.play.opened_seal {
                    cx.copy(envelope::check_command(&seal.contents()));
                }
                // The sheet is closed because it would cover the notice about the copy.
                cx.sheet = None;
            }
            Message::ForgetMe => {
                self.forget_me(cx);
                cx.effects.push(Effect::Focus(UNDO_BUTTON));
            }
            Message::UndoForgetMe => {
                if let Some(player) = self.forgotten.take() {
                    player.restore(&mut cx.store);
                }
            }
        }
        self.refresh(cx);
    }
}
