//! The page that lists the original programs.

use super::Page;
use crate::features::FEATURES;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, heading, link_card, text_el};
use std::convert::Infallible;

pub(super) struct Originals;

impl Page for Originals {
    type Message = Infallible;

    fn title(&self, text: &Text) -> String {
        text.shell.originals.to_owned()
    }

    fn view(&self, text: &Text) -> Node<Infallible> {
        let originals = FEATURES.iter().flat_map(|feature| feature.originals(text));
        el("div.options.originals")
            .child(heading(text.shell.originals))
            .child(text_el("p.hint", text.shell.originals_hint))
            .children(originals.map(|it| link_card(&it.route, it.picture, it.title, &it.about)))
    }
}
