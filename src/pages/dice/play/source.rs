//! Which game an address means.

use crate::dice::{Game, Rival, Session};
use crate::pages::dice::options::Options;
use crate::pages::{Context, Notice};
use crate::saved::{history, setting};

pub(in crate::pages) enum Source {
    /// The player's own game.
    Own,
    /// The one game on these dice: a seed's, a day's or a challenge's.
    Dealt(Box<Session>),
    /// An unfinished game from history, or practice.
    Saved(String),
}

impl Source {
    pub(in crate::pages) fn seeded(seed: Option<&str>, cx: &mut Context) -> Self {
        match seed.map(str::parse) {
            None => Self::Own,
            Some(Ok(seed)) => Self::Dealt(Box::new(Session::original(seed))),
            Some(Err(error)) => {
                cx.notify(Notice::staying(
                    &cx.text.dice.bad_seed.fill([&cx.text.problem(error)]),
                ));
                Self::Own
            }
        }
    }

    /// The seed is the local date, such as 20261225.
    pub(in crate::pages) fn daily(cx: &Context) -> Self {
        let original = Session::original(i64::from(cx.host.today()).into());
        Self::Dealt(Box::new(Session {
            by_turns: true,
            daily: true,
            ..original
        }))
    }

    pub(in crate::pages) fn challenge(theirs: Session) -> Self {
        Self::Dealt(Box::new(Session {
            game: Game::new(theirs.game.target()),
            rival: Some(Rival {
                game: theirs.game.clone(),
                helped: theirs.helped,
            }),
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
    ) -> (Option<String>, Session) {
        let candidates = match (self, known) {
            (Self::Own, _) => setting::CURRENT_DICE
                .get(&mut cx.store)
                .into_iter()
                .collect(),
            (_, Some(id)) => vec![id],
            (Self::Saved(id), None) => vec![id.clone()],
            (Self::Dealt(dealt), None) => {
                history::ids_marked(&mut cx.store, &dealt.deal().unwrap_or_default())
            }
        };
        // The oldest, since the first attempt counts.
        for id in candidates {
            let Some(mut session) = cx.store.load::<Session>(&id) else {
                continue;
            };
            if let Self::Dealt(dealt) = self {
                if session.deal() != dealt.deal() {
                    continue;
                }
                session.rival = dealt.rival.clone().or(session.rival);
            }
            return (Some(id), session);
        }
        match self {
            Self::Dealt(dealt) => (None, *dealt.clone()),
            _ => (None, options.new_game(cx.fresh_seed())),
        }
    }
}
