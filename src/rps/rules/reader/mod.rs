//! The Reader: the opponent that predicts the player's next hand from the throws so far.
//!
//! Experts, each a simple theory of the player, give advice. Five forecasters combine that advice
//! in different ways. This file averages their forecasts, trusting each by how well it has
//! predicted this player. `docs/reference/reader.md` describes the method and gives its results.

mod advice;
mod bayesian_average;
mod cue;
pub(crate) mod experts;
mod forecast;
pub(crate) mod hand_vector;
mod history;
mod loss_limit;
pub(crate) mod network;
pub(crate) mod network_input;
mod normaliser;
mod prediction;
mod regression;
#[cfg(test)]
mod tests;

pub(crate) use cue::{ByCue, Cue};
pub(crate) use prediction::Prediction;

use super::Throw;
use crate::keyed::keyed;
use bayesian_average::BayesianAverage;
use experts::EXPERT_COUNT;
use forecast::{Calibration, Forecast};
use hand_vector::HandVector;
use loss_limit::LossLimit;
use network::{HIDDEN_UNITS, Network};
use network_input::InputTracker;
use normaliser::Normaliser;
use regression::Regression;

/// `scripts/reader train` writes this file.
const TRAINED_WEIGHTS: &[u8] = include_bytes!("weights.bin");

#[derive(Clone, Copy)]
pub(crate) enum Forecaster {
    /// It was trained on recorded people.
    Network,
    /// It learns from this player alone.
    Regression,
    /// It follows the expert that is right at the moment.
    QuickAverage,
    /// It follows the expert that has been right for a long time.
    SlowAverage,
    /// It expects each hand equally, so it gains trust when the player cannot be predicted.
    Uniform,
}

keyed!(ByForecaster for Forecaster {
    network: Network,
    regression: Regression,
    quick_average: QuickAverage,
    slow_average: SlowAverage,
    uniform: Uniform,
});

/// A new player is most likely a person like those that the network was trained on.
const INITIAL_TRUST: ByForecaster<f32> = ByForecaster {
    network: 0.9,
    regression: 0.025,
    quick_average: 0.025,
    slow_average: 0.025,
    uniform: 0.025,
};
/// The assumed chance, at each throw, that another forecaster becomes the right one.
const FORECASTER_CHANGE_RATE: f32 = 0.0007;
/// The trust in a forecaster grows by this share when its best reply would have won, and shrinks by
/// it when that would have lost.
const WINNER_BONUS: f32 = 0.1;
/// The slow average assumes that the player changes habit this seldom.
const SLOW_CHANGE_RATE: f32 = 0.0001;

/// Its state depends only on the throws that it has been told, and has no randomness in it.
#[derive(Clone, Debug)]
pub(crate) struct Reader {
    /// This also holds the experts' advice and the quick average, because the network reads both.
    inputs: InputTracker,
    network: Network,
    network_calibration: Calibration,
    regression: Regression,
    regression_calibration: Calibration,
    slow_average: BayesianAverage,
    /// The average hand that each forecaster expects in the coming throw.
    forecasts: ByForecaster<HandVector>,
    /// The probability that each forecaster is the right one. They add up to 1.
    trust: ByForecaster<f32>,
    /// The forecasts, averaged by trust.
    combined: Forecast,
    loss_limit: LossLimit,
    has_played: bool,
}

impl Default for Reader {
    fn default() -> Self {
        Self::with_weights(TRAINED_WEIGHTS)
    }
}

impl Reader {
    pub(crate) fn with_weights(weights: &[u8]) -> Self {
        let mut reader = Self {
            inputs: InputTracker::new(),
            network: Network::from_bytes(weights),
            network_calibration: Calibration::NEW,
            regression: Regression::new(),
            regression_calibration: Calibration::NEW,
            slow_average: BayesianAverage::new(SLOW_CHANGE_RATE),
            forecasts: ByForecaster::default(),
            trust: INITIAL_TRUST,
            combined: Forecast::default(),
            loss_limit: LossLimit::NEW,
            has_played: false,
        };
        reader.forecast_next_throw();
        reader
    }

    /// What it expects in the coming throw, and how it plans to reply.
    pub(crate) fn prediction(&self) -> Prediction {
        // The first throw is random, because anyone who had watched a game would know a fixed one.
        let max_stake = if self.has_played {
            self.loss_limit.max_stake()
        } else {
            0.0
        };
        Prediction::new(&self.combined, max_stake, self.trust.uniform)
    }

    /// Learns from what was really played.
    pub(crate) fn record(&mut self, throw: Throw) {
        let played = HandVector::of(throw.player);
        self.loss_limit
            .record(self.prediction().net_wins_against(throw.player));
        self.has_played = true;
        self.update_trust(played);
        self.network_calibration.learn(played);
        self.regression_calibration.learn(played);
        self.regression.learn(played);
        self.slow_average.learn(self.inputs.advice(), played);
        // This replaces the advice, so it comes after all that learn from the old advice.
        self.inputs.record(throw);
        self.forecast_next_throw();
    }

    /// Applies Bayes' rule, with a small bonus for a forecast that would have won the throw.
    fn update_trust(&mut self, played: HandVector) {
        for (forecaster, &forecast) in self.forecasts.iter() {
            let trust = &mut self.trust[forecaster];
            *trust *= forecast.chance_of(played);
            let has_a_best_reply = forecast != HandVector::ZERO;
            if has_a_best_reply {
                *trust *= 1.0 + WINNER_BONUS * played.payoff_of(forecast.best_reply());
            }
        }
        let all_trust = self.trust.iter().map(|(_, trust)| *trust);
        let normaliser = Normaliser::new(all_trust, FORECASTER_CHANGE_RATE);
        self.trust = self.trust.map(|trust| normaliser.apply(trust));
    }

    fn forecast_next_throw(&mut self) {
        let advice = self.inputs.advice();
        let mut hidden = [[0.0; HIDDEN_UNITS]; EXPERT_COUNT];
        let network_log_odds = self
            .network
            .log_odds(&self.inputs.network_input(), &mut hidden);
        let regression_log_odds = self.regression.log_odds(advice);
        let forecasts = ByForecaster {
            network: self.network_calibration.apply(&network_log_odds),
            regression: self.regression_calibration.apply(&regression_log_odds),
            quick_average: self.inputs.quick_average.forecast(advice),
            slow_average: self.slow_average.forecast(advice),
            uniform: Forecast::default(),
        };
        self.forecasts = forecasts.map(|forecast| forecast.total());
        self.combined = Forecast::default();
        for (forecaster, forecast) in forecasts.iter() {
            let weight = HandVector::new(self.trust[forecaster], 0.0);
            self.combined.add_forecast(forecast, weight);
        }
    }
}
