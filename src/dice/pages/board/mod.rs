//! The board that every dice page draws a game on.
//!
//! From the top, it has a track with a lane for each player, a tray that shows the newest turn's
//! dice, and the buttons. A page supplies the players and the words.

mod buttons;
mod dice;
mod track;
mod tray;

pub(super) use buttons::buttons;
pub(super) use dice::{die, turn_dice};
pub(super) use tray::{ELEMENT_PLACE, Tray, result_heading, split_at_element};

use crate::dice::rules::Engine;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, sprite};

pub(super) struct Board<'a> {
    pub(super) engine: &'a Engine,
    /// There is one player for each seat.
    pub(super) players: Vec<Player>,
    pub(super) text: &'a Text,
}

pub(super) struct Player {
    pub(super) name: String,
    /// The number of the player's colour and shape. A player without one has their seat's colour.
    pub(super) badge: Option<usize>,
}

/// Tells the style sheet to use this badge's colour in the element.
pub(super) fn in_badge_colour<M>(element: Node<M>, badge: usize) -> Node<M> {
    element.attr("data-mark", &badge.to_string())
}

/// Draws a person's shape on their colour.
pub(super) fn badge_icon<M>(badge: usize) -> Node<M> {
    in_badge_colour(el("span.token"), badge).child(sprite(&format!("mark-{badge}")))
}
