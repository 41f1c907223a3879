//! The dice game: playing it, reviewing it, and learning it.

mod board;
mod coach;
mod controls;
mod options;
mod play;
mod progress;
mod review;
mod rivalry;
mod sheet;
mod source;
mod strategy;
mod table;
mod verdict;
mod voice;

pub(super) use play::DicePage;
pub(super) use progress::ProgressPage;
pub(super) use review::ReviewPage;
pub(super) use source::Source;
pub(super) use strategy::StrategyPage;
pub(super) use voice::Voice;

use super::Html;
use super::widgets::{el, link};
use crate::route::{DiceRoom, Route};
use crate::text::Text;

#[derive(Clone)]
pub(crate) enum Message {
    Play(play::Message),
    Options(options::Message),
    Review(review::Message),
    Strategy(strategy::Message),
}

fn send(message: Message) -> super::Message {
    super::Message::Dice(message)
}

/// The ways from any dice page to the others.
fn rooms(here: Option<DiceRoom>, text: &Text) -> Html {
    let room = |room: DiceRoom| {
        link("a.button", &Route::DiceRoom(room))
            .state("aria-current", here == Some(room))
            .text(text.dice.rooms[room as usize])
    };
    el("div.rooms").children(DiceRoom::ALL.map(room))
}

fn back_to_game(text: &Text) -> Html {
    link("a.button.quiet", &Route::Dice(None)).text(text.dice.play)
}
