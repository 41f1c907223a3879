//! A callback that can be asked for again and again, without a new closure each time.

use wasm_bindgen::prelude::*;
use web_sys::Window;

pub(super) struct Timer {
    ring: Closure<dyn Fn()>,
    handle: i32,
}

impl Timer {
    pub(super) fn new(ring: fn()) -> Self {
        let ring = Closure::new(ring);
        Self { ring, handle: 0 }
    }

    pub(super) fn clear(&self, window: &Window) {
        window.clear_timeout_with_handle(self.handle);
    }

    /// Replaces the last setting.
    pub(super) fn set(&mut self, window: &Window, ms: u32) -> Result<(), JsValue> {
        self.clear(window);
        let ring = self.ring.as_ref().unchecked_ref();
        self.handle =
            window.set_timeout_with_callback_and_timeout_and_arguments_0(ring, ms as i32)?;
        Ok(())
    }

    pub(super) fn set_for_next_frame(&self, window: &Window) -> Result<(), JsValue> {
        let ring = self.ring.as_ref().unchecked_ref();
        window.request_animation_frame(ring).map(drop)
    }
}
