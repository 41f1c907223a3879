//! "I want it at 8 %: what do I change?"

use super::parts::{as_percent, ask, use_button, why_not};
use crate::pages::punch::message::TargetInput;
use crate::pages::punch::{Html, Message, Words, form};
use crate::pages::widgets::{self, el, say};
use crate::punch::bowl::{Bowl, Moment, Origin, Question, Unknown};
use crate::punch::{Kind, Unit};

pub(in crate::pages::punch) struct Target {
    percent: String,
    /// Until the host chooses, the likeliest one is used.
    change: Option<Unknown>,
    at: Moment,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            percent: String::new(),
            change: None,
            at: Moment::Fresh,
        }
    }
}

impl Target {
    pub(super) fn forget_rows(&mut self) {
        self.change = None;
    }

    pub(in crate::pages::punch) fn update(&mut self, input: TargetInput) {
        match input {
            TargetInput::Percent(typed) => self.percent = typed,
            TargetInput::Change(unknown) => self.change = unknown,
            TargetInput::At(moment) => self.at = moment,
        }
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let solve = &words.text.solve;
        let typed = |typed| Message::Target(TargetInput::Percent(typed));
        let (field, percent) = ask("wanted", &self.percent, "%", as_percent, typed, words.text);
        let has_ice = bowl.rows.iter().any(|row| row.kind == Kind::Ice);
        let at = if has_ice { self.at } else { Moment::Fresh };
        let question = Question {
            bowl,
            at,
            locale: words.locale,
        };

        let unknowns = question.unknowns();
        let chosen = self.change.filter(|chosen| unknowns.contains(chosen));
        let unknown = chosen.or_else(|| question.likeliest(&unknowns, percent));
        let options = unknowns
            .iter()
            .map(|unknown| (Some(*unknown), label(*unknown, bowl, words)));
        let list = form::choice(options, unknown, |unknown| {
            Message::Target(TargetInput::Change(unknown))
        });
        let pick = |moment| Message::Target(TargetInput::At(moment));
        let moments = has_ice.then(|| widgets::segments(solve.moments.iter(), at, pick));
        let answer = percent
            .zip(unknown)
            .map(|(percent, unknown)| answer(&question, unknown, percent, words));
        panel
            .child(
                el("div.fields.uneven")
                    .child(field.labelled(solve.wanted))
                    .child(widgets::labelled(solve.by_changing, list)),
            )
            .maybe(moments)
            .maybe(answer)
    }
}

fn label(unknown: Unknown, bowl: &Bowl, words: &Words) -> String {
    let (punch, rows) = (&words.text.punch, &bowl.rows);
    match unknown {
        Unknown::Amount(place) if place == rows.len() => words.text.solve.new_mixer.to_owned(),
        Unknown::Amount(place) => punch.amount_of.fill([&words.name(&rows[place])]),
        Unknown::Strength(place) => punch.strength_of.fill([&words.name(&rows[place])]),
    }
}

fn answer(question: &Question, unknown: Unknown, percent: f64, words: &Words) -> Html {
    let solve = &words.text.solve;
    let solved = match question.solve(unknown, percent) {
        Ok(solved) => solved,
        Err(reason) => return say("p.answer.wrong", &why_not(reason, words)),
    };
    let (Unknown::Amount(place) | Unknown::Strength(place)) = unknown;
    let row = &solved.rows[place];
    let (value, change) = match unknown {
        Unknown::Strength(_) => (
            words.percent(row.strength.percent(false).unwrap_or(0.0)),
            None,
        ),
        Unknown::Amount(_) => {
            let after = row.amount.number().unwrap_or(0.0);
            let before = question
                .bowl
                .rows
                .get(place)
                // The sample's figure is not in anyone's bowl.
                .filter(|row| row.amount.origin != Origin::Preset)
                .and_then(|row| row.amount.number().ok())
                .filter(|before| *before > 0.0);
            (
                words.quantity(after, row.unit),
                before.and_then(|before| change(after - before, after, row.unit, words)),
            )
        }
    };
    let answer = el("div.answer")
        .child(say("p.headline", &format!("{}: {value}", words.name(row))))
        .maybe(change.map(|change| say("p", &change)))
        .maybe(
            plain_sum(&solved, place, percent, question.at, words)
                .filter(|_| unknown == Unknown::Amount(place)),
        );
    el("div.outcome")
        .child(answer)
        .child(use_button(solve.use_it, solved, None))
}

fn change(by: f64, of: f64, unit: Unit, words: &Words) -> Option<String> {
    let solve = &words.text.solve;
    let sentence = if by < 0.0 { solve.less } else { solve.more };
    (by.abs() > of * 1e-4).then(|| sentence.fill([&words.quantity(by.abs(), unit)]))
}

/// The amount that the original formula would have asked for, where that differs visibly.
fn plain_sum(solved: &Bowl, place: usize, percent: f64, at: Moment, words: &Words) -> Option<Html> {
    let row = &solved.rows[place];
    let share = solved.contents()?.share_by_plain_sum(place, percent, at)?;
    let amount = words.quantity(row.amount.number().ok()? * share, row.unit);
    ((share - 1.0).abs() > 0.01)
        .then(|| say("p.hint", &words.text.solve.plain_amount.fill([&amount])))
}
