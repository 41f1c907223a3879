use super::tally;
use crate::dice::{ByOpponent, Opponent};
use crate::saved::{Kind, Record, Saved};
use crate::totals::{Standing, Totals};

impl Saved for Totals {
    const KIND: Kind = Kind::Totals;

    fn write(&self, record: &mut Record) {
        tally::write("dice", self.dice, record);
        tally::write("rps", self.rps, record);
        for (opponent, standing) in self.unaided.iter() {
            tally::write(opponent.name(), standing.tally, record);
            record.add(&expected_field(opponent), &standing.expected);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let standing = |opponent: Opponent| {
            Some(Standing {
                tally: tally::read(opponent.name(), record)?,
                expected: record.number(&expected_field(opponent))?,
            })
        };
        Some(Self {
            dice: tally::read("dice", record)?,
            rps: tally::read("rps", record)?,
            unaided: ByOpponent {
                house: standing(Opponent::House)?,
                perfect: standing(Opponent::Perfect)?,
            },
        })
    }
}

fn expected_field(opponent: Opponent) -> String {
    format!("{}-expected", opponent.name())
}

pub(super) fn highest(ours: &Record, theirs: &Record) -> Record {
    let read = |record| Totals::read(record).unwrap_or_default();
    read(ours)
        .combine(read(theirs), u32::max)
        .to_record(&ours.id)
}
