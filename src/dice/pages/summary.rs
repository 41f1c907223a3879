//! Short descriptions of a whole game for two, for History, Home and shared messages.

use super::commentary::Commentary;
use super::daily;
use crate::dice::records::DiceRecord;
use crate::dice::rules::{FIRST_SEAT, Game, Opponent, SECOND_SEAT, SoloGame};
use crate::shell::GameSummary;
use crate::text::Text;

/// Returns the scores as "48–30", with the player's first.
pub(super) fn scores(game: &Game) -> String {
    let scores = game.engine().scores();
    format!("{}–{}", scores[SECOND_SEAT], scores[FIRST_SEAT])
}

/// Returns words such as "Won 48–30", or `None` while the game goes on.
pub(super) fn result(game: &Game, text: &Text) -> Option<String> {
    Some(text.friends.results[game.outcome()?].fill([&scores(game)]))
}

/// Lists what sets the game apart from the original one, such as "Perfect computer · With help".
pub(super) fn solo_labels(solo: &SoloGame, text: &Text) -> String {
    let daily_name = solo.date().map(|date| daily::name(date, text));
    join_labels(&[
        (
            daily_name.is_some(),
            daily_name.as_deref().unwrap_or_default(),
        ),
        (solo.is_practice, text.dice.practice),
        (solo.opponent == Opponent::Perfect, text.dice.perfect),
        (solo.was_helped, text.dice.helped),
    ])
}

/// Does the same for any game for two.
pub(super) fn labels(record: &DiceRecord, text: &Text) -> String {
    match record {
        DiceRecord::Solo(solo) => solo_labels(solo, text),
        DiceRecord::TwoPeople(two_people) => join_labels(&[
            (two_people.is_practice, text.dice.practice),
            (true, text.dice.two_people),
            (two_people.was_helped, text.dice.helped),
        ]),
    }
}

/// Joins the labels that are paired with `true`.
pub(super) fn join_labels(labels: &[(bool, &str)]) -> String {
    let shown = labels.iter().filter(|(applies, _)| *applies);
    shown
        .map(|(_, label)| *label)
        .collect::<Vec<_>>()
        .join(" · ")
}

pub(crate) fn history_row(record: &DiceRecord, text: &Text) -> GameSummary {
    let commentary = match record {
        DiceRecord::Solo(solo) => Commentary::of_own_game(solo.opponent, text),
        DiceRecord::TwoPeople(two_people) => Commentary::of_two_people(&two_people.names, text),
    };
    let scores = record.game().engine().scores();
    let result = commentary.result(record.game());
    GameSummary {
        picture: "dice",
        title: text.dice.title,
        headline: GameSummary::headline_of(
            scores[SECOND_SEAT],
            scores[FIRST_SEAT],
            result.as_deref(),
            text,
        ),
        details: labels(record, text),
        is_finished: result.is_some(),
        has_a_page: true,
    }
}
