use super::{InputError, Signed, all_digits, limits::MAX_SEED_DIGITS};
use std::{fmt, str::FromStr};

/// Any integer that CPython's `int` reads: negative, or thousands of digits long.
///
/// ```
/// let seed: parlour::Seed = " +0_067 ".parse()?;
/// assert_eq!(seed.to_string(), "67");
/// # Ok::<(), parlour::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seed {
    /// Decimal, with no plus sign and no leading zeros.
    canonical: String,
}

impl Seed {
    /// CPython's own limit on reading an integer.
    pub const MAX_DIGITS: usize = MAX_SEED_DIGITS;

    /// The seed as Java's `long`.
    pub fn to_i64(&self) -> Result<i64, InputError> {
        self.canonical.parse().map_err(|_| InputError::SeedNot64Bit)
    }

    /// The absolute value in little-endian 32-bit words; zero is one word.
    pub(crate) fn magnitude(&self) -> Vec<u32> {
        let mut words = vec![0];
        for digit in self.canonical.bytes().filter(u8::is_ascii_digit) {
            let mut carry = u64::from(digit - b'0');
            for word in &mut words {
                carry += u64::from(*word) * 10;
                *word = carry as u32;
                carry >>= 32;
            }
            if carry > 0 {
                words.push(carry as u32);
            }
        }
        words
    }
}

impl FromStr for Seed {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        let Signed { negative, body } = Signed::read(text)?;
        if body.is_empty() || !all_digits(&body) {
            return Err(InputError::NotWhole);
        }
        if body.len() > Self::MAX_DIGITS {
            return Err(InputError::SeedTooLong);
        }
        let canonical = match body.trim_start_matches('0') {
            "" => "0".to_owned(),
            digits if negative => format!("-{digits}"),
            digits => digits.to_owned(),
        };
        Ok(Self { canonical })
    }
}

impl From<i64> for Seed {
    fn from(seed: i64) -> Self {
        let canonical = seed.to_string();
        Self { canonical }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.canonical)
    }
}
