//! The controls that choose who plays in an evening, and to what target.

use super::message::{Html, Message, RosterChange};
use super::names::display_names;
use crate::dice::pages::board::badge_icon;
use crate::dice::pages::target_field::TargetField;
use crate::dice::rules::evening::{Evening, MAX_NAME_CHARACTERS, PersonId};
use crate::text::Text;
use crate::ui::widgets::{button, el, icon_button, limited_field, sprite, text_el, with_label};

/// Shows the number of players between a minus and a plus. These stay above the growing list of
/// names, so that a big group takes only a few quick taps in one place.
pub(super) fn player_count(evening: &Evening, text: &Text) -> Html {
    let words = &text.together;
    let picture_button = |label, picture, change| {
        with_label(button("button", "", Message::Roster(change)), label).child(sprite(picture))
    };
    let fewer = picture_button(words.fewer, "minus", RosterChange::OneFewer)
        .flag("disabled", !evening.can_anyone_leave());
    let more = picture_button(words.more, "plus", RosterChange::OneMore)
        .flag("disabled", evening.id_for_newcomer().is_none());
    el("div.headcount")
        .child(fewer)
        .child(text_el(
            "b",
            &words.count.fill([&evening.present().count()]),
        ))
        .child(more)
}

/// Lists the people who are present, and then those who have played and left.
pub(super) fn people(evening: &Evening, text: &Text) -> Html {
    let names = display_names(evening, text);
    let mut list = el("ol.roster");
    for id in evening.present() {
        list = list.child(present_person(evening, id, &names[id], text));
    }
    for (id, person) in evening.people.iter().enumerate() {
        if !person.is_present && evening.has_played(id) {
            list = list.child(absent_person(evening, id, &names[id], text));
        }
    }
    list
}

fn present_person(evening: &Evening, id: PersonId, shown_name: &str, text: &Text) -> Html {
    let (words, person) = (&text.together, &evening.people[id]);
    let on_typing = move |typed| Message::Roster(RosterChange::TypeName(id, typed));
    let name_field = limited_field(&person.name, MAX_NAME_CHARACTERS, on_typing)
        .attr("aria-label", &words.name_label.fill([&(id + 1)]))
        .attr("placeholder", shown_name);
    let leave = Message::Roster(RosterChange::Leave(id));
    let leave_button = icon_button("cross", &words.leaves.fill([&shown_name]), leave)
        .flag("disabled", !evening.can_anyone_leave());
    el("li")
        .key(id)
        .child(badge_icon(person.badge))
        .child(
            el("form")
                .on_press(Message::FocusNextName)
                .child(name_field),
        )
        .child(leave_button)
}

fn absent_person(evening: &Evening, id: PersonId, shown_name: &str, text: &Text) -> Html {
    let label = text.together.comes_back.fill([&shown_name]);
    let come_back = button(
        "button",
        &label,
        Message::Roster(RosterChange::ComeBack(id)),
    )
    .flag("disabled", !evening.has_a_free_seat());
    el("li.gone")
        .key(id)
        .child(badge_icon(evening.people[id].badge))
        .child(come_back)
}

/// Draws the target's field, and offers the suggested target if another one is chosen.
pub(super) fn target(evening: &Evening, target_field: &TargetField, text: &Text) -> Html {
    let suggested = evening.suggested_target();
    let suggestion = (evening.target() != suggested).then(|| {
        let label = text.together.suggest.fill([&suggested.points()]);
        button(
            "button.quiet",
            &label,
            Message::Roster(RosterChange::UseSuggestedTarget),
        )
    });
    let on_typing = |typed| Message::Roster(RosterChange::TypeTarget(typed));
    target_field
        .view(evening.target(), on_typing, text)
        .optional_child(suggestion)
}
