//! A tally as three numbers: won, drawn, lost.

use crate::saved::Record;
use crate::tally::Tally;

pub(super) fn write(name: &str, Tally { won, drawn, lost }: Tally, record: &mut Record) {
    record.add_numbers(name, &[won, drawn, lost]);
}

pub(super) fn read(name: &str, record: &Record) -> Option<Tally> {
    let [won, drawn, lost] = record.numbers(name)?.try_into().ok()?;
    Some(Tally { won, drawn, lost })
}
