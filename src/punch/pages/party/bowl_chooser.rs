//! The sheet for choosing one of the saved bowls or the starters for the party.

use super::message::{PartyEdit, PartyInput, Purpose};
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{Formatter, Html, Message, bowl_button, saved_bowls};
use crate::punch::records::bowls;
use crate::punch::rules::Alcohol;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::party::Party;
use crate::shell::Context;
use crate::ui::view::SheetView;
use crate::ui::widgets::{button, el, text_el};

pub(super) struct BowlChooser {
    purpose: Purpose,
    /// The saved bowls with their ids. The one that was open last is first, and then the newest.
    saved: Vec<(String, Bowl)>,
    starters: Vec<Bowl>,
}

impl BowlChooser {
    pub(super) fn load(purpose: Purpose, party: &Party, cx: &mut Context) -> Self {
        let mut saved = bowls::all(&mut cx.store);
        let mut starters = saved_bowls::starters(cx);
        starters.retain(|starter| saved.iter().all(|(_, bowl)| bowl != starter));
        if purpose == Purpose::Add {
            saved.retain(|(id, _)| party.bowls.iter().all(|served| served.id != *id));
        } else {
            saved.retain(|(_, bowl)| bowl.alcohol() == Alcohol::Absent);
            starters.retain(|bowl| bowl.alcohol() == Alcohol::Absent);
        }
        saved.reverse();
        let last_used = OpenBowl::last_used(cx).id;
        if let Some(place) = saved
            .iter()
            .position(|(id, _)| Some(id) == last_used.as_ref())
        {
            saved[..=place].rotate_right(1);
        }
        Self {
            purpose,
            saved,
            starters,
        }
    }

    pub(super) fn view(&self, format: &Formatter) -> SheetView<Message> {
        let text = format.text;
        let item = |id: Option<&String>, bowl: &Bowl| {
            let choose = PartyEdit::UseBowl(self.purpose, id.cloned(), Box::new(bowl.clone()));
            el("li").child(bowl_button::view(bowl, choose.into(), format))
        };
        let (title, twin_choices) = match self.purpose {
            Purpose::AlternativeTo(index) => (
                text.party.alternative_title,
                Some(twin_choices(index, format)),
            ),
            _ => (text.party.add_bowl, None),
        };
        let saved = self.saved.iter().map(|(id, bowl)| item(Some(id), bowl));
        let starters = self.starters.iter().map(|bowl| item(None, bowl));
        let content = el("div.options")
            .optional_child(twin_choices)
            .child(el("ol.records").children(saved))
            .child(text_el("h3", text.recipes.starters_title))
            .child(el("ol.records").children(starters));
        SheetView { title, content }
    }
}

fn twin_choices(index: usize, format: &Formatter) -> Html {
    let words = &format.text.party;
    let item = |label, about, message: Message| {
        el("li").child(button("button.quiet.recipe", label, message).child(text_el("small", about)))
    };
    el("ol.records")
        .child(item(
            words.twin,
            words.twin_about,
            PartyEdit::UseTwin(index).into(),
        ))
        .child(item(
            words.change_twin,
            words.change_twin_about,
            PartyInput::ChangeTwin(index).into(),
        ))
}
