//! What an import adds and what it leaves alone. It may never lose anything unasked.

use super::harness::*;

fn backup_of(device: &Device) -> String {
    device.tab("#/saved").export_backup()
}

fn import(device: &Device, file: &str) -> Tab {
    let mut tab = device.tab("#/saved");
    tab.choose_backup(file);
    tab.press("Import");
    tab
}

fn home(device: &Device) -> String {
    device.tab("#/").text("main")
}

fn roll(tab: &mut Tab) {
    tab.click(&tab.find(".controls [data-focus]"));
}

/// Plays today's game without ever holding.
fn finish_daily_game(device: &Device) {
    let mut tab = device.tab("#/dice/daily");
    while tab.count(".result") == 0 {
        roll(&mut tab);
    }
}

/// Rolls until the player can hold, and holds. The game may end first.
fn hold_at_the_first_chance(tab: &mut Tab) {
    while tab.count(".result") == 0 {
        if tab.offers("Hold") {
            return tab.press("Hold");
        }
        roll(tab);
    }
}

/// The text that Share hands over for today's game.
fn shared_daily_game(device: &Device) -> String {
    let mut tab = device.tab("#/dice/daily");
    tab.press("Share");
    tab.requests().copied.clone()
}

#[test]
fn the_preview_lists_what_would_be_added_and_nothing_is_written_until_the_user_chooses() {
    let mut tab = open("#/saved");
    tab.choose_backup(&english_backup());
    assert_eq!(tab.find("dialog").label(), "Import this backup?");
    let expected = [
        "New or updated games: 5.",
        "Dice games for the totals: 22.",
        "New bowls: 1.",
        "New parties: 1.",
        "Things for the cupboard: 1.",
        "Rock-paper-scissors throws for the totals: 24.",
        "Other records, such as puzzle answers: 2.",
        "The backup’s options come too.",
    ];
    assert_eq!(tab.texts(".sheet li"), expected);
    assert_contains(tab.text(".sheet"), "Bowls: Talon <b>booli</b> 100%");
    tab.press("Cancel");
    assert_eq!(tab.count(".sheet"), 0);
    assert_eq!(tab.device().stored(), [].into());
}

#[test]
fn importing_1900_games_onto_365_deletes_none_of_them_and_the_preview_says_what_is_left_out() {
    let games = finished_games(365 + 1900);
    let (own, imported) = games.split_at(365);
    let device = Device::default();
    device.store_records(own);
    let before = device.stored();

    let mut tab = device.tab("#/saved");
    tab.choose_backup(&backup_with(imported));
    assert_contains(tab.text(".sheet"), "New or updated games: 1635.");
    assert_contains(tab.text(".sheet"), "oldest games are left out: 265.");
    tab.press("Import");
    assert_contains(tab.notice(), "oldest games are left out: 265.");
    let after = device.stored();
    for (key, game) in &before {
        assert_eq!(after.get(key), Some(game));
    }
    tab.press("Undo the import");
    assert_eq!(device.stored(), before);
}

#[test]
fn an_older_backup_leaves_what_was_ticked_since_as_it_is() {
    let device = Device::default();
    let bowl = "2|bowl|a|party=p|liquid=rum|n=t:1|abv=t:40|liquid=cola|n=t:3|abv=t:0";
    device.store_records(&[record(bowl)]);
    let file = backup_of(&device);
    device.store_records(&[record(&bowl.replace("=rum", "=rum|have=1"))]);
    let mut tab = device.tab("#/punch");
    let before = device.stored();
    tab.choose_backup(&file);
    assert_eq!(tab.notice(), "There is nothing to add from this backup.");
    assert_eq!(device.stored(), before);
}

