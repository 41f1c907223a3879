//! What can truly be said about how someone plays. `docs/rps.md` gives the method.

#[cfg(test)]
mod tests;

use super::{ByHand, Hand, outcome};
use crate::keyed::keyed;
use crate::{Outcome, Side};
use std::cmp::Reverse;

/// Fewer throws say too little to be worth showing.
pub(crate) const MIN_THROWS: u32 = 20;
/// The mean evidence that names a habit grows by this with each throw, so most of the allowance for
/// false alarms goes to short games. It is set so that under 5 % of random players ever meet one.
const BAR_PER_THROW: f64 = 0.25;

/// The way from one hand to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Same,
    /// To the hand that beats it.
    Up,
    /// To the hand that it beats.
    Down,
}

keyed!(ByStep for Step {
    same: Same,
    up: Up,
    down: Down,
});

impl Step {
    fn between(from: Hand, to: Hand) -> Self {
        match outcome(to, from) {
            Outcome::Draw => Self::Same,
            Outcome::Won(Side::Player) => Self::Up,
            Outcome::Won(Side::Computer) => Self::Down,
        }
    }

    /// What [`Aspect::Hands`] counts this hand as.
    pub(crate) fn from_rock(hand: Hand) -> Self {
        Self::between(Hand::Rock, hand)
    }
}

/// A way to sort throws by their step from another hand. A random player takes each step as often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aspect {
    /// From rock, so that each step stands for one hand.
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

keyed!(ByAspect for Aspect {
    hands: Hands,
    steps: Steps,
    after_win: AfterWin,
    after_loss: AfterLoss,
    after_draw: AfterDraw,
    echo: Echo,
    guessed: Guessed,
});

impl Aspect {
    /// Only too many of the same hand mean anything in these.
    fn is_one_sided(self) -> bool {
        matches!(self, Self::Echo | Self::Guessed)
    }

    /// Imagined earlier throws. They steer the bets towards the habits that people have.
    fn prior(self) -> ByStep<f64> {
        let (same, other) = match self {
            Self::Guessed => (10.0, 4.0),
            Self::Echo => (4.0, 1.5),
            _ => (2.0, 2.0),
        };
        ByStep {
            same,
            up: other,
            down: other,
        }
    }
}

/// A step that is taken more or less often than chance allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Habit {
    pub(crate) aspect: Aspect,
    pub(crate) step: Step,
    pub(crate) often: bool,
}

impl Habit {
    /// The hand that a habit of [`Aspect::Hands`] is about.
    pub(crate) fn hand(self) -> Option<Hand> {
        ByHand::from_fn(Step::from_rock)
            .key_of(self.step)
            .filter(|_| self.aspect == Aspect::Hands)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Habits {
    counts: ByAspect<ByStep<u32>>,
    /// How many times likelier the counts are if there is a habit than if there is none.
    evidence: ByAspect<f64>,
    last: Option<(Hand, Hand)>,
    before_last: Option<Hand>,
}

impl Default for Habits {
    fn default() -> Self {
        Self {
            counts: ByAspect::default(),
            evidence: ByAspect::from_fn(|_| 1.0),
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

    pub(crate) fn counts(&self, aspect: Aspect) -> ByStep<u32> {
        self.counts[aspect]
    }

    pub(crate) fn total(&self, aspect: Aspect) -> u32 {
        self.counts(aspect).iter().map(|(_, count)| count).sum()
    }

    pub(crate) fn habit(&self, aspect: Aspect) -> Option<Habit> {
        if !self.is_real(aspect) {
            return None;
        }
        // Three times each step's distance from its fair share.
        let total = self.total(aspect).cast_signed();
        let excess = self
            .counts(aspect)
            .map(|count| 3 * count.cast_signed() - total);
        // Of a common step and a rare one that stand out equally, the common one says more.
        let (step, excess) = excess
            .iter()
            .min_by_key(|(_, excess)| Reverse((excess.abs(), **excess)))?;
        let often = *excess > 0;
        let is_telling = !aspect.is_one_sided() || (step == Step::Same && often);
        is_telling.then_some(Habit {
            aspect,
            step,
            often,
        })
    }

    /// The habits to put in words: those that do not merely repeat a broader one.
    pub(crate) fn distinct(&self) -> Vec<Habit> {
        let step = self.habit(Aspect::Steps).map(|any| (any.step, any.often));
        let is_news = |habit: &Habit| match habit.aspect {
            Aspect::Hands | Aspect::Steps | Aspect::Guessed => true,
            Aspect::Echo => step != Some((Step::Same, true)),
            _ => step != Some((habit.step, habit.often)),
        };
        let all = Aspect::ALL
            .into_iter()
            .filter_map(|aspect| self.habit(aspect));
        all.filter(is_news).collect()
    }

    fn count(&mut self, aspect: Aspect, from: Hand, to: Hand) {
        let step = Step::between(from, to);
        let prior = aspect.prior();
        let expected = (f64::from(self.counts(aspect)[step]) + prior[step])
            / (f64::from(self.total(aspect)) + (prior.same + prior.up + prior.down));
        // A fair bet on the next step, so a random player's evidence does not grow on average.
        self.evidence[aspect] *= 3.0 * expected;
        self.counts[aspect][step] += 1;
    }

    /// The e-BH rule: the bar is lower the more aspects clear it together.
    fn is_real(&self, aspect: Aspect) -> bool {
        let (throws, own) = (self.total(Aspect::Hands), self.evidence[aspect]);
        let lowest_bar = BAR_PER_THROW * f64::from(throws);
        let clears_with = |together: usize| {
            let bar = lowest_bar * Aspect::ALL.len() as f64 / together as f64;
            own >= bar
                && self
                    .evidence
                    .iter()
                    .filter(|(_, found)| **found >= bar)
                    .count()
                    >= together
        };
        throws >= MIN_THROWS && own >= lowest_bar && (1..=Aspect::ALL.len()).any(clears_with)
    }
}
