//! Writes the open bowl as text that can be sent to someone, or pasted back.

use super::Formatter;
use super::formatter::bowl_name;
use super::open_bowl::OpenBowl;
use crate::input::bidi_isolated;
use crate::punch::rules::{Ingredient, recipe};

/// The amounts are rounded as on the page, and an unnamed row gets a name such as "Mixer".
pub(super) fn write(open: &OpenBowl, format: &Formatter) -> String {
    let bowl = &open.bowl;
    let mut ingredients = Vec::new();
    for measured in open.contents.iter().flat_map(|contents| &contents.rows) {
        let row = &bowl.rows[measured.index];
        ingredients.push(Ingredient {
            name: format.row_name(row),
            amount: row.shown_amount(format.system),
            ..measured.ingredient
        });
    }
    let method = bowl.method(format.locale);
    let steps = method.lines().filter(|line| !line.trim().is_empty());
    let method = steps.map(bidi_isolated).collect::<Vec<_>>().join("\n");
    recipe::write(&bowl_name(bowl, ""), &ingredients, &method, format.locale)
}
