//! The first screen: the opponent, the score, the stage and the three hands.

use super::{Message, RpsPage, envelope, send, stage, why};
use crate::pages::Html;
use crate::pages::widgets::{self, art, button, el, heading, number, popover, say, segments};
use crate::program::Program;
use crate::rps::{Computer, Hand};
use crate::saved::Match;
use crate::text::{Text, fill};

pub(super) fn view(page: &RpsPage, text: &Text) -> Html {
    let (game, words) = (&page.game, &text.rps);
    let top = heading(text.title(Program::Rps))
        .child(options(page, text))
        .child(widgets::rules(&words.rules, &[], text));
    let computers = segments(&words.computers, game.against as usize, &|place| {
        send(Message::Against(Computer::ALL[place]))
    });
    let labels = [text.game.you, text.game.tally[1], text.game.computer];
    let is_explained = game.against == Computer::Reader && page.id.is_some();
    let explained = page.opened.filter(|_| is_explained);
    let felt = stage::view(game, text)
        .maybe((game.first_to > 0).then(|| say("small.length", &length(game.first_to, text))))
        .maybe(explained.map(|_| why::opener(text)))
        .maybe((!game.recent.is_empty()).then(|| envelope::opener(game, text)));
    let found = page.habit_count() as u32;
    let habits = button("button.quiet", text.habits.title, send(Message::ShowHabits))
        .maybe((found > 0).then(|| number("b.badge", found).key(found as usize)));
    // A match ends only when it is won.
    let end = button("button.quiet", words.end, send(Message::End)).flag(
        "disabled",
        page.id.is_none() || game.ended || game.first_to > 0,
    );
    el("div.play")
        .child(top)
        .child(computers.group(text.options.opponent))
        .child(widgets::tally(game.tally, labels))
        .child(felt)
        .child(choices(game, text))
        .child(el("div.aids").child(habits).child(end))
        .maybe(
            page.next
                .map(|next| envelope::sheet(&next, page.opened.as_ref(), text)),
        )
        .maybe(explained.map(|seal| why::sheet(&seal, text)))
}

/// What sets a game apart from the original, for the list of past games.
pub(crate) fn marks(game: &Match, text: &Text) -> String {
    let mut marks = Vec::new();
    if game.against != Computer::default() {
        marks.push(text.rps.computers[game.against as usize].to_owned());
    }
    if game.first_to > 0 {
        marks.push(length(game.first_to, text));
    }
    marks.join(" · ")
}

fn length(first_to: u32, text: &Text) -> String {
    fill(text.rps.first_to, &[&first_to])
}

fn options(page: &RpsPage, text: &Text) -> Html {
    let numbers = Match::LENGTHS.map(|wins| wins.to_string());
    let labels = [text.rps.endless, &numbers[1], &numbers[2], &numbers[3]];
    let chosen = Match::LENGTHS
        .iter()
        .position(|wins| *wins == page.game.first_to);
    let lengths = segments(&labels, chosen.unwrap_or(0), &|place| {
        send(Message::FirstTo(Match::LENGTHS[place]))
    });
    let content = el("div.options")
        .child(say("p.hint", text.rps.wins_needed))
        .child(lengths.group(text.rps.wins_needed))
        .child(page.senses.switches(el("div.switches"), text));
    popover("options", text.options.title, content, text)
}

fn choices(game: &Match, text: &Text) -> Html {
    let choice = |(hand, place): (Hand, u32)| {
        let letter = ["R", "P", "S"][hand as usize];
        button(
            "button.choice",
            text.rps.hands[hand as usize],
            send(Message::Throw(hand)),
        )
        .attr("aria-keyshortcuts", &fill("{0} {1}", &[&letter, &place]))
        .flag("disabled", game.ended)
        .flag("data-focus", !game.ended)
        .child(art(hand.name()))
    };
    el("div.choices").children(text.hand_order.into_iter().zip(1..).map(choice))
}
