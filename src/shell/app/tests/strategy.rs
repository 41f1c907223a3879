//! The strategy page.
//!
//! The expected chances come from `tests/browser/value-iteration.js`, which shares no code with the app.

use super::harness::*;
use crate::dice::rules::odds::rule_of_thumb;
use crate::dice::{Face, Opponent, Position, Target, odds};

fn wait_for_the_solver(tab: &mut Tab) {
    while tab.text(".chances td") == "…" {
        tab.run_timer();
    }
}

fn set_scores(tab: &mut Tab, player: u32, computer: u32) {
    tab.fill_in(&tab.find("[type=range]"), &player.to_string());
    tab.fill_in(&tab.all(".slider [inputmode]")[1], &computer.to_string());
}

/// Reads a row of the chart as a person would, and returns "Roll" or "Hold".
fn advice_in_row(row: &Element, points: u32) -> String {
    let covers_the_points = |block: &Element| {
        let words = block.find("small").text();
        let pieces = words.split(['–', ' ']);
        let numbers: Vec<u32> = pieces.filter_map(|piece| piece.parse().ok()).collect();
        match numbers[..] {
            [first, last] => (first..=last).contains(&points),
            [first] if words.ends_with("or more") => points >= first,
            [only] => points == only,
            _ => words == "always",
        }
    };
    let blocks: Vec<_> = row.all("p").into_iter().filter(covers_the_points).collect();
    assert_eq!(blocks.len(), 1, "{points} points in {}", row.text());
    blocks[0].find("b").text()
}

#[test]
fn the_rule_of_thumb_comes_first_and_its_chance_stands_beside_best_play() {
    let mut tab = open("#/dice/strategy");
    assert_eq!(tab.text("h2"), "A rule of thumb");
    wait_for_the_solver(&mut tab);
    assert_eq!(tab.texts("td"), ["59.4 %", "61.6 %"]);

    tab.press_each(&["Change the opponent or target", "Perfect"]);
    wait_for_the_solver(&mut tab);
    assert_eq!(
        tab.text("caption"),
        "To 45 points, against the perfect computer"
    );
    assert_eq!(tab.texts("td"), ["52.1 %", "53.9 %"]);

    set_scores(&mut tab, 40, 0);
    tab.fill("Target", "20");
    let field = tab.find("[aria-label=You]");
    let error_id = field.attribute("aria-describedby").unwrap();
    assert_contains(tab.text(&format!("#{error_id}")), "from 0 to 19");
    tab.fill_in(&field, "20");
    assert_contains(&tab.requests().spoken, "from 0 to 19");
}

#[test]
fn the_picture_of_the_rule_of_thumb_shows_the_rule_whose_chance_is_given() {
    let rows = open("#/dice/strategy").all(".rule-of-thumb li");
    for last_roll in Face::ALL {
        let label = format!("After a {}", last_roll.pips());
        let has_face = |row: &&Element| row.all(".die").iter().any(|die| die.label() == label);
        let blocks = rows.iter().find(has_face).unwrap().all("p");
        // Holding would bring the player to 16, which is behind 17 but not behind 16.
        for (computer_score, is_behind) in [(17, true), (16, false)] {
            let position = Position {
                computer_score,
                player_score: 10,
                turn_points: 6,
                last_roll,
            };
            let applies = |block: &&Element| is_behind || !block.text().contains("behind");
            let shown = blocks.iter().find(applies).unwrap().find("b").text();
            assert_eq!(shown == "Roll", rule_of_thumb(position, Target::ORIGINAL));
        }
    }
}

#[test]
fn ten_behind_in_the_last_turn_the_chart_says_to_roll_until_level() {
    let mut tab = open("#/dice/strategy");
    wait_for_the_solver(&mut tab);
    set_scores(&mut tab, 40, 50);
    assert_eq!(tab.texts(".best-play b"), ["Roll", "Hold"].repeat(6));
    // Once level, it is right to roll only if a bust is less likely than not.
    let ranges = [
        ["1–10 points", "11 or more"],
        ["2–10 points", "11 or more"],
        ["3–10 points", "11 or more"],
        ["4–9 points", "10 or more"],
        ["5–9 points", "10 or more"],
        ["6–9 points", "10 or more"],
    ];
    assert_eq!(tab.texts(".best-play small"), ranges.concat());
}

#[test]
fn the_chart_never_advises_the_choice_with_the_lower_odds() {
    let mut tab = open("#/dice/strategy");
    tab.press("Change the opponent or target");
    for (label, opponent) in [
        ("Original", Opponent::House),
        ("Perfect", Opponent::Perfect),
    ] {
        tab.press(label);
        for (goal, step) in [(10, 1), (45, 6), (100, 23)] {
            tab.fill("Target", &goal.to_string());
            wait_for_the_solver(&mut tab);
            for player in (0..goal).step_by(step) {
                for computer in (0..=goal + 15).step_by(step) {
                    set_scores(&mut tab, player, computer);
                    assert_chart_is_true(&tab, player, computer, goal, opponent);
                }
            }
        }
    }
}

fn assert_chart_is_true(tab: &Tab, player: u32, computer: u32, goal: u32, opponent: Opponent) {
    let rows = tab.all(".best-play li");
    assert_eq!(rows.len(), 6);
    for (row, last_roll) in rows.iter().zip(Face::ALL) {
        for turn_points in last_roll.pips()..goal + 20 {
            let position = Position {
                computer_score: computer,
                player_score: player,
                turn_points,
                last_roll,
            };
            let chances = odds(position, Target::new(goal).unwrap(), opponent).unwrap();
            let is_true = match advice_in_row(row, turn_points).as_str() {
                "Roll" => chances.roll >= chances.hold,
                _ => chances.hold > 0.0 && chances.hold >= chances.roll - 1e-12,
            };
            assert!(is_true, "{position:?} to {goal}, {opponent:?}: {chances:?}");
        }
    }
}
