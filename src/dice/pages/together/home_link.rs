//! The together page's link on Home.

use super::history_row;
use crate::dice::records::{history, settings};
use crate::dice::routes;
use crate::shell::{Context, HomeLink};
use crate::store::id;
use crate::text::Text;

/// Between two games, an evening counts as under way for this long after it began.
const UNDER_WAY_MS: u64 = 12 * 60 * 60 * 1000;

pub(crate) fn home_link(text: &Text) -> HomeLink {
    HomeLink {
        route: routes::TOGETHER,
        picture: "guests",
        title: text.together.title,
        about: text.together.blurb.to_owned(),
        status: None,
    }
}

/// The same link with the state of the current evening. Returns `None` if none is under way.
pub(crate) fn under_way(cx: &mut Context) -> Option<HomeLink> {
    let id = settings::CURRENT_EVENING.get(&mut cx.store)?;
    let evening = history::load_evening(&mut cx.store, &id)?;
    let age_ms = cx.host.now_ms().saturating_sub(id::started_at(&id)?);
    let is_between_games = !evening.games.is_empty() && age_ms < UNDER_WAY_MS;
    (evening.has_game_under_way() || is_between_games).then(|| HomeLink {
        status: Some(history_row(&evening, cx.text).details),
        ..home_link(cx.text)
    })
}
