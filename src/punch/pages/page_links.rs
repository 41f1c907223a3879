//! The bar at the foot of the party and the cupboard, which links the three punch pages.

use super::Html;
use crate::punch::routes;
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::widgets::{el, link, sprite};

pub(super) fn view(here: &Route, text: &Text) -> Html {
    let pages = [
        (routes::PUNCH, "pour", text.party.back_to_bowl),
        (routes::PARTY, "guests", text.party.title),
        (routes::CUPBOARD, "cupboard", text.cupboard.title),
    ];
    el("div.tabs").children(pages.map(|(route, picture, name)| {
        link("a.button", &route)
            .attr(
                "aria-current",
                if route == *here { "page" } else { "false" },
            )
            .text(name)
            .child(sprite(picture))
    }))
}
