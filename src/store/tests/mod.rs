mod disk;
mod evenings;
mod import_limits;
mod import_throws;
mod import_undo;
mod importing;
mod links;
mod outages;
mod parties;
mod results;
mod versions;

pub(crate) use disk::Disk;
pub(super) use versions::upgrades_of_a_later_release;

use super::backup::{self, Refusal};
use super::checks::import;
use super::import::{Added, LeftOut, Plan, Scope};
use super::link;
use super::memory_storage::MemoryStorage;
use super::setting::SettingText;
use super::*;
use crate::Side;
use crate::classic::rules::Transcript;
use crate::dice::records::{DiceTotals, friends_results};
use crate::dice::rules::{SharedResult, SoloGame};
use crate::punch::records::bowls;
use crate::punch::rules::bowl::Bowl;
use crate::rps::records::{MEMORY_ID, totals::throw_tally};
use crate::rps::rules::{ByHand, Computer, Cue, Hand, Match, Memory, Motive, Seal, Throw};

/// Every feature's settings.
mod settings {
    pub(super) use crate::dice::records::settings::*;
    pub(super) use crate::punch::records::settings::*;
    pub(super) use crate::rps::records::settings::*;
    pub(super) use crate::shell::settings::*;
}
use proptest::prelude::*;

// Every later release must open these. Their checksums come from zlib, not from this code.
const READER_BACKUP_1: &str = include_str!("../../../tests/data/formats/backup-1-reader.txt");
const BACKUP_1: &str = include_str!("../../../tests/data/formats/backup-1.txt");
const BACKUP_2: &str = include_str!("../../../tests/data/formats/backup-2.txt");
const LINKS_1: &str = include_str!("../../../tests/data/formats/links-1.txt");
const UNFINISHED: &str = "1a0f0001000000000a2";

/// A device that holds just what the backup has, as the device that made it did.
fn store_with(file: &str) -> Store {
    Disk::holding(file).store()
}

fn named(name: &str) -> Bowl {
    let name = name.to_owned();
    Bowl {
        name,
        ..Bowl::sample()
    }
}

fn bowl_names(store: &mut Store) -> Vec<String> {
    let all = bowls::all(store).into_iter();
    let mut names: Vec<_> = all.map(|(_, bowl)| bowl.name).collect();
    names.sort_unstable();
    names
}

fn file_of(bodies: &[&str]) -> String {
    let line = |body: &&str| format!("{body}|{}\n", record::checksum(body.as_bytes()));
    let lines: String = bodies.iter().map(line).collect();
    format!("Parlour backup\n{lines}End: {}\n", bodies.len())
}

fn file_of_many(count: usize, body: impl Fn(usize) -> String) -> String {
    let bodies: Vec<_> = (0..count).map(body).collect();
    file_of(&bodies.iter().map(String::as_str).collect::<Vec<_>>())
}

fn plan(file: &str, scope: Scope, store: &mut Store) -> Plan {
    Plan::new(&backup::read(file).unwrap(), scope, store)
}

/// Imports everything, and returns what the user is told.
fn import_all(store: &mut Store, file: &str) -> (Added, LeftOut) {
    let plan = plan(file, Scope::Everything, store);
    plan.apply(store).unwrap();
    (plan.added, plan.left_out)
}

/// Imports everything, and returns how many games and bowls that added.
fn games_and_bowls(store: &mut Store, file: &str) -> (usize, usize) {
    let (added, _) = import_all(store, file);
    (games_in(&added), added.counts.of(Bowl::KIND))
}

fn games_in(added: &Added) -> usize {
    added.counts.of_category(Category::Game)
}

fn empty_store() -> Store {
    Disk::default().store()
}

fn sorted(file: &str) -> Vec<&str> {
    let mut lines: Vec<_> = file.lines().collect();
    lines.sort_unstable();
    lines
}

fn dice(moves: &str) -> String {
    file_of(&[&format!("1|dice|{UNFINISHED}|seed=67|to=45|moves={moves}")])
}

