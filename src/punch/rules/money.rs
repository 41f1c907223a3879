//! Prices as people type them, and the currencies that sums are shown in.

use super::bowl::TypedNumber;
use crate::InputError;
use crate::keyed::keyed;

/// Koreans count money in these: 2만 is 20,000.
const TEN_THOUSAND: char = '만';

/// A currency is only a sign and a number of decimals, so all dollars are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Currency {
    /// Sums are shown as bare numbers.
    Other,
    Euro,
    Dollar,
    Pound,
    Won,
    Yen,
    Krona,
}

keyed!(ByCurrency for Currency {
    other: Other,
    euro: Euro,
    dollar: Dollar,
    pound: Pound,
    won: Won,
    yen: Yen,
    krona: Krona,
});

/// What may be typed beside a price, in lower case. Saved settings hold the first of each.
const SIGNS: ByCurrency<&[&str]> = ByCurrency {
    other: &["¤"],
    euro: &["€", "euroa", "euros", "euro", "eur", "e"],
    dollar: &["$", "dollars", "usd"],
    pound: &["£", "gbp"],
    won: &["₩", "원", "krw"],
    yen: &["¥", "円"],
    krona: &["kr"],
};

/// The countries that use each currency, by their codes in a language tag.
const COUNTRIES: ByCurrency<&str> = ByCurrency {
    other: "",
    euro: "at be bg cy de ee es fi fr gr hr ie it lt lu lv mt nl pt si sk",
    dollar: "au ca hk nz sg us",
    pound: "gb",
    won: "kr",
    yen: "jp",
    krona: "dk is no se",
};

impl Currency {
    pub(crate) fn sign(self) -> &'static str {
        SIGNS[self][0]
    }

    pub(crate) fn with_sign(sign: &str) -> Option<Self> {
        let sign = sign.to_lowercase();
        Self::ALL
            .into_iter()
            .find(|currency| SIGNS[*currency].contains(&sign.as_str()))
    }

    pub(crate) fn of_country(code: &str) -> Self {
        let is_used_there =
            |currency: &Self| COUNTRIES[*currency].split(' ').any(|listed| listed == code);
        Self::ALL
            .into_iter()
            .find(is_used_there)
            .unwrap_or(Self::Other)
    }

    /// How many decimals a sum is shown with.
    pub(crate) fn decimals(self) -> u32 {
        match self {
            Self::Won | Self::Yen => 0,
            _ => 2,
        }
    }

    /// The sum as it is shown, so that a total can be added up from what the user sees.
    pub(crate) fn round(self, sum: f64) -> f64 {
        let smallest_coins = 10_f64.powi(self.decimals().cast_signed());
        (sum * smallest_coins).round() / smallest_coins
    }
}

/// Splits "14,90 €" or "£18" into its number and its currency. Returns `None` if it has no sign.
pub(crate) fn split_off_currency(text: &str) -> Option<(&str, Currency)> {
    let text = text.trim();
    let is_in_number = |c: char| c.is_ascii_digit() || c == TEN_THOUSAND;
    let after_sign = text.trim_start_matches(|c| !is_in_number(c) && c != '.' && c != '-');
    let number = after_sign.trim_end_matches(|c| !is_in_number(c));
    let sign = text.replacen(number, "", 1);
    if number.is_empty() {
        return None;
    }
    Some((number, Currency::with_sign(sign.trim())?))
}

/// Reads a sum of money, with or without its currency's sign. Fails as [`TypedNumber::number`] does.
pub(crate) fn read_price(typed: &TypedNumber) -> Result<f64, InputError> {
    let number = split_off_currency(&typed.text).map_or(typed.text.as_str(), |(number, _)| number);
    let digits = |text: &str| TypedNumber {
        text: text.to_owned(),
        ..typed.clone()
    };
    if let Some(ten_thousands) = number.trim().strip_suffix(TEN_THOUSAND) {
        return Ok(digits(ten_thousands).number()? * 10_000.0);
    }
    match digits(number).number() {
        // Money has no thousandths, so the comma in `1,900` must separate thousands.
        Err(InputError::AmbiguousComma) => digits(&number.replace(',', "")).number(),
        price => price,
    }
}

/// Finds a price in a line such as "gin 70 cl, 14,90 €". Returns the line without it, and the price.
pub(super) fn take_price(line: &str) -> (String, Option<String>) {
    let words: Vec<_> = line.split_whitespace().collect();
    // The sign may touch the number or be a word of its own.
    for length in [1, 2] {
        for (start, run) in words.windows(length).enumerate().rev() {
            let run = run.join(" ");
            let price = run.trim_matches([',', ';', '(', ')', '@']);
            if split_off_currency(price).is_some() && read_price(&TypedNumber::typed(price)).is_ok()
            {
                let rest = [&words[..start], &words[start + length..]].concat();
                return (rest.join(" "), Some(price.to_owned()));
            }
        }
    }
    (line.to_owned(), None)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_price_is_read_as_people_write_it() {
        for (text, expected) in [
            ("14,90 €", 14.9),
            ("14.90", 14.9),
            ("£18", 18.0),
            ("$ 1,299.50", 1299.5),
            ("$.99", 0.99),
            ("1,900", 1900.0),
            ("15,000원", 15_000.0),
            ("2만원", 20_000.0),
            ("12e", 12.0),
            ("89 KR", 89.0),
        ] {
            assert_eq!(
                read_price(&TypedNumber::typed(text)),
                Ok(expected),
                "{text}"
            );
        }
        for text in ["cheap", "€", "-5 €", "€-5", "5 litres"] {
            assert!(read_price(&TypedNumber::typed(text)).is_err(), "{text}");
        }
    }

    #[test]
    fn only_a_number_with_a_currency_is_taken_from_a_line() {
        let taken = |line| take_price(line).1;
        assert_eq!(taken("gin 70 cl, 14,90 €").unwrap(), "14,90 €");
        assert_eq!(taken("£18 gin 70cl").unwrap(), "£18");
        assert_eq!(taken("2 bottles cava (€7.50)").unwrap(), "€7.50");
        assert_eq!(taken("gin 40 % 700"), None);
    }
}
