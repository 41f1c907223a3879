//! Which game an address means.

use super::options::Options;
use crate::dice::Game;
use crate::pages::{Context, Notice};
use crate::saved::{DiceRecord, Setting, history};
use crate::text::fill;

pub(crate) enum Source {
    /// The player's own game.
    Own,
    /// The one game on these dice: a seed's, a day's or a challenge's.
    Dealt(Box<DiceRecord>),
    /// An unfinished game from history, or practice.
    Saved(String),
}

impl Source {
    pub(crate) fn seeded(seed: Option<&str>, cx: &mut Context) -> Self {
        match seed.map(str::parse) {
            None => Self::Own,
            Some(Ok(seed)) => Self::Dealt(Box::new(DiceRecord::original(seed))),
            Some(Err(error)) => {
                cx.tell(Notice::staying(&fill(
                    cx.text.dice.bad_seed,
                    &[&cx.text.problem(error)],
                )));
                Self::Own
            }
        }
    }

    /// The seed is the local date, such as 20261225.
    pub(crate) fn daily(cx: &Context) -> Self {
        let original = DiceRecord::original(i64::from(cx.host.today()).into());
        Self::Dealt(Box::new(DiceRecord {
            by_turns: true,
            daily: true,
            ..original
        }))
    }

    pub(crate) fn challenge(theirs: DiceRecord) -> Self {
        Self::Dealt(Box::new(DiceRecord {
            game: Game::new(theirs.game.target()),
            rival: Some((theirs.game.clone(), theirs.helped)),
            helped: false,
            cost: None,
            ..theirs
        }))
    }

    /// The game, with its id if it has been begun. `known` is the id that was found last time.
    pub(super) fn find(
        &self,
        known: Option<String>,
        options: &Options,
        cx: &mut Context,
    ) -> (Option<String>, DiceRecord) {
        let candidates = match (self, known) {
            (Self::Own, _) => Setting::CurrentDice
                .get(&mut cx.store)
                .into_iter()
                .collect::<Vec<_>>(),
            (_, Some(id)) => vec![id],
            (Self::Saved(id), None) => vec![id.clone()],
            (Self::Dealt(dealt), None) => {
                history::ids_marked(&mut cx.store, &dealt.deal().unwrap_or_default())
            }
        };
        // The oldest, since the first attempt counts.
        for id in candidates {
            let Some(mut record) = cx.store.load::<DiceRecord>(&id) else {
                continue;
            };
            if let Self::Dealt(dealt) = self {
                if record.deal() != dealt.deal() {
                    continue;
                }
                record.rival = dealt.rival.clone().or(record.rival);
            }
            return (Some(id), record);
        }
        match self {
            Self::Dealt(dealt) => (None, *dealt.clone()),
            _ => (None, options.new_game(cx.fresh_seed())),
        }
    }
}
