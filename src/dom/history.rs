//! The browser's history. An open sheet has an entry of its own, whose state is the sheet's name,
//! so that Back closes it and Forward opens it again.

use crate::shell::app::Message;
use crate::shell::routing;
use crate::ui::view::Sheet;
use wasm_bindgen::prelude::*;
use web_sys::{History, Location, Window};

pub(super) struct SheetHistory {
    history: History,
    location: Location,
    /// The address that the app knows of.
    hash: String,
    /// Whether `history.back()` has been called and has not finished. It must not be called twice.
    is_leaving_sheet: bool,
}

impl SheetHistory {
    pub(super) fn of(window: &Window) -> Result<Self, JsValue> {
        Ok(Self {
            history: window.history()?,
            location: window.location(),
            hash: window.location().hash()?,
            is_leaving_sheet: false,
        })
    }

    /// Adds a history entry for a new page. A page that is opened from a sheet replaces the sheet's
    /// entry.
    pub(super) fn push(&mut self, hash: &str) -> Result<(), JsValue> {
        if self.sheet_here().is_some() {
            return self.replace(hash);
        }
        self.history
            .push_state_with_url(&JsValue::NULL, "", Some(hash))?;
        self.hash = self.location.hash()?;
        Ok(())
    }

    pub(super) fn replace(&mut self, hash: &str) -> Result<(), JsValue> {
        self.history
            .replace_state_with_url(&JsValue::NULL, "", Some(hash))?;
        self.hash = self.location.hash()?;
        Ok(())
    }

    pub(super) fn remove_query(&mut self) -> Result<(), JsValue> {
        self.replace(&(self.location.pathname()? + &self.hash))
    }

    /// Adds a history entry when a sheet has opened, and goes back from it when the sheet has
    /// closed. If the browser refuses, the sheet still works.
    pub(super) fn sync_with_sheet(&mut self, open: Option<Sheet>) {
        match (open, self.sheet_here()) {
            _ if self.is_leaving_sheet => {}
            // The address has changed, and `hashchange` is yet to come.
            _ if self.location.hash().is_ok_and(|hash| hash != self.hash) => {}
            (Some(sheet), None) => drop(self.history.push_state(&sheet.name().into(), "")),
            (None, Some(_)) => self.is_leaving_sheet = self.history.back().is_ok(),
            _ => {}
        }
    }

    /// Handles a move to another history entry. `open` is the sheet that the app has open. A move
    /// to another address is left to `on_hashchange`.
    pub(super) fn on_popstate(&mut self, open: Option<Sheet>) -> Option<Message> {
        let was_own_move = std::mem::take(&mut self.is_leaving_sheet);
        if self.location.hash().ok()? != self.hash {
            return None;
        }
        if was_own_move {
            self.sync_with_sheet(open);
            return None;
        }
        Some(Message::Sheet(self.sheet_here()))
    }

    /// Handles a move to another address. The browser fires this after `popstate`.
    pub(super) fn on_hashchange(&mut self) -> Option<Message> {
        self.hash = self.location.hash().ok()?;
        Some(Message::Address(self.hash.clone(), self.sheet_here()))
    }

    pub(super) fn is_leaving_sheet(&self) -> bool {
        self.is_leaving_sheet
    }

    /// The sheet that the current history entry stands for.
    fn sheet_here(&self) -> Option<Sheet> {
        routing::sheet_named(&self.history.state().ok()?.as_string()?)
    }
}
