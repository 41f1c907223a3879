//! Does what the app asks for.

use super::{Runtime, handover, send};
use crate::pages::{Effect, Html, Message, ShellMessage};
use wasm_bindgen::prelude::*;
use web_sys::{Event, FocusOptions, HtmlElement, HtmlInputElement, Window};

/// `assets/loader.js` listens for this.
const UPDATE_WANTED: &str = "parlour:update-wanted";

pub(super) struct Timer {
    ring: Closure<dyn Fn()>,
    handle: i32,
}

impl Timer {
    pub(super) fn new() -> Self {
        let ring = Closure::new(|| send(Message::Shell(ShellMessage::Tick)));
        Self { ring, handle: 0 }
    }

    fn set(&mut self, window: &Window, ms: u32) -> Result<(), JsValue> {
        window.clear_timeout_with_handle(self.handle);
        let ring = self.ring.as_ref().unchecked_ref();
        self.handle =
            window.set_timeout_with_callback_and_timeout_and_arguments_0(ring, ms as i32)?;
        Ok(())
    }
}

impl Runtime {
    /// Scrolling and focusing make the browser lay the page out. Before the patch that is free, so
    /// whatever of them can be done now, is.
    pub(super) fn prepare(&self, view: &Html, effects: &[Effect]) -> Result<(), JsValue> {
        for effect in effects {
            if let Effect::Rewind(selector) = effect
                && let Some(element) = self.document.query_selector(selector)?
            {
                element.set_scroll_top(0);
            }
        }
        let focused = self.document.active_element();
        let (mut is_lost, mut heir) = (false, None);
        self.tree.foresee(view, &mut |node, next| {
            is_lost |=
                next.attribute("disabled").is_some() && node.is_same_node(focused.as_deref());
            if heir.is_none() && next.attribute("data-focus").is_some() {
                heir = Some(node.clone().unchecked_into::<HtmlElement>());
            }
        });
        match heir.filter(|_| is_lost) {
            Some(heir) => heir
                .remove_attribute("disabled")
                .and_then(|()| focus(&heir, true)),
            None => Ok(()),
        }
    }

    pub(super) fn perform(&mut self, effects: Vec<Effect>) -> Result<(), JsValue> {
        let history = self.window.history()?;
        let mut spoken = Vec::new();
        for effect in effects {
            match effect {
                Effect::Announce(words) => spoken.push(words),
                Effect::AnnounceText(selector) => {
                    if let Some(element) = self.document.query_selector(selector)? {
                        spoken.push(element.unchecked_ref::<HtmlElement>().inner_text());
                    }
                }
                Effect::Reveal(selector) => {
                    if let Some(element) = self.document.query_selector(selector)? {
                        element.scroll_into_view();
                    }
                }
                // A game goes on without a speaker.
                Effect::Play(tune) => drop(self.speaker.play(&tune)),
                Effect::Vibrate(ms) => drop(self.window.navigator().vibrate_with_duration(ms)),
                Effect::Print => self.window.print()?,
                Effect::Focus(selector) => drop(self.focus(selector)?),
                Effect::Rewind(_) => {}
                Effect::TickAfter(ms) => self.timer.set(&self.window, ms)?,
                Effect::PushAddress(hash) => {
                    history.push_state_with_url(&JsValue::NULL, "", Some(&hash))?
                }
                // Safari refuses when this is done very often, and the next one mends that.
                Effect::ReplaceAddress(hash) => {
                    drop(history.replace_state_with_url(&JsValue::NULL, "", Some(&hash)))
                }
                Effect::Share(parcel) => handover::share(parcel),
                Effect::Download { name, text } => handover::download(&self.document, name, &text)?,
                Effect::Update => drop(self.window.dispatch_event(&Event::new(UPDATE_WANTED)?)?),
            }
        }
        if !spoken.is_empty() {
            // A new element each time, so that the same words twice are read twice.
            let line = self.document.create_element("p")?;
            line.set_text_content(Some(&spoken.join(" ")));
            self.announcer.set_text_content(None);
            self.announcer.append_child(&line)?;
        }
        Ok(())
    }

    /// For when the focused control has gone or been disabled.
    pub(super) fn rescue_focus(&self) -> Result<(), JsValue> {
        if !self.focus("[data-focus]")? {
            self.focus("main")?;
        }
        Ok(())
    }

    fn focus(&self, selector: &str) -> Result<bool, JsValue> {
        let Some(element) = self.document.query_selector(selector)? else {
            return Ok(false);
        };
        // Scrolling in mid-game would move the buttons from under the thumb.
        focus(
            element.unchecked_ref(),
            element.matches("[tabindex='-1'], [data-focus]")?,
        )?;
        if element.matches("textarea, input")? {
            element.unchecked_ref::<HtmlInputElement>().select();
        }
        Ok(true)
    }
}

fn focus(element: &HtmlElement, without_scrolling: bool) -> Result<(), JsValue> {
    let options = FocusOptions::new();
    options.set_prevent_scroll(without_scrolling);
    element.focus_with_options(&options)
}
