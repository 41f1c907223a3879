//! The languages that drinks and recipes are read in, and the files that list their words.

use crate::keyed::keyed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Finnish,
    Korean,
}

keyed!(ByLanguage for Language {
    english: English,
    finnish: Finnish,
    korean: Korean,
});

impl ByLanguage<bool> {
    pub(super) fn only(language: Language) -> Self {
        Self::from_fn(|other| other == language)
    }
}

/// The lines of a word list, `meaning|English|Finnish|Korean`. A missing column is empty.
pub(super) fn word_list(file: &str) -> impl Iterator<Item = (&str, ByLanguage<&str>)> {
    file.lines().map(|line| {
        let mut columns = line.split('|');
        let mut next = || columns.next().unwrap_or_default();
        let meaning = next();
        let words = ByLanguage {
            english: next(),
            finnish: next(),
            korean: next(),
        };
        (meaning, words)
    })
}
