//! The Reader as other programs see it.

use parlour::rps::{Hand, Opponent};

/// The digits of 1/97 in base 3: no short pattern.
fn hands() -> impl Iterator<Item = Hand> {
    std::iter::successors(Some(1), |rest| Some(rest * 3 % 97)).map(|rest| Hand::ALL[rest * 3 / 97])
}

#[test]
fn its_hand_does_not_depend_on_the_players_current_one() {
    let mut reader = Opponent::reader(7);
    for player in hands().take(100) {
        let computer = reader.clone().choose();
        // Whatever the player goes on to throw, and however often it is asked.
        for other in Hand::ALL {
            let mut twin = reader.clone();
            assert_eq!([twin.choose(), twin.choose()], [computer; 2]);
            twin.record(other, computer);
        }
        assert_eq!(reader.choose(), computer);
        reader.record(player, computer);
    }
}

#[test]
fn learns_from_throws_that_it_did_not_choose() {
    let mut reader = Opponent::reader(7);
    for computer in hands().take(30) {
        reader.record(Hand::Scissors, computer);
    }
    assert_eq!(reader.choose(), Hand::Rock);
}

#[test]
fn every_bit_of_the_seed_counts_when_it_plays_safe() {
    let against_a_cheat = |seed| {
        let mut reader = Opponent::reader(seed);
        let throw = |_| {
            let computer = reader.choose();
            reader.record(computer.beaten_by(), computer);
            computer
        };
        (0..100).map(throw).collect::<Vec<_>>()
    };
    assert_eq!(against_a_cheat(1), against_a_cheat(1));
    for other in [2, 1 + (1 << 32), 1 + i64::MIN] {
        assert_ne!(against_a_cheat(1), against_a_cheat(other));
    }
}
