//! Checks that planted habits are found, and that random players are seldom given one.

use super::simulation::{Against, COMMON_HABITS, play_test};
use super::*;
use crate::rps::rules::Hand;
use crate::{Outcome, Side};
use rand_mt::Mt;

const LOST: Outcome = Outcome::Won(Side::Computer);

fn check_common_habits(against: Against, min_named_first: u32) {
    const TESTS: u32 = 100;
    let mut generator = Mt::new(17);
    let mut failures = Vec::new();
    for planted in &COMMON_HABITS {
        for times_in_ten in [10, 9] {
            let accuracy = planted.measure(times_in_ten, against, TESTS, &mut generator);
            let row = format!(
                "{against:?}, {:?}, {times_in_ten}: {accuracy:?}",
                planted.habit
            );
            println!("{row}");
            if accuracy.named < 90
                || accuracy.named_first < min_named_first
                || accuracy.falsely_certain > 5
            {
                failures.push(row);
            }
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn each_common_habit_is_named_first_in_the_test() {
    check_common_habits(Against::Test, 90);
}

#[test]
fn each_common_habit_is_named_against_a_random_computer() {
    check_common_habits(Against::Random, 80);
}

#[test]
fn each_common_habit_is_named_against_a_reader_that_only_plays_to_win() {
    // This Reader may never let the player win, so the true habit may be named only as a rival.
    check_common_habits(Against::Reader, 0);
}

#[test]
fn few_random_players_are_found_readable_and_none_of_the_others_has_a_certain_habit() {
    let mut generator = Mt::new(18);
    for against in Against::ALL {
        let mut readable = 0;
        for _ in 0..1000 {
            let verdict = Verdict::of(&play_test(|_, _| None, 0, against, &mut generator));
            readable += u32::from(verdict.is_readable);
            assert!(verdict.is_readable || !verdict.habits.iter().any(Finding::is_certain));
        }
        assert!(readable <= 50, "{against:?}: {readable}");
    }
}

/// The player wins once and stays. They then lose every throw, and answer with what would have won.
fn one_win_and_then_losses() -> Vec<Throw> {
    let mut throws = vec![Throw::new(Hand::Rock, Hand::Scissors)];
    let mut player = Hand::Rock;
    while throws.len() < TEST_THROWS {
        throws.push(Throw::new(player, player.beaten_by()));
        player = player.beats();
    }
    throws
}

#[test]
fn where_habits_fit_alike_only_what_they_share_is_certain() {
    let Verdict { habits, .. } = Verdict::of(&one_win_and_then_losses());
    let status_of = |habit| {
        habits
            .iter()
            .find(|found| found.habit == habit)
            .map(|found| found.status)
    };
    assert_eq!(habits[0].habit, Habit::StepsAfter(LOST, Step::Down));
    assert_eq!(habits[0].status, Status::Certain);
    assert!(!habits[1..].iter().any(Finding::is_certain));
    assert_eq!(status_of(Habit::Answers(Step::Up)), Some(Status::Rival));
    assert_eq!(
        status_of(Habit::WinStayLoseShift(Some(Step::Down))),
        Some(Status::UntestedRival)
    );
}

#[test]
fn the_reader_probes_a_player_who_only_loses_but_not_with_its_last_hand() {
    let throws = one_win_and_then_losses();
    let probe_after = |count: usize| {
        let mut reader = Reader::default();
        throws[..count]
            .iter()
            .for_each(|throw| reader.record(*throw));
        probing_hand(&throws[..count], &reader.prediction())
    };
    // A probe lets the player win or draw.
    assert!(probe_after(20).is_some_and(|hand| hand != throws[20].player.beaten_by()));
    assert_eq!([0, 2, 49].map(probe_after), [None; 3]);
}

#[test]
fn two_throws_show_no_habit() {
    assert_eq!(
        Verdict::of(&[Throw::new(Hand::Rock, Hand::Scissors); 2]).habits,
        []
    );
}

#[test]
fn a_cycle_is_certain_and_counted_and_a_few_throws_say_nothing() {
    let throws: Vec<_> = (0..50)
        .map(|index| Throw::new(Hand::ALL[index % 3], Hand::ALL[index / 7 % 3]))
        .collect();
    let Verdict {
        is_readable,
        habits,
    } = Verdict::of(&throws);
    let [
        Finding {
            followed,
            opportunities,
            status,
            ..
        },
    ] = habits[..]
    else {
        panic!("{habits:?}")
    };
    assert_eq!(
        (is_readable, status, followed, opportunities),
        (true, Status::Certain, 49, 49)
    );
    assert!(!Verdict::of(&throws[..9]).is_readable && Verdict::of(&[]).habits.is_empty());
}

#[test]
fn a_longer_loop_is_named_as_one() {
    let throws: Vec<_> = (0..50)
        .map(|index| Throw::new(Hand::ALL[index / 2 % 3], Hand::ALL[index / 7 % 3]))
        .collect();
    assert_eq!(habits_so_far(&throws)[0].habit, Habit::Loops(6));
}
