//! The calendar of the daily game.
//!
//! The clock and the daily seeds write a date as one number, such as 20261225.

use crate::keyed::keyed;

const HOUR_MS: u64 = 60 * 60 * 1000;
const DATE_OF_FIRST_DAILY_GAME: u32 = 20261201;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weekday {
    Monday,
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Saturday,
    Sunday,
}

keyed!(ByWeekday for Weekday {
    monday: Monday,
    tuesday: Tuesday,
    wednesday: Wednesday,
    thursday: Thursday,
    friday: Friday,
    saturday: Saturday,
    sunday: Sunday,
});

/// A day of the calendar, from 1970 on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Date(time::Date);

impl Date {
    /// Reads a number such as 20261225. Returns `None` if there is no such date.
    pub(crate) fn from_number(number: u32) -> Option<Self> {
        let year = (number / 10_000) as i32;
        let month = time::Month::try_from((number / 100 % 100) as u8).ok()?;
        let day = (number % 100) as u8;
        if year < 1970 {
            return None;
        }
        time::Date::from_calendar_date(year, month, day)
            .ok()
            .map(Self)
    }

    /// The date that a clock shows. A clock that is set before 1970 counts as 1 January 1970.
    pub(crate) fn of_clock(number: u32) -> Self {
        Self::from_number(number).unwrap_or(Self(time::UtcDateTime::UNIX_EPOCH.date()))
    }

    pub(crate) fn number(self) -> u32 {
        let (year, month, day) = self.0.to_calendar_date();
        year as u32 * 10_000 + month as u32 * 100 + u32::from(day)
    }

    pub(crate) fn day_before(self) -> Self {
        self.plus_days(-1)
    }

    fn plus_days(self, days: i64) -> Self {
        Self(self.0.saturating_add(time::Duration::days(days)))
    }

    pub(crate) fn weekday(self) -> Weekday {
        Weekday::ALL[usize::from(self.0.weekday().number_days_from_monday())]
    }

    /// The dates of its week, which starts on Monday.
    pub(crate) fn week(self) -> ByWeekday<Self> {
        ByWeekday::from_fn(|weekday| self.plus_days(weekday as i64 - self.weekday() as i64))
    }

    /// The daily games are numbered from 1. A date before the first one has no number.
    pub(crate) fn daily_game_number(self) -> Option<u32> {
        let first = Self::from_number(DATE_OF_FIRST_DAILY_GAME)?;
        let days_since_first = self.0.to_julian_day() - first.0.to_julian_day();
        Some(u32::try_from(days_since_first).ok()? + 1)
    }

    /// Returns the midnight that starts this date in UTC, in milliseconds since 1970.
    pub(crate) fn start_ms(self) -> u64 {
        let seconds = self.0.midnight().as_utc().unix_timestamp();
        u64::try_from(seconds).unwrap_or(0) * 1000
    }

    /// Whether it was this date somewhere on Earth at that moment. Time zones run from 14 hours
    /// ahead of UTC to 12 hours behind it.
    pub(crate) fn was_today_somewhere(self, moment_ms: u64) -> bool {
        let earliest_start = self.start_ms().saturating_sub(14 * HOUR_MS);
        let latest_end = self.start_ms() + (24 + 12) * HOUR_MS;
        (earliest_start..latest_end).contains(&moment_ms)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_agree_with_the_calendar() {
        let date = |number| Date::from_number(number).unwrap();
        // The expected value is from `date -u -d 2028-03-01 +%s`.
        assert_eq!(date(20280301).start_ms(), 1_835_481_600_000);
        assert_eq!(
            [20261130, 20261201, 20270101].map(|number| date(number).daily_game_number()),
            [None, Some(1), Some(32)]
        );
        assert_eq!(
            [20270229, 20271301, 20270100, 67].map(Date::from_number),
            [None; 4]
        );
        assert_eq!(
            [20280301, 20270301, 20270101, 20270102]
                .map(|number| date(number).day_before().number()),
            [20280229, 20270228, 20261231, 20270101]
        );
        // 1 January 2027 is a Friday.
        let week = date(20270101).week().map(Date::number);
        assert_eq!(
            (week.monday, week.friday, week.sunday),
            (20261228, 20270101, 20270103)
        );
    }
}
