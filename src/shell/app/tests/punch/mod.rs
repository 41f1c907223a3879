//! The punch page, and the steps that its tests share.

mod adjusting;
mod bowls;
mod bowls_at_the_edges;
mod copying;
mod cupboard;
mod ingredients;
mod party;
mod party_sharing;
mod paste_drafts;
mod pasting;
mod printouts;
mod questions;
mod shopping;
mod topping_up;

use super::harness::*;

/// Makes 4.3 l.
const RUM_PUNCH: &str =
    "# Ours\n1 l rum 40%\n2 dl lime juice\n200 g sugar\n2 l ginger ale\n1 l water";

/// Opens the party's page on a new device, with this recipe for these guests.
#[track_caller]
fn party_with(recipe: &str, guests: &str, without_alcohol: &str) -> Tab {
    let mut tab = open_with(recipe);
    tab.press("Party");
    tab.fill("Guests", guests);
    tab.fill("Without alcohol", without_alcohol);
    tab
}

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

    /// Puts these lines in the cupboard, and stays on its page.
    #[track_caller]
    fn stock_up(&mut self, lines: &str) {
        self.go("#/punch/cupboard");
        self.fill_in(&self.find("textarea"), lines);
        self.press("Put in the cupboard");
    }

    /// The line of the shopping list that names this.
    #[track_caller]
    fn purchase(&self, name: &str) -> Element {
        self.find_with(".purchases li", name)
    }

    /// Types in the field whose label starts so, among those of the thing with this name.
    #[track_caller]
    fn fill_for(&mut self, name: &str, label: &str, text: &str) {
        let mut groups = self.all("[role=group]").into_iter();
        let group = groups.find(|group| {
            group
                .attribute("aria-label")
                .is_some_and(|it| it.contains(name))
        });
        let mut fields = group.expect(name).controls().into_iter();
        let field = fields.find(|field| field.is_field() && field.label().starts_with(label));
        self.fill_in(&field.expect(label), text);
    }

    /// The name and size of each bowl that the party's page says to mix.
    fn batches(&self) -> Vec<String> {
        self.texts(".batches summary")
    }

    #[track_caller]
    fn add_to_party(&mut self, bowl: &str) {
        self.press("Add a bowl");
        self.click(&self.find_with(".sheet .recipe", bowl));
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
