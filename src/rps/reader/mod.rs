//! The opponent that reads people.

#![allow(dead_code)]

mod reading;

use super::Hand;
pub(crate) use reading::{Cue, Reading};

/// A pure function of the throws so far.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reader {
    last: usize,
    followers: [[f32; 3]; 3],
}

impl Reader {
    /// Learns from what was really played.
    pub(crate) fn record(&mut self, player: Hand, _computer: Hand) {
        self.followers[self.last][player as usize] += 1.0;
        self.last = player as usize;
    }

    /// What it makes of the coming throw.
    pub(crate) fn reading(&self) -> Reading {
        let counts = self.followers[self.last];
        let total = counts.iter().sum::<f32>() + 3.0;
        let expected = counts.map(|count| (count + 1.0) / total);
        let likely = Hand::ALL
            .into_iter()
            .find(|&hand| expected[hand as usize] > 0.5);
        let plan = likely.map_or([1.0 / 3.0; 3], |likely| {
            Hand::ALL.map(|hand| f32::from(hand == likely.beaten_by()))
        });
        Reading {
            expected,
            plan,
            lean: likely.map(|_| Cue::OwnSequence),
        }
    }
}
