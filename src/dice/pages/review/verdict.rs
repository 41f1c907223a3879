//! The review's judgements: whether luck or skill decided the game, the sum that this rests on, and
//! whether one decision was right. Chances and changes are those of the second seat, which is the
//! player's in a game against the computer.

use crate::Outcome;
use crate::dice::pages::coach::{compare_chances, percent};
use crate::dice::pages::commentary::Commentary;
use crate::dice::rules::review::{Decision, Review};
use crate::dice::rules::{Action, FIRST_SEAT, Game, SECOND_SEAT};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, text_el, with_percent};

/// Errors that cost less than this in all are not worth mentioning.
const NEGLIGIBLE_COST: f64 = 0.01;

/// Returns the worst error, unless the errors are not worth mentioning.
pub(super) fn decision_to_change(review: &Review) -> Option<&Decision> {
    if review.error_costs.iter().sum::<f64>() < NEGLIGIBLE_COST {
        return None;
    }
    review.worst_error()
}

pub(super) fn what_decided_it(review: &Review, text: &Text) -> &'static str {
    let verdicts = &text.review.verdicts;
    let whole_change = review.final_chance() - review.opening_chance();
    let change_by_errors = review.error_costs[FIRST_SEAT] - review.error_costs[SECOND_SEAT];
    // This is negative if the errors pushed against the way that the game went.
    let push_towards_result = change_by_errors * whole_change.signum();
    if decision_to_change(review).is_none() {
        verdicts.no_errors
    } else if push_towards_result < 0.0 {
        verdicts.dice_made_up
    } else if push_towards_result > whole_change.abs() / 2.0 {
        verdicts.choices
    } else {
        verdicts.mostly_dice
    }
}

/// Lists the opening chance, what errors and luck did to it, and the result that they add up to.
pub(super) fn breakdown<M>(game: &Game, review: &Review, commentary: &Commentary) -> Node<M> {
    let (text, words) = (commentary.text, &commentary.text.review);
    let opening = round_as_shown(review.opening_chance());
    let own_errors = round_as_shown(-review.error_costs[SECOND_SEAT]);
    let other_errors = round_as_shown(review.error_costs[FIRST_SEAT]);
    // Luck takes up the rounding, so that the figures add up as they are shown.
    let all_luck = review.final_chance() - opening - (own_errors + other_errors);
    let own_luck = round_as_shown(review.luck[SECOND_SEAT]);

    let errors_row =
        |seat, change| change_row("li", &commentary.about(seat, words.errors), change, text);
    let luck_row =
        |seat, change| change_row("li.part", &commentary.about(seat, words.luck), change, text);
    let has_two_people = commentary.is_person(FIRST_SEAT);
    let outcome = game.outcome().unwrap_or(Outcome::Draw);
    let list = el("ol.ledger")
        .child(total_row(
            &commentary.about(SECOND_SEAT, words.opening),
            opening,
            text,
        ))
        .child(errors_row(SECOND_SEAT, own_errors))
        .optional_child(has_two_people.then(|| errors_row(FIRST_SEAT, other_errors)))
        .child(change_row("li", words.all_luck, all_luck, text))
        .child(luck_row(SECOND_SEAT, own_luck))
        .child(luck_row(FIRST_SEAT, all_luck - own_luck))
        .child(total_row(
            words.endings[outcome],
            review.final_chance(),
            text,
        ));
    let viewpoint = commentary.uses_names().then(|| {
        text_el(
            "p.hint",
            &words.viewpoint.fill([&commentary.name(SECOND_SEAT)]),
        )
    });
    el("div")
        .optional_child(viewpoint)
        .child(list)
        .child(text_el("p.hint", words.about_changes))
}

/// Rounds to a tenth of a per cent.
fn round_as_shown(chance: f64) -> f64 {
    (chance * 1000.0).round() / 1000.0
}

fn total_row<M>(label: &str, chance: f64, text: &Text) -> Node<M> {
    el("li.total")
        .child(text_el("span", label))
        .child(text_el("b", &percent(chance, 1, text)))
}

/// Draws a rise or a fall in the chance, with a bar that grows from the middle of its column. The
/// figure has no % sign, because it is a sum over many moves and can pass 100.
fn change_row<M>(selector: &'static str, label: &str, change: f64, text: &Text) -> Node<M> {
    let plus_sign = if round_as_shown(change) > 0.0 {
        "+"
    } else {
        ""
    };
    let percent_of_column = (change.abs().min(1.0) * 50.0) as u32;
    el(selector)
        .child(text_el("span", label))
        .child(with_percent(el("i"), "--size", percent_of_column).flag("data-down", change < 0.0))
        .child(text_el(
            "b",
            &[plus_sign, &text.fixed(change * 100.0, 1)].concat(),
        ))
}

/// Returns a sentence such as "Round 4: held with 6 at stake after a 2."
pub(super) fn what_was_chosen(decision: &Decision, commentary: &Commentary) -> String {
    let (words, position) = (&commentary.text.review, decision.position);
    let (round, points, roll) = (
        decision.round,
        position.turn_points,
        position.last_roll.pips(),
    );
    if commentary.uses_names() {
        let name = commentary.name(decision.seat);
        words.named_chose[decision.action].fill([&name, &round, &points, &roll])
    } else {
        words.chose[decision.action].fill([&round, &points, &roll])
    }
}

/// Returns a sentence such as "The chance of winning fell from 16.7 % to 0.0 %."
pub(super) fn what_it_cost(error: &Decision, text: &Text) -> String {
    let after = match error.action {
        Action::Hold => error.chances.hold,
        Action::Roll => error.chances.roll,
    };
    let [before, after] = [after + error.cost, after].map(|chance| percent(chance, 1, text));
    text.review.chance_fell.fill([&before, &after])
}

/// Returns sentences such as "Rolling was better. Rolling wins 57 % of the time, holding 50 %."
pub(super) fn judgement(decision: &Decision, text: &Text) -> String {
    let verdict = if decision.is_error() {
        text.review.other_was_better[decision.action]
    } else {
        text.review.right
    };
    [verdict, &compare_chances(decision.chances, text)].join(" ")
}
