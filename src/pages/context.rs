//! What a page may use, and what it may ask the browser for.

use super::{Message, Tune};
use crate::route::Route;
use crate::saved::link::{self, Shared};
use crate::saved::{Saved, Store, Totals, history};
use crate::text::{Text, fill};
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

/// For a screen reader.
pub(crate) enum Speech {
    Words(String),
    /// What the element that matches this selector says, once it is drawn.
    TextOf(&'static str),
}

/// Work for the browser, done after the page is drawn unless it says otherwise.
pub(crate) enum Effect {
    /// After the frame is painted.
    Announce(Speech),
    /// Scrolls the page to the element that matches this selector.
    Reveal(&'static str),
    /// Focuses the first element that matches this selector, selecting a field's text. `main` is
    /// focused before drawing, and what is drawn `later` may not be there yet.
    Focus(&'static str),
    /// Scrolls the element that matches this selector back to where it started, before drawing.
    Rewind(&'static str),
    /// In milliseconds. There is one timer: this replaces any earlier one.
    TickAfter(u32),
    PushAddress(String),
    ReplaceAddress(String),
    Share(Parcel),
    Download {
        name: &'static str,
        text: String,
    },
    Play(Tune),
    /// In milliseconds.
    Vibrate(u32),
    Print,
    Update,
}

/// Text to hand on by the best means there is: the share sheet, the clipboard, or showing it.
pub(crate) struct Parcel {
    pub(crate) text: String,
    /// Only a link goes to the share sheet.
    pub(crate) is_link: bool,
    pub(crate) copied: &'static str,
    pub(crate) copy_by_hand: &'static str,
}

/// A line that floats over the page.
#[derive(Clone, Default)]
pub(crate) struct Notice {
    pub(crate) words: String,
    /// Text to show selected, for copying by hand.
    pub(crate) selected: Option<String>,
    pub(crate) action: Option<(&'static str, Box<Message>)>,
    /// Whether it outlasts the next press.
    pub(crate) stays: bool,
    /// Counts notices, so that the same words again are a new notice.
    pub(crate) number: usize,
}

impl Notice {
    pub(crate) fn passing(words: &str) -> Self {
        Self {
            words: words.to_owned(),
            ..Self::default()
        }
    }

    pub(crate) fn staying(words: &str) -> Self {
        Self {
            stays: true,
            ..Self::passing(words)
        }
    }

    pub(crate) fn with_action(self, label: &'static str, message: Message) -> Self {
        let action = Some((label, Box::new(message)));
        Self { action, ..self }
    }
}

pub(crate) struct Context {
    pub(crate) text: &'static Text,
    pub(crate) store: Store,
    pub(crate) host: Box<dyn Host>,
    pub(crate) random: SmallRng,
    pub(crate) effects: Vec<Effect>,
    pub(crate) notices: Vec<Notice>,
    pub(crate) told: usize,
    /// Where to go once the page has handled its message.
    pub(crate) destination: Option<Route>,
}

impl Context {
    pub(crate) fn announce(&mut self, words: &str) {
        let speech = Speech::Words(words.to_owned());
        self.effects.push(Effect::Announce(speech));
    }

    pub(crate) fn tell(&mut self, notice: Notice) {
        self.announce(&notice.words);
        if notice.selected.is_some() {
            self.effects.push(Effect::Focus(".notice textarea"));
        }
        self.notices.retain(|shown| shown.words != notice.words);
        self.told += 1;
        self.notices.push(Notice {
            number: self.told,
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
        Totals::add(&mut self.store, &spare_name, more);
    }

    /// From a file or localhost a link is no use to anyone else, so the bare code goes instead.
    pub(crate) fn share(&mut self, shared: &Shared) {
        let (code, notices) = (link::encode(shared), &self.text.notices);
        if code.len() > link::MAX_CODE_LENGTH {
            let words = fill(notices.too_big_to_share, &[&link::MAX_CODE_LENGTH]);
            return self.tell(Notice::passing(&words));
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
