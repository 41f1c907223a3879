//! The workbench's fields and lists.

use super::edit::{Edit, Field};
use super::{Message, Words, send};
use crate::InputError;
use crate::pages::widgets::{el, field, marked, say};
use crate::pages::{self, Html};
use crate::punch::Unit;
use crate::punch::bowl::{Bowl, Entry, Flaw, MAX_NAME_CHARACTERS, Origin, RowField};
use crate::text::{Text, fill};

pub(super) fn edit(edit: Edit) -> pages::Message {
    send(Message::Edit(edit))
}

pub(super) fn problem(bowl: &Bowl, field: Field, text: &Text) -> Option<String> {
    let entry = entry(bowl, field)?;
    let flaw = match field {
        Field::Row(place, field) => bowl.rows[place].problem(field)?,
        _ => entry.flaw(entry.positive().err()?),
    };
    Some(match (field, flaw) {
        (Field::Row(_, RowField::Strength), Flaw::Number(InputError::Empty)) => {
            text.punch.ask_strength.to_owned()
        }
        (Field::Row(_, RowField::Amount), Flaw::Number(InputError::Empty)) => {
            text.punch.ask_amount.to_owned()
        }
        _ => complaint(flaw, text),
    })
}

pub(super) fn complaint(flaw: Flaw, text: &Text) -> String {
    match flaw {
        Flaw::Number(error) => text.problem(error),
        Flaw::TooLong => fill(text.punch.too_long, &[&Entry::MAX_CHARACTERS]),
        Flaw::NotMillilitres => text.shopping.in_millilitres.to_owned(),
    }
}

/// A bowl's or a row's name.
pub(super) fn name_field(name: &str, which: Field) -> Html {
    field(name, move |typed| edit(Edit::Typed(which, typed)))
        .attr("maxlength", &MAX_NAME_CHARACTERS.to_string())
}

fn entry(bowl: &Bowl, field: Field) -> Option<&Entry> {
    Some(match field {
        Field::Title | Field::Name(_) => return None,
        Field::Row(place, field) => bowl.rows.get(place)?.entry(field),
        Field::Part => &bowl.part,
        Field::Glass => &bowl.glass,
        Field::Guests => &bowl.guests,
        Field::GlassesEach => &bowl.glasses_each,
    })
}

/// A number field with its unit inside it, and under it whatever is wrong or assumed.
pub(super) struct NumberField {
    /// Unique on the page.
    pub(super) id: String,
    pub(super) input: Html,
    pub(super) suffix: &'static str,
    pub(super) problem: Option<String>,
    pub(super) assumed: Option<&'static str>,
}

impl NumberField {
    /// One of the bowl's own. `area` tells apart two copies of one field.
    pub(super) fn of(
        bowl: &Bowl,
        which: Field,
        area: &str,
        suffix: &'static str,
        words: &Words,
    ) -> Self {
        let (id, unit) = match which {
            Field::Row(place, RowField::Amount) => {
                (format!("{area}-{place}"), bowl.rows[place].unit)
            }
            Field::Row(place, field) => {
                (format!("{area}-{place}-{}", field as u32), Unit::Millilitre)
            }
            _ => (area.to_owned(), Unit::Millilitre),
        };
        let entry = entry(bowl, which);
        let shown = entry
            .map(|entry| entry.shown(unit, words.locale))
            .unwrap_or_default();
        let assumed = entry.filter(|entry| entry.origin == Origin::Assumed);
        Self {
            input: field(&shown, move |typed| edit(Edit::Typed(which, typed))),
            problem: problem(bowl, which, words.text),
            assumed: assumed.map(|_| words.text.punch.assumed),
            id,
            suffix,
        }
    }

    /// The field, and the complaint to put where there is room for it.
    pub(super) fn split(self, selector: &'static str, name: &str) -> (Html, Option<Html>) {
        let reason = self.problem.as_ref().map(|_| self.id.as_str());
        let input = marked(
            self.input
                .attr("inputmode", "decimal")
                .attr("aria-label", name),
            reason,
        );
        let note = format!("{}-note", self.id);
        let described = self.assumed.is_some() && reason.is_none();
        let input = if described {
            input.attr("aria-describedby", &note)
        } else {
            input
        };
        let boxed = el(selector)
            .child(input)
            .child(say("span.suffix", self.suffix).attr("aria-hidden", "true"))
            .maybe(
                self.assumed
                    .map(|assumed| say("small.assumed", assumed).attr("id", &note)),
            );
        (
            boxed,
            self.problem
                .map(|problem| say("p.wrong", &problem).attr("id", &self.id)),
        )
    }

    pub(super) fn labelled(self, label: &str) -> Html {
        let name = if self.suffix.is_empty() {
            label.to_owned()
        } else {
            format!("{label} ({})", self.suffix)
        };
        let (boxed, complaint) = self.split("span.number", &name);
        el("div.labelled")
            .child(el("label").child(say("span", label)).child(boxed))
            .maybe(complaint)
    }
}

/// A list whose choices are known by their place.
pub(super) fn choice(
    options: Vec<String>,
    chosen: usize,
    pick: impl Fn(usize) -> pages::Message + 'static,
) -> Html {
    list(options, chosen).on_input(move |place| pick(place.parse().unwrap_or_default()))
}

fn list(options: Vec<String>, chosen: usize) -> Html {
    let option =
        |(place, label): (usize, String)| say("option", &label).attr("value", &place.to_string());
    el("select")
        .attr("value", &chosen.to_string())
        .children(options.into_iter().enumerate().map(option))
}
