//! How a bowl looks in a list to choose from, and how a deleted thing looks in its place.

use super::formatter::bowl_name;
use super::{Formatter, Html, Message, strength};
use crate::punch::rules::bowl::Bowl;
use crate::text::Text;
use crate::ui::widgets::{button, el, text_el};

/// This many ingredients are named under a bowl, which is enough to tell unnamed bowls apart.
const MAX_LISTED_INGREDIENTS: usize = 8;

/// A button with the bowl's name, its ingredients, its strength and its volume.
pub(super) fn view(bowl: &Bowl, on_press: Message, format: &Formatter) -> Html {
    let format = &format.for_bowl(bowl);
    let ingredients: Vec<_> = bowl
        .filled_rows()
        .take(MAX_LISTED_INGREDIENTS)
        .map(|(_, row)| format.row_name(row))
        .collect();
    let figures = match strength::blend_or_reason(bowl.contents().as_ref(), format.text) {
        Ok(blend) => [
            format.percent(blend.percent()),
            format.volume(blend.millilitres()),
        ]
        .join(" · "),
        Err(_) => String::new(),
    };
    let name = bowl_name(bowl, format.text.bowls.unnamed);
    button("button.quiet.recipe", &name, on_press)
        .child(text_el("small", &ingredients.join(", ")))
        .child(text_el("small", &figures))
}

pub(super) fn deleted_item(name: &str, restore: Message, text: &Text) -> Html {
    let description = el("span.words")
        .child(text_el("s", name))
        .child(text_el("small", text.bowls.deleted));
    let undo = button("button", text.shell.undo, restore)
        .attr("aria-label", &text.bowls.undo_deleting.fill([&name]));
    el("li.deleted").child(description).child(undo)
}
