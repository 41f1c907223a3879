//! "Make it enough for thirty", "fit it in my bowl" and "use up this bottle".

use super::card;
use super::parts::{as_percent, ask, use_button, why_not};
use crate::pages::punch::form::{self, NumberField};
use crate::pages::punch::message::{Fit, ScaleInput, Tool};
use crate::pages::punch::{Html, Message, Words, facts, field::Field};
use crate::pages::widgets::{self, el, say};
use crate::punch::bowl::{Bowl, Entry, Group, Moment, System, Unreachable, millilitres_in};
use crate::punch::{Kind, Unit};

/// No bowl holds this many litres, and no glass fewer millilitres.
const LEAST_MILLILITRES: f64 = 40.0;

#[derive(Default)]
pub(in crate::pages::punch) struct Scale {
    fit: Fit,
    size: String,
    /// Until the host chooses, it is guessed from the number.
    size_unit: Option<Unit>,
    /// If given, two groups of rows change, and not all rows alike.
    percent: String,
    first_group: Option<Group>,
    second_group: Option<Group>,
    bottle: Option<usize>,
}

/// The usual one is first.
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
        (self.first_group, self.second_group, self.bottle) = (None, None, None);
    }

    pub(in crate::pages::punch) fn update(&mut self, input: ScaleInput) {
        match input {
            ScaleInput::Fit(fit) => self.fit = fit,
            ScaleInput::Size(typed) => self.size = typed,
            ScaleInput::SizeUnit(unit) => self.size_unit = Some(unit),
            ScaleInput::Percent(typed) => self.percent = typed,
            ScaleInput::Bottle(row) => self.bottle = row,
            ScaleInput::FirstGroup(group) => self.first_group = Some(group),
            ScaleInput::SecondGroup(group) => self.second_group = Some(group),
        }
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let solve = &words.text.solve;
        let fits = [
            (Fit::Guests, solve.for_guests),
            (Fit::Bowl, solve.for_bowl),
            (Fit::Bottle, solve.for_bottle),
        ];
        let pick = |fit| Message::Scale(ScaleInput::Fit(fit));
        let panel = panel.child(widgets::segments(fits, self.fit, pick));
        let (fields, millilitres) = match self.fit {
            Fit::Guests => for_guests(bowl, words),
            Fit::Bowl | Fit::Bottle => self.size_fields(bowl, words),
        };
        let liquids = bowl
            .filled_rows()
            .filter(|(_, row)| row.kind == Kind::Liquid);
        let liquids: Vec<_> = liquids
            .map(|(place, row)| (place, words.name(row)))
            .collect();

        if self.fit == Fit::Bottle {
            let rows = || liquids.iter().map(|(row, _)| *row);
            let row = rows()
                .find(|row| Some(*row) == self.bottle)
                .or(rows().next());
            let scaled = millilitres
                .zip(row)
                .map(|(millilitres, row)| bowl.scaled_to_use(row, millilitres));
            let options = liquids.into_iter().map(|(row, name)| (Some(row), name));
            let list = form::choice(options, row, |row| Message::Scale(ScaleInput::Bottle(row)));
            let answer =
                scaled.map(|scaled| self.answer(scaled.map(|(bowl, by)| (bowl, Some(by))), words));
            return panel
                .child(fields.child(widgets::labelled(solve.of_which, list)))
                .maybe(answer);
        }

        let typed = |typed| Message::Scale(ScaleInput::Percent(typed));
        let (mut strength, percent) = ask("at", &self.percent, "%", as_percent, typed, words.text);
        strength.input = strength.input.attr("placeholder", solve.as_now);
        let unreadable = strength.problem.is_some();
        let groups = [
            (Group::Alcohol, solve.all_alcohol.to_owned()),
            (Group::Rest, solve.everything_else.to_owned()),
        ];
        let rows = liquids
            .into_iter()
            .map(|(row, name)| (Group::Row(row), name));
        let groups: Vec<_> = groups.into_iter().chain(rows).collect();
        let is_listed = |group: &Group| groups.iter().any(|(listed, _)| listed == group);
        let first = self.first_group.filter(is_listed).unwrap_or(Group::Alcohol);
        let second = self.second_group.filter(is_listed).unwrap_or(Group::Rest);
        let lists = (percent.is_some() && bowl.rows.len() > 2).then(|| {
            let list = |label, chosen, pick| {
                widgets::labelled(label, form::choice(groups.clone(), chosen, pick))
            };
            el("div.fields")
                .child(list(solve.change, first, |group| {
                    Message::Scale(ScaleInput::FirstGroup(group))
                }))
                .child(list(solve.and_change, second, |group| {
                    Message::Scale(ScaleInput::SecondGroup(group))
                }))
        });
        let at = if self.fit == Fit::Bowl {
            Moment::Melted
        } else {
            Moment::Fresh
        };
        let scaled = millilitres
            .filter(|_| !unreadable)
            .map(|millilitres| match percent {
                Some(percent) => bowl
                    .planned([first, second], millilitres, at, percent)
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
        let typed = |typed| Message::Scale(ScaleInput::Size(typed));
        let (size, number) = ask("size", &self.size, "", Entry::positive, typed, words.text);
        let is_millilitres = bowl.system == System::Metric
            && number.is_some_and(|number| number >= LEAST_MILLILITRES);
        let guessed = if is_millilitres {
            Unit::Millilitre
        } else {
            units[0]
        };
        let unit = self
            .size_unit
            .filter(|unit| units.contains(unit))
            .unwrap_or(guessed);
        let options = units
            .iter()
            .map(|unit| (*unit, words.unit(*unit, true).to_owned()));
        let list = form::choice(options, unit, |unit| {
            Message::Scale(ScaleInput::SizeUnit(unit))
        });
        let label = if self.fit == Fit::Bowl {
            solve.it_holds
        } else {
            solve.i_have
        };
        let fields = el("div.fields")
            .child(size.labelled(label))
            .child(widgets::labelled(solve.unit, list));
        (fields, number.map(|number| number * millilitres_in(unit)))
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
        let headline = solve
            .makes
            .fill([&words.volume(volume), &words.percent(blend.percent())]);
        let counted = if self.fit == Fit::Bowl {
            solve.counted_melted
        } else {
            words.text.facts.counted_fresh
        };
        let times = factor.filter(|by| (by - 1.0).abs() >= 0.005).map(|by| {
            say(
                "p.hint",
                &solve
                    .scaled_by
                    .fill([&words.text.short(by, if by < 0.1 { 4 } else { 2 })]),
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
