//! Draws the rule of thumb: each face that can have been rolled last, beside what to do after it.

use super::chart::{advice_block, last_roll_die};
use crate::dice::rules::{Action, Face};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, text_el};

/// Shows in pictures and words what [`rule_of_thumb`](crate::dice::rules::odds::rule_of_thumb) does.
pub(super) fn view<M>(text: &Text) -> [Node<M>; 3] {
    let words = &text.strategy;
    let block = |action, condition| advice_block(action, condition, text);
    let row = |faces: &[Face], blocks: Vec<Node<M>>| {
        el("li")
            .child(el("div.dice").children(faces.iter().map(|face| last_roll_die(*face, text))))
            .child(el("div.advice").children(blocks))
    };
    let [one, two, three, four, five, six] = Face::ALL;
    let after_a_four = vec![
        block(Action::Roll, Some(words.if_behind)),
        block(Action::Hold, Some(words.otherwise)),
    ];
    let rows = el("ol.plan.rule-of-thumb")
        .child(row(&[one, two, three], vec![block(Action::Roll, None)]))
        .child(row(&[four], after_a_four))
        .child(row(&[five, six], vec![block(Action::Hold, None)]));
    [
        text_el("p", words.rule_opening),
        rows,
        text_el("p", words.rule_ending),
    ]
}
