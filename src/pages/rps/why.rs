//! Why the Reader played its last hand, from what it wrote down when it sealed it.

use crate::pages::Html;
use crate::pages::widgets::{self, art, el, say, sized};
use crate::rps::{Hand, Motive, Seal};
use crate::text::{Text, fill};

const ID: &str = "why";

pub(super) fn opener(text: &Text) -> Html {
    say("button.quiet.ask", text.why.ask).attr("popovertarget", ID)
}

pub(super) fn sheet(seal: &Seal, text: &Text) -> Html {
    let words = &text.why;
    let played = fill(words.played, &[&words.played_hands[seal.hand as usize]]);
    let content = match &seal.motive {
        None => el("div.options")
            .child(say("p.headline", words.guessing))
            .child(say("p", &played))
            .child(say("p.hint", words.no_pattern)),
        Some(motive) => {
            let likeliest = motive.likeliest();
            let expected = fill(
                words.expected,
                &[
                    &words.expected_hands[likeliest as usize],
                    &chance(motive, likeliest, text),
                ],
            );
            let loses_to = seal.hand.beaten_by();
            let [wins, loses] =
                [loses_to.beaten_by(), loses_to].map(|hand| chance(motive, hand, text));
            let answer = fill(
                words.answers[motive.answer(seal.hand) as usize],
                &[&wins, &loses],
            );
            el("div.options")
                .child(say("p.headline", &expected))
                .child(
                    el("ol.expected").children(text.hand_order.map(|hand| bar(motive, hand, text))),
                )
                .child(say("p", &(played + " " + &answer)))
                .child(say("p.aside", words.leans[motive.lean as usize]))
        }
    };
    widgets::sheet(ID, words.title, content, text)
}

fn chance(motive: &Motive, hand: Hand, text: &Text) -> String {
    fill(text.percent, &[&motive.expected[hand]])
}

fn bar(motive: &Motive, hand: Hand, text: &Text) -> Html {
    el("li")
        .child(art(hand.name()))
        .child(say("span", text.rps.hands[hand as usize]))
        .child(sized(el("i"), "--size", motive.expected[hand]))
        .child(say("b", &chance(motive, hand, text)))
}
