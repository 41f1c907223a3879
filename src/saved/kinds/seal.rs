use crate::rps::{Computer, Cue, Hand, Motive, Seal};
use crate::saved::{Kind, Record, Saved};

/// Each computer has both, so that changing the opponent draws no new hand.
#[derive(Clone, Copy)]
pub(crate) enum Envelope {
    /// It waits for the coming throw.
    Next,
    /// The last throw opened it.
    Opened,
}

impl Envelope {
    pub(crate) const ALL: [Self; 2] = [Self::Next, Self::Opened];

    pub(crate) fn id(self, by: Computer) -> String {
        [by.name(), ["-next", "-opened"][self as usize]].concat()
    }
}

/// By `Cue`.
const LEANS: [&str; Cue::ALL.len()] = [
    "people",
    "favourite",
    "after-result",
    "own-sequence",
    "reaction",
    "repeat",
    "outguessing",
];

impl Saved for Seal {
    const KIND: Kind = Kind::Seal;

    fn write(&self, record: &mut Record) {
        record.add("by", self.by.name());
        record.add("hand", self.hand.name());
        record.add("nonce", &self.nonce_in_hex());
        if let Some(motive) = self.motive {
            record.add("lean", LEANS[motive.lean as usize]);
            record.add_numbers(
                "expected",
                &Hand::ALL.map(|hand| motive.expected[hand].cast_signed()),
            );
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let (name, digits) = (record.get("hand")?, record.get("nonce")?);
        let mut nonce = [0; 16];
        for (place, byte) in nonce.iter_mut().enumerate() {
            *byte = u32::from_str_radix(digits.get(2 * place..2 * place + 2)?, 16).ok()? as u8;
        }
        let seal = Self {
            by: Computer::named(record.get("by")?)?,
            hand: Hand::ALL.into_iter().find(|hand| hand.name() == name)?,
            nonce,
            motive: match record.get("lean") {
                Some(lean) => Some(read_motive(lean, record)?),
                None => None,
            },
        };
        let is_known = Envelope::ALL
            .iter()
            .any(|which| which.id(seal.by) == record.id);
        (is_known && seal.nonce_in_hex() == digits).then_some(seal)
    }
}

fn read_motive(lean: &str, record: &Record) -> Option<Motive> {
    let expected: [i32; 3] = record.numbers("expected")?.try_into().ok()?;
    let is_whole = expected.iter().all(|chance| (0..=100).contains(chance))
        && expected.iter().sum::<i32>() == 100;
    let lean = Cue::ALL[LEANS.iter().position(|known| *known == lean)?];
    is_whole.then_some(Motive {
        expected: crate::rps::ByHand::from_fn(|hand| expected[hand as usize].cast_unsigned()),
        lean,
    })
}
