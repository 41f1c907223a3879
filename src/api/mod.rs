//! The JavaScript exports. They check their arguments and leave the rest to the rules.

// wasm-bindgen wants `pub`, but these are no part of the Rust interface.
#![allow(unreachable_pub)]

mod argument;
mod classic;
mod dice;
mod habits;
mod party;
mod punch;
mod recipe;
mod rps;
mod table;

use js_sys::{Object, Reflect};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Any integer. Absent means fresh entropy. */
export type Seed = string | number | bigint;
export type Side = "player" | "computer";
export type Hand = "rock" | "paper" | "scissors";
/** `points` is what is at stake or was banked, and 0 after a bust. */
export interface Turn { side: Side; rolls: number[]; points: number; state: "open" | "held" | "bust" }
export interface DiceOptions { seed?: Seed; target?: number; opponent?: "house" | "perfect" }
export type Program = "dice" | "punch" | "rps";
export type RunCheck = { matches: true } | { matches: false; line: number; expected: string; got: string };
/** `moves` has a digit for each roll and an `h` for each hold. */
export interface SavedDiceGame { version: 1; seed: string; target: number; opponent: "house" | "perfect"; moves: string }
/** `hold` and `roll` are the player's chances after each choice, and `cost` is what the choice gave away. */
export interface DiceDecision { round: number; action: "hold" | "roll"; hold: number; roll: number; cost: number }
/** The first of `chances`, plus `luck`, less `errors`, is the last. */
export interface DiceReview { chances: number[]; luck: number; errors: number; decisions: DiceDecision[] }
/** `computerScore` includes this round's turn; `playerScore` excludes `turnPoints`. */
export interface DicePosition {
  computerScore: number; playerScore: number; turnPoints: number; lastRoll: number;
  target?: number; opponent?: "house" | "perfect";
}
"#;

/// Makes a JavaScript object of these fields, leaving out those that are undefined.
fn plain_object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new();
    for (name, value) in fields.iter().filter(|(_, value)| !value.is_undefined()) {
        // Setting a field of a new plain object cannot fail.
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object.into()
}
