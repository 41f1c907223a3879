//! Finds the player's daily games among the saved ones, and counts the streak.

use super::history;
use crate::dice::rules::{Date, SoloGame};
use crate::store::{Kind, Saved, Store, id};

/// The list of saved games, which is read once for any number of dates.
pub(crate) struct DailyGames<'a> {
    store: &'a mut Store,
    ids: Vec<(String, Kind)>,
}

impl<'a> DailyGames<'a> {
    pub(crate) fn new(store: &'a mut Store) -> Self {
        let ids = store.list(&[SoloGame::KIND]);
        Self { store, ids }
    }

    /// The games of a date with their ids, the oldest first. There can be several after an import.
    fn attempts(&mut self, date: Date) -> Vec<(String, SoloGame)> {
        let new_games = [SoloGame::daily(date), SoloGame::original_daily(date)];
        history::games_on_dice_of(&new_games, &self.ids, self.store)
    }

    /// The game that is shown and shared for a date, with its id. One that was begun on that day
    /// comes before one that was not.
    pub(crate) fn first_attempt(&mut self, date: Date) -> Option<(String, SoloGame)> {
        let attempts = self.attempts(date).into_iter();
        attempts.min_by_key(|(_, solo)| solo.is_off_day)
    }

    /// The player's game for today. One that was played early, from the link of a friend further
    /// east, is passed over, so that the day can still count for the streak.
    pub(crate) fn todays_attempt(&mut self, today: Date) -> Option<(String, SoloGame)> {
        self.first_attempt(today)
            .filter(|(_, solo)| !solo.is_off_day)
    }

    /// Counts the days in a row that were played. Today does not break the streak, as it can still be.
    pub(crate) fn streak(&mut self, today: Date) -> usize {
        let mut days = usize::from(self.counts_for_streak(today));
        let mut date = today.day_before();
        while self.counts_for_streak(date) {
            days += 1;
            date = date.day_before();
        }
        days
    }

    /// The game must have been begun on its own day, so that a friend's link cannot fill a gap.
    pub(crate) fn counts_for_streak(&mut self, date: Date) -> bool {
        self.attempts(date).iter().any(|(id, solo)| {
            // A record of version 1 has no `off-day`, and its id tells the time but not the zone.
            let was_its_day = id::started_at(id).is_some_and(|ms| date.was_today_somewhere(ms));
            solo.game.is_over() && !solo.is_off_day && was_its_day
        })
    }
}
