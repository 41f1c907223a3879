//! Opens the shared links in a pasted text, which may be a whole chat with several in it.

use super::{Context, Notice, routing};
use crate::features::FEATURES;
use crate::input::percent_decode;
use crate::store::link;
use crate::ui::route::Route;

const MAX_LINKS: usize = 50;

/// Opens a pasted link, code or address, or else the page that says what is wrong with it.
pub(crate) fn open_or_explain(pasted: &str, cx: &mut Context) {
    if open(pasted, cx) {
        return;
    }
    let text = percent_decode(pasted);
    // Opening it as a code leads to the page that says what is wrong with it.
    let as_code = || Route::shared(&text.split_whitespace().collect::<String>());
    cx.navigate_to(routing::find_route(&text).unwrap_or_else(as_code));
}

/// Keeps what can be kept from each link, such as a friend's result, and opens one of them. A notice
/// counts any that it could do nothing with. Returns false if the text has no whole link or code.
pub(crate) fn open(pasted: &str, cx: &mut Context) -> bool {
    let text = percent_decode(pasted);
    let found = link::find_up_to(MAX_LINKS, &text);
    // A link that was cut short is not found, but its address still shows that it was there.
    let unread_count = text
        .matches(&Route::shared("").hash())
        .count()
        .saturating_sub(found.len());

    let (mut kept, mut not_kept) = (Vec::new(), Vec::new());
    for code in &found {
        if kept.contains(&code) || not_kept.contains(&code) {
            continue;
        }
        let is_kept = link::decode(code).is_ok_and(|record| {
            FEATURES
                .iter()
                .any(|feature| feature.keep_link(&record, cx))
        });
        if is_kept {
            kept.push(code);
        } else {
            not_kept.push(code);
        }
    }
    let Some(opened) = not_kept.first().or(kept.last()) else {
        return false;
    };
    cx.navigate_to(Route::shared(opened));

    let kept_count = kept.len();
    if kept_count > 0 && kept_count + not_kept.len() > 1 {
        cx.notify(Notice::persistent(move |text| {
            text.notices.results_kept.fill([&kept_count])
        }));
    }
    let left_count = not_kept.len().saturating_sub(1) + unread_count;
    if left_count > 0 {
        cx.notify(Notice::persistent(move |text| {
            text.notices.links_left.fill([&left_count])
        }));
    }
    true
}
