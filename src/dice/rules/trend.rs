//! Whether a player's share of best choices has really fallen or grown over many games, or only
//! varies by chance.

use std::cmp::Ordering;

/// A change must be this many standard deviations to count. The limit is high, because the progress
/// page asks again after every game.
const STANDARD_DEVIATIONS_NEEDED: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trend {
    Falling,
    Growing,
}

/// Compares the later half of the games' shares with the earlier half, by Mann and Whitney's
/// test. Returns `None` if chance could explain the difference. The test looks only at the order of
/// the shares, so one very bad game makes no trend.
pub(crate) fn trend(shares: &[f64]) -> Option<Trend> {
    let (earlier, later) = shares.split_at(shares.len() / 2);
    let mut rises_less_falls = 0.0;
    for old_share in earlier {
        for new_share in later {
            match new_share.total_cmp(old_share) {
                Ordering::Greater => rises_less_falls += 1.0,
                Ordering::Less => rises_less_falls -= 1.0,
                Ordering::Equal => {}
            }
        }
    }
    let variance = (earlier.len() * later.len() * (shares.len() + 1)) as f64 / 3.0;
    let limit = STANDARD_DEVIATIONS_NEEDED * variance.sqrt();
    if rises_less_falls > limit {
        Some(Trend::Growing)
    } else if rises_less_falls < -limit {
        Some(Trend::Falling)
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::rules::review::Review;
    use crate::dice::rules::{Opponent, PLAYER_SEAT, Table, Target};
    use rand::{RngExt, SeedableRng, rngs::SmallRng};

    /// Returns the shares of best choices in 500 games by a player who holds on this many pips or more.
    fn shares_when_holding_from(pips: u32) -> Vec<f64> {
        let share = |seed: i64| {
            let mut table = Table::new(&seed.into(), Target::ORIGINAL);
            table.play_to_the_end(|face| face.pips() >= pips);
            Review::of(table.game(), Opponent::House)
                .best_choices(PLAYER_SEAT)
                .share()
        };
        (0..500).map(share).collect()
    }

    #[test]
    fn a_strategy_that_never_changes_is_seldom_told_of_a_trend_and_a_better_one_is() {
        let mut random = SmallRng::seed_from_u64(3);
        let [natural, timid] = [4, 1].map(shares_when_holding_from);
        let mut sample = |shares: &[f64], count| {
            (0..count)
                .map(|_| shares[random.random_range(0..500)])
                .collect::<Vec<_>>()
        };
        let is_ever_told =
            |games: &Vec<f64>| (1..=50).any(|played| trend(&games[..played]).is_some());
        for shares in [&natural, &timid] {
            let players = (0..400).map(|_| sample(shares, 50));
            let told = players.filter(is_ever_told).count();
            assert!(told <= 20, "{told} of 400");
        }
        let improving = [sample(&timid, 15), sample(&natural, 15)].concat();
        assert_eq!(trend(&improving), Some(Trend::Growing));
        let worsening = [sample(&natural, 15), sample(&timid, 15)].concat();
        assert_eq!(trend(&worsening), Some(Trend::Falling));
    }
}
