//! The first page: a card for each feature, and what is under way.
//!
//! The build draws it too, with nothing under way. So whatever is under way must go into room that
//! is there already, or the page would shift when the wasm starts.

use super::{Card, Context, HomeLink, Page};
use crate::features::FEATURES;
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Node;
use crate::ui::widgets::{el, link, sprite, text_el};
use std::convert::Infallible;

type Html = Node<Infallible>;

#[derive(Default)]
pub(super) struct Home {
    under_way: Vec<HomeLink>,
}

impl Home {
    pub(super) fn open(cx: &mut Context) -> Self {
        let under_way = FEATURES.iter().flat_map(|feature| feature.under_way(cx));
        Self {
            under_way: under_way.collect(),
        }
    }
}

impl Page for Home {
    type Message = Infallible;

    fn title(&self, text: &Text) -> String {
        text.shell.tagline.to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        *self = Self::open(cx);
    }

    fn view(&self, text: &Text) -> Html {
        let cards = FEATURES.iter().filter_map(|feature| feature.card(text));
        let fixed_links: Vec<_> = FEATURES.iter().flat_map(|it| it.home_links(text)).collect();
        let small_links = fixed_links.iter().map(|fixed| {
            let under_way = self.under_way.iter().find(|it| it.route == fixed.route);
            small_link(under_way.unwrap_or(fixed))
        });
        let has_no_fixed_link =
            |it: &&HomeLink| fixed_links.iter().all(|fixed| fixed.route != it.route);
        let others: Vec<_> = self.under_way.iter().filter(has_no_fixed_link).collect();
        let last_links = el("p.links")
            .child(link("a", &Route::SAVED).text(text.saved.title))
            .child(link("a", &Route::ORIGINALS).text(text.shell.originals));
        el("div.home")
            .child(top(&others, text))
            .child(el("div.link-cards").children(cards.map(card)))
            .child(el("div.link-cards.two").children(small_links))
            .child(last_links)
    }
}

/// The tagline, or in its place the links to what is under way.
fn top(under_way: &[&HomeLink], text: &Text) -> Html {
    let links = (!under_way.is_empty()).then(|| {
        el("div.under-way")
            .group(text.shell.under_way)
            .children(under_way.iter().copied().map(small_link))
    });
    el("div.home-top")
        .child(text_el("h1", text.shell.tagline))
        .optional_child(links)
}

fn card(card: Card) -> Html {
    let words = el("span.words")
        .child(text_el("strong", card.title))
        .child(text_el("span", card.about));
    link("a.link-card", &card.route)
        .attr("data-program", card.picture)
        .child(el("span.scene").child(sprite(card.picture)))
        .child(words)
}

fn small_link(to: &HomeLink) -> Html {
    let lines = el("span.link-lines")
        .child(text_el("span", &to.about))
        .optional_child(to.status.as_ref().map(|status| text_el("b", status)));
    link("a.link-card.slim", &to.route)
        .child(sprite(to.picture))
        .child(text_el("strong", to.title))
        .child(lines)
}
