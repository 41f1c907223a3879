//! One tab of a browser: what a person can do in it, and what they can read there.
//!
//! A control is named by its whole label. Naming one panics unless exactly one is in reach, which
//! means enabled, not folded away, and in the open sheet if there is one.

use super::browser::{Browser, Requests};
use super::{Device, Element};
use crate::store::Disk;

pub(crate) struct Tab(Browser);

/// The tab as a whole.
impl Tab {
    pub(super) fn new(device: Device, address: &str) -> Self {
        Self(Browser::load(device, address, Disk::default()))
    }

    pub(crate) fn device(&self) -> &Device {
        &self.0.device
    }

    /// Changes the address, as a link would, without loading the app again.
    pub(crate) fn go(&mut self, address: &str) {
        self.0.go(address);
    }

    /// Loads the app again at another address, which may start with a query.
    pub(crate) fn load(&mut self, address: &str) {
        address.clone_into(&mut self.0.address);
        self.0.reload();
    }

    pub(crate) fn reload(&mut self) {
        self.0.reload();
    }

    pub(crate) fn hide(&mut self) {
        self.0.hide();
    }

    /// Brings the tab to the front. Until then it does not hear of what other tabs have saved.
    pub(crate) fn show(&mut self) {
        self.0.show();
    }

    /// Tells the app that a new release is waiting.
    pub(crate) fn offer_update(&mut self) {
        self.0.offer_update();
    }

    /// Moves the device's clock on, and runs this tab's timer whenever it is due.
    pub(crate) fn wait(&mut self, ms: u64) {
        self.0.wait(ms);
    }

    /// Runs the timer now, whether or not the page has set it.
    pub(crate) fn run_timer(&mut self) {
        self.0.run_timer();
    }
}

/// Using the page.
impl Tab {
    /// Presses a button, a link, a tick box or the summary of something that is folded away.
    #[track_caller]
    pub(crate) fn press(&mut self, label: &str) {
        self.click(&self.button(label));
    }

    #[track_caller]
    pub(crate) fn press_each(&mut self, labels: &[&str]) {
        for label in labels {
            self.press(label);
        }
    }

    #[track_caller]
    pub(crate) fn click(&mut self, control: &Element) {
        let is_usable = !control.is_disabled() && !control.is_folded_away();
        assert!(is_usable, "{:?} is out of reach", control.label());
        self.0.click(control);
    }

    /// Replaces all that the field holds. A field for a file is given a file with this text.
    #[track_caller]
    pub(crate) fn fill(&mut self, label: &str, text: &str) {
        self.fill_in(&self.field(label), text);
    }

    #[track_caller]
    pub(crate) fn fill_in(&mut self, field: &Element, text: &str) {
        let is_usable = !field.is_disabled() && !field.is_folded_away();
        assert!(is_usable, "{:?} is out of reach", field.label());
        self.0.set_value(field, text);
    }

    #[track_caller]
    pub(crate) fn press_enter_in(&mut self, field: &Element) {
        self.0.submit_form_of(field);
    }

    /// Chooses from a list, by the option's words or its id.
    #[track_caller]
    pub(crate) fn choose(&mut self, label: &str, wanted: &str) {
        let list = self.field(label);
        let options = list.all("option");
        let is_wanted = |option: &&Element| option.text() == wanted || option.value() == wanted;
        let Some(option) = options.iter().find(is_wanted) else {
            panic!("there is no {wanted:?} in {:?}", list.text());
        };
        self.fill_in(&list, &option.value());
    }
}

/// Finding things in the page.
impl Tab {
    pub(crate) fn page(&self) -> &Element {
        &self.0.page
    }

    /// The open sheet, or else the whole page.
    pub(crate) fn in_reach(&self) -> Element {
        let sheet = self.all(".sheet").pop();
        sheet.unwrap_or_else(|| self.page().clone())
    }

    pub(crate) fn all(&self, selector: &str) -> Vec<Element> {
        self.page().all(selector)
    }

    #[track_caller]
    pub(crate) fn find(&self, selector: &str) -> Element {
        self.page().find(selector)
    }

    /// The first element that matches the selector and has these words in it.
    #[track_caller]
    pub(crate) fn find_with(&self, selector: &str, words: &str) -> Element {
        let mut candidates = self.all(selector).into_iter();
        match candidates.find(|element| element.text().contains(words)) {
            Some(found) => found,
            None => panic!("no {selector} has {words:?}: {:?}", self.texts(selector)),
        }
    }

    #[track_caller]
    pub(crate) fn button(&self, label: &str) -> Element {
        self.only_control(label, |control| !control.is_field())
    }

    #[track_caller]
    pub(crate) fn field(&self, label: &str) -> Element {
        self.only_control(label, Element::is_field)
    }

    /// Whether a control with this label is in reach.
    pub(crate) fn offers(&self, label: &str) -> bool {
        let controls = self.in_reach().controls();
        controls.iter().any(|control| control.label() == label)
    }

    /// The element that the app last asked the browser to focus.
    #[track_caller]
    pub(crate) fn focused(&self) -> Element {
        self.find(self.0.requests.focus)
    }

    #[track_caller]
    fn only_control(&self, label: &str, is_right_kind: fn(&Element) -> bool) -> Element {
        let mut controls = self.in_reach().controls();
        controls.retain(is_right_kind);
        let mut named = controls.iter().filter(|control| control.label() == label);
        if let (Some(only), None) = (named.next(), named.next()) {
            return only.clone();
        }
        let labels: Vec<_> = controls.iter().map(Element::label).collect();
        panic!("{label:?} should be once among {labels:?}");
    }
}

/// Reading the page.
impl Tab {
    pub(crate) fn address(&self) -> &str {
        &self.0.address
    }

    pub(crate) fn title(&self) -> String {
        self.0.title()
    }

    pub(crate) fn requests(&self) -> &Requests {
        &self.0.requests
    }

    /// The words of the first element that matches. Panics if none does.
    #[track_caller]
    pub(crate) fn text(&self, selector: &str) -> String {
        self.find(selector).text()
    }

    pub(crate) fn texts(&self, selector: &str) -> Vec<String> {
        self.all(selector).iter().map(Element::text).collect()
    }

    pub(crate) fn count(&self, selector: &str) -> usize {
        self.all(selector).len()
    }

    /// The words of the notice, without its buttons. Panics unless there is exactly one.
    #[track_caller]
    pub(crate) fn notice(&self) -> String {
        let notices = self.texts(".notice p");
        assert_eq!(notices.len(), 1, "{notices:?}");
        notices.concat()
    }

    /// What a screen reader says after the field's label, such as why its value is refused.
    #[track_caller]
    pub(crate) fn description(&self, label: &str) -> String {
        let field = self.field(label);
        let ids = field.attribute("aria-describedby").unwrap_or_default();
        let text_of = |id| self.text(&format!("#{id}"));
        let parts: Vec<_> = ids.split_whitespace().map(text_of).collect();
        parts.join(" ")
    }
}
