//! A game under way.

mod controls;
mod message;
mod page;
mod source;
mod state;
mod table;

pub(in crate::pages) use page::DicePage;
pub(in crate::pages) use source::Source;

use message::Message;
