//! The player's habits: the real ones in words, and every count in one picture.

use super::{Html, Message};
use crate::pages::widgets::{button, el, number, say, sized};
use crate::rps::{Aspect, Habit, Habits, MIN_THROWS, Step};
use crate::text::Text;

const STEP_ROWS: [Aspect; 4] = [
    Aspect::Steps,
    Aspect::AfterWin,
    Aspect::AfterLoss,
    Aspect::AfterDraw,
];

pub(super) fn view(habits: &Habits, text: &Text) -> Html {
    let (words, thrown) = (&text.habits, habits.total(Aspect::Hands));
    let content = if thrown < MIN_THROWS {
        let progress = sized(el("i.progress"), "--size", thrown * 100 / MIN_THROWS);
        let to_go = say("p.hint", &words.to_go.fill([&(MIN_THROWS - thrown)]));
        el("div.options").child(to_go).child(progress)
    } else {
        findings(habits, text)
    };
    let forget = button("button.quiet", words.forget, Message::Forget);
    el("section.panel.habits")
        .child(say("h2", words.title))
        .attr("tabindex", "-1")
        .child(content)
        .maybe((thrown > 0).then_some(forget))
}

fn findings(habits: &Habits, text: &Text) -> Html {
    let (words, thrown) = (&text.habits, habits.total(Aspect::Hands));
    let found = habits.distinct();
    let named = found.iter().filter(|habit| habit.aspect != Aspect::Guessed);
    let is_predictable = habits.habit(Aspect::Guessed).is_some();
    let guessed = habits.counts(Aspect::Guessed).same;
    let (verdict, tip) = match is_predictable {
        true => (words.predictable, words.predictable_tip),
        false => (words.unpredictable, words.unpredictable_tip),
    };
    let guesses = words.guessed.fill([&guessed, &thrown, &a_third_of(thrown)]);
    let predictability = finding(words.aspects.guessed, &format!("{guesses} {verdict}"), tip);
    let list = el("ol.findings")
        .children(named.map(|habit| in_words(*habit, habits, text)))
        .child(predictability.flag("data-plain", !is_predictable));
    el("div.options")
        .maybe(found.is_empty().then(|| say("p", &no_habit(habits, text))))
        .child(list)
        .child(picture(habits, text))
        .child(say("p.hint", words.legend))
}

fn no_habit(habits: &Habits, text: &Text) -> String {
    let chances = habits.total(Aspect::Steps);
    let switched = chances - habits.counts(Aspect::Steps).same;
    text.habits
        .none
        .fill([&switched, &chances, &a_third_of(2 * chances)])
}

fn in_words(habit: Habit, habits: &Habits, text: &Text) -> Html {
    let (
        words,
        Habit {
            aspect,
            step,
            often,
        },
    ) = (&text.habits, habit);
    let leaning = if often { &words.often } else { &words.seldom };
    let (claim, tip) = match habit.hand() {
        Some(hand) => (leaning.hands[hand], leaning.hand_tip),
        None if aspect == Aspect::Echo => (words.echo, words.echo_tip),
        None if step == Step::Same => (leaning.steps[step], leaning.repeat_tip),
        None => (leaning.steps[step], leaning.cycle_tip),
    };
    let total = habits.total(aspect);
    let count = words
        .count
        .fill([&habits.counts(aspect)[step], &total, &a_third_of(total)]);
    finding(words.aspects[aspect], &format!("{claim} {count}"), tip)
}

/// What chance would give, to the nearest throw.
fn a_third_of(throws: u32) -> u32 {
    (throws + 1) / 3
}

fn finding(title: &str, claim: &str, tip: &str) -> Html {
    el("li")
        .child(say("h3", title))
        .child(say("p", claim))
        .child(say("p.hint", tip))
}

/// A table with a bar in each cell, so that the picture is its own text.
fn picture(habits: &Habits, text: &Text) -> Html {
    let words = &text.habits;
    let head = |labels: [&str; 3]| {
        let labels = labels.map(|label| say("th", label).attr("scope", "col"));
        el("tr").child(el("td")).children(labels)
    };
    let row = |aspect: Aspect, steps: [Step; 3]| {
        let cell = |step: Step| {
            let count = habits.counts(aspect)[step];
            let share = count * 100 / habits.total(aspect).max(1);
            let is_habit = habits.habit(aspect).is_some_and(|habit| habit.step == step);
            sized(number("td", count), "--size", share).flag("data-habit", is_habit)
        };
        let label = say("th", words.aspects[aspect]).attr("scope", "row");
        el("tr").child(label).children(steps.map(cell))
    };
    let hands = el("tbody")
        .child(head(text.hand_order.map(|hand| text.rps.hands[hand])))
        .child(row(Aspect::Hands, text.hand_order.map(Step::from_rock)));
    let steps = el("tbody")
        .child(head(Step::ALL.map(|step| words.step_names[step])))
        .children(STEP_ROWS.map(|aspect| row(aspect, Step::ALL)));
    el("div").children([hands, steps].map(|body| el("table.counts").child(body)))
}
