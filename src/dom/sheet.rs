//! Keeps the one modal `dialog` open just while the app has a sheet.

use super::Runtime;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

impl Runtime {
    /// Before the patch, while the button that gets the focus back is sure to be there.
    pub(super) fn close_sheet_if_gone(&mut self) -> Result<(), JsValue> {
        if self.app.sheet().is_none()
            && let Some(dialog) = self.shown_dialog.take()
        {
            dialog.close();
            self.announcer.move_into(&self.root)?;
        }
        Ok(())
    }

    /// After the patch, so that there is something to focus.
    pub(super) fn show_sheet_if_new(&mut self) -> Result<(), JsValue> {
        if self.app.sheet().is_some()
            && self.shown_dialog.is_none()
            && let Some(dialog) = self.root.query_selector("dialog")?
        {
            // All that is outside a modal dialog is silenced.
            self.announcer.move_into(&dialog)?;
            let dialog: HtmlDialogElement = dialog.dyn_into()?;
            self.shown_dialog.insert(dialog).show_modal()?;
        }
        Ok(())
    }
}
