use super::*;
use crate::rps::Profile;
use rand::{RngExt, SeedableRng, rngs::SmallRng};

fn any(random: &mut SmallRng) -> Hand {
    Hand::ALL[random.random_range(0..3)]
}

/// A player who follows `rule`, where it has a wish, four times in five.
fn habits_of(rule: fn(&[(Hand, Hand)]) -> Option<Hand>) -> Vec<(Aspect, Step, bool)> {
    let mut random = SmallRng::seed_from_u64(6);
    let (mut habits, mut throws) = (
        Habits::default(),
        vec![(Hand::Rock, Hand::Rock), (Hand::Paper, Hand::Rock)],
    );
    for _ in 0..150 {
        let wish = rule(&throws).filter(|_| random.random_ratio(4, 5));
        let (player, computer) = (wish.unwrap_or(any(&mut random)), any(&mut random));
        habits.record(player, computer, any(&mut random));
        throws.push((player, computer));
    }
    let found = habits.distinct().into_iter();
    found
        .map(|habit| (habit.aspect, habit.step, habit.often))
        .collect()
}

#[test]
fn at_most_one_random_player_in_twenty_is_ever_told_of_a_habit() {
    let mut random = SmallRng::seed_from_u64(20);
    let is_told = |_: &u32| {
        let mut habits = Habits::default();
        // The page looks again after every throw, so the test does too.
        (0..1000).any(|_| {
            habits.record(any(&mut random), any(&mut random), any(&mut random));
            !habits.distinct().is_empty()
        })
    };
    let told = (0..2000).filter(is_told).count();
    println!("{told} of 2,000 were told");
    assert!((1..=100).contains(&told));
}

#[test]
fn nor_are_more_when_they_play_the_reader() {
    let mut random = SmallRng::seed_from_u64(21);
    let is_told = |_: &u32| {
        let (mut profile, mut throws) = (Profile::default(), Vec::new());
        (0..60).any(|_| {
            throws.push((any(&mut random), profile.reading().draw(random.random())));
            profile.follow(&throws);
            !profile.habits().distinct().is_empty()
        })
    };
    let told = (0..300).filter(is_told).count();
    assert!(told <= 15, "{told} of 300");
}

#[test]
fn a_cycle_is_named_once_and_not_after_every_result() {
    let found = habits_of(|throws| Some(throws.last()?.0.beaten_by()));
    assert_eq!(found, [(Aspect::Steps, Step::Up, true)]);
}

#[test]
fn a_favourite_is_named_first() {
    let found = habits_of(|_| Some(Hand::Scissors));
    assert_eq!(
        found[0],
        (Aspect::Hands, Step::from_rock(Hand::Scissors), true)
    );
}

#[test]
fn what_follows_each_result_is_told_apart() {
    let copies = habits_of(|throws| Some(throws.last()?.1));
    let expected = [
        (Aspect::AfterWin, Step::Down, true),
        (Aspect::AfterLoss, Step::Up, true),
        (Aspect::AfterDraw, Step::Same, true),
    ];
    assert_eq!(copies, expected);
}

#[test]
fn going_to_and_fro_is_an_echo() {
    let found = habits_of(|throws| Some(throws[throws.len() - 2].0));
    assert!(
        found.contains(&(Aspect::Echo, Step::Same, true)),
        "{found:?}"
    );
}

#[test]
fn never_repeating_is_found_within_thirty_throws_and_nothing_before_twenty() {
    let mut habits = Habits::default();
    for (thrown, letter) in (1..).zip("RPSPRSRPRSPSRPSRSPRPSPRSRSPRPS".chars()) {
        let hand = Hand::ALL["RPS".find(letter).unwrap()];
        habits.record(hand, Hand::Rock, hand);
        assert_eq!(habits.distinct().is_empty(), thrown < 20);
    }
    let (aspect, step, often) = (Aspect::Steps, Step::Same, false);
    assert_eq!(
        habits.habit(aspect),
        Some(Habit {
            aspect,
            step,
            often
        })
    );
    assert_eq!(
        habits.counts(Aspect::Hands),
        ByStep {
            same: 10,
            up: 10,
            down: 10
        }
    );
    assert_eq!(
        habits.counts(Aspect::Guessed),
        ByStep {
            same: 30,
            up: 0,
            down: 0
        }
    );
}

#[test]
fn a_player_whom_the_reader_always_misses_is_not_called_predictable() {
    let mut habits = Habits::default();
    for _ in 0..1000 {
        habits.record(Hand::Rock, Hand::Rock, Hand::Paper);
    }
    assert_eq!(habits.habit(Aspect::Guessed), None);
    assert!(habits.habit(Aspect::Hands).is_some());
}
