//! The sheet "Why?", which explains the Reader's last hand.
//!
//! The reason was saved with the hand when it was sealed, so it is what the Reader really thought
//! before the throw.

use super::hand_order::hand_order;
use super::{Html, Message, join_sentences};
use crate::rps::routes;
use crate::rps::rules::{Hand, Motive, Reason, Seal, Tactic};
use crate::text::Text;
use crate::ui::view::SheetView;
use crate::ui::widgets::{el, sprite, text_el, with_percent};

/// The button that opens the sheet.
pub(super) fn opener(text: &Text) -> Html {
    text_el("button.quiet.ask", text.why.ask).opens(routes::WHY_SHEET)
}

pub(super) fn sheet(seal: &Seal, text: &Text) -> SheetView<Message> {
    let words = &text.why;
    let content = match &seal.reason {
        Some(reason) => explanation(reason, seal.hand, text),
        None => el("div.options")
            .child(text_el("p.headline", words.guessing))
            .child(text_el("p", words.played[seal.hand]))
            .child(text_el("p.hint", words.no_pattern)),
    };
    SheetView {
        title: words.title,
        content,
    }
}

/// `played` is the Reader's own hand.
fn explanation(reason: &Reason, played: Hand, text: &Text) -> Html {
    let words = &text.why;
    let likeliest = reason.likeliest();
    let expected = words.expected[likeliest].fill([&chance_of(likeliest, reason, text)]);
    let (tactic, basis) = match reason.motive {
        Motive::Win(cue) => (describe_tactic(reason, played, text), words.cues[cue]),
        Motive::Probe => (words.probed.to_owned(), words.about_probes),
    };
    let bars = hand_order(text).map(|hand| chance_bar(hand, reason, text));
    el("div.options")
        .child(text_el("p.headline", &expected))
        .child(el("ol.expected").children(bars))
        .child(text_el("p", &join_sentences(words.played[played], &tactic)))
        .child(text_el("p.aside", basis))
}

fn describe_tactic(reason: &Reason, played: Hand, text: &Text) -> String {
    let words = &text.why;
    match reason.tactic(played) {
        Tactic::BeatsTheLikeliest => words.beats_the_likeliest.to_owned(),
        Tactic::BestBalance => {
            let winning = chance_of(played.beats(), reason, text);
            let losing = chance_of(played.beaten_by(), reason, text);
            words.best_balance.fill([&winning, &losing])
        }
        Tactic::Strayed => words.strayed.to_owned(),
    }
}

/// The chance that the Reader gave to the player throwing `hand`, written as a percentage.
fn chance_of(hand: Hand, reason: &Reason, text: &Text) -> String {
    text.percent.fill([&reason.expected[hand]])
}

fn chance_bar(hand: Hand, reason: &Reason, text: &Text) -> Html {
    el("li")
        .child(sprite(hand.name()))
        .child(text_el("span", text.rps.hands[hand]))
        .child(with_percent(el("i"), "--size", reason.expected[hand]))
        .child(text_el("b", &chance_of(hand, reason, text)))
}
