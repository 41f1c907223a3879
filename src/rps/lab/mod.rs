//! The program that trains and measures the Reader. It is no part of the web page.
//!
//! `scripts/reader` builds and runs it, and `scripts/reader --help` lists the commands.

mod estimate;
mod games;
mod gradient;
mod protocol;
mod replay;
mod train;
mod verdicts;

use super::rules::simulation::{COUNTER_PLAYERS, SimulatedPlayer, throws_at_random};
use estimate::Estimate;
use std::io::{self, Write};
use std::{env, error::Error, fs, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Runs the command that the command line names. If it fails, the cause goes to standard error.
pub fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os()
        .skip(1)
        .map(|text| text.to_string_lossy().into_owned())
        .collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    match run(&arguments, &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("scripts/reader: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str], out: &mut impl Write) -> Result<()> {
    match *arguments {
        ["train", weights, games, extra] => {
            let bytes = train::train(&games::load(games)?, &games::load(extra)?);
            fs::write(weights, &bytes).map_err(|error| format!("{weights}: {error}"))?;
            Ok(writeln!(out, "Wrote {} weights to {weights}", bytes.len())?)
        }
        ["replay", games] => Ok(replay::with_shipped_weights(&games::load(games)?).print(out)?),
        ["replay", games, extra] => {
            let scores = replay::with_cross_validation(&games::load(games)?, &games::load(extra)?)?;
            Ok(scores.print(out)?)
        }
        ["readable", games, extra] => {
            verdicts::print_readable_people(&games::load(games)?, &games::load(extra)?, out)
        }
        ["habits"] => Ok(verdicts::print_named_habits(out)?),
        ["bars"] => Ok(verdicts::print_thresholds(out)?),
        ["counter"] => Ok(print_counter_players(out)?),
        ["serve"] => protocol::serve(io::stdin().lock(), out),
        _ => Err("wrong arguments; see scripts/reader --help".into()),
    }
}

/// Prints how the Reader does against a random player, and against players who know how it works.
fn print_counter_players(out: &mut impl Write) -> io::Result<()> {
    const MATCHES: u32 = 100;
    writeln!(
        out,
        "The Reader's net wins per throw, over {MATCHES} matches of 1,000"
    )?;
    let random = SimulatedPlayer {
        name: "Uniformly random",
        strategy: throws_at_random,
        opening_rocks: 0,
    };
    for player in [random].into_iter().chain(COUNTER_PLAYERS) {
        let results = (0..MATCHES).map(|seed| player.reader_net_wins(seed));
        writeln!(out, "{}  {}", Estimate::of(results), player.name)?;
    }
    Ok(())
}
