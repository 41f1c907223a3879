//! The Saved page (`#/saved`): links to Progress and the bowls, past games, a field for opening a
//! shared code, and the buttons that export, import and erase.

mod games;
mod import;

use super::{Context, ExportMethod, Notice, NoticePlace, Page, SavedLink, export};
use crate::features::FEATURES;
use crate::shell::pasted_links;
use crate::store::backup::{self, MAX_FILE_BYTES, Refusal};
use crate::store::import::Scope;
use crate::text::Text;
use crate::ui::view::{Handler, Node, Sheet, SheetView};
use crate::ui::widgets::{button, el, field, heading, link, panel, text_area, text_el};
use games::GameList;
use import::Preview;
use std::rc::Rc;

#[derive(Clone)]
pub(super) enum Message {
    Games(games::Message),
    TypedCode(String),
    OpenCode,
    Export(ExportMethod),
    /// The text is missing if the file was too large to read.
    ImportFile(Option<String>),
    TypedBackup(String),
    ImportText,
    AcceptImport(Scope),
    UndoImport,
    Erase,
    CloseSheet,
}

pub(super) struct SavedPage {
    links: Vec<SavedLink>,
    games: GameList,
    /// What is typed in the field for a link or code.
    code: String,
    /// What is pasted in the field for a backup's text.
    backup: String,
    /// The import that waits for the user's answer.
    preview: Option<Preview>,
    can_undo_import: bool,
}

impl SavedPage {
    pub(super) fn open(cx: &mut Context) -> Self {
        Self {
            links: feature_links(cx),
            games: GameList::load(0, cx),
            code: String::new(),
            backup: String::new(),
            preview: None,
            can_undo_import: cx.last_import.is_some(),
        }
    }

    fn links(&self) -> Node<Message> {
        let links = self.links.iter();
        el("div.buttons").children(links.map(|it| link("a.button", &it.route).text(&it.label)))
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
            .child(text_el("button", text.saved.open));
        panel(text.saved.code).child(form)
    }

    fn backup_panel(&self, text: &Text) -> Node<Message> {
        let words = &text.backup;
        let export = |method| {
            button(
                "button",
                export::label(method, text),
                Message::Export(method),
            )
        };
        let file = Handler::File(MAX_FILE_BYTES, Rc::new(Message::ImportFile));
        let import = text_el("label.button", words.import)
            .child(el("input.visually-hidden").attr("type", "file").on(file));
        let import_text = button("button", words.import_text, Message::ImportText);
        let undo_import = button("button.undo-import", text.import.undo, Message::UndoImport);
        let without_file = el("div.options")
            .child(
                el("div.buttons")
                    .children([ExportMethod::ShareSheet, ExportMethod::Clipboard].map(export)),
            )
            .child(
                text_area(words.paste, &self.backup, Message::TypedBackup)
                    .attr("placeholder", words.paste),
            )
            .child(import_text.flag("disabled", self.backup.is_empty()));
        panel(words.your_data)
            .child(text_el("p.hint", words.privacy))
            .child(
                el("div.buttons")
                    .child(export(ExportMethod::Download))
                    .child(import),
            )
            .child(
                el("details")
                    .child(text_el("summary", words.without_file))
                    .child(without_file),
            )
            .optional_child(self.can_undo_import.then_some(undo_import))
            .child(NoticePlace::Panel.view())
            .child(text_el("p.hint", words.safari))
            .child(text_el("button.danger", text.saved.erase).opens(Sheet::ERASE))
    }
}

fn feature_links(cx: &mut Context) -> Vec<SavedLink> {
    FEATURES
        .iter()
        .filter_map(|feature| feature.saved_link(cx))
        .collect()
}

fn erase_sheet(text: &Text) -> SheetView<Message> {
    let words = &text.saved;
    let answers = el("div.buttons")
        .child(button("button", text.shell.cancel, Message::CloseSheet))
        .child(button("button.primary", words.erase_answer, Message::Erase));
    SheetView {
        title: words.erase,
        content: el("div.options")
            .child(text_el("p", words.erase_question))
            .child(answers),
    }
}

impl Page for SavedPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.saved.title.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.links = feature_links(cx);
        self.games.refresh(cx);
        self.can_undo_import = cx.last_import.is_some();
        if cx.sheet != Some(Sheet::IMPORT) {
            self.preview = None;
        }
        if let Some(preview) = &mut self.preview {
            preview.refresh(cx);
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        cx.notice_place = NoticePlace::Panel;
        match message {
            Message::TypedCode(code) => self.code = code,
            Message::TypedBackup(backup) => self.backup = backup,
            Message::OpenCode => match backup::restore_line_breaks(&self.code) {
                Some(file) => self.preview = Preview::open(Ok(&file), cx),
                None => pasted_links::open_or_explain(&self.code, cx),
            },
            Message::Games(message) => self.games.update(message, cx),
            Message::Export(method) => export::export(method, cx),
            Message::ImportFile(file) => {
                self.preview = Preview::open(file.as_deref().ok_or(Refusal::TooLarge), cx);
            }
            Message::ImportText => self.preview = Preview::open(Ok(&self.backup), cx),
            Message::AcceptImport(scope) => {
                if let Some(preview) = self.preview.take()
                    && preview.accept(scope, cx)
                {
                    self.backup.clear();
                    self.code.clear();
                }
                self.refresh(cx);
            }
            Message::UndoImport => {
                import::undo(cx);
                self.refresh(cx);
            }
            Message::Erase => {
                cx.store.erase();
                cx.tab_store.erase();
                cx.remembered.clear();
                cx.last_import = None;
                cx.sheet = None;
                cx.notify(Notice::temporary(|text| text.saved.erased));
                self.refresh(cx);
            }
            Message::CloseSheet => cx.sheet = None,
        }
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        match sheet {
            Sheet::ERASE => Some(erase_sheet(text)),
            Sheet::IMPORT => {
                let preview = self.preview.as_ref()?;
                Some(preview.sheet(Message::AcceptImport, Message::CloseSheet, text))
            }
            _ => None,
        }
    }

    fn view(&self, text: &Text) -> Node<Message> {
        let past = el("div.side")
            .child(heading(text.saved.title))
            .child(self.links())
            .child(self.games.view(text).map(Message::Games));
        let tools = el("div.side")
            .draw_later()
            .child(self.code_form(text))
            .child(self.backup_panel(text));
        el("div.split").child(past).child(tools)
    }
}
