//! The page of rock-paper-scissors.

use super::harness::*;
use regex_lite::Regex;
use sha2::{Digest, Sha256};

const CYCLE: [&str; 3] = ["Rock", "Paper", "Scissors"];

fn computers_hand(tab: &Tab) -> String {
    tab.texts(".hand")[1].to_lowercase()
}

/// Throws the hands in turn, until the game is over.
fn throw_while_possible(tab: &mut Tab, hands: &[&str]) {
    for hand in hands {
        if tab.offers(hand) {
            tab.press(hand);
        }
    }
}

#[test]
fn both_hands_the_result_and_the_tally_agree() {
    let mut tab = open("#/rps");
    let (mut won, mut drawn, mut lost) = (0, 0, 0);
    for _ in 0..12 {
        tab.press("Rock");
        let hands = tab.texts(".hand");
        let (yours, theirs) = (&hands[0], &hands[1]);
        let (count, result) = match theirs.as_str() {
            "Scissors" => (&mut won, "You win!"),
            "Rock" => (&mut drawn, "A draw."),
            _ => (&mut lost, "The computer wins."),
        };
        *count += 1;
        assert_eq!(yours, "Rock");
        assert_eq!(tab.text(".result"), result);
        let announcement = format!("You: Rock. Computer: {theirs}. {result}");
        assert_contains(&tab.requests().spoken, &announcement);
    }
    assert_eq!(tab.tally(), [won, drawn, lost]);
    let mut lists = tab.all("ol, ul").into_iter();
    let last_throws = lists.find(|list| list.label() == "Last throws").unwrap();
    assert_eq!(last_throws.all("li").len(), 8);

    tab.press_each(&["End the game", "Undo"]);
    assert!(tab.offers("Rock"));
    tab.press("End the game");
    assert!(tab.find_with("button", "Rock").is_disabled());
    tab.press("Play again");
    assert_eq!(tab.throws_counted(), 0);
    let totals = [won, drawn, lost].map(|count| count.to_string());
    assert_eq!(tab.texts(".side .tally dd"), totals);
}

#[test]
fn the_computer_is_uniform_and_the_page_does_not_grow() {
    let mut tab = open("#/rps");
    let rock = tab.button("Rock");
    let mut size_after = |throws| {
        for _ in 0..throws {
            tab.click(&rock);
        }
        // How many habits are named is not growth.
        tab.count("*") - tab.count(".findings *")
    };
    assert_eq!(size_after(30), size_after(2970));
    // This allows six standard deviations either way.
    for count in tab.tally() {
        assert!(count.abs_diff(1000) < 155, "{count}");
    }
}

#[test]
fn each_sealed_hand_matches_its_digest_and_neither_a_reload_nor_the_other_opponent_unseals_it() {
    let stored_nonce = Regex::new(r"nonce=(\w+)").unwrap();
    let command = Regex::new(r"^printf %s (([a-z]+):([0-9a-f]{32})) \| sha256sum$").unwrap();
    for opponent in ["Random", "Reader"] {
        let mut tab = open("#/rps");
        tab.press(opponent);
        let mut nonces = std::collections::HashSet::new();
        for hand in ["Rock", "Paper", "Scissors", "Rock"] {
            tab.press("The sealed hand");
            let promised = tab.text("code.next");
            let key = format!("parlour:seal:{}-next", opponent.to_lowercase());
            let seal = &tab.device().stored()[&key];
            let secret = &stored_nonce.captures(seal).unwrap()[1];
            assert_lacks(tab.page().text_and_attributes(), secret);
            tab.reload();
            tab.press_each(&["Random", "Reader", opponent, "The sealed hand"]);
            assert_eq!(tab.text("code.next"), promised);

            tab.press_each(&["Close", hand, "The sealed hand"]);
            let shown = tab.text("code.command");
            let (_, [hashed, revealed, nonce]) = command.captures(&shown).unwrap().extract();
            assert_eq!(revealed, computers_hand(&tab));
            assert_eq!(format!("{:x}", Sha256::digest(hashed)), promised);
            assert_eq!(tab.text("code.digest"), promised);
            nonces.insert(nonce.to_owned());
            tab.press("Close");
        }
        assert_eq!(nonces.len(), 4);
    }
}

