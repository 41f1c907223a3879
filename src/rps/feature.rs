//! What rock-paper-scissors adds to the app: its pages, its kinds of record, and what Home, History
//! and an import say about it.

use super::pages::duel::{self, ChoosePage, DuelPage};
use super::pages::{RpsPage, VerdictPage, describe_options};
use super::records::{current_game, totals::throw_tally};
use super::routes;
use super::rules::duel::{Duel, DuelLink};
use super::rules::{Match, Memory, Seal};
use crate::shell::{
    AnyPage, Card, Context, Feature, GameSummary, HomeLink, ImportLines, LifetimeTally, OpenPage,
    boxed,
};
use crate::store::{Kind, KindRules, Record, Saved, import::Plan, totals};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Sheet;

pub(crate) struct Rps;

static PAGES: [(Route, OpenPage); 3] = [
    (routes::DUEL, |_, cx| boxed(ChoosePage::new_duel(cx))),
    (routes::GAME, |_, cx| boxed(RpsPage::open(cx))),
    (routes::READER_TEST, |_, cx| boxed(RpsPage::open_test(cx))),
];

static KINDS: [KindRules; 5] = [
    KindRules::of::<Duel>(),
    KindRules::of::<DuelLink>(),
    KindRules::of::<Match>(),
    KindRules::of::<Memory>(),
    KindRules::of::<Seal>(),
];

impl Feature for Rps {
    fn pages(&self) -> &'static [(Route, OpenPage)] {
        &PAGES
    }

    fn kinds(&self) -> &'static [KindRules] {
        &KINDS
    }

    fn card(&self, text: &Text) -> Option<Card> {
        Some(Card {
            route: routes::GAME,
            picture: "rps",
            title: text.rps.title,
            about: text.rps.blurb,
        })
    }

    fn sheets(&self) -> &'static [Sheet] {
        &[routes::ENVELOPE_SHEET, routes::WHY_SHEET]
    }

    fn under_way(&self, cx: &mut Context) -> Vec<HomeLink> {
        duel::under_way(cx)
    }

    fn open_link(&self, record: &Record, cx: &mut Context) -> Option<Box<dyn AnyPage>> {
        if let Some(link) = record.read_as() {
            return Some(duel::open_link(link, cx));
        }
        Some(boxed(VerdictPage::shared(record.read_as()?)))
    }

    fn open_past_game(&self, id: &str, cx: &mut Context) -> Option<Box<dyn AnyPage>> {
        if let Some(duel) = cx.store.load(id) {
            return Some(boxed(DuelPage::new(id.to_owned(), duel, cx)));
        }
        VerdictPage::past(id, cx).map(boxed)
    }

    fn summarise_game(&self, kind: Kind, id: &str, cx: &mut Context) -> Option<GameSummary> {
        if kind == Duel::KIND {
            return Some(duel::history_row(
                &cx.store.load(id)?,
                cx.host.now_ms(),
                cx.text,
            ));
        }
        if kind != Match::KIND {
            return None;
        }
        let game: Match = cx.store.load(id)?;
        let text = cx.text;
        let result = game.ended.then(|| text.outcome(game.standing()));
        Some(GameSummary {
            picture: "rps",
            title: text.rps.title,
            headline: GameSummary::headline_of(game.tally.won, game.tally.lost, result, text),
            details: describe_options(&game, text),
            is_finished: game.ended,
            has_a_page: game.is_finished_test(),
        })
    }

    fn resume_game(&self, id: &str, cx: &mut Context) {
        if let Some(game) = cx.store.load(id) {
            current_game::set(id, &game, &mut cx.store);
            cx.navigate_to(routes::GAME);
        }
    }

    fn lifetime_tally(&self, cx: &mut Context) -> Option<LifetimeTally> {
        Some(LifetimeTally {
            title: cx.text.rps.title,
            tally: throw_tally(&totals::of_all_devices(&mut cx.store)),
            hint: cx.text.rps.all_time,
        })
    }

    fn describe_import(&self, plan: &Plan, lines: &mut ImportLines, text: &Text) {
        let words = &text.rps;
        lines.count_added(
            words.import_totals,
            throw_tally(&plan.added.totals).played() as usize,
        );
        lines.count_added(words.import_throws, plan.added.counts.of(Memory::KIND));
        let forgotten = plan.left_out.over_a_limit.of(Memory::KIND);
        lines.count_over_limit(words.import_throws_left_out, forgotten, Memory::MAX_THROWS);
    }
}
