//! "Top up": what to add to a bowl that has been partly drunk.

use super::*;

#[test]
fn a_top_up_says_only_what_to_add_and_leaves_the_bowl_as_it_is() {
    let mut tab = open_with("0.75 l vodka 40%\n4.25 l orange juice");
    tab.adjust("Top up");
    tab.press("Another size or strength");
    tab.fill("Left (l)", "2");
    tab.fill("Fill to (l)", "5");
    tab.fill("Wanted strength (%)", "8");
    let additions = r"vodka.* 700 ml.*orange juice 2\.3 l.*5\.00 l at 8\.0 %";
    assert_matches(tab.answer(), additions);
    tab.press_each(&["What has run out?", "vodka"]);
    assert_matches(tab.answer(), r"cannot be 8\.0 %.*at 2\.4 %");
    assert_eq!(tab.strengths(), ["6.0 %"]);
}

#[test]
fn what_is_left_in_the_bowl_keeps_its_size_when_the_units_change() {
    let left = |tab: &Tab| tab.find(".level [inputmode]");
    let mut tab = open_with("1 l vodka 40%\n2 l water");
    tab.adjust("Top up");
    tab.fill_in(&left(&tab), "1.5");
    // Half of the vodka is missing: 500 ml is 17.6 UK fl oz.
    assert_contains(tab.answer(), "500 ml");
    tab.use_units_while_adjusting("Imperial");
    assert_eq!(left(&tab).value(), "1.5 l");
    assert_matches(tab.answer(), "18 (UK )?(fl )?oz");
    tab.use_units_while_adjusting("Metric");
    assert_contains(tab.answer(), "500 ml");
    // 2 US quarts are 1.89 l, so 1.08 l of the 2.97 l is missing, with 365 ml of vodka.
    // That is 12.8 UK fl oz.
    tab.use_units_while_adjusting("US");
    tab.fill_in(&left(&tab), "2");
    tab.use_units_while_adjusting("Imperial");
    assert_matches(tab.answer(), "vodka.*13 (UK )?(fl )?oz");
}

/// Half of a 4 l bowl at 10 % is left, and it has been filled with juice because the vodka ran out.
fn topped_up_without_vodka() -> Tab {
    let mut tab = open_with("1 l vodka 40%\n3 l orange juice");
    tab.adjust("Top up");
    tab.fill("Left (l)", "2");
    tab.press_each(&["What has run out?", "vodka", "I added it"]);
    tab
}

/// Unticks the vodka, of which more has been found.
fn find_more_vodka(tab: &mut Tab) {
    tab.click(&tab.find(".supplies [checked]"));
}

#[test]
fn the_next_top_up_starts_from_what_is_really_in_the_bowl() {
    let mut tab = topped_up_without_vodka();
    assert_matches(tab.answer(), r"^The bowl now holds 4\.00 l at 5\.0 %");
    assert_contains(&tab.requests().spoken, "now holds");
    assert_eq!(tab.field("Left (l)").value(), "4");
    assert_eq!(tab.field("Level in the bowl").value(), "20");
    assert!(!tab.offers("I added it"));

    // 2 l at 5 % hold 100 ml of alcohol. The other 300 ml are in 750 ml of vodka.
    tab.fill("Left (l)", "2");
    find_more_vodka(&mut tab);
    assert_matches(tab.answer(), "vodka.* 750 ml");
    tab.press("I added it");
    assert_contains(tab.answer(), "4.00 l at 10.0 %");
    assert_eq!(tab.amounts(), ["1 l", "3 l"]);
}

#[test]
fn a_top_up_can_be_undone_and_so_can_starting_again_from_the_recipe() {
    let mut tab = topped_up_without_vodka();
    let stored = tab.device().stored();
    tab.press("Undo the top-up");
    assert_eq!(tab.field("Left (l)").value(), "2");
    assert_matches(tab.answer(), r"^Add.*at 5\.0 %");
    tab.press_each(&["I added it", "Start again from the recipe"]);
    assert_contains(tab.text(".sheet .notice"), "starts from the recipe");
    tab.undo_from_notice();
    assert_contains(tab.answer(), "now holds 4.00 l at 5.0 %");

    tab.press("Start again from the recipe");
    tab.fill("Left (l)", "2");
    assert_matches(tab.answer(), "vodka.* 500 ml");
    assert_eq!(tab.device().stored(), stored);
}

#[test]
fn the_entries_outlast_a_visit_a_reload_and_other_units_and_belong_to_one_bowl() {
    let mut tab = topped_up_without_vodka();
    tab.fill("Left (l)", "1");
    tab.go("#/dice");
    tab.reload();
    tab.go("#/punch");
    tab.press("Adjust the bowl");
    assert_eq!(tab.field("Left (l)").value(), "1");
    // A quarter of the bowl at 5 %, filled up with juice, is at 1.25 %.
    assert_matches(tab.answer(), r"at 1\.[23] %");
    tab.use_units_while_adjusting("US");
    assert_matches(tab.answer(), r"at 1\.[23] %");

    tab.close_tool();
    tab.paste_recipe("1 l vodka 40%\n3 l orange juice");
    tab.adjust("Top up");
    assert_eq!(tab.count(".topped-up, .supplies [checked]"), 0);
}

#[test]
fn what_has_run_out_and_what_was_added_do_not_outlive_a_change_to_the_rows() {
    let mut tab = topped_up_without_vodka();
    tab.close_tool();
    tab.open_row("vodka");
    tab.press_each(&["vodka: more", "Take it out of the bowl"]);
    tab.reload();
    tab.press("Adjust the bowl");
    assert_eq!(tab.count(".supplies input"), 1);
    assert_eq!(tab.count(".topped-up, .supplies [checked]"), 0);
}

#[test]
fn a_starter_keeps_its_top_up_over_a_reload_and_when_it_is_saved() {
    let mut tab = open("#/punch/bowls");
    tab.click(&tab.find_with(".recipe", "Porch punch"));
    tab.adjust("Top up");
    tab.press("I added it");
    tab.reload();
    tab.fill("Name of this bowl", "Ours");
    tab.press("Adjust the bowl");
    assert_contains(tab.answer(), "The bowl now holds");
}

#[test]
fn a_bowl_that_was_just_filled_can_be_made_larger() {
    let mut tab = topped_up_without_vodka();
    tab.press("Another size or strength");
    tab.fill("Fill to (l)", "5");
    assert_eq!(tab.field("Left (l)").value(), "4");
    // The extra litre has the recipe's share of juice, and water in place of its vodka.
    assert_matches(
        tab.answer(),
        r"juice 750 ml.*water 250 ml.*5\.00 l at 4\.0 %",
    );
}
