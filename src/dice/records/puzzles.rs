//! The `puzzles` record, which holds the player's answers to the puzzles.

use crate::dice::rules::Date;
use crate::dice::rules::puzzle::{Answers, DayAnswers, PUZZLES_PER_DAY};
use crate::store::{Kind, Merge, Record, Saved, Store, Upgrade};

/// There is only one record of this kind, and this is its id.
const ID: &str = "player";

pub(crate) fn load(store: &mut Store) -> Answers {
    store.load(ID).unwrap_or_default()
}

pub(crate) fn save(answers: &Answers, store: &mut Store) {
    store.save(ID, answers);
}

impl Saved for Answers {
    const KIND: Kind = Kind("puzzles");
    const UPGRADES: &[Upgrade] = &[upgrade_to_version_2];

    fn write(&self, record: &mut Record) {
        for day in &self.days {
            let digit = |was_right: &bool| if *was_right { '1' } else { '0' };
            let marks: String = day.were_right.iter().map(digit).collect();
            record.add("day", &format!("{}:{marks}", day.date.number()));
        }
        record.add_numbers("learnt", &self.learnt);
    }

    fn read(record: &Record) -> Option<Self> {
        let mut answers = Self {
            days: Vec::new(),
            learnt: record.numbers("learnt")?,
        };
        for (_, value) in record.fields.iter().filter(|(name, _)| name == "day") {
            answers.keep(read_day(value)?);
        }
        (record.id == ID && answers.learnt.len() <= Self::MAX_LEARNT).then_some(answers)
    }

    fn merge(ours: &Record, theirs: &Record) -> Merge {
        let (Some(own), Some(other)) = (Self::read(ours), Self::read(theirs)) else {
            return Merge::KeepOurs;
        };
        let mut merged = own.clone();
        other.days.into_iter().for_each(|day| merged.keep(day));
        // Taking in keys only while there is room means that none of ours is forgotten.
        for key in other.learnt {
            if merged.learnt.len() < Self::MAX_LEARNT {
                merged.learn(key);
            }
        }
        if merged == own {
            Merge::KeepOurs
        } else {
            Merge::Replace(merged.to_record(ID))
        }
    }
}

fn read_day(value: &str) -> Option<DayAnswers> {
    let (date, marks) = value.split_once(':')?;
    let day = DayAnswers {
        date: Date::from_number(date.parse().ok()?)?,
        were_right: marks.chars().map(|mark| mark != '0').collect(),
    };
    (day.were_right.len() <= PUZZLES_PER_DAY).then_some(day)
}

/// Version 1 held one day, as `date` and `marks`.
fn upgrade_to_version_2(record: &mut Record) -> Option<()> {
    let marks = record.get("marks").unwrap_or_default().replace(',', "");
    let day = format!("{}:{marks}", record.number("date")?);
    record.fields.retain(|(name, _)| name == "learnt");
    if !marks.is_empty() {
        record.fields.insert(0, ("day".to_owned(), day));
    }
    Some(())
}
