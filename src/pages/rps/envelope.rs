//! The sealed hand, and the proof of the last one.

use super::{Message, send};
use crate::pages::Html;
use crate::pages::widgets::{self, art, button, el, say};
use crate::rps::Seal;
use crate::saved::Match;
use crate::text::{Text, fill};

const ID: &str = "envelope";

/// It stands for the computer's hand until the first throw, and then a new one arrives after each.
pub(super) fn opener(game: &Match, text: &Text) -> Html {
    let picture = el("span")
        .child(art("envelope"))
        .key(game.tally.played() as usize);
    widgets::opener("button.icon.sealed", ID, text.seal.title).child(picture)
}

pub(super) fn sheet(next: &Seal, opened: Option<&Seal>, text: &Text) -> Html {
    let words = &text.seal;
    let content = el("div.options")
        .child(say("p", words.promise))
        .child(say("code.next", &next.digest()))
        .child(match opened {
            Some(opened) => proof(opened, text),
            None => say("p.hint", words.proof_to_come),
        });
    widgets::sheet(ID, words.title, content, text)
}

pub(super) fn command(seal: &Seal) -> String {
    ["printf %s ", &seal.contents(), " | sha256sum"].concat()
}

fn proof(seal: &Seal, text: &Text) -> Html {
    let words = &text.seal;
    // It closes the sheet too, which would hide the notice.
    let copy = button("button", words.copy, send(Message::CopyProof)).attr("popovertarget", ID);
    el("div.options.proof")
        .child(say(
            "h3",
            &fill(words.opened, &[&text.rps.hands[seal.hand as usize]]),
        ))
        .child(say("p.hint", words.run))
        .child(say("code.command", &command(seal)))
        .child(say("p.hint", words.prints))
        .child(say("code.digest", &seal.digest()))
        .child(copy)
}
