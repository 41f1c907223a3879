//! Ignores the accidental half of a double tap. The first tap may replace its button with another,
//! such as Roll with New game, and the second would then press a button that nobody aimed at.
//! A page can also ask for this on buttons that stay, by marking them with `SINGLE_TAPS`.

use crate::ui::view::SINGLE_TAPS;
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, MouseEvent, PointerEvent};

/// How far apart, in pixels, two taps of one thumb can land.
const THUMB_PIXELS: i32 = 32;
/// A mouse that has moved further than this has been aimed at something else.
const MOUSE_PIXELS: i32 = 10;
/// Nobody can see a new control and aim at it in less time than this.
const DOUBLE_TAP_MS: f64 = 400.0;

#[derive(Default)]
pub(super) struct DoubleTaps {
    last: Option<Tap>,
    is_mouse: bool,
}

struct Tap {
    control: Element,
    x: i32,
    y: i32,
    ms: f64,
    /// How far the page was scrolled once the tap had been answered.
    scroll: Option<i32>,
}

impl DoubleTaps {
    /// Watches the events between taps. Typing, or a change of address that the last tap did not
    /// cause, shows that the next tap is not the second of a pair.
    pub(super) fn observe(&mut self, name: &str, event: &Event) {
        let was_link = self
            .last
            .as_ref()
            .is_some_and(|last| last.control.has_attribute("href"));
        match name {
            // The pointer's type is read here, because iOS reports every click as a mouse's.
            "pointerdown" => {
                self.is_mouse = event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse"
            }
            "hashchange" if was_link => {}
            "hashchange" | "input" => self.last = None,
            _ => {}
        }
    }

    /// Call this after a frame, when reading the scroll position forces no layout.
    pub(super) fn note_scroll_position(&mut self, document: &Document) {
        if let Some(last) = &mut self.last {
            last.scroll = Some(scroll_of(document));
        }
    }

    /// Whether this click is the second half of a double tap, and the first half took its button
    /// away. Quick taps on a button that stays all count, unless it is marked with `SINGLE_TAPS`.
    pub(super) fn is_accidental(
        &mut self,
        click: &MouseEvent,
        target: &Element,
        document: &Document,
    ) -> bool {
        let control = target
            .closest("button, a, label, summary, .scrim")
            .ok()
            .flatten();
        // A click that was made with the keyboard has a `detail` of 0, and is never a double tap.
        let control = if click.detail() > 0 { control } else { None };
        let this = control.map(|control| Tap {
            control,
            x: click.client_x(),
            y: click.client_y(),
            ms: click.time_stamp(),
            scroll: None,
        });
        let last = std::mem::replace(&mut self.last, this);
        let Some((last, this)) = last.zip(self.last.as_ref()) else {
            return false;
        };
        // `detail` counts a mouse's clicks at the user's own double-click speed. On iOS it is
        // always 1, so the time is checked too.
        let is_quick = this.ms - last.ms < DOUBLE_TAP_MS || click.detail() > 1;
        let reach = if self.is_mouse {
            MOUSE_PIXELS
        } else {
            THUMB_PIXELS
        };
        let same_spot = (last.x - this.x).abs().max((last.y - this.y).abs()) < reach;
        if !is_quick || !same_spot {
            return false;
        }
        let takes_single_taps = this.control.closest(&format!("[{SINGLE_TAPS}]"));
        matches!(takes_single_taps, Ok(Some(_)))
            || (last.control != this.control
                && !last.has_been_scrolled_from(document)
                && last.control_has_gone(document))
    }
}

fn scroll_of(document: &Document) -> i32 {
    document
        .document_element()
        .map_or(0, |html| html.scroll_top())
}

impl Tap {
    fn has_been_scrolled_from(&self, document: &Document) -> bool {
        self.scroll
            .is_some_and(|was| (was - scroll_of(document)).abs() >= THUMB_PIXELS)
    }

    /// Whether the tapped control has since been removed, moved or covered. This forces a layout,
    /// so it is checked last.
    fn control_has_gone(&self, document: &Document) -> bool {
        let now = document.element_from_point(self.x as f32, self.y as f32);
        !self.control.contains(now.as_deref())
    }
}
