//! The `standings` record, in which a link carries an evening's results. It is never stored.
//!
//! It has a field `p` for each person, written as `WINS,LAST SCORE,BADGE:NAME`. Each decider has
//! a `question` and then a `loser`. The newest is first.

use super::evening::read_badge_and_name;
use crate::dice::rules::evening::{
    DeciderResult, MAX_GAMES, MAX_PEOPLE, MAX_QUESTION_CHARACTERS, Standing, Standings,
};
use crate::input::first_characters;
use crate::store::{Kind, Record, Saved, Unreadable, Upgrade};

/// This is more than can be typed, since the second of two equal names gets a number after it.
const MAX_NAME_CHARACTERS: usize = 40;

impl Saved for Standings {
    const KIND: Kind = Kind("standings");
    /// Version 1 had at most one decider.
    const UPGRADES: &[Upgrade] = &[|_| Some(())];

    fn write(&self, record: &mut Record) {
        record.add("games", &self.race_count);
        for person in &self.people {
            let score = person.last_score.map(|score| score.to_string());
            let score = score.unwrap_or_default();
            let value = format!("{},{score},{}:{}", person.wins, person.badge, person.name);
            record.add("p", &value);
        }
        for decider in &self.deciders {
            record.add("question", &decider.question);
            record.add("loser", &decider.loser);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let race_count = record.number("games")?;
        let mut people = Vec::new();
        for (field, value) in &record.fields {
            if field == "p" {
                people.push(read_standing(value)?);
            }
        }
        let deciders: Vec<_> = record.fields.windows(2).filter_map(read_decider).collect();
        let is_possible = (1..=MAX_PEOPLE).contains(&people.len())
            && deciders.len() <= MAX_GAMES
            && people.iter().all(|person| person.wins <= race_count)
            && people.is_sorted_by(|person, next| person.wins >= next.wins);
        is_possible.then_some(Self {
            race_count,
            people,
            deciders,
        })
    }

    fn check_link(_record: &Record) -> Result<(), Unreadable> {
        Ok(())
    }
}

fn read_standing(value: &str) -> Option<Standing> {
    let (wins, rest) = value.split_once(',')?;
    let (score, rest) = rest.split_once(',')?;
    let (badge, name) = read_badge_and_name(rest)?;
    let last_score = match score {
        "" => None,
        score => Some(score.parse().ok()?),
    };
    Some(Standing {
        name: first_characters(name, MAX_NAME_CHARACTERS).to_owned(),
        badge,
        wins: wins.parse().ok()?,
        last_score,
    })
}

/// Returns `None` unless these two fields are a question and its loser.
fn read_decider(fields: &[(String, String)]) -> Option<DeciderResult> {
    let [(first, question), (second, loser)] = fields else {
        return None;
    };
    (first == "question" && second == "loser").then(|| DeciderResult {
        question: first_characters(question, MAX_QUESTION_CHARACTERS).to_owned(),
        loser: first_characters(loser, MAX_NAME_CHARACTERS).to_owned(),
    })
}
