//! Pasting a recipe, and its preview.

use super::*;

#[test]
fn a_whole_page_shows_its_bowl_first_and_brings_its_units_and_method_but_no_glass() {
    let mut tab = open("#/punch");
    tab.preview_recipe(&data("recipes/pages/en-blog.txt"));
    // 473 ml at 40 % and 750 ml at 11 % are 272 ml of alcohol in 2,287 ml.
    assert_matches(tab.answer(), r"^Harbour Rum Punch1(1\.9|2\.0) %");
    assert_contains(&tab.requests().spoken, "Harbour Rum Punch");
    // A twelfth of that is 191 ml, or 6.4 US fl oz.
    assert_matches(tab.answer(), "gives 12 servings of (6 1/2 oz|3/4 cup) each");
    assert_eq!(tab.count(".reading li"), 7);
    assert!(tab.find_with("button", "use 4 cups vodka").is_folded_away());
    assert_eq!(tab.strengths(), ["13.3 %"]);

    tab.press("Open as a new bowl");
    // The glass still holds 150 ml.
    assert_eq!(tab.text(".serving dd"), "15");
    tab.show_measures();
    assert!(tab.button("US").is_pressed());
    let method = r"(?s)^For the ginger syrup:.*1 cup sugar.*\n1\. Simmer.*prosecco\.$";
    assert_matches(tab.field("Method and notes").value(), method);
    tab.fill("Method and notes", "<b>Stir</b>\nServe");
    tab.reload();
    assert_eq!(tab.field("Method and notes").value(), "<b>Stir</b>\nServe");
    tab.adjust("Fill a bowl");
    tab.choose("Unit", "gallons");
    tab.fill("It holds", "2");
    assert_contains(tab.answer(), "2 gallons");
}

#[test]
fn one_tap_moves_a_line_out_or_in() {
    let mut tab = open("#/punch");
    tab.preview_recipe("1 l gin\n1 l vodka\nComments\ntonic 2 l, at the end");
    tab.press_each(&["vodka: leave out", "Left out (2)", "tonic 2 l, at the end"]);
    assert_contains(tab.answer(), "13.3 %");
    tab.press_each(&["vodka: put back", "Open as a new bowl"]);
    assert_eq!(tab.amounts(), ["1 l", "1 l", "2 l"]);
}

#[test]
fn questions_are_answered_in_the_preview_where_ice_and_taste_ask_nothing_and_a_top_up_how_much() {
    let mut tab = open("#/punch");
    tab.preview_recipe("1 l zorblax\nTonic, to top\nIce\nSugar to taste");
    assert_contains(tab.answer(), "need an answer: 2");
    assert_eq!(tab.count(".reading input"), 2);
    tab.fill("Or type its strength (%)", "140");
    assert_contains(tab.text(".reading"), "cannot be over 100");
    tab.fill("Or type its strength (%)", "40");
    tab.fill("How much?", "2");
    tab.choose(&tab.find(".reading select").label(), "l");
    assert_contains(tab.answer(), "13.3 %");
    tab.press("Open as a new bowl");
    assert_eq!(tab.strengths(), ["13.3 %"]);
}

#[test]
fn answers_outlast_an_edit_of_the_text_and_water_that_only_the_method_measures_is_asked_about() {
    let ingredients = "1 l zorblax\n1 l cola";
    let method = "Method\nBoil 1 l of water with the spices, and let it cool.";
    let mut tab = open("#/punch");
    tab.preview_recipe(ingredients);
    tab.fill("Or type its strength (%)", "40");
    tab.edit_pasted_text(&format!("{ingredients}\n{method}"));
    assert_contains(tab.answer(), "at least 13.3 %");
    tab.press("Leave it out");
    assert_matches(tab.answer(), r"20\.\d % · ");
    tab.press("Put it in");
    assert_contains(tab.answer(), "13.3 % · ");
    tab.press("Clear");
    assert_eq!(tab.focused().value(), "");
    tab.fill_in(&tab.focused(), "https://example.com/punch");
    assert_contains(tab.answer(), "That is an address");
}

#[test]
fn too_much_is_refused_but_not_a_long_page() {
    let mut tab = open("#/punch");
    tab.preview_recipe(&"1 l gin\n".repeat(501));
    assert_contains(tab.answer(), "at most 500 ingredients");
    tab.edit_pasted_text(&"x".repeat(100_001));
    assert_contains(tab.answer(), "at most 100 kB");
    let comments = "We loved it, and will make it again.\n".repeat(1500);
    tab.edit_pasted_text(&format!("{comments}1 l gin\n2 l tonic"));
    assert_contains(tab.answer(), "13.3 %");
    tab.press_each(&["Left out (1500)", "Show more"]);
    assert_eq!(tab.count(".left-out li"), 200);
}

#[test]
fn the_preview_says_when_a_method_is_too_long_to_keep_whole() {
    let method = "Stir it all very thoroughly indeed.\n".repeat(300);
    let mut tab = open("#/punch");
    tab.preview_recipe(&format!("1 l gin\n2 l tonic\nMethod\n{method}"));
    assert_contains(tab.answer(), "The method is too long");
    tab.press("Open as a new bowl");
    let whole_last_word = r"\b(Stir|it|all|very|thoroughly|indeed\.)$";
    assert_matches(tab.field("Method and notes").value(), whole_last_word);
}

#[test]
fn a_recipe_in_other_units_is_shown_in_the_user_s_with_one_tap_and_opens_so() {
    let mut tab = Device::with_language("en-US").tab("#/punch");
    tab.use_units("Metric");
    tab.preview_recipe("5 dl gin\n1 l tonic");
    assert!(!tab.offers("Show in metric units"));
    tab.edit_pasted_text("Serves 10\n2 cups gin\n2 quarts tonic");
    assert_contains(tab.text(".reading"), "2 cups gin");
    tab.press("Show in metric units");
    tab.reload();
    tab.press("Paste a recipe");
    // 2 US cups are 473 ml, and 2 US quarts are 1,893 ml.
    assert_matches(tab.text(".reading"), r"470 ml gin.*1\.9 l tonic");
    assert_matches(tab.answer(), r"10 servings of 23\d ml each");
    tab.press("Open as a new bowl");
    assert_eq!(tab.amounts(), ["470 ml", "1.9 l"]);
    tab.show_measures();
    assert_eq!(tab.field("Glass (ml)").value(), "150");
}

#[test]
fn a_recipe_with_an_open_question_gives_its_servings_without_their_size() {
    let mut tab = open("#/punch");
    tab.preview_recipe("Serves 8\n1 l gin\nTonic, to top");
    assert_contains(tab.answer(), "The recipe gives 8 servings.");
}