#[test]
fn the_reader_is_remembered_beats_a_cycle_and_says_what_it_expected() {
    let mut tab = open("#/rps");
    assert!(tab.button("Random").is_pressed());
    tab.press("Reader");
    tab.reload();
    tab.press_each(&CYCLE.repeat(10));
    let [won, _, lost] = tab.tally();
    let lead = lost - won;
    assert!(lead > 10);
    let remark = format!("The computer leads by {lead}. Luck alone seldom does that.");
    assert!(!tab.find_with("p", &remark).is_folded_away());
    tab.reload();
    tab.press("Why?");
    let expectation = r"It expected scissors, and was ([6-9]\d|100) % sure\.";
    assert_matches(tab.text("#why"), expectation);
    let played = format!("It played {}.", computers_hand(&tab));
    assert_contains(tab.text("#why"), &played);

    tab.press_each(&["Close", "Random"]);
    assert_eq!(tab.throws_counted(), 0);
    assert!(!tab.offers("Why?"));
    tab.press("Reader");
    assert_eq!(tab.throws_counted(), 30);
}

#[test]
fn when_the_reader_was_guessing_it_says_so() {
    let mut tab = open("#/rps");
    tab.press("Reader");
    let nonce = "07".repeat(16);
    let seal = format!("1|seal|reader-next|by=reader|hand=paper|nonce={nonce}");
    tab.device().store_records(&[record(&seal)]);
    tab.press_each(&["Rock", "Why?"]);
    assert_contains(tab.text("#why"), "It was guessing.It played paper.");
}

#[test]
fn habits_outlast_a_visit_and_forget_me_clears_them_until_it_is_undone() {
    let fifteen_throws = ["Rock", "Scissors", "Paper"].repeat(5);
    let habit = "rock, scissors, paper.That is 29 out of 29; chance would give about 10.";
    let mut tab = open("#/rps");
    tab.press_each(&fifteen_throws);
    assert_contains(tab.text(".habits"), "Throws to go: 5.");
    tab.reload();
    tab.press_each(&fifteen_throws);
    assert!(!tab.find_with(".findings li", habit).is_folded_away());
    assert!(tab.find(".counts").is_folded_away());

    tab.press("Forget me");
    assert_contains(tab.text(".habits"), "Throws to go: 20.");
    assert_eq!(tab.throws_counted(), 0);
    assert_eq!(tab.texts(".side .tally dd"), ["0", "0", "0"]);
    assert!(!tab.device().stored().contains_key("parlour:memory:player"));
    tab.press("Undo");
    assert!(!tab.find_with(".findings li", habit).is_folded_away());
    assert_eq!(tab.throws_counted(), 30);
    tab.press("The sealed hand");
    assert_eq!(tab.count("code.command"), 1);
}

#[test]
fn the_test_ends_after_fifty_throws_with_a_verdict_which_a_friend_can_open_and_then_take() {
    let mut tab = Device::on_a_public_site().tab("#/rps");
    tab.press("Can it read you?");
    tab.press_each(&CYCLE.repeat(8));
    tab.reload();
    assert_contains(tab.text(".aids"), "24 of 50");
    throw_while_possible(&mut tab, &CYCLE.repeat(10));
    let verdict = concat!(
        r"It can read you\.You \d+, computer \d+\.",
        r"You go round in a cycle: rock, paper, scissors\.That is 49 out of 49.*Tip",
    );
    assert_matches(tab.text(".judged"), verdict);
    tab.press("Share");
    let link = tab.requests().copied.lines().last().unwrap().to_owned();
    tab.press("Play again");
    tab.go("#/saved");
    tab.click(&tab.find_with("a", "Review"));
    assert_matches(tab.text(".judged"), verdict);

    let mut friend = open(link.strip_prefix(Device::PUBLIC_SITE).unwrap());
    let shared_verdict = r"It could read me\..*rock, paper, scissors";
    assert_matches(friend.text(".panel"), shared_verdict);
    friend.press("Take the test");
    assert_contains(friend.text(".aids"), "0 of 50");
}

