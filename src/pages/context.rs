//! What a page may use.

use super::{Effect, Notice, Parcel, Speech};
use crate::route::Route;
use crate::saved::link::{self, Shared};
use crate::saved::{Saved, Store, history, totals};
use crate::text::Text;
use crate::totals::Totals;
use crate::view::Sheet;
use rand::{Rng, rngs::SmallRng};

/// The browser's clock and address, or a test's.
pub(crate) trait Host {
    fn now_ms(&self) -> u64;

    /// The local date as a number, such as 20261225.
    fn today(&self) -> u32;

    /// A moment in local time, in the language with this tag.
    fn date(&self, ms: u64, tag: &'static str) -> String;

    /// This page's address without its hash, if other people can reach it.
    fn public_address(&self) -> Option<String>;

    /// Bits that nobody can foresee, however many came before.
    fn secret(&self) -> u64;

    fn can_vibrate(&self) -> bool;

    /// BCP 47 tags, the favourite first.
    fn languages(&self) -> Vec<String>;
}

pub(crate) struct Context {
    pub(crate) text: &'static Text,
    pub(crate) store: Store,
    pub(crate) host: Box<dyn Host>,
    pub(crate) random: SmallRng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) notices_shown: usize,
    pub(crate) sheet: Option<Sheet>,
    /// Where to go once the page has handled its message.
    pub(crate) destination: Option<Route>,
}

impl Context {
    pub(crate) fn announce(&mut self, words: &str) {
        let speech = Speech::Words(words.to_owned());
        self.effects.push(Effect::Announce(speech));
    }

    pub(crate) fn notify(&mut self, notice: Notice) {
        self.announce(&notice.words);
        if notice.selected.is_some() {
            self.effects.push(Effect::Focus(".notice textarea"));
        }
        self.notices.retain(|shown| shown.words != notice.words);
        self.notices_shown += 1;
        self.notices.push(Notice {
            number: self.notices_shown,
            ..notice
        });
    }

    pub(crate) fn go(&mut self, route: Route) {
        self.destination = Some(route);
    }

    pub(crate) fn fresh_seed(&mut self) -> i64 {
        self.random.next_u64().cast_signed()
    }

    pub(crate) fn new_id(&mut self, deal: Option<&str>) -> String {
        history::new_id(self.host.now_ms(), self.random.next_u32(), deal)
    }

    /// Saves a game. A new one gets its id here, which is then returned.
    pub(crate) fn save_game<'a>(
        &mut self,
        id: &'a mut Option<String>,
        deal: Option<&str>,
        game: &impl Saved,
    ) -> Option<&'a str> {
        let is_new = id.is_none();
        let id = id.get_or_insert_with(|| self.new_id(deal));
        self.store.save(id, game);
        if is_new {
            history::trim(&mut self.store, id);
        }
        is_new.then_some(id)
    }

    pub(crate) fn copy(&mut self, text: String) {
        self.effects.push(Effect::Share(Parcel {
            text,
            is_link: false,
            copied: self.text.notices.text_copied,
            copy_by_hand: self.text.notices.copy_text,
        }));
    }

    pub(crate) fn add_to_totals(&mut self, more: Totals) {
        let spare_name = self.new_id(None);
        totals::add(&mut self.store, &spare_name, more);
    }

    /// From a file or localhost a link is no use to anyone else, so the bare code goes instead.
    pub(crate) fn share(&mut self, shared: &Shared) {
        let (code, notices) = (link::encode(shared), &self.text.notices);
        if code.len() > link::MAX_CODE_LENGTH {
            let words = notices.too_big_to_share.fill([&link::MAX_CODE_LENGTH]);
            return self.notify(Notice::passing(&words));
        }
        let parcel = match self.host.public_address() {
            Some(address) => Parcel {
                text: address + &Route::Shared(code).hash(),
                is_link: true,
                copied: notices.link_copied,
                copy_by_hand: notices.copy_link,
            },
            None => Parcel {
                text: code,
                is_link: false,
                copied: notices.code_copied,
                copy_by_hand: notices.copy_code,
            },
        };
        self.effects.push(Effect::Share(parcel));
    }
}
