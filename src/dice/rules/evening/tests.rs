//! Tests that an evening is fair, and that people can come and go.

use super::*;
use crate::dice::rules::tests::{Strategy, engine, holds_like_the_house, play_to_the_end};
use crate::dice::rules::{Die, house_holds};
use rand::{SeedableRng, rngs::SmallRng};

/// With eight equally likely outcomes, chi-squared passes this once in a thousand tries.
const TOO_UNEVEN: f64 = 24.32;

fn evening_of(person_count: usize) -> Evening {
    let mut evening = Evening::of_two(Default::default());
    (2..person_count).for_each(|_| evening.add_person());
    evening
}

fn finish_current_game(evening: &mut Evening, die: &mut Die, holds: Strategy) {
    play_to_the_end(&mut evening.games.last_mut().unwrap().engine, die, holds);
}

/// Returns Pearson's statistic against equal shares.
fn chi_squared(counts: &[u32]) -> f64 {
    let expected = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    counts
        .iter()
        .map(|count| (f64::from(*count) - expected).powi(2) / expected)
        .sum()
}

#[test]
fn with_everyone_playing_alike_each_is_as_likely_to_do_the_dishes() {
    let watchful: Strategy = |game, face| match game.points_needed(game.to_move().unwrap()) {
        Some(needed) => needed == 0,
        None => house_holds(face),
    };
    let blind: Strategy = holds_like_the_house;
    for (holds, do_seats_differ) in [(blind, false), (watchful, true)] {
        let (mut random, mut die) = (SmallRng::seed_from_u64(8), Die::new(&8.into()));
        let (mut by_person, mut by_seat) = ([0; 8], [0; 8]);
        for _ in 0..8000 {
            let mut evening = evening_of(8);
            evening.start_decider(String::new(), &mut random);
            finish_current_game(&mut evening, &mut die, holds);
            let losing_seat = evening.games[0].engine.lowest()[0];
            by_seat[losing_seat] += 1;
            by_person[evening.games[0].people_by_seat[losing_seat]] += 1;
        }
        assert!(chi_squared(&by_person) < TOO_UNEVEN, "{by_person:?}");
        // Watching the others makes the seats unequal, which is why the order is drawn.
        let are_seats_uneven = chi_squared(&by_seat) > TOO_UNEVEN;
        assert_eq!(are_seats_uneven, do_seats_differ, "{by_seat:?}");
    }
}

#[test]
fn the_first_starter_is_drawn_and_then_the_start_goes_round_those_who_are_here() {
    let (mut random, mut die) = (SmallRng::seed_from_u64(1), Die::new(&1.into()));
    let mut starts = [0; 8];
    for _ in 0..800 {
        let mut evening = evening_of(8);
        evening.start_race(&mut random);
        starts[evening.games[0].people_by_seat[0]] += 1;
    }
    assert!(chi_squared(&starts) < TOO_UNEVEN, "{starts:?}");

    let mut evening = evening_of(4);
    evening.add_race(vec![1, 2, 3, 0]);
    evening.leave(2);
    for order in [[3, 0, 1], [0, 1, 3], [1, 3, 0]] {
        finish_current_game(&mut evening, &mut die, |_, _| true);
        evening.start_decider(String::new(), &mut random);
        finish_current_game(&mut evening, &mut die, |_, _| true);
        evening.start_race(&mut random);
        assert_eq!(evening.games.last().unwrap().people_by_seat, order);
    }
}

#[test]
fn a_person_keeps_a_badge_and_wins_over_a_break_and_no_two_present_share_a_badge() {
    let mut evening = evening_of(3);
    let race = engine(3, Goal::Race(Target::new(10).unwrap()), "66h 21 s");
    evening.games.push(EveningGame::new(vec![1, 2, 0], race));
    evening.leave(1);
    evening.add_person();
    evening.come_back(1);
    let standings = evening.standings(&["A", "B", "C", "D"].map(String::from));
    let rows: Vec<_> = standings
        .people
        .iter()
        .map(|it| (&*it.name, it.badge, it.wins, it.last_score))
        .collect();
    assert_eq!(
        rows,
        [
            ("B", 1, 1, Some(12)),
            ("A", 0, 0, Some(0)),
            ("C", 2, 0, Some(0)),
            ("D", 3, 0, None)
        ]
    );

    evening.leave(1);
    (0..20).for_each(|_| evening.add_person());
    evening.leave(0);
    evening.come_back(1);
    let mut badges: Vec<_> = evening
        .present()
        .map(|id| evening.people[id].badge)
        .collect();
    badges.sort_unstable();
    assert_eq!(badges, Vec::from_iter(0..12));
}

#[test]
fn someone_who_has_left_is_skipped_and_a_hold_before_that_can_still_be_taken_back() {
    let mut evening = evening_of(3);
    evening.add_race(vec![0, 1, 2]);
    evening.leave(1);
    for letter in "4h".chars() {
        let step = Step::from_letter(letter).unwrap();
        assert!(evening.games[0].engine.take_step(step));
        evening.pass_absent_players(&mut SmallRng::seed_from_u64(1));
    }
    assert_eq!(evening.games[0].engine.to_move(), Some(2));
    assert_eq!(evening.taken_back().unwrap().points_at_stake(0), 4);
}

/// Returns the evening after the people in its first seats have made these moves, and one has left.
fn after_leaving(seat_count: usize, goal: Goal, moves: &str, leaver: PersonId) -> Evening {
    let mut evening = evening_of(3);
    let game = EveningGame::new((0..seat_count).collect(), engine(seat_count, goal, moves));
    evening.games.push(game);
    evening.leave(leaver);
    evening.pass_absent_players(&mut SmallRng::seed_from_u64(1));
    evening
}

#[test]
fn a_decider_goes_on_without_someone_who_has_left() {
    for (moves, leaver, people, moves_after, to_move) in [
        ("4h", 1, &[0, 2][..], "4h", Some(1)),
        ("4h 5h", 2, &[0, 1], "4h5h", None),
        // All three tie, and the other two play again.
        ("4h 4h 4h 6h", 1, &[0, 2], "4h4h6h", Some(1)),
        // Two tie, and the one who stays is the lowest.
        ("4h 4h 5h 6h", 1, &[0, 2], "4h5h", None),
        // Leaving does not undo a turn that has been played, or has begun.
        ("21", 0, &[0, 1, 2], "21", Some(1)),
        ("4h 2", 1, &[0, 1, 2], "4h2h", Some(2)),
    ] {
        let game = &after_leaving(3, Goal::Decider, moves, leaver).games[0];
        assert_eq!(game.people_by_seat, people, "{moves}");
        assert_eq!(game.engine.letters(), moves_after, "{moves}");
        assert_eq!(game.engine.to_move(), to_move, "{moves}");
    }
}

#[test]
fn a_decider_that_is_down_to_one_player_starts_again_with_those_who_are_here() {
    let evening = after_leaving(2, Goal::Decider, "4h", 1);
    let [game] = &evening.games[..] else {
        panic!("{:?}", evening.games);
    };
    assert!(game.is_decider() && !game.engine.has_begun());
    assert!(game.seat_of(0).is_some() && game.seat_of(1).is_none() && game.seat_of(2).is_some());
}

#[test]
fn someone_who_leaves_in_the_middle_of_a_turn_banks_it_for_good() {
    let evening = after_leaving(3, Goal::Race(Target::new(10).unwrap()), "24", 0);
    assert_eq!(evening.games[0].engine.scores(), [6, 0, 0]);
    assert_eq!(evening.taken_back(), None);
}
