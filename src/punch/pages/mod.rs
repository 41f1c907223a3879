//! The punch page. It shows one bowl: its picture and strength, its rows of ingredients, its taste,
//! the tools, and further details. This file holds the page's state, and passes each message to the
//! part that it is for.
//!
//! The `party` and the `cupboard` are pages of their own, which share this one's controls.

mod alcohol_questions;
mod bowl_button;
mod controls;
mod cupboard;
mod details;
mod edit;
mod field;
mod formatter;
mod ingredient_list;
mod message;
mod open_bowl;
mod page_links;
mod party;
mod picture;
mod prices;
mod questions;
mod recipe_text;
mod regional;
mod remembered_answers;
mod rows;
mod saved_bowls;
mod strength;
mod taste;
#[cfg(test)]
mod tests;
mod tools;
mod undo_history;

pub(super) use cupboard::CupboardPage;
pub(crate) use formatter::twin_name;
pub(super) use party::{PartyPage, home_link as party_home_link};

use crate::punch::records::{old_lists, settings};
use crate::punch::routes;
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, Row};
use crate::punch::rules::physics::Region;
use crate::punch::rules::recipe::MAX_INGREDIENTS;
use crate::shell::{Context, Effect, Notice, NoticePlace, Page, Speech};
use crate::store::Record;
use crate::text::Text;
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets::{self, button, el, heading, icon_button};
use details::Details;
use edit::Edit;
use formatter::{Formatter, bowl_name, row_name};
use message::{Html, Message};
use open_bowl::OpenBowl;
use rows::Rows;
use taste::TasteSection;
use tools::Tools;
use undo_history::UndoStep;

pub(super) struct PunchPage {
    open_bowl: OpenBowl,
    rows: Rows,
    taste: TasteSection,
    tools: Tools,
    details: Details,
    /// Whose kitchen measures and number formats to use. The region in `details` is separate: it
    /// says how much alcohol a standard drink has.
    locale: Locale,
    /// How many changes were refused because the user already has as many bowls as can be saved. It
    /// is used as a key in the view, so that each refusal redraws the fields and clears what was
    /// typed into them.
    refused_changes: usize,
}

impl PunchPage {
    /// Opens the bowl that was open last.
    pub(super) fn last_used(cx: &mut Context) -> Self {
        old_lists::move_out_of_stored_bowls(&mut cx.store);
        Self::new(OpenBowl::last_used(cx), cx)
    }

    /// The same as [`Self::last_used`], with a tool open.
    pub(super) fn with_tool(tool: Sheet, cx: &mut Context) -> Self {
        let mut page = Self::last_used(cx);
        cx.sheet = Some(tool);
        page.tools.open(&page.open_bowl, cx);
        page
    }

    /// Opens a bowl that someone has shared. Returns `None` if the record is not a bowl.
    pub(super) fn from_link(record: &Record, cx: &mut Context) -> Option<Self> {
        let open = OpenBowl::from_link(record)?;
        old_lists::move_out_of_stored_bowls(&mut cx.store);
        Some(Self::new(open, cx))
    }

    fn new(open: OpenBowl, cx: &mut Context) -> Self {
        Self {
            details: Details {
                region: regional::region(cx),
                shows_notes_first: !open.bowl.notes.is_empty(),
            },
            open_bowl: open,
            rows: Rows::default(),
            taste: TasteSection::default(),
            tools: Tools::default(),
            locale: regional::locale(cx),
            refused_changes: 0,
        }
    }

