//! Parlour asks about what it does not know, and says "No alcohol" only when it knows.

use super::*;

/// The questions that stand under the rows.
fn alcohol_questions(tab: &Tab) -> Vec<String> {
    tab.texts(".alcohol-questions p")
}

#[test]
fn an_unknown_make_takes_one_tap_and_until_then_the_strength_is_a_least_one() {
    let mut tab = open_with("1 l vodka 40%\n3 l Surfside lemonade");
    assert_eq!(tab.strengths(), ["at least 9.9 %"]);
    tab.click(&tab.find_with("button", "Like beer"));
    // There are 400 ml and 150 ml of alcohol in 4 l.
    assert_each_matches(tab.strengths(), &[r"^13\.[78] %$"]);
    assert!(tab.find_with("button", "Like beer").is_pressed());
    tab.press("No alcohol");
    assert_contains(&tab.requests().spoken, "10.0 %");
}

#[test]
fn a_bottle_of_no_usual_size_takes_one_tap_in_the_preview() {
    let mut tab = open("#/punch");
    tab.preview_recipe("4 bottles Fever-Tree tonic\n200 ml gin 40%");
    assert_lacks(tab.answer(), "%");
    tab.press("200 ml");
    assert_contains(tab.answer(), "8.0 % · 1.00 l");
}

#[test]
fn a_question_that_is_left_open_is_asked_again_in_the_bowl() {
    let tab = open_with("1 l Koskenkorva 60");
    assert_eq!(tab.count(".row [aria-invalid]"), 2);
    assert_eq!(tab.strengths(), ["–"]);
}

#[test]
fn a_line_outside_the_list_is_still_asked_about_once_the_bowl_is_opened_and_reloaded() {
    let mut tab = open_with("1 l apple juice\n1 l ginger ale\nAdult version:\n500 ml bourbon 40%");
    tab.reload();
    assert_each_matches(tab.strengths(), &["^at least"]);
    assert!(alcohol_questions(&tab).is_empty());
    tab.press("Put it in");
    assert_eq!(tab.strengths(), ["8.0 %"]);
    tab.press_each(&["Undo", "Leave it out"]);
    assert_eq!(tab.strengths(), ["0.0 %"]);
}

#[test]
fn a_garnish_that_is_not_known_is_asked_about_and_the_answer_can_be_changed() {
    let mut tab = open_with("2 l apple juice\n12 Zorblax cherries");
    assert_eq!(
        alcohol_questions(&tab),
        ["Is there alcohol in Zorblax cherries?"]
    );
    tab.press("It has alcohol");
    tab.reload();
    assert!(tab.button("It has alcohol").is_pressed());
    tab.press("No alcohol");
    assert!(tab.button("No alcohol").is_pressed());
    assert!(!tab.button("It has alcohol").is_pressed());

    let with_gin = open_with("1 l gin\n2 l apple juice\n12 Zorblax cherries");
    assert!(alcohol_questions(&with_gin).is_empty());
}

#[test]
fn a_method_that_pours_alcohol_into_a_bowl_with_none_is_asked_about() {
    let recipe = "2 l ginger ale\n1 l orange juice\nMethod\nChill well. Stir in the rum.";
    let mut tab = open_with(recipe);
    assert_each_matches(alcohol_questions(&tab), &["names alcohol.*Stir in the rum"]);
    tab.press("Take that out of the method");
    assert!(alcohol_questions(&tab).is_empty());
    assert_eq!(tab.field("Method and notes").value(), "Chill well.");
}

#[test]
fn a_bowl_that_is_adjusted_to_no_alcohol_loses_its_soaked_fruit_and_its_method() {
    let mut tab = open_with(
        "5 dl rum\n2 l cola\n10 vodka-soaked cherries\nMethod\nPour the rum into the bowl.",
    );
    tab.adjust("Change the strength");
    tab.fill("Wanted strength (%)", "0");
    assert_contains(tab.answer(), "The method is left out");
    tab.press("Use this");
    assert_eq!(tab.strengths(), ["0.0 %"]);
    assert!(alcohol_questions(&tab).is_empty());
    let recipe = tab.copy_as_text();
    assert_lacks(&recipe, "rum");
    assert_lacks(&recipe, "cherries");
}
