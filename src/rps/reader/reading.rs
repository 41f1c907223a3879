//! What the Reader thinks before a throw.

use crate::rps::Hand;

/// A family of the model's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// What people in general do here.
    People,
    /// How often the player throws each hand.
    Favourite,
    /// The player's move after a win, a loss or a draw.
    AfterResult,
    /// The player's last hands foretell the next, as in a cycle.
    OwnSequence,
    /// The player answers the computer's last hands.
    Reaction,
    /// A long run of throws has occurred before.
    Repeat,
    /// The player counters the computer's habits or its prediction.
    Outguessing,
}

impl Cue {
    pub(crate) const ALL: [Self; 7] = [
        Self::People,
        Self::Favourite,
        Self::AfterResult,
        Self::OwnSequence,
        Self::Reaction,
        Self::Repeat,
        Self::Outguessing,
    ];
}

/// A belief about the coming throw, and what to do about it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reading {
    /// The chance of each of the player's hands, by number.
    pub(crate) expected: [f32; 3],
    /// The chance that the Reader throws each hand.
    pub(crate) plan: [f32; 3],
    /// The family that did most for the plan; none if it is guessing or playing safe.
    pub(crate) lean: Option<Cue>,
}

impl Reading {
    /// The Reader's hand, given 32 uniformly random bits.
    pub(crate) fn draw(&self, random: u32) -> Hand {
        // 24 bits, since more could round up to 1.
        let point = (random >> 8) as f32 / (1 << 24) as f32;
        let [rock, paper, _] = self.plan;
        Hand::ALL[usize::from(point >= rock) + usize::from(point >= rock + paper)]
    }
}
