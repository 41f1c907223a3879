//! Logistic regression on the experts, learnt from this player alone. It finds habits that take
//! several experts to describe, and ones that people do not have.

use super::{experts::COUNT, forecast::Forecast, panel::AllAdvice, tilt::Tilt};

const RATE: f32 = 0.25;
/// Added to the inputs' energy, so that faint advice does not make for huge steps.
const CAUTION: f32 = 2.0;
/// What a weight loses at each throw.
const FADE: f32 = 0.0002;
/// Advice is more often right or wrong than right after a turn, so turns are learnt more slowly.
const TURN_RATE: f32 = 0.2;
/// The strength of an expert's verdict beside its advice.
const VERDICT: f32 = 0.8;

#[derive(Clone, Debug)]
pub(crate) struct Mixer {
    /// For each expert's advice and verdict. A weight can turn its input as well as scale it.
    weights: [[Tilt; 2]; COUNT],
    inputs: [[Tilt; 2]; COUNT],
    energy: f32,
    log_odds: Tilt,
}

impl Mixer {
    pub(crate) fn new() -> Self {
        Self {
            weights: [[Tilt::NONE; 2]; COUNT],
            inputs: [[Tilt::NONE; 2]; COUNT],
            energy: 0.0,
            log_odds: Tilt::NONE,
        }
    }

    pub(crate) fn log_odds(&mut self, advice: &AllAdvice) -> Forecast {
        let mut log_odds = Forecast::default();
        self.energy = 0.0;
        for place in 0..COUNT {
            let (tilt, verdict) = (advice[place].tilt, advice[place].verdict() * VERDICT);
            self.inputs[place] = [tilt, verdict];
            self.energy += tilt.dot(tilt) + verdict.dot(verdict);
            log_odds.heed(place, tilt, self.weights[place][0]);
            log_odds.heed(place, verdict, self.weights[place][1]);
        }
        self.log_odds = log_odds.total();
        log_odds
    }

    pub(crate) fn learn(&mut self, played: Tilt) {
        let step = (played - self.log_odds.softmax()) * (RATE / (self.energy + CAUTION));
        let inputs = self.inputs.as_flattened();
        for (weight, input) in self.weights.as_flattened_mut().iter_mut().zip(inputs) {
            let Tilt(follow, turn) = step * input.mirrored();
            *weight = weight.faded(1.0 - FADE) + Tilt(follow, turn * TURN_RATE);
        }
    }
}
