//! The envelope, which shows that the computer chooses before the player does.
//!
//! Its sheet has the digest of the computer's next hand, and a command that checks the last one.

use super::{Html, Message};
use crate::rps::routes;
use crate::rps::rules::{Match, Seal};
use crate::text::Text;
use crate::ui::view::SheetView;
use crate::ui::widgets::{button, details, el, sprite, text_el, with_label};

/// The button that opens the sheet. Its picture moves after each throw, as a new hand is sealed.
pub(super) fn opener(game: &Match, text: &Text) -> Html {
    let picture = el("span")
        .child(sprite("envelope"))
        .restart_animation_on(game.tally.played());
    with_label(el("button.icon.sealed"), text.seal.title)
        .child(picture)
        .opens(routes::ENVELOPE_SHEET)
}

pub(super) fn sheet(next: &Seal, opened: Option<&Seal>, text: &Text) -> SheetView<Message> {
    let words = &text.seal;
    let content = el("div.options")
        .child(text_el("p", words.promise))
        .child(text_el("code.next", &next.digest()))
        .child(match opened {
            Some(opened) => proof(opened, text),
            None => text_el("p.hint", words.proof_to_come),
        });
    SheetView {
        title: words.title,
        content,
    }
}

/// A shell command that prints the digest of a seal's contents.
pub(super) fn check_command(contents: &str) -> String {
    format!("printf %s {contents} | sha256sum")
}

fn proof(seal: &Seal, text: &Text) -> Html {
    let words = &text.seal;
    let copy = button("button", words.copy, Message::CopyProof);
    let check = el("div.options.proof")
        .child(text_el("p.hint", words.how_to_check))
        .child(text_el("code.command", &check_command(&seal.contents())))
        .child(text_el("p.hint", words.check_prints))
        .child(text_el("code.digest", &seal.digest()))
        .child(copy);
    el("div")
        .child(text_el(
            "h3",
            &words.opened.fill([&text.rps.hands[seal.hand]]),
        ))
        .child(details(text).child(check))
}
