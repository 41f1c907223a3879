//! Reads an address, and opens its page.

use super::saved_page::SavedPage;
use super::{
    AnyPage, Context, OpenPage, boxed, home::Home, originals::Originals, problem::Problem,
};
use crate::features::FEATURES;
use crate::input::{is_invisible, percent_decode, to_ascii_form};
use crate::store::{Unreadable, link};
use crate::ui::route::Route;
use crate::ui::view::Sheet;

static OWN_PAGES: [(Route, OpenPage); 3] = [
    (Route::HOME, |_, cx| boxed(Home::open(cx))),
    (Route::SAVED, |_, cx| boxed(SavedPage::open(cx))),
    (Route::ORIGINALS, |_, _| boxed(Originals)),
];

/// Finds the fixed address with this path, and the function that opens its page.
fn page_at(path: &str) -> Option<&'static (Route, OpenPage)> {
    let of_features = FEATURES.iter().flat_map(|feature| feature.pages());
    let mut pages = OWN_PAGES.iter().chain(of_features);
    pages.find(|(route, _)| route.path.eq_ignore_ascii_case(path))
}

/// Reads the part of an address from `#` on. Returns `None` if no page has that address.
pub(crate) fn parse(hash: &str) -> Option<Route> {
    // It is decoded twice, because a link that passes through two apps can be encoded by each.
    let decoded = percent_decode(&percent_decode(hash)).replace(is_invisible, "");
    // A link that was copied from a sentence often ends with its full stop or bracket.
    let is_ending = |c: char| !to_ascii_form(c).is_ascii_alphanumeric() && c != '=';
    let address = decoded
        .trim_start_matches(['#', '/'])
        .trim_end_matches(is_ending);
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let path = path.trim_end_matches('/');
    if let Some((route, _)) = page_at(path) {
        let seed = query.split('&').find_map(|pair| pair.strip_prefix("seed="));
        return Some(Route {
            seed: seed.map(str::to_owned),
            ..route.clone()
        });
    }
    let (first, rest) = path.split_once('/').unwrap_or((path, ""));
    match first.to_ascii_lowercase().as_str() {
        "saved" => Some(Route::past_game(rest)),
        "s" => Some(Route::shared(rest)),
        _ => None,
    }
}

/// Finds a link to one of Parlour's pages in a pasted message. One that starts with `#/` is
/// preferred, because `#punch` may be only a hashtag.
pub(crate) fn find_route(text: &str) -> Option<Route> {
    let mut hashtag = None;
    for after_hash in text.split('#').skip(1) {
        let word = after_hash.split_whitespace().next().unwrap_or_default();
        match parse(word) {
            Some(route) if route.path.is_empty() => {}
            Some(route) if word.starts_with('/') => return Some(route),
            route => hashtag = hashtag.or(route),
        }
    }
    hashtag
}

/// Makes the page for a route: a fixed page, a shared link or a past game.
pub(super) fn open(route: &Route, cx: &mut Context) -> Box<dyn AnyPage> {
    if let Some((_, open_page)) = page_at(&route.path) {
        return open_page(route, cx);
    }
    let mut features = FEATURES.iter();
    let opened = match route.split() {
        ("s", code) => link::decode(code)
            .and_then(|record| {
                features
                    .find_map(|it| it.open_link(&record, cx))
                    .ok_or(Unreadable::Newer)
            })
            .map_err(Problem::Link),
        (_, id) => features
            .find_map(|it| it.open_past_game(id, cx))
            .ok_or(Problem::GameIsGone),
    };
    opened.unwrap_or_else(boxed)
}

/// Finds a sheet by the name that the browser's history has kept.
pub(crate) fn sheet_named(name: &str) -> Option<Sheet> {
    let common = [
        Sheet::OPTIONS,
        Sheet::RULES,
        Sheet::MORE,
        Sheet::ERASE,
        Sheet::IMPORT,
        Sheet::QR,
    ];
    let of_features = FEATURES.iter().flat_map(|feature| feature.sheets());
    common
        .iter()
        .chain(of_features)
        .copied()
        .find(|sheet| sheet.name() == name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_leniently() {
        for (hash, expected) in [
            ("", Some("#/")),
            ("#/", Some("#/")),
            ("#/Dice/", Some("#/dice")),
            ("#/dice?utm=x&seed=%2D67", Some("#/dice?seed=-67")),
            ("#%2Fdice%3Fseed%3D23", Some("#/dice?seed=23")),
            ("#/classic/RPS", Some("#/classic/rps")),
            ("#%252Fs%252FAb", Some("#/s/Ab")),
            ("#/s", Some("#/s/")),
            ("#/classic", Some("#/classic")),
            ("#/classic/chess", None),
            ("#/punch/extra", None),
            ("#/%ffx", None),
            ("#/dice?seed=67.", Some("#/dice?seed=67")),
            ("#/dice?seed=6%E2%80%8B7).", Some("#/dice?seed=67")),
            ("#/dice?seed=6.7", Some("#/dice?seed=6.7")),
            ("#/rps!", Some("#/rps")),
        ] {
            assert_eq!(
                parse(hash).map(|it| it.hash()).as_deref(),
                expected,
                "{hash}"
            );
        }
    }

    #[test]
    fn a_link_is_found_among_words() {
        for text in [
            "Party #2: https://a.example/p/#/dice?seed=67. See you",
            "#punch\n> (https://a.example/#/dice?seed=67)",
            "https://a.example/#/dice?seed=67에서 만나요",
        ] {
            assert_eq!(find_route(text).unwrap().hash(), "#/dice?seed=67");
        }
        assert_eq!(find_route("Party #2, see you #"), None);
    }
}
