//! Decimal numbers: all that Python's `float` reads, plus decimal commas and grouped thousands.

use super::{InputError, Signed, all_digits};

/// Reads a finite number, which one of `units` (in lower case) may follow.
pub(crate) fn read_decimal(text: &str, units: &[char]) -> Result<f64, InputError> {
    let Signed { negative, body } = Signed::read(text)?;
    if matches!(body.as_str(), "inf" | "infinity") {
        return Err(InputError::TooLarge);
    }
    let body = body.strip_suffix(units).unwrap_or(&body).trim_end();
    let (mantissa, exponent) = body.split_once('e').unwrap_or((body, "0"));
    let exponent_digits = exponent.strip_prefix(['+', '-']).unwrap_or(exponent);
    let (whole, fraction) = split_at_decimal_mark(mantissa)?;
    let whole = ungroup(whole).ok_or(InputError::NotANumber)?;
    let well_formed = all_digits(fraction)
        && whole.len() + fraction.len() > 0
        && all_digits(exponent_digits)
        && !exponent_digits.is_empty();
    if !well_formed {
        return Err(InputError::NotANumber);
    }
    let value = nearest_float(&format!("0{whole}.{fraction}0e{exponent}"));
    if !value.is_finite() {
        return Err(InputError::TooLarge);
    }
    Ok(if negative { -value } else { value })
}

/// Both parsers round correctly; borrowing JavaScript's keeps Rust's tables out of the download.
fn nearest_float(plain: &str) -> f64 {
    #[cfg(target_arch = "wasm32")]
    return js_sys::parse_float(plain);
    #[cfg(not(target_arch = "wasm32"))]
    plain.parse().unwrap_or(f64::NAN)
}

fn split_at_decimal_mark(mantissa: &str) -> Result<(&str, &str), InputError> {
    let Some((whole, fraction)) = mantissa.rsplit_once(['.', ',']) else {
        return Ok((mantissa, ""));
    };
    let mark = mantissa.chars().rfind(|c| matches!(c, '.' | ','));
    if mark.is_some_and(|mark| whole.contains(mark)) {
        // A mark that comes twice, as in 1,000,000, can only be grouping.
        return Ok((mantissa, ""));
    }
    let could_be_thousands = mark == Some(',')
        && fraction.len() == 3
        && all_digits(fraction)
        && all_digits(whole)
        && whole.bytes().any(|digit| digit != b'0');
    if could_be_thousands {
        return Err(InputError::AmbiguousComma);
    }
    Ok((whole, fraction))
}

/// The digits of `1234`, `1 234` or `1,234`; nothing if the groups are not threes.
fn ungroup(whole: &str) -> Option<String> {
    let Some(separator) = whole.chars().find(|c| matches!(c, ' ' | ',' | '.')) else {
        return all_digits(whole).then(|| whole.to_owned());
    };
    let mut digits = String::new();
    for group in whole.split(separator) {
        let fits = match digits.is_empty() {
            true => (1..=3).contains(&group.len()) && !group.starts_with('0'),
            false => group.len() == 3,
        };
        if !fits || !all_digits(group) {
            return None;
        }
        digits.push_str(group);
    }
    Some(digits)
}
