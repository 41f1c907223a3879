//! Runs a student's program with each test input, and finds what is wrong with it.

use crate::child::{self, Fault, Run};
use crate::test_inputs;
use parlour::classic::{Difference, Program, Rule, check_output};
use std::ffi::OsString;
use std::io::ErrorKind;

pub(crate) enum Verdict {
    Pass {
        runs: usize,
        warning: Option<String>,
    },
    Fail {
        first: Box<FailedRun>,
        /// If the first run is wrong only in its wording, a later one that shows more than that.
        later: Option<Box<FailedRun>>,
    },
    /// This holds the reason, as a sentence.
    CannotStart(String),
    Interrupted,
}

pub(crate) struct FailedRun {
    pub(crate) input: String,
    pub(crate) run: Run,
    /// This is `None` if all that was printed is right, and the run's fault explains the rest.
    pub(crate) difference: Option<Difference>,
}

impl FailedRun {
    fn of(program: Program, input: &str, run: Run) -> Option<Self> {
        let difference = check_output(program, input, &run.stdout).err();
        let difference = difference
            .filter(|difference| run.fault.is_none() || difference.rule != Some(Rule::Unfinished));
        (difference.is_some() || run.fault.is_some()).then(|| Self {
            input: input.to_owned(),
            run,
            difference,
        })
    }

    /// The fault to report. A program that differs may crash only because it then runs out of
    /// input, so such a crash is left out.
    pub(crate) fn fault(&self) -> Option<&Fault> {
        let fault = self.run.fault.as_ref();
        fault.filter(|fault| self.difference.is_none() || !matches!(fault, Fault::Crashed(_)))
    }

    pub(crate) fn wrong_logic(&self) -> Option<&Difference> {
        self.difference.as_ref()?.in_logic()
    }

    fn is_only_wording(&self) -> bool {
        self.fault().is_none() && self.wrong_logic().is_none()
    }
}

pub(crate) fn check(program: Program, command: &[OsString]) -> Verdict {
    let inputs = test_inputs::inputs(program);
    let mut wrong_wording = None;
    let mut last_output = String::new();
    for input in &inputs {
        let run = match child::run(command, input) {
            Ok(run) => run,
            Err(error) if error.kind() == ErrorKind::Interrupted => return Verdict::Interrupted,
            Err(error) => {
                return Verdict::CannotStart(format!("Cannot start {:?}: {error}", command[0]));
            }
        };
        last_output.clone_from(&run.stdout);
        let Some(failed) = FailedRun::of(program, input, run).map(Box::new) else {
            continue;
        };
        if failed.is_only_wording() {
            wrong_wording.get_or_insert(failed);
            continue;
        }
        return match wrong_wording {
            Some(first) => Verdict::Fail {
                first,
                later: Some(failed),
            },
            None => Verdict::Fail {
                first: failed,
                later: None,
            },
        };
    }
    match wrong_wording {
        Some(first) => Verdict::Fail { first, later: None },
        None => Verdict::Pass {
            runs: inputs.len(),
            warning: warning(program, &last_output),
        },
    }
}

/// The last run of rock-paper-scissors is long enough for a fair computer to throw every hand.
fn warning(program: Program, last_output: &str) -> Option<String> {
    if program != Program::Rps {
        return None;
    }
    let is_missing = |hand: &&str| !last_output.contains(&format!("Computer : {hand}"));
    let hand = ["Rock", "Paper", "Scissor"].into_iter().find(is_missing)?;
    Some(format!(
        "But its computer never threw {hand}: look at how it draws a hand."
    ))
}
