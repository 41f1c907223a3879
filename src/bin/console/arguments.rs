//! Reads the command line of `parlour-console`.

use crate::command;
use lexopt::prelude::{Long, Short, Value, ValueExt};
use parlour::Seed;
use parlour::classic::{Dialogue, Program};
use std::{error::Error, ffi::OsString, path::Path, path::PathBuf};

const HELP: &str = "\
Parlour's three original programs, word for word.

Usage: parlour-console dice | punch | rps [--seed N]
       parlour-console check dice | punch | rps -- COMMAND...
       parlour-console check dice | punch | rps [--csv] --each FILE... -- COMMAND...

  dice           A push-your-luck dice game to 45, in Finnish
  punch          The strength of a punch
  rps            Rock-paper-scissors
  check          Runs your own program, and shows where it first differs:
                 parlour-console check dice -- python3 nopanheitto.py

  --seed N       dice: any integer; without it, the game asks for one
                 rps: a signed 64-bit integer; without it, a random one
  --each FILE... Check every file, putting it in the place of {} in the command:
                 parlour-console check dice --each subs/*.py -- python3 {}
  --csv          With --each, print the results for a spreadsheet
  --one-program  Check a command that names several files of one program
  -h, --help     Print this text
  -V, --version  Print the version

check runs the programs with your own rights. They can read and change your files.";

const VERSION: &str = concat!("parlour-console ", env!("CARGO_PKG_VERSION"));

/// What the command line asks for.
pub(crate) enum Request {
    /// Print the help or the version.
    Print(&'static str),
    /// Run one of the original programs.
    Run(Dialogue),
    /// Run `command`, and compare what it prints with the original `program`.
    Check {
        program: Program,
        command: Vec<OsString>,
    },
    /// Check each of `files`, by putting it into `command`.
    CheckEach {
        program: Program,
        files: Vec<PathBuf>,
        command: Vec<OsString>,
        as_csv: bool,
    },
}

/// # Errors
///
/// Fails if an argument is missing or unknown, or if the program cannot use the seed.
pub(crate) fn read() -> Result<Request, Box<dyn Error>> {
    let mut program: Option<String> = None;
    let mut seed: Option<Seed> = None;
    let mut parser = lexopt::Parser::from_env();
    while let Some(argument) = parser.next()? {
        match argument {
            Short('h') | Long("help") => return Ok(Request::Print(HELP)),
            Short('V') | Long("version") => return Ok(Request::Print(VERSION)),
            Long("seed") => seed = Some(parser.value()?.to_string_lossy().parse()?),
            Value(word) if program.is_none() && seed.is_none() && word == "check" => {
                return read_check(parser);
            }
            Value(name) if program.is_none() => program = Some(name.string()?),
            other => return Err(other.unexpected().into()),
        }
    }
    let program = read_program(program)?;
    Ok(Request::Run(Dialogue::of(program, seed.as_ref())?))
}

/// Reads what follows `check`. All after `--` belongs to the user's command, even a word that looks
/// like one of our options. Without `--each`, the `--` may be left out.
fn read_check(mut parser: lexopt::Parser) -> Result<Request, Box<dyn Error>> {
    let mut words = parser.raw_args()?;
    let name = words.next().map(ValueExt::string).transpose()?;
    if matches!(name.as_deref(), Some("-h" | "--help")) {
        return Ok(Request::Print(HELP));
    }
    let program = read_program(name.filter(|name| name != "--"))?;
    let mut files: Option<Vec<PathBuf>> = None;
    let (mut as_csv, mut is_one_program) = (false, false);
    let mut command = Vec::new();
    for word in words.by_ref() {
        match (word.to_str(), &mut files) {
            (Some("--"), _) => break,
            (Some("-h" | "--help"), None) => return Ok(Request::Print(HELP)),
            (Some("--csv"), _) => as_csv = true,
            (Some("--one-program"), _) => is_one_program = true,
            (Some("--each"), None) => files = Some(Vec::new()),
            (Some(option), _) if option.starts_with("--") && !Path::new(option).exists() => {
                return Err(format!("unexpected option {option:?}").into());
            }
            (_, Some(files)) => files.extend(command::matching_files(word)),
            (_, None) => {
                command.push(word);
                break;
            }
        }
    }
    command.extend(words);
    if command.is_empty() {
        return Err("give the command that runs your program, after --".into());
    }
    if !is_one_program && let Some(count) = command::several_submissions(&command) {
        return Err(format!(
            "the command names {count} programs, but would run only the first.\n\
             To check each one, write --each FILE... before --, and {{}} in the command.\n\
             If the files make one program, write --one-program before --"
        )
        .into());
    }
    match files {
        None if as_csv => Err("--csv needs --each".into()),
        None if command.iter().any(|word| word == "{}") => {
            Err("{} needs --each FILE... before --".into())
        }
        None => Ok(Request::Check { program, command }),
        Some(files) if files.is_empty() => Err("name the files to check, after --each".into()),
        Some(_) if !command::has_placeholder(&command) => {
            Err("write {} where the file goes in the command, as in -- python3 {}".into())
        }
        Some(files) => Ok(Request::CheckEach {
            program,
            files,
            command,
            as_csv,
        }),
    }
}

fn read_program(name: Option<String>) -> Result<Program, String> {
    let name = name.ok_or("name a program: dice, punch or rps")?;
    Program::named(&name.to_lowercase())
        .ok_or_else(|| format!("there is no program {name:?}, only dice, punch and rps"))
}
