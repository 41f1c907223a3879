//! Connects punch to the rest of the app: its pages, its kinds of record, its card on Home, and what
//! is said of them in the list of saved things and in the preview of an import.

use super::pages::{CupboardPage, PartyPage, PunchPage, party_home_link};
use super::records::bowls::{self, MAX_BOWLS};
use super::records::party::{MAX_PARTIES, SharedParty};
use super::records::paste::PastedText;
use super::records::top_ups::TopUps;
use super::routes;
use super::rules::bowl::Bowl;
use super::rules::cupboard::Cupboard;
use super::rules::party::Party;
use crate::shell::{
    AnyPage, Card, Context, Feature, HomeLink, ImportLines, OpenPage, SavedLink, boxed,
};
use crate::store::{KindRules, Record, Saved, import::Plan};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Sheet;

/// The preview of an import names only this many bowls, since a backup can have hundreds.
const MAX_NAMED_BOWLS: usize = 5;

pub(crate) struct Punch;

static PAGES: [(Route, OpenPage); 5] = [
    (routes::PUNCH, |_, cx| boxed(PunchPage::last_used(cx))),
    (routes::BOWLS, |_, cx| {
        boxed(PunchPage::with_tool(routes::BOWLS_SHEET, cx))
    }),
    (routes::PASTE, |_, cx| {
        boxed(PunchPage::with_tool(routes::PASTE_SHEET, cx))
    }),
    (routes::PARTY, |_, cx| boxed(PartyPage::last_used(cx))),
    (routes::CUPBOARD, |_, cx| boxed(CupboardPage::open(cx))),
];

/// An import takes them in this order, and a party needs its bowls to have been taken.
static KINDS: [KindRules; 6] = [
    KindRules::of::<Bowl>(),
    KindRules::of::<Party>(),
    KindRules::of::<SharedParty>(),
    KindRules::of::<Cupboard>(),
    KindRules::of::<PastedText>(),
    KindRules::of::<TopUps>(),
];

impl Feature for Punch {
    fn pages(&self) -> &'static [(Route, OpenPage)] {
        &PAGES
    }

    fn kinds(&self) -> &'static [KindRules] {
        &KINDS
    }

    fn sheets(&self) -> &'static [Sheet] {
        &[
            routes::BOWLS_SHEET,
            routes::PASTE_SHEET,
            routes::ADJUST_SHEET,
            routes::CHOOSE_BOWL_SHEET,
            routes::PARTIES_SHEET,
        ]
    }

    fn card(&self, text: &Text) -> Option<Card> {
        Some(Card {
            route: routes::PUNCH,
            picture: "punch",
            title: text.punch.title,
            about: text.punch.blurb,
        })
    }

    fn under_way(&self, cx: &mut Context) -> Vec<HomeLink> {
        party_home_link(cx).into_iter().collect()
    }

    fn open_link(&self, record: &Record, cx: &mut Context) -> Option<Box<dyn AnyPage>> {
        match record.read_as() {
            Some(party) => Some(boxed(PartyPage::from_link(party, cx))),
            None => Some(boxed(PunchPage::from_link(record, cx)?)),
        }
    }

    fn receive_text(&self, text: &str, cx: &mut Context) -> Option<Route> {
        PastedText::replace_with(text, &mut cx.tab_store);
        Some(routes::PASTE)
    }

    fn saved_link(&self, cx: &mut Context) -> Option<SavedLink> {
        let count = bowls::count(&mut cx.store);
        (count > 0).then(|| SavedLink {
            route: routes::BOWLS,
            label: cx.text.bowls.link.fill([&count]),
        })
    }

    fn describe_import(&self, plan: &Plan, lines: &mut ImportLines, text: &Text) {
        let sentences = &text.bowls;
        lines.count_added(sentences.import_added, plan.added.counts.of(Bowl::KIND));
        lines.hints.extend(names_of_imported_bowls(plan, text));
        lines.count_over_limit(
            sentences.import_left_out,
            plan.left_out.over_a_limit.of(Bowl::KIND),
            MAX_BOWLS,
        );
        lines.count_added(text.party.import_added, plan.added.counts.of(Party::KIND));
        lines.count_over_limit(
            text.party.import_left_out,
            plan.left_out.over_a_limit.of(Party::KIND),
            MAX_PARTIES,
        );
        lines.count_added(
            text.cupboard.import_added,
            plan.added.counts.of(Cupboard::KIND),
        );
    }
}

/// Returns `None` if the import adds no bowls.
fn names_of_imported_bowls(plan: &Plan, text: &Text) -> Option<String> {
    let bowls = plan.writes.iter().filter_map(Record::read_as::<Bowl>);
    let mut names: Vec<_> = bowls
        .take(MAX_NAMED_BOWLS)
        .map(|bowl| match bowl.name.trim() {
            "" => text.bowls.unnamed.to_owned(),
            name => name.to_owned(),
        })
        .collect();
    if plan.added.counts.of(Bowl::KIND) > MAX_NAMED_BOWLS {
        names.push("…".to_owned());
    }
    (!names.is_empty()).then(|| text.bowls.import_names.fill([&names.join(", ")]))
}
