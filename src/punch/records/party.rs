//! A party's record, which names its bowls by their ids, and the link that shares a party, which
//! carries the bowls themselves.

use super::bowls::{self, MAX_BOWLS};
use super::fields::{add_if_changed, add_number_if_changed, read_number, read_text};
use super::old_lists::OldLists;
use crate::punch::rules::bowl::{Bowl, MAX_NAME_CHARACTERS, TypedNumber, UnitSystem};
use crate::punch::rules::party::{ByPartyField, Citrus, MAX_PARTY_BOWLS, Party, PartyBowl, Tick};
use crate::store::import::Import;
use crate::store::{Category, Kind, Merge, Record, Saved, Store, Unreadable};

/// Every saved bowl may have been a list of its own in an earlier release.
pub(crate) const MAX_PARTIES: usize = MAX_BOWLS;

const FIELD_NAMES: ByPartyField<&str> = ByPartyField {
    guests: "guests",
    without_alcohol: "without",
    glasses_each: "each",
    glass: "glass",
    max_percent: "strongest",
    budget: "budget",
};

/// Every party that can be read, with its id. The newest is first.
pub(crate) fn all(store: &mut Store) -> Vec<(String, Party)> {
    let newest_first = store.list(&[Party::KIND]).into_iter().rev();
    newest_first
        .filter_map(|(id, _)| store.load(&id).map(|party| (id, party)))
        .collect()
}

impl Saved for Party {
    const KIND: Kind = Kind("party");
    const CATEGORY: Category = Category::DescribedByFeature;
    const OPEN_SETTINGS: &[&str] = &[super::settings::CURRENT_PARTY.id];

