//! The rules of punch: reading recipes, mixing, taste, the party and the cupboard.
//! They know nothing of the screen, storage or the clock.

pub(crate) mod bowl;
pub(crate) mod cupboard;
pub(crate) mod drinks;
pub(crate) mod money;
pub(crate) mod party;
pub(crate) mod physics;
pub(crate) mod recipe;
pub(crate) mod shopping;
pub(crate) mod taste;

mod ingredient;
mod language;
mod locale;
mod product;
mod quantity;
mod unit;

pub(crate) use ingredient::{Alcohol, Amount, ByKind, Count, Figure, Ingredient, Kind};
pub(crate) use locale::Locale;
pub use physics::mix;
pub use quantity::{Strength, Volume};
pub(crate) use unit::{Measure, Unit};

use crate::InputError;

/// The strength in per cent of a drink and an alcohol-free mixer, by the formula of the original
/// console program, which simply adds the volumes.
///
/// The result is a plain number, not a [`Strength`], because rounding can leave it slightly over 100.
///
/// # Errors
///
/// Fails with [`InputError::EmptyBowl`] if both volumes are zero.
pub fn strength(drink: Volume, content: Strength, mixer: Volume) -> Result<f64, InputError> {
    let total = drink.litres() + mixer.litres();
    if total == 0.0 {
        return Err(InputError::EmptyBowl);
    }
    Ok(drink.litres() * content.percent() / total)
}
