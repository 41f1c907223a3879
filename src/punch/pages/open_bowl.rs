//! The bowl that the page shows, and how it is saved.
//!
//! There is no Save button. The sample, a starter or a shared bowl gets an id at its first change,
//! and every change from then on is saved at once.

use super::undo_history::{UndoHistory, UndoStep};
use super::{regional, saved_bowls};
use crate::punch::records::bowls::{self, Choice};
use crate::punch::records::old_lists::OldLists;
use crate::punch::records::settings;
use crate::punch::routes;
use crate::punch::rules::bowl::{Bowl, Contents, Mixture, UnitSystem};
use crate::punch::rules::taste::Taste;
use crate::shell::Context;
use crate::store::Record;

pub(crate) struct OpenBowl {
    /// It is `None` until the bowl is first saved, and after another tab has deleted it.
    pub(super) id: Option<String>,
    pub(super) bowl: Bowl,
    /// The result of `bowl.contents()`, kept so that drawing the page need not calculate it.
    pub(super) contents: Option<Contents>,
    pub(super) is_from_link: bool,
    pub(super) can_undo: bool,
    /// The record of a link that has not been kept yet. An old link may hold guests and prices.
    link: Option<Record>,
}

impl OpenBowl {
    fn unsaved(bowl: Bowl) -> Self {
        Self {
            id: None,
            contents: bowl.contents(),
            bowl,
            is_from_link: false,
            can_undo: false,
            link: None,
        }
    }

    fn saved(id: String, bowl: Bowl) -> Self {
        Self {
            id: Some(id),
            ..Self::unsaved(bowl)
        }
    }

    pub(super) fn sample_in(system: UnitSystem) -> Self {
        Self::unsaved(Bowl::sample_in(system))
    }

    /// Returns `None` if the record is not a bowl.
    pub(super) fn from_link(record: &Record) -> Option<Self> {
        Some(Self {
            is_from_link: true,
            link: Some(record.clone()),
            ..Self::unsaved(record.read_as()?)
        })
    }

    pub(super) fn has_old_prices(&self) -> bool {
        OldLists::in_records(self.link.as_slice()).has_prices()
    }

    /// The first of these that exists: the bowl last opened in this tab, the one last opened in any
    /// tab, the newest saved bowl, and the sample.
    pub(super) fn last_used(cx: &mut Context) -> Self {
        let in_this_tab = settings::CURRENT_BOWL.get(&mut cx.tab_store);
        let in_any_tab = settings::CURRENT_BOWL.get(&mut cx.store);
        let mut open = [in_this_tab, in_any_tab]
            .into_iter()
            .flatten()
            .find_map(|choice| Self::load(choice, cx))
            .or_else(|| bowls::latest(&mut cx.store).map(|(id, bowl)| Self::saved(id, bowl)))
            .unwrap_or_else(|| Self::sample_in(regional::unit_system(cx)));
        if let Some(id) = &open.id {
            settings::CURRENT_BOWL.set(&mut cx.tab_store, &Choice::Kept(id.clone()));
        }
        open.update_can_undo(cx);
        open
    }

    /// Returns `None` if the chosen bowl no longer exists.
    fn load(choice: Choice, cx: &mut Context) -> Option<Self> {
        match choice {
            Choice::Kept(id) => cx.store.load(&id).map(|bowl| Self::saved(id, bowl)),
            Choice::Sample => Some(Self::sample_in(regional::unit_system(cx))),
            Choice::Starter(index) => saved_bowls::starter(index, cx).map(Self::unsaved),
        }
    }

    pub(super) fn is_untouched_sample(&self) -> bool {
        self.id.is_none() && self.bowl.is_sample()
    }

    /// Returns `None` while a row has a problem.
    pub(super) fn mixture(&self) -> Option<Mixture> {
        Some(self.bowl.mixture_of(self.contents.as_ref()?))
    }

    /// Returns `None` while a row has a problem or its flavour is unknown.
    pub(super) fn taste(&self) -> Option<Taste> {
        self.mixture()?.taste()
    }

    /// Catches up with what another tab has saved. Returns whether `bowl` was replaced.
    pub(super) fn reload(&mut self, cx: &mut Context) -> bool {
        let Some(id) = &self.id else {
            return false;
        };
        let stored = cx.store.load::<Bowl>(id);
        if stored.as_ref() == Some(&self.bowl) {
            return false;
        }
        let mut is_replaced = false;
        if let Some(new_id) = bowls::id_after_conflict(id, &self.bowl, &mut cx.store) {
            // Both tabs changed the bowl, and this tab's version was kept under another id.
            settings::CURRENT_BOWL.set(&mut cx.tab_store, &Choice::Kept(new_id.clone()));
            self.id = Some(new_id);
        } else if let Some(stored) = stored {
            self.contents = stored.contents();
            self.bowl = stored;
            is_replaced = true;
        } else {
            // The bowl was deleted. It stays on the page, and is saved again if it is changed.
            self.id = None;
        }
        self.update_can_undo(cx);
        is_replaced
    }

    /// Replaces the bowl and saves it. Returns false, and changes nothing, if this would be its
    /// first save and there is no room for another bowl.
    pub(super) fn try_change(&mut self, bowl: Bowl, step: UndoStep, cx: &mut Context) -> bool {
        if bowl == self.bowl {
            return true;
        }
        if self.id.is_none() && !saved_bowls::check_room(cx) {
            return false;
        }
        let id = self.id.get_or_insert_with(|| cx.new_id(None));
        let before = std::mem::replace(&mut self.bowl, bowl);
        UndoHistory::record(id, before, &self.bowl, step, cx);
        self.save(cx);
        true
    }

    /// Undoes the bowl's last change.
    pub(super) fn undo(&mut self, cx: &mut Context) {
        let Some(id) = &self.id else {
            return;
        };
        if let Some(before) = cx.remembered::<UndoHistory>().undo(id, &self.bowl) {
            self.bowl = before;
            self.save(cx);
        }
    }

    /// Saves a shared bowl without changing it. If an equal bowl is saved already, that one is used.
    pub(super) fn keep(&mut self, cx: &mut Context) {
        self.id = bowls::id_of_equal(&self.bowl, &mut cx.store);
        if self.id.is_some() || saved_bowls::check_room(cx) {
            self.save(cx);
        }
    }

    fn save(&mut self, cx: &mut Context) {
        let id = self.id.get_or_insert_with(|| cx.new_id(None));
        saved_bowls::save_as_current(id, &self.bowl, cx);
        if let Some(link) = self.link.take() {
            OldLists::in_records(&[link.with_id(id.clone())]).save(&mut cx.store);
        }
        if self.is_from_link {
            // Reloading the link's address would open the bowl as it was sent, without the changes.
            cx.new_address = Some(routes::PUNCH);
        }
        self.contents = self.bowl.contents();
        self.update_can_undo(cx);
    }

    fn update_can_undo(&mut self, cx: &mut Context) {
        let history = cx.remembered::<UndoHistory>();
        self.can_undo = self
            .id
            .as_ref()
            .is_some_and(|id| history.can_undo(id, &self.bowl));
    }
}
