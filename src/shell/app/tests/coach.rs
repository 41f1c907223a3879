//! The solved dice game on the page: opponents, the coach, the review and the puzzles.
//!
//! The expected chances come from `tests/browser/value-iteration.js`, which shares no code with the app.

use super::dice_steps::*;
use super::harness::*;

#[test]
fn a_hint_gives_the_true_odds_for_one_decision_and_marks_the_game() {
    let device = Device::default();
    let mut tab = device.tab("#/dice?seed=67");
    tab.let_computer_play();
    tab.press("Roll");
    assert!(!tab.text(".caption").contains("wins"));

    tab.press("Hint");
    let advice =
        "Roll. Rolling wins 57 % of the time, holding 55 %. This roll busts 50 % of the time.";
    assert_eq!(tab.text(".caption"), advice);
    assert_eq!(tab.requests().spoken, advice);

    tab.press("Roll");
    assert!(!tab.text(".caption").contains("wins"));
    assert_eq!(device.tab("#/dice?seed=67").texts("p.marks"), ["With help"]);
}

#[test]
fn the_perfect_opponent_another_target_and_the_coach_are_remembered_and_a_bad_target_is_named() {
    let device = Device::default();
    let mut tab = device.tab("#/dice");
    tab.press_each(&["Options", "Perfect"]);
    for typed in ["1", "15", "150"] {
        tab.fill("Target", typed);
    }
    assert_eq!(tab.texts("div.finish"), ["45"]);
    assert_contains(tab.description("Target"), "from 10 to 100");
    tab.fill("Target", "100");
    tab.press("Coach: show the odds of every choice");

    let mut tab = device.tab("#/dice");
    assert_eq!(tab.texts("div.finish"), ["100"]);
    tab.let_computer_play();
    tab.press("Roll");
    assert!(tab.text(".caption").contains("Rolling wins"));
    assert_eq!(tab.texts("p.marks"), ["Perfect computer · With help"]);
    assert_eq!(tab.texts("span.name"), ["Perfect computer", "You"]);

    tab.press_each(&["Options", "Original", "Start a new game"]);
    assert_eq!(tab.dice().concat(), "");
    assert_contains(device.tab("#/saved").text("ol.records"), "Unfinished");
}

#[test]
fn the_review_s_figures_add_up_to_the_result() {
    let mut tab = play_recording(&Device::default(), "dice-67");
    tab.press("Review");
    let mut figures: Vec<f64> = Vec::new();
    for row in tab.all(".ledger li") {
        if !row.has_class("part") {
            let written = row.find("b").text();
            figures.push(written.replace('−', "-").replace(" %", "").parse().unwrap());
        }
    }
    assert_eq!((figures[0], figures.pop()), (61.6, Some(0.0)));
    assert!(figures.iter().sum::<f64>().abs() < 1e-6, "{figures:?}");
}

#[test]
fn the_review_of_a_game_full_of_errors_shows_no_percentage_outside_0_to_100() {
    // The player rolls on after every six, four times busting with the game as good as won.
    let moves = "21666666661".repeat(4) + "2166666666h";
    let device = device_storing(&[&format!("1|dice|1a0f0002000000000a3|to=45|moves={moves}")]);
    let tab = device.tab("#/saved/1a0f0002000000000a3");
    let errors = tab.find_with(".ledger li", "Your errors").find("b").text();
    assert_matches(errors, r"^−\d{3,}\.\d$");
    assert_matches(
        tab.text(".decisions [data-error] b"),
        r"^The chance fell from \d+\.\d % to \d+\.\d %\.$",
    );
    for figure in tab.texts("b") {
        assert!(
            !(figure.contains('%') && figure.contains(['−', '+'])),
            "{figure}"
        );
    }
}

#[test]
fn an_error_in_the_review_can_be_practised_again_and_again_without_counting() {
    let device = Device::default();
    let mut tab = play_recording(&device, "dice-67");
    tab.press("Review");

    // The last hold lost for certain, at 43 to 48. One more six would have won.
    tab.click(tab.all(".decisions [data-error] button").last().unwrap());
    assert!(tab.text(".caption").ends_with("held with 6 at stake after a 6. Rolling was better. Rolling wins 17 % of the time, holding 0 %."
    ));
    assert_contains(tab.text("div.play.stepper"), "Your chance: 17 %");

    tab.press("Play on from here, as practice");
    assert_eq!(tab.title(), "Practice · Parlour");
    tab.assert_dice_scores(37, 48);
    assert!(tab.text(".caption").contains("Hold now and you lose."));
    assert_eq!(tab.texts("p.countdown"), ["Last turn: 6 more to win."]);
    tab.press_each(&["Hold", "Play again"]);
    tab.assert_dice_scores(37, 48);
    assert!(tab.offers("Hold"));
    assert_eq!(
        device.tab("#/dice/progress").texts("dd")[..3],
        ["0", "0", "1"]
    );
}

/// The puzzles of 1 January 2027, and the worst error of the game with seed 67. Each has the
/// computer's score, the player's, the points at stake and the last roll, and then the chance of
/// winning after a roll and after a hold.
const PUZZLE_ODDS: [([u32; 4], f64, f64); 6] = [
    ([0, 0, 9, 3], 0.8306, 0.8622),
    ([43, 37, 5, 4], 0.6132, 0.5390),
    ([36, 16, 7, 4], 0.1280, 0.0965),
    ([49, 33, 5, 4], 0.0787, 0.0000),
    ([30, 15, 9, 5], 0.2696, 0.3423),
    ([48, 37, 6, 6], 0.1667, 0.0000),
];

fn answer_puzzle(tab: &mut Tab, rightly: bool) {
    let mut shown = tab.texts("b.score");
    shown.extend(tab.texts(".stake b"));
    shown.extend(tab.dice().pop());
    let position: Vec<u32> = shown.iter().map(|number| number.parse().unwrap()).collect();
    let odds = PUZZLE_ODDS
        .iter()
        .find(|(known, ..)| *known == position[..]);
    let (_, roll, hold) = odds.unwrap_or_else(|| panic!("no odds for {position:?}"));
    assert!((roll - hold).abs() > 0.029);

    let rolls = (roll > hold) == rightly;
    tab.press(if rolls { "Roll" } else { "Hold" });
    assert_contains(
        tab.text(".caption"),
        if rightly { "Right." } else { "was better." },
    );
    assert_contains(
        tab.text("p.caption"),
        &format!("Rolling wins {}", (roll * 100.0).round() as u32),
    );
    tab.press("Next");
}

#[test]
fn the_day_s_puzzles_give_the_true_odds_and_an_own_error_comes_back_until_it_is_got_right() {
    let device = Device::default();
    let mut tab = play_recording(&device, "dice-67");
    tab.press("Puzzles and more");
    tab.follow_link("Puzzles");
    assert_eq!(tab.title(), "Puzzle 1 of 5 · Parlour");
    for rightly in [true, false, true, true, true] {
        answer_puzzle(&mut tab, rightly);
    }
    for rightly in [false, true] {
        let mut tab = device.tab("#/dice/puzzles");
        assert_eq!(tab.title(), "From your game · Parlour");
        answer_puzzle(&mut tab, rightly);
    }
    assert_contains(
        device.tab("#/dice/puzzles").text("div.tray"),
        "Puzzles: 4 of 5 right",
    );
}
