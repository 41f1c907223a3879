//! The sheet "My parties", for opening, starting and deleting them. A deleted party is kept in the
//! tab's own store, so that it can be brought back until the tab is closed.

use super::message::PartiesInput;
use super::open_party::OpenParty;
use crate::input::bidi_isolated;
use crate::punch::pages::{Html, Message, bowl_button};
use crate::punch::records::party;
use crate::punch::routes;
use crate::punch::rules::party::Party;
use crate::shell::{Context, Effect};
use crate::store::{Saved, id};
use crate::text::Text;
use crate::ui::view::SheetView;
use crate::ui::widgets::{button, el, icon_button, sprite, text_el};

pub(super) fn party_name(party: &Party, if_unnamed: &str) -> String {
    match party.name.trim() {
        "" => if_unnamed.to_owned(),
        name => bidi_isolated(name),
    }
}

/// The parties from the newest, with the deleted ones in their places.
pub(super) struct Parties(Vec<Listed>);

struct Listed {
    id: String,
    party: Party,
    date: Option<String>,
    is_deleted: bool,
}

pub(super) fn update(input: PartiesInput, open: &mut OpenParty, cx: &mut Context) {
    match input {
        PartiesInput::Show => cx.sheet = Some(routes::PARTIES_SHEET),
        PartiesInput::New => {
            let mut new = OpenParty::new(cx);
            if new.try_change(new.party.clone(), cx) {
                cx.navigate_to(routes::PARTY);
            }
        }
        PartiesInput::Open(id) => {
            if let Some(chosen) = OpenParty::load(id, cx) {
                chosen.make_current(cx);
                cx.navigate_to(routes::PARTY);
            }
        }
        PartiesInput::Delete(id) => {
            if let Some(party) = cx.store.load::<Party>(&id) {
                cx.tab_store.save(&id, &party);
                cx.store.remove(Party::KIND, &id);
            }
            if open.id.as_ref() == Some(&id) {
                *open = OpenParty::last_used(cx);
            }
            cx.announce(cx.text.bowls.deleted);
            cx.effects.push(Effect::Focus(".deleted button"));
        }
        PartiesInput::Restore(id) => {
            if let Some(party) = cx.tab_store.load::<Party>(&id) {
                cx.store.save(&id, &party);
                cx.tab_store.remove(Party::KIND, &id);
            }
            if !open.is_from_link {
                *open = OpenParty::last_used(cx);
            }
            cx.effects.push(Effect::Focus(".sheet h2"));
        }
    }
}

impl Parties {
    pub(super) fn load(cx: &mut Context) -> Self {
        let mut listed: Vec<Listed> = Vec::new();
        let saved = party::all(&mut cx.store).into_iter().map(|it| (it, false));
        let deleted = party::all(&mut cx.tab_store)
            .into_iter()
            .map(|it| (it, true));
        for ((id, party), is_deleted) in saved.chain(deleted) {
            // A deleted party is in the list already if an import has brought it back.
            if let Err(place) = listed.binary_search_by(|other| id.cmp(&other.id)) {
                let date = id::started_at(&id).map(|ms| cx.host.date(ms, cx.text.tag));
                listed.insert(
                    place,
                    Listed {
                        id,
                        party,
                        date,
                        is_deleted,
                    },
                );
            }
        }
        Self(listed)
    }

    pub(super) fn view(&self, open_id: Option<&String>, text: &Text) -> SheetView<Message> {
        let new = button("button.add", text.party.new, PartiesInput::New.into());
        let items = self.0.iter().map(|listed| listed.view(open_id, text));
        SheetView {
            title: text.party.mine,
            content: el("div.options")
                .child(new.child(sprite("plus")))
                .child(el("ol.records").children(items)),
        }
    }
}

impl Listed {
    fn view(&self, open_id: Option<&String>, text: &Text) -> Html {
        let name = party_name(&self.party, text.party.unnamed);
        let id = || self.id.clone();
        if self.is_deleted {
            return bowl_button::deleted_item(&name, PartiesInput::Restore(id()).into(), text);
        }
        let open = button(
            "button.quiet.recipe",
            &name,
            PartiesInput::Open(id()).into(),
        )
        .aria_state("aria-current", open_id == Some(&self.id))
        .optional_child(self.date.as_ref().map(|date| text_el("small", date)));
        let label = text.party.delete.fill([&name]);
        el("li").child(open).child(icon_button(
            "cross",
            &label,
            PartiesInput::Delete(id()).into(),
        ))
    }
}
