//! Throws as pairs of letters, the player's first.

use crate::rps::Hand;
use crate::saved::Record;

const LETTERS: [u8; 3] = *b"RPS";

pub(super) fn write(name: &str, throws: &[(Hand, Hand)], record: &mut Record) {
    let mut letters = String::new();
    for &(player, computer) in throws {
        letters.push(LETTERS[player as usize].into());
        letters.push(LETTERS[computer as usize].into());
    }
    record.add(name, &letters);
}

pub(super) fn read(name: &str, most: usize, record: &Record) -> Option<Vec<(Hand, Hand)>> {
    let hand = |letter| Some(Hand::ALL[LETTERS.iter().position(|known| *known == letter)?]);
    let mut letters = record.get(name)?.bytes();
    let mut throws = Vec::new();
    while let Some(player) = letters.next() {
        throws.push((hand(player)?, hand(letters.next()?)?));
    }
    (throws.len() <= most).then_some(throws)
}
