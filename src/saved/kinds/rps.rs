use super::{Envelope, Setting, Tally, throws};
use crate::rps::{Computer, Hand, Leads, outcome};
use crate::saved::{Kind, Record, Saved, Store};
use crate::{Outcome, dice::winner};

/// A game of rock-paper-scissors. It can be endless, so only its last throws are kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Match {
    pub(crate) against: Computer,
    /// The wins that end it, or 0 for an endless game.
    pub(crate) first_to: u32,
    pub(crate) tally: Tally,
    /// The player's hand and the computer's, oldest first.
    pub(crate) recent: Vec<(Hand, Hand)>,
    pub(crate) leads: Leads,
    pub(crate) ended: bool,
}

impl Match {
    /// The values that `first_to` can have.
    pub(crate) const LENGTHS: [u32; 4] = [0, 3, 10, 25];
    const KEPT_THROWS: usize = 20;

    pub(crate) fn throw(&mut self, player: Hand, computer: Hand) {
        self.tally.count(outcome(player, computer));
        self.recent.push((player, computer));
        if self.recent.len() > Self::KEPT_THROWS {
            self.recent.remove(0);
        }
        self.leads.record(self.tally.played(), self.lead());
        self.ended = self.first_to > 0 && self.most_wins() >= self.first_to;
    }

    pub(crate) fn lead(&self) -> i32 {
        self.tally.won.wrapping_sub(self.tally.lost).cast_signed()
    }

    /// Who is ahead.
    pub(crate) fn standing(&self) -> Outcome {
        winner(self.tally.won, self.tally.lost)
    }

    /// Makes this the game at `#/rps`.
    pub(crate) fn put_on_table(&self, id: &str, store: &mut Store) {
        Setting::RpsOpponent.set(store, self.against.name());
        let current = Setting::current_against(self.against);
        if current.get(store).as_deref() != Some(id) {
            // It was opened in another game.
            store.remove(Kind::Seal, &Envelope::Opened.id(self.against));
            current.set(store, id);
        }
    }

    fn most_wins(&self) -> u32 {
        self.tally.won.max(self.tally.lost)
    }

    fn keeps_to_its_length(&self) -> bool {
        let may_go_on = self.first_to == 0 || self.most_wins() < self.first_to;
        Self::LENGTHS.contains(&self.first_to)
            && (may_go_on || (self.ended && self.most_wins() == self.first_to))
    }
}

impl Saved for Match {
    const KIND: Kind = Kind::Rps;

    fn write(&self, record: &mut Record) {
        self.tally.write("tally", record);
        throws::write("last", &self.recent, record);
        record.add_number("ended", self.ended.into());
        if self.against != Computer::default() {
            record.add("against", self.against.name());
        }
        if self.first_to > 0 {
            record.add_number("to", self.first_to);
        }
        record.add_numbers("leads", self.leads.samples());
    }

    fn read(record: &Record) -> Option<Self> {
        let recent = throws::read("last", Self::KEPT_THROWS, record)?;
        let mut replayed = Tally::default();
        for &(player, computer) in &recent {
            replayed.count(outcome(player, computer));
        }
        let tally = Tally::read("tally", record).filter(|all| all.covers(replayed))?;
        let game = Self {
            against: record
                .get("against")
                .map_or(Some(Computer::default()), Computer::named)?,
            first_to: record.get("to").map_or(Some(0), |_| record.number("to"))?,
            leads: Leads::new(record.numbers("leads")?, tally.played())?,
            ended: record.number("ended")? != 0,
            tally,
            recent,
        };
        game.keeps_to_its_length().then_some(game)
    }
}

pub(super) fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let both = Match::read(later).zip(Match::read(earlier));
    both.is_some_and(|(later, earlier)| {
        let since = later.tally.played().saturating_sub(earlier.tally.played());
        let before_those = later.recent.iter().rev().skip(since as usize);
        let mut kept_by_both = before_those.zip(earlier.recent.iter().rev());
        !earlier.ended
            && later.tally.covers(earlier.tally)
            && kept_by_both.all(|(one, other)| one == other)
    })
}
