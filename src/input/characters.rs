//! Splits and cuts text by what a reader sees as one character, such as a letter with its accent, a
//! flag, or a family emoji that is joined from four people.
//!
//! Unicode's own rules for this need a large table. These few ranges cover emoji, the accents of
//! European languages, and Korean and Japanese in their decomposed forms.

use super::is_invisible;

const JOINER: char = '\u{200d}';
const NON_JOINER: char = '\u{200c}';

/// Whether the code point only changes the one before it.
fn is_modifier(code_point: char) -> bool {
    let is_accent = matches!(code_point, '\u{300}'..='\u{36f}' | '\u{3099}'..='\u{309a}');
    let is_rest_of_korean_syllable = matches!(code_point, '\u{1160}'..='\u{11ff}');
    let is_keycap_or_variation = matches!(code_point, '\u{20e3}' | '\u{fe00}'..='\u{fe0f}');
    let is_skin_tone = matches!(code_point, '\u{1f3fb}'..='\u{1f3ff}');
    let is_region_of_flag = matches!(code_point, '\u{e0020}'..='\u{e007f}');
    is_accent
        || is_rest_of_korean_syllable
        || is_keycap_or_variation
        || is_skin_tone
        || is_region_of_flag
}

/// A country's flag is a pair of these.
fn is_flag_letter(code_point: char) -> bool {
    matches!(code_point, '\u{1f1e6}'..='\u{1f1ff}')
}

/// Whether `next` is still part of the character that has begun with `so_far`.
fn continues(so_far: &str, next: char) -> bool {
    let is_half_a_flag = so_far.strip_prefix(is_flag_letter) == Some("");
    is_modifier(next)
        || next == JOINER
        || (so_far.ends_with(JOINER) && !next.is_ascii())
        || (is_half_a_flag && is_flag_letter(next))
}

/// The characters of the text, as a reader would count them.
pub(crate) fn characters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut later = rest.char_indices().skip(1);
        let next_start = later.find(|(start, next)| !continues(&rest[..*start], *next));
        let (first, after) = rest.split_at(next_start.map_or(rest.len(), |(start, _)| start));
        rest = after;
        (!first.is_empty()).then_some(first)
    })
}

/// As many whole characters from the start of the text as fit in `max_code_points`. The limit is in
/// code points because one character can have any number of them, and records must stay small.
pub(crate) fn first_characters(text: &str, max_code_points: usize) -> &str {
    let Some((limit, _)) = text.char_indices().nth(max_code_points) else {
        return text;
    };
    let mut end = 0;
    for character in characters(text) {
        if end + character.len() > limit {
            break;
        }
        end += character.len();
    }
    &text[..end]
}

/// Removes the invisible characters, except for the joiners that shape an emoji or a Persian word.
pub(crate) fn without_invisible(text: &str) -> String {
    let can_be_joined = |it: char| !it.is_ascii() && !it.is_whitespace() && !is_invisible(it);
    let mut kept = String::new();
    for (start, code_point) in text.char_indices() {
        let shapes_its_neighbours = matches!(code_point, JOINER | NON_JOINER)
            && kept.ends_with(can_be_joined)
            && text[start + code_point.len_utf8()..].starts_with(can_be_joined);
        if shapes_its_neighbours || !is_invisible(code_point) {
            kept.push(code_point);
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::bidi_isolated;

    /// Each of these is one grapheme cluster by Unicode's rules.
    const SINGLE_CHARACTERS: [&str; 9] = [
        "👨\u{200d}👩\u{200d}👧\u{200d}👦",
        "👩🏽\u{200d}🚀",
        "🏳\u{fe0f}\u{200d}🌈",
        "🇫🇮",
        "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
        "1\u{fe0f}\u{20e3}",
        "a\u{308}",
        "\u{1106}\u{1175}\u{11ab}",
        "민",
    ];

    #[test]
    fn a_cut_keeps_a_character_whole_or_leaves_it_out() {
        for character in SINGLE_CHARACTERS {
            let (text, size) = (character.repeat(3), character.chars().count());
            for limit in 0..=3 * size {
                let expected = character.repeat(limit / size);
                assert_eq!(first_characters(&text, limit), expected);
            }
        }
    }

    #[test]
    fn tidying_a_name_keeps_its_characters_whole() {
        for name in SINGLE_CHARACTERS {
            assert_eq!(bidi_isolated(&without_invisible(name)), name);
        }
        assert_eq!(without_invisible("علی\u{200c}رضا"), "علی\u{200c}رضا");
        assert_eq!(without_invisible("\u{200d}A\u{200d}ino\u{200b}"), "Aino");
        assert_eq!(without_invisible("민수\u{200d}"), "민수");
    }
}