#[test]
fn a_version_1_backup_opens_whole() {
    let mut store = store_with(BACKUP_1);
    let game = store.load::<SoloGame>(UNFINISHED).unwrap().game;
    assert_eq!(
        (
            game.score(Side::Computer),
            game.open_turn().unwrap().points()
        ),
        (6, 8)
    );
    let rps: Match = store.load("1a0f0002000000000a3").unwrap();
    assert_eq!((rps.tally.played(), rps.recent.len()), (24, 20));
    assert_eq!(
        store.load::<Transcript>("rps").unwrap().answers,
        ["0", "1", "3"]
    );
    assert_eq!(
        DiceTotals::among(&totals::of_all_devices(&mut store))
            .all
            .won,
        12
    );
    assert_eq!(settings::LANGUAGE.get(&mut store).unwrap(), "fi");
    // Its two-person game and its friend's moves are checked in `evenings.rs` and `results.rs`.
    assert_eq!(
        DiceTotals::among(&totals::of_all_devices(&mut store))
            .unaided
            .perfect
            .expected,
        10780
    );
    assert_eq!(sorted(&backup::export(&mut store)), sorted(BACKUP_1));
}

#[test]
fn a_version_1_backup_of_games_with_the_reader_opens_whole() {
    let mut store = store_with(READER_BACKUP_1);
    let game: Match = store.load("1a0f0006000000000a8").unwrap();
    assert_eq!((game.against, game.first_to), (Computer::Reader, 3));
    assert_eq!(game.leads.samples(), [1, 1, 0, 1, 2]);
    let memory = store.load::<Memory>(MEMORY_ID).unwrap();
    assert_eq!(memory.0[2], Throw::new(Hand::Scissors, Hand::Rock));
    let opened: Seal = store.load("reader-opened").unwrap();
    assert_eq!(opened.contents(), "rock:ffeeddccbbaa99887766554433221100");
    let reason = opened.reason.unwrap();
    assert_eq!(
        (reason.expected, reason.motive),
        (
            ByHand {
                rock: 21,
                paper: 27,
                scissors: 52
            },
            Motive::Win(Cue::AfterResult)
        )
    );

    store.save("1a0f0006000000000a8", &game);
    store.save(MEMORY_ID, &memory);
    store.save("reader-opened", &opened);
    let mut lines: Vec<String> = backup::export(&mut store)
        .lines()
        .map(String::from)
        .collect();
    // A game is of a later version now, with the same fields.
    let fields = |line: &str| line.rsplit_once('|').map(|(body, _)| body[1..].to_owned());
    lines.retain(|line| {
        !READER_BACKUP_1
            .lines()
            .any(|known| fields(known) == fields(line))
    });
    assert_eq!(lines, [""; 0]);
}

#[test]
fn a_backup_with_version_2_settings_opens_whole() {
    let mut store = store_with(&file_of(&[]));
    import(&mut store, BACKUP_2).unwrap();
    assert_eq!(bowl_names(&mut store), ["Sima", "화채"]);
    let chosen = bowls::Choice::Kept("1a0f0007000000000a9".into());
    assert_eq!(settings::CURRENT_BOWL.get(&mut store), Some(chosen));
    assert_eq!(
        settings::LANGUAGE.get(&mut store_with(BACKUP_2)).unwrap(),
        "ko"
    );
}

#[test]
fn a_version_2_bowl_opens_with_its_notes_from_a_backup_and_a_link() {
    let backup = include_str!("../../../tests/data/formats/backup-2-notes.txt");
    let code = include_str!("../../../tests/data/formats/links-2.txt").trim();
    let bowl: Bowl = store_with(backup).load("1a0f0009000000000ab").unwrap();
    assert_eq!(bowl.notes, "Heat it.\nDo not boil.");
    assert_eq!(link::decode(code).unwrap().read_as(), Some(bowl));
}

#[test]
fn a_version_3_bowl_opens_with_its_questions_its_answers_and_its_packages() {
    let backup = include_str!("../../../tests/data/formats/backup-3.txt");
    let code = include_str!("../../../tests/data/formats/links-3.txt").trim();
    let bowl: Bowl = store_with(backup).load("1a0f000a000000000ac").unwrap();
    assert_eq!(
        bowl.method(crate::punch::rules::Locale::EnUs),
        "Pour in the 3 l of cola."
    );
    let [_, cherries, bourbon] = &bowl.rows[..] else {
        panic!("not three rows");
    };
    assert_eq!(
        (cherries.size_unit.id(), cherries.has_alcohol),
        ("oz", Some(false))
    );
    assert!(bourbon.is_unconfirmed);
    assert_eq!(link::decode(code), Ok(bowl.to_record("")));
}

