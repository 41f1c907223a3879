//! The `dice` record, which holds one game for two.
//!
//! Usually that is a game against the computer. With the fields `first` and `second` it is a game
//! between two people. Such a record is written only for a link to a review, but the first release
//! also stored them: see `first_release.rs`.

use super::settings;
use crate::Side;
use crate::dice::rules::{Game, Move, Opponent, SharedResult, SoloGame};
use crate::dice::rules::{Target, TwoPersonGame, house_holds};
use crate::input::first_characters;
use crate::store::{Category, Kind, Merge, Record, Saved, Unreadable, Upgrade, import::Import};

/// A real game has about fifty moves. This limit bounds the work of replaying a made-up one.
const MAX_MOVES: usize = 2000;

/// Whatever a `dice` record holds. The store checks, merges and imports the kind through this type.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DiceRecord {
    Solo(SoloGame),
    TwoPeople(TwoPersonGame),
}

impl DiceRecord {
    pub(crate) fn game(&self) -> &Game {
        match self {
            Self::Solo(solo) => &solo.game,
            Self::TwoPeople(two_people) => &two_people.game,
        }
    }

    /// Returns how the odds expect the first seat to play. A person is expected to make no errors.
    pub(crate) fn opponent(&self) -> Opponent {
        match self {
            Self::Solo(solo) => solo.opponent,
            Self::TwoPeople(_) => Opponent::Perfect,
        }
    }
}

impl Saved for DiceRecord {
    const KIND: Kind = Kind("dice");
    /// Version 2 adds the flag `off-day`.
    const UPGRADES: &[Upgrade] = &[|_| Some(())];
    const CATEGORY: Category = Category::Game;
    const OPEN_SETTINGS: &[&str] = &[settings::CURRENT_DICE.id];

    fn write(&self, record: &mut Record) {
        match self {
            Self::Solo(solo) => solo.write(record),
            Self::TwoPeople(two_people) => two_people.write(record),
        }
    }

    fn read(record: &Record) -> Option<Self> {
        match SoloGame::read(record) {
            Some(solo) => Some(Self::Solo(solo)),
            None => TwoPersonGame::read(record).map(Self::TwoPeople),
        }
    }

    fn merge(ours: &Record, theirs: &Record) -> Merge {
        Merge::by_progress(ours, theirs, continues)
    }

    /// Only a finished game can be shared.
    fn check_link(record: &Record) -> Result<(), Unreadable> {
        match Self::read(record) {
            Some(shared) if shared.game().is_over() => Ok(()),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn import(import: &mut Import) {
        super::import::add_games(import);
    }
}

/// Whether `later` is the same game as `earlier`, with the same moves or more.
fn continues(later: &Record, earlier: &Record) -> bool {
    let has_same = |field| later.get(field) == earlier.get(field);
    let (Some(later_moves), Some(earlier_moves)) = (later.get("moves"), earlier.get("moves"))
    else {
        return false;
    };
    has_same("seed") && has_same("to") && later_moves.starts_with(earlier_moves)
}

impl Saved for SoloGame {
    const KIND: Kind = DiceRecord::KIND;

    fn write(&self, record: &mut Record) {
        if let Some(seed) = &self.seed {
            record.add("seed", seed);
        }
        write_game(record, &self.game, self.opponent);
        write_flag(record, "by-turns", self.has_die_per_turn);
        write_flag(record, "helped", self.was_helped);
        write_flag(record, "practice", self.is_practice);
        write_flag(record, "daily", self.is_daily);
        write_flag(record, "off-day", self.is_off_day);
        if let Some(cost) = &self.error_cost {
            record.add("cost", cost);
        }
    }

    fn read(record: &Record) -> Option<Self> {
        if read_names(record).is_some() {
            return None;
        }
        let (game, opponent) = read_game(record, "moves")?;
        let seed = match record.get("seed") {
            Some(seed) => Some(seed.parse().ok()?),
            None if game.is_over() => None,
            // An unfinished game could not go on without a seed.
            None => return None,
        };
        Some(Self {
            game,
            seed,
            opponent,
            has_die_per_turn: record.get("by-turns").is_some(),
            was_helped: record.get("helped").is_some(),
            is_practice: record.get("practice").is_some(),
            is_daily: record.get("daily").is_some(),
            is_off_day: record.get("off-day").is_some(),
            error_cost: record.number("cost"),
        })
    }
}

impl Saved for TwoPersonGame {
    const KIND: Kind = DiceRecord::KIND;

    fn write(&self, record: &mut Record) {
        write_game(record, &self.game, Opponent::Perfect);
        let [first, second] = &self.names;
        record.add("first", first);
        record.add("second", second);
        write_flag(record, "helped", self.was_helped);
        write_flag(record, "practice", self.is_practice);
    }

    fn read(record: &Record) -> Option<Self> {
        let names = read_names(record)?;
        let (game, Opponent::Perfect) = read_game(record, "moves")? else {
            return None;
        };
        Some(Self {
            game,
            names,
            was_helped: record.get("helped").is_some(),
            is_practice: record.get("practice").is_some(),
        })
    }
}

/// A flag that is not set is left out.
pub(super) fn write_flag(record: &mut Record, field: &str, is_set: bool) {
    if is_set {
        record.add(field, "1");
    }
}

fn write_game(record: &mut Record, game: &Game, opponent: Opponent) {
    record.add("to", &game.target().points());
    record.add("moves", &game.letters());
    if opponent != Opponent::House {
        record.add("against", opponent.name());
    }
}

fn read_names(record: &Record) -> Option<[String; 2]> {
    let names = [record.get("first")?, record.get("second")?];
    Some(names.map(|name| first_characters(name, SharedResult::MAX_NAME_CHARACTERS).to_owned()))
}

/// Replays the moves in this field. Returns `None` if they break the rules.
///
/// The original computer's decisions are checked too, since its rule never changes. Other decisions
/// are accepted as they were made, so that a better opponent in a later release spoils no old game.
pub(super) fn read_game(record: &Record, moves_field: &str) -> Option<(Game, Opponent)> {
    let opponent = match record.get("against") {
        Some(name) => Opponent::named(name)?,
        None => Opponent::House,
    };
    let letters = record.get(moves_field)?;
    if letters.len() > MAX_MOVES {
        return None;
    }

    let is_house_to_move =
        |game: &Game| opponent == Opponent::House && game.to_move() == Some(Side::Computer);
    let must_hold = |game: &Game| {
        let turn = game.open_turn();
        is_house_to_move(game) && turn.is_some_and(|turn| house_holds(turn.last_roll()))
    };
    let mut game = Game::new(Target::new(record.number("to")?)?);
    for letter in letters.chars() {
        let played = Move::from_letter(letter)?;
        if is_house_to_move(&game) && (played == Move::Hold) != must_hold(&game) {
            return None;
        }
        game.play(played).ok()?;
    }
    // The computer holds straight after its roll, so a game is never saved between the two.
    if must_hold(&game) {
        return None;
    }
    Some((game, opponent))
}
