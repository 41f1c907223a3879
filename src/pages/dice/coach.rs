//! The odds in plain words.

use crate::Side;
use crate::dice::odds::with_solution;
use crate::dice::{Choice, Position};
use crate::saved::DiceRecord;
use crate::text::{Text, fill};

pub(super) fn percent(chance: f64, places: u32, text: &Text) -> String {
    fill(text.percent, &[&text.fixed(chance * 100.0, places)])
}

/// "Rolling wins 57 % of the time, holding 55 %", with a decimal where whole numbers would mislead.
pub(super) fn odds(own: Choice, text: &Text) -> String {
    let looks_certain = |chance: f64| chance > 0.0 && chance < 1.0 && (chance - 0.5).abs() >= 0.495;
    let is_close = (own.roll - own.hold).abs() < 0.01 && own.roll != own.hold;
    let places = u32::from(is_close || looks_certain(own.roll) || looks_certain(own.hold));
    fill(
        text.coach.odds,
        &[
            &percent(own.roll, places, text),
            &percent(own.hold, places, text),
        ],
    )
}

/// The choice that a person now has to make, if there is one.
pub(super) fn pending(record: &DiceRecord) -> Option<(Side, Position)> {
    Position::of(&record.game).filter(|(side, _)| record.is_person(*side))
}

/// The better choice, and why.
pub(super) fn advice(record: &DiceRecord, text: &Text) -> Option<(&'static str, String)> {
    let (side, position) = pending(record)?;
    let choice = with_solution(record.game.target(), record.opponent, |odds| {
        odds.choice(side, position)
    });
    let risk = match position.last_roll.bust_chance() {
        0.0 => text.coach.cannot_bust.to_owned(),
        chance => fill(text.coach.busts, &[&percent(chance, 0, text)]),
    };
    let better = text.coach.better[usize::from(choice.favours_rolling(side))];
    Some((
        better,
        format!("{} {risk}", odds(choice.for_side(side), text)),
    ))
}
