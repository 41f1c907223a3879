//! The Paste tool. The user pastes a recipe, or a whole web page with one on it, and sees the bowl
//! that was found before opening it. The text and the answers are saved for this tab.

mod draft;
mod line;
mod preview;

use super::{ANSWER, ToolView, announce_answer};
use crate::punch::pages::message::PasteInput;
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{Formatter, Html, Message, regional, saved_bowls};
use crate::punch::records::cupboard;
use crate::punch::records::paste::PastedText;
use crate::punch::rules::recipe::{self, LimitExceeded, MAX_INGREDIENTS, MAX_TEXT_BYTES};
use crate::shell::{Context, Effect, Notice, pasted_links};
use crate::store;
use crate::ui::widgets::{button, el, text_area, text_el};
use draft::Draft;

const TEXT_AREA: &str = "#tool textarea";
/// A web page can have thousands of lines, so those left out of the bowl are shown this many at a time.
const LEFT_OUT_LINES_AT_A_TIME: usize = 100;

#[derive(Default)]
pub(crate) struct PasteTool {
    pasted: PastedText,
    /// Whether text from another app has replaced a draft, which can still be brought back.
    has_replaced_draft: bool,
    found: Found,
    max_left_out_shown: usize,
}

/// What the pasted text turned out to be.
#[derive(Default)]
enum Found {
    #[default]
    Nothing,
    /// A link that was shared from this app. Users paste those here, since it is the only box for it.
    SharedLink,
    /// The address of a web page, which the app cannot fetch.
    WebAddress,
    LimitExceeded(LimitExceeded),
    Recipe(Box<Draft>),
}

impl PasteTool {
    pub(super) fn open(&mut self, cx: &mut Context) {
        if self.pasted.text.is_empty() {
            self.pasted = PastedText::load(&mut cx.tab_store);
            self.has_replaced_draft = PastedText::has_replaced(&mut cx.tab_store);
        }
        self.read_text(cx);
        // With a draft to look at, a phone's keyboard would only be in the way.
        if self.pasted.text.is_empty() {
            cx.effects.push(Effect::Focus(TEXT_AREA));
        }
        announce_answer(cx);
    }

    pub(crate) fn update(&mut self, input: PasteInput, cx: &mut Context) {
        match input {
            PasteInput::Text(text) => {
                self.pasted.text = text;
                self.read_text(cx);
            }
            PasteInput::Clear => {
                // A draft that shared text has replaced stays, since it is not the one being cleared.
                self.pasted = PastedText::default();
                self.found = Found::Nothing;
                cx.effects.push(Effect::Focus(TEXT_AREA));
            }
            PasteInput::RestoreReplaced => {
                if let Some(replaced) = PastedText::take_replaced(&mut cx.tab_store) {
                    self.pasted = replaced;
                    self.read_text(cx);
                }
                self.has_replaced_draft = false;
            }
            PasteInput::Convert(is_converted) => {
                if let Found::Recipe(draft) = &mut self.found {
                    draft.convert(is_converted);
                }
            }
            PasteInput::Open => self.open_what_was_found(cx),
            PasteInput::ShowMore => self.max_left_out_shown += LEFT_OUT_LINES_AT_A_TIME,
            PasteInput::ToggleLine(index) => self.toggle_line(index, cx),
            PasteInput::Answer(index, answer) => {
                if let Found::Recipe(draft) = &mut self.found {
                    draft.answer(index, answer);
                }
            }
        }
        self.save(cx);
        announce_answer(cx);
    }

    /// Forgets the draft once it has been used, and any draft that it replaced. The cupboard keeps
    /// its answers about drinks.
    pub(crate) fn finish(&mut self, cx: &mut Context) {
        if let Found::Recipe(draft) = &self.found {
            cupboard::change(&mut cx.store, &|it| draft.remember_answers(it));
        }
        *self = Self::default();
        PastedText::remove_all(&mut cx.tab_store);
    }

    fn save(&mut self, cx: &mut Context) {
        let draft = match &self.found {
            Found::Recipe(draft) => Some(draft),
            _ => None,
        };
        self.pasted.is_converted = draft.is_some_and(|draft| draft.is_converted);
        self.pasted.changed_lines = draft.map(|draft| draft.changed_lines()).unwrap_or_default();
        self.pasted.save(&mut cx.tab_store);
    }

