//! The review page of a finished game for two. It says what decided the game, and lets the user step
//! through the moves. This file holds the page's state and handles its presses.

mod verdict;
mod view;

use super::commentary::Commentary;
use super::same_dice::SameDiceResults;
use super::{practice, share};
use crate::dice::records::DiceRecord;
use crate::dice::routes;
use crate::dice::rules::review::Review;
use crate::dice::rules::{SharedResult, SoloGame, TwoPersonGame};
use crate::shell::{Context, Effect, Page};
use crate::store::{Saved, link};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Node;

#[derive(Clone)]
pub(crate) enum Message {
    /// Shows the position after this many moves.
    GoTo(usize),
    /// Does the same, and scrolls to the board.
    GoToAndScroll(usize),
    Practise,
    Share,
    /// Opens a friend's game, by the id of its result.
    Replay(String),
}

enum Origin {
    /// The game was played on this device. Only a game against the computer has an id.
    Own { id: Option<String> },
    /// The game came in a link. The name is empty if its sender gave none.
    Friend { name: String },
}

pub(crate) struct ReviewPage {
    record: DiceRecord,
    origin: Origin,
    review: Review,
    results: SameDiceResults,
    /// The board shows the position after this many moves.
    moves_shown: usize,
    /// Where the Play link leads.
    play_route: Route,
}

impl ReviewPage {
    /// A player's own game opens at its worst decision, and a friend's at its start.
    fn new(record: DiceRecord, origin: Origin) -> Self {
        let review = Review::of(record.game(), record.opponent());
        let moves_shown = match (&origin, review.worst_error()) {
            (Origin::Own { .. }, Some(worst)) => worst.moves_before,
            _ => 0,
        };
        let play_route = match record {
            DiceRecord::Solo(_) => routes::GAME,
            DiceRecord::TwoPeople(_) => routes::TOGETHER,
        };
        Self {
            record,
            origin,
            review,
            results: SameDiceResults::default(),
            moves_shown,
            play_route,
        }
    }

    pub(crate) fn of_own_game(solo: SoloGame, id: &str, cx: &mut Context) -> Self {
        let results = SameDiceResults::load(&solo, Some(id), cx);
        let id = Some(id.to_owned());
        Self {
            results,
            ..Self::new(DiceRecord::Solo(solo), Origin::Own { id })
        }
    }

    pub(crate) fn of_two_people(game: TwoPersonGame) -> Self {
        Self::new(DiceRecord::TwoPeople(game), Origin::Own { id: None })
    }

    pub(crate) fn from_link(record: DiceRecord) -> Self {
        let name = String::new();
        Self::new(record, Origin::Friend { name })
    }

    /// On this page, Play leads to a game on the friend's dice.
    pub(crate) fn of_friends_result(result: SharedResult) -> Self {
        let play_route = Route::shared(&link::encode(&result.to_record("")));
        let name = result.sender_name;
        Self {
            play_route,
            ..Self::new(DiceRecord::Solo(result.solo), Origin::Friend { name })
        }
    }

    fn commentary<'a>(&self, text: &'a Text) -> Commentary<'a> {
        match (&self.record, &self.origin) {
            (DiceRecord::TwoPeople(game), _) => Commentary::of_two_people(&game.names, text),
            (DiceRecord::Solo(solo), Origin::Own { .. }) => {
                Commentary::of_own_game(solo.opponent, text)
            }
            (DiceRecord::Solo(solo), Origin::Friend { name }) => {
                Commentary::of_friends_game(name, solo.opponent, text)
            }
        }
    }

    fn go_to(&mut self, move_count: usize, cx: &mut Context) {
        self.moves_shown = move_count.min(self.record.game().move_count());
        let commentary = self.commentary(cx.text);
        cx.announce(&[self.caption(&commentary), self.chance_now(&commentary)].join(" "));
    }

    fn share(&self, cx: &mut Context) {
        match (&self.record, &self.origin) {
            (DiceRecord::TwoPeople(game), _) => cx.share(game),
            (DiceRecord::Solo(solo), Origin::Own { id }) => {
                share::share_game(solo, id.as_deref(), cx)
            }
            (DiceRecord::Solo(solo), Origin::Friend { .. }) => share::share_game(solo, None, cx),
        }
    }
}

impl Page for ReviewPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        match self.origin {
            Origin::Own { .. } => text.review.title.to_owned(),
            Origin::Friend { .. } => text.review.shared_game.to_owned(),
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::GoTo(move_count) => self.go_to(move_count, cx),
            Message::GoToAndScroll(move_count) => {
                self.go_to(move_count, cx);
                cx.effects.push(Effect::ScrollToStartOf(".stepper"));
                cx.effects.push(Effect::Focus("[data-focus]"));
            }
            Message::Practise => match &self.record {
                DiceRecord::Solo(solo) => practice::start_from_move(solo, self.moves_shown, cx),
                DiceRecord::TwoPeople(game) => {
                    practice::start_for_two_people(game, self.moves_shown, cx);
                }
            },
            Message::Share => self.share(cx),
            Message::Replay(result_id) => cx.navigate_to(Route::past_game(&result_id)),
        }
    }

    fn view(&self, text: &Text) -> Node<Message> {
        self.whole_page(&self.commentary(text))
    }
}