#[test]
fn version_2_totals_may_lack_a_game_that_was_never_played() {
    let mut store = store_with(include_str!(
        "../../../tests/data/formats/backup-totals-2.txt"
    ));
    let totals = totals::of_all_devices(&mut store);
    assert_eq!(throw_tally(&totals).as_numbers(), [3, 1, 2]);
    assert_eq!(DiceTotals::among(&totals), DiceTotals::default());
}

#[test]
fn the_first_release_s_working_bowl_is_one_of_the_bowls_and_opens_first() {
    let mut store = store_with(&file_of(&[
        "1|bowl|working|name=Tonight",
        "1|bowl|1a0f0003000000000a4|name=Recipe",
    ]));
    assert_eq!(bowl_names(&mut store), ["Recipe", "Tonight"]);
    assert_eq!(bowls::latest(&mut store).unwrap().1.name, "Tonight");
}

#[test]
fn throws_and_seals_that_break_the_rules_are_damaged() {
    let nonce = "ab".repeat(16);
    for body in [
        "1|rps|a|tally=4,0,0|last=|ended=1|to=3",
        "1|rps|a|tally=3,0,0|last=|ended=0|to=3",
        "1|rps|a|tally=0,0,0|last=|ended=0|to=4",
        "1|rps|a|tally=1,0,0|last=|ended=0|leads=2",
        "1|rps|a|tally=1,0,0|last=|ended=0|against=house",
        "1|memory|player|throws=RPS",
        &format!("1|seal|reader-next|by=random|hand=rock|nonce={nonce}"),
        &format!("1|memory|player|throws={}", "RR".repeat(1001)),
        &format!("1|seal|random-next|by=random|hand=rock|nonce={nonce}0"),
        &format!(
            "1|seal|random-next|by=random|hand=rock|nonce=+{}",
            &nonce[1..]
        ),
        &format!(
            "1|seal|reader-next|by=reader|hand=rock|nonce={nonce}|lean=people|expected=50,50,50"
        ),
    ] {
        let refusal = import(&mut store_with(BACKUP_1), &file_of(&[body]));
        assert_eq!(refusal, Err(Refusal::DamagedLine(2)), "{body}");
    }
}

#[test]
fn a_game_that_breaks_the_rules_is_damaged() {
    // The house holds on a low roll, rolls on after a high one, or is left in mid-air.
    for moves in ["1h", "45h", "4", "h", "7", "4hh", "4hx", "4h666666666h4h"] {
        let refusal = import(&mut store_with(BACKUP_1), &dice(moves));
        assert_eq!(refusal, Err(Refusal::DamagedLine(2)), "{moves}");
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded())]

    #[test]
    fn any_text_survives_a_record(value in any::<String>(), awkward in "[|%=\n\r 0-9a]{0,8}") {
        let mut record = format::empty_record(Damaged::KIND, "a");
        record.add("text", &(value + &awkward));
        prop_assert_eq!(record.line().lines().count(), 1);
        prop_assert_eq!(format::read_line(&record.line()), Ok(record));
    }

    #[test]
    fn edited_records_are_read_or_refused_cleanly(
        line: prop::sample::Index,
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..3usize, "[|=%,h0-9a-fRPSé.-]{0,3}"), 0..3),
    ) {
        let bodies: Vec<_> = BACKUP_1.lines().chain(READER_BACKUP_1.lines()).filter_map(|line| line.rsplit_once('|')).collect();
        let mut body: Vec<char> = line.get(&bodies).0.chars().collect();
        for (place, removed, added) in edits {
            let place = place.index(body.len());
            body.splice(place..(place + removed).min(body.len()), added.chars());
        }
        let body = String::from_iter(body);
        checks::link(&body);
        checks::backup(&body);
    }
}
