use crate::{Outcome, Side};

/// A throw. The numbers are the original's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    /// Blunts scissors.
    Rock = 0,
    /// Wraps rock.
    Paper = 1,
    /// Cut paper.
    Scissors = 2,
}

impl Hand {
    /// The three hands, by number.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    /// The hand that wins against this one.
    pub fn beaten_by(self) -> Self {
        Self::ALL[(self as usize + 1) % 3]
    }

    /// The first hand whose value no other passes.
    pub(crate) fn highest<T: PartialOrd>(values: [T; 3]) -> Self {
        let is_highest = |hand: &Self| values.iter().all(|other| *other <= values[*hand as usize]);
        Self::ALL.into_iter().find(is_highest).unwrap_or(Self::Rock)
    }

    /// `rock`, `paper` or `scissors`.
    pub fn name(self) -> &'static str {
        ["rock", "paper", "scissors"][self as usize]
    }
}

/// Who wins a throw.
pub fn outcome(player: Hand, computer: Hand) -> Outcome {
    if player == computer.beaten_by() {
        Outcome::Won(Side::Player)
    } else if computer == player.beaten_by() {
        Outcome::Won(Side::Computer)
    } else {
        Outcome::Draw
    }
}

#[cfg(test)]
mod tests {
    use super::Hand::{self, Paper, Rock, Scissors};

    #[test]
    fn the_highest_hand_is_the_first_among_equals() {
        let values = [[3, 1, 2], [1, 3, 2], [1, 2, 3], [1, 2, 2]];
        assert_eq!(values.map(Hand::highest), [Rock, Paper, Scissors, Paper]);
    }
}
