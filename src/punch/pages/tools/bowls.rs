//! The "My bowls" tool. It lists the user's saved bowls, to open, rename, copy or delete, and the
//! starter recipes.

use crate::punch::pages::controls::name_field;
use crate::punch::pages::formatter::{bowl_name, derived_name};
use crate::punch::pages::message::BowlsInput;
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::undo_history::UndoStep;
use crate::punch::pages::{Formatter, Html, Message, bowl_button, regional, saved_bowls};
use crate::punch::records::bowls::{self, Choice};
use crate::punch::records::settings;
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, UnitSystem, cut_to_name_length};
use crate::shell::{Context, Effect};
use crate::store::{Saved, id};
use crate::text::Text;
use crate::ui::widgets::{button, el, icon_button, sprite, text_el};

const FIRST_BUTTON_OF_SELECTED: &str = ".bowls [data-active] button";

#[derive(Default)]
pub(crate) struct BowlsTool {
    /// The user's bowls from the oldest. A deleted one keeps its place, so that it can be restored.
    listed: Vec<ListedBowl>,
    starters: Vec<Bowl>,
    /// The locale and units that `starters` are in. Reading them is slow, so they are kept until
    /// either changes.
    starters_read_in: Option<(Locale, UnitSystem)>,
    /// The id of the bowl whose buttons are shown.
    selected: Option<String>,
    is_renaming: bool,
    /// All letters of a new name but the first join one step, so that one Undo restores the old name.
    rename_step: UndoStep,
}

struct ListedBowl {
    id: String,
    bowl: Bowl,
    /// When the bowl was first saved. The id of a bowl from the first release does not tell.
    date: Option<String>,
    is_deleted: bool,
}

impl ListedBowl {
    fn new(id: String, bowl: Bowl, cx: &Context) -> Self {
        Self {
            date: id::started_at(&id).map(|ms| cx.host.date(ms, cx.text.tag)),
            id,
            bowl,
            is_deleted: false,
        }
    }
}

impl BowlsTool {
    pub(super) fn refresh(&mut self, cx: &mut Context) {
        let saved = bowls::all(&mut cx.store).into_iter();
        self.listed = saved
            .map(|(id, bowl)| ListedBowl::new(id, bowl, cx))
            .collect();
        for (id, bowl) in bowls::all(&mut cx.tab_store) {
            // The id is in the list already if an import or another tab has brought the bowl back.
            if let Err(position) = self.listed.binary_search_by(|listed| listed.id.cmp(&id)) {
                let mut deleted = ListedBowl::new(id, bowl, cx);
                deleted.is_deleted = true;
                self.listed.insert(position, deleted);
            }
        }

        let locale_and_system = Some((regional::locale(cx), regional::unit_system(cx)));
        if self.starters_read_in != locale_and_system {
            self.starters_read_in = locale_and_system;
            self.starters = saved_bowls::starters(cx);
        }
    }

    pub(crate) fn update(&mut self, input: BowlsInput, open: &mut OpenBowl, cx: &mut Context) {
        match input {
            BowlsInput::Open(choice) => {
                // "Start a new bowl" opens the sample, which is no use if it cannot be saved.
                if choice != Choice::Sample || saved_bowls::check_room(cx) {
                    saved_bowls::open(&choice, cx);
                }
            }
            BowlsInput::ToggleActions(id) => {
                let was_selected = self.selected.as_ref() == Some(&id);
                self.selected = if was_selected { None } else { Some(id) };
                self.is_renaming = false;
            }
            BowlsInput::StartRenaming => {
                self.is_renaming = true;
                self.rename_step = UndoStep::New;
                cx.effects.push(Effect::Focus(".bowls [data-active] input"));
            }
            BowlsInput::Rename { id, name } => {
                saved_bowls::change(&id, self.rename_step, cx, |bowl| {
                    bowl.name = cut_to_name_length(&name)
                });
                self.rename_step = UndoStep::JoinPrevious;
                open.reload(cx);
            }
            BowlsInput::FinishRenaming => {
                self.is_renaming = false;
                cx.effects.push(Effect::Focus(".bowls [data-active] .icon"));
            }
            BowlsInput::Copy(id) => open_copy(&id, cx),
            BowlsInput::Delete(id) => {
                delete(&id, open, cx);
                cx.announce(cx.text.bowls.deleted);
                cx.effects.push(Effect::Focus(FIRST_BUTTON_OF_SELECTED));
            }
            BowlsInput::Restore(id) => {
                restore(&id, open, cx);
                self.selected = Some(id);
                self.is_renaming = false;
                cx.effects.push(Effect::Focus(FIRST_BUTTON_OF_SELECTED));
            }
        }
        self.refresh(cx);
    }

