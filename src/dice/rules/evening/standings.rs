//! An evening's results without its moves: the wins of each person, and who lost each decider.
//! They are small enough to send in a link.

use super::{Evening, EveningGame, PersonId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standings {
    /// How many races were finished. Deciders are not counted.
    pub(crate) race_count: u32,
    /// Whoever has the most wins is first. Among equals, the higher score in the last race is.
    pub(crate) people: Vec<Standing>,
    /// The newest is first.
    pub(crate) deciders: Vec<DeciderResult>,
}

/// One person's row in the standings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) name: String,
    /// The number of the person's colour and shape.
    pub(crate) badge: usize,
    pub(crate) wins: u32,
    /// It is `None` for someone who was not in the last race.
    pub(crate) last_score: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct DeciderResult {
    pub(crate) question: String,
    pub(crate) loser: String,
}

impl Evening {
    /// A shared win counts as a whole win for each winner.
    pub(crate) fn wins(&self, person: PersonId) -> u32 {
        let is_won = |game: &&EveningGame| {
            let seat = game.seat_of(person);
            seat.is_some_and(|seat| game.engine.winners().contains(&seat))
        };
        self.games.iter().filter(is_won).count() as u32
    }

    /// `names` has the name to show for each of the evening's people.
    pub(crate) fn standings(&self, names: &[String]) -> Standings {
        let finished = self.games.iter().filter(|game| game.engine.is_over());
        let (deciders, races): (Vec<_>, Vec<_>) = finished.partition(|game| game.is_decider());
        let last_score = |person| {
            let race = races.last()?;
            Some(race.engine.scores()[race.seat_of(person)?])
        };

        let mut people: Vec<Standing> = Vec::new();
        for (id, person) in self.people.iter().enumerate() {
            if self.left_without_playing(id) {
                continue;
            }
            let standing = Standing {
                name: names[id].clone(),
                badge: person.badge,
                wins: self.wins(id),
                last_score: last_score(id),
            };
            // Inserting in order keeps a sorting routine out of the download.
            let place = people.partition_point(|other| other.rank() >= standing.rank());
            people.insert(place, standing);
        }

        Standings {
            race_count: races.len() as u32,
            people,
            deciders: deciders
                .iter()
                .rev()
                .filter_map(|game| decider_result(game, names))
                .collect(),
        }
    }
}

fn decider_result(decider: &EveningGame, names: &[String]) -> Option<DeciderResult> {
    let losing_seat = *decider.engine.lowest().first()?;
    Some(DeciderResult {
        question: decider.question.clone(),
        loser: names[decider.people_by_seat[losing_seat]].clone(),
    })
}

impl Standing {
    /// A higher rank comes earlier in the standings.
    fn rank(&self) -> (u32, Option<u32>) {
        (self.wins, self.last_score)
    }
}

impl Standings {
    /// Returns the people with the most wins. There are none until the first race ends.
    pub(crate) fn leaders(&self) -> impl Iterator<Item = &Standing> {
        let people = self.people.iter();
        people.take_while(|person| person.wins > 0 && person.wins == self.people[0].wins)
    }
}
