//! One set of listeners on the window, and the messages that their events become.

use super::{Runtime, Work, dispatch, handover};
use crate::app::Message;
use crate::view::{Handler, LATER};
use wasm_bindgen::prelude::*;
use web_sys::{
    Document, Element, Event, HtmlDialogElement, HtmlElement, HtmlInputElement, KeyboardEvent,
    MouseEvent, Window,
};

/// `assets/loader.js` sends this when a new release is waiting.
const UPDATE_READY: &str = "parlour:update-ready";

/// How far apart, in pixels, two taps of one thumb can land.
const THUMB: i32 = 32;

pub(super) type Listener = Closure<dyn Fn(Event)>;

/// A click on a button or link.
pub(super) struct Click {
    control: Element,
    x: i32,
    y: i32,
}

impl Click {
    /// Whether its control has since been removed, moved or covered. Asking costs a layout.
    fn control_has_gone(&self, document: &Document) -> bool {
        let now = document.element_from_point(self.x as f32, self.y as f32);
        !self.control.contains(now.as_deref())
    }
}

pub(super) fn listen(window: &Window) -> Result<[Listener; 2], JsValue> {
    let queued = Listener::new(|event: Event| {
        if event.type_() == "submit" {
            event.prevent_default();
        }
        dispatch(Work::Event(event));
    });
    for name in [
        "click",
        "input",
        "submit",
        "cancel",
        "close",
        "hashchange",
        "popstate",
        "storage",
        "pageshow",
        UPDATE_READY,
    ] {
        // On the way down, since a dialog's events do not bubble.
        window.add_event_listener_with_callback_and_bool(
            name,
            queued.as_ref().unchecked_ref(),
            true,
        )?;
    }
    let keys = Listener::new(|event: Event| shortcut(event.dyn_ref()).unwrap_or_default());
    window.add_event_listener_with_callback("keydown", keys.as_ref().unchecked_ref())?;
    Ok([queued, keys])
}

impl Runtime {
    pub(super) fn message_for(&mut self, event: &Event) -> Option<Message> {
        let name = event.type_();
        match name.as_str() {
            "hashchange" => self.trail.changed_address(),
            "popstate" => self.trail.moved(self.app.sheet()),
            // Escape, or Android's Back. `close` comes late, but some browsers skip `cancel`.
            "cancel" | "close" => {
                let dialog: HtmlDialogElement = event.target()?.dyn_into().ok()?;
                let is_closing = name == "cancel" || !dialog.open();
                (is_closing && self.app.sheet().is_some()).then_some(Message::Sheet(None))
            }
            // A page that returns from the Back cache has missed its storage events.
            "storage" | "pageshow" => Some(Message::StorageChanged),
            UPDATE_READY => Some(Message::UpdateReady),
            _ => self.message_from_page(&name, event),
        }
    }

    fn message_from_page(&mut self, name: &str, event: &Event) -> Option<Message> {
        let target: Element = event.target()?.dyn_into().ok()?;
        if name == "click" && self.lands_on_newcomer(event.unchecked_ref(), &target) {
            event.prevent_default();
            return None;
        }
        let drawn = self.tree.handler_for(&target)?;
        let pressed_by = if drawn.selector.starts_with("form") {
            "submit"
        } else {
            "click"
        };
        // Lists and text areas have a `value` too.
        let field: &HtmlInputElement = target.unchecked_ref();
        match drawn.handler.as_ref()? {
            Handler::Press(message) if name == pressed_by => Some(message.clone()),
            Handler::Opens(sheet) if name == pressed_by => Some(Message::Sheet(Some(*sheet))),
            Handler::Input(message) if name == "input" => {
                // Dictating many lines fires an event for each, all with the whole text.
                let value = field.value();
                let is_repeat =
                    drawn.selector == "textarea" && drawn.attribute("value") == Some(&value);
                (!is_repeat).then(|| message(value))
            }
            Handler::File(limit, message) if name == "input" => {
                handover::read_file(field, *limit, message.clone())
            }
            _ => None,
        }
    }

    /// Whether this is the second half of a double tap whose first half took its button away, so
    /// that it now meets a control that nobody aimed at. Taps on a button that stays all count.
    fn lands_on_newcomer(&mut self, click: &MouseEvent, target: &Element) -> bool {
        let control = target
            .closest("button, a, .scrim")
            .ok()
            .flatten()
            .filter(|_| click.detail() > 0);
        let this = control.map(|control| Click {
            control,
            x: click.client_x(),
            y: click.client_y(),
        });
        let last = std::mem::replace(&mut self.last_click, this);
        let Some((last, this)) = last.zip(self.last_click.as_ref()) else {
            return false;
        };
        let same_spot = (last.x - this.x).abs().max((last.y - this.y).abs()) < THUMB;
        click.detail() > 1
            && same_spot
            && last.control != this.control
            && last.control_has_gone(&self.document)
    }
}

/// Whether the event came from a part of the page that is otherwise drawn [later](LATER).
pub(super) fn is_in_later_part(event: &Event) -> bool {
    let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
    let part = target.and_then(|target| target.closest(&format!("[{LATER}]")).ok());
    part.flatten().is_some()
}

/// Presses the button whose `aria-keyshortcuts` names this key, if focus is in the game.
fn shortcut(event: Option<&KeyboardEvent>) -> Option<()> {
    let event = event?;
    let target: Element = event.target()?.dyn_into().ok()?;
    let typing = "textarea, select, input:not([type=checkbox], [type=range])";
    if target.matches(typing).ok()? || event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let key = event.key();
    if event.repeat() {
        // A held Enter would otherwise press one button after another.
        if key == "Enter" {
            event.prevent_default();
        }
        return None;
    }
    // With a Korean layout the key is a jamo, so its place on the keyboard stands in.
    let code = event.code();
    let is_latin = key.len() == 1;
    let name = if is_latin {
        &key
    } else {
        code.strip_prefix("Key")?
    };
    let name = name.chars().next().filter(char::is_ascii_alphanumeric)?;
    let selector = format!("[aria-keyshortcuts~='{name}' i]:enabled");
    let button = target
        .closest("main")
        .ok()??
        .query_selector(&selector)
        .ok()??;
    event.prevent_default();
    button.unchecked_ref::<HtmlElement>().click();
    Some(())
}
