//! The panel "This game": the last throws, and a chart of the player's lead (wins less losses) over
//! a band that shows how far luck alone would move it.

use super::last_throw::{describe_score, describe_throw};
use super::{Html, hands, join_sentences};
use crate::Outcome;
use crate::rps::rules::{LeadPoint, Match, luck_band};
use crate::text::Text;
use crate::ui::chart::Chart;
use crate::ui::widgets::{panel, text_el};

const SHOWN_THROWS: usize = 8;

pub(super) fn view(game: &Match, text: &Text) -> Html {
    let words = &text.lead;
    let lead_size = game.lead().unsigned_abs();
    let band = luck_band(game.tally.played());
    let standing = match game.standing() {
        _ if game.ended => describe_score(game, text),
        Outcome::Won(side) => words.ahead[side].fill([&lead_size]),
        Outcome::Draw => words.level.to_owned(),
    };
    let about_luck = if f64::from(lead_size) > band {
        words.beyond_luck
    } else {
        words.within_luck
    };
    panel(words.title)
        .child(last_throws(game, text))
        .child(text_el("p", &join_sentences(&standing, about_luck)))
        .child(chart(game, text))
        .child(text_el("p.hint", &words.band.fill([&(band as u32)])))
}

fn chart(game: &Match, text: &Text) -> Html {
    /// A chart's values run from 0 at the bottom to 1 at the top, so a level score is halfway.
    const MIDDLE: f64 = 0.5;

    let played = game.tally.played();
    let mut points = vec![LeadPoint { throws: 0, lead: 0 }];
    points.extend(
        game.leads
            .points(played)
            .filter(|point| point.throws < played),
    );
    points.push(LeadPoint {
        throws: played,
        lead: game.lead(),
    });

    // The axis reaches just past both the largest lead and the band.
    let lead_sizes = points.iter().map(|point| point.lead.unsigned_abs());
    let axis_limit = lead_sizes.fold(luck_band(played) as u32, u32::max) + 1;
    let height_of_a_win = MIDDLE / f64::from(axis_limit);
    let mut values = Vec::new();
    let mut band = Vec::new();
    for point in points {
        values.push(MIDDLE + height_of_a_win * f64::from(point.lead));
        band.push(height_of_a_win * luck_band(point.throws));
    }
    let chart = Chart {
        label: text.lead.chart,
        values: &values,
        band: &band,
        dots: &[values.len() - 1],
        cursor: None,
        top: format!("+{axis_limit}"),
        bottom: format!("−{axis_limit}"),
    };
    chart.view()
}

fn last_throws(game: &Match, text: &Text) -> Html {
    let shown = &game.recent[game.recent.len().saturating_sub(SHOWN_THROWS)..];
    let first_number = game.tally.played() - shown.len() as u32;
    hands::list(shown, first_number, &|throw| describe_throw(throw, text))
        .attr("aria-label", text.rps.last_throws)
}
