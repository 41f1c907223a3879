//! The parts of the app that every feature shares: Home, the Saved page, the top bar, notices and
//! routing. The shell knows a feature only through the [`Feature`] trait.

pub(crate) mod app;
mod context;
mod effect;
pub(crate) mod export;
mod feature;
mod home;
mod notice;
mod originals;
mod page;
pub(crate) mod pasted_links;
pub(crate) mod player_name;
mod problem;
pub(crate) mod qr;
pub(crate) mod routing;
mod saved_page;
pub(crate) mod settings;
mod share_target;
pub(crate) mod sound_and_vibration;

pub(crate) use context::{Context, Host, link_to};
pub(crate) use effect::{Effect, ShareAs, ShareRequest, Speech, Tune};
pub(crate) use feature::{
    Card, Feature, GameSummary, HomeLink, ImportLines, LifetimeTally, OpenPage, SavedLink,
    lifetime_tallies,
};
pub(crate) use notice::{ExportMethod, Notice, NoticeAction, NoticePlace, PageMessage};
pub(crate) use page::{AnyPage, Page, boxed};
