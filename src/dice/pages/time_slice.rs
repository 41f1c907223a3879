//! Limits how long a page works in one tick, so that solving a game never freezes it.

use crate::shell::Context;
use std::ops::Range;

const SLICE_MS: u64 = 8;

/// It is a range of times, so that the slice also ends if the clock is set back.
pub(super) struct TimeSlice(Range<u64>);

impl TimeSlice {
    pub(super) fn start(cx: &Context) -> Self {
        let now_ms = cx.host.now_ms();
        Self(now_ms..now_ms + SLICE_MS)
    }

    pub(super) fn has_time_left(&self, cx: &Context) -> bool {
        self.0.contains(&cx.host.now_ms())
    }
}
