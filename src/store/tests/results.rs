//! Friends' results and puzzle answers, as released versions wrote them.

use super::*;
use crate::dice::records::history::load_solo_game;
use crate::dice::records::{DailyGames, puzzles};
use crate::dice::rules::Date;

const BACKUP: &str = include_str!("../../../tests/data/formats/backup-results-1.txt");
const DAILY_BACKUP: &str = include_str!("../../../tests/data/formats/backup-daily-2.txt");
const CODES: &str = include_str!("../../../tests/data/formats/links-results-1.txt");

#[test]
fn a_result_a_test_and_answers_open_from_a_backup_and_a_link() {
    let mut store = store_with(BACKUP);
    let (_, sent) =
        friends_results::on_same_dice(&SoloGame::original(23.into()), &mut store).remove(0);
    assert_eq!(
        (&*sent.sender_name, sent.solo.game.score(Side::Player)),
        ("Aino", 48)
    );
    let shared = [
        sent.to_record(""),
        store
            .load::<Match>("1a0f000e000000000b0")
            .unwrap()
            .to_record(""),
    ];
    for (code, shared) in CODES.lines().zip(shared) {
        assert_eq!(link::encode(&shared), code);
        assert_eq!(link::decode(code), Ok(shared));
    }
    let answers = puzzles::load(&mut store);
    assert_eq!(answers.on(date(20261225)), [true, false]);
    assert_eq!(answers.learnt.len(), 1);
}

fn date(number: u32) -> Date {
    Date::from_number(number).unwrap()
}

#[test]
fn puzzle_scores_of_two_devices_add_up_and_a_first_answer_stays() {
    let mut store = store_with(BACKUP);
    import(&mut store, DAILY_BACKUP).unwrap();
    import(
        &mut store,
        &file_of(&["2|puzzles|player|day=20261225:11111"]),
    )
    .unwrap();
    let answers = puzzles::load(&mut store);
    assert_eq!(answers.on(date(20261224)), [true, true, false, true, true]);
    assert_eq!(answers.on(date(20261225)), [true, false, true]);
    assert_eq!(answers.learnt.len(), 1);
}

#[test]
fn a_daily_game_that_was_begun_on_another_day_opens_as_one() {
    let mut store = store_with(DAILY_BACKUP);
    let (_, solo) = DailyGames::new(&mut store)
        .first_attempt(date(20261225))
        .unwrap();
    assert!(solo.is_off_day);
    assert_eq!(backup::export(&mut store), DAILY_BACKUP);
}

#[test]
fn the_first_release_s_rival_becomes_one_friend_s_result_that_outlasts_the_field() {
    const ID: &str = "1a0f0005000000000a7";
    let mut store = store_with(BACKUP_1);
    let own = load_solo_game(&mut store, ID).unwrap();
    assert_eq!(own.error_cost, Some(1667));

    // Neither reading the game again, nor saving it, nor importing it again changes the result.
    load_solo_game(&mut store, ID).unwrap();
    store.save(ID, &own);
    import(&mut store, BACKUP_1).unwrap();
    load_solo_game(&mut store, ID).unwrap();

    let results = friends_results::on_same_dice(&own, &mut store);
    let [(_, rival)] = &results[..] else {
        panic!("not one result: {results:?}");
    };
    assert_eq!(rival.solo.game.score(Side::Player), 11);
    assert_eq!(
        rival.to_record("").body(),
        "1|result||by=|seed=6|to=10|moves=46h56h|against=perfect|by-turns=1|helped=1"
    );
}
