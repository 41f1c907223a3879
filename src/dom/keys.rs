//! Keyboard handling that the browser does not do by itself:
//!
//! - A shortcut key presses the button whose `aria-keyshortcuts` names it.
//! - On a page with a terminal, typing anywhere goes to the terminal's field.
//! - An on-screen key, such as the "/" beside a phone's number pad, types into the focused field.
//!
//! These functions return `Option` only so that `?` can give up when an element is missing.

use crate::ui::view::{CONSOLE, TYPES_TEXT};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, HtmlInputElement, KeyboardEvent};

const LANGUAGE_LIST: &str = ".language select";

/// Handles a `keydown`, a `mousedown` or a `click`.
pub(super) fn handle(event: &Event) -> Option<()> {
    let target: Element = event.target()?.dyn_into().ok()?;
    match event.dyn_ref() {
        Some(key) => handle_key(key, &target),
        None => handle_on_screen_key(event, &target),
    }
}

fn handle_on_screen_key(event: &Event, button: &Element) -> Option<()> {
    let typed = button.get_attribute(TYPES_TEXT)?;
    // The accidental half of a double tap has been cancelled already.
    if event.default_prevented() {
        return None;
    }
    // Cancelling `mousedown` keeps the focus in the field, so the phone's keyboard stays open.
    event.prevent_default();
    if event.type_() != "click" {
        return None;
    }
    let field = button.owner_document()?.active_element()?;
    let field: HtmlInputElement = field.dyn_into().ok()?;
    let caret = field.selection_start().ok()?? + typed.len() as u32;
    field.set_range_text(&typed).ok()?;
    field.set_selection_range(caret, caret).ok()?;
    field.dispatch_event(&Event::new("input").ok()?).ok()?;
    Some(())
}

fn handle_key(event: &KeyboardEvent, target: &Element) -> Option<()> {
    // In the list of languages a game's key must play the game, and not pick another language.
    if target.matches(LANGUAGE_LIST).ok()?
        && !event.ctrl_key()
        && !event.meta_key()
        && !event.alt_key()
    {
        let main = target.owner_document()?.query_selector("main").ok()??;
        let button = shortcut_button(latin_character(event)?, &main)?;
        event.prevent_default();
        main.unchecked_ref::<HtmlElement>().focus().ok()?;
        button.click();
        return Some(());
    }
    let takes_typing = "textarea, select, input:not([type=checkbox], [type=range])";
    if target.matches(takes_typing).ok()? || event.alt_key() {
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
    let is_for_the_terminal = if event.ctrl_key() || event.meta_key() {
        key.eq_ignore_ascii_case("v")
    } else if key == "Enter" {
        !target.matches("a, button, input, summary").ok()?
    } else {
        let character = latin_character(event)?;
        if let Some(button) = shortcut_button(character, target) {
            event.prevent_default();
            button.click();
            return Some(());
        }
        character != ' '
    };
    if is_for_the_terminal {
        focus_terminal(target)?;
    }
    Some(())
}

/// The browser then types the key into the terminal's field, since it has the focus.
fn focus_terminal(target: &Element) -> Option<()> {
    // A click in the page's margin leaves the focus on the body.
    let page = target.closest("main, body").ok()??;
    let field = page
        .query_selector(&format!("[{CONSOLE}]:enabled"))
        .ok()??;
    field.unchecked_ref::<HtmlElement>().focus().ok()
}

/// A Korean keyboard layout reports a Korean letter, so the Latin letter of the same physical key
/// is used then.
fn latin_character(event: &KeyboardEvent) -> Option<char> {
    match event.key() {
        key if key.len() == 1 => key.chars().next(),
        _ => event.code().strip_prefix("Key")?.chars().next(),
    }
}

/// The enabled button that has this key as its shortcut. There is none unless the focus is in `main`.
fn shortcut_button(key: char, target: &Element) -> Option<HtmlElement> {
    if !key.is_ascii_alphanumeric() {
        return None;
    }
    let selector = format!("[aria-keyshortcuts~='{key}' i]:enabled");
    let main = target.closest("main").ok()??;
    Some(main.query_selector(&selector).ok()??.unchecked_into())
}
