//! The punch calculator. Its public part gives the strength of a mixed drink: [`strength`] simply
//! adds the volumes, and [`mix`] allows for the shrinking of alcohol and water.
//!
//! ```
//! let percent = parlour::punch::strength("1,5".parse()?, "40 %".parse()?, "4.5".parse()?)?;
//! assert_eq!(percent, 10.0);
//! # Ok::<(), parlour::InputError>(())
//! ```

mod feature;
#[cfg(any(test, feature = "lab"))]
pub mod lab;
mod pages;
pub(crate) mod records;
mod routes;
pub(crate) mod rules;

pub(crate) use feature::Punch;
pub(crate) use pages::twin_name;
pub use rules::{Strength, Volume, mix, strength};
