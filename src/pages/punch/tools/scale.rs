//! "Make it enough for thirty", "fit it in my bowl" and "use up this bottle".

use super::{Message as ToolMessage, Tool, as_percent, ask, card, send, use_button, why_not};
use crate::pages::punch::edit::Field;
use crate::pages::punch::form::{self, NumberField};
use crate::pages::punch::{Words, facts};
use crate::pages::widgets::{self, el, say};
use crate::pages::{self, Html};
use crate::punch::bowl::{Bowl, Entry, Group, Moment, System, Unreachable, millilitres_in};
use crate::punch::{Kind, Unit};
use crate::text::fill;

/// No bowl holds this many litres, and no glass fewer millilitres.
const LEAST_MILLILITRES: f64 = 40.0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Fit {
    #[default]
    Guests,
    Bowl,
    Bottle,
}

#[derive(Clone)]
pub(crate) enum Message {
    Fit(Fit),
    Size(String),
    SizeUnit(Option<Unit>),
    Percent(String),
    Bottle(Option<usize>),
    Group(usize, Option<Group>),
}

#[derive(Default)]
pub(super) struct Scale {
    fit: Fit,
    size: String,
    /// Until the host chooses, it is guessed from the number.
    size_unit: Option<Unit>,
    /// If given, two groups of rows change, and not all rows alike.
    percent: String,
    groups: [Option<Group>; 2],
    bottle: Option<usize>,
}

fn tell(message: Message) -> pages::Message {
    send(ToolMessage::Scale(message))
}

fn size_units(system: System) -> &'static [Unit] {
    match system {
        System::Metric => &[Unit::Litre, Unit::Millilitre],
        System::Us => &[
            Unit::UsQuart,
            Unit::UsOunce,
            Unit::UsGallon,
            Unit::Litre,
            Unit::Millilitre,
        ],
        System::Imperial => &[
            Unit::UkPint,
            Unit::UkOunce,
            Unit::UkGallon,
            Unit::Litre,
            Unit::Millilitre,
        ],
    }
}

impl Scale {
    pub(super) fn forget_rows(&mut self) {
        (self.groups, self.bottle) = ([None; 2], None);
    }

    pub(super) fn update(&mut self, message: Message) {
        match message {
            Message::Fit(fit) => self.fit = fit,
            Message::Size(typed) => self.size = typed,
            Message::SizeUnit(unit) => self.size_unit = unit,
            Message::Percent(typed) => self.percent = typed,
            Message::Bottle(row) => self.bottle = row,
            Message::Group(place, group) => self.groups[place] = group,
        }
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let solve = &words.text.solve;
        let pick = |place: usize| tell(Message::Fit([Fit::Guests, Fit::Bowl, Fit::Bottle][place]));
        let panel = panel.child(widgets::segments(&solve.fits, self.fit as usize, &pick));
        let (fields, millilitres) = match self.fit {
            Fit::Guests => for_guests(bowl, words),
            Fit::Bowl | Fit::Bottle => self.size_fields(bowl, words),
        };
        let liquids = bowl
            .filled_rows()
            .filter(|(_, row)| row.kind == Kind::Liquid);
        let liquids: Vec<usize> = liquids.map(|(place, _)| place).collect::<Vec<_>>();
        let names = liquids.iter().map(|place| words.name(&bowl.rows[*place]));

        if self.fit == Fit::Bottle {
            let place = liquids
                .iter()
                .position(|row| Some(*row) == self.bottle)
                .unwrap_or(0);
            let scaled = millilitres
                .zip(liquids.get(place))
                .map(|(millilitres, row)| bowl.scaled_to_use(*row, millilitres));
            let names = names.collect::<Vec<_>>();
            let list = form::choice(names, place, move |place| {
                tell(Message::Bottle(liquids.get(place).copied()))
            });
            let answer =
                scaled.map(|scaled| self.answer(scaled.map(|(bowl, by)| (bowl, Some(by))), words));
            return panel
                .child(fields.child(widgets::labelled(solve.of_which, list)))
                .maybe(answer);
        }

        let typed = |typed| ToolMessage::Scale(Message::Percent(typed));
        let (mut strength, percent) = ask("at", &self.percent, "%", as_percent, typed, words.text);
        strength.input = strength.input.attr("placeholder", solve.as_now);
        let unreadable = strength.problem.is_some();
        let choices: Vec<Group> = [Group::Alcohol, Group::Rest]
            .into_iter()
            .chain(liquids.iter().map(|row| Group::Row(*row)))
            .collect::<Vec<_>>();
        let labels: Vec<String> = solve
            .groups
            .iter()
            .map(|label| (*label).to_owned())
            .chain(names)
            .collect::<Vec<_>>();
        let places = [0, 1].map(|one| {
            choices
                .iter()
                .position(|group| Some(*group) == self.groups[one])
                .unwrap_or(one)
        });
        let list = |one: usize| {
            let choices = choices.clone();
            let list = form::choice(labels.clone(), places[one], move |place| {
                tell(Message::Group(one, choices.get(place).copied()))
            });
            widgets::labelled(solve.changing[one], list)
        };
        let lists = (percent.is_some() && bowl.rows.len() > 2)
            .then(|| el("div.fields").children([0, 1].map(list)));
        let at = if self.fit == Fit::Bowl {
            Moment::Melted
        } else {
            Moment::Fresh
        };
        let scaled = millilitres
            .filter(|_| !unreadable)
            .map(|millilitres| match percent {
                Some(percent) => bowl
                    .planned(places.map(|place| choices[place]), millilitres, at, percent)
                    .map(|bowl| (bowl, None)),
                None => bowl
                    .scaled_to(millilitres, at)
                    .map(|(bowl, by)| (bowl, Some(by))),
            });
        panel
            .child(fields.child(strength.labelled(solve.wanted)))
            .maybe(lists)
            .maybe(scaled.map(|scaled| self.answer(scaled, words)))
    }

