//! Adds, opens and changes the bowls under "My bowls": the user's saved ones, and the starter recipes.

use super::regional;
use super::undo_history::{UndoHistory, UndoStep};
use crate::punch::records::bowls::{self, Choice, MAX_BOWLS};
use crate::punch::records::settings;
use crate::punch::routes;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::recipe;
use crate::shell::{Context, Effect, Notice};

/// Returns whether one more bowl can be saved. If not, it also shows a notice that says so.
pub(super) fn check_room(cx: &mut Context) -> bool {
    let is_full = bowls::is_full(&mut cx.store);
    if is_full {
        cx.notify(Notice::temporary(|text| {
            text.bowls.no_room.fill([&MAX_BOWLS])
        }));
    }
    !is_full
}

/// Puts another bowl on the page. Nothing is lost, because the old one is saved or was never changed.
pub(super) fn open(choice: &Choice, cx: &mut Context) {
    set_current(choice, cx);
    cx.navigate_to(routes::PUNCH);
}

/// Saves a new bowl and opens it, if there is room.
pub(super) fn add_and_open(bowl: &Bowl, cx: &mut Context) {
    if check_room(cx) {
        let id = cx.new_id(None);
        save_as_current(&id, bowl, cx);
        cx.navigate_to(routes::PUNCH);
    }
}

/// Returns the id of an equal saved bowl, or saves this one. Returns `None` if there is no room.
pub(super) fn find_or_add(bowl: &Bowl, cx: &mut Context) -> Option<String> {
    if let Some(id) = bowls::id_of_equal(bowl, &mut cx.store) {
        return Some(id);
    }
    check_room(cx).then(|| {
        let id = cx.new_id(None);
        cx.store.save(&id, bowl);
        id
    })
}

/// Saves a bowl, and makes it the one that the page opens with.
pub(super) fn save_as_current(id: &str, bowl: &Bowl, cx: &mut Context) {
    cx.store.save(id, bowl);
    set_current(&Choice::Kept(id.to_owned()), cx);
    cx.effects.push(Effect::Persist);
}

/// The choice is stored twice: for reloading this tab, and for any new tab.
fn set_current(choice: &Choice, cx: &mut Context) {
    for store in [&mut cx.tab_store, &mut cx.store] {
        if settings::CURRENT_BOWL.get(store).as_ref() != Some(choice) {
            settings::CURRENT_BOWL.set(store, choice);
        }
    }
}

/// Changes a bowl in the store, in a way that can be undone. It does nothing if the bowl is gone.
pub(super) fn change(id: &str, step: UndoStep, cx: &mut Context, apply: impl FnOnce(&mut Bowl)) {
    let Some(before) = cx.store.load::<Bowl>(id) else {
        return;
    };
    let mut bowl = before.clone();
    apply(&mut bowl);
    if bowl != before {
        cx.store.save(id, &bowl);
        UndoHistory::record(id, before, &bowl, step, cx);
    }
}

pub(super) fn starters(cx: &mut Context) -> Vec<Bowl> {
    (0..).map_while(|index| starter(index, cx)).collect()
}

/// One of the recipes to start from, in the user's language and units. Returns `None` past the last.
pub(super) fn starter(index: usize, cx: &mut Context) -> Option<Bowl> {
    let locale = regional::locale(cx);
    let text = cx.text.recipes.starters.split("\n\n").nth(index)?;
    let recipe = recipe::read(text, locale).ok()?;
    let mut bowl = Bowl::from_recipe(&recipe, locale);
    bowl.convert_to_system(regional::unit_system(cx));
    Some(bowl)
}
