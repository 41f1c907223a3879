//! Evenings and their standings, and the two-person games that the first release stored.

use super::*;
use crate::dice::records::history::load_evening;
use crate::dice::rules::evening::Evening;

const BACKUP: &str = include_str!("../../../tests/data/formats/backup-evening-1.txt");
const BACKUP_WITH_FLAGS: &str = include_str!("../../../tests/data/formats/backup-evening-2.txt");
const CODE: &str = include_str!("../../../tests/data/formats/links-standings-1.txt");
const ID: &str = "1a0f000d000000000af";

#[test]
fn an_evening_and_its_standings_open_as_they_were() {
    let evening: Evening = store_with(BACKUP).load(ID).unwrap();
    let as_version_1 = evening.to_record(ID).body().replacen('2', "1", 1);
    assert!(BACKUP.contains(&format!("\n{as_version_1}|")));
    let standings = evening
        .standings(&["Aino", "Ben", "민수"].map(String::from))
        .to_record("");
    assert_eq!(link::decode(CODE), Ok(standings));
}

#[test]
fn an_import_keeps_the_evening_that_went_further_or_else_both() {
    let file = |moves| {
        file_of(&[&format!(
            "1|evening|{ID}|here=0:|here=1:|order=0,1|to=10|moves={moves}"
        )])
    };
    for (theirs, imported, kept) in [("4", 0, 1), ("4h5", 1, 1), ("45", 1, 2)] {
        let mut store = store_with(&file("4h"));
        assert_eq!(
            import(&mut store, &file(theirs))
                .unwrap()
                .counts
                .of(Evening::KIND),
            imported
        );
        assert_eq!(store.list(&[Evening::KIND]).len(), kept);
    }
}

#[test]
fn an_evening_that_breaks_the_rules_is_damaged() {
    for fields in [
        "here=0:",
        "here=0:|here=1:|practice=1",
        "here=0:|here=12:",
        "here=0:|here=1:|order=0,2|to=10|moves=",
        "here=0:|here=1:|order=0,0|to=10|moves=",
        "here=0:|here=1:|order=0,1|to=10|moves=h",
        "here=0:|here=1:|order=0,1|question=|moves=s",
    ] {
        let record = format::read_body(&format!("1|evening|{ID}|{fields}")).unwrap();
        assert_eq!(Evening::read(&record), None, "{fields}");
    }
}

#[test]
fn a_version_2_evening_opens_with_its_flags_and_is_written_as_it_was() {
    let id = "1a0f000f000000000b1";
    let evening: Evening = store_with(BACKUP_WITH_FLAGS).load(id).unwrap();
    assert!(evening.games[0].is_practice && evening.games[0].was_helped);
    assert!(BACKUP_WITH_FLAGS.contains(&evening.to_record(id).line()));
}

#[test]
fn the_first_release_s_two_person_game_opens_as_an_evening() {
    let evening = load_evening(&mut store_with(BACKUP_1), "1a0f0004000000000a6").unwrap();
    assert_eq!(
        evening.to_record("").body(),
        "2|evening||target=20|here=0:Aino|here=1:민수|order=0,1|to=20|moves=4h12|practice=1"
    );
}

/// Returns the moves of every game and evening in the store, in alphabetical order.
fn stored_moves(store: &mut Store) -> Vec<String> {
    let mut moves = Vec::new();
    for (id, _) in store.list(&[SoloGame::KIND, Evening::KIND]) {
        moves.push(load_evening(store, &id).unwrap().games[0].engine.letters());
    }
    moves.sort_unstable();
    moves
}

#[test]
fn a_two_person_game_and_the_evening_that_it_became_are_merged_as_one_game() {
    let as_game: fn(&str) -> String = |moves| {
        let players = "against=perfect|first=Aino|second=Ben";
        file_of(&[&format!("1|dice|{ID}|seed=5|to=10|moves={moves}|{players}")])
    };
    let as_evening: fn(&str) -> String = |moves| {
        let players = "here=0:Aino|here=1:Ben|order=0,1";
        file_of(&[&format!("2|evening|{ID}|{players}|to=10|moves={moves}")])
    };
    for (ours, theirs) in [(as_game, as_evening), (as_evening, as_game)] {
        for (their_moves, kept) in [("4", &["4h"][..]), ("4h5", &["4h5"]), ("45", &["45", "4h"])] {
            let mut store = store_with(&ours("4h"));
            import(&mut store, &theirs(their_moves)).unwrap();
            assert_eq!(stored_moves(&mut store), kept);
            assert!(
                import(&mut store, &theirs(their_moves))
                    .unwrap()
                    .is_nothing()
            );
        }
    }
}

#[test]
fn standings_with_two_deciders_open_and_are_written_as_they_were() {
    let code = include_str!("../../../tests/data/formats/links-standings-2.txt").trim();
    let standings: crate::dice::rules::evening::Standings =
        link::decode(code).unwrap().read_as().unwrap();
    let losers: Vec<_> = standings
        .deciders
        .iter()
        .map(|decider| &decider.loser)
        .collect();
    assert_eq!(losers, ["Aino", "민수"]);
    assert_eq!(link::encode(&standings.to_record("")), code);
}
