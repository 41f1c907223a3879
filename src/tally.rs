//! Counts of results, as the player sees them.

use crate::{ByOutcome, Outcome};

pub(crate) type Tally = ByOutcome<u32>;

impl Tally {
    pub(crate) fn count(&mut self, outcome: Outcome) {
        self[outcome] = self[outcome].saturating_add(1);
    }

    pub(crate) fn played(self) -> u32 {
        self.won
            .saturating_add(self.drawn)
            .saturating_add(self.lost)
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.combine(other, u32::max) == self
    }

    pub(crate) fn combine(self, other: Self, with: fn(u32, u32) -> u32) -> Self {
        Self::from_fn(|outcome| with(self[outcome], other[outcome]))
    }
}
