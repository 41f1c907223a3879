//! The page for a duel's link that can do nothing here: a forged one, or an answer that has been opened
//! in another browser than the one that holds the sealed hands.

use crate::input::bidi_isolated;
use crate::rps::routes;
use crate::rps::rules::duel::{DuelLink, Forgery};
use crate::shell::{Context, Page, link_to};
use crate::store::{Saved, link};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Node;
use crate::ui::widgets::{self, button, el, sprite, text_el};

pub(super) enum Reason {
    Forged {
        forgery: Forgery,
        /// The saved duel that the link claims to be about.
        duel_id: Option<String>,
    },
    MadeElsewhere,
}

#[derive(Clone)]
pub(super) struct CopyLink;

pub(super) struct DeadEnd {
    link: DuelLink,
    reason: Reason,
}

impl DeadEnd {
    pub(super) fn new(link: DuelLink, reason: Reason) -> Self {
        Self { link, reason }
    }
}

impl Page for DeadEnd {
    type Message = CopyLink;

    fn title(&self, text: &Text) -> String {
        match self.reason {
            Reason::Forged {
                forgery: Forgery::Answer,
                ..
            } => text.duel.forged_or_other.to_owned(),
            Reason::Forged { .. } => text.duel.forged.to_owned(),
            Reason::MadeElsewhere => text.duel.open_elsewhere.to_owned(),
        }
    }

    fn update(&mut self, _: CopyLink, cx: &mut Context) {
        let record = self.link.to_record("");
        cx.copy(match cx.host.public_address() {
            Some(address) => link_to(&address, &record),
            None => link::encode(&record),
        });
    }

    fn view(&self, text: &Text) -> Node<CopyLink> {
        let words = &text.duel;
        let page = el("div.problem.duel")
            .child(sprite("envelope"))
            .child(text_el("h1", &self.title(text)));
        let Reason::Forged { forgery, duel_id } = &self.reason else {
            let friend = self.link.answer.as_ref().map(|answer| answer.name.as_str());
            let names = [friend.unwrap_or_default(), &self.link.challenge.maker].map(bidi_isolated);
            return page
                .child(text_el(
                    "p",
                    &words.made_elsewhere.fill([&names[0], &names[1]]),
                ))
                .child(text_el("p", words.how_to_move))
                .child(button("button.primary", words.copy_link, CopyLink));
        };
        let reason = match forgery {
            Forgery::Seal => words.wrong_seal,
            Forgery::Answer => words.wrong_answer,
            Forgery::Terms => words.wrong_terms,
        };
        let (route, label) = match duel_id {
            Some(id) => (Route::past_game(id), words.back_to_duel),
            None => (routes::DUEL, words.start_own),
        };
        page.child(text_el("p", reason))
            .child(text_el("p", words.changes_nothing))
            .child(widgets::link("a.button.primary", &route).text(label))
    }
}
