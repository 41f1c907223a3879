//! Measures the Reader's test, which says whether a player is "readable" (can be predicted): how
//! many real people it finds readable, and how many random players it wrongly does.

use super::{Result, estimate::Estimate, games::Game, replay::cross_validate};
use crate::rps::rules::habits::simulation::{Against, COMMON_HABITS, play_test};
use crate::rps::rules::habits::{Finding, TEST_THROWS, Verdict, total_log_evidence};
use crate::rps::rules::simulation::random_hand;
use crate::rps::rules::{Hand, Reader, Throw};
use rand_mt::Mt;
use std::io::{self, Write};

const GAME_LENGTHS: [usize; 7] = [10, 20, 40, 50, 70, 100, 200];
const MAX_PLAYERS: usize = 4000;
/// Long games get fewer players, to keep each measurement within this many throws.
const MAX_THROWS: usize = 400_000;
/// A threshold should be passed by this percentage of random players.
const FALSE_ALARM_PERCENT: usize = 4;

/// A computer that the random players meet. The thresholds must hold against any computer.
struct SimulatedComputer {
    name: &'static str,
    choose: fn(&Reader, &Game, &mut Mt) -> Hand,
}

const COMPUTERS: [SimulatedComputer; 4] = [
    SimulatedComputer {
        name: "random",
        choose: |_, _, generator| random_hand(generator),
    },
    SimulatedComputer {
        name: "the Reader",
        choose: |reader, _, generator| reader.prediction().draw(generator.next_u32()),
    },
    SimulatedComputer {
        name: "always rock",
        choose: |_, _, _| Hand::Rock,
    },
    SimulatedComputer {
        name: "beats the last hand",
        choose: |_, game, _| {
            game.last()
                .map_or(Hand::Rock, |last| last.player.beaten_by())
        },
    },
];

/// Prints the shares of the recorded people who are readable, and who have a certain habit.
///
/// # Errors
///
/// Fails if the games cannot be cross-validated, or if writing fails.
pub(crate) fn print_readable_people(
    games: &[Game],
    extra_games: &[Game],
    out: &mut impl Write,
) -> Result<()> {
    let verdicts = cross_validate(games, extra_games, |reader, game| {
        Verdict::with_reader(reader, &game[..TEST_THROWS.min(game.len())])
    })?;
    let share = |condition: fn(&Verdict) -> bool| {
        Estimate::of(verdicts.iter().map(|verdict| f32::from(condition(verdict))))
    };
    let readable = share(|verdict| verdict.is_readable);
    let certain = share(|verdict| verdict.habits.iter().any(Finding::is_certain));
    writeln!(
        out,
        "Shares of {} people, by their first {TEST_THROWS} throws, five-fold cross-validated",
        games.len()
    )?;
    writeln!(out, "{readable}  readable")?;
    writeln!(out, "{certain}  with a habit that is certain")?;
    Ok(())
}

/// Prints how often each common habit is named, and how many random players are found readable. The
/// seed is not one that the tests use.
///
/// # Errors
///
/// Fails if writing fails.
pub(crate) fn print_named_habits(out: &mut impl Write) -> io::Result<()> {
    const TESTS: u32 = 500;
    let mut generator = Mt::new(2027);
    for against in Against::ALL {
        writeln!(
            out,
            "{against:?}, of {TESTS}: named first, named, a false habit certain"
        )?;
        for planted in &COMMON_HABITS {
            for times_in_ten in [10, 9] {
                let found = planted.measure(times_in_ten, against, TESTS, &mut generator);
                writeln!(
                    out,
                    "{:5}{:5}{:5}  {:?}, {times_in_ten} times in 10",
                    found.named_first, found.named, found.falsely_certain, planted.habit
                )?;
            }
        }
        let readable = (0..MAX_PLAYERS)
            .map(|_| Verdict::of(&play_test(|_, _| None, 0, against, &mut generator)))
            .filter(|verdict| verdict.is_readable)
            .count();
        writeln!(
            out,
            "{readable} of {MAX_PLAYERS} random players are readable"
        )?;
    }
    Ok(())
}

/// Prints two figures for each length of game and each computer: the threshold that would give the
/// wanted rate of false alarms, and the rate that the present threshold gives.
///
/// # Errors
///
/// Fails if writing fails.
pub(crate) fn print_thresholds(out: &mut impl Write) -> io::Result<()> {
    let mut generator = Mt::new(1);
    let names = COMPUTERS.map(|computer| computer.name).join("; ");
    writeln!(out, "throws, then for {names}")?;
    for length in GAME_LENGTHS {
        write!(out, "{length:5}")?;
        let players = MAX_PLAYERS.min(MAX_THROWS / length);
        for computer in &COMPUTERS {
            let mut log_evidences = Vec::new();
            let mut false_alarms = 0;
            for _ in 0..players {
                let game = game_of_a_random_player(computer, length, &mut generator);
                log_evidences.push(total_log_evidence(Reader::default(), &game));
                false_alarms += u32::from(Verdict::of(&game).is_readable);
            }
            log_evidences.sort_by(f64::total_cmp);
            let threshold = log_evidences[players * (100 - FALSE_ALARM_PERCENT) / 100];
            let percent = f64::from(false_alarms) * 100.0 / players as f64;
            write!(out, "  {threshold:+.2} {percent:4.1} %")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn game_of_a_random_player(
    opponent: &SimulatedComputer,
    length: usize,
    generator: &mut Mt,
) -> Game {
    let mut reader = Reader::default();
    let mut game = Game::new();
    for _ in 0..length {
        let computer = (opponent.choose)(&reader, &game, generator);
        let throw = Throw::new(random_hand(generator), computer);
        reader.record(throw);
        game.push(throw);
    }
    game
}
