//! The pages. Each is a state, `update(message)` and `view()`, with no browser in sight.

mod chart;
mod classic;
mod context;
mod dice;
mod home;
mod problem;
mod punch;
mod rps;
mod saved;
pub(crate) mod senses;
pub(crate) mod widgets;

pub(crate) use context::{Context, Effect, Host, Notice, Parcel, Speech};
pub(crate) use senses::Tune;

use crate::route::{DiceRoom, Route};
use crate::saved::link::{self, Shared};
use crate::saved::{DiceRecord, Setting};
use crate::text::Text;
use crate::view::Node;
use dice::{DicePage, ReviewPage, Source};

pub(crate) type Html = Node<Message>;

#[derive(Clone)]
pub(crate) enum Message {
    Shell(ShellMessage),
    Dice(dice::Message),
    Punch(punch::Message),
    Rps(rps::Message),
    Classic(classic::Message),
    Saved(saved::Message),
}

/// What is not for one page.
#[derive(Clone)]
pub(crate) enum ShellMessage {
    /// The timer that the page asked for has run out.
    Tick,
    /// The address changed to this hash.
    Address(String),
    /// Another tab saved something.
    StorageChanged,
    Language(String),
    ToggleSense(Setting),
    Tell(Notice),
    /// Closes the notice in this place.
    Dismiss(usize),
    /// Does what it offers.
    Accept(usize),
    UpdateReady,
    Update,
}

pub(crate) trait Page {
    fn title(&self, text: &Text) -> String;

    fn view(&self, text: &Text) -> Html;

    /// Reads what the page shows from the store: on opening, and after another tab's change.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Answers [`Effect::TickAfter`]. An earlier page's tick can arrive too.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Messages for other pages are ignored.
    fn update(&mut self, _message: Message, _cx: &mut Context) {}
}

pub(crate) fn open(route: &Route, cx: &mut Context) -> Box<dyn Page> {
    let mut page: Box<dyn Page> = match route {
        Route::Home => Box::new(home::Home),
        Route::Dice(seed) => Box::new(DicePage::open(Source::seeded(seed.as_deref(), cx), cx)),
        Route::DiceRoom(DiceRoom::Daily) => Box::new(DicePage::open(Source::daily(cx), cx)),
        Route::DiceRoom(DiceRoom::Strategy) => Box::new(dice::StrategyPage::open(cx)),
        Route::DiceRoom(DiceRoom::Progress) => Box::new(dice::ProgressPage::default()),
        Route::Punch => Box::new(punch::PunchPage::open(None)),
        Route::Rps => Box::new(rps::RpsPage::default()),
        Route::Classic(program) => Box::new(classic::ClassicPage::open(*program, cx)),
        Route::Saved => Box::new(saved::SavedPage::default()),
        Route::PastGame(id) => match cx.store.load::<DiceRecord>(id) {
            Some(record) if record.game.outcome().is_some() => {
                Box::new(ReviewPage::open(record, false))
            }
            Some(_) => Box::new(DicePage::open(Source::Saved(id.clone()), cx)),
            None => Box::new(problem::Problem::GameIsGone),
        },
        Route::Shared(code) => match link::decode(code) {
            Ok(Shared::Game(record)) => Box::new(ReviewPage::open(record, true)),
            Ok(Shared::Challenge(theirs)) => {
                Box::new(DicePage::open(Source::challenge(theirs), cx))
            }
            Ok(Shared::Bowl(bowl)) => Box::new(punch::PunchPage::open(Some(bowl))),
            Err(why) => Box::new(problem::Problem::Link(why)),
        },
    };
    page.refresh(cx);
    page
}
