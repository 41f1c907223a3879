//! Exporting, erasing, and backups that cannot be imported.

use super::harness::*;
use super::steps::ROLL_FOR_COMPUTER;

#[test]
fn export_erase_and_import_bring_everything_back_once() {
    let mut tab = open("#/dice?seed=67");
    tab.device().store("other-project", "theirs");
    tab.press(ROLL_FOR_COMPUTER);
    tab.go("#/rps");
    tab.press_each(&["Rock", "Rock", "Rock"]);
    tab.go("#/punch");
    tab.fill("Mixer: amount", "7");
    let file = tab.export_backup();
    assert_contains(tab.notice(), "parlour-backup.txt (games: 2, bowls: 1)");

    tab.press_each(&["Erase everything", "Cancel"]);
    assert_eq!(tab.count(".records li"), 2);
    tab.press_each(&["Erase everything", "Yes, erase"]);
    let others_data = ("other-project".to_owned(), "theirs".to_owned());
    assert_eq!(tab.device().stored(), [others_data].into());

    tab.choose_backup(&file);
    tab.press("Import everything");
    assert_contains(tab.notice(), "New or updated games: 2. New bowls: 1.");
    tab.choose_backup(&file);
    assert_eq!(tab.notice(), "There is nothing to add from this backup.");
    tab.click(&tab.find_with("a", "Continue"));
    assert_eq!(tab.dice(), ["1"]);
    tab.go("#/rps");
    assert_eq!(tab.throws_counted(), 3);
}

#[test]
fn an_import_is_never_half_applied() {
    let backup = english_backup();
    let mut tab = open("#/saved");
    tab.device().fill_storage(400);
    tab.choose_backup(&backup);
    tab.press("Import everything");
    assert_contains(tab.notice(), "storage is blocked or full");
    for (file, cause) in [
        (backup.replace("tally=7", "tally=8"), "Line 4 is damaged"),
        (backup[..400].to_owned(), "Part of the backup is missing"),
        ("x".repeat(20_000_001), "at most 20 MB"),
        ("<html>".to_owned(), "not a Parlour backup"),
    ] {
        tab.choose_backup(&file);
        assert_contains(tab.notice(), cause);
        assert_eq!(tab.device().stored(), [].into());
    }
}

#[test]
fn a_backup_that_this_release_could_not_import_is_written_only_after_a_warning() {
    let mut tab = open("#/saved");
    tab.device().store_records(&[record("9|bowl|a|future")]);
    tab.press("Export a backup");
    let warning = tab.find_with(".notice", "would not be able to import");
    assert_contains(warning.text(), "newer Parlour");
    tab.press("Export anyway");
    assert_each_matches(tab.requests().downloads.clone(), &[r"9\|bowl\|a\|future"]);
}
