//! Totals, past games, a place to paste a code, and the backup.

mod games;

use super::widgets::{self, button, el, field, heading, panel, say};
use super::{Context, Effect, Html, Notice, Page};
use crate::program::Program;
use crate::route::Route;
use crate::saved::backup::{self, MAX_FILE_BYTES, MAX_FILE_MB, MAX_RECORDS, Refusal};
use crate::saved::{Match, Totals};
use crate::text::{Text, fill};
use crate::view::Handler;
use games::GameList;

#[derive(Clone)]
pub(crate) enum Message {
    /// Show the games after this many newer ones.
    Skip(usize),
    ResumeRps(String),
    TypedCode(String),
    OpenCode,
    Export,
    Import(Option<String>),
    AskToErase(bool),
    Erase,
}

#[derive(Default)]
pub(super) struct SavedPage {
    totals: Totals,
    games: GameList,
    code: String,
    asking_to_erase: bool,
}

fn send(message: Message) -> super::Message {
    super::Message::Saved(message)
}

impl SavedPage {
    fn totals(&self, text: &Text) -> Html {
        let one = |program, tally| {
            panel(text.title(program)).child(widgets::tally(tally, text.game.tally))
        };
        el("div.pair")
            .child(one(Program::Dice, self.totals.dice))
            .child(one(Program::Rps, self.totals.rps).child(say("p.hint", text.rps.all_time)))
    }

    fn code_form(&self, text: &Text) -> Html {
        let input = field(&self.code, |typed| send(Message::TypedCode(typed)));
        let form = el("form.line")
            .on_press(send(Message::OpenCode))
            .child(
                input
                    .attr("aria-label", text.saved.code)
                    .attr("required", ""),
            )
            .child(say("button", text.saved.open));
        panel(text.saved.code).child(form)
    }

    fn data(&self, text: &Text) -> Html {
        let words = &text.saved;
        let file = Handler::File(MAX_FILE_BYTES, |file| send(Message::Import(file)));
        let buttons = el("div.buttons")
            .child(button("button", words.export, send(Message::Export)))
            .child(
                say("label.button", words.import)
                    .child(el("input.unseen").attr("type", "file").on(file)),
            )
            .child(button(
                "button.danger",
                words.erase,
                send(Message::AskToErase(true)),
            ));
        let question = self.asking_to_erase.then(|| {
            let answers = el("div.buttons")
                .child(button(
                    "button.cancel",
                    text.shell.cancel,
                    send(Message::AskToErase(false)),
                ))
                .child(button(
                    "button.primary",
                    words.erase_answer,
                    send(Message::Erase),
                ));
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
        Ok(count) => return cx.tell(Notice::passing(&fill(words.imported, &[&count]))),
        Err(Refusal::NotABackup) => words.not_a_backup.to_owned(),
        Err(Refusal::TooLarge) => fill(words.file_too_large, &[&MAX_FILE_MB, &MAX_RECORDS]),
        Err(Refusal::CutShort) => words.cut_short.to_owned(),
        Err(Refusal::DamagedLine(number)) => fill(words.damaged_line, &[&number]),
        Err(Refusal::Newer) => words.from_newer.to_owned(),
        Err(Refusal::NoRoom) => words.no_room.to_owned(),
        Err(Refusal::TooMany(most)) => fill(words.too_many, &[&most]),
    };
    cx.tell(Notice::passing(&fill(words.not_imported, &[&reason])));
}

impl Page for SavedPage {
    fn title(&self, text: &Text) -> String {
        text.saved.title.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.totals = Totals::of_all_devices(&mut cx.store);
        self.games.load(cx);
    }

    fn update(&mut self, message: super::Message, cx: &mut Context) {
        let super::Message::Saved(message) = message else {
            return;
        };
        match message {
            Message::TypedCode(code) => return self.code = code,
            Message::OpenCode => cx.go(Route::from_pasted(&self.code)),
            Message::Skip(skipped) => self.games.skipped = skipped,
            Message::ResumeRps(id) => {
                if let Some(game) = cx.store.load::<Match>(&id) {
                    game.put_on_table(&id, &mut cx.store);
                }
                cx.go(Route::Rps);
            }
            Message::Export => {
                let (name, text) = ("parlour-backup.txt", backup::export(&mut cx.store));
                cx.effects.push(Effect::Download { name, text });
            }
            Message::Import(file) => import(file, cx),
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
                cx.tell(Notice::passing(cx.text.saved.erased));
            }
        }
        self.refresh(cx);
    }

    fn view(&self, text: &Text) -> Html {
        let past = el("div.side")
            .child(heading(text.saved.title))
            .child(self.totals(text))
            .child(self.games.view(text));
        let tools = el("div.side")
            .later()
            .child(self.code_form(text))
            .child(self.data(text));
        el("div.split").child(past).child(tools)
    }
}
