//! What a duel's three links carry.

use crate::rps::rules::Hand;
use crate::rps::rules::seal::{digest_of, hex, new_nonce};

/// A duel is one hand, or the best of three or five.
pub(crate) const LENGTHS: [usize; 3] = [1, 3, 5];
/// A drawn throw does not count, so each side's device adds this many random hands. They fail to
/// decide fewer than one duel in a million, and then whoever leads wins.
pub(crate) const SPARE_THROWS: usize = 25;
pub(crate) const MAX_STAKE_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Challenge {
    /// The maker's name.
    pub(crate) maker: String,
    /// It may be empty.
    pub(crate) stake: String,
    pub(crate) best_of: usize,
    /// See [`Opening::seal`].
    pub(crate) seal: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Answer {
    pub(crate) name: String,
    /// The chosen hands, and then the spare ones.
    pub(crate) hands: Vec<Hand>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Opening {
    /// The chosen hands, and then the spare ones.
    pub(crate) hands: Vec<Hand>,
    /// Without this random number, the friend could find the hands by trying them all.
    pub(crate) nonce: [u8; 16],
}

/// A link with an opening always has an answer too.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DuelLink {
    pub(crate) challenge: Challenge,
    pub(crate) answer: Option<Answer>,
    pub(crate) opening: Option<Opening>,
}

/// `secret_random` must be a cryptographic generator.
pub(crate) fn with_spares(chosen: &[Hand], secret_random: &dyn Fn() -> u64) -> Vec<Hand> {
    let spare = || Hand::ALL[(secret_random() % Hand::ALL.len() as u64) as usize];
    let spares = std::iter::repeat_with(spare).take(SPARE_THROWS);
    chosen.iter().copied().chain(spares).collect()
}

impl Answer {
    pub(super) fn spares(&self) -> &[Hand] {
        &self.hands[self.hands.len().saturating_sub(SPARE_THROWS)..]
    }
}

impl Opening {
    /// `secret_random` must be a cryptographic generator.
    pub(crate) fn new(chosen: &[Hand], secret_random: &dyn Fn() -> u64) -> Self {
        Self {
            hands: with_spares(chosen, secret_random),
            nonce: new_nonce(secret_random),
        }
    }

    /// The text that the seal is taken of: a letter for each hand, a colon, and the nonce.
    pub(crate) fn contents(&self) -> String {
        let letters: String = self.hands.iter().map(|hand| hand.letter()).collect();
        format!("{letters}:{}", hex(&self.nonce))
    }

    pub(crate) fn seal(&self) -> String {
        digest_of(&self.contents())
    }
}

impl DuelLink {
    /// It is false only if the link has an opening that is not the sealed one.
    pub(crate) fn fits_its_seal(&self) -> bool {
        let mut opening = self.opening.iter();
        opening.all(|opening| opening.seal() == self.challenge.seal)
    }
}
