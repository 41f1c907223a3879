//! What can truly be said about how someone plays. `docs/rps.md` gives the method.

#[cfg(test)]
mod tests;

use super::{Hand, outcome};
use crate::gather::Gather;
use crate::{Outcome, Side};

/// Fewer throws say too little to be worth showing.
pub(crate) const MIN_THROWS: u32 = 20;
/// The mean evidence that names a habit grows by this with each throw, so most of the allowance for
/// false alarms goes to short games. It is set so that under 5 % of random players ever meet one.
const BAR_PER_THROW: f64 = 0.25;

/// A way to sort throws into three bins, which a random player fills evenly.
///
/// Except for `Hands`, a bin is a step from another hand: 0 for the same hand, 1 for the hand that
/// beats it, and 2 for the hand that it beats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    Hands,
    /// From the player's last hand, as are the next three.
    Steps,
    AfterWin,
    AfterLoss,
    AfterDraw,
    /// From the player's hand before last.
    Echo,
    /// From the hand that the Reader thought likeliest.
    Guessed,
}

impl Aspect {
    pub(crate) const ALL: [Self; 7] = [
        Self::Hands,
        Self::Steps,
        Self::AfterWin,
        Self::AfterLoss,
        Self::AfterDraw,
        Self::Echo,
        Self::Guessed,
    ];

    /// Only a full first bin means anything in these.
    fn is_one_sided(self) -> bool {
        matches!(self, Self::Echo | Self::Guessed)
    }

    /// Imagined earlier throws. They steer the bets towards the habits that people have.
    fn prior(self) -> [f64; 3] {
        match self {
            Self::Guessed => [10.0, 4.0, 4.0],
            Self::Echo => [4.0, 1.5, 1.5],
            _ => [2.0; 3],
        }
    }
}

/// A bin that is fuller or emptier than chance allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) aspect: Aspect,
    pub(crate) bin: usize,
    pub(crate) often: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Habits {
    counts: [[u32; 3]; 7],
    /// How many times likelier the counts are if there is a habit than if there is none.
    evidence: [f64; 7],
    last: Option<(Hand, Hand)>,
    before_last: Option<Hand>,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            counts: [[0; 3]; 7],
            evidence: [1.0; 7],
            last: None,
            before_last: None,
        }
    }
}

impl Habits {
    /// `guess` must have been made before the throw.
    pub(crate) fn record(&mut self, player: Hand, computer: Hand, guess: Hand) {
        self.count(Aspect::Hands, Hand::Rock, player);
        self.count(Aspect::Guessed, guess, player);
        if let Some(earlier) = self.before_last {
            self.count(Aspect::Echo, earlier, player);
        }
        if let Some((own, theirs)) = self.last.replace((player, computer)) {
            let after = match outcome(own, theirs) {
                Outcome::Won(Side::Player) => Aspect::AfterWin,
                Outcome::Won(Side::Computer) => Aspect::AfterLoss,
                Outcome::Draw => Aspect::AfterDraw,
            };
            self.count(Aspect::Steps, own, player);
            self.count(after, own, player);
            self.before_last = Some(own);
        }
    }

    pub(crate) fn counts(&self, aspect: Aspect) -> [u32; 3] {
        self.counts[aspect as usize]
    }

    pub(crate) fn total(&self, aspect: Aspect) -> u32 {
        self.counts(aspect).iter().sum()
    }

    pub(crate) fn habit(&self, aspect: Aspect) -> Option<Habit> {
        if !self.is_real(aspect) {
            return None;
        }
        // Three times each bin's distance from its fair share.
        let total = self.total(aspect).cast_signed();
        let excess = self
            .counts(aspect)
            .map(|count| 3 * count.cast_signed() - total);
        // Of a full bin and an empty one that stand out equally, the full one says more.
        let bin = Hand::highest(excess.map(|excess| (excess.abs(), excess))) as usize;
        let often = excess[bin] > 0;
        let is_telling = !aspect.is_one_sided() || (bin == 0 && often);
        is_telling.then_some(Habit { aspect, bin, often })
    }

    /// The habits to put in words: those that do not merely repeat a broader one.
    pub(crate) fn distinct(&self) -> Vec<Habit> {
        let step = self.habit(Aspect::Steps).map(|step| (step.bin, step.often));
        let is_news = |habit: &Habit| match habit.aspect {
            Aspect::Hands | Aspect::Steps | Aspect::Guessed => true,
            Aspect::Echo => step != Some((0, true)),
            _ => step != Some((habit.bin, habit.often)),
        };
        let all = Aspect::ALL
            .into_iter()
            .filter_map(|aspect| self.habit(aspect));
        all.filter(is_news).into_vec()
    }

    fn count(&mut self, aspect: Aspect, from: Hand, to: Hand) {
        let bin = (to as usize + 3 - from as usize) % 3;
        let prior = aspect.prior();
        let expected = (f64::from(self.counts(aspect)[bin]) + prior[bin])
            / (f64::from(self.total(aspect)) + prior.iter().sum::<f64>());
        // A fair bet on the next bin, so a random player's evidence does not grow on average.
        self.evidence[aspect as usize] *= 3.0 * expected;
        self.counts[aspect as usize][bin] += 1;
    }

    /// The e-BH rule: the bar is lower the more aspects clear it together.
    fn is_real(&self, aspect: Aspect) -> bool {
        let (throws, own) = (self.total(Aspect::Hands), self.evidence[aspect as usize]);
        let lowest_bar = BAR_PER_THROW * f64::from(throws);
        let clears_with = |together: usize| {
            let bar = lowest_bar * Aspect::ALL.len() as f64 / together as f64;
            own >= bar && self.evidence.iter().filter(|found| **found >= bar).count() >= together
        };
        throws >= MIN_THROWS && own >= lowest_bar && (1..=Aspect::ALL.len()).any(clears_with)
    }
}
