//! When to roll, for any score; and a rule simple enough to remember.

use super::board::die;
use super::coach::percent;
use super::options::Options;
use super::{Message as DiceMessage, send};
use crate::Side;
use crate::dice::odds::{RuleChance, Solution, rule_of_thumb, with_solution};
use crate::dice::{Face, Opponent, Position, Target};
use crate::pages::widgets::{el, heading, panel, say, segments, slider};
use crate::pages::{self, Context, Effect, Html, Page};
use crate::route::DiceRoom;
use crate::text::{Text, fill};

/// The computer's score can be set this far past the target.
const OVERSHOOT: usize = 15;
const SLICE_MS: u64 = 8;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Opponent(usize),
    Score(Side, usize),
}

fn tell(message: Message) -> pages::Message {
    send(DiceMessage::Strategy(message))
}

pub(crate) struct StrategyPage {
    target: Target,
    opponent: Opponent,
    /// By side.
    scores: [usize; 2],
    rule: RuleChance,
}

impl StrategyPage {
    pub(crate) fn open(cx: &mut Context) -> Self {
        let options = Options::load(cx);
        cx.effects.push(Effect::TickAfter(0));
        Self {
            target: options.target,
            opponent: options.computer(),
            scores: [0, 6],
            rule: RuleChance::new(rule_of_thumb, options.target),
        }
    }

    fn picture(&self, odds: &mut Solution, text: &Text) -> Html {
        let [player_score, computer_score] = self.scores.map(|score| score as u32);
        // With this many at stake, holding wins.
        let most = (self.target.points().max(computer_score + 1) - player_score).max(6);
        let mut list = el("ol.plan");
        for last_roll in Face::ALL {
            let mut runs: Vec<(bool, u32, u32)> = Vec::new();
            for turn_points in last_roll.pips()..=most {
                let rolls = odds.rolls(
                    Side::Player,
                    Position {
                        computer_score,
                        player_score,
                        turn_points,
                        last_roll,
                    },
                );
                match runs.last_mut() {
                    Some((same, _, end)) if *same == rolls => *end = turn_points,
                    _ => runs.push((rolls, turn_points, turn_points)),
                }
            }
            list = list.child(row(last_roll, &runs, text));
        }
        let axis = el("p.axis").children(
            ["1", text.strategy.axis, &most.to_string()].map(|label| say("small", label)),
        );
        el("div.options")
            .child(say("p.hint", text.strategy.legend))
            .child(list)
            .child(axis)
    }

    fn rule(&self, best: f64, text: &Text) -> Html {
        let words = &text.strategy;
        let figure = |label, chance: Option<f64>| {
            let shown = chance.map_or("…".to_owned(), |chance| percent(chance, 1, text));
            el("tr")
                .child(say("th", label).attr("scope", "row"))
                .child(say("td", &shown))
        };
        let figures = el("table.figures-table")
            .child(figure(words.rule_wins, self.rule.opening()))
            .child(figure(words.best_wins, Some(best)));
        panel(words.rule_title)
            .child(say("p.headline", words.rule))
            .child(say("p", words.rule_ending))
            .child(figures)
    }
}

/// `runs` are stretches of points at stake, from first to last, with whether to roll there.
fn row(last_roll: Face, runs: &[(bool, u32, u32)], text: &Text) -> Html {
    let mut bar =
        el("div.runs").child(el("span").attr("--size", &(last_roll.pips() - 1).to_string()));
    let mut stretches = Vec::new();
    for &(rolls, first, last) in runs {
        bar = bar.child(
            el("i")
                .attr("--size", &(last - first + 1).to_string())
                .flag("data-roll", rolls),
        );
        if rolls {
            stretches.push(if first == last {
                first.to_string()
            } else {
                format!("{first}–{last}")
            });
        }
    }
    let advice = match stretches.is_empty() {
        true => text.strategy.always_hold.to_owned(),
        false => fill(text.strategy.roll_with, &[&stretches.join(", ")]),
    };
    el("li")
        .child(die(last_roll, text.strategy.after))
        .child(say("p", &advice))
        .child(bar)
}

impl Page for StrategyPage {
    fn title(&self, text: &Text) -> String {
        text.dice.rooms[1].to_owned()
    }

    /// A slice of the work at a time, so that a long game never freezes the page.
    fn tick(&mut self, cx: &mut Context) {
        let slice = cx.host.now_ms()..cx.host.now_ms() + SLICE_MS;
        while self.rule.opening().is_none() && slice.contains(&cx.host.now_ms()) {
            with_solution(self.target, self.opponent, |odds| match odds.is_solved() {
                true => self.rule.advance(odds),
                false => odds.advance(),
            });
        }
        if self.rule.opening().is_none() {
            cx.effects.push(Effect::TickAfter(0));
        }
    }

    fn update(&mut self, message: pages::Message, cx: &mut Context) {
        match message {
            pages::Message::Dice(DiceMessage::Strategy(Message::Score(side, score))) => {
                self.scores[side as usize] = score
            }
            pages::Message::Dice(DiceMessage::Strategy(Message::Opponent(place))) => {
                self.opponent = Opponent::ALL[place];
                self.rule = RuleChance::new(rule_of_thumb, self.target);
                self.tick(cx);
            }
            _ => {}
        }
    }

    fn view(&self, text: &Text) -> Html {
        let (words, goal) = (&text.strategy, self.target.points() as usize);
        let score = |side: Side, most| {
            let now = self.scores[side as usize];
            slider(
                &format!("{}: {now}", text.side(side)),
                now,
                most,
                move |score| tell(Message::Score(side, score)),
            )
        };
        let opponents = segments(
            &text.options.opponents[..2],
            self.opponent as usize,
            &|place| tell(Message::Opponent(place)),
        );
        let solved = with_solution(self.target, self.opponent, |odds| {
            odds.is_solved()
                .then(|| (self.picture(odds, text), odds.opening()))
        });
        let (picture, best) = solved.unzip();
        let chart = panel(&fill(words.when, &[&goal]))
            .child(
                el("div")
                    .child(score(Side::Player, goal - 1))
                    .child(score(Side::Computer, goal + OVERSHOOT)),
            )
            .child(picture.unwrap_or_else(|| say("p.hint", words.solving)));
        let first = el("div.side")
            .child(heading(&self.title(text)).child(super::back_to_game(text)))
            .child(say("p.hint", text.options.opponent))
            .child(opponents.group(text.options.opponent))
            .child(chart);
        // The links wait for the answer too, which would otherwise push them down.
        let second = el("div.side")
            .maybe(best.map(|best| self.rule(best, text)))
            .maybe(best.map(|_| super::rooms(Some(DiceRoom::Strategy), text)));
        el("div.split").child(first).child(second)
    }
}
