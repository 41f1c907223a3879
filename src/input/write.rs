//! Decimals for reading. Whole-number arithmetic keeps Rust's float printer out of the download.

/// With exactly `places` decimals, and no grouping, so that a field can read it back.
pub(crate) fn write_fixed(value: f64, places: u32, mark: char) -> String {
    let scale = 10u64.pow(places);
    let scaled = (value.abs() * scale as f64).round() as u64;
    let sign = if value < 0.0 && scaled > 0 { "−" } else { "" };
    let whole = scaled / scale;
    if places == 0 {
        return format!("{sign}{whole}");
    }
    // The added 1 keeps the fraction's leading zeros.
    let fraction = (scale + scaled % scale).to_string();
    format!("{sign}{whole}{mark}{}", &fraction[1..])
}

/// With at most `places` decimals.
pub(crate) fn write_short(value: f64, places: u32, mark: char) -> String {
    let fixed = write_fixed(value, places, mark);
    if places == 0 {
        return fixed;
    }
    fixed
        .trim_end_matches('0')
        .trim_end_matches(mark)
        .to_owned()
}

/// The fewest digits that read back as a finite value that is not negative, as Ryu writes them:
/// `2.0`, `0.00001`, `1.5e-6`, `1e16`. JavaScript picks the same digits, and weighs nothing.
pub(crate) fn write_exact(value: f64) -> String {
    #[cfg(target_arch = "wasm32")]
    return from_scientific(&js::to_exponential(value));
    #[cfg(not(target_arch = "wasm32"))]
    ryu::Buffer::new().format_finite(value).to_owned()
}

#[cfg(target_arch = "wasm32")]
mod js {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = ["Number", "prototype", "toExponential"], js_name = call)]
        pub(super) fn to_exponential(value: f64) -> String;
    }
}

/// From `1.25e+1` to `12.5`.
#[cfg(any(test, target_arch = "wasm32"))]
fn from_scientific(scientific: &str) -> String {
    let (mantissa, exponent) = scientific.split_once('e').unwrap_or_default();
    let exponent = exponent.trim_start_matches('+');
    let power: i64 = exponent.parse().unwrap_or_default();
    if !(-5..16).contains(&power) {
        return format!("{mantissa}e{exponent}");
    }
    let mut digits = mantissa.chars().filter(char::is_ascii_digit).peekable();
    let (mut plain, mut place) = (String::new(), power.max(0));
    while place >= -1 || digits.peek().is_some() {
        plain.push(digits.next_if(|_| place <= power).unwrap_or('0'));
        if place == 0 {
            plain.push('.');
        }
        place -= 1;
    }
    plain
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_browser_lays_digits_out_as_ryu_does() {
        for power in -20..20 {
            for mantissa in [0.0, 1.0, 1.25, 9.000_000_1] {
                let value: f64 = format!("{mantissa}e{power}").parse().unwrap();
                assert_eq!(from_scientific(&format!("{value:e}")), write_exact(value));
            }
        }
    }

    #[test]
    fn numbers_round_and_take_the_local_mark() {
        assert_eq!(write_fixed(13.333, 1, '.'), "13.3");
        assert_eq!(write_fixed(9.996, 2, ','), "10,00");
        assert_eq!(write_fixed(-0.04, 1, '.'), "0.0");
        assert_eq!(write_fixed(-1.05, 2, '.'), "−1.05");
        assert_eq!(write_short(100.0, 2, ','), "100");
        assert_eq!(write_short(0.7, 3, '.'), "0.7");
    }
}
