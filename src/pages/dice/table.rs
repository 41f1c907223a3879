//! The game as it is drawn: the track, the felt and the buttons, with the score sheet beside them.

use super::play::{DicePage, Message, tell};
use super::{board, coach, controls::controls, rivalry, sheet::sheet, voice::Voice};
use crate::dice::{Turn, TurnState};
use crate::pages::widgets::{self, button, el, heading, say};
use crate::pages::{Html, Page};
use crate::program::Program;
use crate::route::DiceRoom;
use crate::text::Text;

pub(super) fn view(page: &DicePage, text: &Text) -> Html {
    let (record, game, voice) = (
        &page.record,
        &page.record.game,
        Voice::of(&page.record, text),
    );
    let ending = game.outcome().map(|_| {
        el("div.ending")
            .child(button(
                "button.gold",
                text.game.play_again,
                tell(Message::PlayAgain),
            ))
            .child(button(
                "button.ghost",
                text.review.title,
                tell(Message::Review),
            ))
            .child(button(
                "button.ghost",
                text.shell.share,
                tell(Message::Share),
            ))
    });
    let top = heading(&page.title(text))
        .child(page.options.view(page.is_fresh(), text))
        .child(widgets::rules(
            &text.dice.rules,
            &[&game.target().points()],
            text,
        ));
    let can_hint = coach::pending(record).is_some() && !page.options.coach;
    let hint = can_hint.then(|| button("button.quiet.ask", text.coach.hint, tell(Message::Hint)));
    let play = el("div.play")
        .child(top)
        .child(board::track(game, &voice))
        .child(board::felt(game, caption(page, &voice), ending, &voice).maybe(hint))
        .child(controls(record, &voice));
    let side = el("div.side")
        .later()
        .maybe(rivalry::panel(record, tell(Message::Challenge), text))
        .child(sheet(game, &voice))
        .child(super::rooms(record.daily.then_some(DiceRoom::Daily), text))
        .child(widgets::footer(Program::Dice, text));
    el("div.split.game").child(play).child(side)
}

fn caption(page: &DicePage, voice: &Voice) -> Html {
    let (record, text) = (&page.record, voice.text);
    if let Some((better, why)) = page.advice(text) {
        return el("p.caption")
            .child(say("b", better))
            .text(&format!(" {why}"));
    }
    let at_either_end = record.game.turns().is_empty() || record.game.outcome().is_some();
    let rival = rivalry::their_result(record, text).filter(|_| at_either_end);
    let daily =
        (record.daily && record.game.turns().is_empty()).then(|| text.dice.about_daily.to_owned());
    // "You bank 6" would be an odd caption for a loss.
    let is_banked = record.game.turns().last().map(Turn::state) == Some(TurnState::Held);
    let score = (at_either_end && is_banked).then(|| voice.score(&record.game));
    say(
        "p.caption",
        &rival
            .or(daily)
            .or(score)
            .unwrap_or_else(|| voice.caption(&record.game)),
    )
}
