//! Recognises a line of an original program even though it is misspelt.
//!
//! Only letters and digits are compared, without their case, and a few of them may be wrong.

/// One letter in this many may be wrong.
const LETTERS_PER_MISTAKE: usize = 5;

/// If `written` starts with `original`, however misspelt, returns how many bytes of it that takes.
pub(super) fn misspelt_length(original: &str, written: &str) -> Option<usize> {
    let original: Vec<char> = letters(original).map(|(_, letter)| letter).collect();
    let allowed = original.len() / LETTERS_PER_MISTAKE;
    // Entry n is the edit distance between the written letters so far and n of the original's.
    let mut distances: Vec<usize> = (0..=original.len()).collect();
    let (mut fewest_mistakes, mut length) = (allowed, None);
    for (end, letter) in letters(written).take(original.len() + allowed) {
        let mut diagonal = distances[0];
        distances[0] += 1;
        for (index, expected) in original.iter().enumerate() {
            let replaced = diagonal + usize::from(letter != *expected);
            diagonal = distances[index + 1];
            distances[index + 1] = replaced.min(diagonal + 1).min(distances[index] + 1);
        }
        let ends_a_word = !written[end..].starts_with(char::is_alphanumeric);
        if ends_a_word && distances[original.len()] <= fewest_mistakes {
            (fewest_mistakes, length) = (distances[original.len()], Some(end));
        }
    }
    length
}

pub(super) fn starts_like(original: &str, written: &str) -> bool {
    misspelt_length(original, written).is_some()
}

/// Gives each letter and digit with the offset of its end. The dice game's Finnish has no umlauts,
/// and students often put them back.
fn letters(text: &str) -> impl Iterator<Item = (usize, char)> {
    text.char_indices()
        .filter(|(_, character)| character.is_alphanumeric())
        .map(|(start, letter)| {
            let plain = match letter {
                'ä' | 'Ä' => 'a',
                'ö' | 'Ö' => 'o',
                _ => letter.to_ascii_lowercase(),
            };
            (start + letter.len_utf8(), plain)
        })
}

/// Removes colour codes, and what is left of UTF-16 when it is read as UTF-8.
pub(super) fn plain_text(text: &str) -> String {
    let mut pieces = text.split('\x1b');
    let before_any_code = pieces.next();
    let after_codes = pieces.map(|piece| {
        let code_end = piece.split_once(|character: char| character.is_ascii_alphabetic());
        code_end.map_or(piece, |(_, rest)| rest)
    });
    let without_codes: String = before_any_code.into_iter().chain(after_codes).collect();
    without_codes.replace(['\0', char::REPLACEMENT_CHARACTER], "")
}
