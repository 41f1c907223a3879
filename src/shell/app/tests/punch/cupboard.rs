//! The cupboard's page, and the answers that it remembers.

use super::*;
use crate::text::LANGUAGES;

fn with_cupboard(lines: &str) -> Tab {
    let mut tab = open("#/punch");
    tab.stock_up(lines);
    tab
}

#[test]
fn lines_become_things_with_their_amounts_sizes_and_prices() {
    let mut tab = with_cupboard("My drinks\nhalf a bottle of gin\n\n1.5 l cola 2,49 €\n4 lemons");
    assert_eq!(tab.find("textarea").value(), "My drinks");
    tab.reload();
    let things = [
        "lemons 4",
        "cola €2.49 for 1.5 l 1 bottle",
        "gin 40 % (assumed) · 700 ml (assumed) 1/2 bottle",
    ];
    assert_eq!(tab.texts(".shut"), things);
    assert_eq!(tab.find("textarea").value(), "My drinks");
}

#[test]
fn the_example_is_understood_in_every_language() {
    for text in LANGUAGES {
        let mut tab = Device::with_language(text.tag).tab("#/punch/cupboard");
        tab.fill_in(&tab.find("textarea"), text.cupboard.example);
        tab.press(text.cupboard.add);
        assert_eq!(
            (tab.count(".shut"), tab.count(".question, .wrong")),
            (3, 0),
            "{}",
            text.tag
        );
    }
}

#[test]
fn what_a_line_does_not_say_is_asked() {
    let mut tab = with_cupboard("Zorblax");
    tab.press_each(&["Half a bottle", "500 ml", "Like a liqueur 20 %"]);
    assert_eq!(tab.texts(".shut"), ["Zorblax 20 % · 500 ml 1/2 bottle"]);
}

#[test]
fn putting_in_and_removing_can_be_undone() {
    let mut tab = with_cupboard("1 l gin");
    tab.stock_up("1 l gin\n2 l cola");
    assert_contains(&tab.texts(".shut")[1], "2 l");
    tab.undo_from_notice();
    assert_eq!(tab.find("textarea").value(), "1 l gin\n2 l cola");
    tab.click(&tab.find(".shut button"));
    tab.press("Remove");
    assert_eq!(tab.count(".shut"), 0);
    tab.undo_from_notice();
    assert_matches(tab.text(".shut"), "^gin .* 1 l$");
}

#[test]
fn an_answer_about_a_make_is_not_asked_again_and_changing_it_leaves_saved_bowls_alone() {
    let mut tab = open("#/punch");
    tab.preview_recipe("# First\n1 l Zorblax\n1 l water");
    tab.press_each(&["Like a liqueur 20 %", "Open as a new bowl"]);
    tab.preview_recipe("# Second\n1 l ZORBLAX\n3 l water");
    assert_eq!(tab.count(".question"), 0);
    tab.press("Open as a new bowl");
    assert_eq!(tab.strengths(), ["5.0 %"]);

    tab.press("Cupboard");
    assert_eq!(tab.texts(".shut"), ["Zorblax 20 % none left"]);
    tab.click(&tab.find(".shut button"));
    tab.fill("Strength (%)", "40");
    tab.go("#/punch");
    assert_eq!(tab.strengths(), ["5.0 %"]);
    tab.press("Add an ingredient");
    tab.fill("Name of ingredient 3", "zorblax");
    assert_eq!(tab.field("zorblax: strength").value(), "40");
}

#[test]
fn an_answer_on_the_bowl_s_own_page_is_remembered_too() {
    let mut tab = open_with("2 l Zorblax\n12 Quux cherries");
    tab.click(&tab.find_with(".question button", "No alcohol"));
    tab.click(&tab.find_with(".alcohol-questions button", "No alcohol"));
    tab.paste_recipe("1 l Zorblax\n6 Quux cherries");
    tab.press_each(&["Party", "Guests’ cards"]);
    assert_eq!(tab.text(".band"), "No alcohol");
}

#[test]
fn a_starter_that_can_be_made_comes_first_and_opens_with_its_swap_in_a_size_that_there_is_enough_for()
 {
    let mut tab = with_cupboard("2 bottles Chamisul\n4 cans of lager\n1 l gin");
    tab.press("What can I make?");
    // 720 ml of soju are three tenths of 2.4 l.
    assert_eq!(
        tab.text(".idea summary"),
        "Somaek for the table Enough for 16 glasses."
    );

    tab.press("What I have");
    tab.stock_up("1 bottle white rum\n6 limes\n1 kg sugar\n1 l pineapple juice\n1.5 l ginger ale");
    tab.press("What can I make?");
    let porch = "Porch punch Enough for 21 glasses. Your white rum stands in for dark rum.";
    tab.press(porch);
    tab.press("Open this bowl");
    assert_contains(tab.text(".ingredients"), "white rum");
    tab.press("Party");
    assert_eq!(tab.texts(".purchases span"), ["ice"]);
}

#[test]
fn with_no_recipe_that_fits_a_bowl_is_made_up_and_one_thing_to_buy_is_named() {
    let mut tab = with_cupboard("1 l vodka\n3 l lemon soda\n3 lemons");
    tab.press("What can I make?");
    assert_matches(
        tab.text(".idea"),
        "^From the cupboard No recipe fits.*vodka.*lemon soda",
    );
    let best_buy = "Most worth buying: lingonberry juice. With it you can make: Lingonberry bowl.";
    assert_eq!(tab.text(".aside"), best_buy);
    tab.press("Open this bowl");
    assert_eq!(tab.text(".verdict"), "Balanced");
}

#[test]
fn an_empty_cupboard_leads_to_the_starters() {
    let mut tab = open("#/punch/cupboard");
    tab.press_each(&["What can I make?", "Starter recipes"]);
    assert_contains(tab.text(".sheet"), "Midsummer bowl");
}
