//! Names to offer while one is being typed.

use super::{Drink, all, fold, is_hangul, key_of, language};
use crate::punch::Locale;

/// The drinks with a name, or a word of one, that starts as `typed` does; the user's language first.
pub(crate) fn suggest(
    typed: &str,
    locale: Locale,
    most: usize,
) -> Vec<(&'static str, &'static Drink)> {
    let typed = sounds(&key_of(typed));
    let mut ranked: [Vec<(&str, &Drink)>; 6] = Default::default();
    for drink in all().iter().filter(|_| !typed.is_empty()) {
        let mut best = (ranked.len(), "");
        for (column, names) in drink.names.iter().enumerate() {
            for name in names.split(',').filter(|name| !name.starts_with('-')) {
                let own = column == language(locale) || name == drink.name(locale);
                let rank = closeness(name, &typed).map(|rank| rank + if own { 0 } else { 3 });
                if let Some(rank) = rank.filter(|rank| *rank < best.0) {
                    best = (rank, name);
                }
            }
        }
        if let Some(rank) = ranked.get_mut(best.0) {
            rank.push((best.1, drink));
        }
    }
    ranked
        .iter()
        .flatten()
        .take(most)
        .copied()
        .collect::<Vec<_>>()
}

/// 0 for the whole name, 1 for its start, and 2 for the start of a later word.
fn closeness(name: &str, typed: &str) -> Option<usize> {
    let mut before = ' ';
    for (at, c) in name.char_indices() {
        // Korean is written with or without its spaces, so any syllable may start a word.
        let starts_word = matches!(before, ' ' | '-') || is_hangul(c);
        before = c;
        if starts_word && typed.starts_with(first_sound(fold(c))) {
            let rest = sounds(&key_of(name.get(at..)?));
            if rest.starts_with(typed) {
                return Some(if at > 0 {
                    2
                } else {
                    usize::from(rest != typed)
                });
            }
        }
    }
    None
}

/// Spells Korean syllables out, as `볻` is on the screen on the way to `보드카`.
fn sounds(key: &str) -> String {
    const FINALS: &str = " ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
    let mut sounds = String::new();
    for c in key.chars() {
        sounds.push(first_sound(c));
        if is_hangul(c) {
            let syllable = c as u32 - '가' as u32;
            sounds.push(char::from_u32('ㅏ' as u32 + syllable / 28 % 21).unwrap_or(c));
            if let Some(last @ 'ㄱ'..) = FINALS.chars().nth(syllable as usize % 28) {
                sounds.push(last);
            }
        }
    }
    sounds
}

fn first_sound(c: char) -> char {
    const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
    match is_hangul(c) {
        true => INITIALS
            .chars()
            .nth((c as usize - '가' as usize) / (21 * 28))
            .unwrap_or(c),
        false => c,
    }
}
