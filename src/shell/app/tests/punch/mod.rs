//! The punch page, and the steps that its tests share.

mod adjusting;
mod bowls;
mod bowls_at_the_edges;
mod copying;
mod ingredients;
mod paste_drafts;
mod pasting;
mod questions;
mod topping_up;

use super::harness::*;

/// Opens the punch page on a new device, with a bowl made from this recipe.
#[track_caller]
fn open_with(recipe: &str) -> Tab {
    let mut tab = open("#/punch");
    tab.paste_recipe(recipe);
    tab
}

impl Tab {
    /// Pastes a recipe, and stays in its preview.
    #[track_caller]
    fn preview_recipe(&mut self, recipe: &str) {
        self.press("Paste a recipe");
        self.edit_pasted_text(recipe);
    }

    #[track_caller]
    fn edit_pasted_text(&mut self, recipe: &str) {
        self.fill_in(&self.find("#tool textarea"), recipe);
    }

    #[track_caller]
    fn paste_recipe(&mut self, recipe: &str) {
        self.preview_recipe(recipe);
        self.press("Open as a new bowl");
    }

    /// Shows the fields of an ingredient, if it takes only one line now.
    fn open_row(&mut self, name: &str) {
        let mut lines = self.all(".shut button").into_iter();
        if let Some(line) = lines.find(|line| line.text().contains(name)) {
            self.click(&line);
        }
    }

    #[track_caller]
    fn set_amount(&mut self, name: &str, amount: &str) {
        self.open_row(name);
        self.fill(&format!("{name}: amount"), amount);
    }

    #[track_caller]
    fn set_strength(&mut self, name: &str, strength: &str) {
        self.open_row(name);
        self.fill(&format!("{name}: strength"), strength);
    }

    fn show_measures(&mut self) {
        if self.find(".measures input").is_folded_away() {
            self.press("Units and glass size");
        }
    }

    #[track_caller]
    fn use_units(&mut self, system: &str) {
        self.show_measures();
        self.press(system);
    }

    /// Opens the Adjust tool for one of its purposes.
    #[track_caller]
    fn adjust(&mut self, purpose: &str) {
        self.press_each(&["Adjust the bowl", purpose]);
    }

    #[track_caller]
    fn close_tool(&mut self) {
        self.click(&self.find(".sheet .close button"));
    }

    #[track_caller]
    fn scale_to(&mut self, volume: &str) {
        self.adjust("Fill a bowl");
        self.fill("It holds", volume);
        self.press("Use this");
    }

    /// Leaves the Adjust tool to change the units, and comes back to it.
    #[track_caller]
    fn use_units_while_adjusting(&mut self, system: &str) {
        self.close_tool();
        self.use_units(system);
        self.press("Adjust the bowl");
    }

    fn show_notes(&mut self) {
        if self.find(".notes textarea").is_folded_away() {
            self.press("Name and method");
        }
    }

    /// The open bowl as "Copy as text" gives it.
    #[track_caller]
    fn copy_as_text(&mut self) -> String {
        self.show_notes();
        self.press("Copy as text");
        self.requests().copied.clone()
    }

    /// The Undo in the notice. The page's heading has another.
    #[track_caller]
    fn undo_from_notice(&mut self) {
        self.click(&self.find_with(".notice button", "Undo"));
    }

    /// The bowl's strength, and its strength once melted if it has ice.
    fn strengths(&self) -> Vec<String> {
        self.texts(".figures b")
    }

    /// What the open tool has worked out.
    #[track_caller]
    fn answer(&self) -> String {
        self.text("#tool .answer")
    }

    /// Each amount as its line shows it, or else its field's number and its unit's id.
    fn amounts(&self) -> Vec<String> {
        let amount = |row: &Element| {
            if row.has_class("shut") {
                return row.find("b").text();
            }
            let number = row.find(".amount input").value();
            format!("{number} {}", row.find("select").value())
        };
        self.all(".row, .shut").iter().map(amount).collect()
    }
}
