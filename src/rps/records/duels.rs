//! The `duel` record, which is what one device knows of a duel, and the `duel-link` record, which is
//! what its links carry. They are two kinds, so that no link can ever carry the maker's secret.

use crate::input::first_characters;
use crate::rps::rules::duel::{Answer, Challenge, Duel, DuelLink, Opening, Role};
use crate::rps::rules::duel::{LENGTHS, MAX_STAKE_CHARACTERS, SPARE_THROWS};
use crate::rps::rules::{Hand, read_nonce};
use crate::shell::settings::MAX_NAME_CHARACTERS;
use crate::store::{Category, Kind, Merge, Record, Saved, Store, Unreadable};

const SEAL_DIGITS: usize = 64;
const ROLES: [(Role, &str); 3] = [
    (Role::Maker, "maker"),
    (Role::Friend, "friend"),
    (Role::Onlooker, "onlooker"),
];

/// Every duel that can be read, with its id. The oldest is first.
pub(crate) fn all(store: &mut Store) -> Vec<(String, Duel)> {
    let ids = store.list(&[Duel::KIND]).into_iter();
    ids.filter_map(|(id, _)| store.load(&id).map(|duel| (id, duel)))
        .collect()
}

/// The saved duel that a link is about, with its id.
pub(crate) fn subject_of(link: &DuelLink, store: &mut Store) -> Option<(String, Duel)> {
    all(store)
        .into_iter()
        .find(|(_, duel)| duel.is_subject_of(link))
}

impl Saved for DuelLink {
    const KIND: Kind = Kind("duel-link");
    const CATEGORY: Category = Category::Incidental;

    fn write(&self, record: &mut Record) {
        let challenge = &self.challenge;
        record.add("by", &challenge.maker);
        record.add("stake", &challenge.stake);
        record.add("of", &challenge.best_of);
        record.add("seal", &challenge.seal);
        if let Some(answer) = &self.answer {
            let letters: String = answer.hands.iter().map(|hand| hand.letter()).collect();
            record.add("friend", &answer.name);
            record.add("answer", &letters);
        }
        if let Some(opening) = &self.opening {
            record.add("opening", &opening.contents());
        }
    }

    fn read(record: &Record) -> Option<Self> {
        read_parts(record).filter(|link| link.opening.is_none() || link.answer.is_some())
    }

    fn check_link(_record: &Record) -> Result<(), Unreadable> {
        Ok(())
    }
}

/// It does not check the seal, so that a forged link can be called that, and not a damaged one.
fn read_parts(record: &Record) -> Option<DuelLink> {
    let text = |field, limit| Some(first_characters(record.get(field)?, limit).to_owned());
    let challenge = Challenge {
        maker: text("by", MAX_NAME_CHARACTERS)?,
        stake: text("stake", MAX_STAKE_CHARACTERS)?,
        best_of: record.number("of")? as usize,
        seal: record.get("seal")?.to_owned(),
    };
    if !LENGTHS.contains(&challenge.best_of) || challenge.seal.len() != SEAL_DIGITS {
        return None;
    }
    let read_hands = |letters: &str| {
        let hands: Vec<_> = letters
            .chars()
            .map(Hand::from_letter)
            .collect::<Option<_>>()?;
        (hands.len() == challenge.best_of + SPARE_THROWS).then_some(hands)
    };
    let answer = match record.get("answer") {
        Some(letters) => Some(Answer {
            name: text("friend", MAX_NAME_CHARACTERS)?,
            hands: read_hands(letters)?,
        }),
        None => None,
    };
    let opening = match record.get("opening") {
        Some(contents) => {
            let (letters, nonce) = contents.split_once(':')?;
            Some(Opening {
                hands: read_hands(letters)?,
                nonce: read_nonce(nonce)?,
            })
        }
        None => None,
    };
    Some(DuelLink {
        challenge,
        answer,
        opening,
    })
}

impl Saved for Duel {
    const KIND: Kind = Kind("duel");
    const CATEGORY: Category = Category::Game;

    fn write(&self, record: &mut Record) {
        for (role, name) in ROLES {
            if role == self.role {
                record.add("as", name);
            }
        }
        let all_that_is_known = DuelLink {
            challenge: self.challenge.clone(),
            answer: self.answer.clone(),
            opening: self.opening.clone(),
        };
        all_that_is_known.write(record);
        if let Some(name) = &self.answered_first {
            record.add("first", name);
        }
        if let Some(ms) = self.sent_ms {
            record.add("sent", &ms);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let (role, _) = ROLES
            .into_iter()
            .find(|(_, name)| record.get("as") == Some(name))?;
        let parts = read_parts(record).filter(DuelLink::fits_its_seal)?;
        let is_whole = (parts.answer.is_some() || role == Role::Maker)
            && (parts.opening.is_some() || role == Role::Friend);
        is_whole.then(|| Self {
            answered_first: record.get("first").map(str::to_owned),
            sent_ms: record.get("sent").and_then(|ms| ms.parse().ok()),
            ..Self::new(role, parts)
        })
    }

    /// An answer that is here is never replaced, because only the first one counts.
    fn merge(ours: &Record, theirs: &Record) -> Merge {
        let lacks = |field| ours.get(field).is_none() && theirs.get(field).is_some();
        let keeps = |field| ours.get(field).is_none() || ours.get(field) == theirs.get(field);
        let is_further = lacks("answer") || lacks("opening") || lacks("sent");
        if is_further && ["seal", "answer", "opening"].into_iter().all(keeps) {
            Merge::Replace(theirs.clone())
        } else {
            Merge::KeepOurs
        }
    }
}
