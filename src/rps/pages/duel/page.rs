//! The page of a saved duel: what its presses do, and the timer that reveals the throws one by one.

use super::choose::Rematch;
use super::scores::Scores;
use super::{view, words};
use crate::rps::pages::envelope::check_command;
use crate::rps::routes;
use crate::rps::rules::duel::{Duel, Role, Stage};
use crate::shell::sound_and_vibration::{GameEvent, SoundAndVibration};
use crate::shell::{Context, Effect, Page, Speech, pasted_links};
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};

const MS_PER_THROW: u32 = 1400;
/// A page that waits checks this often whether the duel has been forfeited.
const CLOCK_CHECK_MS: u32 = 60_000;

#[derive(Clone)]
pub(crate) enum Message {
    Send,
    SkipReveal,
    Rematch,
    TypeLink(String),
    OpenLink,
    CopyProof,
}

pub(crate) struct DuelPage {
    id: String,
    pub(super) duel: Duel,
    /// How many throws have been shown. It is `None` unless they are being revealed.
    pub(super) shown_throws: Option<usize>,
    pub(super) pasted_link: String,

    // The view can read neither the clock nor the store, so these are worked out for it.
    pub(super) now_ms: u64,
    pub(super) deadline: String,
    pub(super) scores: Scores,
}

impl DuelPage {
    pub(crate) fn new(id: String, duel: Duel, cx: &mut Context) -> Self {
        let mut page = Self {
            id,
            duel,
            shown_throws: None,
            pasted_link: String::new(),
            now_ms: 0,
            deadline: String::new(),
            scores: Scores::load(cx),
        };
        page.read_clock(cx);
        cx.effects.push(Effect::Announce(Speech::TextOf(".tray")));
        page
    }

    pub(super) fn revealing(id: String, duel: Duel, cx: &mut Context) -> Self {
        Self {
            shown_throws: Some(0),
            ..Self::new(id, duel, cx)
        }
    }

    pub(super) fn stage(&self) -> Stage {
        self.duel.stage(self.now_ms)
    }

    fn read_clock(&mut self, cx: &mut Context) {
        self.now_ms = cx.host.now_ms();
        let deadline = self.duel.deadline_ms();
        self.deadline = deadline
            .map(|ms| cx.host.date(ms, cx.text.tag))
            .unwrap_or_default();
    }

    fn send(&mut self, cx: &mut Context) {
        if self.duel.sent_ms.is_none() && self.duel.role != Role::Onlooker {
            self.duel.sent_ms = Some(self.now_ms);
            cx.store.save(&self.id, &self.duel);
            self.read_clock(cx);
            cx.effects.push(Effect::Announce(Speech::TextOf(".tray")));
        }
        cx.share_text_and_link(words::message(&self.duel, cx.text), &self.duel.link());
    }

    fn end_reveal(&mut self, cx: &mut Context) {
        self.shown_throws = None;
        cx.effects.push(Effect::Announce(Speech::TextOf(".tray")));
        if let Some(outcome) = self.duel.outcome(self.now_ms) {
            SoundAndVibration::load(cx).play(GameEvent::End(outcome), cx);
        }
    }
}

impl Page for DuelPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.duel.long_title.to_owned()
    }

    /// A chat app opens each link in a new tab, so another tab has often moved the duel on.
    fn refresh(&mut self, cx: &mut Context) {
        if let Some(stored) = cx.store.load(&self.id) {
            self.duel = stored;
        }
        self.scores = Scores::load(cx);
        self.read_clock(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Send => self.send(cx),
            Message::SkipReveal => self.end_reveal(cx),
            Message::Rematch => {
                *cx.remembered() = Rematch(Some(self.duel.challenge.clone()));
                cx.navigate_to(routes::DUEL);
            }
            Message::TypeLink(typed) => self.pasted_link = typed,
            Message::OpenLink => pasted_links::open_or_explain(&self.pasted_link, cx),
            Message::CopyProof => {
                if let Some(opening) = &self.duel.opening {
                    cx.copy(check_command(&opening.contents()));
                }
            }
        }
    }

    fn next_tick(&self) -> Option<u32> {
        match self.shown_throws {
            Some(_) => Some(MS_PER_THROW),
            None => (self.stage() == Stage::AwaitOpening).then_some(CLOCK_CHECK_MS),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(shown) = self.shown_throws else {
            return;
        };
        let Some(&throw) = self.duel.throws().get(shown) else {
            return self.end_reveal(cx);
        };
        self.shown_throws = Some(shown + 1);
        cx.announce(&words::describe_throw(&self.duel, throw, cx.text));
        SoundAndVibration::load(cx).play(GameEvent::Reveal(throw.outcome()), cx);
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        (sheet == Sheet::RULES).then(|| words::rules_sheet(text))
    }

    fn view(&self, text: &Text) -> Node<Message> {
        view::page(self, text)
    }
}