    fn formatter<'a>(&self, text: &'a Text) -> Formatter<'a> {
        Formatter {
            text,
            locale: self.locale,
            system: self.open_bowl.bowl.system,
        }
    }

    /// Replaces the open bowl. Returns false if it would be a new bowl, and no more bowls can be
    /// saved.
    fn try_change(&mut self, bowl: Bowl, step: UndoStep, cx: &mut Context) -> bool {
        let is_changed = self.open_bowl.try_change(bowl, step, cx);
        if is_changed {
            self.announce_change(cx);
        } else {
            self.refused_changes += 1;
        }
        is_changed
    }

    /// Tells a screen reader the new strength and any fault in the taste.
    fn announce_change(&self, cx: &mut Context) {
        cx.announce(&strength::announcement(
            &self.open_bowl,
            &self.formatter(cx.text),
        ));
        if let Some(fault) = self.open_bowl.taste().filter(|taste| taste.is_a_fault()) {
            cx.announce(cx.text.taste.names[fault]);
        }
    }

    /// Drops all state that refers to a row by its index, because the rows may have moved.
    fn forget_row_indexes(&mut self) {
        self.rows.reset();
        self.tools.adjust.forget_row_indexes();
    }

    fn edit(&mut self, edit: Edit, cx: &mut Context) {
        if matches!(edit, Edit::AddRow) && self.open_bowl.bowl.is_full() {
            let limit = |text: &Text| text.paste.too_many.fill([&MAX_INGREDIENTS]);
            cx.notify(Notice::temporary(limit));
            return;
        }
        let before = self.open_bowl.bowl.clone();
        let mut edited = before.clone();
        self.rows.restore_row_before_renaming(&edit, &mut edited);
        edit.apply(&mut edited, self.locale);
        remembered_answers::fill_in(&edit, &mut edited, self.locale, cx);
        if edited.system != before.system {
            settings::UNITS.set(&mut cx.store, &edited.system);
        }

        // Choosing units for the example bowl, before it has been edited, keeps its round numbers
        // and does not save it.
        if let Edit::System(system) = edit
            && self.open_bowl.is_untouched_sample()
        {
            self.open_bowl = OpenBowl::sample_in(system);
        } else if self.try_change(edited, self.rows.undo_step_for(&edit), cx) {
            self.after_edit(edit, &before, cx);
        }
    }

    fn after_edit(&mut self, edit: Edit, before: &Bowl, cx: &mut Context) {
        if let Edit::RemoveRow(index) = edit
            && let Some(row) = before.rows.get(index)
        {
            self.show_removal_notice(index, row.clone(), cx);
        }
        remembered_answers::remember(&edit, &self.open_bowl.bowl, self.locale, cx);
        if let Some(selector) = edit.element_to_focus() {
            cx.effects.push(Effect::Focus(selector));
        }
        if let Edit::Typed(field, _) = edit
            && let Some(problem) = field.problem(&self.open_bowl.bowl, cx.text)
        {
            cx.announce(&problem);
        }
        self.rows
            .activate_edited_row(edit, before, &self.open_bowl.bowl);
    }

    /// Shows a notice with an Undo button where the row was.
    fn show_removal_notice(&mut self, index: usize, row: Row, cx: &mut Context) {
        self.forget_row_indexes();
        self.rows.removed_index = Some(index);
        cx.notice_place = NoticePlace::BesideChange;
        let taken_out = move |text: &Text| text.punch.taken_out.fill([&row_name(&row, text)]);
        cx.notify(Notice::temporary(taken_out).with_action(Self::undo(Message::Undo)));
    }

    /// Replaces the open bowl with a calculated one, and shows a notice with an Undo at
    /// `notice_place`. Returns false if [`Self::try_change`] refuses it.
    fn try_use_result(&mut self, bowl: Bowl, notice_place: NoticePlace, cx: &mut Context) -> bool {
        if bowl == self.open_bowl.bowl {
            return true;
        }
        if !self.try_change(bowl, UndoStep::New, cx) {
            return false;
        }
        self.forget_row_indexes();
        cx.notice_place = notice_place;
        let changed = Notice::temporary(|text| text.punch.changed);
        cx.notify(changed.with_action(Self::undo(Message::Undo)));
        true
    }

    /// Does [`Self::try_use_result`] for a tool, and closes the tool if that works.
    fn try_use_tool_result(&mut self, bowl: Bowl, cx: &mut Context) -> bool {
        let is_used = self.try_use_result(bowl, NoticePlace::Top, cx);
        if is_used {
            cx.sheet = None;
            cx.effects
                .extend([Effect::ResetScroll("html"), Effect::Focus("main")]);
        }
        is_used
    }

    fn set_region(&mut self, region: Region, cx: &mut Context) {
        self.details.region = region;
        settings::REGION.set(&mut cx.store, &region);
    }

    /// A shared bowl is kept first, since the party could not otherwise offer it.
    fn open_party(&mut self, cx: &mut Context) {
        if self.open_bowl.is_from_link {
            self.open_bowl.keep(cx);
        }
        cx.navigate_to(routes::PARTY);
    }

    fn link_banner(&self, text: &Text) -> Html {
        let is_kept = self.open_bowl.id.is_some();
        let explanation = if is_kept {
            text.bowls.kept.to_owned()
        } else if self.open_bowl.has_old_prices() {
            [text.bowls.shared, text.cupboard.link_has_prices].join(" ")
        } else {
            text.bowls.shared.to_owned()
        };
        controls::link_banner(&explanation, is_kept, Message::KeepSharedBowl, text)
    }
}

