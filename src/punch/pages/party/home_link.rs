//! The party's link on Home.

use super::open_party::OpenParty;
use super::parties::party_name;
use crate::punch::routes;
use crate::shell::{Context, HomeLink};
use crate::store::id;

/// A party has no date, so it counts as under way for this long after its planning began.
const UNDER_WAY_MS: u64 = 30 * 24 * 60 * 60 * 1000;

/// Returns `None` unless the party that the page would open is a recent one.
pub(crate) fn home_link(cx: &mut Context) -> Option<HomeLink> {
    let open = OpenParty::last_saved(cx)?;
    let age_ms = cx.host.now_ms().saturating_sub(id::started_at(&open.id?)?);
    (age_ms < UNDER_WAY_MS).then(|| HomeLink {
        route: routes::PARTY,
        picture: "basket",
        title: cx.text.party.title,
        about: party_name(&open.party, cx.text.party.unnamed),
        status: None,
    })
}
