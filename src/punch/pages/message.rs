//! Every message that the punch page's controls can send. A `usize` is the index of a row in the
//! open bowl, unless a comment says otherwise.

use super::cupboard::CupboardInput;
use super::edit::{Edit, RowEdit};
use super::party::PartyInput;
use crate::punch::records::bowls::Choice;
use crate::punch::records::top_ups::TopUps;
use crate::punch::rules::Unit;
use crate::punch::rules::bowl::{Bowl, RowField, Variable};
use crate::punch::rules::money::Currency;
use crate::punch::rules::physics::{IceState, Region};
use crate::ui::view::Node;

pub(super) type Html = Node<Message>;

#[derive(Clone)]
pub(crate) enum Message {
    Edit(Edit),
    /// Shows a row's fields in place of its one-line summary.
    ExpandRow(usize),
    /// Shows or hides what is behind a row's ⋯ button.
    ToggleRowOptions(usize),
    /// Scrolls to the taste chart and unfolds it.
    ShowTaste,
    /// Goes to the fields for a row's sugar and acid.
    EnterFlavour(usize),
    /// Replaces the open bowl with this one, which is no longer too sweet or too sour.
    ApplyFix(Box<Bowl>),
    Undo,
    Share,
    /// Saves a bowl that came in a link, without changing it.
    KeepSharedBowl,
    SetRegion(Region),
    Adjust(AdjustInput),
    TopUp(TopUpInput),
    Paste(PasteInput),
    Bowls(BowlsInput),
    /// Replaces the open bowl with a tool's result, and closes the tool.
    UseResult(Box<Bowl>),
    /// Does the same with a bowl that has the pasted rows too, and clears the pasted text.
    AddPastedRecipe(Box<Bowl>),
    /// Copies the open bowl to the clipboard as text.
    CopyRecipe,
    OpenParty,
    /// The party and the cupboard draw the same controls as the bowl, so their messages are of this
    /// type too. Each page ignores those of the others.
    Party(PartyInput),
    Cupboard(CupboardInput),
    SetCurrency(Currency),
}

impl Message {
    pub(super) fn edit_row(index: usize, edit: RowEdit) -> Self {
        Self::Edit(Edit::Row(index, edit))
    }
}

/// The controls of the Adjust tool. A `String` is the new text of the field that the variant names.
#[derive(Clone)]
pub(crate) enum AdjustInput {
    Purpose(Purpose),
    Percent(String),
    /// The size of the vessel, or how much the user has of one ingredient.
    Volume(String),
    VolumeUnit(Unit),
    /// The row that the user has a limited amount of.
    LimitingRow(Option<usize>),
    StrengthBy(StrengthBy),
    IceState(IceState),
}

/// What the user wants from the Adjust tool.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Purpose {
    #[default]
    FillVessel,
    UseUpIngredient,
    ChangeStrength,
    TopUp,
}

/// What is changed to reach another strength.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum StrengthBy {
    /// Every amount may change, so that the size and the taste stay.
    Proportions,
    OneField(Variable),
}

/// The controls of a top-up. A `String` is the new text of the field that the variant names.
#[derive(Clone)]
pub(crate) enum TopUpInput {
    /// The level in the picture was dragged to this step, counted from the bottom.
    Level(usize),
    VolumeLeft(String),
    IceHasMelted(bool),
    ToggleRunOut(usize),
    FillTo(String),
    Percent(String),
    /// The host has poured in what the tool asked for.
    Added,
    UndoAdded,
    /// Forgets every top-up, so that the bowl holds its recipe again.
    StartAgain,
    /// Undoes [`Self::StartAgain`].
    Restore(Box<TopUps>),
}

/// The controls of the Paste tool.
#[derive(Clone)]
pub(crate) enum PasteInput {
    Text(String),
    Clear,
    /// Brings back the draft that text from another app has replaced.
    RestoreReplaced,
    /// Shows the recipe in the user's units, or in its own again.
    Convert(bool),
    /// Opens the recipe as a new bowl, or follows the link that was pasted.
    Open,
    /// Shows more of the lines that were left out.
    ShowMore,
    /// Moves the line with this index out of the bowl, or into it.
    ToggleLine(usize),
    /// Answers a question about the line with this index.
    Answer(usize, LineAnswer),
}

#[derive(Clone)]
pub(crate) enum LineAnswer {
    /// Answers "Does it go in the bowl?".
    GoesIn(bool),
    Typed(RowField, String),
    /// One of the usual values for a strength or a size was tapped.
    Usual(RowField, f64),
    /// `None` is an unknown unit, which changes nothing.
    Unit(Option<Unit>),
}

/// The controls of the "My bowls" tool. A lone `String` is a saved bowl's id.
#[derive(Clone)]
pub(crate) enum BowlsInput {
    Open(Choice),
    /// Shows or hides a bowl's Rename, Copy and Delete buttons.
    ToggleActions(String),
    StartRenaming,
    Rename {
        id: String,
        name: String,
    },
    FinishRenaming,
    Copy(String),
    Delete(String),
    Restore(String),
}
