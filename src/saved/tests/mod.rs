mod versions;

pub(super) use versions::upgrades_of_a_later_release;

use super::backup::{self, Refusal};
use super::link::{self, Shared};
use super::*;
use crate::Side;
use crate::classic::Transcript;
use crate::dice::{Seating, Session};
use crate::rps::{ByHand, Computer, Cue, Hand, Match, Memory, Seal};
use crate::{tally::Tally, totals::Totals};
use proptest::prelude::*;

// Every later release must open these. Their checksums come from zlib, not from this code.
const READER_BACKUP_1: &str = include_str!("../../../tests/data/formats/backup-1-reader.txt");
const BACKUP_1: &str = include_str!("../../../tests/data/formats/backup-1.txt");
const LINKS_1: &str = include_str!("../../../tests/data/formats/links-1.txt");
const UNFINISHED: &str = "1a0f0001000000000a2";

fn store_with(file: &str) -> Store {
    let mut store = Store::new(Box::<MemoryStorage>::default());
    backup::import(&mut store, file).unwrap();
    store
}

fn file_of(bodies: &[&str]) -> String {
    let line = |body: &&str| format!("{body}|{}\n", record::checksum(body.as_bytes()));
    let lines: String = bodies.iter().map(line).collect();
    format!("Parlour backup\n{lines}End: {}\n", bodies.len())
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
    let game = store.load::<Session>(UNFINISHED).unwrap().game;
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
    assert_eq!(totals::of_all_devices(&mut store).dice.won, 12);
    assert_eq!(setting::LANGUAGE.get(&mut store).unwrap(), "fi");
    let two: Session = store.load("1a0f0004000000000a6").unwrap();
    let (first, second) = ("Aino".into(), "민수".into());
    assert_eq!(
        (two.seating, two.practice),
        (Seating::TwoPeople { first, second }, true)
    );
    let rivalled: Session = store.load("1a0f0005000000000a7").unwrap();
    assert_eq!(
        (
            rivalled.cost,
            rivalled.rival.unwrap().game.score(Side::Player)
        ),
        (Some(1667), 11)
    );
    assert_eq!(
        totals::of_all_devices(&mut store).unaided.perfect.expected,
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
    let memory = store.load::<Memory>(MEMORY).unwrap();
    assert_eq!(memory.0[2], (Hand::Scissors, Hand::Rock));
    let opened: Seal = store.load("reader-opened").unwrap();
    assert_eq!(opened.contents(), "rock:ffeeddccbbaa99887766554433221100");
    let motive = opened.motive.unwrap();
    assert_eq!(
        (motive.expected, motive.lean),
        (
            ByHand {
                rock: 21,
                paper: 27,
                scissors: 52
            },
            Cue::AfterResult
        )
    );

    store.save("1a0f0006000000000a8", &game);
    store.save(MEMORY, &memory);
    store.save("reader-opened", &opened);
    let mut lines: Vec<String> = backup::export(&mut store)
        .lines()
        .map(String::from)
        .collect();
    lines.retain(|line| !READER_BACKUP_1.lines().any(|known| known == line));
    assert_eq!(lines, [""; 0]);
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
        let refusal = backup::import(&mut store_with(BACKUP_1), &file_of(&[body]));
        assert_eq!(refusal, Err(Refusal::DamagedLine(2)), "{body}");
    }
}

#[test]
fn imported_throws_replace_ours_only_if_they_go_on_from_them() {
    let memory = |throws: &str| file_of(&[&format!("1|memory|player|throws={throws}")]);
    for (theirs, kept) in [("RSPPSR", 3), ("RS", 2), ("SSSSSSSS", 2)] {
        let mut store = store_with(&memory("RSPP"));
        backup::import(&mut store, &memory(theirs)).unwrap();
        assert_eq!(store.load::<Memory>(MEMORY).unwrap().0.len(), kept);
    }
}

#[test]
fn version_1_links_open() {
    let opened: Vec<_> = LINKS_1
        .lines()
        .map(|code| link::decode(code).unwrap())
        .collect();
    let [
        Shared::Game(Session { game, .. }),
        Shared::Bowl(bowl),
        Shared::Challenge(theirs),
    ] = &opened[..]
    else {
        panic!("{opened:?}");
    };
    assert_eq!(
        (game.score(Side::Player), game.score(Side::Computer)),
        (48, 30)
    );
    assert!(theirs.daily && theirs.helped && theirs.by_turns && theirs.game == *game);
    assert_eq!(bowl.name, "Talon <b>booli</b> 100%");
    let volumes = bowl
        .contents()
        .unwrap()
        .0
        .into_iter()
        .map(|row| row.millilitres.round());
    assert_eq!(
        volumes.collect::<Vec<_>>(),
        [1400.0, 3000.0, 62.0, 1002.0, 0.0]
    );
    assert_eq!(link::encode(&opened[1]), LINKS_1.lines().nth(1).unwrap());
}

