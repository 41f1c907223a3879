//! The progress page.

use super::dice_steps::*;
use super::harness::*;

// In these games to 10, the computer banks 10 at once, so the player's one turn must pass that.
/// The player rightly rolls on with 6, and rightly holds with 12.
const ALL_BEST: &str = "to=10|moves=46h66h|against=perfect";
/// The player rightly rolls on with 2, and then holds with 8, which loses.
const HALF_BEST: &str = "to=10|moves=46h26h|against=perfect";

/// Returns a device that has stored dice games with these fields, the oldest first.
fn device_with_games(games: &[&str]) -> Device {
    let device = Device::default();
    let game_record = |(index, fields): (usize, &&str)| {
        let started_ms = 1_700_000_000_000 + index as u64 * 1000;
        record(&format!("1|dice|{started_ms:x}00000000|{fields}"))
    };
    device.store_records(
        &games
            .iter()
            .enumerate()
            .map(game_record)
            .collect::<Vec<_>>(),
    );
    device
}

fn wait_for_the_reviews(tab: &mut Tab) {
    while tab.count("[aria-busy=true]") > 0 {
        tab.run_timer();
    }
}

fn progress_after(games: &[&str]) -> Tab {
    let mut tab = device_with_games(games).tab("#/dice/progress");
    wait_for_the_reviews(&mut tab);
    tab
}

#[test]
fn the_share_of_best_choices_is_worked_out_from_the_moves_and_charted_from_0_to_100() {
    let tab = progress_after(&[HALF_BEST, ALL_BEST, ALL_BEST]);
    assert_eq!(
        tab.text(".headline"),
        "You made the best choice 83 % of the time."
    );
    assert_contains(tab.text("main"), "That is 5 of 6 in your last 3 games.");
    assert_contains(tab.text("main"), "could be chance");
    assert_eq!(tab.texts(".chart small"), ["100 %", "0 %"]);
    assert_contains(tab.find(".chart").label(), "newest: 50 %, 100 %, 100 %");
}

#[test]
fn a_lasting_rise_or_fall_is_told() {
    let rising = progress_after(&[[HALF_BEST; 10], [ALL_BEST; 10]].concat());
    assert_contains(
        rising.text("main"),
        "improved, from 50 % in the earlier games to 100 %",
    );
    let falling = progress_after(&[[ALL_BEST; 10], [HALF_BEST; 10]].concat());
    assert_contains(
        falling.text("main"),
        "slipped, from 100 % in the earlier games to 50 %",
    );
}

#[test]
fn only_the_newest_50_games_count() {
    let tab = progress_after(&[&[HALF_BEST; 5][..], &[ALL_BEST; 50]].concat());
    assert_contains(tab.text("main"), "100 of 100 in your last 50 games");
}

#[test]
fn games_that_do_not_count_never_push_out_one_that_does() {
    for other in [
        format!("{ALL_BEST}|practice=1"),
        format!("{ALL_BEST}|helped=1"),
        format!("{ALL_BEST}|first=Aino|second=Bo"),
        "seed=1|to=10|moves=46h2|against=perfect".to_owned(),
    ] {
        let tab = progress_after(&[&[HALF_BEST][..], &[other.as_str(); 60]].concat());
        assert_contains(tab.text("main"), "That is 1 of 2 in one game.");
        assert_eq!(tab.count(".notice"), 0, "{other} should be a sound record");
    }
}

#[test]
fn games_with_many_targets_are_reviewed_over_several_ticks_and_keep_their_order() {
    // The computer reaches the target with sixes, and the player passes it with one six more.
    let game = |sixes: usize| {
        let (computer, player) = ("6".repeat(sixes), "6".repeat(sixes + 1));
        format!(
            "to={}|moves={computer}h{player}h|against=perfect",
            sixes * 6
        )
    };
    let games: Vec<_> = (2..=8).map(game).collect();
    let mut fields: Vec<_> = games.iter().map(String::as_str).collect();
    fields.insert(1, HALF_BEST);
    fields.push(HALF_BEST);
    let mut tab = device_with_games(&fields).tab("#/dice/progress");
    tab.run_timer();
    assert_contains(tab.text("[aria-busy=true]"), "Working it out…");
    wait_for_the_reviews(&mut tab);
    // Each game of sixes has one error: rolling on when level, where a draw is worth more.
    let shares = "66 %, 50 %, 75 %, 80 %, 83 %, 85 %, 87 %, 88 %, 50 %";
    assert_contains(tab.find(".chart").label(), shares);
}

#[test]
fn a_game_that_ends_in_another_tab_is_counted() {
    let device = Device::default();
    let mut tab = device.tab("#/dice/progress");
    assert_contains(tab.text("main"), "Finish a dice game without help");
    play_recording(&device, "dice-67");
    tab.show();
    wait_for_the_reviews(&mut tab);
    assert_contains(tab.text("main"), "in one game.");
}

#[test]
fn wins_stand_beside_expected_wins_and_games_with_help_are_counted_apart() {
    let device = Device::default();
    let [.., mut tab] = ["dice-67", "dice-23", "dice-draw"].map(|it| play_recording(&device, it));
    tab.press("Puzzles and more");
    tab.follow_link("Progress");
    // Best play wins each of the three games with a chance of 0.6158.
    assert_contains(
        tab.text("main"),
        "Your wins: 1.5. Best play would win about 1.8.",
    );

    let mut tab = device.tab("#/dice?seed=5");
    tab.let_computer_play();
    tab.press_each(&["Roll", "Hint"]);
    tab.play_dice_to_the_end(1);
    tab.go("#/dice/progress");
    let helped = tab.find_with(".by-opponent .options", "With help");
    let mut counts: Vec<_> = helped.all("dd").iter().map(Element::text).collect();
    counts.sort_unstable();
    assert_eq!(counts, ["0", "0", "1"]);
}

#[test]
fn the_saved_page_leads_to_the_totals_of_both_games() {
    let mut tab = device_storing(&["2|totals|a|dice=5,1,3|rps=7,9,8"]).tab("#/saved");
    assert_eq!(tab.count(".tally"), 0);
    tab.press("Progress and totals");
    for (title, expected) in [
        ("Dice", ["5", "1", "3"]),
        ("Rock-paper-scissors", ["7", "9", "8"]),
    ] {
        let counts = tab.find_with(".panel", title).find(".tally").all("dd");
        assert_eq!(
            counts.iter().map(Element::text).collect::<Vec<_>>(),
            expected
        );
    }
}
