//! The name that the user sends to friends, with a dice result or a duel.

use super::Context;
use super::settings::{MAX_NAME_CHARACTERS, NAME};
use crate::input::first_characters;
use crate::ui::view::Node;
use crate::ui::widgets;

pub(crate) fn load(cx: &mut Context) -> String {
    NAME.get(&mut cx.store).unwrap_or_default()
}

/// Returns the name as it was saved.
pub(crate) fn save(typed: &str, cx: &mut Context) -> String {
    let name = first_characters(typed, MAX_NAME_CHARACTERS).to_owned();
    NAME.set(&mut cx.store, &name);
    name
}

/// A field with no label.
pub(crate) fn field<M: 'static>(name: &str, on_typing: fn(String) -> M) -> Node<M> {
    widgets::limited_field(name, MAX_NAME_CHARACTERS, on_typing)
}
