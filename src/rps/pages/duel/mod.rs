//! The pages of a duel by link. `choose.rs` is where either side picks their hands, and `page.rs` is a
//! saved duel at any later stage. `dead_end.rs` explains a link that can do nothing here.
//! This file decides which of them a link opens.

mod choose;
mod dead_end;
mod page;
mod scores;
mod view;
mod words;

pub(crate) use choose::ChoosePage;
pub(crate) use page::DuelPage;
pub(crate) use words::history_row;

use crate::input::bidi_isolated;
use crate::rps::records::duels;
use crate::rps::rules::duel::{Duel, DuelLink, Forgery, Received, Role};
use crate::shell::{AnyPage, Context, Effect, HomeLink, Notice, boxed};
use crate::store::id;
use crate::ui::route::Route;
use dead_end::{DeadEnd, Reason};

/// A duel that nobody has answered for this long leaves Home. It can still be answered.
const ON_HOME_FOR_MS: u64 = 7 * 24 * 60 * 60 * 1000;

pub(crate) fn open_link(link: DuelLink, cx: &mut Context) -> Box<dyn AnyPage> {
    let Some((id, mut duel)) = duels::subject_of(&link, &mut cx.store) else {
        return open_unknown_link(link, cx);
    };
    let before = duel.clone();
    let received = duel.receive(&link);
    if duel != before {
        cx.store.save(&id, &duel);
    }
    match received {
        Received::Forged(forgery) => {
            let duel_id = Some(id);
            return boxed(DeadEnd::new(link, Reason::Forged { forgery, duel_id }));
        }
        Received::Revealed => return boxed(DuelPage::revealing(id, duel, cx)),
        Received::OtherAnswer(name) => cx.notify(Notice::temporary(move |text| {
            text.duel.other_answer.fill([&bidi_isolated(&name)])
        })),
        Received::NothingNew => {}
    }
    boxed(DuelPage::new(id, duel, cx))
}

/// Opens a link to a duel that this device has no record of.
fn open_unknown_link(link: DuelLink, cx: &mut Context) -> Box<dyn AnyPage> {
    match (&link.answer, &link.opening) {
        (None, _) => boxed(ChoosePage::answering(link.challenge, cx)),
        (Some(_), None) => boxed(DeadEnd::new(link, Reason::MadeElsewhere)),
        _ if !link.fits_its_seal() => {
            let (forgery, duel_id) = (Forgery::Seal, None);
            boxed(DeadEnd::new(link, Reason::Forged { forgery, duel_id }))
        }
        _ => {
            let duel = Duel::new(Role::Onlooker, link);
            let id = save_new(&duel, cx);
            boxed(DuelPage::revealing(id, duel, cx))
        }
    }
}

/// Returns the new duel's id.
fn save_new(duel: &Duel, cx: &mut Context) -> String {
    let mut id = None;
    cx.save_game(&mut id, None, duel);
    cx.effects.push(Effect::Persist);
    id.unwrap_or_default()
}

/// Links to the open duels. Those in which the owner must move come first, and then the newest.
pub(crate) fn under_way(cx: &mut Context) -> Vec<HomeLink> {
    let (text, now_ms) = (cx.text, cx.host.now_ms());
    let (mut own_moves, mut others) = (Vec::new(), Vec::new());
    for (id, duel) in duels::all(&mut cx.store).into_iter().rev() {
        let stage = duel.stage(now_ms);
        let is_stale = id::started_at(&id).is_some_and(|ms| now_ms > ms + ON_HOME_FOR_MS);
        if !stage.is_open() || (is_stale && duel.answer.is_none()) {
            continue;
        }
        let links = if stage.is_own_move() {
            &mut own_moves
        } else {
            &mut others
        };
        links.push(HomeLink {
            route: Route::past_game(&id),
            picture: "envelope",
            title: text.duel.title,
            about: words::subject(&duel, text),
            status: Some(words::whose_move(&duel, stage, text)),
        });
    }
    own_moves.extend(others);
    own_moves
}
