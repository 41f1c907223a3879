//! How a feature tells the shell and the store what it has.

use super::{AnyPage, Context};
use crate::features::FEATURES;
use crate::store::import::Plan;
use crate::store::{Kind, KindRules, Record};
use crate::tally::Tally;
use crate::text::{Sentence, Text};
use crate::ui::route::Route;
use crate::ui::view::Sheet;

/// A function that makes the page for an address.
pub(crate) type OpenPage = fn(&Route, &mut Context) -> Box<dyn AnyPage>;

/// Each feature implements this once, and is listed in `src/features.rs`. Only `pages` has no default.
pub(crate) trait Feature: Sync {
    /// Each address that it answers to, with the function that opens its page.
    fn pages(&self) -> &'static [(Route, OpenPage)];

    /// The kinds of record that it saves or shares.
    fn kinds(&self) -> &'static [KindRules] {
        &[]
    }

    /// The sheets that its pages open, beyond those that [`Sheet`] names.
    fn sheets(&self) -> &'static [Sheet] {
        &[]
    }

    /// Its card on Home, which is also its tab in the bar.
    fn card(&self, _text: &Text) -> Option<Card> {
        None
    }

    /// Smaller links under the cards on Home. The build draws them too, so they cannot depend on
    /// the store or the clock.
    fn home_links(&self, _text: &Text) -> Vec<HomeLink> {
        Vec::new()
    }

    /// What the user can go on with. Each takes the place of the link in `home_links` that has the
    /// same route. If there is none, it goes at the top of Home.
    fn under_way(&self, _cx: &mut Context) -> Vec<HomeLink> {
        Vec::new()
    }

    /// Links for the list of the original programs.
    fn originals(&self, _text: &Text) -> Vec<HomeLink> {
        Vec::new()
    }

    /// Opens what a shared link carries. Returns `None` if the record is another feature's.
    fn open_link(&self, _record: &Record, _cx: &mut Context) -> Option<Box<dyn AnyPage>> {
        None
    }

    /// Saves what a link carries without opening it, if it is a result that opening would save.
    /// Returns whether it is one.
    fn keep_link(&self, _record: &Record, _cx: &mut Context) -> bool {
        false
    }

    /// Takes text that another app has shared with the installed Parlour, and returns the address
    /// that shows it. Returns `None` if it has no use for text.
    fn receive_text(&self, _text: &str, _cx: &mut Context) -> Option<Route> {
        None
    }

    /// Opens `#/saved/ID`. Returns `None` if it has no game with that id.
    fn open_past_game(&self, _id: &str, _cx: &mut Context) -> Option<Box<dyn AnyPage>> {
        None
    }

    /// A game's row in History. Returns `None` if the game is another feature's.
    fn summarise_game(&self, _kind: Kind, _id: &str, _cx: &mut Context) -> Option<GameSummary> {
        None
    }

    /// Goes on with an unfinished game that has no page of its own. Does nothing if the game is
    /// another feature's.
    fn resume_game(&self, _id: &str, _cx: &mut Context) {}

    /// Its link on the Saved page, above History.
    fn saved_link(&self, _cx: &mut Context) -> Option<SavedLink> {
        None
    }

    /// Its all-time results, if it has no page of its own for them. The Progress page shows them.
    fn lifetime_tally(&self, _cx: &mut Context) -> Option<LifetimeTally> {
        None
    }

    /// Adds its own sentences to the preview of an import.
    fn describe_import(&self, _plan: &Plan, _lines: &mut ImportLines, _text: &Text) {}
}

/// A feature's large link on Home.
pub(crate) struct Card {
    pub(crate) route: Route,
    /// The name of a picture in `index.html`. The style sheet colours the card by it too.
    pub(crate) picture: &'static str,
    pub(crate) title: &'static str,
    pub(crate) about: &'static str,
}

/// A small link on Home, such as the one to today's game.
pub(crate) struct HomeLink {
    pub(crate) route: Route,
    pub(crate) picture: &'static str,
    pub(crate) title: &'static str,
    pub(crate) about: String,
    /// A short status, such as the result of today's game.
    pub(crate) status: Option<String>,
}

/// One row of History.
pub(crate) struct GameSummary {
    /// The name of a picture in `index.html`.
    pub(crate) picture: &'static str,
    /// The game's name, for a screen reader.
    pub(crate) title: &'static str,
    pub(crate) headline: String,
    pub(crate) details: String,
    pub(crate) is_finished: bool,
    /// Whether it opens at `#/saved/ID`.
    pub(crate) has_a_page: bool,
}

impl GameSummary {
    /// Writes a headline such as "45–38 · You win". `result` is `None` while the game is
    /// unfinished.
    pub(crate) fn headline_of(own: u32, other: u32, result: Option<&str>, text: &Text) -> String {
        format!(
            "{own}–{other} · {}",
            result.unwrap_or(text.saved.unfinished)
        )
    }
}

/// A link at the top of the Saved page.
pub(crate) struct SavedLink {
    pub(crate) route: Route,
    pub(crate) label: String,
}

/// All that was ever won, drawn and lost in one feature.
pub(crate) struct LifetimeTally {
    pub(crate) title: &'static str,
    pub(crate) tally: Tally,
    /// Says what is counted.
    pub(crate) hint: &'static str,
}

/// Lets a page show other features' results without knowing those features.
pub(crate) fn lifetime_tallies(cx: &mut Context) -> Vec<LifetimeTally> {
    FEATURES
        .iter()
        .filter_map(|feature| feature.lifetime_tally(cx))
        .collect()
}

/// The sentences that say what an import does.
#[derive(Default)]
pub(crate) struct ImportLines {
    pub(crate) added: Vec<String>,
    /// Notes that the preview shows under the list of what is added.
    pub(crate) hints: Vec<String>,
    pub(crate) left_out: Vec<String>,
}

impl ImportLines {
    /// Adds a sentence such as "3 games", unless the count is zero.
    pub(crate) fn count_added(&mut self, sentence: Sentence<1>, count: usize) {
        if count > 0 {
            self.added.push(sentence.fill([&count]));
        }
    }

    /// Adds a sentence about records that there is no room for, unless the count is zero.
    pub(crate) fn count_over_limit(&mut self, sentence: Sentence<2>, count: usize, limit: usize) {
        if count > 0 {
            self.left_out.push(sentence.fill([&count, &limit]));
        }
    }
}
