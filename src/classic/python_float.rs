//! Prints a float as Python does.

use crate::input::write_exact;

/// Python's `repr` of a finite value from 0 to below 1e16.
///
/// Ryu picks the same digits as Python, where Rust's own formatter rounds ties the other way.
/// Only the notation differs: Python turns to an exponent one place sooner, and pads it.
pub(super) fn repr(value: f64) -> String {
    let shortest = write_exact(value);
    if let Some((mantissa, exponent)) = shortest.split_once('e') {
        let padding = if exponent.len() < 3 { "0" } else { "" };
        return format!("{mantissa}e-{padding}{}", exponent.trim_start_matches('-'));
    }
    let digits = shortest.strip_prefix("0.0000");
    match digits.and_then(|digits| digits.split_at_checked(1)) {
        Some((first, "")) => format!("{first}e-05"),
        Some((first, rest)) => format!("{first}.{rest}e-05"),
        None => shortest,
    }
}
