//! Moves the keyboard focus. When the focused control is removed or disabled, the focus goes to the
//! element that the page has marked `data-focus`, or else to `main`. In a sheet it goes to the heading.

use super::Runtime;
use crate::shell::app::Message;
use crate::ui::view::Node;
use wasm_bindgen::prelude::*;
use web_sys::{Element, FocusOptions, HtmlElement, HtmlInputElement};

impl Runtime {
    /// If `view` is about to disable the focused control, moves the focus now. After the patch,
    /// that would force a layout.
    pub(super) fn move_focus_before_patch(&self, view: &Node<Message>) -> Result<(), JsValue> {
        let focused = self.document.active_element();
        let (mut is_lost, mut successor) = (false, None);
        self.tree.visit_kept_nodes(view, &mut |node, next| {
            is_lost |=
                next.attribute("disabled").is_some() && node.is_same_node(focused.as_deref());
            if successor.is_none() && next.attribute("data-focus").is_some() {
                successor = Some(node.clone().unchecked_into::<HtmlElement>());
            }
        });
        if is_lost && let Some(successor) = successor {
            // It may still be disabled from the last view, and could not take the focus then.
            successor.remove_attribute("disabled")?;
            focus_element(&successor, true)?;
        }
        Ok(())
    }

    /// Moves focus on if the control that had it has gone or been disabled.
    pub(super) fn restore_lost_focus(&self, was_focused: Option<Element>) -> Result<(), JsValue> {
        let is_lost =
            was_focused.is_some_and(|was| !was.is_connected() || was.has_attribute("disabled"));
        if is_lost && !self.focus("dialog[open] h2")? && !self.focus("[data-focus]")? {
            self.focus("main")?;
        }
        Ok(())
    }

    /// Focuses the first element that matches the selector. Returns `false` if there is none.
    pub(super) fn focus(&self, selector: &str) -> Result<bool, JsValue> {
        let Some(element) = self.document.query_selector(selector)? else {
            return Ok(false);
        };
        // Scrolling in mid-game would move the buttons from under the thumb.
        let without_scrolling = element.matches("[tabindex='-1'], [data-focus]")?;
        focus_element(element.unchecked_ref(), without_scrolling)?;
        if element.matches("textarea, input")? {
            element.unchecked_ref::<HtmlInputElement>().select();
        }
        Ok(true)
    }
}

fn focus_element(element: &HtmlElement, without_scrolling: bool) -> Result<(), JsValue> {
    let options = FocusOptions::new();
    options.set_prevent_scroll(without_scrolling);
    element.focus_with_options(&options)
}
