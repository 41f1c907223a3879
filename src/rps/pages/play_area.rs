//! The main column of the page: the choice of opponent, the score, the last throw and the three
//! buttons to throw with. A finished test shows its verdict here instead.

use super::{Html, Message, envelope, hands, last_throw, options, play::Play, verdict, why};
use crate::ByOutcome;
use crate::rps::routes;
use crate::rps::rules::{Match, TEST_THROWS, Verdict};
use crate::shell::NoticePlace;
use crate::text::Text;
use crate::ui::view::Sheet;
use crate::ui::widgets::{
    button, el, heading, link, segments, sheet_button, tally, text_el, with_percent,
};

pub(super) fn view(play: &Play, text: &Text) -> Html {
    let game = &play.game;
    let score_labels = ByOutcome {
        won: text.game.you,
        drawn: text.game.tally.drawn,
        lost: text.game.computer,
    };
    let win_limit = options::describe_win_limit(game, text);
    let last_throw = last_throw::view(game, text)
        .optional_child(win_limit.map(|words| text_el("small.length", &words)))
        .optional_child(play.seal_to_explain().is_some().then(|| why::opener(text)))
        .optional_child((!game.recent.is_empty()).then(|| envelope::opener(game, text)));
    let bottom_row = if game.is_test {
        test_progress(game, text)
    } else {
        test_and_end_buttons(play, text)
    };
    el("div.play")
        .children(top_rows(game, text))
        .child(tally(game.tally, score_labels))
        .child(last_throw)
        .child(hands::buttons(Message::Throw, !game.ended, text))
        .child(el("div.aids").children(bottom_row))
}

/// The buttons lie below where the hands were, so that a throw too many presses none of them.
pub(super) fn view_with_verdict(play: &Play, verdict: &Verdict, text: &Text) -> Html {
    let game = &play.game;
    let buttons = el("div.buttons")
        .child(button(
            "button.primary",
            text.shell.share,
            Message::ShareVerdict,
        ))
        .child(button(
            "button",
            text.reader_test.next_player,
            Message::NextPlayer,
        ))
        .child(button("button", text.game.play_again, Message::PlayAgain));
    let last_throw = game.recent.last().map(|&throw| {
        let sentence = text.reader_test.last_throw.fill([
            &text.rps.hands[throw.player],
            &text.rps.hands[throw.computer],
        ]);
        el("div.final-throw")
            .child(text_el("p.hint", &sentence))
            .optional_child(play.seal_to_explain().is_some().then(|| why::opener(text)))
            .child(envelope::opener(game, text))
    });
    let in_place_of_the_game = el("div.test-result")
        .children(top_rows(game, text))
        .child(verdict::view(game, verdict, text));
    el("div.side")
        .child(in_place_of_the_game)
        .child(buttons)
        .optional_child(last_throw)
}

/// The heading, the place for notices, and the choice of opponent.
fn top_rows(game: &Match, text: &Text) -> [Html; 3] {
    let heading = heading(text.rps.title)
        .child(sheet_button(Sheet::OPTIONS, text.options.title))
        .child(sheet_button(Sheet::RULES, text.game.rules));
    let opponents = segments(
        text.rps.computers.iter(),
        game.against,
        Message::ChooseOpponent,
    );
    [
        heading,
        NoticePlace::Top.view(),
        opponents.group(text.options.opponent),
    ]
}

fn test_progress(game: &Match, text: &Text) -> [Html; 2] {
    let thrown = game.recent.len();
    let progress = text.reader_test.progress.fill([&thrown, &TEST_THROWS]);
    let percent_done = (thrown * 100 / TEST_THROWS) as u32;
    [
        text_el("b", &progress).child(with_percent(el("i.progress"), "--size", percent_done)),
        button("button.quiet", text.reader_test.stop, Message::StopTest),
    ]
}

/// Until there is a game to end, that button's place goes to the link to a duel.
fn test_and_end_buttons(play: &Play, text: &Text) -> [Html; 2] {
    let second = if play.can_be_ended() {
        button("button.quiet", text.rps.end, Message::EndGame)
    } else {
        link("a.button.quiet", &routes::DUEL).text(text.duel.invitation)
    };
    [
        button(
            "button.gold",
            text.reader_test.invitation,
            Message::StartTest,
        ),
        second,
    ]
}
