//! How the computer's sealed hands are saved, so that a reload cannot change them.

use crate::rps::rules::{ByCue, ByHand, Computer, Hand, Motive, Reason, Seal, read_nonce};
use crate::store::{Category, Kind, Record, Saved, Upgrade, import::Import};

/// The two seals that are kept. Each opponent has its own two, so that switching to the other
/// opponent and back does not draw a new hand.
#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    /// This holds the hand for the coming throw.
    Next,
    /// This holds the hand of the last throw, as proof.
    Opened,
}

impl Envelope {
    pub(crate) const ALL: [Self; 2] = [Self::Next, Self::Opened];

    /// The id of the record.
    pub(crate) fn id(self, by: Computer) -> String {
        match self {
            Self::Next => format!("{}-next", by.name()),
            Self::Opened => format!("{}-opened", by.name()),
        }
    }
}

/// These names are stored, in the field `lean`, so they never change.
const CUE_NAMES: ByCue<&str> = ByCue {
    people: "people",
    favourite: "favourite",
    after_result: "after-result",
    own_sequence: "own-sequence",
    reaction: "reaction",
    repeat: "repeat",
    outguessing: "outguessing",
};
/// A probe has this in `lean`, in place of a cue's name.
const PROBE_NAME: &str = "probe";

impl Saved for Seal {
    const KIND: Kind = Kind("seal");
    /// Version 2 added probes, so a record of version 1 must not be one.
    const UPGRADES: &[Upgrade] = &[|old| (old.get("lean") != Some(PROBE_NAME)).then_some(())];
    const CATEGORY: Category = Category::Incidental;

    fn write(&self, record: &mut Record) {
        record.add("by", self.by.name());
        record.add("hand", self.hand.name());
        record.add("nonce", &self.nonce_in_hex());
        if let Some(reason) = self.reason {
            let motive_name = match reason.motive {
                Motive::Win(cue) => CUE_NAMES[cue],
                Motive::Probe => PROBE_NAME,
            };
            record.add("lean", motive_name);
            let ByHand {
                rock,
                paper,
                scissors,
            } = reason.expected;
            record.add_numbers("expected", &[rock, paper, scissors]);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let seal = Self {
            by: Computer::named(record.get("by")?)?,
            hand: Hand::named(record.get("hand")?)?,
            nonce: read_nonce(record.get("nonce")?)?,
            reason: match record.get("lean") {
                Some(motive_name) => Some(read_reason(motive_name, record)?),
                None => None,
            },
        };
        let has_a_known_id = Envelope::ALL
            .iter()
            .any(|envelope| envelope.id(seal.by) == record.id);
        has_a_known_id.then_some(seal)
    }

    /// Seals are imported with their game, in `import_seals`.
    fn import(_import: &mut Import) {}
}

fn read_reason(motive_name: &str, record: &Record) -> Option<Reason> {
    let [rock, paper, scissors] = record.numbers::<u8>("expected")?.try_into().ok()?;
    let expected = ByHand {
        rock,
        paper,
        scissors,
    }
    .map(u32::from);
    let adds_up = expected.iter().map(|(_, chance)| chance).sum::<u32>() == 100;
    let motive = match motive_name {
        PROBE_NAME => Motive::Probe,
        _ => Motive::Win(CUE_NAMES.key_of(motive_name)?),
    };
    adds_up.then_some(Reason { expected, motive })
}
