//! The strategy chart for one pair of scores. It has a row for each face that can have been rolled
//! last, and the row is a bar of blocks that each say "Roll" or "Hold", and with how many points.

use crate::dice::pages::board::die;
use crate::dice::rules::odds::Solution;
use crate::dice::rules::{Action, Face, Position, Target};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, text_el};
use crate::{BySide, Side};

pub(super) struct StrategyChart {
    rows: Vec<Row>,
}

struct Row {
    last_roll: Face,
    ranges: Vec<PointRange>,
}

/// A range of points at stake in which the best choice stays the same.
struct PointRange {
    action: Action,
    first: u32,
    last: u32,
}

impl StrategyChart {
    pub(super) fn new(odds: &mut Solution, target: Target, scores: BySide<u32>) -> Self {
        // The rows end here, because with this score or more, holding wins the game.
        let winning_score = target.points().max(scores.computer + 1);
        // Even the row for a six needs one column.
        let max_points = (winning_score - scores.player).max(6);
        let rows = Face::ALL.map(|last_roll| Row::new(odds, scores, last_roll, max_points));
        Self { rows: rows.into() }
    }

    pub(super) fn view<M>(&self, text: &Text) -> Node<M> {
        let headings = [text.strategy.last_roll, text.strategy.at_stake];
        el("div")
            .child(el("p.plan-headings").children(headings.map(|words| text_el("small", words))))
            .child(el("ol.plan.best-play").children(self.rows.iter().map(|row| row.view(text))))
    }
}

impl Row {
    fn new(odds: &mut Solution, scores: BySide<u32>, last_roll: Face, max_points: u32) -> Self {
        let mut ranges: Vec<PointRange> = Vec::new();
        for turn_points in last_roll.pips()..=max_points {
            let position = Position {
                computer_score: scores.computer,
                player_score: scores.player,
                turn_points,
                last_roll,
            };
            let action = best_action(odds, position);
            match ranges.last_mut() {
                Some(range) if range.action == action => range.last = turn_points,
                _ => ranges.push(PointRange {
                    action,
                    first: turn_points,
                    last: turn_points,
                }),
            }
        }
        Self { last_roll, ranges }
    }

    fn view<M>(&self, text: &Text) -> Node<M> {
        let blocks = self.ranges.iter().enumerate().map(|(index, range)| {
            let points = self.describe_range(index, text);
            let size = range.last - range.first + 1;
            advice_block(range.action, Some(&points), text).attr("--size", &size.to_string())
        });
        el("li")
            .child(last_roll_die(self.last_roll, text))
            .child(el("div.advice").children(blocks))
    }

    /// Returns words such as "4–9 points". The last range of a row has no end.
    fn describe_range(&self, index: usize, text: &Text) -> String {
        let words = &text.strategy;
        let PointRange { first, last, .. } = &self.ranges[index];
        if self.ranges.len() == 1 {
            words.any_points.to_owned()
        } else if index == self.ranges.len() - 1 {
            words.points_or_more.fill([first])
        } else if first == last {
            words.points.fill([first])
        } else {
            words.point_range.fill([first, last])
        }
    }
}

fn best_action(odds: &mut Solution, position: Position) -> Action {
    let chances = odds.choice(Side::Player, position);
    // Far behind in the last turn, rolling wins too seldom to tell from a rounding error. It is
    // still better than a sure loss.
    if chances.favours_rolling(Side::Player) || chances.hold == 0.0 {
        Action::Roll
    } else {
        Action::Hold
    }
}

pub(super) fn last_roll_die<M>(face: Face, text: &Text) -> Node<M> {
    die(face, &text.strategy.after.fill([&face.pips()]))
}

/// Draws a coloured block that says "Roll" or "Hold". `condition` says when, under that word.
pub(super) fn advice_block<M>(action: Action, condition: Option<&str>, text: &Text) -> Node<M> {
    let label = match action {
        Action::Roll => text.dice.roll,
        Action::Hold => text.dice.hold,
    };
    el("p")
        .flag("data-roll", action == Action::Roll)
        .child(text_el("b", label))
        .optional_child(condition.map(|words| text_el("small", words)))
}
