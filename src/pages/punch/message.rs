//! All that the workbench's controls can send.

use super::edit::Edit;
use crate::punch::Unit;
use crate::punch::bowl::{Bowl, Group, Moment, Unknown};
use crate::punch::physics::Region;
use crate::view::Node;

pub(super) type Html = Node<Message>;

#[derive(Clone)]
pub(in crate::pages) enum Message {
    Edit(Edit),
    /// Opens or closes a row's further fields.
    More(usize),
    Undo,
    Share,
    Region(Region),
    Toggle(Tool),
    Target(TargetInput),
    Scale(ScaleInput),
    Paste(String),
    Recipes(RecipeAction),
    /// Puts this bowl on the bench, and then shows that tool, or the rows.
    Use(Box<Bowl>, Option<Tool>),
    Copy(String),
    Print,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::pages) enum Tool {
    Target,
    Scale,
    Shopping,
    Paste,
    Recipes,
    Card,
}

#[derive(Clone)]
pub(in crate::pages) enum TargetInput {
    Percent(String),
    Change(Option<Unknown>),
    At(Moment),
}

#[derive(Clone)]
pub(in crate::pages) enum ScaleInput {
    Fit(Fit),
    Size(String),
    SizeUnit(Unit),
    Percent(String),
    Bottle(Option<usize>),
    FirstGroup(Group),
    SecondGroup(Group),
}

/// What a bowl is scaled to.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::pages) enum Fit {
    #[default]
    Guests,
    Bowl,
    Bottle,
}

#[derive(Clone)]
pub(in crate::pages) enum RecipeAction {
    Save,
    Delete(String),
    /// Undoes a delete, or a save over a recipe of the same name.
    Restore(String, Box<Bowl>),
}
