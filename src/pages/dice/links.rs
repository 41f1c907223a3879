//! The ways from any dice page to the others.

use crate::pages::widgets::{el, link};
use crate::route::{DiceRoom, Route};
use crate::text::Text;
use crate::view::Node;

pub(super) fn rooms<M>(here: Option<DiceRoom>, text: &Text) -> Node<M> {
    let room = |room: DiceRoom| {
        link("a.button", &Route::DiceRoom(room))
            .state("aria-current", here == Some(room))
            .text(text.dice.rooms[room])
    };
    el("div.rooms").children(DiceRoom::ALL.map(room))
}

pub(super) fn back_to_game<M>(text: &Text) -> Node<M> {
    link("a.button.quiet", &Route::Dice(None)).text(text.dice.play)
}
