//! The original rock-paper-scissors program, *가위바위보*, which was written in Java.
//!
//! It asks for a hand by number, prints both hands and the winner, and asks whether to go on.

use super::{Output, ProgramState, Prompt};
use crate::rps::rules::{ByHand, Hand, JavaThrows, outcome};
use crate::{ByOutcome, InputError, Seed};

/// The original leaves the s off "Scissors".
const HAND_NAMES: ByHand<&str> = ByHand {
    rock: "Rock",
    paper: "Paper",
    scissors: "Scissor",
};

/// Both questions end with this. The answer is typed on the same line.
pub(super) const QUESTION: &str = "Enter the number : ";

pub(super) const WRONG_NUMBER: &str = "Check the number";

pub(super) const RESULTS: ByOutcome<&str> = ByOutcome {
    won: "Player wins!",
    drawn: "Player and computer draw.",
    lost: "Computer wins!",
};

const GO_ON: usize = 1;
const QUIT: usize = 2;

pub(super) struct RpsState {
    generator: JavaThrows,
    /// The computer throws these in place of random hands, for as long as they last.
    forced_hands: std::vec::IntoIter<Hand>,
    prompt: Option<Prompt>,
}

impl RpsState {
    pub(super) fn new(seed: i64) -> Self {
        Self {
            generator: JavaThrows::new(seed),
            forced_hands: Vec::new().into_iter(),
            prompt: Some(Prompt::Hand),
        }
    }

    /// Makes the computer throw the same hands as in `run`, which someone else's program printed.
    /// Case and spacing are ignored here, so that a slip in them is reported as that slip.
    pub(super) fn with_hands_from(run: &str) -> Self {
        let run = run.to_ascii_lowercase();
        let hands = run.split("computer").filter_map(|rest| {
            let name = rest.trim_start_matches([' ', ':']);
            let is_named = |hand: &Hand| name.starts_with(&HAND_NAMES[*hand].to_ascii_lowercase());
            Hand::ALL.into_iter().find(is_named)
        });
        Self {
            forced_hands: hands.collect::<Vec<_>>().into_iter(),
            ..Self::new(0)
        }
    }

    fn throw(&mut self, number: Option<usize>, out: &mut Output) {
        // The original draws before it checks the number, so a wrong number uses up a hand too.
        let drawn = self.generator.draw();
        let Some(player) = number.and_then(Hand::numbered) else {
            return out.print_line(&format!("{WRONG_NUMBER}.\n\n"));
        };
        let computer = self.forced_hands.next().unwrap_or(drawn);
        out.print_line(&format!("Computer : {}", HAND_NAMES[computer]));
        out.print_line(&format!("Player : {}", HAND_NAMES[player]));
        out.print_line(RESULTS[outcome(player, computer)]);
        out.print_line("");
        self.prompt = Some(Prompt::Continue);
    }

    fn go_on_or_quit(&mut self, number: Option<usize>, out: &mut Output) {
        match number {
            Some(GO_ON) => self.prompt = Some(Prompt::Hand),
            Some(QUIT) => {
                out.print_line("Bye Bye~");
                self.prompt = None;
            }
            _ => out.print_line(&format!("{WRONG_NUMBER}!")),
        }
        out.print_line("");
    }
}

impl ProgramState for RpsState {
    fn prompt(&self) -> Option<Prompt> {
        self.prompt
    }

    fn print_question(&self, out: &mut Output) {
        out.print_line(match self.prompt {
            Some(Prompt::Hand) => "0: Rock, 1: Paper, 2: Scissor",
            Some(_) => "Do you want continue the game?\n1: YES , 2: NO",
            None => return,
        });
        out.print(QUESTION);
    }

    fn take_answer(&mut self, word: &str, out: &mut Output) -> Result<(), InputError> {
        let number = read_number(word);
        match self.prompt {
            Some(Prompt::Hand) => self.throw(number, out),
            Some(_) => self.go_on_or_quit(number, out),
            None => {}
        }
        Ok(())
    }

    fn reads_words(&self) -> bool {
        true
    }

    fn seed_to_resume_from(&self) -> Option<i64> {
        (self.prompt == Some(Prompt::Hand)).then(|| self.generator.seed_from_here())
    }
}

/// Returns `None` unless the word is a whole number, and not negative.
fn read_number(word: &str) -> Option<usize> {
    // `Seed` is used only for its lenient way of reading an integer.
    let integer = word.parse::<Seed>().ok()?.to_i64().ok()?;
    usize::try_from(integer).ok()
}
