//! Carries out each [`Effect`] that the app asks for, such as scrolling, focusing or sharing.

use super::{Runtime, browser, sharing};
use crate::shell::Effect;
use wasm_bindgen::prelude::*;
use web_sys::{Event, ScrollIntoViewOptions, ScrollLogicalPosition};

/// `assets/loader.js` listens for this.
const UPDATE_WANTED: &str = "parlour:update-wanted";

impl Runtime {
    /// Scrolling and focusing force a layout. That costs nothing while the document is unchanged,
    /// so the effects that do not need the new elements run before the patch.
    pub(super) fn run_effects_before_patch(&self, effects: &[Effect]) -> Result<(), JsValue> {
        for effect in effects {
            match effect {
                Effect::ResetScroll(selector) => {
                    if let Some(element) = self.document.query_selector(selector)? {
                        element.set_scroll_top(0);
                    }
                }
                Effect::Focus("main") => drop(self.focus("main")?),
                _ => {}
            }
        }
        Ok(())
    }

    pub(super) fn run_effects(&mut self, effects: Vec<Effect>) -> Result<(), JsValue> {
        let mut speech = Vec::new();
        for effect in effects {
            match effect {
                Effect::Announce(part) => speech.push(part),
                Effect::ScrollToStartOf(selector) => {
                    if let Some(element) = self.document.query_selector(selector)? {
                        element.scroll_into_view();
                    }
                }
                Effect::ScrollIntoView(selector) => {
                    if let Some(element) = self.document.query_selector(selector)? {
                        let options = ScrollIntoViewOptions::new();
                        options.set_block(ScrollLogicalPosition::Nearest);
                        element.scroll_into_view_with_scroll_into_view_options(&options);
                    }
                }
                // It is asked only once, because Firefox prompts the user each time.
                Effect::Persist if self.has_asked_to_persist => {}
                Effect::Persist => {
                    self.has_asked_to_persist = true;
                    let _ = browser::ask_to_persist();
                }
                // An error is ignored, since the game works without sound.
                Effect::Play(tune) => drop(self.speaker.play(&tune)),
                Effect::Vibrate(ms) => drop(self.window.navigator().vibrate_with_duration(ms)),
                Effect::Print => self.window.print()?,
                Effect::ResetScroll(_) | Effect::Focus("main") => {}
                Effect::Focus(selector) => drop(self.focus(selector)?),
                Effect::TickAfter(Some(ms)) => self.tick_timer.set(&self.window, ms)?,
                Effect::TickAfter(None) => self.tick_timer.clear(&self.window),
                Effect::PushAddress(hash) => self.history.push(&hash)?,
                // Safari refuses when this is done very often. The next call then sets the right
                // address.
                Effect::ReplaceAddress(hash) => drop(self.history.replace(&hash)),
                Effect::RemoveQuery => self.history.remove_query()?,
                Effect::Share(request) => sharing::share(request),
                Effect::Download { name, text } => sharing::download(&self.document, name, &text)?,
                Effect::Update => drop(self.window.dispatch_event(&Event::new(UPDATE_WANTED)?)?),
            }
        }
        if !speech.is_empty() {
            self.announcer.unspoken = speech;
        }
        Ok(())
    }
}
