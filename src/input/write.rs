//! Decimals for reading, and for reading back.

/// A float holds every whole number of up to 15 digits, and keeps them through a division.
const EXACT_BELOW: f64 = 1e15;

/// With exactly `places` decimals, and no grouping, so that a field can read it back.
/// A value that is not finite is `∞`, `−∞` or `NaN`.
pub(crate) fn write_fixed(value: f64, places: u32, mark: char) -> String {
    let size = round_half_up(value.abs(), places);
    let sign = if value < 0.0 && size > 0.0 { "−" } else { "" };
    if size.is_infinite() {
        return format!("{sign}∞");
    }
    format!("{sign}{size:.0$}", places as usize).replace('.', &mark.to_string())
}

/// As people round; `format!` alone would make 0.12 of 0.125.
fn round_half_up(size: f64, places: u32) -> f64 {
    let scale = 10u64.pow(places) as f64;
    let scaled = (size * scale).round();
    if scaled < EXACT_BELOW {
        scaled / scale
    } else {
        size
    }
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

/// The fewest digits that read back as the value, as Ryu writes them: `2.0`, `0.00001`, `1.5e-6`,
/// `1e16`, and `inf` or `NaN` for one that is not finite.
pub(crate) fn write_exact(value: f64) -> String {
    ryu::Buffer::new().format(value).to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_that_is_not_finite_is_never_written_as_a_number() {
        for (value, shown, exact) in [
            (f64::INFINITY, "∞", "inf"),
            (f64::NEG_INFINITY, "−∞", "-inf"),
            (f64::NAN, "NaN", "NaN"),
        ] {
            for places in [0, 1, 12] {
                assert_eq!(write_fixed(value, places, ','), shown);
                assert_eq!(write_short(value, places, ','), shown);
            }
            assert_eq!(write_exact(value), exact);
        }
    }

    #[test]
    fn a_huge_value_keeps_its_digits() {
        assert_eq!(write_fixed(1e20, 1, ','), "100000000000000000000,0");
        assert_eq!(write_fixed(-2e17, 2, '.'), "−200000000000000000.00");
        assert_eq!(write_short(123_456_789.5, 12, '.'), "123456789.5");
        assert_eq!(write_short(f64::MAX, 2, '.').parse(), Ok(f64::MAX));
    }

    #[test]
    fn numbers_round_and_take_the_local_mark() {
        assert_eq!(write_fixed(13.333, 1, '.'), "13.3");
        assert_eq!(write_fixed(0.125, 2, '.'), "0.13");
        assert_eq!(write_fixed(2.5, 0, '.'), "3");
        assert_eq!(write_fixed(9.996, 2, ','), "10,00");
        assert_eq!(write_fixed(-0.04, 1, '.'), "0.0");
        assert_eq!(write_fixed(-1.05, 2, '.'), "−1.05");
        assert_eq!(write_short(100.0, 2, ','), "100");
        assert_eq!(write_short(0.7, 3, '.'), "0.7");
    }
}
