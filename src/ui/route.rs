//! An address within Parlour. Everything is after the `#`, so any static host and any sub-path works.

use std::borrow::Cow;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Route {
    /// What follows `#/`, such as `dice/daily`.
    pub(crate) path: Cow<'static, str>,
    /// The text after `?seed=`. It is not checked here, so the page can say what is wrong with it.
    pub(crate) seed: Option<String>,
}

impl Route {
    pub(crate) const HOME: Self = Self::to("");
    pub(crate) const SAVED: Self = Self::to("saved");
    pub(crate) const ORIGINALS: Self = Self::to("classic");

    /// A fixed address, such as `Route::to("dice/daily")`.
    pub(crate) const fn to(path: &'static str) -> Self {
        Self {
            path: Cow::Borrowed(path),
            seed: None,
        }
    }

    /// The address of a game in this device's History.
    pub(crate) fn past_game(id: &str) -> Self {
        Self::with_path(format!("saved/{id}"))
    }

    /// The address of a shared link. `code` is the encoded record that the link carries.
    pub(crate) fn shared(code: &str) -> Self {
        Self::with_path(format!("s/{code}"))
    }

    pub(crate) fn with_path(path: String) -> Self {
        Self {
            path: Cow::Owned(path),
            seed: None,
        }
    }

    /// The path up to its first slash, and what follows that.
    pub(crate) fn split(&self) -> (&str, &str) {
        self.path.split_once('/').unwrap_or((&self.path, ""))
    }

    /// The address as it is written in a link, such as `#/dice?seed=67`.
    pub(crate) fn hash(&self) -> String {
        match &self.seed {
            Some(seed) => format!("#/{}?seed={seed}", self.path),
            None => format!("#/{}", self.path),
        }
    }
}
