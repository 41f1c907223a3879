//! Changes the proportions of a bowl's ingredients, with an eye on its taste.
//!
//! There are five jobs: `strength`, `remove_alcohol`, `fix` (for a bowl that is too sweet or too
//! sour), `top_up` and `compose`. Each works on an `AdjustableBowl`, and finds a factor for each of
//! its rows. `proportions` and `balance` are the search for factors that three of them share.

mod adjustable;
mod balance;
mod compose;
mod fix;
mod proportions;
mod remove_alcohol;
mod strength;
mod top_up;

pub(crate) use fix::{Fix, Remedy, SqueezedFruit};
pub(crate) use top_up::{TopUp, TopUpRequest};

/// Strengths that differ by fewer per cent than this count as equal, since the page shows no difference.
const PERCENT_TOLERANCE: f64 = 0.01;
