//! The changes to bowls that can still be undone. The history is kept in memory, so it lasts while
//! the user visits other pages, but not when the tab is closed or reloaded.

use crate::punch::rules::bowl::Bowl;
use crate::shell::Context;

const MAX_CHANGES: usize = 200;

/// Whether a change is undone by itself, or together with the bowl's previous change.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum UndoStep {
    #[default]
    New,
    /// This is for typing, so that one Undo takes back a whole word and not one letter.
    JoinPrevious,
}

#[derive(Default)]
pub(crate) struct UndoHistory {
    /// The changes to all bowls, from the oldest.
    changes: Vec<Change>,
}

struct Change {
    bowl_id: String,
    before: Bowl,
    after: Bowl,
}

impl UndoHistory {
    /// Adds a change to the tab's history.
    pub(super) fn record(
        id: &str,
        mut before: Bowl,
        after: &Bowl,
        step: UndoStep,
        cx: &mut Context,
    ) {
        let history = cx.remembered::<Self>();
        if step == UndoStep::JoinPrevious
            && let Some(earlier) = history.undo(id, &before)
        {
            before = earlier;
        }
        history.changes.push(Change {
            bowl_id: id.to_owned(),
            before,
            after: after.clone(),
        });
        if history.changes.len() > MAX_CHANGES {
            history.changes.remove(0);
        }
    }

    pub(super) fn can_undo(&self, id: &str, current: &Bowl) -> bool {
        self.undoable_change(id, current).is_some()
    }

    /// Removes the bowl's last change from the history, and returns the bowl as it was before it.
    /// Returns `None` if there is nothing to undo.
    pub(super) fn undo(&mut self, id: &str, current: &Bowl) -> Option<Bowl> {
        let index = self.undoable_change(id, current)?;
        Some(self.changes.remove(index).before)
    }

    /// The index of the bowl's last change. It is `None` if another tab has changed the bowl since,
    /// because undoing would then throw that tab's work away.
    fn undoable_change(&self, id: &str, current: &Bowl) -> Option<usize> {
        let index = self
            .changes
            .iter()
            .rposition(|change| change.bowl_id == id)?;
        (self.changes[index].after == *current).then_some(index)
    }
}