#[test]
fn the_length_that_is_already_shown_can_be_chosen_for_the_next_game() {
    let mut tab = open("#/rps");
    tab.press_each(&["Options", "10", "Close", "Rock"]);
    tab.press_each(&["Reader", "Options", "3", "Close"]);
    tab.press_each(&["Random", "Options", "10"]);
    assert_contains(&tab.device().stored()["parlour:setting:first-to"], "is=10");
}

#[test]
fn a_match_ends_at_its_last_win_and_is_listed_and_the_next_has_the_same_length() {
    let mut tab = open("#/rps");
    tab.press_each(&["Options", "3", "Close"]);
    throw_while_possible(&mut tab, &["Rock"; 60]);
    let [won, _, lost] = tab.tally();
    assert_eq!(won.max(lost), 3);
    assert_ne!(won, lost);
    let result = if won > lost {
        "You win the game!"
    } else {
        "You lose the game."
    };
    assert_contains(&tab.requests().spoken, result);
    tab.press("Play again");
    assert_eq!(tab.text(".length"), "First to 3");
    tab.go("#/saved");
    assert_matches(
        tab.text(".records li"),
        &format!("{won}–{lost}.*First to 3"),
    );
}

#[test]
fn a_game_that_is_taken_up_again_is_not_explained_by_another_game_s_throw() {
    let mut tab = open("#/rps");
    tab.press_each(&["Reader", "Rock", "Options", "10", "Close", "Paper"]);
    assert!(tab.offers("Why?"));
    assert!(!tab.offers("End the game"));
    tab.go("#/saved");
    let older_game = tab.all(".records li").pop().unwrap();
    assert_eq!(older_game.find("button").label(), "Continue");
    tab.click(&older_game.find("button"));
    assert_eq!(tab.text(".hand"), "Rock");
    assert!(!tab.offers("Why?"));
}

/// Takes the test as a player who answers each loss with the hand that would have won, and who
/// otherwise follows the digits of pi. `after_a_throw` is called after each throw.
fn answer_each_loss(tab: &mut Tab, mut after_a_throw: impl FnMut(&mut Tab)) {
    let mut next = None;
    for digit in "31415926535897932384626433832795028841971693993751".bytes() {
        tab.press(next.unwrap_or(CYCLE[usize::from(digit) % 3]));
        let spoken = &tab.requests().spoken;
        let winner = CYCLE
            .iter()
            .position(|hand| spoken.contains(&format!("Computer: {hand}. The computer wins.")));
        next = winner.map(|index| CYCLE[(index + 1) % 3]);
        after_a_throw(tab);
    }
}

#[test]
fn the_test_spends_throws_on_telling_habits_apart_and_says_so_and_every_seal_can_be_checked() {
    let mut tab = open("#/rps/test");
    tab.press("The sealed hand");
    let mut promised = tab.text("code.next");
    tab.press("Close");
    let mut probes = 0;
    answer_each_loss(&mut tab, |tab| {
        tab.press("Why?");
        probes += u32::from(tab.text("#why").contains("It was not playing to win"));
        tab.press_each(&["Close", "The sealed hand"]);
        let command = tab.text("code.command");
        let contents = command.split(' ').nth(2).unwrap();
        assert_eq!(format!("{:x}", Sha256::digest(contents)), promised);
        promised = tab.text("code.next");
        tab.press("Close");
    });
    assert!((1..25).contains(&probes), "{probes}");
    assert_eq!(
        tab.texts(".judged b"),
        ["After a loss, you play the hand that would have won."]
    );
    assert_eq!(tab.count(".judged [data-plain]"), 0);
}

#[test]
fn an_ordinary_game_has_no_probes() {
    let mut tab = open("#/rps");
    tab.press("Reader");
    answer_each_loss(&mut tab, |tab| {
        assert_lacks(&tab.device().stored()["parlour:seal:reader-next"], "probe");
    });
}