    fn write(&self, record: &mut Record) {
        add_if_changed(record, "name", &self.name, "");
        add_if_changed(record, "units", self.system.id(), UnitSystem::Metric.id());
        for (field, name) in FIELD_NAMES.iter() {
            add_number_if_changed(record, name, &self.fields[field], &TypedNumber::default());
        }
        match self.citrus {
            Some(Citrus::Squeezed) => record.add("citrus", "squeezed"),
            Some(Citrus::Sliced) => record.add("citrus", "sliced"),
            None => {}
        }
        for bowl in &self.bowls {
            record.add("bowl", &bowl.id);
            let usual_share = PartyBowl::new(String::new()).share;
            add_number_if_changed(record, "share", &bowl.share, &usual_share);
            if let Some(id) = &bowl.alternative {
                record.add("instead", id);
            }
        }
        for key in &self.swaps {
            record.add("swap", key);
        }
        for tick in &self.ticks {
            record.add("tick", &format!("{}:{}", tick.packages, tick.key));
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let mut party = Self {
            fields: ByPartyField::default(),
            ..Self::new(UnitSystem::Metric)
        };
        for (name, value) in &record.fields {
            read_field(&mut party, name, value)?;
        }
        Some(party)
    }

    fn merge(ours: &Record, theirs: &Record) -> Merge {
        let without_ticks = |record| Self::read(record).map(Self::without_ticks);
        if without_ticks(ours) == without_ticks(theirs) {
            Merge::KeepOurs
        } else {
            Merge::KeepBoth
        }
    }

    /// The bowls have been imported first. A party's bowl may be here under another id.
    fn import(import: &mut Import) {
        let read = |record: &Record| Some((record.id.clone(), record.read_as::<Bowl>()?));
        let theirs: Vec<_> = import.backup.iter().filter_map(read).collect();
        let mut ours = bowls::all(import.store);
        ours.extend(import.writes.iter().filter_map(read));

        let mut parties = OldLists::in_records(import.backup).parties;
        for record in import.backup_records(Self::KIND) {
            parties.extend(Self::read(record).map(|party| (record.id.clone(), party)));
        }
        for (party_id, mut party) in parties {
            party.change_bowl_ids(&mut |id| {
                let (_, bowl) = theirs.iter().find(|(their_id, _)| their_id == id)?;
                let equal = ours.iter().filter(|(_, own)| own == bowl);
                let (own_id, _) = equal.min_by_key(|(own_id, _)| own_id != id)?;
                Some(own_id.clone())
            });
            let write = import.record_to_write(&party.to_record(&party_id));
            import.writes.extend(write);
        }
    }

    fn import_limit(_store: &mut Store) -> Option<usize> {
        Some(2 * MAX_PARTIES)
    }
}

fn read_field(party: &mut Party, name: &str, value: &str) -> Option<()> {
    match (name, value) {
        ("name", _) => party.name = read_text(value, MAX_NAME_CHARACTERS)?,
        ("units", _) => party.system = UnitSystem::with_id(value)?,
        ("citrus", "squeezed") => party.citrus = Some(Citrus::Squeezed),
        ("citrus", "sliced") => party.citrus = Some(Citrus::Sliced),
        ("bowl", _) if party.bowls.len() < MAX_PARTY_BOWLS => {
            party.bowls.push(PartyBowl::new(value.to_owned()));
        }
        ("share", _) => party.bowls.last_mut()?.share = read_number(value)?,
        ("instead", _) => party.bowls.last_mut()?.alternative = Some(value.to_owned()),
        ("swap", _) => party.swaps.push(value.to_owned()),
        ("tick", _) => {
            let (packages, key) = value.split_once(':')?;
            party.ticks.push(Tick {
                key: key.to_owned(),
                packages: packages.parse().ok()?,
            });
        }
        _ => party.fields[FIELD_NAMES.key_of(name)?] = read_number(value)?,
    }
    Some(())
}

/// A party with its bowls, as a link carries it. Each field is the body of a whole record, so that
/// each is upgraded by its own kind's steps.
pub(crate) struct SharedParty {
    pub(crate) party: Party,
    /// The bowls, under the ids that `party` knows them by.
    pub(crate) bowls: Vec<(String, Bowl)>,
}

impl SharedParty {
    /// Leaves out the ticks, the swaps and the budget, which are the host's own business. The bowls are
    /// numbered, because an id tells when its bowl was made.
    pub(crate) fn new(party: &Party, bowls: &[(String, Bowl)]) -> Self {
        let number_of = |id: &str| {
            let index = bowls.iter().position(|(known, _)| known == id)?;
            Some(index.to_string())
        };
        let mut party = party.clone().without_ticks();
        party.swaps.clear();
        party.fields.budget = TypedNumber::default();
        party.bowls.retain_mut(|bowl| {
            bowl.alternative.take_if(|id| number_of(id).is_none());
            number_of(&bowl.id).is_some()
        });
        party.change_bowl_ids(&mut |id| number_of(id));
        let numbered = bowls.iter().enumerate();
        Self {
            party,
            bowls: numbered
                .map(|(index, (_, bowl))| (index.to_string(), bowl.clone()))
                .collect(),
        }
    }
}

impl Saved for SharedParty {
    const KIND: Kind = Kind("party-link");
    const CATEGORY: Category = Category::Incidental;

    fn write(&self, record: &mut Record) {
        record.add("party", &self.party.to_record("").body());
        for (id, bowl) in &self.bowls {
            record.add("bowl", &bowl.to_record(id).body());
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let [party, bowls @ ..] = &held_records(record).ok()?[..] else {
            return None;
        };
        let bowls = bowls
            .iter()
            .map(|bowl| Some((bowl.id.clone(), bowl.read_as()?)));
        let shared = Self {
            party: party.read_as()?,
            bowls: bowls.collect::<Option<_>>()?,
        };
        // A link must not name a bowl that it does not carry, since that id could be the user's own.
        let is_carried = |id: &&String| shared.bowls.iter().any(|(carried, _)| carried == *id);
        let ids = shared.party.bowl_ids();
        let is_whole = ids.len() == shared.bowls.len() && ids.iter().all(is_carried);
        is_whole.then_some(shared)
    }

    fn check_link(record: &Record) -> Result<(), Unreadable> {
        held_records(record).map(drop)
    }
}

fn held_records(record: &Record) -> Result<Vec<Record>, Unreadable> {
    let bodies = record.fields.iter();
    bodies.map(|(_, body)| Record::from_body(body)).collect()
}
