//! Receives text that the user has sent to the installed app from another one. The browser opens
//! the page with the text in the address's query, as `share_target` in the manifest asks.

use super::{Context, Effect};
use crate::features::FEATURES;
use crate::input::percent_decode;
use crate::ui::route::Route;

/// Gives the text in `query` to the first feature that takes it, and returns the address that shows
/// it. Returns `None` if nothing was shared.
pub(super) fn receive(query: &str, cx: &mut Context) -> Option<Route> {
    let shared = parameter(query, "text").or_else(|| parameter(query, "url"))?;
    let text = quoted_selection(&shared).unwrap_or(&shared);
    let route = FEATURES.iter().find_map(|it| it.receive_text(text, cx))?;
    // A reload would otherwise bring the same text again.
    cx.effects.push(Effect::RemoveQuery);
    cx.effects.push(Effect::ReplaceAddress(route.hash()));
    Some(route)
}

/// Returns `None` if the parameter is missing or blank.
fn parameter(query: &str, name: &str) -> Option<String> {
    let mut pairs = query.trim_start_matches('?').split('&');
    let encoded = pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    let value = percent_decode(&encoded.replace('+', " "));
    (!value.trim().is_empty()).then_some(value)
}

/// Chrome on Android puts selected text in quotation marks, and adds a link to its page. This
/// returns what was selected, or `None` if the text is not in that form.
fn quoted_selection(shared: &str) -> Option<&str> {
    let quoted = match shared.trim().rsplit_once(char::is_whitespace) {
        Some((before, last_word)) if is_link(last_word) => before,
        _ => shared,
    };
    let after_opening_mark = quoted.trim().strip_prefix(['"', '“'])?;
    after_opening_mark.strip_suffix(['"', '”'])
}

/// A link that ends with a quotation mark is the last word of the selection itself.
fn is_link(word: &str) -> bool {
    word.starts_with("http") && !word.ends_with(['"', '”'])
}
