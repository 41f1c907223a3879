//! Totals, past games, a place to paste a code, and the backup.

mod games;

use super::widgets::{self, button, el, field, heading, panel, say};
use super::{Context, Effect, Notice, Page};
use crate::program::Program;
use crate::route::Route;
use crate::saved::backup::{self, MAX_FILE_BYTES, MAX_FILE_MB, MAX_RECORDS, Refusal};
use crate::saved::totals;
use crate::text::Text;
use crate::totals::Totals;
use crate::view::{Handler, Node};
use games::GameList;
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Message {
    Games(games::Message),
    TypedCode(String),
    OpenCode,
    Export,
    Import(Option<String>),
    AskToErase(bool),
    Erase,
}

pub(super) struct SavedPage {
    totals: Totals,
    games: GameList,
    code: String,
    asking_to_erase: bool,
}

impl SavedPage {
    pub(super) fn open(cx: &mut Context) -> Self {
        Self {
            totals: totals::of_all_devices(&mut cx.store),
            games: GameList::load(0, cx),
            code: String::new(),
            asking_to_erase: false,
        }
    }

    fn totals(&self, text: &Text) -> Node<Message> {
        let one = |program, tally| {
            panel(text.title(program)).child(widgets::tally(tally, text.game.tally))
        };
        el("div.pair")
            .child(one(Program::Dice, self.totals.dice))
            .child(one(Program::Rps, self.totals.rps).child(say("p.hint", text.rps.all_time)))
    }

    fn code_form(&self, text: &Text) -> Node<Message> {
        let input = field(&self.code, Message::TypedCode);
        let form = el("form.line")
            .on_press(Message::OpenCode)
            .child(
                input
                    .attr("aria-label", text.saved.code)
                    .attr("required", ""),
            )
            .child(say("button", text.saved.open));
        panel(text.saved.code).child(form)
    }

    fn data(&self, text: &Text) -> Node<Message> {
        let words = &text.saved;
        let file = Handler::File(MAX_FILE_BYTES, Rc::new(Message::Import));
        let buttons = el("div.buttons")
            .child(button("button", words.export, Message::Export))
            .child(
                say("label.button", words.import)
                    .child(el("input.unseen").attr("type", "file").on(file)),
            )
            .child(button(
                "button.danger",
                words.erase,
                Message::AskToErase(true),
            ));
        let question = self.asking_to_erase.then(|| {
            let answers = el("div.buttons")
                .child(button(
                    "button.cancel",
                    text.shell.cancel,
                    Message::AskToErase(false),
                ))
                .child(button("button.primary", words.erase_answer, Message::Erase));
            el("div.question")
                .child(say("p", words.erase_question))
                .child(answers)
        });
        panel(words.your_data)
            .child(say("p.hint", words.privacy))
            .child(buttons)
            .maybe(question)
    }
}

fn import(file: Option<String>, cx: &mut Context) {
    let words = &cx.text.saved;
    let file = file.ok_or(Refusal::TooLarge);
    let reason = match file.and_then(|file| backup::import(&mut cx.store, &file)) {
        Ok(count) => return cx.notify(Notice::passing(&words.imported.fill([&count]))),
        Err(Refusal::NotABackup) => words.not_a_backup.to_owned(),
        Err(Refusal::TooLarge) => words.file_too_large.fill([&MAX_FILE_MB, &MAX_RECORDS]),
        Err(Refusal::CutShort) => words.cut_short.to_owned(),
        Err(Refusal::DamagedLine(number)) => words.damaged_line.fill([&number]),
        Err(Refusal::Newer) => words.from_newer.to_owned(),
        Err(Refusal::NoRoom) => words.no_room.to_owned(),
        Err(Refusal::TooMany(most)) => words.too_many.fill([&most]),
    };
    cx.notify(Notice::passing(&words.not_imported.fill([&reason])));
}

impl Page for SavedPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.saved.title.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.totals = totals::of_all_devices(&mut cx.store);
        self.games.refresh(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::TypedCode(code) => self.code = code,
            Message::OpenCode => cx.go(Route::from_pasted(&self.code)),
            Message::Games(message) => self.games.update(message, cx),
            Message::Export => {
                let (name, text) = ("parlour-backup.txt", backup::export(&mut cx.store));
                cx.effects.push(Effect::Download { name, text });
            }
            Message::Import(file) => {
                import(file, cx);
                self.refresh(cx);
            }
            Message::AskToErase(asking) => {
                self.asking_to_erase = asking;
                cx.effects
                    .push(Effect::Focus(if asking { ".cancel" } else { ".danger" }));
                if asking {
                    cx.announce(cx.text.saved.erase_question);
                }
            }
            Message::Erase => {
                cx.store.erase();
                self.asking_to_erase = false;
                cx.notify(Notice::passing(cx.text.saved.erased));
                self.refresh(cx);
            }
        }
    }

    fn view(&self, text: &Text) -> Node<Message> {
        let past = el("div.side")
            .child(heading(text.saved.title))
            .child(self.totals(text))
            .child(self.games.view(text).map(Message::Games));
        let tools = el("div.side")
            .later()
            .child(self.code_form(text))
            .child(self.data(text));
        el("div.split").child(past).child(tools)
    }
}
