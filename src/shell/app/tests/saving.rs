//! What is saved as the user plays, and what happens when a record or the storage is at fault.

use super::harness::*;
use super::steps::ROLL_FOR_COMPUTER;

#[test]
fn a_reload_after_every_press_changes_nothing() {
    let mut tab = open("#/dice?seed=67");
    for label in dice_presses("dice-67") {
        tab.press(label);
        tab.reload();
    }
    let printed = data("transcripts/dice-67.out");
    let scores = tab.texts(".score");
    let (computer, player) = (&scores[0], &scores[1]);
    let last_scores = printed.rsplit_once("sinulla ").unwrap().1;
    assert_matches(
        last_scores,
        &format!(r"^{player} - tietokoneella {computer}\b"),
    );
    tab.go("#/saved");
    tab.press("Progress and totals");
    assert_eq!(tab.texts(".tally dd")[..3], ["0", "0", "1"]);
}

#[test]
fn a_seeded_game_and_play_again_after_it_leave_the_player_s_own_game_alone() {
    let mut tab = open("#/dice");
    tab.press(ROLL_FOR_COMPUTER);
    let own_game = tab.text(".tray");
    tab.go("#/dice?seed=23");
    tab.press_each(&dice_presses("dice-23"));
    tab.press("Play again");
    assert_contains(tab.notice(), "unfinished game");
    assert_eq!(tab.text(".tray"), own_game);
}

#[test]
fn a_damaged_record_is_not_said_to_be_set_aside_nor_written_over_while_its_copy_does_not_fit() {
    let (key, garbage) = ("parlour:classic:rps", "garbage ".repeat(20));
    let device = Device::default();
    device.store(key, &garbage);
    device.fill_storage(0);
    let mut tab = device.tab("#/classic/rps");
    tab.press("Rock");
    let warning = "A record is damaged. It stays as it is until there is room for a copy.";
    assert_eq!(tab.notice(), warning);
    assert_eq!(device.stored()[key], garbage);

    device.free_storage();
    tab.press("Yes");
    assert_contains(tab.texts(".notice").pop().unwrap(), "has been set aside");
    assert_contains(format!("{:?}", device.stored()), "text=garbage");
}

#[test]
fn a_damaged_record_is_set_aside_and_the_others_are_kept() {
    let mut tab = open("#/saved");
    tab.choose_backup(&english_backup());
    tab.press("Import everything");
    assert_contains(tab.notice(), "Imported");
    tab.device()
        .store("parlour:dice:1a0f0001000000000a2", "garbage");
    tab.go("#/dice");
    assert_contains(tab.notice(), "has been set aside");
    tab.press(ROLL_FOR_COMPUTER);
    tab.go("#/rps");
    assert_eq!(tab.throws_counted(), 24);
    assert_contains(tab.export_backup(), "text=garbage");
}

#[test]
fn records_from_a_newer_version_are_left_untouched() {
    let newer = [
        ("parlour:dice:abc", "9|future"),
        ("parlour:setting:current-rps", "9|future"),
        ("parlour:poker:a", "?"),
    ];
    let device = Device::default();
    for (key, value) in newer {
        device.store(key, value);
    }
    device.store_records(&[record("1|setting|current-dice|is=abc")]);
    let mut tab = device.tab("#/dice");
    assert_contains(tab.notice(), "newer Parlour");
    tab.press(ROLL_FOR_COMPUTER);
    tab.go("#/rps");
    tab.press_each(&["Rock", "Rock"]);
    assert_eq!(tab.throws_counted(), 2);
    for (key, value) in newer {
        assert_eq!(device.stored()[key], value);
    }
}

#[test]
fn history_drops_its_oldest_game_at_the_limit_and_the_totals_outlive_it() {
    let games = finished_games(2000);
    let totals = "1|totals|a|dice=2000,0,0|rps=0,0,0\
        |house=0,0,0|house-expected=0|perfect=0,0,0|perfect-expected=0";
    let device = Device::default();
    device.store_records(&games);
    device.store_records(&[record(totals)]);
    let mut tab = device.tab("#/dice");
    tab.press(ROLL_FOR_COMPUTER);

    let mut kept = device.stored();
    kept.retain(|key, _| key.starts_with("parlour:dice:"));
    assert_eq!(kept.len(), 2000);
    assert!(!kept.contains_key(&key_of(&games[0])));
    assert!(kept.contains_key(&key_of(&games[1])));
    tab.go("#/dice/progress");
    assert_eq!(tab.text(".tally dd"), "2000");
    tab.go("#/saved");
    tab.press("Older");
    tab.click(&tab.find_with("a", "Review"));
    assert_contains(tab.title(), "Review");
}

#[test]
fn update_goes_ahead_at_once_when_everything_is_saved() {
    let mut tab = open("#/dice");
    tab.press(ROLL_FOR_COMPUTER);
    tab.offer_update();
    tab.press("Update");
    assert_eq!(tab.requests().updates, 1);
}

#[test]
fn update_asks_first_while_something_is_unsaved() {
    let mut tab = open("#/rps");
    tab.device().fill_storage(0);
    tab.press("Rock");
    tab.offer_update();
    tab.press("Update");
    assert_contains(tab.notice(), "anything that is not saved is lost");
    assert_contains(&tab.requests().spoken, "anything that is not saved is lost");
    tab.press("Export");
    assert_contains(&tab.requests().downloads[0], "|rps|");
    assert_eq!(tab.requests().updates, 0);
    tab.press("Update anyway");
    assert_eq!(tab.requests().updates, 1);
}
