//! Writes a bowl as text that can be sent to someone, or pasted back.

use super::Formatter;
use super::formatter::bowl_name;
use crate::input::bidi_isolated;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::{Ingredient, recipe};

/// The amounts are rounded as on the page, and an unnamed row gets a name such as "Mixer".
pub(super) fn write(bowl: &Bowl, format: &Formatter) -> String {
    let rows = bowl.contents().map(|contents| contents.rows);
    let mut ingredients = Vec::new();
    for measured in rows.unwrap_or_default() {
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
