//! The code that a shared link carries: a record in base64url, then its checksum.

use super::record::{CHECKSUM_DIGITS, CRC, checksum};
use super::{Record, Unreadable, format};
use base64ct::{Base64UrlUnpadded, Encoding};

pub(crate) const MAX_CODE_LENGTH: usize = 100_000;
/// How many places in a text are tried in vain as the start of a code. Ordinary words seldom look like one,
/// and the limit keeps a made-up text from taking long.
const MAX_FALSE_STARTS: usize = 16;
/// Base64 writes each three bytes as four letters.
const LETTERS_PER_GROUP: usize = 4;

/// Makes the code for a record. The record should have no id, since an id means nothing on another
/// device.
pub(crate) fn encode(record: &Record) -> String {
    encode_body(&record.body())
}

pub(super) fn encode_body(body: &str) -> String {
    Base64UrlUnpadded::encode_string(body.as_bytes()) + &checksum(body.as_bytes())
}

/// Finds a code in `text`, and returns its record in the newest version.
pub(crate) fn decode(text: &str) -> Result<Record, Unreadable> {
    let code = find(text).filter(|code| code.len() <= MAX_CODE_LENGTH);
    let record = match code.and_then(|code| decode_body(&code)) {
        Some(body) => format::read_body(&body)?,
        None if text.len() > MAX_CODE_LENGTH => return Err(Unreadable::TooLarge),
        None => return Err(Unreadable::Damaged),
    };
    (record.kind.rules().check_link)(&record)?;
    if !record.is_valid() {
        return Err(Unreadable::Damaged);
    }
    Ok(record)
}

/// Finds the first whole code in `text`. The checksum shows where the code ends, so words may come
/// before and after it. Line breaks and other characters that a code cannot hold are ignored.
pub(crate) fn find(text: &str) -> Option<String> {
    find_up_to(1, text).pop()
}

/// Finds the first `count` whole codes in `text`, in the way that [`find`] does.
pub(crate) fn find_up_to(count: usize, text: &str) -> Vec<String> {
    let in_code = |c: &char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
    let letters: String = text.chars().filter(in_code).collect();
    let mut codes = Vec::new();
    let (mut rest, mut false_starts) = (letters.as_str(), 0);
    while !rest.is_empty() && codes.len() < count && false_starts < MAX_FALSE_STARTS {
        let mut length = 1;
        if starts_like_a_record(rest) {
            match code_at_start(rest) {
                Some(code) => {
                    length = code.len();
                    codes.push(code.to_owned());
                }
                None => false_starts += 1,
            }
        }
        rest = &rest[length..];
    }
    codes
}

/// Whether the first three bytes are a version and its bar, such as `1|b` or `12|`.
fn starts_like_a_record(letters: &str) -> bool {
    let mut bytes = [0; 3];
    let group = letters.get(..LETTERS_PER_GROUP).unwrap_or_default();
    matches!(
        Base64UrlUnpadded::decode(group, &mut bytes),
        Ok([b'1'..=b'9', b'|', b'a'..=b'z'] | [b'1'..=b'9', b'0'..=b'9', b'|'])
    )
}

/// Returns the code that `letters` starts with. It tries each length in turn, until the letters
/// that follow are the checksum of the bytes so far.
fn code_at_start(letters: &str) -> Option<&str> {
    let whole_groups = letters.len().min(MAX_CODE_LENGTH) / LETTERS_PER_GROUP * LETTERS_PER_GROUP;
    let bytes = Base64UrlUnpadded::decode_vec(&letters[..whole_groups]).ok()?;
    let mut digest = CRC.digest();
    bytes.iter().zip(1..).find_map(|(byte, count)| {
        digest.update(&[*byte]);
        let end = Base64UrlUnpadded::encoded_len(&bytes[..count]);
        let sum = u32::from_str_radix(letters.get(end..end + CHECKSUM_DIGITS)?, 16);
        (sum == Ok(digest.clone().finalize())).then(|| &letters[..end + CHECKSUM_DIGITS])
    })
}

fn decode_body(code: &str) -> Option<String> {
    let encoded = &code[..code.len() - CHECKSUM_DIGITS];
    String::from_utf8(Base64UrlUnpadded::decode_vec(encoded).ok()?).ok()
}
