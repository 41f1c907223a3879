//! Draws Home at build time, so that it shows before the wasm has come. `scripts/release/stamp.rs`
//! puts the result in the page, and `assets/prerendered.js` shows it.

use super::frame;
use crate::shell::{Page, home::Home};
use crate::text::{LANGUAGES, Text};
use crate::ui::html;
use crate::ui::route::Route;
use crate::ui::view::Node;
use crate::ui::widgets::{el, text_el};

/// The HTML of a `template` for each language. Each holds the bar, Home, and the line that shows in
/// place of Home at any other address.
pub fn prerendered_home() -> String {
    LANGUAGES.map(|text| html::write(&template(text))).concat()
}

fn template(text: &Text) -> Node<()> {
    el("template")
        .attr("lang", text.tag)
        .child(frame::bar(&Route::HOME, text).map(drop))
        .child(Home::default().view(text).map(drop))
        .child(text_el("h1.loading", text.shell.loading).attr("tabindex", "-1"))
}
