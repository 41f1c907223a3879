//! Every word that the reader knows: the drinks, and the units and small words of `words.txt`.
//!
//! A line there is `meaning|English|Finnish|Korean`. The meaning is a number, a class, or the id
//! of a unit, after which a size may follow: a jigger is a shot of a particular size.

use super::class::Class;
use super::count::Number;
use super::token::Token;
use crate::input::read_decimal;
use crate::punch::Unit;
use crate::punch::drinks::{self, Group, is_hangul, key_of};
use crate::punch::language::{ByLanguage, Language, word_list};
use std::{collections::HashMap, sync::LazyLock};

/// Plurals, cases and particles, folded. After `>` is what the ending replaces.
const ENDINGS: ByLanguage<&str> = ByLanguage {
    english: "s es ies>y ves>f",
    finnish: "a ta tta ia n in ja ita ta>i ea>i ia>a oja>a oita>a oita>ka eja>i eita>i eita>e t",
    korean: "을 를 은 는 이 가 와 과 에 로 으로 의 만",
};

struct Ending {
    language: Language,
    written: &'static str,
    replaced: &'static str,
}

struct Lexicon {
    /// By [`loose`] key.
    words: HashMap<String, Token>,
    endings: Vec<Ending>,
}

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::new);

impl Lexicon {
    fn new() -> Self {
        let endings = ENDINGS.iter().flat_map(|(language, rules)| {
            rules.split(' ').map(move |rule| {
                let (written, replaced) = rule.split_once('>').unwrap_or((rule, ""));
                Ending {
                    language,
                    written,
                    replaced,
                }
            })
        });
        let mut lexicon = Self {
            words: HashMap::new(),
            endings: endings.collect(),
        };
        for drink in drinks::all() {
            let token = Token {
                class: Class::DRINK,
                drink: Some(drink),
                ..Token::NONE
            };
            // An English name with no Finnish one is used in both.
            let shared = drink.names.finnish.is_empty() && drink.group != Group::Juice;
            lexicon.add(token, drink.names, shared);
        }
        for (meaning, words) in word_list(include_str!("words.txt")) {
            if let Some(token) = token_for(meaning) {
                lexicon.add(token, words, matches!(meaning, "ml" | "cl" | "dl"));
            }
        }
        lexicon
    }

    /// A word keeps its first meaning. If `shared`, the English words are Finnish too.
    fn add(&mut self, token: Token, words: ByLanguage<&str>, shared: bool) {
        for (language, words) in words.iter() {
            for word in words.split(',').filter(|word| !word.is_empty()) {
                let known = self.words.entry(loose(&key_of(word))).or_insert(token);
                known.languages[language] = true;
                known.languages.finnish |= shared && language == Language::English;
            }
        }
    }

    fn get(&self, key: &str) -> Option<&Token> {
        self.words.get(&loose(key))
    }
}

/// What the first column of `words.txt` stands for.
fn token_for(meaning: &str) -> Option<Token> {
    let (id, size) = meaning.split_once(' ').unwrap_or((meaning, ""));
    let mut token = Token::NONE;
    if let Some(unit) = Unit::with_id(id) {
        (token.class, token.unit) = (Class::UNIT, Some(unit));
        token.size = read_decimal(size, &[]).ok();
    } else if let Ok(value) = read_decimal(id, &[]) {
        (token.class, token.number) = (Class::NUMERAL, Number::exactly(value));
    } else {
        token.class = Class::from_name(&id.to_ascii_uppercase())?;
    }
    Some(token)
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
    key.chars().map(|c| by_ear(c).unwrap_or(c)).collect()
}

/// What a key means, as it stands or with an ending taken off.
pub(super) fn look_up(key: &str) -> Option<Token> {
    if let Some(known) = LEXICON.get(key) {
        return Some(*known);
    } else if key.ends_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    LEXICON.endings.iter().find_map(|ending| {
        // Only "lbs" and its like have so short a stem.
        let plural = ending.written == "s";
        let stem = key
            .strip_suffix(ending.written)
            .filter(|stem| stem.len() + usize::from(plural) > 2)?;
        let known = LEXICON.get(&format!("{stem}{}", ending.replaced))?;
        // Finnish inflects borrowed names too: giniä, Spriteä.
        let fits = known.languages[ending.language]
            || ending.language == Language::Finnish && known.is(Class::DRINK);

        fits.then_some(Token {
            languages: ByLanguage::only(ending.language),
            inflected: true,
            ..*known
        })
    })
}

#[cfg(test)]
mod tests {
    use super::{token_for, word_list};

    #[test]
    fn every_line_of_the_word_list_has_a_known_meaning() {
        for (meaning, _) in word_list(include_str!("words.txt")) {
            assert!(token_for(meaning).is_some(), "{meaning}");
        }
    }
}
