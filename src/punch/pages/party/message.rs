//! What the controls of the party's page can send.

use crate::punch::pages::Message;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::cupboard::ItemField;
use crate::punch::rules::party::{Citrus, Party, PartyField};

#[derive(Clone)]
pub(crate) enum PartyInput {
    Edit(PartyEdit),
    /// Makes an edit that was offered as a button, with a notice that can undo it.
    EditWithUndo(PartyEdit),
    /// Puts the party back as it was, if it is still `after`.
    Undo {
        before: Box<Party>,
        after: Box<Party>,
    },
    /// Opens the sheet for choosing a bowl.
    Choose(Purpose),
    /// Goes to the recipe of the party's bowl with this index.
    OpenBowl(usize),
    /// Saves the twin of the party's bowl with this index as a bowl of its own, and opens it.
    ChangeTwin(usize),
    ShowPrices(bool),
    /// A size or a price was typed for the purchase with this index.
    Priced(usize, ItemField, String),
    ShowPrintout(Option<Printout>),
    Print,
    Copy,
    Share,
    /// Saves a party that came in a link, without changing it.
    Keep,
    Parties(PartiesInput),
}

/// A change to the party. A `usize` is an index in its bowls, unless a comment says otherwise.
#[derive(Clone)]
pub(crate) enum PartyEdit {
    Name(String),
    Typed(PartyField, String),
    Share(usize, String),
    /// Uses a bowl, which has no id if it is not saved.
    UseBowl(Purpose, Option<String>, Box<Bowl>),
    /// Gives the guests without alcohol this bowl's twin again.
    UseTwin(usize),
    RemoveBowl(usize),
    /// Takes out the bowl with this id, however many times it is served.
    LeaveOut(String),
    Citrus(Citrus),
    /// Ticks or unticks the purchase with this index.
    Tick(usize),
    /// Starts or stops using a like-for-like item for the purchase with this index.
    Swap(usize),
}

/// What a bowl is chosen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Add,
    ReplaceAll,
    /// The guests without alcohol get it in place of the party's bowl with this index.
    AlternativeTo(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Printout {
    CooksSheet,
    GuestsCards,
}

/// The controls of "My parties". A `String` is a party's id.
#[derive(Clone)]
pub(crate) enum PartiesInput {
    Show,
    New,
    Open(String),
    Delete(String),
    Restore(String),
}

impl From<PartyInput> for Message {
    fn from(input: PartyInput) -> Self {
        Self::Party(input)
    }
}

impl From<PartyEdit> for Message {
    fn from(edit: PartyEdit) -> Self {
        Self::Party(PartyInput::Edit(edit))
    }
}

impl From<PartiesInput> for Message {
    fn from(input: PartiesInput) -> Self {
        Self::Party(PartyInput::Parties(input))
    }
}
