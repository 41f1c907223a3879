//! The bowl's list of ingredients. A row is a one-line summary until it is tapped, and then expands
//! into its fields. This file keeps track of which rows are expanded and what was last edited.

mod editor;
mod options;
mod unit_list;

pub(super) use unit_list::unit_list;

use super::controls::NumberField;
use super::edit::RowEdit;
use super::field::Field;
use super::open_bowl::OpenBowl;
use super::undo_history::UndoStep;
use super::{Edit, Formatter, Html, Message, picture};
use crate::punch::rules::bowl::{Bowl, Origin, Row};
use crate::shell::{Context, Effect, NoticePlace};
use crate::ui::widgets::{button, el, sprite, text_el};
use editor::RowEditor;

/// Rows are known by their index in the bowl.
#[derive(Default)]
pub(super) struct Rows {
    /// A row stays expanded while the user goes on to another, so that nothing moves as they type.
    expanded: Vec<usize>,
    /// The row that the user is working on.
    active: Option<usize>,
    /// The row whose ⋯ options are shown.
    with_options: Option<usize>,
    /// It is `None` if the last message was not an edit.
    last_edit: Option<Edit>,
    /// The active row as it was before its unit was changed, for offering to convert it instead.
    before_unit_change: Option<Row>,
    /// The active row as it was before the user began to type its name.
    before_renaming: Option<Row>,
    /// Where the row was that the last message removed. The notice with its Undo is shown there.
    pub(super) removed_index: Option<usize>,
    /// How many times the rows may have moved. It is the list's key, so the rows then get new
    /// elements, and a double tap on Remove cannot also hit the next row's button.
    resets: usize,
}

impl Rows {
    /// Called for every message. Any message but an edit ends a run of typing.
    pub(super) fn before_message(&mut self, message: &Message) {
        self.removed_index = None;
        if !matches!(message, Message::Edit(_)) {
            self.end_typing();
        }
    }

    pub(super) fn end_typing(&mut self) {
        self.last_edit = None;
        self.before_unit_change = None;
    }

    fn was_typing_in(&self, field: Field) -> bool {
        matches!(self.last_edit, Some(Edit::Typed(last, _)) if last == field)
    }

    /// A run of typing in one field is undone as a whole.
    pub(super) fn undo_step_for(&self, edit: &Edit) -> UndoStep {
        match edit {
            Edit::Typed(field, _) if self.was_typing_in(*field) => UndoStep::JoinPrevious,
            _ => UndoStep::New,
        }
    }

    /// If `edit` goes on with a name that is being typed, this puts the row back as it was before
    /// the first letter. Otherwise "lemon vodka" would lose its typed strength halfway, while its
    /// name is only "lemon".
    pub(super) fn restore_row_before_renaming(&mut self, edit: &Edit, bowl: &mut Bowl) {
        let index = match *edit {
            Edit::Typed(Field::RowName(index), _)
            | Edit::Row(index, RowEdit::PickSuggestion { .. }) => index,
            _ => return,
        };
        if self.was_typing_in(Field::RowName(index))
            && let Some(original) = &self.before_renaming
            && let Some(row) = bowl.rows.get_mut(index)
        {
            row.clone_from(original);
        } else {
            self.before_renaming = bowl.rows.get(index).cloned();
        }
    }

    /// Makes the edited row the active one, and expands it.
    pub(super) fn activate_edited_row(&mut self, edit: Edit, before: &Bowl, after: &Bowl) {
        let edited_row = match edit {
            Edit::AddRow => after.rows.len().checked_sub(1),
            // That question is under the rows, and would move if its row were expanded.
            Edit::Row(_, RowEdit::HasAlcohol(_)) => None,
            _ => edit.row_index(),
        };
        if let Edit::Row(index, RowEdit::Unit(_)) = edit {
            // If the user tries one unit after another, the offer still converts from the first.
            let is_another_try = self.before_unit_change.is_some() && edited_row == self.active;
            if !is_another_try {
                self.before_unit_change = before.rows.get(index).cloned();
            }
        } else {
            self.before_unit_change = None;
        }
        if matches!(edit, Edit::AddRow) {
            self.collapse_all();
        }
        if let Some(index) = edited_row
            && !self.expanded.contains(&index)
        {
            self.expanded.push(index);
        }
        self.active = edited_row;
        self.last_edit = Some(edit);
    }

