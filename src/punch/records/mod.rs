//! What the punch page saves and shares: the user's bowls, and three settings. Each tab also keeps
//! what is typed in the Paste tool and for a top-up.

mod bowl;
pub(crate) mod bowls;
mod import;
pub(crate) mod paste;
pub(crate) mod settings;
pub(crate) mod top_ups;
