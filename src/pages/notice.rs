//! The lines that float over a page.

use std::{any::Any, rc::Rc};

/// A message of whichever type the open page has.
pub(crate) type PageMessage = Rc<dyn Any>;

/// What a notice's button does.
#[derive(Clone)]
pub(crate) enum Offer {
    Undo(PageMessage),
    Update,
}

#[derive(Clone, Default)]
pub(crate) struct Notice {
    pub(crate) words: String,
    /// Text to show selected, for copying by hand.
    pub(crate) selected: Option<String>,
    pub(crate) offer: Option<Offer>,
    /// Whether it outlasts the next press.
    pub(crate) stays: bool,
    /// Counts notices, so that the same words again are a new notice.
    pub(crate) number: usize,
}

impl Notice {
    pub(crate) fn passing(words: &str) -> Self {
        Self {
            words: words.to_owned(),
            ..Self::default()
        }
    }

    pub(crate) fn staying(words: &str) -> Self {
        Self {
            stays: true,
            ..Self::passing(words)
        }
    }

    pub(crate) fn offering(self, offer: Offer) -> Self {
        let offer = Some(offer);
        Self { offer, ..self }
    }
}
