//! The opponent that reads people. `docs/reader.md` has the method.

// Indexing arrays of one fixed length is smaller and faster here than zipping their iterators.
#![allow(clippy::needless_range_loop)]

mod contest;
pub(crate) mod experts;
mod forecast;
pub(crate) mod gate;
mod history;
mod mixer;
pub(crate) mod observer;
mod panel;
mod purse;
mod reading;
#[cfg(test)]
mod tests;
pub(crate) mod tilt;

use super::Hand;
use contest::{Contest, share_out};
use forecast::{Calibration, Forecast};
use gate::{Gate, UNITS};
use mixer::Mixer;
use observer::Observer;
use purse::Purse;
pub(crate) use reading::{ByCue, Cue, Reading};
use tilt::Tilt;

/// Written by `scripts/reader train`.
const TRAINED: &[u8] = include_bytes!("weights.bin");

/// The gate, the mixer, the quick contest, the slow one, and one that expects any hand.
const FORECASTERS: usize = 5;
/// A new player is most likely a person like those that the gate was trained on.
const FIRST_SHARES: [f32; FORECASTERS] = [0.9, 0.025, 0.025, 0.025, 0.025];
/// The chance, at each throw, that another forecaster takes over.
const HANDOVER: f32 = 0.0007;
/// How much a forecaster's share grows when its best reply would have won, and shrinks when lost.
const WINNER_BONUS: f32 = 0.1;
/// For the slow contest, which finds habits that last.
const RARE_CHANGE: f32 = 0.0001;

/// A pure function of the throws so far.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    observer: Observer,
    gate: Gate,
    mixer: Mixer,
    /// The gate's and the mixer's.
    calibrations: [Calibration; 2],
    slow_contest: Contest,
    /// Each forecaster's average hand for the coming throw.
    forecasts: [Tilt; FORECASTERS],
    shares: [f32; FORECASTERS],
    belief: Forecast,
    purse: Purse,
    has_played: bool,
}

impl Default for Reader {
    fn default() -> Self {
        Self::with_weights(TRAINED)
    }
}

impl Reader {
    pub(crate) fn with_weights(weights: &[u8]) -> Self {
        let mut reader = Self {
            observer: Observer::new(),
            gate: Gate::from_bytes(weights),
            mixer: Mixer::new(),
            calibrations: [Calibration::NEW; 2],
            slow_contest: Contest::new(RARE_CHANGE),
            forecasts: [Tilt::NONE; FORECASTERS],
            shares: FIRST_SHARES,
            belief: Forecast::default(),
            purse: Purse::NEW,
            has_played: false,
        };
        reader.look_ahead();
        reader
    }

    /// What it makes of the coming throw.
    pub(crate) fn reading(&self) -> Reading {
        let [.., seems_random] = self.shares;
        // A fixed opening would be known to every guest who has watched another.
        let stake = if self.has_played {
            self.purse.stake()
        } else {
            0.0
        };
        Reading::new(&self.belief, stake, seems_random)
    }

    /// Learns from what was really played.
    pub(crate) fn record(&mut self, player: Hand, computer: Hand) {
        let played = Tilt::HANDS[player as usize];
        self.purse.settle(self.reading().net_wins(player));
        self.has_played = true;
        for (share, forecast) in self.shares.iter_mut().zip(self.forecasts) {
            *share *= forecast.chance(played);
            if forecast != Tilt::NONE {
                *share *= 1.0 + WINNER_BONUS * played.payoff(forecast.best_reply());
            }
        }
        share_out(&mut self.shares, HANDOVER);
        for calibration in &mut self.calibrations {
            calibration.learn(played);
        }
        self.mixer.learn(played);
        self.slow_contest.learn(&self.observer.panel.advice, played);
        self.observer.record(player, computer);
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        let advice = &self.observer.panel.advice;
        let hidden = &mut [[0.0; UNITS]; experts::COUNT];
        let forecasts = [
            self.calibrations[0].apply(&self.gate.log_odds(&self.observer.scene(), hidden)),
            self.calibrations[1].apply(&self.mixer.log_odds(advice)),
            self.observer.contest.forecast(advice),
            self.slow_contest.forecast(advice),
            Forecast::default(),
        ];
        self.belief = Forecast::default();
        for place in 0..FORECASTERS {
            self.forecasts[place] = forecasts[place].total();
            self.belief
                .blend(&forecasts[place], Tilt(self.shares[place], 0.0));
        }
    }
}
