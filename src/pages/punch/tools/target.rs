//! "I want it at 8 %: what do I change?"

use super::{Message as ToolMessage, as_percent, ask, send, use_button, why_not};
use crate::pages::Html;
use crate::pages::punch::{Words, form};
use crate::pages::widgets::{self, el, say};
use crate::punch::bowl::{Bowl, Moment, Origin, Question, Unknown};
use crate::punch::{Kind, Unit};
use crate::text::fill;

#[derive(Clone)]
pub(crate) enum Message {
    Percent(String),
    Change(Option<Unknown>),
    At(Moment),
}

pub(super) struct Target {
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

    pub(super) fn update(&mut self, message: Message) {
        match message {
            Message::Percent(typed) => self.percent = typed,
            Message::Change(unknown) => self.change = unknown,
            Message::At(moment) => self.at = moment,
        }
    }

    pub(super) fn view(&self, panel: Html, bowl: &Bowl, words: &Words) -> Html {
        let solve = &words.text.solve;
        let typed = |typed| ToolMessage::Target(Message::Percent(typed));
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
        let labels = unknowns
            .iter()
            .map(|unknown| label(*unknown, bowl, words))
            .collect::<Vec<_>>();
        let place = unknowns
            .iter()
            .position(|listed| Some(*listed) == unknown)
            .unwrap_or(0);
        let list = form::choice(labels, place, move |place| {
            send(ToolMessage::Target(Message::Change(
                unknowns.get(place).copied(),
            )))
        });
        let moments = has_ice.then(|| {
            let pick = |place: usize| {
                send(ToolMessage::Target(Message::At(
                    [Moment::Fresh, Moment::Melted][place],
                )))
            };
            widgets::segments(&solve.moments, at as usize, &pick)
        });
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
        Unknown::Amount(place) => fill(punch.amount_of, &[&words.name(&rows[place])]),
        Unknown::Strength(place) => fill(punch.strength_of, &[&words.name(&rows[place])]),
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
    let sentence = words.text.solve.more_or_less[usize::from(by < 0.0)];
    (by.abs() > of * 1e-4).then(|| fill(sentence, &[&words.quantity(by.abs(), unit)]))
}

/// The amount that the original formula would have asked for, where that differs visibly.
fn plain_sum(solved: &Bowl, place: usize, percent: f64, at: Moment, words: &Words) -> Option<Html> {
    let row = &solved.rows[place];
    let share = solved.contents()?.share_by_plain_sum(place, percent, at)?;
    let amount = words.quantity(row.amount.number().ok()? * share, row.unit);
    ((share - 1.0).abs() > 0.01)
        .then(|| say("p.hint", &fill(words.text.solve.plain_amount, &[&amount])))
}
