//! Every word that the reader knows: the drinks, and the units and small words of `words.txt`.
//!
//! A line there is `meaning|English|Finnish|Korean`. The meaning is a number, a class, or the id
//! of a unit, after which a size may follow: a jigger is a shot of a particular size.

use super::class::{DRINK, FILLER, NUMERAL, UNIT};
use super::count::Number;
use super::token::Token;
use crate::input::read_decimal;
use crate::punch::Unit;
use crate::punch::drinks::{self, Group, cut, is_hangul, key_of, rows};
use std::sync::LazyLock;

pub(super) const ENGLISH: u8 = 1;
pub(super) const FINNISH: u8 = 2;
pub(super) const KOREAN: u8 = 4;

/// Plurals, cases and particles, folded, by language. After `>` is what the ending replaces.
const ENDINGS: [&str; 3] = [
    "s es ies>y ves>f",
    "a ta tta ia n in ja ita ta>i ea>i ia>a oja>a oita>a oita>ka eja>i eita>i eita>e t",
    "을 를 은 는 이 가 와 과 에 로 으로 의 만",
];

/// A prime, near the number of keys.
const BUCKETS: usize = 2039;

struct Lexicon {
    buckets: Vec<Vec<(String, Token)>>,
    endings: Vec<(u8, &'static str, &'static str)>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(|| {
    let mut lexicon = Lexicon {
        buckets: Vec::new(),
        endings: Vec::new(),
    };
    lexicon.buckets.resize_with(BUCKETS, Vec::new);
    for drink in drinks::all() {
        // An English name with no Finnish one is used in both.
        let shared = drink.names[1].is_empty() && drink.group != Group::Juice;
        lexicon.add(
            Token {
                class: DRINK,
                drink: Some(drink),
                ..Token::NONE
            },
            drink.names,
            shared,
        );
    }
    let mut next_class = FILLER;
    for (meaning, words) in rows(include_str!("words.txt")) {
        let (id, size) = cut(meaning, ' ');
        let mut token = Token {
            class: UNIT,
            unit: Unit::with_id(id),
            size: read_decimal(size, &[]).ok(),
            ..Token::NONE
        };
        if let Ok(value) = read_decimal(id, &[]) {
            (token.class, token.number) = (NUMERAL, Number::exactly(value));
        } else if token.unit.is_none() {
            (token.class, next_class) = (next_class, next_class << 1);
        }
        lexicon.add(token, words, matches!(id, "ml" | "cl" | "dl"));
    }
    for (column, endings) in ENDINGS.iter().enumerate() {
        for rule in endings.split(' ') {
            let (ending, replaced) = cut(rule, '>');
            lexicon.endings.push((1 << column, ending, replaced));
        }
    }
    lexicon
});

impl Lexicon {
    fn add(&mut self, token: Token, words: [&str; 3], shared: bool) {
        for (column, words) in words.iter().enumerate() {
            let languages = 1 << column | if shared && column == 0 { FINNISH } else { 0 };
            for word in words.split(',').filter(|word| !word.is_empty()) {
                let key = loose(&key_of(word));
                let bucket = &mut self.buckets[bucket(&key)];
                match bucket.iter_mut().find(|(known, _)| *known == key) {
                    Some((_, known)) => known.languages |= languages,
                    None => bucket.push((key, Token { languages, ..token })),
                }
            }
        }
    }

    fn get(&self, key: &str) -> Option<&Token> {
        let key = loose(key);
        let found = self.buckets[bucket(&key)]
            .iter()
            .find(|(known, _)| *known == key);
        found.map(|(_, token)| token)
    }
}

/// Korean spells a borrowed name by ear: 깔루아 or 칼루아, 크랜베리 or 크렌베리.
/// Short words are left alone, since one letter tells them apart.
fn loose(key: &str) -> String {
    if key.len() < "세글자".len() || key.is_ascii() {
        return key.to_owned();
    }
    let by_ear = |c: char| {
        let syllable = (c as u32).checked_sub(0xac00).filter(|_| is_hangul(c))?;
        let first = match syllable / 588 {
            1 => 15, // ㄲ ㅋ
            4 => 16, // ㄸ ㅌ
            8 => 17, // ㅃ ㅍ
            10 => 9, // ㅆ ㅅ
            other => other,
        };
        let vowel = match syllable / 28 % 21 {
            1 | 15 => 5, // ㅐ ㅞ ㅔ
            2 => 0,      // ㅑ ㅏ
            16 => 20,    // ㅟ ㅣ
            17 => 13,    // ㅠ ㅜ
            other => other,
        };
        char::from_u32(0xac00 + first * 588 + vowel * 28 + syllable % 28)
    };
    key.chars()
        .map(|c| by_ear(c).unwrap_or(c))
        .collect::<String>()
}

fn bucket(key: &str) -> usize {
    key.bytes()
        .fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % BUCKETS)
}

/// What a key means, as it stands or with an ending taken off.
pub(super) fn look_up(key: &str) -> Option<Token> {
    if let Some(known) = LEXICON.get(key) {
        return Some(*known);
    } else if key.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    LEXICON
        .endings
        .iter()
        .find_map(|&(language, ending, replaced)| {
            // Only "lbs" and its like have so short a stem.
            let plural = ending == "s";
            let stem = key
                .strip_suffix(ending)
                .filter(|stem| stem.len() + usize::from(plural) > 2)?;
            let known = LEXICON.get(&[stem, replaced].concat())?;
            // Finnish inflects borrowed names too: giniä, Spriteä.
            let fits = known.languages & language != 0 || language == FINNISH && known.is(DRINK);

            fits.then_some(Token {
                languages: language,
                inflected: true,
                ..*known
            })
        })
}
