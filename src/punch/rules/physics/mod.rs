//! The physics of a drink: volume, strength and grams of alcohol. `docs/reference/punch.md` gives the sources.

mod blend;
mod ethanol;
mod standard_drink;

pub use blend::mix;
pub(crate) use blend::{Blend, ByIceState, IceState};
pub(crate) use standard_drink::{ByRegion, Region, grams_of_alcohol};

/// Finds the `x` from 0 to 1 at which `rising(x)` is `wanted`, as exactly as an `f64` allows.
/// If the function never reaches `wanted`, the result is the nearer end of the range.
pub(super) fn bisect(wanted: f64, rising: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, 1.0);
    for _ in 0..f64::MANTISSA_DIGITS {
        let middle = (low + high) / 2.0;
        if rising(middle) < wanted {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
