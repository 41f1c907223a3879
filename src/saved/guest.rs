//! What "Forget me" takes away, and Undo puts back.

use super::{Envelope, Kind, Memory, Record, Setting, Store};
use crate::rps::Computer;

/// One player's remembered throws, games under way, and the hands sealed against them.
pub(crate) struct Guest(Vec<Record>);

impl Guest {
    pub(crate) fn dismiss(store: &mut Store) -> Self {
        let mut records = Vec::new();
        let mut take = |kind, id: &str| {
            if let Some(record) = store.checked(kind, id) {
                records.push(record);
            }
            store.remove(kind, id);
        };
        take(Kind::Memory, Memory::ID);
        for computer in Computer::ALL {
            take(Kind::Setting, Setting::current_against(computer).id());
            for envelope in Envelope::ALL {
                take(Kind::Seal, &envelope.id(computer));
            }
        }
        Self(records)
    }

    pub(crate) fn bring_back(&self, store: &mut Store) {
        Self::dismiss(store);
        for record in &self.0 {
            store.put(record);
        }
    }
}
