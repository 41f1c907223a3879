//! The picture in the middle of the page: both hands of the last throw, and who won. This file also
//! puts a throw and the score into words.

use super::{Html, Message, envelope, hands, join_sentences};
use crate::rps::rules::{Hand, Match, TEST_THROWS, Throw};
use crate::text::Text;
use crate::ui::widgets::{button, confetti, el, text_el};
use crate::{BySide, Outcome, Side};

pub(super) fn view(game: &Match, text: &Text) -> Html {
    let contents = match game.recent.last() {
        Some(&throw) => after_a_throw(throw, game, text),
        None => before_the_first_throw(game, text),
    };
    let player_has_won = game.ended && game.standing() == Outcome::Won(Side::Player);
    el("div.tray.stage")
        .attr("data-against", game.against.name())
        .flag("data-over", game.ended)
        .children(contents)
        .optional_child(game.ended.then(|| play_again_button(text)))
        .optional_child(player_has_won.then(confetti))
}

/// The player's closed fist faces the envelope that holds the computer's hand.
fn before_the_first_throw(game: &Match, text: &Text) -> [Html; 3] {
    let hands = el("div.hands")
        .child(hands::one(Side::Player, Hand::Rock, ""))
        .child(envelope::opener(game, text));
    let caption = if game.is_test {
        test_introduction(text)
    } else {
        text.rps.about_computers[game.against].to_owned()
    };
    [
        hands,
        text_el("h2.result", text.rps.pick),
        text_el("p.caption", &caption),
    ]
}

fn after_a_throw(throw: Throw, game: &Match, text: &Text) -> [Html; 3] {
    let outcome = throw.outcome();
    let hands =
        hands::both(throw, BySide::default(), text).restart_animation_on(game.tally.played());

    if game.ended {
        // The headline takes the focus. If Play again did, one key press too many would start over.
        let headline = text_el("h2.result", text.rps.endings[game.standing()])
            .attr("data-outcome", game.standing().name())
            .attr("tabindex", "-1")
            .attr("data-focus", "");
        return [
            hands,
            headline,
            text_el("p.caption", &describe_score(game, text)),
        ];
    }
    let headline = text_el("h2.result", text.outcome(outcome)).attr("data-outcome", outcome.name());
    [
        hands,
        headline,
        text_el("p.caption", hands::how_it_went(throw, text)),
    ]
}

fn play_again_button(text: &Text) -> Html {
    el("div.ending").child(button(
        "button.gold",
        text.game.play_again,
        Message::PlayAgain,
    ))
}

pub(super) fn test_introduction(text: &Text) -> String {
    let words = &text.reader_test;
    join_sentences(words.invitation, &words.length.fill([&TEST_THROWS]))
}

pub(super) fn describe_score(game: &Match, text: &Text) -> String {
    text.game.score.fill([&game.tally.won, &game.tally.lost])
}

/// Names both hands and the winner, for a screen reader.
pub(super) fn describe_throw(throw: Throw, text: &Text) -> String {
    let names = &text.rps.hands;
    let hands = text
        .rps
        .throw
        .fill([&names[throw.player], &names[throw.computer]]);
    join_sentences(&hands, text.outcome(throw.outcome()))
}
