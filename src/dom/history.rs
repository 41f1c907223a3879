//! The browser's history. An open sheet has an entry of its own, so that Back closes it.

use wasm_bindgen::prelude::*;
use web_sys::{History, Window};

/// The state of a sheet's entry.
const SHEET: &str = "sheet";

pub(super) struct Trail {
    history: History,
    /// Going back takes a moment, and must not be asked for twice.
    is_leaving_sheet: bool,
}

impl Trail {
    pub(super) fn of(window: &Window) -> Result<Self, JsValue> {
        Ok(Self {
            history: window.history()?,
            is_leaving_sheet: false,
        })
    }

    /// A page that is opened from a sheet takes over the sheet's entry.
    pub(super) fn push(&self, hash: &str) -> Result<(), JsValue> {
        match self.is_at_sheet() {
            true => self.replace(hash),
            false => self
                .history
                .push_state_with_url(&JsValue::NULL, "", Some(hash)),
        }
    }

    pub(super) fn replace(&self, hash: &str) -> Result<(), JsValue> {
        self.history
            .replace_state_with_url(&JsValue::NULL, "", Some(hash))
    }

    /// Adds the sheet's entry, or steps off it. If the browser refuses, the sheet still works.
    pub(super) fn follow_sheet(&mut self, is_open: bool) {
        match (is_open, self.is_at_sheet()) {
            _ if self.is_leaving_sheet => {}
            (true, false) => drop(self.history.push_state(&SHEET.into(), "")),
            (false, true) => self.is_leaving_sheet = self.history.back().is_ok(),
            _ => {}
        }
    }

    /// Call it on arriving at another entry. True if the user went there, and not `follow_sheet`.
    pub(super) fn arrive(&mut self) -> bool {
        !std::mem::take(&mut self.is_leaving_sheet)
    }

    fn is_at_sheet(&self) -> bool {
        self.history.state().is_ok_and(|state| state == SHEET)
    }
}
