//! How sweet and how sour a drink is, and whether that is within the range of published punches.
//! `docs/reference/punch.md` says how the range was found.

use crate::keyed::keyed;
use std::cmp::Ordering;
use std::ops::{Add, Mul};

/// The most sweetness that a punch with no acid may have, in grams per 100 ml.
const MAX_SWEETNESS_WITHOUT_ACID: f64 = 16.0;
/// Sweet and sour offset each other, so each per cent of acid allows this many more grams.
const EXTRA_SWEETNESS_PER_ACID: f64 = 7.0;
/// The most sweetness that any punch may have.
const MAX_SWEETNESS: f64 = 24.0;

/// The most acid that a punch with no sugar may have, in per cent. A dry wine has about this much.
const MAX_ACID_WITHOUT_SUGAR: f64 = 0.75;
/// Each gram of sweetness allows this much more acid.
const EXTRA_ACID_PER_SWEETNESS: f64 = 0.07;
/// The most acid that any punch may have.
const MAX_ACID: f64 = 1.6;

/// A punch with less sweetness than this is dry, unless it is too sour.
const DRY_BELOW: f64 = 4.0;

/// A guest notices a change that is larger than both this share of the old value and the smallest
/// noticeable step below.
const NOTICEABLE_SHARE: f64 = 0.1;
const NOTICEABLE_SWEETNESS: f64 = 0.5;
const NOTICEABLE_ACID: f64 = 0.05;

/// The corners of the acceptable range, in order, for drawing it on a chart of sugar against acid.
pub(crate) const RANGE_CORNERS: [Flavour; 6] = [
    Flavour::new(0.0, 0.0),
    Flavour::new(MAX_SWEETNESS_WITHOUT_ACID, 0.0),
    Flavour::new(
        MAX_SWEETNESS,
        (MAX_SWEETNESS - MAX_SWEETNESS_WITHOUT_ACID) / EXTRA_SWEETNESS_PER_ACID,
    ),
    Flavour::new(MAX_SWEETNESS, MAX_ACID),
    Flavour::new(
        (MAX_ACID - MAX_ACID_WITHOUT_SUGAR) / EXTRA_ACID_PER_SWEETNESS,
        MAX_ACID,
    ),
    Flavour::new(0.0, MAX_ACID_WITHOUT_SUGAR),
];

/// The sugar and acid in 100 ml of a drink. A mixture has its parts' average, weighted by volume.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Flavour {
    /// The grams of real sugar.
    pub(crate) sugar: f64,
    /// The grams of sugar that the drink tastes of. It is more than `sugar` in a diet drink.
    pub(crate) sweetness: f64,
    /// The acid in per cent.
    pub(crate) acid: f64,
}

/// The verdict on a [`Flavour`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taste {
    Balanced,
    /// The drink has little sugar and little acid, which is not a fault.
    Dry,
    TooSweet,
    TooSour,
}

keyed!(ByTaste for Taste {
    balanced: Balanced,
    dry: Dry,
    too_sweet: TooSweet,
    too_sour: TooSour,
});

impl Taste {
    pub(crate) fn is_a_fault(self) -> bool {
        matches!(self, Self::TooSweet | Self::TooSour)
    }
}

/// How a new flavour compares with an old one. A difference too small to notice counts as `Equal`.
#[derive(Clone, Copy)]
pub(crate) struct FlavourChange {
    pub(crate) sweetness: Ordering,
    pub(crate) acid: Ordering,
}

impl FlavourChange {
    pub(crate) fn is_noticeable(self) -> bool {
        self.sweetness.is_ne() || self.acid.is_ne()
    }
}

impl Flavour {
    /// The flavour of a drink whose sweetness all comes from sugar.
    pub(crate) const fn new(sugar: f64, acid: f64) -> Self {
        Self {
            sugar,
            sweetness: sugar,
            acid,
        }
    }

    /// The same flavour with a sweetener in place of the sugar.
    pub(super) fn as_diet(self) -> Self {
        Self { sugar: 0.0, ..self }
    }

    /// The sweetness as a share of the most that this much acid allows. Over 1 is too sweet.
    pub(super) fn share_of_sweetness_limit(self) -> f64 {
        let limit = MAX_SWEETNESS_WITHOUT_ACID + EXTRA_SWEETNESS_PER_ACID * self.acid;
        self.sweetness / MAX_SWEETNESS.min(limit)
    }

    /// The acid as a share of the most that this much sweetness allows. Over 1 is too sour.
    pub(super) fn share_of_acid_limit(self) -> f64 {
        let limit = MAX_ACID_WITHOUT_SUGAR + EXTRA_ACID_PER_SWEETNESS * self.sweetness;
        self.acid / MAX_ACID.min(limit)
    }

    /// A drink that is over both limits gets the fault that is further over.
    pub(crate) fn taste(self) -> Taste {
        let sweet = self.share_of_sweetness_limit();
        let sour = self.share_of_acid_limit();
        if sweet > 1.0 && sweet > sour {
            Taste::TooSweet
        } else if sour > 1.0 {
            Taste::TooSour
        } else if self.sweetness < DRY_BELOW {
            Taste::Dry
        } else {
            Taste::Balanced
        }
    }

    /// What a guest would notice if this flavour became `new`.
    pub(crate) fn change_to(self, new: Self) -> FlavourChange {
        FlavourChange {
            sweetness: noticeable_change(self.sweetness, new.sweetness, NOTICEABLE_SWEETNESS),
            acid: noticeable_change(self.acid, new.acid, NOTICEABLE_ACID),
        }
    }
}

fn noticeable_change(old: f64, new: f64, smallest_step: f64) -> Ordering {
    let threshold = smallest_step.max(old * NOTICEABLE_SHARE);
    if new - old > threshold {
        Ordering::Greater
    } else if old - new > threshold {
        Ordering::Less
    } else {
        Ordering::Equal
    }
}

impl Add for Flavour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            sugar: self.sugar + other.sugar,
            sweetness: self.sweetness + other.sweetness,
            acid: self.acid + other.acid,
        }
    }
}

impl Mul<f64> for Flavour {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self {
            sugar: self.sugar * factor,
            sweetness: self.sweetness * factor,
            acid: self.acid * factor,
        }
    }
}
