//! The party that the page shows, with its bowls, and how it is saved.
//!
//! As with a bowl, there is no Save button. A new or a shared party gets an id at its first change,
//! and any of its bowls that is not saved yet is saved with it.

use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{regional, saved_bowls};
use crate::punch::records::party::{self, MAX_PARTIES, SharedParty};
use crate::punch::records::settings;
use crate::punch::routes;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::party::{Party, PartyBowl};
use crate::shell::{Context, Effect, Notice};
use crate::store::Saved;

/// The id of a bowl that is not saved yet starts with this, which no saved bowl's id does.
const UNSAVED: &str = "unsaved-";

pub(super) struct OpenParty {
    /// It is `None` until the party is first saved, and after another tab has deleted it.
    pub(super) id: Option<String>,
    pub(super) party: Party,
    /// The party's bowls with their ids. One that has been deleted is missing.
    pub(super) bowls: Vec<(String, Bowl)>,
    pub(super) is_from_link: bool,
}

impl OpenParty {
    pub(super) fn last_used(cx: &mut Context) -> Self {
        Self::last_saved(cx).unwrap_or_else(|| Self::new(cx))
    }

    /// The party last opened in this tab or in any tab, or else the newest.
    pub(super) fn last_saved(cx: &mut Context) -> Option<Self> {
        let in_this_tab = settings::CURRENT_PARTY.get(&mut cx.tab_store);
        let in_any_tab = settings::CURRENT_PARTY.get(&mut cx.store);
        let newest = cx.store.list(&[Party::KIND]).pop().map(|(id, _)| id);
        let mut ids = [in_this_tab, in_any_tab, newest].into_iter().flatten();
        ids.find_map(|id| Self::load(id, cx))
    }

    pub(super) fn load(id: String, cx: &mut Context) -> Option<Self> {
        let mut open = Self {
            party: cx.store.load(&id)?,
            id: Some(id),
            bowls: Vec::new(),
            is_from_link: false,
        };
        open.reload(cx);
        Some(open)
    }

    /// A party that serves the bowl that was open last.
    pub(super) fn new(cx: &mut Context) -> Self {
        let mut open = Self {
            id: None,
            party: Party::new(regional::unit_system(cx)),
            bowls: Vec::new(),
            is_from_link: false,
        };
        let bowl = OpenBowl::last_used(cx);
        let id = open.take_in(bowl.id, bowl.bowl);
        open.party.bowls.push(PartyBowl::new(id));
        open
    }

    pub(super) fn from_link(SharedParty { mut party, bowls }: SharedParty) -> Self {
        let unsaved = |id: &str| [UNSAVED, id].concat();
        party.change_bowl_ids(&mut |id| Some(unsaved(id)));
        Self {
            id: None,
            party,
            bowls: bowls
                .into_iter()
                .map(|(id, bowl)| (unsaved(&id), bowl))
                .collect(),
            is_from_link: true,
        }
    }

    /// Makes a bowl available to the party, and returns the id to name it by. `id` is `None` for a
    /// bowl that is not saved.
    pub(super) fn take_in(&mut self, id: Option<String>, bowl: Bowl) -> String {
        let id = id.unwrap_or_else(|| format!("{UNSAVED}new-{}", self.bowls.len()));
        self.bowls.push((id.clone(), bowl));
        id
    }

    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        self.bowls.iter().position(|(known, _)| known == id)
    }

    pub(super) fn bowl(&self, id: &str) -> Option<&Bowl> {
        self.index_of(id).map(|index| &self.bowls[index].1)
    }

    /// The sample only stands in until the host has chosen a bowl.
    pub(super) fn serves_only_the_sample(&self) -> bool {
        let [only] = &self.party.bowls[..] else {
            return false;
        };
        self.bowl(&only.id).is_some_and(Bowl::is_sample)
    }

    /// Reads the party and its bowls again, since another tab or page may have changed them.
    pub(super) fn reload(&mut self, cx: &mut Context) {
        match self.id.as_ref().map(|id| cx.store.load(id)) {
            Some(Some(stored)) => self.party = stored,
            // It was deleted. It stays on the page, and is saved again if it is changed.
            Some(None) => self.id = None,
            None => {}
        }
        let find = |id: &String| match id.starts_with(UNSAVED) {
            true => Some((id.clone(), self.bowl(id)?.clone())),
            false => Some((id.clone(), cx.store.load(id)?)),
        };
        self.bowls = self.party.bowl_ids().into_iter().filter_map(find).collect();
    }

    /// Replaces the party and saves it. If there is no room for it or for one of its bowls, this
    /// says so, leaves the party as it was, and returns false.
    pub(super) fn try_change(&mut self, mut party: Party, cx: &mut Context) -> bool {
        if self.id.is_none() && cx.store.list(&[Party::KIND]).len() >= MAX_PARTIES {
            cx.notify(Notice::temporary(|text| {
                text.party.no_room.fill([&MAX_PARTIES])
            }));
            return false;
        }
        let mut has_room = true;
        party.change_bowl_ids(&mut |id| {
            if !id.starts_with(UNSAVED) {
                return None;
            }
            let saved_id = saved_bowls::find_or_add(self.bowl(id)?, cx);
            has_room &= saved_id.is_some();
            saved_id
        });
        if !has_room {
            return false;
        }
        // Keeping the same link twice makes one party.
        if self.id.is_none() && self.is_from_link {
            let mut saved = party::all(&mut cx.store).into_iter();
            self.id = saved.find(|(_, own)| *own == party).map(|(id, _)| id);
        }
        let id = self.id.get_or_insert_with(|| cx.new_id(None));
        cx.store.save(id, &party);
        cx.effects.push(Effect::Persist);
        self.make_current(cx);
        if self.is_from_link {
            // Reloading the link's address would open the party as it was sent.
            cx.new_address = Some(routes::PARTY);
        }
        self.reload(cx);
        true
    }

    /// Makes this the party that the page opens with, in this tab and in any new one.
    pub(super) fn make_current(&self, cx: &mut Context) {
        for store in [&mut cx.tab_store, &mut cx.store] {
            if let Some(id) = &self.id
                && settings::CURRENT_PARTY.get(store).as_ref() != Some(id)
            {
                settings::CURRENT_PARTY.set(store, id);
            }
        }
    }
}