#[test]
fn after_erasing_an_import_brings_back_the_options_and_so_the_game_against_the_reader() {
    let mut tab = open("#/rps");
    tab.press_each(&["Reader", "Rock", "Paper"]);
    let file = tab.export_backup();
    tab.press_each(&["Erase everything", "Yes, erase"]);
    tab.choose_backup(&file);
    tab.press("Import");
    tab.go("#/rps");
    assert!(tab.button("Reader").is_pressed());
    assert_eq!(tab.throws_counted(), 2);
}

#[test]
fn an_empty_device_takes_the_backup_s_language_at_once_and_undo_gives_its_own_back() {
    let mut tab = open("#/saved");
    tab.choose_backup(&data("formats/backup-1.txt"));
    tab.press("Import everything");
    assert_contains(&tab.requests().spoken, "Tuonti valmis.");
    tab.press("Kumoa tuonti");
    assert_eq!(tab.notice(), "The import was undone.");
}

#[test]
fn one_throw_before_an_import_keeps_the_backup_s_remembered_throws_and_this_device_s_options() {
    let mut tab = open("#/rps");
    tab.press("Scissors");
    tab.choose_backup(&data("formats/backup-1-reader.txt"));
    tab.press("Import");
    let report = "Throws for the Reader to remember: 5. This device keeps its own options.";
    assert_contains(tab.notice(), report);
    let stored = tab.device().stored();
    let memory = &stored["parlour:memory:player"];
    assert_matches(memory, r"throws=RSPPSRRSPRS[RPS]\|");
    assert!(!stored.contains_key("parlour:setting:sound"));
}

#[test]
fn a_friend_s_daily_game_does_not_replace_mine_whether_it_is_earlier_or_under_way() {
    let earlier = Device::default();
    let mut tab = earlier.tab("#/dice/daily");
    while tab.count(".result") == 0 {
        hold_at_the_first_chance(&mut tab);
    }
    let under_way = Device::default();
    under_way.wait(HOUR_MS - 60_000);
    hold_at_the_first_chance(&mut under_way.tab("#/dice/daily"));

    for friend in [earlier, under_way] {
        let me = Device::default();
        me.wait(HOUR_MS);
        finish_daily_game(&me);
        let before = (home(&me), shared_daily_game(&me));
        let tab = import(&me, &backup_of(&friend));
        assert_contains(tab.notice(), "New or updated games: 1.");
        assert_eq!((home(&me), shared_daily_game(&me)), before);
    }
}

#[test]
fn a_daily_game_that_was_only_begun_on_another_device_does_not_cut_the_streak() {
    let (phone, laptop) = (Device::default(), Device::default());
    laptop.wait(24 * HOUR_MS);
    roll(&mut laptop.tab("#/dice/daily"));
    laptop.wait(26 * HOUR_MS);
    for hours in [1, 24, 24] {
        phone.wait(hours * HOUR_MS);
        finish_daily_game(&phone);
    }
    let (from_phone, from_laptop) = (backup_of(&phone), backup_of(&laptop));
    // The phone's game of that day has all the moves of the laptop's.
    let mut tab = phone.tab("#/saved");
    tab.choose_backup(&from_laptop);
    assert_contains(tab.notice(), "nothing to add");
    import(&laptop, &from_phone);
    for device in [phone, laptop] {
        assert_contains(home(&device), "Days in a row: 3");
    }
}

#[test]
fn an_import_can_be_undone_after_a_look_at_other_pages_but_not_after_erasing() {
    let (me, friend) = (Device::default(), Device::default());
    finish_daily_game(&friend);
    let mut tab = import(&me, &backup_of(&friend));
    tab.go("#/");
    assert_contains(tab.text("main"), "Days in a row: 1");
    tab.go("#/saved");
    tab.press("Undo the import");
    assert_eq!(backup_of(&me), "Parlour backup\nEnd: 0\n");
    assert!(!tab.offers("Undo the import"));

    let mut tab = import(&me, &backup_of(&friend));
    tab.press_each(&["Erase everything", "Yes, erase"]);
    assert!(!tab.offers("Undo the import"));
}