#[test]
fn a_probe_is_read_from_a_backup_of_version_2_and_refused_in_version_1() {
    let mut tab = open("#/rps");
    let backup = data("formats/backup-seal-2.txt");
    let records: Vec<String> = backup
        .lines()
        .filter(|line| line.contains('|'))
        .map(str::to_owned)
        .collect();
    tab.device().store_records(&records);
    tab.reload();
    tab.press_each(&["Rock", "Why?"]);
    assert_contains(
        tab.text("#why"),
        "It played scissors. It was not playing to win",
    );

    let nonce = "07".repeat(16);
    let old =
        format!("1|seal|reader-next|by=reader|hand=rock|nonce={nonce}|lean=probe|expected=90,6,4");
    tab.device().store_records(&[record(&old)]);
    tab.reload();
    assert_lacks(&tab.device().stored()["parlour:seal:reader-next"], &nonce);
}

/// Opens a friend's test. `throws` has two letters for each throw, the friend's first.
fn open_shared_test(tally: &str, throws: &str) -> Tab {
    let mut lead = 0;
    let lead_after = |throw: &[u8]| {
        lead += match throw {
            b"RS" | b"PR" | b"SP" => 1,
            b"SR" | b"RP" | b"PS" => -1,
            _ => 0,
        };
        lead.to_string()
    };
    let leads: Vec<String> = throws.as_bytes().chunks(2).map(lead_after).collect();
    let leads = leads.join(",");
    let body =
        format!("2|rps||tally={tally}|last={throws}|ended=1|against=reader|test=1|leads={leads}");
    open(&format!("#/s/{}", code_for(&body)))
}

#[test]
fn one_win_is_no_reason_to_say_what_follows_a_win() {
    let tab = open_shared_test("1,0,49", &format!("RS{}RP", "RPSRPS".repeat(16)));
    assert_eq!(
        tab.texts(".findings b"),
        ["After a loss, you play the hand that would have won."]
    );
    assert_matches(
        tab.text(".findings [data-plain]"),
        "cannot rule out another explanation.*You play what beats the computer’s last hand",
    );
    assert_lacks(tab.text(".findings"), "after a win");
}

#[test]
fn the_figure_for_chance_is_for_the_sentence_as_worded() {
    // In each round of the cycle the friend wins, stays and draws, and then loses twice.
    let throws = format!("{}RSRR", "RSRRRPSRPRPPPSRPSPSSSRPS".repeat(4));
    let tab = open_shared_test("13,13,24", &throws);
    // The 13 wins and 24 losses each allow one hand in three.
    assert_contains(
        tab.text(".findings"),
        "You repeat after a win, and after a loss you play the hand that would have won.\
         That is 37 out of 37; chance would give about 12.",
    );
}

#[test]
fn the_next_player_starts_wholly_afresh_and_undo_brings_the_verdict_back() {
    let mut tab = open("#/rps/test");
    throw_while_possible(&mut tab, &CYCLE.repeat(17));
    let verdict = tab.text(".judged");
    tab.press("Next player");
    assert_contains(tab.text(".aids"), "0 of 50");
    assert_contains(&tab.requests().spoken, "50 throws, then a verdict.");
    assert_contains(tab.text(".habits"), "Throws to go: 20.");
    // A Reader that knows nobody has no reason for its first hand.
    assert_lacks(&tab.device().stored()["parlour:seal:reader-next"], "lean");
    tab.press("Undo");
    assert_eq!(tab.text(".judged"), verdict);
}

#[test]
fn the_address_of_the_test_starts_a_new_one_and_leaves_a_half_done_one_in_history() {
    let mut tab = open("#/rps/test");
    tab.press_each(&["Rock", "Paper", "Random"]);
    tab.go("#/");
    tab.go("#/rps/test");
    assert_matches(tab.text(".aids"), "^0 of 50");
    tab.go("#/saved");
    tab.press("Continue");
    assert_matches(tab.text(".aids"), "^2 of 50");
}
