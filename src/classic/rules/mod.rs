//! The three original console programs, and the check of someone's own program against them.
//! They know nothing of the screen, storage or the clock.
//!
//! Each program is a state machine in a file of its own. [`Dialogue`] drives any of them.

mod check;
mod dice;
mod dice_line;
mod program;
mod punch;
mod python_float;
mod rps;
mod transcript;

pub use check::{Difference, Rule, check_output, check_run};
pub(crate) use program::ByProgram;
pub use program::Program;
pub(crate) use {check::ByRule, check::PastedRun, dice_line::ByDiceLine, transcript::Transcript};

use crate::{InputError, Seed, fresh_seed, input};
use dice_line::DiceLine;
use std::error::Error;

/// What a dialogue is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt {
    /// It waits for an integer to seed the die with.
    Seed,
    /// Any line shows the computer's roll.
    ComputerRoll,
    /// Any line makes the player's first roll.
    FirstRoll,
    /// `k` rolls again, and anything else holds.
    RollAgain,
    /// It waits for a number of litres, or a strength in per cent.
    Amount,
    /// 0 is rock, 1 is paper and 2 is scissors.
    Hand,
    /// 1 goes on, and 2 quits.
    Continue,
}

/// Where one of the programs stands, and how it goes on from there.
trait ProgramState {
    /// What it waits for, or `None` once it has ended.
    fn prompt(&self) -> Option<Prompt>;

    /// Prints the question that it waits on, if there is one.
    fn print_question(&self, out: &mut Output);

    /// Takes an answer and prints the reply, but not the next question. If it refuses the answer,
    /// nothing changes.
    fn take_answer(&mut self, answer: &str, out: &mut Output) -> Result<(), InputError>;

    /// Whether each word is an answer, as with Java's `Scanner`, and not each line.
    fn reads_words(&self) -> bool {
        false
    }

    /// See [`Dialogue::seed_to_resume_from`].
    fn seed_to_resume_from(&self) -> Option<i64> {
        None
    }
}

/// What a program has printed.
#[derive(Default)]
struct Output {
    text: String,
}

impl Output {
    fn print(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn print_line(&mut self, text: &str) {
        self.print(text);
        self.print("\n");
    }
}

/// One of the original programs, running.
pub struct Dialogue {
    state: Box<dyn ProgramState>,
    out: Output,
}

impl Dialogue {
    /// The longest line that [`answer`](Self::answer) takes, in bytes, without its line ending.
    pub const MAX_LINE_BYTES: usize = input::MAX_LINE_BYTES;

    /// Starts any of the three. Without a seed, dice asks for one and rock-paper-scissors draws
    /// one.
    ///
    /// # Errors
    ///
    /// Only rock-paper-scissors can fail: if its seed does not fit in 64 bits, or if it has none
    /// and the system cannot give a random one.
    pub fn of(program: Program, seed: Option<&Seed>) -> Result<Self, Box<dyn Error>> {
        Ok(match (program, seed) {
            (Program::Dice, seed) => Self::dice(seed),
            // The punch has no luck in it, so a seed changes nothing.
            (Program::Punch, _) => Self::punch(),
            (Program::Rps, Some(seed)) => Self::rps(seed.to_i64()?),
            (Program::Rps, None) => Self::rps(fresh_seed()?),
        })
    }

    /// Starts the dice game. It asks for a seed unless it is given one.
    pub fn dice(seed: Option<&Seed>) -> Self {
        let mut out = Output::default();
        let state = dice::DiceState::start(seed, &mut out);
        Self::new(Box::new(state), out)
    }

    /// Starts the punch calculator.
    pub fn punch() -> Self {
        Self::new(Box::new(punch::PunchState::AskDrink), Output::default())
    }

    /// Starts rock-paper-scissors. The computer throws as Java does with this seed.
    pub fn rps(seed: i64) -> Self {
        Self::new(Box::new(rps::RpsState::new(seed)), Output::default())
    }

    fn new(state: Box<dyn ProgramState>, mut out: Output) -> Self {
        state.print_question(&mut out);
        Self { state, out }
    }

    /// What it is waiting for, or `None` once the program has ended.
    pub fn prompt(&self) -> Option<Prompt> {
        self.state.prompt()
    }

    /// A seed from which a new dialogue would go on exactly as this one will, if there is one now.
    /// It lets an endless dialogue be saved in bounded space.
    pub(crate) fn seed_to_resume_from(&self) -> Option<i64> {
        self.state.seed_to_resume_from()
    }

    /// All that it has printed since the last call.
    pub fn take_output(&mut self) -> String {
        std::mem::take(&mut self.out.text)
    }

    /// Gives it one line, with or without the line ending. After an error it asks again.
    ///
    /// # Errors
    ///
    /// Fails if the line is over [`MAX_LINE_BYTES`](Self::MAX_LINE_BYTES), or is not a seed, an
    /// amount or a strength where one is asked for.
    pub fn answer(&mut self, line: &str) -> Result<(), InputError> {
        let line = line.strip_suffix('\n').unwrap_or(line);
        let line = line.strip_suffix('\r').unwrap_or(line);
        if line.len() > Self::MAX_LINE_BYTES {
            self.state.print_question(&mut self.out);
            return Err(InputError::LineTooLong);
        }
        if !self.state.reads_words() {
            return self.give_answer(line.trim_start_matches(input::BYTE_ORDER_MARK));
        }
        let mut words = line.split(input::is_blank).filter(|word| !word.is_empty());
        words.try_for_each(|word| self.give_answer(word))
    }

    fn give_answer(&mut self, answer: &str) -> Result<(), InputError> {
        let result = self.state.take_answer(answer, &mut self.out);
        self.state.print_question(&mut self.out);
        result
    }
}
