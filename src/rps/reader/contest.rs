//! Bayes' rule over the experts: which one, if any single one, describes this player?

use super::tilt::{DUST, Tilt};
use super::{experts::COUNT, forecast::Forecast, panel::AllAdvice};

/// Each expert runs three times, turned by no, one and two places, for players who think ahead.
const TURNS: usize = 3;

#[derive(Clone, Debug)]
pub(crate) struct Contest {
    shares: [[f32; TURNS]; COUNT],
    /// The chance, at each throw, that the player changes habit.
    fickleness: f32,
}

impl Contest {
    pub(crate) fn new(fickleness: f32) -> Self {
        Self {
            shares: [[1.0 / (TURNS * COUNT) as f32; TURNS]; COUNT],
            fickleness,
        }
    }

    /// The chance that this expert, taken at its word, is the right one.
    #[inline(always)]
    pub(crate) fn share(&self, expert: usize) -> f32 {
        self.shares[expert][0]
    }

    pub(crate) fn forecast(&self, advice: &AllAdvice) -> Forecast {
        let mut forecast = Forecast::default();
        for place in 0..COUNT {
            let [none, one, two] = self.shares[place];
            let turn = Tilt::HANDS[0] * none + Tilt::HANDS[1] * one + Tilt::HANDS[2] * two;
            forecast.heed(place, advice[place].tilt, turn);
        }
        forecast
    }

    pub(crate) fn learn(&mut self, advice: &AllAdvice, played: Tilt) {
        for place in 0..COUNT {
            let error = played * advice[place].tilt.mirrored();
            let [none, one, two] = &mut self.shares[place];
            *none *= error.chance(Tilt::HANDS[0]);
            *one *= error.chance(Tilt::HANDS[1]);
            *two *= error.chance(Tilt::HANDS[2]);
        }
        share_out(self.shares.as_flattened_mut(), self.fickleness);
    }
}

/// Scales shares to add up to 1, with `evenly` of that spread over all, so that any can come back.
pub(crate) fn share_out(shares: &mut [f32], evenly: f32) {
    let mut total = 0.0;
    for share in &mut *shares {
        // Rounding can take the chance of a surprise to zero or below.
        if *share < DUST {
            *share = DUST;
        }
        total += *share;
    }
    let (scale, floor) = ((1.0 - evenly) / total, evenly / shares.len() as f32);
    for share in shares {
        *share = *share * scale + floor;
    }
}
