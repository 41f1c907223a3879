//! Draws hands, for a game against the computer and for a duel: the three buttons, the two hands of
//! one throw, and a list of throws.

use super::hand_order::hand_order;
use crate::rps::rules::{Hand, Throw};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{button, el, sprite, text_el};
use crate::{BySide, Outcome, Side};

pub(super) fn buttons<M>(on_press: fn(Hand) -> M, is_enabled: bool, text: &Text) -> Node<M> {
    let hand_button = |(hand, number_key): (Hand, u32)| {
        button("button.choice", text.rps.hands[hand], on_press(hand))
            .attr(
                "aria-keyshortcuts",
                &format!("{} {number_key}", hand.letter()),
            )
            .flag("disabled", !is_enabled)
            .flag("data-focus", is_enabled)
            .child(sprite(hand.name()))
    };
    el("div.choices").children(hand_order(text).into_iter().zip(1..).map(hand_button))
}

/// Draws the two hands of a throw, facing each other. One with no label has the hand's name under it.
pub(super) fn both<M>(throw: Throw, labels: BySide<Option<String>>, text: &Text) -> Node<M> {
    let labelled_hand = |side: Side, hand: Hand| {
        one(
            side,
            hand,
            labels[side].as_deref().unwrap_or(text.rps.hands[hand]),
        )
        .flag("data-beaten", throw.outcome() == Outcome::Won(side.other()))
    };
    el("div.hands")
        .child(labelled_hand(Side::Player, throw.player))
        .child(labelled_hand(Side::Computer, throw.computer))
}

pub(super) fn one<M>(side: Side, shown: Hand, label: &str) -> Node<M> {
    // All three pictures stay in the page, because building one costs far more than showing it.
    let picture = |hand: Hand| sprite(hand.name()).flag("data-shown", hand == shown);
    el("div.hand")
        .attr("data-side", side.name())
        .child(el("div.arm").children(Hand::ALL.map(picture)))
        .child(text_el("span", label))
}

/// Returns a sentence such as "Rock blunts scissors."
pub(super) fn how_it_went(throw: Throw, text: &Text) -> &'static str {
    match throw.outcome() {
        Outcome::Won(Side::Player) => text.rps.how_it_wins[throw.player],
        Outcome::Won(Side::Computer) => text.rps.how_it_wins[throw.computer],
        Outcome::Draw => text.rps.same_hands,
    }
}

/// `first_number` is how many throws of the game came before these. `describe` words one for a screen
/// reader.
pub(super) fn list<M>(
    throws: &[Throw],
    first_number: u32,
    describe: &dyn Fn(Throw) -> String,
) -> Node<M> {
    let item = |(&throw, number): (&Throw, u32)| {
        let sign = match throw.outcome() {
            Outcome::Won(Side::Player) => "tick",
            Outcome::Won(Side::Computer) => "cross",
            Outcome::Draw => "equal",
        };
        // With the throw's number as the key, a new throw adds one item and redraws no other.
        el("li")
            .key(number as usize)
            .attr("data-outcome", throw.outcome().name())
            .children([throw.player.name(), sign, throw.computer.name()].map(sprite))
            .child(text_el("span.visually-hidden", &describe(throw)))
    };
    el("ol.throws").children(throws.iter().zip(first_number..).map(item))
}
