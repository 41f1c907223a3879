//! The computer's hand, fixed before the throw in a way that the player can check afterwards.
//!
//! Before the throw the page shows only a SHA-256 digest of the hand and a random number. After the
//! throw it shows both, so that anyone can work out the digest and see that the hand was not
//! changed.

use super::{ByHand, Computer, Cue, Hand, Opponent, Prediction};
use sha2::{Digest, Sha256};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Seal {
    pub(crate) by: Computer,
    pub(crate) hand: Hand,
    /// Without this random number, the player could find the hand by trying all three digests.
    pub(crate) nonce: [u8; 16],
    /// This is `None` if the hand was a guess, or was picked at random.
    pub(crate) reason: Option<Reason>,
}

/// What the Reader thought when it chose its hand. The page shows it under "Why?".
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reason {
    /// The chance of each of the player's hands, in whole percentages that add up to 100.
    pub(crate) expected: ByHand<u32>,
    pub(crate) motive: Motive,
}

/// What the Reader chose its hand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Motive {
    /// It played to win, and relied most on this kind of pattern.
    Win(Cue),
    /// It spent a throw of its test on telling two habits apart.
    Probe,
}

/// How the Reader's hand follows from what it expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tactic {
    BeatsTheLikeliest,
    /// The hand does not beat the likeliest one, but wins nearly as often and loses far less.
    BestBalance,
    /// The hand was not the best one. A Reader that always played the best could be predicted.
    Strayed,
}

impl Seal {
    /// `secret_random` must be a cryptographic generator. The nonce is shown after the throw, and
    /// must not give away the next hand.
    pub(crate) fn new(
        by: Computer,
        prediction: &Prediction,
        secret_random: impl Fn() -> u64,
    ) -> Self {
        let (hand, reason) = match by {
            Computer::Random => (
                Opponent::random(secret_random().cast_signed()).choose(),
                None,
            ),
            Computer::Reader => (
                prediction.draw(secret_random() as u32),
                Reason::of(prediction),
            ),
        };
        Self::with_new_nonce(by, hand, reason, secret_random)
    }

    /// Seals a hand that the Reader plays to tell two habits apart.
    pub(crate) fn probe(
        hand: Hand,
        prediction: &Prediction,
        secret_random: impl Fn() -> u64,
    ) -> Self {
        let reason = Reason::new(prediction, Motive::Probe);
        Self::with_new_nonce(Computer::Reader, hand, Some(reason), secret_random)
    }

    fn with_new_nonce(
        by: Computer,
        hand: Hand,
        reason: Option<Reason>,
        secret_random: impl Fn() -> u64,
    ) -> Self {
        Self {
            by,
            hand,
            nonce: new_nonce(&secret_random),
            reason,
        }
    }

    pub(crate) fn nonce_in_hex(&self) -> String {
        hex(&self.nonce)
    }

    /// The text that the digest is taken of: `hand:nonce`.
    pub(crate) fn contents(&self) -> String {
        format!("{}:{}", self.hand.name(), self.nonce_in_hex())
    }

    pub(crate) fn digest(&self) -> String {
        digest_of(&self.contents())
    }
}

impl Reason {
    /// Returns `None` if the Reader is guessing.
    fn of(prediction: &Prediction) -> Option<Self> {
        Some(Self::new(prediction, Motive::Win(prediction.cue?)))
    }

    fn new(prediction: &Prediction, motive: Motive) -> Self {
        let percent = |chance: f32| ((chance * 100.0 + 0.5) as u32).min(100);
        // The running total is rounded, and not each chance, so that the three add up to 100.
        let rock = percent(prediction.expected.rock);
        let rock_or_paper = percent(prediction.expected.rock + prediction.expected.paper);
        Self {
            expected: ByHand {
                rock,
                paper: rock_or_paper - rock,
                scissors: 100 - rock_or_paper,
            },
            motive,
        }
    }

    pub(crate) fn likeliest(&self) -> Hand {
        Hand::highest(self.expected)
    }

    /// `played` is the Reader's own hand.
    pub(crate) fn tactic(&self, played: Hand) -> Tactic {
        /// Rounding the percentages can make the best hand look this much worse than another.
        const ROUNDING_ERROR: i32 = 2;
        let chance = |hand: Hand| self.expected[hand].cast_signed();
        let gain = |hand: Hand| chance(hand.beats()) - chance(hand.beaten_by());
        let is_best = Hand::ALL
            .iter()
            .all(|other| gain(*other) <= gain(played) + ROUNDING_ERROR);
        if played == self.likeliest().beaten_by() {
            Tactic::BeatsTheLikeliest
        } else if is_best {
            Tactic::BestBalance
        } else {
            Tactic::Strayed
        }
    }
}

pub(super) fn new_nonce(secret_random: &dyn Fn() -> u64) -> [u8; 16] {
    ((u128::from(secret_random()) << u64::BITS) | u128::from(secret_random())).to_be_bytes()
}

/// Returns `None` unless the text is exactly what [`hex`] writes for a nonce.
pub(crate) fn read_nonce(text: &str) -> Option<[u8; 16]> {
    let nonce = u128::from_str_radix(text, 16).ok()?.to_be_bytes();
    // The parser also takes capitals, a sign and too few digits.
    (hex(&nonce) == text).then_some(nonce)
}

/// The SHA-256 of the text, as `sha256sum` prints it.
pub(super) fn digest_of(contents: &str) -> String {
    hex(&Sha256::digest(contents))
}

pub(super) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prediction([rock, paper, scissors]: [f32; 3]) -> Prediction {
        Prediction {
            expected: ByHand {
                rock,
                paper,
                scissors,
            },
            plan: ByHand {
                rock: 0.0,
                paper: 1.0,
                scissors: 0.0,
            },
            cue: Some(Cue::Favourite),
        }
    }

    #[test]
    fn the_digest_is_what_sha256sum_prints() {
        let seal = Seal::new(Computer::Reader, &prediction([0.8, 0.1, 0.1]), || 0xabcdef);
        assert_eq!(seal.contents(), "paper:0000000000abcdef0000000000abcdef");
        assert_eq!(
            seal.digest(),
            "561347076d21fa076667c1b66d4758ccb785453d9e2324165a818620b90a3159"
        );
    }

    #[test]
    fn the_chances_add_up_to_100() {
        let reason = Reason::of(&prediction([0.335, 0.335, 0.33])).unwrap();
        assert_eq!(
            reason.expected,
            ByHand {
                rock: 34,
                paper: 33,
                scissors: 33
            }
        );
    }

    #[test]
    fn a_hand_is_explained_by_what_it_stood_to_gain() {
        // Paper nets 45 - 44, rock 44 - 11, and scissors 11 - 45.
        let reason = Reason::of(&prediction([0.45, 0.11, 0.44])).unwrap();
        assert_eq!(
            Hand::ALL.map(|hand| reason.tactic(hand)),
            [
                Tactic::BestBalance,
                Tactic::BeatsTheLikeliest,
                Tactic::Strayed
            ]
        );
    }
}
