use crate::dice::{Game, Move, Opponent, Table, Target, house_holds};
use crate::input::cut_to;
use crate::saved::{Kind, Record, Saved};
use crate::{Seed, Side};

/// A real game has about fifty; this bounds the work of replaying a made-up one.
const MAX_MOVES: usize = 2000;

/// A dice game. The faces are the past; the seed only deals what is still to come.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DiceRecord {
    pub(crate) game: Game,
    /// Only a finished game can do without.
    pub(crate) seed: Option<Seed>,
    /// Whether each turn has a die of its own, so that a friend can be dealt the same.
    pub(crate) by_turns: bool,
    /// Two people are judged by the perfect odds.
    pub(crate) opponent: Opponent,
    /// Two people, by side. An empty name has not been given.
    pub(crate) people: Option<[String; 2]>,
    /// The coach or a hint was shown.
    pub(crate) helped: bool,
    /// It was taken up in the middle of another game.
    pub(crate) practice: bool,
    pub(crate) daily: bool,
    /// What the player's errors cost, in ten-thousandths, if the game counts as progress. It spares
    /// the progress page solving every target that was ever played.
    pub(crate) cost: Option<u32>,
    /// A friend's finished game on the same dice, and whether it had help.
    pub(crate) rival: Option<(Game, bool)>,
}

impl DiceRecord {
    pub(crate) const MAX_NAME_CHARACTERS: usize = 20;

    /// The original game, as CPython deals it.
    pub(crate) fn original(seed: Seed) -> Self {
        Self {
            game: Game::new(Target::ORIGINAL),
            seed: Some(seed),
            by_turns: false,
            opponent: Opponent::House,
            people: None,
            helped: false,
            practice: false,
            daily: false,
            cost: None,
            rival: None,
        }
    }

    pub(crate) fn table(&self) -> Option<Table> {
        let resume = if self.by_turns {
            Table::resume_by_turns
        } else {
            Table::resume
        };
        Some(resume(self.seed.as_ref()?, self.game.clone()).against(self.opponent))
    }

    /// A game of the player's own against the computer, from its start.
    pub(crate) fn is_contest(&self) -> bool {
        self.people.is_none() && !self.practice
    }

    pub(crate) fn can_challenge(&self) -> bool {
        self.is_contest() && self.by_turns && self.seed.is_some() && self.game.outcome().is_some()
    }

    pub(crate) fn is_person(&self, side: Side) -> bool {
        side == Side::Player || self.people.is_some()
    }

    /// The same for every game with the same dice and the same task.
    pub(crate) fn deal(&self) -> Option<String> {
        let seed = self.seed.as_ref().filter(|_| self.is_contest())?;
        Some(match self.by_turns {
            true => format!(
                "{seed} {} {}",
                self.game.target().points(),
                self.opponent.name()
            ),
            false => seed.to_string(),
        })
    }

    fn flags(&mut self) -> [(&'static str, &mut bool); 4] {
        [
            ("by-turns", &mut self.by_turns),
            ("helped", &mut self.helped),
            ("practice", &mut self.practice),
            ("daily", &mut self.daily),
        ]
    }
}

impl Saved for DiceRecord {
    const KIND: Kind = Kind::Dice;

    fn write(&self, record: &mut Record) {
        if let Some(seed) = &self.seed {
            record.add("seed", &seed.to_string());
        }
        record.add_number("to", self.game.target().points());
        record.add("moves", &write_moves(&self.game));
        if self.opponent != Opponent::House {
            record.add("against", self.opponent.name());
        }
        if let Some([second, first]) = &self.people {
            record.add("first", first);
            record.add("second", second);
        }
        for (name, _) in self
            .clone()
            .flags()
            .into_iter()
            .filter(|(_, is_set)| **is_set)
        {
            record.add(name, "1");
        }
        if let Some(cost) = self.cost {
            record.add_number("cost", cost);
        }
        if let Some((game, helped)) = &self.rival {
            record.add(
                if *helped { "helped-rival" } else { "rival" },
                &write_moves(game),
            );
        }
    }

    fn read(record: &Record) -> Option<Self> {
        let target = Target::new(record.number("to")?)?;
        let against = record.get("against").unwrap_or(Opponent::House.name());
        let opponent = Opponent::ALL
            .into_iter()
            .find(|known| known.name() == against)?;
        let name = |field| Some(cut_to(record.get(field)?, Self::MAX_NAME_CHARACTERS).to_owned());
        let mut read = Self {
            game: replay(record.get("moves")?, target, opponent)?,
            seed: record.get("seed").map(str::parse).transpose().ok()?,
            people: name("second").zip(name("first")).map(<[String; 2]>::from),
            cost: record.number("cost"),
            opponent,
            ..Self::original(0.into())
        };
        for (name, flag) in read.flags() {
            *flag = record.get(name).is_some();
        }
        if let Some(moves) = record.get("rival").or(record.get("helped-rival")) {
            let game = replay(moves, target, opponent).filter(|game| game.outcome().is_some())?;
            read.rival = Some((game, record.get("rival").is_none()));
        }
        let fits = read.people.is_none() || opponent == Opponent::Perfect;
        (fits && (read.seed.is_some() || read.game.outcome().is_some())).then_some(read)
    }
}

fn write_moves(game: &Game) -> String {
    game.moves()
        .into_iter()
        .map(|(_, played)| played.letter())
        .collect::<String>()
}

/// The house must have kept its rule. Any other choice stands as it was made, so that a better
/// opponent in a later release cannot spoil an old game.
fn replay(moves: &str, target: Target, opponent: Opponent) -> Option<Game> {
    let is_house =
        |game: &Game| opponent == Opponent::House && game.to_move() == Some(Side::Computer);
    let must_hold = |game: &Game| {
        is_house(game)
            && game
                .open_turn()
                .is_some_and(|turn| house_holds(turn.last_roll()))
    };
    let mut game = Game::new(target);
    for letter in Some(moves).filter(|all| all.len() <= MAX_MOVES)?.chars() {
        let played = Move::from_letter(letter)?;
        if is_house(&game) && (played == Move::Hold) != must_hold(&game) {
            return None;
        }
        game.play(played).ok()?;
    }
    (!must_hold(&game)).then_some(game)
}

pub(super) fn goes_on_from(later: &Record, earlier: &Record) -> bool {
    let same = |name| later.get(name) == earlier.get(name);
    let moves = later.get("moves").zip(earlier.get("moves"));
    same("seed") && same("to") && moves.is_some_and(|(long, short)| long.starts_with(short))
}
