//! "Adjust the bowl": to fill a vessel, to use up a bottle, or to change the strength.

use super::*;

const WANTED_STRENGTH: &str = "Wanted strength (%)";

#[test]
fn it_says_what_to_add_to_take_5_l_from_12_to_8_per_cent() {
    let mut tab = open("#/punch");
    tab.set_amount("Alcoholic drink", "5");
    tab.set_strength("Alcoholic drink", "12");
    tab.adjust("Change the strength");
    tab.choose("By changing", "Mixer: amount");
    tab.fill(WANTED_STRENGTH, "8");
    assert_eq!(tab.answer(), "Mixer: Add 500 ml, to make 2.5 l in all.");
    tab.close_tool();
    tab.press_each(&["Mixer: more", "Take it out of the bowl", "Adjust the bowl"]);
    tab.choose("By changing", "Add water or mixer");
    assert_eq!(tab.answer(), "Mixer: Add 2.5 l, to make 2.5 l in all.");
    tab.press("Use this");
    assert_eq!(tab.strengths(), ["8.0 %"]);
}

#[test]
fn it_says_how_much_water_takes_1_l_of_96_per_cent_to_40() {
    let mut tab = open("#/punch");
    tab.set_strength("Alcoholic drink", "96");
    tab.adjust("Change the strength");
    tab.choose("By changing", "Mixer: amount");
    tab.fill(WANTED_STRENGTH, "40");
    let answer = r"to make 1\.45 l in all.*that is 1\.47 l.*would give 1\.4 l";
    assert_matches(tab.answer(), answer);
}

#[test]
fn an_unreachable_strength_says_what_can_be_reached_and_a_strength_or_a_bottle_is_solved_for() {
    let mut tab = open("#/punch");
    tab.adjust("Change the strength");
    tab.choose("By changing", "Mixer: amount");
    tab.fill(WANTED_STRENGTH, "50");
    assert_contains(tab.answer(), "between 0.0 % and 40.0 %");
    tab.fill(WANTED_STRENGTH, "5");
    tab.choose("By changing", "Alcoholic drink: strength");
    assert_contains(tab.answer(), "Alcoholic drink: 15.0 %");
    tab.press("Use what I have");
    tab.fill("I have", "0.7");
    tab.fill(WANTED_STRENGTH, "");
    tab.press("Use this");
    assert_eq!(tab.amounts(), ["700 ml", "1.4 l"]);
}

#[test]
fn a_bowl_with_no_alcohol_cannot_be_given_a_strength_and_says_what_it_lacks() {
    let mut tab = open_with("1 l orange juice\n1 l water");
    tab.adjust("Change the strength");
    tab.fill(WANTED_STRENGTH, "5");
    assert_eq!(tab.answer(), "Add a drink with alcohol first.");
}

#[test]
fn a_pasted_recipe_is_fitted_to_a_5_l_bowl() {
    let mut tab = open_with(&data("recipes/en-fish-house.txt"));
    for (name, percent) in [("rum", "57"), ("cognac", "40"), ("brandy", "40")] {
        tab.open_row(name);
        tab.fill_in(&tab.find("[data-active] .strength input"), percent);
    }
    assert_eq!(tab.strengths(), ["12.8 %", "9.8 %"]);
    tab.adjust("Fill a bowl");
    tab.choose("Unit", "litres");
    tab.fill("It holds", "5");
    assert_contains(tab.answer(), "The size includes the ice.");
    tab.press("Use this");
    let amounts = tab.amounts();
    let (lemons, rum) = (&amounts[0], &amounts[4]);
    assert_eq!(lemons, "5 1/2");
    assert_matches(rum, "^5[12]0 ml$");
}

#[test]
fn somaek_of_3_to_7_is_fitted_to_a_225_ml_glass() {
    let mut tab = open_with("soju 3 : beer 7");
    tab.set_strength("soju", "16.5");
    tab.set_strength("beer", "4.5");
    tab.adjust("Fill a bowl");
    tab.fill("It holds", "225 ml");
    let answer = r"225 ml at 8\.1 %.*soju.* 6[678] ml.*beer.* 1(55|60) ml";
    assert_matches(tab.answer(), answer);
    tab.press("Use this");
    tab.show_measures();
    assert_eq!(tab.field("Glass (ml)").value(), "225");
}

#[test]
fn a_vessel_s_size_keeps_its_unit_when_the_results_change_theirs() {
    let mut tab = open("#/punch");
    tab.adjust("Fill a bowl");
    tab.choose("Unit", "ml");
    tab.fill("It holds", "6000");
    tab.use_units_while_adjusting("US");
    assert_matches(tab.answer(), "^6 1/2 quarts");
}

#[test]
fn the_first_way_to_another_strength_keeps_the_size_and_closes_the_tool_with_an_undo() {
    let mut tab = open("#/punch");
    tab.adjust("Change the strength");
    assert_eq!(tab.count("#tool input"), 1);
    tab.fill(WANTED_STRENGTH, "8");
    // 8 % of 3 l is 240 ml of alcohol, which 600 ml at 40 % have.
    assert_matches(tab.answer(), r"^3\.00 l at 8\.0 %.* 600 ml.*Mixer 2\.4 l");
    tab.press("Use this");
    assert_eq!(tab.count(".sheet"), 0);
    assert_eq!(tab.strengths(), ["8.0 %"]);
    tab.undo_from_notice();
    assert_eq!(tab.amounts(), ["1 l", "2 l"]);
}

#[test]
fn an_amount_that_is_left_empty_is_the_one_that_is_solved_for() {
    let mut tab = open("#/punch");
    tab.set_amount("Mixer", "");
    tab.adjust("Change the strength");
    tab.fill(WANTED_STRENGTH, "10");
    assert_contains(tab.answer(), "to make 3 l in all");
}

#[test]
fn the_amount_of_ice_is_solved_for_the_melted_bowl_and_any_other_for_either() {
    let mut tab = open_with("1 l vodka 40%\n1 l water\n1 kg ice");
    tab.adjust("Change the strength");
    tab.fill(WANTED_STRENGTH, "10");
    assert!(!tab.offers("Once melted"));
    tab.choose("By changing", "ice: amount");
    assert_contains(tab.answer(), "to make 2 kg in all");
    tab.choose("By changing", "water: amount");
    assert_contains(tab.answer(), "to make 3 l in all");
    tab.press("Once melted");
    assert_contains(tab.answer(), "to make 2 l in all");
}

#[test]
fn the_size_of_the_bowl_is_not_taken_for_what_is_left_in_a_bottle() {
    let mut tab = open("#/punch");
    tab.press_each(&["Adjust the bowl", "Fill a bowl"]);
    tab.fill("It holds", "5");
    tab.press("Use what I have");
    assert_eq!(tab.field("I have").value(), "");
    tab.press("Fill a bowl");
    assert_eq!(tab.field("It holds").value(), "5");
}