/// A link does not show what it holds, so the user is warned if their notes are in it.
fn share(bowl: &Bowl, cx: &mut Context) {
    if bowl.notes.trim().is_empty() {
        cx.share(bowl);
    } else {
        cx.share_with_warning(bowl, |text| text.notices.notes_go_too);
    }
}

impl Page for PunchPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        bowl_name(&self.open_bowl.bowl, text.punch.title)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.locale = regional::locale(cx);
        self.details.region = regional::region(cx);
        let is_replaced = self.open_bowl.reload(cx);
        if is_replaced {
            self.forget_row_indexes();
        }
        self.tools.refresh(&self.open_bowl, cx);
    }

    fn prepare_sheet(&mut self, cx: &mut Context) {
        cx.begin_press();
        self.rows.end_typing();
        self.tools.open(&self.open_bowl, cx);
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        self.tools
            .view(sheet, &self.open_bowl, &self.formatter(text))
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        self.rows.before_message(&message);
        self.taste.was_just_fixed = matches!(message, Message::ApplyFix(_));
        if cx.sheet.is_some() {
            cx.notice_place = NoticePlace::Sheet;
        }
        match message {
            Message::Edit(edit) => self.edit(edit, cx),
            Message::ExpandRow(index) => self.rows.expand(index, cx),
            Message::ToggleRowOptions(index) => self.rows.toggle_options(index),
            Message::EnterFlavour(index) => self.rows.focus_flavour_fields(index, cx),
            Message::ShowTaste => self.taste.reveal(cx),
            Message::ApplyFix(bowl) => {
                self.try_use_result(*bowl, NoticePlace::BesideChange, cx);
                cx.effects.push(Effect::Focus(taste::HEADING));
            }
            Message::Undo => {
                self.open_bowl.undo(cx);
                self.forget_row_indexes();
                self.announce_change(cx);
            }
            Message::Share => share(&self.open_bowl.bowl, cx),
            Message::KeepSharedBowl => {
                self.open_bowl.keep(cx);
                cx.effects
                    .push(Effect::Announce(Speech::TextOf(".shared p")));
            }
            Message::SetRegion(region) => self.set_region(region, cx),
            Message::Adjust(input) => self.tools.adjust.update(input, &self.open_bowl, cx),
            Message::TopUp(input) => self.tools.adjust.top_up.update(input, &self.open_bowl, cx),
            Message::Paste(input) => self.tools.paste.update(input, cx),
            Message::Bowls(input) => {
                let id_before = self.open_bowl.id.clone();
                self.tools.bowls.update(input, &mut self.open_bowl, cx);
                if self.open_bowl.id != id_before {
                    self.forget_row_indexes();
                }
            }
            Message::UseResult(bowl) => {
                self.try_use_tool_result(*bowl, cx);
            }
            Message::AddPastedRecipe(bowl) => {
                if self.try_use_tool_result(*bowl, cx) {
                    self.tools.paste.finish(cx);
                }
            }
            Message::CopyRecipe => {
                cx.notice_place = NoticePlace::Panel;
                cx.copy(recipe_text::write(
                    &self.open_bowl.bowl,
                    &self.formatter(cx.text),
                ));
            }
            Message::OpenParty => self.open_party(cx),
            Message::Party(_) | Message::Cupboard(_) | Message::SetCurrency(_) => {}
        }
    }

    fn view(&self, text: &Text) -> Html {
        let open = &self.open_bowl;
        let format = &self.formatter(text);
        let undo = icon_button("undo", text.shell.undo, Message::Undo);
        let top = heading(&self.title(text))
            .child(undo.flag("disabled", !open.can_undo))
            .child(button("button.quiet", text.shell.share, Message::Share));
        let result = strength::view(open, format).optional_child(taste::verdict_button(open, text));
        let editing_column = el("div.side.punch-page")
            .key(self.refused_changes)
            .optional_child(open.is_from_link.then(|| self.link_banner(text)))
            .child(self.rows.view(open, format))
            .optional_child(alcohol_questions::view(open, format))
            .optional_child(self.taste.view(open, format))
            .child(tools::bar(text));
        let details_column = el("div.side.facts")
            .key(self.refused_changes)
            .draw_later()
            .child(self.details.view(open, format))
            .child(widgets::footer(&routes::ORIGINAL, text));
        el("div.punch")
            .child(top)
            .child(result)
            .child(editing_column)
            .child(details_column)
    }
}
