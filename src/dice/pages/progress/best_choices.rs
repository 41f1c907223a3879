//! Works out and draws how often the player made the best choice in recent games.

use super::Html;
use crate::dice::pages::coach::percent;
use crate::dice::pages::time_slice::TimeSlice;
use crate::dice::rules::odds::with_solution;
use crate::dice::rules::review::{BestChoices, Review};
use crate::dice::rules::{PLAYER_SEAT, SoloGame, Trend, trend};
use crate::shell::Context;
use crate::text::Text;
use crate::ui::chart::Chart;
use crate::ui::widgets::{el, panel, text_el};

pub(super) struct RecentChoices {
    /// There is one for each game, the oldest first. It is zero until that game has been reviewed.
    by_game: Vec<BestChoices>,
    /// The games that are still to be reviewed, each with its index in `by_game`.
    waiting: Vec<(usize, SoloGame)>,
}

impl RecentChoices {
    pub(super) fn new(games: Vec<SoloGame>) -> Self {
        Self {
            by_game: vec![BestChoices::default(); games.len()],
            waiting: games.into_iter().enumerate().collect(),
        }
    }

    pub(super) fn has_work_left(&self) -> bool {
        !self.waiting.is_empty()
    }

    pub(super) fn work(&mut self, cx: &Context) {
        let slice = TimeSlice::start(cx);
        while slice.has_time_left(cx)
            && let Some((_, first)) = self.waiting.first()
        {
            let (target, opponent) = (first.game.target(), first.opponent);
            if !with_solution(target, opponent, |odds| odds.is_solved()) {
                with_solution(target, opponent, |odds| odds.advance());
                continue;
            }
            // The solver keeps only a few solutions, so all the games that need this one are
            // reviewed before the next is made. That is why the first game leaves the list last.
            let last_alike = self
                .waiting
                .iter()
                .rposition(|(_, solo)| solo.game.target() == target && solo.opponent == opponent);
            let (index, solo) = self.waiting.remove(last_alike.unwrap_or(0));
            self.by_game[index] = Review::of(&solo.game, opponent).best_choices(PLAYER_SEAT);
        }
    }

    pub(super) fn panel(&self, text: &Text) -> Html {
        let (words, games) = (&text.progress, &self.by_game[..]);
        let panel = panel(words.best_choices);
        if games.is_empty() {
            return panel.child(text_el("p", words.no_choices));
        }
        // The figures are drawn while they are unknown too, but hidden, so that the panels below do
        // not move when the work ends.
        let total = BestChoices::total(games);
        let headline = words.share.fill([&share_in_words(total, text)]);
        let count = words.count.fill([&total.best, &total.all, &games.len()]);
        let has_several_games = games.len() > 1;
        let figures = el("div.options")
            .child(text_el("p.headline", &headline))
            .child(text_el("p", &count))
            .optional_child(has_several_games.then(|| chart(games, text)))
            .optional_child(has_several_games.then(|| trend_sentence(games, text)));
        let is_working = self.has_work_left();
        let answer = el("div.best-choices")
            .aria_state("aria-busy", is_working)
            .child(figures)
            .optional_child(is_working.then(|| text_el("p.hint", text.strategy.solving)));
        panel
            .child(answer)
            .child(text_el("p.hint", words.what_is_best))
    }
}

fn share_in_words(choices: BestChoices, text: &Text) -> String {
    text.percent.fill([&choices.whole_percent()])
}

fn shares(games: &[BestChoices]) -> Vec<f64> {
    games.iter().map(|game| game.share()).collect()
}

fn chart(games: &[BestChoices], text: &Text) -> Html {
    let words = &text.progress;
    let listed: Vec<_> = games.iter().map(|it| share_in_words(*it, text)).collect();
    let chart = Chart {
        label: &words.chart.fill([&listed.join(", ")]),
        values: &shares(games),
        band: &[],
        dots: &(0..games.len()).collect::<Vec<_>>(),
        cursor: None,
        top: percent(1.0, 0, text),
        bottom: percent(0.0, 0, text),
    };
    let ends = [words.oldest, words.newest].map(|label| text_el("small", label));
    el("div").child(chart.view()).child(
        el("p.chart-ends")
            .attr("aria-hidden", "true")
            .children(ends),
    )
}

fn trend_sentence(games: &[BestChoices], text: &Text) -> Html {
    let words = &text.progress;
    let (earlier, later) = games.split_at(games.len() / 2);
    let [earlier, later] = [earlier, later].map(BestChoices::total);
    // The trend is not judged by these two totals. The sentence shows them, though, so they must agree.
    let sentence = match trend(&shares(games)) {
        Some(Trend::Growing) if later.whole_percent() > earlier.whole_percent() => words.improved,
        Some(Trend::Falling) if later.whole_percent() < earlier.whole_percent() => words.worsened,
        _ => return text_el("p", words.no_trend),
    };
    let [earlier, later] = [earlier, later].map(|half| share_in_words(half, text));
    text_el("p", &sentence.fill([&earlier, &later]))
}
