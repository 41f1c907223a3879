//! The strategy page. It leads with a rule of thumb, and then charts best play at any pair of scores.

mod chart;
mod rule;

use super::target_field::{TargetField, parse_whole_number};
use super::{coach::percent, navigation, options::Options, time_slice::TimeSlice};
use crate::dice::rules::odds::{RuleChance, rule_of_thumb, with_solution};
use crate::dice::rules::{Opponent, Target};
use crate::shell::{Context, Page};
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets::{el, field, mark_invalid, panel, range, segments, text_el};
use crate::{BySide, Side};
use chart::StrategyChart;

/// The computer's score can be set this far past the target, since the player still gets a turn.
const MAX_PAST_TARGET: u32 = 15;

#[derive(Clone)]
pub(crate) enum Message {
    ChooseOpponent(Opponent),
    TypeScore(Side, String),
    TypeTarget(String),
}

/// The target and the opponent of the game that was open last, which the page starts with.
#[derive(Default)]
pub(super) struct LastGame(pub(super) Option<(Target, Opponent)>);

pub(crate) struct StrategyPage {
    target: Target,
    opponent: Opponent,
    typed_scores: BySide<String>,
    target_field: TargetField,
    /// It is `None` until the game is solved.
    best_play: Option<BestPlay>,
    /// Works out, a little at each tick, how often the rule of thumb wins.
    rule_chance: RuleChance,
}

struct BestPlay {
    chart: StrategyChart,
    /// The chance of winning at the start of a game.
    opening_chance: f64,
}

impl StrategyPage {
    pub(crate) fn open(cx: &mut Context) -> Self {
        let options = Options::load(cx);
        let LastGame(last_game) = *cx.remembered();
        let (target, opponent) = last_game.unwrap_or((options.target, options.opponent));
        let mut page = Self {
            target,
            opponent,
            typed_scores: BySide {
                player: "0".into(),
                computer: "6".into(),
            },
            target_field: TargetField::default(),
            best_play: None,
            rule_chance: RuleChance::new(rule_of_thumb, target),
        };
        page.update_best_play();
        page
    }

    fn max_score(&self, side: Side) -> u32 {
        match side {
            Side::Player => self.target.points() - 1,
            Side::Computer => self.target.points() + MAX_PAST_TARGET,
        }
    }

    /// Returns `None` if what was typed is not a possible score.
    fn score(&self, side: Side) -> Option<u32> {
        parse_whole_number(&self.typed_scores[side]).filter(|score| *score <= self.max_score(side))
    }

    fn score_error(&self, side: Side, text: &Text) -> String {
        text.strategy.bad_score.fill([&self.max_score(side)])
    }

    fn has_work_left(&self) -> bool {
        self.rule_chance.opening().is_none()
    }

    fn update_best_play(&mut self) {
        let scores = BySide::from_fn(|side| self.score(side).unwrap_or_default());
        self.best_play = with_solution(self.target, self.opponent, |odds| {
            odds.is_solved().then(|| BestPlay {
                chart: StrategyChart::new(odds, self.target, scores),
                opening_chance: odds.opening(),
            })
        });
    }

    /// A new target or opponent is a different game to solve.
    fn restart_work(&mut self, cx: &mut Context) {
        self.rule_chance = RuleChance::new(rule_of_thumb, self.target);
        self.tick(cx);
    }

    /// Draws a text field and a slider that both set this side's score.
    fn score_controls(&self, side: Side, text: &Text) -> Node<Message> {
        let (label, score, max_score) = (text.side(side), self.score(side), self.max_score(side));
        let error_id = score.is_none().then_some(side.name());
        let error =
            error_id.map(|id| text_el("p.wrong", &self.score_error(side, text)).attr("id", id));
        let input = field(&self.typed_scores[side], move |typed| {
            Message::TypeScore(side, typed)
        })
        .attr("inputmode", "numeric");
        let slider = range(
            score.unwrap_or_default() as usize,
            max_score as usize,
            move |score| Message::TypeScore(side, score.to_string()),
        );
        let controls = el("div.slider")
            .child(text_el("span", label))
            .child(mark_invalid(input, error_id).attr("aria-label", label))
            .child(slider.attr("aria-label", label));
        el("div").child(controls).optional_child(error)
    }

    fn chart_panel(&self, text: &Text) -> Node<Message> {
        let are_scores_valid = Side::ALL.into_iter().all(|side| self.score(side).is_some());
        let chart = are_scores_valid.then(|| match &self.best_play {
            Some(best_play) => best_play.chart.view(text),
            None => text_el("p.hint", text.strategy.solving),
        });
        panel(text.strategy.chart_title)
            .child(text_el("p", text.strategy.set_scores))
            .children(Side::ALL.map(|side| self.score_controls(side, text)))
            .optional_child(chart)
    }

    /// Sets the rule of thumb's chance of winning beside that of best play.
    fn chances_table(&self, text: &Text) -> Node<Message> {
        let words = &text.strategy;
        let row = |label, chance: Option<f64>| {
            let shown = chance.map_or("…".to_owned(), |chance| percent(chance, 1, text));
            el("tr")
                .child(text_el("th", label).attr("scope", "row"))
                .child(text_el("td", &shown))
        };
        let game = words.game[self.opponent].fill([&self.target.points()]);
        let best_chance = self.best_play.as_ref().map(|it| it.opening_chance);
        el("table.figures-table.chances")
            .child(text_el("caption", &game))
            .child(row(words.rule_wins, self.rule_chance.opening()))
            .child(row(words.best_wins, best_chance))
    }

    fn game_options(&self, text: &Text) -> Node<Message> {
        let opponents = segments(
            text.options.opponents.iter(),
            self.opponent,
            Message::ChooseOpponent,
        );
        let target = self
            .target_field
            .view(self.target, Message::TypeTarget, text);
        let controls = el("div.options")
            .child(opponents.group(text.options.opponent))
            .child(target);
        el("details")
            .child(text_el("summary", text.strategy.change_game))
            .child(controls)
    }
}

impl Page for StrategyPage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        text.dice.pages.strategy.to_owned()
    }

    fn next_tick(&self) -> Option<u32> {
        self.has_work_left().then_some(0)
    }

    fn tick(&mut self, cx: &mut Context) {
        let slice = TimeSlice::start(cx);
        while self.has_work_left() && slice.has_time_left(cx) {
            with_solution(self.target, self.opponent, |odds| {
                if odds.is_solved() {
                    self.rule_chance.advance(odds);
                } else {
                    odds.advance();
                }
            });
        }
        self.update_best_play();
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::TypeScore(side, typed) => {
                self.typed_scores[side] = typed;
                if self.score(side).is_none() {
                    cx.announce(&self.score_error(side, cx.text));
                }
                self.update_best_play();
            }
            Message::TypeTarget(typed) => {
                self.target = self.target_field.read(typed, self.target, cx);
                self.restart_work(cx);
            }
            Message::ChooseOpponent(opponent) => {
                self.opponent = opponent;
                self.restart_work(cx);
            }
        }
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        (sheet == Sheet::MORE).then(|| navigation::more_sheet(None, text))
    }

    fn view(&self, text: &Text) -> Node<Message> {
        let rule_of_thumb = panel(text.strategy.rule_title)
            .children(rule::view(text))
            .child(self.chances_table(text))
            .child(self.game_options(text));
        let first_column = el("div.side")
            .child(navigation::heading(&self.title(text), None, text))
            .child(rule_of_thumb);
        el("div.split")
            .child(first_column)
            .child(el("div.side").child(self.chart_panel(text)))
    }
}
