//! This game so far: the lead beside what luck would give, and the last throws.

use super::stage::{score, spoken};
use crate::pages::Html;
use crate::pages::chart::Chart;
use crate::pages::widgets::{art, el, outcome_mark, panel, say};
use crate::rps::{Hand, luck_band, outcome};
use crate::saved::Match;
use crate::text::{Text, fill};
use crate::{Outcome, Side};

const SHOWN_THROWS: usize = 8;

pub(super) fn view(game: &Match, text: &Text) -> Html {
    let words = &text.lead;
    let (lead, band) = (game.lead(), luck_band(game.tally.played()));
    let standing = match game.standing() {
        Outcome::Won(side) => words.ahead[side as usize],
        Outcome::Draw => words.level,
    };
    let verdict = words.luck[usize::from(f64::from(lead).abs() > band)];
    let standing = match game.ended {
        true => score(game, text),
        false => fill(standing, &[&lead.unsigned_abs()]),
    };
    let facts = standing + " " + verdict;
    panel(words.title)
        .child(last_throws(game, text))
        .child(say("p", &facts))
        .child(chart(game, text))
        .child(say("p.hint", &fill(words.band, &[&(band as u32)])))
}

fn chart(game: &Match, text: &Text) -> Html {
    let played = game.tally.played();
    let mut points = vec![(0, 0)];
    for point in game.leads.points(played).filter(|(at, _)| *at < played) {
        points.push(point);
    }
    points.push((played, game.lead()));
    let furthest = points.iter().map(|(_, lead)| lead.unsigned_abs());
    let top = furthest.fold(luck_band(played) as u32, u32::max) + 1;
    let scale = 0.5 / f64::from(top);
    let (mut values, mut band) = (Vec::new(), Vec::new());
    for (at, lead) in points {
        values.push(0.5 + scale * f64::from(lead));
        band.push(scale * luck_band(at));
    }
    let chart = Chart {
        label: text.lead.chart,
        values: &values,
        band: &band,
        dots: &[values.len() - 1],
        cursor: None,
        ends: ["+{0}", "−{0}"].map(|end| fill(end, &[&top])),
    };
    chart.view()
}

fn last_throws(game: &Match, text: &Text) -> Html {
    let shown = &game.recent[game.recent.len().saturating_sub(SHOWN_THROWS)..];
    let first = game.tally.played() - shown.len() as u32;
    let item = |(&(player, computer), number): (&(Hand, Hand), u32)| {
        let result = outcome(player, computer);
        let sign = match result {
            Outcome::Won(Side::Player) => "tick",
            Outcome::Won(Side::Computer) => "cross",
            Outcome::Draw => "equal",
        };
        // Keyed, so that a throw adds one item and redraws none.
        el("li")
            .key(number as usize)
            .attr("data-outcome", outcome_mark(result))
            .children([player.name(), sign, computer.name()].map(art))
            .child(say("span.unseen", &spoken(player, computer, text)))
    };
    let list = el("ol.throws").attr("aria-label", text.rps.last_throws);
    list.children(shown.iter().zip(first..).map(item))
}
