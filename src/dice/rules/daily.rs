//! The daily game of each date. It is short and kind on Monday, and long and hard at the weekend.

use super::{ByWeekday, Date, Game, Opponent, SoloGame, Target};

/// Before this date every daily game was the original one. Those days must stay as they were played.
const FIRST_DATE_BY_WEEKDAY: u32 = 20261231;

/// The target and the opponent.
const WEEK: ByWeekday<(u32, Opponent)> = ByWeekday {
    monday: (20, Opponent::House),
    tuesday: (30, Opponent::House),
    wednesday: (45, Opponent::House),
    thursday: (35, Opponent::Perfect),
    friday: (45, Opponent::Perfect),
    saturday: (60, Opponent::Perfect),
    sunday: (75, Opponent::Perfect),
};

impl SoloGame {
    /// Starts the daily game of a date.
    pub(crate) fn daily(date: Date) -> Self {
        let original = Self::original_daily(date);
        if date.number() < FIRST_DATE_BY_WEEKDAY {
            return original;
        }
        let (points, opponent) = WEEK[date.weekday()];
        Self {
            game: Game::new(Target::new(points).unwrap_or(Target::ORIGINAL)),
            opponent,
            ..original
        }
    }

    /// Starts the daily game that earlier releases deal for a date. A device that had not been
    /// updated yet may have saved one for any date.
    pub(crate) fn original_daily(date: Date) -> Self {
        Self {
            has_die_per_turn: true,
            is_daily: true,
            ..Self::original(i64::from(date.number()).into())
        }
    }

    /// Returns `None` unless this is a daily game. Its seed is its date.
    pub(crate) fn date(&self) -> Option<Date> {
        if !self.is_daily {
            return None;
        }
        let seed = self.seed.as_ref()?.to_i64().ok()?;
        Date::from_number(seed.try_into().ok()?)
    }
}
