//! Does for the app what `dom` does in a browser: it passes messages in, draws the page and
//! carries out the effects. This browser has a clipboard but no share sheet.

use super::element::{Identity, with_plain_spaces};
use super::{Device, Element};
use crate::shell::app::{App, Message};
use crate::shell::{Effect, Notice, ShareRequest, Speech};
use crate::store::Disk;
use crate::ui::view::Handler;
use std::collections::HashSet;

/// What the app has asked of the browser.
#[derive(Default)]
pub(crate) struct Requests {
    /// The last words for a screen reader.
    pub(crate) spoken: String,
    /// The last text that was copied or shared.
    pub(crate) copied: String,
    pub(crate) downloads: Vec<String>,
    /// How many times the app has asked to be replaced by a new release.
    pub(crate) updates: usize,
    pub(crate) prints: usize,
    /// The selector of the element that was last given the focus.
    pub(super) focus: &'static str,
}

pub(super) struct Browser {
    pub(super) device: Device,
    pub(super) address: String,
    pub(super) page: Element,
    pub(super) requests: Requests,
    app: App,
    tab_storage: Disk,
    toggled_details: HashSet<Identity>,
    ms_until_tick: Option<u64>,
}

impl Browser {
    pub(super) fn load(device: Device, address: &str, tab_storage: Disk) -> Self {
        let app = device.start_app(address, &tab_storage);
        let toggled_details = HashSet::new();
        let mut browser = Self {
            device,
            address: address.to_owned(),
            page: Element::draw(app.view(), &toggled_details),
            requests: Requests::default(),
            app,
            tab_storage,
            toggled_details,
            ms_until_tick: None,
        };
        browser.carry_out_effects();
        browser
    }

    pub(super) fn reload(&mut self) {
        self.hide();
        *self = Self::load(self.device.clone(), &self.address, self.tab_storage.clone());
    }

    pub(super) fn go(&mut self, address: &str) {
        // A browser tells the page nothing if the address stays the same.
        if address != self.address {
            address.clone_into(&mut self.address);
            self.send(Message::Address(address.to_owned(), None));
        }
    }

    pub(super) fn hide(&mut self) {
        self.send(Message::Hidden);
    }

    pub(super) fn show(&mut self) {
        self.send(Message::Refresh);
    }

    pub(super) fn offer_update(&mut self) {
        self.send(Message::UpdateReady);
    }

    pub(super) fn title(&self) -> String {
        self.app.title()
    }

    pub(super) fn wait(&mut self, mut ms: u64) {
        while let Some(until_tick) = self.ms_until_tick.take() {
            if until_tick > ms {
                self.ms_until_tick = Some(until_tick - ms);
                break;
            }
            ms -= until_tick;
            self.device.wait(until_tick);
            self.run_timer();
        }
        self.device.wait(ms);
    }

    pub(super) fn run_timer(&mut self) {
        self.send(Message::Tick);
    }

    #[track_caller]
    pub(super) fn click(&mut self, control: &Element) {
        match (control.tag(), control.handler()) {
            (_, Some(Handler::Press(message))) => self.send(message.clone()),
            (_, Some(Handler::Opens(sheet))) => self.send(Message::Sheet(Some(*sheet))),
            ("a", _) => self.go(control.attribute("href").unwrap()),
            ("button", _) => self.submit_form_of(control),
            ("summary", _) => self.toggle(control.surroundings().details),
            _ => panic!("{:?} cannot be pressed", control.label()),
        }
    }

    #[track_caller]
    pub(super) fn submit_form_of(&mut self, control: &Element) {
        let submission = control.surroundings().submission.as_deref();
        self.send(submission.expect("the control is in a form").clone());
    }

    /// For a file's field, `text` is what the chosen file holds.
    #[track_caller]
    pub(super) fn set_value(&mut self, field: &Element, text: &str) {
        match field.handler() {
            Some(Handler::Input(message)) => self.send(message(text.to_owned())),
            Some(Handler::File(most_bytes, message)) => {
                let is_small_enough = text.len() <= *most_bytes;
                self.send(message(is_small_enough.then(|| text.to_owned())));
            }
            _ => panic!("{:?} cannot be typed in", field.label()),
        }
    }

    fn toggle(&mut self, details: Identity) {
        if !self.toggled_details.remove(&details) {
            self.toggled_details.insert(details);
        }
        self.draw();
    }

    fn send(&mut self, message: Message) {
        self.app.update(message);
        self.draw();
        self.carry_out_effects();
    }

    fn draw(&mut self) {
        self.page = Element::draw(self.app.view(), &self.toggled_details);
    }

    fn carry_out_effects(&mut self) {
        let mut sentences = Vec::new();
        let mut to_copy = None;
        for effect in self.app.take_effects() {
            match effect {
                Effect::Announce(Speech::Words(words)) => sentences.push(words),
                Effect::Announce(Speech::TextOf(selector)) => {
                    sentences.extend(self.page.all(selector).first().map(Element::text));
                }
                Effect::Focus(selector) => self.requests.focus = selector,
                Effect::TickAfter(ms) => self.ms_until_tick = ms.map(u64::from),
                Effect::PushAddress(address) | Effect::ReplaceAddress(address) => {
                    self.address = address;
                }
                Effect::Share(request) => to_copy = Some(request),
                Effect::Download { text, .. } => self.requests.downloads.push(text),
                Effect::Update => self.requests.updates += 1,
                Effect::Print => self.requests.prints += 1,
                // Scrolling, sound and the like are tested in a real browser.
                _ => {}
            }
        }
        if !sentences.is_empty() {
            self.requests.spoken = with_plain_spaces(&sentences.join(" "));
        }
        if let Some(request) = to_copy {
            self.copy(request);
        }
    }

    fn copy(&mut self, request: ShareRequest) {
        self.requests.copied = request.text;
        let mut notice = Notice::temporary(request.copied);
        notice.actions.extend(request.action);
        self.send(Message::Notify(notice));
    }
}
