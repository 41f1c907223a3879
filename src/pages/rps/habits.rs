//! The player's habits: the real ones in words, and every count in one picture.

use super::{Message, send};
use crate::pages::Html;
use crate::pages::widgets::{button, el, number, say, sized};
use crate::rps::{Aspect, Habit, Habits, Hand, MIN_THROWS};
use crate::text::{Text, fill};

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
        let to_go = say("p.hint", &fill(words.to_go, &[&(MIN_THROWS - thrown)]));
        el("div.options").child(to_go).child(progress)
    } else {
        findings(habits, text)
    };
    let forget = button("button.quiet", words.forget, send(Message::Forget));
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
    let predictability = finding(
        words.aspects[Aspect::Guessed as usize],
        &(fill(words.guessed, &[&guessed, &thrown, &a_third_of(thrown)])
            + " "
            + words.predictable[usize::from(is_predictable)]),
        words.guessed_tips[usize::from(is_predictable)],
    );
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
    fill(
        text.habits.none,
        &[&switched, &chances, &a_third_of(2 * chances)],
    )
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
    let bin = step as usize;
    let often = usize::from(often);
    let (claim, tip) = match aspect {
        Aspect::Hands => (words.hands[often][bin], words.hand_tips[often]),
        Aspect::Echo => (words.echo, words.echo_tip),
        _ => (words.steps[often][bin], words.step_tips[often][bin.min(1)]),
    };
    let count = fill(
        words.count,
        &[
            &habits.counts(aspect)[step],
            &habits.total(aspect),
            &a_third_of(habits.total(aspect)),
        ],
    );
    finding(
        words.aspects[aspect as usize],
        &[claim, " ", &count].concat(),
        tip,
    )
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
    let row = |aspect: Aspect, bins: [usize; 3]| {
        let cell = |bin: usize| {
            let count = habits.counts(aspect)[crate::rps::Step::ALL[bin]];
            let share = count * 100 / habits.total(aspect).max(1);
            let is_habit = habits
                .habit(aspect)
                .is_some_and(|habit| habit.step as usize == bin);
            sized(number("td", count), "--size", share).flag("data-habit", is_habit)
        };
        let label = say("th", words.aspects[aspect as usize]).attr("scope", "row");
        el("tr").child(label).children(bins.map(cell))
    };
    let order = text.hand_order.map(|hand: Hand| hand as usize);
    let hands = el("tbody")
        .child(head(order.map(|hand| text.rps.hands[hand])))
        .child(row(Aspect::Hands, order));
    let steps = el("tbody")
        .child(head(words.step_names))
        .children(STEP_ROWS.map(|aspect| row(aspect, [0, 1, 2])));
    el("div").children([hands, steps].map(|body| el("table.counts").child(body)))
}