    fn collapse_all(&mut self) {
        self.expanded.clear();
        self.active = None;
        self.with_options = None;
    }

    /// Forgets everything, for when the indexes may no longer mean the same rows.
    pub(super) fn reset(&mut self) {
        *self = Self {
            resets: self.resets + 1,
            ..Self::default()
        };
    }

    /// Expands one row, and collapses the others.
    pub(super) fn expand(&mut self, index: usize, cx: &mut Context) {
        self.collapse_all();
        self.expanded.push(index);
        self.active = Some(index);
        cx.effects
            .push(Effect::Focus("[data-active] .amount input"));
    }

    pub(super) fn toggle_options(&mut self, index: usize) {
        let is_shown = self.with_options == Some(index);
        self.with_options = if is_shown { None } else { Some(index) };
        self.expanded.push(index);
    }

    pub(super) fn focus_flavour_fields(&mut self, index: usize, cx: &mut Context) {
        self.with_options = Some(index);
        self.expanded.push(index);
        cx.effects.push(Effect::Focus(".further input"));
    }

    pub(super) fn view(&self, open: &OpenBowl, format: &Formatter) -> Html {
        let bowl = &open.bowl;
        let punch = &format.text.punch;
        let mut items: Vec<_> = (0..bowl.rows.len())
            .map(|index| self.item(index, open, format))
            .collect();
        if let Some(index) = self.removed_index
            && index <= items.len()
        {
            items.insert(index, el("li.gap").child(NoticePlace::BesideChange.view()));
        }
        let part_size = bowl.uses_parts().then(|| {
            NumberField::for_bowl(bowl, Field::Part, "ml", format).view(punch.size_of_part)
        });
        let add = button("button.add", punch.add, Message::Edit(Edit::AddRow))
            .attr("data-focus", "")
            .child(sprite("plus"));
        el("div.ingredients")
            .child(el("ol").key(self.resets).children(items))
            .optional_child(part_size)
            .child(add)
    }

    fn item(&self, index: usize, open: &OpenBowl, format: &Formatter) -> Html {
        let row = &open.bowl.rows[index];
        let is_active = self.active == Some(index);
        let is_incomplete = row.name.trim().is_empty() || row.ingredient().is_none();
        let item = if is_incomplete || self.expanded.contains(&index) {
            let mut editor = RowEditor {
                open,
                index,
                row,
                shows_options: self.with_options == Some(index),
                last_edit: None,
                before_unit_change: None,
                format,
            };
            if is_active {
                editor.last_edit = self.last_edit.as_ref();
                editor.before_unit_change = self.before_unit_change.as_ref();
            }
            editor.view()
        } else {
            el("li.shut").child(summary(index, row, format))
        };
        picture::with_colour_of(row, item)
            .key(index)
            .flag("data-active", is_active)
    }
}

/// A collapsed row: a button with its name, its strength and its amount.
fn summary(index: usize, row: &Row, format: &Formatter) -> Html {
    let mut remarks = Vec::new();
    let mut has_assumption = row.needs_size() && row.size.origin == Origin::Assumed;
    if let Some(percent) = row.ingredient().and_then(|ingredient| ingredient.percent)
        && percent.value > 0.0
    {
        remarks.push(format.label_percent(percent.value));
        has_assumption |= percent.assumed;
    }
    if has_assumption {
        remarks.push(format.text.punch.assumed.to_owned());
    }
    let name = el("span")
        .child(text_el("bdi", &format.row_name(row)))
        .text(" ")
        .child(text_el("small", &remarks.join(", ")));
    button("button", "", Message::ExpandRow(index))
        .aria_state("aria-expanded", false)
        .child(name)
        .text(" ")
        .child(text_el("b", &format.row_amount(row)))
}
