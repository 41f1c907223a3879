//! Finds the game against the computer that an address means, or makes a new one for it.

use crate::dice::pages::daily;
use crate::dice::pages::options::Options;
use crate::dice::records::{DailyGames, friends_results, history, settings};
use crate::dice::rules::{SharedResult, SoloGame};
use crate::shell::{Context, Notice};
use crate::store::id;

/// A daily game that was begun within this time is taken up again, even after midnight.
const RESUME_DAILY_WITHIN_MS: u64 = 60 * 60 * 1000;

pub(crate) enum WhichGame {
    /// The game at `#/dice`, whose id is kept in a setting.
    Current,
    /// Today's game, whichever day it is by now.
    Daily,
    /// The player's one game on the dice of a seed or a challenge.
    OnDiceOf {
        /// That game before any move.
        new_game: Box<SoloGame>,
        /// The id of the friend's result whose link was opened.
        result_id: Option<String>,
    },
    /// An unfinished game from History, or a practice game, by its id.
    Saved(String),
}

pub(super) struct FoundGame {
    /// A game has no id until it is saved, which happens at its first roll.
    pub(super) id: Option<String>,
    pub(super) solo: SoloGame,
}

impl WhichGame {
    /// If the text is not a seed, this says so and falls back on the current game.
    pub(crate) fn from_seed(seed: &str, cx: &mut Context) -> Self {
        match seed.parse() {
            Ok(seed) => Self::OnDiceOf {
                new_game: Box::new(SoloGame::original(seed)),
                result_id: None,
            },
            Err(error) => {
                cx.notify(Notice::persistent(move |text| {
                    text.dice.bad_seed.fill([&text.problem(error)])
                }));
                Self::Current
            }
        }
    }

    /// Saves a friend's result, and chooses the player's game on the same dice.
    pub(crate) fn accept_challenge(result: &SharedResult, cx: &mut Context) -> Self {
        Self::OnDiceOf {
            new_game: Box::new(result.solo.restarted()),
            result_id: keep_friends_result(result, cx),
        }
    }

    pub(super) fn opened_result_id(&self) -> Option<&str> {
        match self {
            Self::OnDiceOf { result_id, .. } => result_id.as_deref(),
            _ => None,
        }
    }

    /// `known_id` is the id that the page has had so far. Giving it spares a search, and keeps a
    /// daily game on the page after midnight.
    pub(super) fn find(
        &self,
        known_id: Option<String>,
        options: &Options,
        cx: &mut Context,
    ) -> FoundGame {
        match self {
            Self::Current => {
                let id = settings::CURRENT_DICE.get(&mut cx.store);
                load(id, cx).unwrap_or_else(|| unsaved(options.new_game(cx.fresh_seed())))
            }
            Self::Saved(id) => {
                let id = known_id.unwrap_or_else(|| id.clone());
                load(Some(id), cx).unwrap_or_else(|| unsaved(options.new_game(cx.fresh_seed())))
            }
            Self::OnDiceOf { new_game, .. } => {
                load(known_id, cx).unwrap_or_else(|| first_attempt_at(new_game, cx))
            }
            Self::Daily => load(known_id, cx).unwrap_or_else(|| find_daily_game(cx)),
        }
    }
}

/// Saves a result and returns its id. Returns `None` if it is the player's own link coming back.
pub(crate) fn keep_friends_result(result: &SharedResult, cx: &mut Context) -> Option<String> {
    let own = first_attempt_at(&result.solo.restarted(), cx);
    if friends_results::is_own(result, &own.solo, own.id.as_deref()) {
        return None;
    }
    Some(friends_results::save(
        result,
        cx.host.now_ms(),
        &mut cx.store,
    ))
}

fn unsaved(solo: SoloGame) -> FoundGame {
    FoundGame { id: None, solo }
}

/// A daily game counts as helped if the player has seen that day's dice in another attempt.
fn new_attempt(mut solo: SoloGame, cx: &mut Context) -> FoundGame {
    if let Some(date) = solo.date() {
        solo.was_helped = DailyGames::new(&mut cx.store).first_attempt(date).is_some();
    }
    unsaved(solo)
}

fn load(id: Option<String>, cx: &mut Context) -> Option<FoundGame> {
    let solo = history::load_solo_game(&mut cx.store, id.as_deref()?)?;
    Some(FoundGame { id, solo })
}

/// Returns the oldest saved game on the dice of `new_game`, since the first attempt is the one that
/// counts. If there is none, returns `new_game` itself.
fn first_attempt_at(new_game: &SoloGame, cx: &mut Context) -> FoundGame {
    let attempts = history::games_on_same_dice(&mut cx.store, new_game);
    match attempts.into_iter().next() {
        Some((id, solo)) => FoundGame { id: Some(id), solo },
        None => new_attempt(new_game.clone(), cx),
    }
}

/// Returns today's game, or yesterday's if that was begun lately and is not over.
fn find_daily_game(cx: &mut Context) -> FoundGame {
    let (today, now_ms) = (daily::today(cx), cx.host.now_ms());
    let lately = now_ms.saturating_sub(RESUME_DAILY_WITHIN_MS)..=now_ms;
    let is_under_way = |(id, solo): &(String, SoloGame)| {
        let was_begun_lately = id::started_at(id).is_some_and(|ms| lately.contains(&ms));
        was_begun_lately && !solo.is_off_day && !solo.game.is_over()
    };
    let mut games = DailyGames::new(&mut cx.store);
    let yesterdays = games.first_attempt(today.day_before()).filter(is_under_way);
    match yesterdays.or_else(|| games.todays_attempt(today)) {
        Some((id, solo)) => FoundGame { id: Some(id), solo },
        None => new_attempt(SoloGame::daily(today), cx),
    }
}
