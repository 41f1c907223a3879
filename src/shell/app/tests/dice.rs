//! A game against the computer, on the page.

use super::dice_steps::*;
use super::harness::*;
use super::steps::ROLL_FOR_COMPUTER;

/// Returns the player's score and the computer's after each round, as the original printed them.
fn recorded_rounds(transcript: &str) -> Vec<(u32, u32)> {
    let printed = data(&format!("transcripts/{transcript}.out"));
    let scores = regex_lite::Regex::new(r"sinulla (\d+) - tietokoneella (\d+)").unwrap();
    let rounds = scores.captures_iter(&printed);
    rounds
        .map(|found| (found[1].parse().unwrap(), found[2].parse().unwrap()))
        .collect()
}

#[test]
fn the_recorded_games_play_the_same_on_the_page_and_stay_at_their_addresses() {
    for (transcript, result) in [
        ("dice-67", "The computer wins."),
        ("dice-23", "You win!"),
        ("dice-draw", "A draw."),
    ] {
        let rounds = recorded_rounds(transcript);
        let (player, computer) = *rounds.last().unwrap();
        let mut tab = play_recording(&Device::default(), transcript);
        tab.assert_dice_scores(player, computer);
        assert_eq!(tab.text(".result"), result);
        assert_eq!(tab.count(".turns tbody tr"), rounds.len());

        tab.reload();
        assert_eq!(tab.text(".result"), result);
        let seed_address = tab.address().to_owned();
        tab.press("Play again");
        assert_eq!(tab.address(), "#/dice");
        tab.assert_dice_scores(0, 0);
        tab.go(&seed_address);
        tab.assert_dice_scores(player, computer);
    }
}

#[test]
fn it_shows_the_dice_the_stake_and_why_a_turn_bust_and_says_them_aloud() {
    let mut tab = open("#/dice?seed=23");
    tab.press_each(&[ROLL_FOR_COMPUTER; 2]);
    assert_eq!(tab.dice().concat(), "31");
    assert_contains(tab.text("div.tray"), "1 is lower than 3");
    assert!(
        tab.requests()
            .spoken
            .starts_with("The computer rolled 1. 1 is lower than 3")
    );
    tab.press_each(&["Roll", "Roll"]);
    assert_eq!(tab.dice().concat(), "15");
    assert_eq!(tab.texts(".stake b"), ["6"]);
}

#[test]
fn the_player_is_told_of_the_last_turn() {
    let presses = dice_presses("dice-67");
    let computers_last_roll = presses
        .iter()
        .rposition(|label| *label == ROLL_FOR_COMPUTER);
    let mut tab = open("#/dice?seed=67");
    tab.press_each(&presses[..=computers_last_roll.unwrap()]);
    tab.assert_dice_scores(37, 48);
    assert_contains(
        tab.text(".tray"),
        "You still get a last turn: you need 12 to win.",
    );
}

#[test]
fn a_bad_seed_is_named() {
    let too_long = "9".repeat(4301);
    for (seed, problem) in [
        ("6.7", "A seed must be a whole number."),
        (&too_long, "at most 4300 digits"),
    ] {
        let tab = open(&format!("#/dice?seed={seed}"));
        assert_contains(tab.text("div.notice"), problem);
    }
}

#[test]
fn a_finished_seed_s_game_can_be_played_again() {
    let mut tab = play_recording(&Device::default(), "dice-67");
    tab.press("Practise on the same dice");
    tab.assert_dice_scores(0, 0);
    tab.press_each(&[ROLL_FOR_COMPUTER; 3]);
    assert_eq!(tab.dice().concat(), "114");
}

#[test]
fn the_puzzles_strategy_and_progress_lead_to_each_other() {
    let mut tab = open("#/dice/puzzles");
    for (name, address) in [
        ("Strategy", "#/dice/strategy"),
        ("Progress", "#/dice/progress"),
        ("Puzzles", "#/dice/puzzles"),
    ] {
        tab.press("Puzzles and more");
        tab.follow_link(name);
        assert_eq!(tab.address(), address);
    }
}

#[test]
fn after_a_first_finished_game_the_computer_rolls_by_itself_unless_told_not_to() {
    let rolls_by_itself = |device: &Device, seed: u32| {
        let mut tab = device.tab(&format!("#/dice?seed={seed}"));
        tab.press(ROLL_FOR_COMPUTER);
        let first = tab.dice();
        tab.wait_for_timers();
        tab.dice() != first
    };
    // With each of these seeds the computer's first roll is low, so its turn goes on.
    let device = Device::default();
    assert!(!rolls_by_itself(&device, 23));
    let mut tab = play_recording(&device, "dice-67");
    assert!(rolls_by_itself(&device, 1));
    tab.press_each(&["Options", "The computer rolls by itself"]);
    assert!(!rolls_by_itself(&device, 2));
}

#[test]
fn the_reason_for_a_bust_stays_until_the_player_rolls_again() {
    let device = device_storing(&["2|setting|auto-roll|is=on"]);
    let mut tab = device.tab("#/dice?seed=67");
    tab.let_computer_play();
    while tab.offers("Roll") {
        tab.press("Roll");
    }
    let dice = tab.dice();
    let reason = format!(
        "{} is lower than {}",
        dice[dice.len() - 1],
        dice[dice.len() - 2]
    );
    tab.wait_for_timers();
    assert!(tab.offers("Roll"));
    assert_eq!(tab.text(".last-bust"), format!("You bust: {reason}."));
    tab.press("Roll");
    assert_eq!(tab.count(".last-bust"), 0);
}
