//! The locales that recipes are read and written in.

use super::language::{Conventions, Language};

/// A language and a country. It decides what a recipe leaves open, such as the size of a pint or
/// of a bottle, and the meaning of `1,500`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Locale {
    EnUs,
    EnGb,
    Fi,
    Ko,
}

impl Locale {
    pub(super) fn language(self) -> Language {
        match self {
            Self::EnUs | Self::EnGb => Language::English,
            Self::Fi => Language::Finnish,
            Self::Ko => Language::Korean,
        }
    }

    pub(super) fn conventions(self) -> &'static Conventions {
        self.language().conventions()
    }

    /// The language's BCP 47 tag, without a country.
    pub(crate) fn language_tag(self) -> &'static str {
        match self.language() {
            Language::English => "en",
            Language::Finnish => "fi",
            Language::Korean => "ko",
        }
    }

    /// The country's code, as `drinks/list.txt` writes it in a fact such as `bottle.us=750`.
    pub(super) fn market(self) -> &'static str {
        match self {
            Self::EnUs => "us",
            Self::EnGb => "gb",
            Self::Fi => "fi",
            Self::Ko => "kr",
        }
    }

    /// This locale if it is in `language`, or else that language's default locale.
    pub(super) fn with_language(self, language: Language) -> Self {
        if language == self.language() {
            return self;
        }
        match language {
            Language::English => Self::EnUs,
            Language::Finnish => Self::Fi,
            Language::Korean => Self::Ko,
        }
    }

    /// Reads a BCP 47 tag such as `en-GB`, in upper or lower case.
    ///
    /// Returns `None` if the language is not English, Finnish or Korean.
    pub(crate) fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_ascii_lowercase();
        let mut subtags = tag.split(['-', '_']);
        match subtags.next()? {
            "fi" => Some(Self::Fi),
            "ko" => Some(Self::Ko),
            "en" if subtags.any(|region| matches!(region, "gb" | "ie" | "au" | "nz")) => {
                Some(Self::EnGb)
            }
            "en" => Some(Self::EnUs),
            _ => None,
        }
    }
}
