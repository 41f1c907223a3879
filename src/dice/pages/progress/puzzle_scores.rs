//! The panel that shows the scores of the daily puzzles.

use super::Html;
use crate::dice::routes;
use crate::dice::rules::puzzle::{Answers, PUZZLES_PER_DAY, count_right};
use crate::text::Text;
use crate::ui::widgets::{el, link, panel, text_el};

const SHOWN_DAYS: usize = 14;

pub(super) fn view(answers: &Answers, text: &Text) -> Html {
    let words = &text.progress;
    let panel = panel(text.dice.pages.puzzles);
    let days = answers.days.iter().map(|day| &day.were_right);
    let answered: usize = days.clone().map(Vec::len).sum();
    if answered == 0 {
        return panel
            .child(text_el("p", words.no_puzzles))
            .child(link("a.button", &routes::PUZZLES).text(text.daily.to_puzzles));
    }
    let right: usize = days.clone().map(|day| count_right(day)).sum();
    let whole_days = days.filter(|day| day.len() == PUZZLES_PER_DAY);
    let scores: Vec<_> = whole_days.map(|day| count_right(day)).collect();
    let panel = panel.child(text_el("p", &words.puzzles_right.fill([&right, &answered])));
    if scores.is_empty() {
        return panel;
    }
    let bars = scores[scores.len().saturating_sub(SHOWN_DAYS)..]
        .iter()
        .map(|score| text_el("li", &score.to_string()).attr("--score", &score.to_string()));
    panel
        .child(el("ol.day-scores").children(bars))
        .child(text_el(
            "p.hint",
            &words.puzzle_days.fill([&PUZZLES_PER_DAY]),
        ))
}
