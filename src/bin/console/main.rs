//! `parlour-console` runs one of the three original programs in a terminal, or checks someone's own
//! program against one.

// WebAssembly cannot start processes, so this program is empty when all targets are built for it.
#![cfg_attr(target_family = "wasm", no_main)]
#![cfg(not(target_family = "wasm"))]

mod arguments;
mod check;
mod child;
mod class;
mod command;
mod conversation;
mod processes;
mod report;
mod stopwatch;
mod table;
mod test_inputs;

use arguments::Request;
use check::Verdict;
use conversation::{Failure, run_dialogue};
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;
use table::Row;

/// The exit code for a wrong command line.
const USAGE_ERROR: u8 = 2;
/// Shells give this exit code to a program that Ctrl-C has stopped.
const INTERRUPTED: u8 = 130;

fn main() -> ExitCode {
    let result = match arguments::read() {
        Ok(Request::Print(text)) => writeln!(io::stdout(), "{text}").map_err(Failure::Write),
        Ok(Request::Run(dialogue)) => run_dialogue(dialogue, &mut io::stdin().lock()),
        Ok(Request::Check { program, command }) => {
            let verdict = processes::supervise(|| check::check(program, &command));
            // The exit code gives the result even if the report cannot be written.
            let _ = writeln!(io::stdout(), "{}", report::describe(&verdict));
            return exit_code(&[verdict]);
        }
        Ok(Request::CheckEach {
            program,
            files,
            command,
            as_csv,
        }) => {
            let verdicts = processes::supervise(|| class::check_each(program, &files, &command));
            let rows = files
                .iter()
                .zip(&verdicts)
                .map(|(file, verdict)| Row::new(file, verdict));
            let write = if as_csv {
                table::write_csv
            } else {
                table::write_text
            };
            match write(&Vec::from_iter(rows), io::stdout()) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(Failure::Write(error)),
                _ => return exit_code(&verdicts),
            }
        }
        Err(error) => {
            print_error(&format!("{error}; see --help"));
            return ExitCode::from(USAGE_ERROR);
        }
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whatever reads the output has stopped, as `head` does. That is not a failure.
        Err(Failure::Write(error)) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            print_error(&failure.to_string());
            ExitCode::FAILURE
        }
    }
}

fn exit_code(verdicts: &[Verdict]) -> ExitCode {
    if processes::is_interrupted() {
        ExitCode::from(INTERRUPTED)
    } else if verdicts
        .iter()
        .all(|verdict| matches!(verdict, Verdict::Pass { .. }))
    {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn print_error(message: &str) {
    let _ = writeln!(io::stderr(), "parlour-console: {message}");
}
