//! The panel "Your habits": the patterns in the player's remembered throws, in words and as counts.

use super::hand_order::hand_order;
use super::{Html, Message};
use crate::rps::rules::{
    Finding, Habit, MIN_THROWS, Status, Step, Throw, Verdict, habits_so_far, tally_of,
};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{self, button, details, el, number, text_el, with_percent};
use crate::{Outcome, Side};

/// While the page shows a test's `verdict`, this panel gives only the counts. It covers more throws
/// than the test, so it could name another habit, and two answers would confuse the player.
pub(super) fn view(throws: &[Throw], verdict: Option<&Verdict>, text: &Text) -> Html {
    let words = &text.habits;
    let content = if throws.len() < MIN_THROWS {
        let throws_to_go = MIN_THROWS - throws.len();
        let percent_done = (throws.len() * 100 / MIN_THROWS) as u32;
        el("div.options")
            .child(text_el("p.hint", &words.throws_to_go.fill([&throws_to_go])))
            .child(with_percent(el("i.progress"), "--size", percent_done))
    } else {
        el("div.options")
            .optional_child(
                verdict
                    .is_none()
                    .then(|| list(&habits_so_far(throws), text)),
            )
            .child(count_tables(throws, text))
    };
    let forget_me = button("button.quiet", words.forget, Message::ForgetMe);
    el("section.panel.habits")
        .child(text_el("h2", words.title))
        .child(content)
        .optional_child((!throws.is_empty()).then_some(forget_me))
}

/// Lists the habits, each with how often it was followed and a tip on breaking it. Their rivals
/// come last, apart from those that the throws have hardly tested.
pub(super) fn list<M>(findings: &[Finding], text: &Text) -> Node<M> {
    let words = &text.habits;
    let item = |finding: &Finding| {
        let by_chance = text.fixed(finding.followed_by_chance, 0);
        let count = words
            .count
            .fill([&finding.followed, &finding.opportunities, &by_chance]);
        el("li")
            .flag("data-plain", !finding.is_certain())
            .optional_child((!finding.is_certain()).then(|| text_el("p.hint", words.uncertain)))
            .child(text_el("b", &describe(finding.habit, text)))
            .child(text_el("p.hint", &count))
            .child(text_el("p", tip(finding.habit, text)))
    };
    let named = findings
        .iter()
        .filter(|finding| matches!(finding.status, Status::Certain | Status::Lean));
    el("ol.findings")
        .children(named.map(item))
        .optional_child(rivals(findings, text))
}

fn rivals<M>(findings: &[Finding], text: &Text) -> Option<Node<M>> {
    let sentences: Vec<Node<M>> = findings
        .iter()
        .filter(|finding| finding.status == Status::Rival)
        .map(|finding| text_el("p", &describe(finding.habit, text)))
        .collect();
    (!sentences.is_empty()).then(|| {
        el("li")
            .flag("data-plain", true)
            .child(text_el("p.hint", text.habits.rivals))
            .children(sentences)
    })
}

fn describe(habit: Habit, text: &Text) -> String {
    let words = &text.habits;
    let sentence = match habit {
        Habit::Loops(length) => return words.loops.fill([&length]),
        Habit::Favours(hand) => words.favours[hand],
        Habit::Avoids(hand) => words.avoids[hand],
        Habit::Steps(step) => words.steps[step],
        Habit::GoesBack => words.goes_back,
        Habit::Switches => words.switches,
        Habit::SwitchesAfter(outcome) => words.switches_after[outcome],
        Habit::StepsAfter(Outcome::Won(Side::Player), step) => words.after_win[step],
        Habit::StepsAfter(Outcome::Draw, step) => words.after_draw[step],
        Habit::StepsAfter(Outcome::Won(Side::Computer), step) => words.after_loss[step],
        Habit::Answers(step) => words.answers[step],
        Habit::WinStayLoseShift(Some(Step::Up)) => words.stays_and_shifts_up,
        Habit::WinStayLoseShift(Some(Step::Down)) => words.stays_and_shifts_down,
        Habit::WinStayLoseShift(_) => words.stays_and_shifts,
    };
    sentence.to_owned()
}

fn tip(habit: Habit, text: &Text) -> &'static str {
    let words = &text.habits;
    match habit {
        Habit::Favours(_) | Habit::Avoids(_) => words.hand_tip,
        Habit::Loops(_) | Habit::Steps(_) | Habit::GoesBack => words.order_tip,
        Habit::Switches | Habit::SwitchesAfter(_) => words.switch_tip,
        Habit::StepsAfter(..) | Habit::Answers(_) | Habit::WinStayLoseShift(_) => words.result_tip,
    }
}

/// Two tables: how often the player threw each hand, and which step followed each outcome.
fn count_tables(throws: &[Throw], text: &Text) -> Html {
    let words = &text.habits;
    let times_thrown = |hand| throws.iter().filter(|throw| throw.player == hand).count();
    let hands = el("tbody")
        .child(header_row(
            hand_order(text).map(|hand| text.rps.hands[hand]),
        ))
        .child(count_row(words.hands, hand_order(text).map(times_thrown)));
    let row_after = |outcome| {
        let counts = Step::ALL.map(|step| times_stepped(throws, outcome, step));
        count_row(words.after_outcomes[outcome], counts)
    };
    let steps = el("tbody")
        .child(header_row(Step::ALL.map(|step| words.step_names[step])))
        .children(Outcome::ALL.map(row_after));
    details(text)
        .children([hands, steps].map(|body| el("table.counts").child(body)))
        .child(text_el("p.hint", words.legend))
}

/// How often the player took this step from their own hand, straight after this outcome.
fn times_stepped(throws: &[Throw], outcome: Outcome, step: Step) -> usize {
    let pairs = throws.iter().zip(throws.iter().skip(1));
    pairs
        .filter(|(throw, next)| {
            throw.outcome() == outcome && step.applied_to(throw.player) == next.player
        })
        .count()
}

fn header_row(labels: [&str; 3]) -> Html {
    el("tr")
        .child(el("td"))
        .children(labels.map(|label| text_el("th", label).attr("scope", "col")))
}

/// The style sheet draws a bar in each cell, so the table is both the chart and its text.
fn count_row(label: &str, counts: [usize; 3]) -> Html {
    let total = counts.iter().sum::<usize>().max(1);
    let cell = |count: usize| {
        let percent = (count * 100 / total) as u32;
        with_percent(number("td", count as u32), "--size", percent)
    };
    el("tr")
        .child(text_el("th", label).attr("scope", "row"))
        .children(counts.map(cell))
}

/// The score of the remembered throws only, so that after "Forget me" the next player starts at
/// zero.
pub(super) fn tally_panel(throws: &[Throw], text: &Text) -> Html {
    widgets::panel(text.habits.your_throws).child(widgets::tally(tally_of(throws), text.game.tally))
}
