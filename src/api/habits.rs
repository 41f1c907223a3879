//! The JavaScript export `rpsHabits`, which finds the habits in a player's throws.
//! `docs/api.md` is its manual.

use super::{argument::Argument, plain_object, rps::read_hand};
use crate::rps::rules::{Finding, Habit, Hand, Step, Throw, Verdict};
use crate::{Outcome, Side};
use js_sys::Array;
use wasm_bindgen::prelude::*;

const MAX_THROWS: usize = 10_000;
const WON: Outcome = Outcome::Won(Side::Player);
const LOST: Outcome = Outcome::Won(Side::Computer);

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** A habit that is not `certain` is only the likeliest one, or one that the throws cannot rule out. */
export interface Habit { after: "any" | "win" | "loss" | "draw"; does: string; certain: boolean }
"#;

/// Tests once, after the last throw, whether the player can be predicted. At most 5 % of random
/// players are found `readable`. The clearest habit is first.
///
/// # Errors
///
/// Throws unless both arguments are lists of hands, equally long, with at most 10,000 in each.
#[wasm_bindgen(js_name = rpsHabits, unchecked_return_type = "{ readable: boolean; habits: Habit[] }")]
pub fn rps_habits(
    #[wasm_bindgen(unchecked_param_type = "readonly Hand[]")] player: JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Hand[]")] computer: JsValue,
) -> Result<JsValue, JsError> {
    let computer = Argument::new("computer", computer);
    let player_hands = read_hands(&Argument::new("player", player))?;
    let computer_hands = read_hands(&computer)?;
    if player_hands.len() != computer_hands.len() {
        return Err(computer.refuse("expected as many hands as the player has"));
    }
    let pairs = player_hands.into_iter().zip(computer_hands);
    let throws: Vec<Throw> = pairs
        .map(|(player, computer)| Throw { player, computer })
        .collect();
    let verdict = Verdict::of(&throws);
    // The kinds of "stay after a win, and shift after a loss" share a phrase, which is given once.
    let mut phrases = Vec::new();
    let habits = Array::new();
    for finding in &verdict.habits {
        let phrase = (finding.habit.only_after(), describe(finding.habit));
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
            habits.push(&habit_object(finding));
        }
    }
    Ok(plain_object(&[
        ("readable", verdict.is_readable.into()),
        ("habits", habits.into()),
    ]))
}

fn read_hands(list: &Argument) -> Result<Vec<Hand>, JsError> {
    list.items(MAX_THROWS)?.iter().map(read_hand).collect()
}

fn habit_object(finding: &Finding) -> JsValue {
    let after = match finding.habit.only_after() {
        None => "any",
        Some(WON) => "win",
        Some(LOST) => "loss",
        Some(Outcome::Draw) => "draw",
    };
    plain_object(&[
        ("after", after.into()),
        ("does", describe(finding.habit).into()),
        ("certain", finding.is_certain().into()),
    ])
}

/// Programs may compare these phrases, so they are not the page's sentences and are not translated.
fn describe(habit: Habit) -> String {
    let phrase = match habit {
        Habit::Favours(hand) => return format!("favour {}", hand.name()),
        Habit::Avoids(hand) => return format!("avoid {}", hand.name()),
        Habit::Loops(length) => return format!("play the same {length} hands over and over"),
        Habit::StepsAfter(WON, Step::Same) => "repeat the hand that won",
        Habit::StepsAfter(WON, Step::Up) => "play the hand that beats your own",
        Habit::StepsAfter(WON, Step::Down) => "play the hand that you just beat",
        Habit::StepsAfter(LOST, Step::Up) => "play the hand that beat you",
        Habit::StepsAfter(LOST, Step::Down) | Habit::StepsAfter(Outcome::Draw, Step::Up) => {
            "play the hand that would have won"
        }
        Habit::StepsAfter(Outcome::Draw, Step::Down) => "play the hand that would have lost",
        Habit::StepsAfter(_, Step::Same) | Habit::Steps(Step::Same) => "repeat your hand",
        Habit::Steps(Step::Up) => "cycle up: rock, paper, scissors",
        Habit::Steps(Step::Down) => "cycle down: rock, scissors, paper",
        Habit::Switches | Habit::SwitchesAfter(_) => "switch hands",
        Habit::Answers(Step::Same) => "copy the computer's last hand",
        Habit::Answers(Step::Up) => "play what beats the computer's last hand",
        Habit::Answers(Step::Down) => "play what loses to the computer's last hand",
        Habit::WinStayLoseShift(_) => "stay after a win, and shift after a loss",
        Habit::GoesBack => "go back to your hand before last",
    };
    phrase.to_owned()
}