    fn size_fields(&self, bowl: &Bowl, words: &Words) -> (Html, Option<f64>) {
        let (solve, units) = (&words.text.solve, size_units(bowl.system));
        let typed = |typed| ToolMessage::Scale(Message::Size(typed));
        let (size, number) = ask("size", &self.size, "", Entry::positive, typed, words.text);
        let is_millilitres = bowl.system == System::Metric
            && number.is_some_and(|number| number >= LEAST_MILLILITRES);
        let place = units
            .iter()
            .position(|unit| Some(*unit) == self.size_unit)
            .unwrap_or(is_millilitres.into());
        let names = units.iter().map(|unit| words.unit(*unit, true).to_owned());
        let list = form::choice(names.collect::<Vec<_>>(), place, |place| {
            tell(Message::SizeUnit(units.get(place).copied()))
        });
        let label = if self.fit == Fit::Bowl {
            solve.it_holds
        } else {
            solve.i_have
        };
        let fields = el("div.fields")
            .child(size.labelled(label))
            .child(widgets::labelled(solve.unit, list));
        (
            fields,
            number.map(|number| number * millilitres_in(units[place])),
        )
    }

    fn answer(&self, scaled: Result<(Bowl, Option<f64>), Unreachable>, words: &Words) -> Html {
        let solve = &words.text.solve;
        let read = scaled
            .and_then(|(bowl, by)| Ok((bowl.contents().ok_or(Unreachable::Unreadable)?, bowl, by)));
        let (contents, bowl, factor) = match read {
            Ok(read) => read,
            Err(reason) => return say("p.answer.wrong", &why_not(reason, words)),
        };
        let blend = contents.blend();
        let volume = if self.fit == Fit::Bowl {
            blend.melted()
        } else {
            blend
        }
        .millilitres();
        let headline = fill(
            solve.makes,
            &[&words.volume(volume), &words.percent(blend.percent())],
        );
        let counted = if self.fit == Fit::Bowl {
            solve.counted_melted
        } else {
            words.text.facts.counted_fresh
        };
        let times = factor.filter(|by| (by - 1.0).abs() >= 0.005).map(|by| {
            say(
                "p.hint",
                &fill(
                    solve.scaled_by,
                    &[&words.text.short(by, if by < 0.1 { 4 } else { 2 })],
                ),
            )
        });
        let answer = el("div.answer")
            .child(say("p.headline", &headline))
            .child(card::lines(&bowl, &contents, words))
            .maybe(times)
            .maybe(blend.has_ice().then(|| say("p.hint", counted)));
        let (label, next) = match self.fit {
            Fit::Guests => (solve.use_and_shop, Some(Tool::Shopping)),
            _ => (solve.use_it, None),
        };
        el("div.outcome")
            .child(answer)
            .child(use_button(label, bowl, next))
    }
}

fn for_guests(bowl: &Bowl, words: &Words) -> (Html, Option<f64>) {
    let solve = &words.text.solve;
    let fields = el("div.fields")
        .child(NumberField::of(bowl, Field::Guests, "guests", "", words).labelled(solve.guests))
        .child(
            NumberField::of(bowl, Field::GlassesEach, "each", "", words)
                .labelled(solve.glasses_each),
        )
        .child(facts::glass_field(bowl, "guest-glass", words));
    let factors = [
        bowl.guests.positive(),
        bowl.glasses_each.positive(),
        bowl.glass_millilitres(),
    ];
    (fields, factors.into_iter().map(Result::ok).product())
}
