//! Opens and closes the one modal `dialog` element, so that it is open exactly while the app has a
//! sheet.

use super::Runtime;
use crate::shell::Effect;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

impl Runtime {
    /// Call this before the patch. Closing returns the focus to the button that opened the sheet,
    /// which the patch may remove.
    pub(super) fn close_sheet_if_gone(&mut self, effects: &[Effect]) -> Result<(), JsValue> {
        if self.app.sheet().is_none()
            && let Some(dialog) = self.shown_dialog.take()
        {
            dialog.close();
            self.announcer.move_into(&self.root)?;
            // The last effect wins, so a notice is preferred to the top of a new page.
            self.to_show_after_sheet = effects.iter().rev().find_map(|effect| match effect {
                Effect::ScrollIntoView(selector) => Some(*selector),
                Effect::ResetScroll("html") => Some("header"),
                _ => None,
            });
        }
        Ok(())
    }

    /// Scrolls to the notice or the page that answers a press in a sheet. It must wait until the
    /// sheet's history entry has been left, because the browser then scrolls back to where the
    /// sheet was opened.
    pub(super) fn show_answer_after_sheet(&mut self) -> Result<(), JsValue> {
        if self.history.is_leaving_sheet() {
            return Ok(());
        }
        match self.to_show_after_sheet.take() {
            Some(selector) => self.run_effects(vec![Effect::ScrollIntoView(selector)]),
            None => Ok(()),
        }
    }

    /// Call this after the patch, so that the dialog has something to focus.
    pub(super) fn show_sheet_if_new(&mut self) -> Result<(), JsValue> {
        if self.app.sheet().is_some()
            && self.shown_dialog.is_none()
            && let Some(dialog) = self.root.query_selector("dialog")?
        {
            // A screen reader ignores everything outside a modal dialog, so the live region moves
            // into it.
            self.announcer.move_into(&dialog)?;
            let dialog: HtmlDialogElement = dialog.dyn_into()?;
            self.shown_dialog.insert(dialog).show_modal()?;
        }
        Ok(())
    }
}
