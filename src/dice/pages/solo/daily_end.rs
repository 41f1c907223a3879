//! Draws a finished daily game: the result, the week, the way on to the puzzles, and the friends'
//! table. They take the place of the track and the buttons, so that a phone shows them all at once.

use super::view::{page_heading, title};
use super::{Message, state::State};
use crate::dice::pages::commentary::Commentary;
use crate::dice::pages::daily::Week;
use crate::dice::pages::{score_sheet, share, summary};
use crate::dice::routes;
use crate::shell::NoticePlace;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{self, button, el, link, text_el};

pub(super) fn page(
    state: &State,
    week: &Week,
    tray: Node<Message>,
    commentary: &Commentary,
) -> Node<Message> {
    let text = commentary.text;
    let friends = state.results.panel(Message::Replay, text);
    let summary = el("div.play.today")
        .child(page_heading(title(state, text), text))
        .child(NoticePlace::Top.view())
        .child(tray)
        .child(week.view(text))
        .child(buttons(state, week, text))
        .child(friends.unwrap_or_else(|| text_el("p.hint", text.daily.no_friends_yet)));

    let labels = summary::solo_labels(&state.solo, text);
    let side = el("div.side")
        .draw_later()
        .child(score_sheet::view(&state.solo.game, &labels, commentary))
        .child(button(
            "button",
            text.daily.another_game,
            Message::PlayAgain,
        ))
        .child(widgets::footer(&routes::ORIGINAL, text));
    el("div.split.game").child(summary).child(side)
}

/// The coloured button is the next thing to do: today's game, then its puzzles, then sharing.
fn buttons(state: &State, week: &Week, text: &Text) -> Node<Message> {
    let (next, share_style) = match week.todays_puzzle_score(text) {
        _ if !week.has_todays_game() => (
            button("button.primary", text.dice.today, Message::OpenTodaysGame),
            "button",
        ),
        Some(score) => (
            link("a.button", &routes::PUZZLES).text(&score),
            "button.primary",
        ),
        None => {
            let puzzles = link("a.button.primary", &routes::PUZZLES);
            (puzzles.text(text.daily.to_puzzles), "button")
        }
    };
    let name = &state.player_name;
    el("div.next-steps")
        .child(next)
        .child(button("button", text.review.title, Message::Review))
        .child(share::form(
            name,
            Message::TypeName,
            Message::Share,
            share_style,
            text,
        ))
}
