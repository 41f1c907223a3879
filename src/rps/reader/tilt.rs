//! A leaning among the three hands, as a point in the plane.
//!
//! The hands are the cube roots of 1, so multiplying by a hand turns a leaning that many places
//! round the circle of what beats what. Only arithmetic that IEEE 754 fixes exactly is used, so
//! every machine gets the same bits.

use std::ops::{Add, AddAssign, Mul, Sub};

/// Keeps fading sums away from subnormal numbers, which are slow.
pub(crate) const DUST: f32 = 1e-9;

const SINE: f32 = 0.866_025_4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tilt(pub(crate) f32, pub(crate) f32);

// The release build optimises for size, and would otherwise make a call of every sum.
impl Tilt {
    pub(crate) const NONE: Self = Self(0.0, 0.0);
    /// Certainty of each hand, by number.
    pub(crate) const HANDS: [Self; 3] = [Self(1.0, 0.0), Self(-0.5, SINE), Self(-0.5, -SINE)];

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.0 * other.0 + self.1 * other.1
    }

    /// Multiplying by this undoes the turn that multiplying by `self` makes.
    #[inline(always)]
    pub(crate) fn mirrored(self) -> Self {
        Self(self.0, -self.1)
    }

    #[inline(always)]
    pub(crate) fn faded(self, keep: f32) -> Self {
        self * keep + Self(DUST, DUST)
    }

    /// The chance of a hand, if `self` is an average of hands.
    #[inline(always)]
    pub(crate) fn chance(self, hand: Self) -> f32 {
        (1.0 + 2.0 * self.dot(hand)) * (1.0 / 3.0)
    }

    /// Net wins from throwing the hand with this number at a player whose average hand is `self`.
    pub(crate) fn payoff(self, hand: usize) -> f32 {
        self.chance(Self::HANDS[(hand + 2) % 3]) - self.chance(Self::HANDS[(hand + 1) % 3])
    }

    /// The number of the hand with the highest payoff.
    pub(crate) fn best_reply(self) -> usize {
        let better = |a, b| {
            if self.payoff(b) > self.payoff(a) {
                b
            } else {
                a
            }
        };
        better(better(0, 1), 2)
    }

    /// The average hand, if `self` holds log-odds.
    pub(crate) fn softmax(self) -> Self {
        let (mut sum, mut total) = (Self::NONE, 0.0);
        for hand in Self::HANDS {
            let odds = exp(self.dot(hand));
            sum += hand * odds;
            total += odds;
        }
        sum * (1.0 / total)
    }
}

/// Close to `f32::exp` for log-odds of a usual size, and finite and positive for any.
fn exp(power: f32) -> f32 {
    let step = (power.abs() / 32.0).min(0.5);
    let mut value = 1.0 + step + step * step / 2.0;
    for _ in 0..5 {
        value *= value;
    }
    if power < 0.0 { 1.0 / value } else { value }
}

impl Add for Tilt {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl AddAssign for Tilt {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Tilt {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0, self.1 - other.1)
    }
}

impl Mul<f32> for Tilt {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

impl Mul for Tilt {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self(
            self.0 * other.0 - self.1 * other.1,
            self.0 * other.1 + self.1 * other.0,
        )
    }
}
