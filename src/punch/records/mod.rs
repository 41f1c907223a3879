//! What punch saves and shares: the user's bowls, parties and cupboard, and a few settings. Each tab
//! also keeps what is typed in the Paste tool and for a top-up.

mod bowl;
pub(crate) mod bowls;
pub(crate) mod cupboard;
mod fields;
pub(crate) mod old_lists;
pub(crate) mod party;
pub(crate) mod paste;
pub(crate) mod settings;
pub(crate) mod top_ups;
