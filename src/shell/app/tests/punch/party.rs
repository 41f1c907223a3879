//! The party's guests, bowls and twins.

use super::*;

#[test]
fn a_new_party_starts_from_the_open_bowl_in_its_own_size_and_saves_nothing() {
    let mut tab = open("#/punch");
    tab.press("Party");
    assert_eq!(tab.address(), "#/punch/party");
    assert_eq!(tab.batches(), ["Unnamed bowl 3.00 l at 13.3 %"]);
    assert!(tab.device().stored().is_empty());
}

#[test]
fn planning_sizes_the_bowl_and_its_twin_and_leaves_the_recipe_alone() {
    let mut tab = open_with(RUM_PUNCH);
    let recipe = tab.amounts();
    tab.press("Party");
    tab.fill("Guests", "9");
    tab.fill("Without alcohol", "2");
    tab.reload();
    assert_each_matches(
        tab.batches(),
        &[r"^Ours 3\.15 l", "^Alcohol-free Ours 900 ml at 0.0 %"],
    );
    tab.fill("Without alcohol", "9");
    assert_each_matches(tab.batches(), &[r"^Alcohol-free Ours 4\.05 l"]);
    tab.press("Ours: open the recipe");
    assert_eq!(tab.amounts(), recipe);
    tab.press("My bowls");
    assert_eq!(tab.count(".bowls .recipe"), 1);
}

#[test]
fn a_wrong_number_of_guests_is_marked_and_gives_no_list() {
    let mut tab = party_with(RUM_PUNCH, "9", "10");
    assert_eq!(
        tab.description("Without alcohol"),
        "That is more than all the guests."
    );
    assert_eq!(tab.count(".purchases"), 0);
    tab.fill("Guests", "10.5");
    assert_eq!(
        tab.description("Guests"),
        "Guests are counted in whole numbers."
    );
}

#[test]
fn the_twin_follows_its_recipe() {
    let mut tab = party_with("# Sun\n5 dl rum\n2 l pineapple juice", "4", "4");
    tab.press("Sun: open the recipe");
    tab.open_row("pineapple");
    tab.fill("Name of ingredient 2", "mango juice");
    tab.press("Party");
    let list = tab.text(".purchases");
    assert_contains(&list, "mango juice");
    assert_lacks(&list, "pineapple");
    assert_lacks(&list, "rum");
}

#[test]
fn a_twin_that_is_changed_becomes_a_bowl_of_its_own() {
    let mut tab = party_with(RUM_PUNCH, "9", "2");
    tab.press("Without alcohol: Alcohol-free Ours");
    tab.click(&tab.find_with(".sheet .recipe", "Change its recipe"));
    assert_eq!(tab.text("h1"), "Alcohol-free Ours");
    tab.open_row("ginger ale");
    tab.fill_in(&tab.find("[data-active] .name"), "cola");
    tab.press("Party");
    tab.fill("Without alcohol", "4");
    assert_matches(
        &tab.texts(".batches details")[1],
        r"^Alcohol-free Ours 1\.80 l.*cola",
    );

    tab.press("Without alcohol: Alcohol-free Ours");
    tab.click(&tab.find_with(".sheet .recipe", "The same bowl without its alcohol"));
    assert_lacks(tab.text(".batches"), "cola");
}

#[test]
fn bowls_have_shares_and_a_removed_one_can_be_had_back() {
    let mut tab = party_with(RUM_PUNCH, "10", "");
    tab.add_to_party("Cloudy makgeolli");
    tab.fill_for("Ours", "Portion", "2");
    let both = [r"^Ours 3\.00 l", r"^Cloudy makgeolli 1\.50 l"];
    assert_each_matches(tab.batches(), &both);
    tab.press("Ours: take out of the party");
    assert_each_matches(tab.batches(), &[r"^Cloudy makgeolli 4\.50 l"]);
    tab.undo_from_notice();
    assert_each_matches(tab.batches(), &both);
}

#[test]
fn a_pasted_yield_does_not_change_what_the_guests_get() {
    let tab = party_with("Punch\nServes 40\n1 l rum\n3 l cola", "14", "");
    assert_each_matches(tab.batches(), &[r"6\.30 l"]);
}

#[test]
fn a_bowl_with_an_open_question_or_a_deleted_one_is_named() {
    let mut tab = party_with("# Odd\n1 l zorblax\n1 l cola", "4", "");
    assert_eq!(
        tab.text(".batches"),
        "Odd: open this bowl and answer its questions first."
    );
    tab.go("#/punch/bowls");
    tab.press_each(&["Odd: more", "Delete"]);
    tab.go("#/punch/party");
    assert_contains(tab.text(".served"), "A deleted bowl");
    assert_contains(tab.text(".batches"), "Add a bowl");
}

#[test]
fn whole_citrus_is_asked_about_once_and_the_steps_follow_the_answer() {
    let mut tab = party_with("# Sour\n1 l cola\n2 lemons\n1 lime", "", "");
    assert_eq!(
        tab.texts(".question p"),
        ["Squeezed or sliced: lemons, lime?"]
    );
    assert_contains(tab.text(".steps"), "Finish with: lemons, lime.");
    tab.press("Squeezed");
    tab.reload();
    assert_eq!(tab.batches(), ["Sour 1.12 l at 0.0 %"]);
    assert_contains(
        tab.text(".steps"),
        "An hour beforeSqueeze: lemons (2).Squeeze: limes (1).",
    );
    assert_contains(tab.text(".steps"), "buy some for the glasses: about 500 g.");
}

#[test]
fn parties_can_be_started_opened_deleted_and_had_back_after_a_reload() {
    let mut tab = party_with(RUM_PUNCH, "9", "");
    tab.fill("Name of the party", "First");
    tab.press_each(&["My parties", "Start a new party"]);
    assert_eq!(tab.field("Guests").value(), "");
    tab.press_each(&["My parties", "First: delete"]);
    tab.reload();
    tab.press_each(&["My parties", "Undo: First"]);
    tab.click(&tab.find_with(".sheet .recipe", "First"));
    assert_eq!(
        (tab.text("h1"), tab.field("Guests").value()),
        ("First".into(), "9".into())
    );
}

#[test]
fn the_first_bowl_that_is_added_takes_the_sample_s_place() {
    let mut tab = open("#/punch/party");
    tab.fill("Guests", "4");
    tab.add_to_party("Cloudy makgeolli");
    assert_matches(tab.batches().join("|"), "^Cloudy makgeolli [^|]*$");
}
