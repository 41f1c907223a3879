//! Typing the ingredients in, and the strength and the taste that they give.

use super::*;

fn take_first_suggestion(tab: &mut Tab) {
    tab.click(&tab.find("[aria-label=Suggestions] button"));
}

#[test]
fn a_bad_value_marks_its_own_field_is_kept_and_leaves_no_stale_result() {
    let too_long = format!("0.{}", "0".repeat(39));
    let mut tab = open("#/punch");
    for (field, typed, cause, good) in [
        ("Mixer: amount", "", "How much", "2"),
        ("Mixer: amount", "1/", "not a number", "2"),
        ("Mixer: amount", "-1", "negative", "2"),
        ("Mixer: amount", "1e99", "too large", "2"),
        ("Mixer: amount", &too_long, "at most 40 characters", "2"),
        ("Mixer: amount", "1,000", "Thousands or decimals", "2"),
        ("Alcoholic drink: strength", "101", "over 100", "40"),
    ] {
        tab.fill(field, typed);
        tab.reload();
        assert_eq!(tab.field(field).value(), typed);
        assert_contains(tab.description(field), cause);
        assert_eq!(tab.count("[aria-invalid]"), 1);
        for stale in ["13.3", "NaN", "Infinity"] {
            assert_lacks(tab.text("main"), stale);
        }
        tab.fill(field, good);
    }
    tab.set_amount("Mixer", "0");
    tab.set_amount("Alcoholic drink", "0");
    assert_contains(tab.text(".figures"), "nothing in the bowl");
}

#[test]
fn a_name_suggests_drinks_an_unknown_one_is_asked_about_and_a_typed_strength_is_kept() {
    let mut tab = open("#/punch");
    tab.fill("Name of ingredient 2", "zorblax");
    assert_contains(tab.description("zorblax: strength"), "How strong");
    tab.fill("Name of ingredient 2", "kosken");
    take_first_suggestion(&mut tab);
    assert_eq!(tab.field("Koskenkorva: strength").value(), "38");
    tab.set_strength("Koskenkorva", "60");
    tab.fill("Name of ingredient 2", "vodka");
    take_first_suggestion(&mut tab);
    assert_eq!(tab.field("vodka: strength").value(), "60");
}

#[test]
fn a_typed_strength_goes_when_the_row_becomes_a_juice_but_not_on_the_way_to_a_flavoured_vodka() {
    let mut tab = open("#/punch");
    tab.set_strength("Alcoholic drink", "45");
    let name = "lemon vodka";
    for letters in 1..=name.len() {
        tab.fill("Name of ingredient 1", &name[..letters]);
    }
    assert_eq!(tab.strengths(), ["15.0 %"]);
    tab.fill("Name of ingredient 1", "apple juice");
    assert_eq!(tab.strengths(), ["0.0 %"]);
}

#[test]
fn a_chosen_kind_stays_whatever_the_row_is_then_called() {
    let mut tab = open("#/punch");
    tab.press_each(&["Mixer: more", "Garnish"]);
    tab.fill("Name of ingredient 2", "zorblax");
    assert_eq!(tab.strengths(), ["40.0 %"]);
}

#[test]
fn the_plain_sum_is_given_where_it_differs() {
    let mut tab = open("#/punch");
    assert_eq!(tab.count(".aside"), 0);
    tab.set_strength("Alcoholic drink", "96");
    tab.set_amount("Mixer", "1");
    assert_eq!(tab.strengths(), ["49.5 %"]);
    assert_contains(tab.text(".aside"), "48.0 %");
}

#[test]
fn a_unit_renames_the_number_and_offers_to_convert_it_and_the_systems_convert_and_come_back() {
    let mut tab = open("#/punch");
    tab.set_amount("Alcoholic drink", "700");
    tab.set_amount("Mixer", "1500");
    tab.choose("Alcoholic drink: unit", "ml");
    tab.choose("Mixer: unit", "ml");
    assert_eq!(tab.amounts(), ["700 ml", "1500 ml"]);
    let strengths = tab.strengths();
    for unit in ["bottle", "piece", "part", "cl"] {
        tab.choose("Alcoholic drink: unit", unit);
    }
    tab.press("Convert instead: 700 ml = 70 cl");
    tab.use_units("US");
    assert_eq!(tab.amounts(), ["3 us-cup", "6 1/2 us-cup"]);
    tab.use_units("Imperial");
    tab.use_units("Metric");
    tab.press_each(&["Alcoholic drink: more", "US proof"]);
    assert_eq!(tab.amounts(), ["700 ml", "1500 ml"]);
    assert_eq!(tab.field("Alcoholic drink: strength").value(), "80");
    assert_eq!(tab.strengths(), strengths);
}

