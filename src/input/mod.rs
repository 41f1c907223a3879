//! Reads and writes numbers as people type and read them, and tidies typed text.
//! The page, the terminal and the JavaScript exports all use this one module.

mod characters;
mod decimal;
mod direction;
mod error;
mod limits;
mod seed;
mod write;

pub(crate) use characters::{characters, first_characters, without_invisible};
pub(crate) use decimal::read_decimal;
pub(crate) use direction::{bidi_isolated, is_direction_control, is_invisible};
pub use error::InputError;
pub(crate) use limits::MAX_LINE_BYTES;
pub use seed::Seed;
pub(crate) use write::{write_exact, write_fixed, write_short};

pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Whether the character is white space. A byte order mark counts too, since files from Windows
/// start with one.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == BYTE_ORDER_MARK
}

/// Decodes the escapes of an address, such as `%20`. Bytes that are not UTF-8 become U+FFFD.
pub(crate) fn percent_decode(text: &str) -> String {
    let decoded = percent_encoding::percent_decode_str(text);
    decoded.decode_utf8_lossy().into_owned()
}

/// Turns a full-width character, a minus sign or an unusual space into its ASCII form. Korean
/// keyboards and word processors produce those.
pub(crate) fn to_ascii_form(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - FULL_WIDTH_OFFSET).unwrap_or(character),
        '−' => '-',
        _ if is_blank(character) => ' ',
        _ => character,
    }
}

/// A typed number, tidied and split from its sign.
struct SignedText {
    is_negative: bool,
    /// This is in lower case, without outer spaces, and without the underscores of `1_000`.
    unsigned: String,
}

impl SignedText {
    /// Fails if the text is empty, is too long, or came from bytes that were not UTF-8.
    fn read(text: &str) -> Result<Self, InputError> {
        if text.len() > MAX_LINE_BYTES {
            return Err(InputError::LineTooLong);
        }
        if text.contains(char::REPLACEMENT_CHARACTER) {
            return Err(InputError::NotUtf8);
        }
        let characters: Vec<char> = text
            .trim_matches(is_blank)
            .chars()
            .map(to_ascii_form)
            .collect();
        let first = *characters.first().ok_or(InputError::Empty)?;
        let is_digit_at = |index: usize| characters.get(index).is_some_and(char::is_ascii_digit);
        let mut unsigned = String::new();
        for (index, &character) in characters.iter().enumerate() {
            let is_sign = index == 0 && matches!(character, '+' | '-');
            // Python allows an underscore only between two digits.
            let is_separator =
                character == '_' && index > 0 && is_digit_at(index - 1) && is_digit_at(index + 1);
            if !is_sign && !is_separator {
                unsigned.push(character.to_ascii_lowercase());
            }
        }
        Ok(Self {
            is_negative: first == '-',
            unsigned,
        })
    }
}

/// An empty text also passes.
fn all_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}
