//! What the host types: the party's name and guests, and its bowls with their shares.

use super::message::{PartyEdit, PartyInput, Purpose};
use super::open_party::OpenParty;
use crate::InputError;
use crate::input::bidi_isolated;
use crate::punch::pages::controls::{NumberField, name_field};
use crate::punch::pages::field::error_message;
use crate::punch::pages::formatter::{bowl_name, twin_name};
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{Formatter, Html};
use crate::punch::rules::Alcohol;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::party::{MAX_GUESTS, Party, PartyError, PartyField};
use crate::shell::NoticePlace;
use crate::ui::widgets::{self, button, el, icon_button, labelled, panel, sprite, text_el};

pub(super) fn guests(party: &Party, format: &Formatter) -> Html {
    let words = &format.text.party;
    let name = name_field(&party.name, |name| PartyEdit::Name(name).into());
    let fields = [
        PartyField::Guests,
        PartyField::WithoutAlcohol,
        PartyField::GlassesEach,
        PartyField::Glass,
    ];
    let has_no_guests = party.fields.guests.is_empty();
    panel(words.who)
        .child(labelled(words.name, name))
        .child(el("div.fields").children(fields.map(|field| number_field(party, field, format))))
        .optional_child(has_no_guests.then(|| text_el("p.hint", words.no_guests)))
}

pub(super) fn number_field(party: &Party, field: PartyField, format: &Formatter) -> Html {
    let text = format.text;
    let typed = &party.fields[field];
    let mut input = widgets::field(&typed.text, move |text| {
        PartyEdit::Typed(field, text).into()
    });
    let mut suffix = "";
    match field {
        PartyField::Guests => input = input.attr("inputmode", "numeric"),
        PartyField::WithoutAlcohol => {
            input = input.attr("inputmode", "numeric").attr("placeholder", "0");
        }
        PartyField::Glass if !typed.text.contains(char::is_alphabetic) => {
            suffix = format.plural_unit(party.system.small_unit());
        }
        PartyField::MaxPercent => {
            input = input.attr("placeholder", text.budget.any_strength);
            suffix = "%";
        }
        _ => {}
    }
    let problem = party.value(field).err().map(|error| match error {
        PartyError::Number(InputError::NotWhole) => text.party.not_whole.to_owned(),
        PartyError::Number(error) => error_message(typed.field_error(error), text),
        PartyError::TooManyGuests => text.party.too_many_guests.fill([&MAX_GUESTS]),
        PartyError::MoreThanAll => text.party.more_than_all.to_owned(),
    });
    let number = NumberField {
        id: format!("party-{}", field as u32),
        input,
        suffix,
        problem,
        note: None,
    };
    number.view(text.party.fields[field])
}

pub(super) fn bowls(open: &OpenParty, last_bowl: Option<&OpenBowl>, format: &Formatter) -> Html {
    let words = &format.text.party;
    let items = (0..open.party.bowls.len()).map(|index| bowl_item(open, index, format));
    let add = button(
        "button.add",
        words.add_bowl,
        PartyInput::Choose(Purpose::Add).into(),
    )
    .attr("aria-haspopup", "dialog")
    .attr("data-focus", "")
    .child(sprite("plus"));
    panel(words.bowls)
        // A removed bowl gives the others new elements, so that a double tap cannot remove two.
        .child(el("ol.served").key(open.party.bowls.len()).children(items))
        .child(NoticePlace::BesideChange.view())
        .optional_child(last_bowl.and_then(|last| add_last_bowl(open, last, format)))
        .child(add)
        .child(el("div.fields").child(number_field(&open.party, PartyField::MaxPercent, format)))
}

/// Offers the bowl that the host came from. Returns `None` if the party has it already.
fn add_last_bowl(open: &OpenParty, last: &OpenBowl, format: &Formatter) -> Option<Html> {
    let is_it = |(id, bowl): &(String, Bowl)| last.id.as_ref() == Some(id) || *bowl == last.bowl;
    if open.bowls.iter().any(is_it) {
        return None;
    }
    let text = format.text;
    let label = text
        .party
        .add_this
        .fill([&bowl_name(&last.bowl, text.bowls.unnamed)]);
    let add = PartyEdit::UseBowl(Purpose::Add, last.id.clone(), Box::new(last.bowl.clone()));
    Some(button("button.primary", &label, add.into()))
}

fn bowl_item(open: &OpenParty, index: usize, format: &Formatter) -> Html {
    let text = format.text;
    let bowl = open.bowl(&open.party.bowls[index].id);
    let name = bowl.map_or(text.party.bowl_is_gone.to_owned(), |bowl| {
        bowl_name(bowl, text.bowls.unnamed)
    });
    let title = match bowl {
        Some(_) => button(
            "button.quiet.recipe",
            &name,
            PartyInput::OpenBowl(index).into(),
        )
        .attr("aria-label", &text.party.open_bowl.fill([&name])),
        None => text_el("s.recipe", &name),
    };
    let remove = icon_button(
        "cross",
        &text.party.remove_bowl.fill([&name]),
        PartyInput::EditWithUndo(PartyEdit::RemoveBowl(index)).into(),
    );
    let has_share = open.party.has_shares() && bowl.is_some();
    el("li").child(
        el("div")
            .group(&name)
            .child(title)
            .optional_child(has_share.then(|| share_field(&open.party, index, format)))
            .child(remove)
            .optional_child(bowl.and_then(|bowl| alternative_button(open, index, bowl, format))),
    )
}

fn share_field(party: &Party, index: usize, format: &Formatter) -> Html {
    let share = &party.bowls[index].share;
    let error = share.positive().err();
    let field = NumberField {
        id: format!("share-{index}"),
        input: widgets::field(&share.text, move |text| {
            PartyEdit::Share(index, text).into()
        }),
        suffix: "",
        problem: error.map(|error| error_message(share.field_error(error), format.text)),
        note: None,
    };
    field.view(format.text.party.share)
}

/// Says what the guests without alcohol get in place of this bowl, and opens the sheet for changing
/// that. Returns `None` if there are no such guests, or they can drink the bowl as it is.
fn alternative_button(
    open: &OpenParty,
    index: usize,
    bowl: &Bowl,
    format: &Formatter,
) -> Option<Html> {
    let text = format.text;
    let without_alcohol = open.party.guests().ok()??.without_alcohol;
    let alternative = open.party.bowls[index].alternative.as_ref();
    let alternative = alternative.and_then(|id| open.bowl(id));
    if without_alcohol == 0 || (alternative.is_none() && bowl.alcohol() == Alcohol::Absent) {
        return None;
    }
    let served = alternative.unwrap_or(bowl);
    let name = match served.alcohol() {
        Alcohol::Absent => bowl_name(served, text.bowls.unnamed),
        _ => bidi_isolated(&twin_name(served, text)),
    };
    let choose = PartyInput::Choose(Purpose::AlternativeTo(index));
    let label = text.party.alternative.fill([&name]);
    Some(button("button.alternative", &label, choose.into()).attr("aria-haspopup", "dialog"))
}