    /// The draft stays if there is no room for another bowl.
    fn open_what_was_found(&mut self, cx: &mut Context) {
        match &self.found {
            Found::SharedLink => drop(pasted_links::open(&self.pasted.text, cx)),
            Found::Recipe(draft) if saved_bowls::check_room(cx) => {
                saved_bowls::add_and_open(&draft.bowl, cx);
            }
            _ => return,
        }
        self.finish(cx);
    }

    fn toggle_line(&mut self, index: usize, cx: &mut Context) {
        let Found::Recipe(draft) = &mut self.found else {
            return;
        };
        // A line from "Left out" moves to the other list, so its button cannot keep the focus.
        let is_from_left_out = draft
            .lines
            .get(index)
            .is_some_and(|line| line.row.is_none());
        if is_from_left_out {
            cx.effects.push(Effect::Focus(ANSWER));
        }
        if !draft.try_toggle_line(index) {
            cx.notify(Notice::temporary(|text| {
                text.paste.too_many.fill([&MAX_INGREDIENTS])
            }));
        }
    }

    /// Reads the text again if the language has changed, because a cup or a comma may then mean
    /// something else.
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        if matches!(&self.found, Found::Recipe(draft) if draft.locale != regional::locale(cx)) {
            self.read_text(cx);
        }
    }

    fn read_text(&mut self, cx: &mut Context) {
        self.found = self.find_in_text(cx);
        self.max_left_out_shown = LEFT_OUT_LINES_AT_A_TIME;
    }

    fn find_in_text(&self, cx: &mut Context) -> Found {
        if store::link::find(&self.pasted.text).is_some() {
            return Found::SharedLink;
        }
        let trimmed = self.pasted.text.trim();
        if trimmed.starts_with("http") && !trimmed.contains([' ', '\n']) {
            return Found::WebAddress;
        }
        let locale = regional::locale(cx);
        let recipe = match recipe::read(&self.pasted.text, locale) {
            Ok(recipe) if recipe.entries.is_empty() => return Found::Nothing,
            Ok(recipe) => recipe,
            Err(limit) => return Found::LimitExceeded(limit),
        };
        Found::Recipe(Box::new(Draft::new(
            &recipe,
            &self.pasted,
            cupboard::load(&mut cx.store).answers(),
            regional::unit_system(cx),
            locale,
        )))
    }

    pub(super) fn view(&self, panel: Html, open: &OpenBowl, format: &Formatter) -> ToolView {
        let paste = &format.text.paste;
        let on_typing = |text| Message::Paste(PasteInput::Text(text));
        let area = text_area(paste.label, &self.pasted.text, on_typing)
            .attr("rows", "4")
            .attr("placeholder", paste.example);
        let clear = button(
            "button.quiet.clear",
            paste.clear,
            Message::Paste(PasteInput::Clear),
        )
        .flag("disabled", self.pasted.text.is_empty());
        let replaced = self.has_replaced_draft.then(|| {
            let undo = Message::Paste(PasteInput::RestoreReplaced);
            el("div.shared")
                .child(text_el("p", paste.replaced))
                .child(button("button.quiet", format.text.shell.undo, undo))
        });
        let panel = panel.optional_child(replaced).child(area).child(clear);
        let contents = match &self.found {
            Found::Nothing => panel.child(text_el("p.hint", paste.about)),
            Found::WebAddress => panel.child(text_el("p.answer", paste.is_an_address)),
            Found::SharedLink => panel
                .child(text_el("p.answer", paste.is_a_link))
                .child(button(
                    "button.primary",
                    format.text.saved.open,
                    Message::Paste(PasteInput::Open),
                )),
            Found::LimitExceeded(limit) => {
                let reason = match limit {
                    LimitExceeded::Text => paste.too_long.fill([&(MAX_TEXT_BYTES / 1000)]),
                    LimitExceeded::Ingredients => paste.too_many.fill([&MAX_INGREDIENTS]),
                };
                panel.child(text_el("p.answer.wrong", &reason))
            }
            Found::Recipe(draft) => {
                // Nobody wants to add a recipe to the sample's unnamed rows.
                let add_to = (!open.is_untouched_sample()).then_some(&open.bowl);
                let preview = preview::view(draft, add_to, self.max_left_out_shown, format);
                return ToolView::joining(panel, Some(preview));
            }
        };
        ToolView::without_buttons(contents)
    }
}
