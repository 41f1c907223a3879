//! Wins beside the wins to be expected, and what errors have cost lately.

use super::coach::percent;
use crate::dice::Opponent;
use crate::pages::chart::Chart;
use crate::pages::widgets::{self, el, heading, panel, say};
use crate::pages::{Context, Html, Page};
use crate::route::DiceRoom;
use crate::saved::{DiceRecord, Kind, Standing, Totals};
use crate::text::{Text, fill};

/// The chart reads only this many of the newest records.
const RECENT_GAMES: usize = 50;

#[derive(Default)]
pub(crate) struct ProgressPage {
    totals: Totals,
    /// Oldest first.
    costs: Vec<f64>,
}

impl ProgressPage {
    fn standing(&self, opponent: Opponent, text: &Text) -> Html {
        let (Standing { tally, expected }, words) =
            (self.totals.unaided[opponent as usize], &text.progress);
        let won = f64::from(tally.won) + f64::from(tally.drawn) / 2.0;
        let sentence = match tally.played() {
            0 => words.no_games.to_owned(),
            _ => fill(
                words.expected,
                &[
                    &text.short(won, 1),
                    &text.fixed(Totals::from_units(expected), 1),
                ],
            ),
        };
        panel(words.against[opponent as usize])
            .child(widgets::tally(tally, text.game.tally))
            .child(say("p", &sentence))
    }

    fn errors(&self, text: &Text) -> Html {
        let (words, costs) = (&text.progress, &self.costs);
        if costs.is_empty() {
            return panel(words.errors).child(say("p", words.no_games));
        }
        let top = (costs.iter().fold(0.01, |most: f64, cost| most.max(*cost)) * 10.0).ceil() / 10.0;
        let chart = Chart {
            label: words.errors,
            values: &costs.iter().map(|cost| cost / top).collect::<Vec<_>>(),
            band: &[],
            dots: &(0..costs.len()).collect::<Vec<_>>(),
            cursor: None,
            ends: [percent(top, 0, text), percent(0.0, 0, text)],
        };
        let mean = |costs: &[f64]| percent(costs.iter().sum::<f64>() / costs.len() as f64, 1, text);
        let (earlier, later) = costs.split_at(costs.len() / 2);
        let trend = (earlier.len() >= 2)
            .then(|| say("p", &fill(words.trend, &[&mean(earlier), &mean(later)])));
        panel(words.errors)
            .maybe((costs.len() > 1).then(|| chart.view()))
            .child(say(
                "p",
                &fill(words.average, &[&mean(costs), &costs.len()]),
            ))
            .maybe(trend)
    }
}

impl Page for ProgressPage {
    fn title(&self, text: &Text) -> String {
        text.dice.rooms[2].to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.totals = Totals::of_all_devices(&mut cx.store);
        let games = cx.store.list(&[Kind::Dice]);
        let recent = &games[games.len().saturating_sub(RECENT_GAMES)..];
        let costs = recent
            .iter()
            .filter_map(|(id, _)| cx.store.load::<DiceRecord>(id)?.cost);
        self.costs = costs.map(Totals::from_units).collect::<Vec<_>>();
    }

    fn view(&self, text: &Text) -> Html {
        let first = el("div.side")
            .child(heading(&self.title(text)).child(super::back_to_game(text)))
            .children(Opponent::ALL.map(|opponent| self.standing(opponent, text)));
        let second = el("div.side")
            .child(self.errors(text))
            .child(say("p.hint", text.progress.what_counts))
            .child(super::rooms(Some(DiceRoom::Progress), text));
        el("div.split").child(first).child(second)
    }
}