#[test]
fn in_america_units_start_from_the_locale_can_be_typed_and_stay_chosen() {
    let mut tab = Device::with_language("en-US").tab("#/punch");
    assert_eq!(tab.amounts(), ["1 us-qt", "2 us-qt"]);
    let units = tab.field("Mixer: unit");
    let ungrouped = units.children().iter().filter(|it| it.tag() == "option");
    let likeliest: Vec<_> = ungrouped.map(Element::text).collect();
    let expected = ["cups", "oz", "quarts", "gallons", "bottles", "litres"];
    assert_eq!(likeliest, expected);

    let amount = "2 gallons";
    for letters in 1..=amount.len() {
        tab.set_amount("Mixer", &amount[..letters]);
    }
    assert_eq!(tab.strengths(), ["4.4 %"]);
    tab.adjust("Fill a bowl");
    assert_eq!(tab.amounts(), ["1 us-qt", "2 us-gal"]);
    tab.fill("It holds", "4.5 gallons");
    assert_matches(tab.answer(), "2 quarts.*4 gallons");
    tab.close_tool();
    tab.use_units("Metric");
    tab.press_each(&["My bowls", "Start a new bowl"]);
    tab.reload();
    assert_eq!(tab.amounts(), ["1 l", "2 l"]);
}

#[test]
fn a_glass_is_counted_in_the_user_s_standard_drinks() {
    let mut tab = open("#/punch");
    // 150 ml × 13.325 % × 0.78924 g/ml is 15.8 g.
    assert_eq!(tab.texts(".serving dd"), ["20", "15.8 g", "1.6"]);
    tab.show_measures();
    tab.choose("Standard drink", "UK, 8 g");
    tab.reload();
    assert_eq!(tab.texts(".serving dd")[2], "2.0");
}

#[test]
fn undo_stops_at_a_value_that_was_typed_before_a_tool_was_opened() {
    let mut tab = open("#/punch");
    tab.set_amount("Mixer", "3");
    tab.press("Adjust the bowl");
    tab.close_tool();
    tab.set_amount("Mixer", "4");
    tab.press("Undo");
    assert_eq!(tab.amounts(), ["1 l", "3 l"]);
}

#[test]
fn a_bowl_that_is_too_sweet_is_mended_in_one_tap_which_can_be_undone() {
    let mut tab = open("#/punch");
    assert_eq!(tab.count(".taste, .verdict"), 0);
    tab.paste_recipe("5 dl vodka\n5 dl simple syrup\n5 dl water");
    tab.click(&tab.find(".verdict"));
    let advice = r"Too sweet: add the juice of \d+ lemons\.";
    assert_matches(tab.text(".taste"), advice);
    assert!(!tab.find(".map").is_folded_away());
    tab.press("Add it");
    assert_eq!(tab.text(".verdict"), "Balanced");
    tab.undo_from_notice();
    assert_eq!(tab.amounts(), ["5 dl", "5 dl", "5 dl"]);
}

#[test]
fn an_unknown_drink_makes_the_taste_unknown_until_its_sugar_and_acid_are_given() {
    let mut tab = open_with("1 l water\n1 l zorblax 0%");
    tab.press_each(&["Taste: not known", "Enter its sugar and acid"]);
    tab.fill_in(&tab.focused(), "20");
    tab.fill("Acid (%)", "1");
    let taste = r"Balanced.*10\.0 g of sugar.*0\.50 % acid";
    assert_matches(tab.text(".taste"), taste);
    tab.open_row("water");
    tab.press("water: more");
    assert_eq!(tab.description("Acid (%)"), "assumed");
}
