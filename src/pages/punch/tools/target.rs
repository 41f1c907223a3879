//! "I want it at 8 %: what do I change?"

use super::{Message as ToolMessage, as_percent, ask, send, use_button, why_not};
use crate::gather::Gather;
use crate::pages::Html;
use crate::pages::punch::{Words, form};
use crate::pages::widgets::{self, el, say};
use crate::punch::bowl::{Bowl, Moment, Origin, Poured, Row, Unknown, Unreachable};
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
        let question = Question { bowl, at, words };

        let unknowns = question.unknowns();
        let chosen = self.change.filter(|chosen| unknowns.contains(chosen));
        let unknown = chosen.or_else(|| question.likeliest(&unknowns, percent));
        let labels = unknowns
            .iter()
            .map(|unknown| question.label(*unknown))
            .into_vec();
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
            .map(|(percent, unknown)| question.answer(unknown, percent));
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

struct Question<'a> {
    bowl: &'a Bowl,
    at: Moment,
    words: &'a Words<'a>,
}

impl Question<'_> {
    /// Every amount that counts, then a new row of mixer, then every strength.
    fn unknowns(&self) -> Vec<Unknown> {
        let rows = || {
            self.bowl
                .rows
                .iter()
                .enumerate()
                .filter(|(_, row)| !row.is_blank())
        };
        let counts = |row: &Row| {
            row.kind != Kind::Garnish && (row.kind != Kind::Ice || self.at == Moment::Melted)
        };
        let amounts = rows()
            .filter(|(_, row)| counts(row))
            .map(|(place, _)| Unknown::Amount(place));
        let added = (!self.bowl.is_full()).then_some(Unknown::Amount(self.bowl.rows.len()));
        let strengths = rows()
            .filter(|(_, row)| row.kind == Kind::Liquid)
            .map(|(place, _)| Unknown::Strength(place));
        amounts.chain(added).chain(strengths).into_vec()
    }

    /// A field that was left empty; else more spirit to go up, and the mixer to go down.
    fn likeliest(&self, unknowns: &[Unknown], percent: Option<f64>) -> Option<Unknown> {
        let Some(contents) = self.bowl.contents() else {
            let is_empty = |unknown: &&Unknown| match **unknown {
                Unknown::Amount(place) => self
                    .bowl
                    .rows
                    .get(place)
                    .is_some_and(|row| row.amount.is_empty()),
                Unknown::Strength(place) => self.bowl.rows[place].strength.is_empty(),
            };
            return unknowns.iter().find(is_empty).or(unknowns.first()).copied();
        };
        let liquids = || {
            contents
                .0
                .iter()
                .filter(|poured| poured.ingredient.kind == Kind::Liquid)
        };
        let most = |a: &&Poured, b: &&Poured| {
            (a.percent(), a.millilitres)
                .partial_cmp(&(b.percent(), b.millilitres))
                .unwrap_or(std::cmp::Ordering::Equal)
        };
        let mixer = liquids()
            .filter(|poured| poured.percent() == 0.0)
            .max_by(most);
        let mixer = Unknown::Amount(mixer.map_or(self.bowl.rows.len(), |poured| poured.row));
        let spirit = liquids()
            .max_by(most)
            .map(|poured| Unknown::Amount(poured.row));
        let goes_up =
            percent.is_some_and(|percent| percent > self.at.of(contents.blend()).percent());
        // A mixer that can simply be left out comes before buying more spirit.
        let mixer_will_do = percent.is_some_and(|percent| self.solve(mixer, percent).is_ok());
        Some(
            spirit
                .filter(|_| goes_up && !mixer_will_do)
                .unwrap_or(mixer),
        )
        .filter(|one| unknowns.contains(one))
    }

    fn label(&self, unknown: Unknown) -> String {
        let (punch, rows) = (&self.words.text.punch, &self.bowl.rows);
        match unknown {
            Unknown::Amount(place) if place == rows.len() => {
                self.words.text.solve.new_mixer.to_owned()
            }
            Unknown::Amount(place) => fill(punch.amount_of, &[&self.words.name(&rows[place])]),
            Unknown::Strength(place) => fill(punch.strength_of, &[&self.words.name(&rows[place])]),
        }
    }

    fn solve(&self, unknown: Unknown, percent: f64) -> Result<Bowl, Unreachable> {
        let mut bowl = self.bowl.clone();
        if unknown == Unknown::Amount(bowl.rows.len()) {
            let mut mixer = Row::preset("", "0");
            let now = self
                .bowl
                .contents()
                .map_or(0.0, |contents| contents.blend().millilitres());
            mixer.relabel(bowl.system.measure(now).1);
            bowl.rows.push(mixer);
        }
        bowl.solve(unknown, percent, self.at, self.words.locale)
    }

    fn answer(&self, unknown: Unknown, percent: f64) -> Html {
        let (words, solve) = (self.words, &self.words.text.solve);
        let solved = match self.solve(unknown, percent) {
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
                let before = self
                    .bowl
                    .rows
                    .get(place)
                    // The sample's figure is not in anyone's bowl.
                    .filter(|row| row.amount.origin != Origin::Preset)
                    .and_then(|row| row.amount.number().ok())
                    .filter(|before| *before > 0.0);
                (
                    words.quantity(after, row.unit),
                    before.and_then(|before| self.change(after - before, after, row.unit)),
                )
            }
        };
        let answer = el("div.answer")
            .child(say("p.headline", &format!("{}: {value}", words.name(row))))
            .maybe(change.map(|change| say("p", &change)))
            .maybe(
                self.plain_sum(&solved, place, percent)
                    .filter(|_| unknown == Unknown::Amount(place)),
            );
        el("div.outcome")
            .child(answer)
            .child(use_button(solve.use_it, solved, None))
    }

    fn change(&self, by: f64, of: f64, unit: Unit) -> Option<String> {
        let sentence = self.words.text.solve.more_or_less[usize::from(by < 0.0)];
        (by.abs() > of * 1e-4).then(|| fill(sentence, &[&self.words.quantity(by.abs(), unit)]))
    }

    /// The amount that the original formula would have asked for, where that differs visibly.
    fn plain_sum(&self, solved: &Bowl, place: usize, percent: f64) -> Option<Html> {
        let row = &solved.rows[place];
        let share = solved
            .contents()?
            .share_by_plain_sum(place, percent, self.at)?;
        let amount = self
            .words
            .quantity(row.amount.number().ok()? * share, row.unit);
        ((share - 1.0).abs() > 0.01).then(|| {
            say(
                "p.hint",
                &fill(self.words.text.solve.plain_amount, &[&amount]),
            )
        })
    }
}