#[test]
fn a_cut_or_altered_link_never_opens_as_something_else() {
    for code in LINKS_1.lines() {
        for place in 0..code.len() {
            assert_eq!(link::decode(&code[..place]), Err(Unreadable::Damaged));
            for letter in ["A", "7", "_", ""] {
                let altered = [&code[..place], letter, &code[place + 1..]].concat();
                assert!(
                    altered == code || link::decode(&altered).is_err(),
                    "{altered}"
                );
            }
        }
        for ending in [".", ").", "!", "_", "…", "에서", "\"), right"] {
            assert_eq!(link::decode(&format!("{code}{ending}")), link::decode(code));
        }
    }
    assert_eq!(
        link::decode(&link::seal("2|anything")),
        Err(Unreadable::Newer)
    );
    assert_eq!(
        link::decode(&"A".repeat(100_001)),
        Err(Unreadable::TooLarge)
    );
}

#[test]
fn a_game_that_breaks_the_rules_is_damaged() {
    // The house holds on a low roll, rolls on after a high one, or is left in mid-air.
    for moves in ["1h", "45h", "4", "h", "7", "4hh", "4hx", "4h666666666h4h"] {
        let refusal = backup::import(&mut store_with(BACKUP_1), &dice(moves));
        assert_eq!(refusal, Err(Refusal::DamagedLine(2)), "{moves}");
    }
}

#[test]
fn a_file_is_read_as_windows_saves_it() {
    let resaved = format!("\u{feff}\r\n{}  ", BACKUP_1.replace('\n', " \r\n\r\n"));
    let exported = backup::export(&mut store_with(&resaved));
    assert_eq!(sorted(&exported), sorted(BACKUP_1));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let twice = "1|setting|language|is=fi";
    for (file, cause) in [
        ("{}".to_owned(), Refusal::NotABackup),
        (BACKUP_1[..300].to_owned(), Refusal::CutShort),
        (BACKUP_1.replace("End: ", "End: 1"), Refusal::CutShort),
        (
            BACKUP_1.replace("seed=67", "seed=68"),
            Refusal::DamagedLine(3),
        ),
        (BACKUP_1.replace("\n1|rps", "\n2|rps"), Refusal::Newer),
        (file_of(&["1|poker|a"]), Refusal::Newer),
        (file_of(&[twice, twice]), Refusal::DamagedLine(3)),
        (" ".repeat(10_000_001), Refusal::TooLarge),
    ] {
        let mut store = store_with(&file_of(&[]));
        assert_eq!(backup::import(&mut store, &file), Err(cause));
        assert!(store.lines().is_empty());
    }
}

#[test]
fn merging_keeps_the_game_that_went_further_or_both() {
    for (theirs, changed, games) in [("114h", 0, 1), ("114h44h", 1, 1), ("114h4h", 1, 2)] {
        let mut store = store_with(&dice("114h44"));
        assert_eq!(backup::import(&mut store, &dice(theirs)), Ok(changed));
        assert_eq!(backup::import(&mut store, &dice(theirs)), Ok(0));
        assert_eq!(store.list(&[Kind::Dice]).len(), games);
    }
}

#[test]
fn a_game_of_throws_that_went_two_ways_is_kept_twice() {
    let game = |fields: &str| file_of(&[&format!("1|rps|{UNFINISHED}|{fields}|ended=0")]);
    let mut store = store_with(&game("tally=2,0,0|last=RSRS"));
    backup::import(&mut store, &game("tally=2,1,0|last=RSRSPP")).unwrap();
    assert_eq!(store.list(&[Kind::Rps]).len(), 1);
    backup::import(&mut store, &game("tally=3,1,0|last=RSRSPRRR")).unwrap();
    assert_eq!(store.list(&[Kind::Rps]).len(), 2);
}

#[test]
fn one_more_damaged_record_displaces_at_most_one() {
    let mut storage = MemoryStorage::default();
    for id in 0..=100 {
        storage.set(&format!("parlour:rps:{id}"), &format!("broken {id}"));
    }
    let mut store = Store::new(Box::new(storage));
    for id in 0..=100 {
        assert_eq!(store.load::<Match>(&id.to_string()), None);
        assert_eq!(store.list(&[Kind::Damaged]).len(), (id + 1).min(100));
    }
}

#[test]
fn totals_add_up_across_devices_and_never_twice() {
    let one_win = Totals {
        dice: Tally {
            won: 1,
            ..Tally::default()
        },
        ..Totals::default()
    };
    let mut phone = store_with(BACKUP_1);
    totals::add(&mut phone, "phone", one_win);
    let mut laptop = store_with(&backup::export(&mut phone));
    totals::add(&mut laptop, "laptop", one_win);
    totals::add(&mut phone, "unused", one_win);
    for _ in 0..2 {
        backup::import(&mut phone, &backup::export(&mut laptop)).unwrap();
        assert_eq!(totals::of_all_devices(&mut phone).dice.won, 15);
    }
}

proptest! {
    #![proptest_config(crate::seeded::seeded())]

    #[test]
    fn any_text_survives_a_record(value in any::<String>(), awkward in "[|%=\n\r 0-9a]{0,8}") {
        let mut record = format::empty_record(Kind::Damaged, "a");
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