    pub(super) fn view(&self, panel: Html, open: &OpenBowl, format: &Formatter) -> Html {
        let text = format.text;
        let newest_first = self.listed.iter().rev().map(|listed| {
            let item = if listed.is_deleted {
                let name = bowl_name(&listed.bowl, text.bowls.unnamed);
                let restore = Message::Bowls(BowlsInput::Restore(listed.id.clone()));
                bowl_button::deleted_item(&name, restore, text)
            } else {
                self.saved_item(listed, open, format)
            };
            item.flag("data-active", self.is_selected(listed))
        });
        let starters = self.starters.iter().enumerate().map(|(index, bowl)| {
            let open_it = Message::Bowls(BowlsInput::Open(Choice::Starter(index)));
            el("li").child(bowl_button::view(bowl, open_it, format))
        });
        let new_bowl = input_button(
            "button.add",
            text.bowls.new,
            BowlsInput::Open(Choice::Sample),
        );
        panel
            .child(text_el("p.hint", text.bowls.about))
            .child(new_bowl.child(sprite("plus")))
            .child(el("ol.records.bowls").children(newest_first))
            .child(text_el("h3", text.recipes.starters_title))
            .child(el("ol.records").children(starters))
    }

    fn is_selected(&self, listed: &ListedBowl) -> bool {
        self.selected.as_ref() == Some(&listed.id)
    }

    fn saved_item(&self, listed: &ListedBowl, open: &OpenBowl, format: &Formatter) -> Html {
        let ListedBowl { id, bowl, date, .. } = listed;
        let text = format.text;
        let choose = Message::Bowls(BowlsInput::Open(Choice::Kept(id.clone())));
        let open_it = bowl_button::view(bowl, choose, format)
            .optional_child(date.as_ref().map(|date| text_el("small", date)))
            .aria_state("aria-current", open.id.as_ref() == Some(id));
        let more_label = text
            .punch
            .more_of
            .fill([&bowl_name(bowl, text.bowls.unnamed)]);
        let more = icon_button(
            "more",
            &more_label,
            Message::Bowls(BowlsInput::ToggleActions(id.clone())),
        )
        .aria_state("aria-expanded", self.is_selected(listed));
        let actions = self.is_selected(listed).then(|| {
            if self.is_renaming {
                rename_form(listed, text)
            } else {
                action_buttons(id, text)
            }
        });
        el("li").child(open_it).child(more).optional_child(actions)
    }
}

fn open_copy(id: &str, cx: &mut Context) {
    if let Some(original) = cx.store.load::<Bowl>(id) {
        let mut copy = original.clone();
        copy.name = derived_name(&original, cx.text.bowls.unnamed, cx.text.bowls.copy_of);
        saved_bowls::add_and_open(&copy, cx);
    }
}

/// Moves a bowl to the tab's own store, from which it can be restored. If it was open, another
/// bowl is opened.
fn delete(id: &str, open: &mut OpenBowl, cx: &mut Context) {
    if let Some(bowl) = cx.store.load::<Bowl>(id) {
        cx.tab_store.save(id, &bowl);
    }
    cx.store.remove(Bowl::KIND, id);
    if open.id.as_deref() == Some(id) {
        *open = OpenBowl::last_used(cx);
    }
}

/// Saves a deleted bowl again, and reopens it if it was open when it was deleted.
fn restore(id: &str, open: &mut OpenBowl, cx: &mut Context) {
    if let Some(bowl) = cx.tab_store.load::<Bowl>(id)
        && cx.store.load::<Bowl>(id).is_none()
    {
        cx.store.save(id, &bowl);
    }
    // While the storage is full, the tab's copy is the only one that would survive a reload.
    if !cx.store.has_unsaved() {
        cx.tab_store.remove(Bowl::KIND, id);
    }
    let choice = Choice::Kept(id.to_owned());
    let was_open = settings::CURRENT_BOWL.get(&mut cx.store).as_ref() == Some(&choice);
    if was_open && !open.is_from_link {
        settings::CURRENT_BOWL.set(&mut cx.tab_store, &choice);
        *open = OpenBowl::last_used(cx);
    }
}

fn input_button(selector: &'static str, label: &str, input: BowlsInput) -> Html {
    button(selector, label, Message::Bowls(input))
}

fn action_buttons(id: &str, text: &Text) -> Html {
    el("div.buttons")
        .child(input_button(
            "button",
            text.bowls.rename,
            BowlsInput::StartRenaming,
        ))
        .child(input_button(
            "button",
            text.bowls.copy,
            BowlsInput::Copy(id.to_owned()),
        ))
        .child(input_button(
            "button.danger",
            text.bowls.delete,
            BowlsInput::Delete(id.to_owned()),
        ))
}

fn rename_form(listed: &ListedBowl, text: &Text) -> Html {
    let id = listed.id.clone();
    let on_typing = move |name| {
        Message::Bowls(BowlsInput::Rename {
            id: id.clone(),
            name,
        })
    };
    let field = name_field(&listed.bowl.name, on_typing)
        .attr("aria-label", text.bowls.name)
        .attr("placeholder", text.bowls.name);
    el("form.line")
        .on_press(Message::Bowls(BowlsInput::FinishRenaming))
        .child(field)
        .child(text_el("button", text.bowls.done))
}
