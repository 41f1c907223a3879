//! "My bowls". Every bowl that has been changed is in the list, and nothing replaces one.

use super::*;

const SHARED_NAME: &str = "Talon <b>booli</b> 100%";

fn shared_address() -> String {
    format!("#/s/{}", shared_bowl_code())
}

/// Opens the first listed bowl or starter that has these words in its name or its ingredients.
#[track_caller]
fn choose_bowl(tab: &mut Tab, words: &str) {
    tab.click(&tab.find_with(".recipe", words));
}

/// Goes to the list and gives its names, the newest first.
fn listed(tab: &mut Tab) -> Vec<String> {
    tab.go("#/punch/bowls");
    let name = |bowl: &Element| bowl.children()[0].text();
    tab.all(".bowls .recipe").iter().map(name).collect()
}

#[test]
fn a_starter_a_new_bowl_a_pasted_recipe_and_a_link_each_leave_the_open_bowl_as_it_was() {
    let mut tab = open_with("Mine\n\n1 l gin\n2 l tonic");
    tab.scale_to("4.5 l");
    let scaled = ["1.5 l", "3 l"];
    assert_eq!(tab.amounts(), scaled);

    tab.press("My bowls");
    choose_bowl(&mut tab, "Porch punch");
    tab.set_amount("dark rum", "1");
    tab.press_each(&["My bowls", "Start a new bowl"]);
    tab.set_amount("Mixer", "9");
    tab.paste_recipe("Mine\n\n1 l vodka");
    tab.go(&shared_address());
    tab.set_amount("vodka", "3");
    tab.reload();
    assert_contains(tab.text(".shut"), "3 × 700 ml");

    let names = [SHARED_NAME, "Mine", "Unnamed bowl", "Porch punch", "Mine"];
    assert_eq!(listed(&mut tab), names);
    choose_bowl(&mut tab, "gin, tonic");
    assert_eq!(tab.amounts(), scaled);
    assert!(!tab.offers("Save"));
}

#[test]
fn an_untouched_bowl_is_not_listed_though_a_starter_stays_open() {
    let mut tab = open("#/punch");
    tab.use_units("Metric");
    tab.press_each(&["Mixer: more", "My bowls", "Start a new bowl", "My bowls"]);
    choose_bowl(&mut tab, "Red evening");
    tab.reload();
    assert_eq!(tab.text("h1"), "Red evening");
    let before = tab.device().stored();
    tab.go(&shared_address());
    assert_eq!(tab.text("h1"), SHARED_NAME);
    assert_eq!(tab.device().stored(), before);
    assert!(listed(&mut tab).is_empty());
}

#[test]
fn a_shared_bowl_that_is_kept_three_times_is_there_once() {
    let mut tab = open("#/punch");
    for _ in 0..3 {
        tab.go(&shared_address());
        tab.press("Keep");
        assert_contains(tab.text(".shared"), "now under “My bowls”");
    }
    assert_eq!(listed(&mut tab), [SHARED_NAME]);
}

#[test]
fn bowls_are_renamed_copied_and_deleted_and_several_deletions_are_undone() {
    let mut tab = open_with("# A\n1 l gin");
    tab.paste_recipe("# B\n1 l gin");
    tab.press_each(&["My bowls", "A: more", "Rename"]);
    tab.fill_in(&tab.focused(), "<i>B</i>");
    tab.press_enter_in(&tab.focused());
    tab.press("Make a copy");
    assert_eq!(tab.text("h1"), "<i>B</i> (copy)");
    tab.set_strength("gin", "47");

    tab.press_each(&["My bowls", "<i>B</i> (copy): more", "Delete"]);
    tab.press_each(&["B: more", "Delete", "<i>B</i>: more", "Delete"]);
    assert_eq!(tab.strengths(), ["13.3 %"]);
    tab.go("#/dice");
    tab.reload();
    assert!(listed(&mut tab).is_empty());
    tab.press_each(&["Undo: <i>B</i> (copy)", "Undo: <i>B</i>"]);
    assert_eq!(tab.text("h1"), "<i>B</i> (copy)");
    tab.reload();
    let bowls = [r"copy.*47\.0", r"^<i>B</i>gin40\.0"];
    assert_each_matches(tab.texts(".bowls .recipe"), &bowls);
}

#[test]
fn changes_can_be_undone_after_a_visit_elsewhere() {
    let mut tab = open_with("# Long\n1 l gin\n1 l vodka\n1 l cola\n1 l tonic\n1 l water\n1 l beer");
    let before = tab.amounts();
    tab.open_row("cola");
    tab.press_each(&["cola: more", "Take it out of the bowl"]);
    tab.scale_to("9 l");
    tab.paste_recipe("# Other\n1 l rum");
    tab.go("#/dice");
    tab.go("#/punch/bowls");
    choose_bowl(&mut tab, "Long");
    tab.press_each(&["Undo", "Undo"]);
    assert_eq!(tab.amounts(), before);
    assert!(!tab.offers("Undo"));
}

#[test]
fn a_friend_s_link_that_is_pasted_as_a_recipe_opens_their_bowl() {
    let mut tab = open("#/punch");
    let link = format!("https://a.example/{}", shared_address());
    tab.preview_recipe(&format!("Try this! {link} :)"));
    tab.press("Open");
    assert_eq!(tab.text("h1"), SHARED_NAME);
}

#[test]
fn the_first_release_s_working_bowl_and_200_recipes_are_all_listed_and_can_be_edited() {
    let id_at = |place: u64| format!("{:x}00000000", 1_700_000_000_000 + place);
    let mut ids: Vec<_> = (0..200).map(id_at).collect();
    ids.push("working".to_owned());
    let bowl = |id| record(&format!("1|bowl|{id}|name={id}|liquid=gin|n=t:1|abv=t:40"));
    let device = Device::default();
    device.store_records(&ids.iter().map(bowl).collect::<Vec<_>>());

    let mut tab = device.tab("#/punch");
    assert_eq!(tab.text("h1"), "working");
    tab.set_amount("gin", "2");
    let mut names = listed(&mut tab);
    names.sort();
    assert_eq!(names, ids);
}

#[test]
fn a_link_has_no_prices() {
    assert_contains(body_of_code(&shared_bowl_code()), "price");
    let mut tab = open(&shared_address());
    tab.press("Share");
    assert_contains(tab.notice(), "Code copied");
    assert_lacks(body_of_code(&tab.requests().copied), "price");
}

#[test]
fn erasing_everything_takes_the_deleted_bowls_the_pasted_text_and_the_top_up_too() {
    let mut tab = open_with("# A\n1 l gin");
    tab.press_each(&["My bowls", "A: more", "Delete"]);
    tab.close_tool();
    tab.preview_recipe("1 l rum");
    tab.close_tool();
    tab.adjust("Top up");
    tab.fill("Left (l)", "2.25");
    tab.go("#/saved");
    tab.press_each(&["Erase everything", "Yes, erase"]);

    tab.go("#/punch/bowls");
    assert_eq!(tab.count(".bowls li"), 0);
    tab.go("#/punch/paste");
    assert_eq!(tab.find("#tool textarea").value(), "");
    tab.close_tool();
    tab.adjust("Top up");
    assert_ne!(tab.field("Left (l)").value(), "2.25");
}

#[test]
fn the_bar_has_three_tools_and_two_links() {
    let mut tab = open("#/punch");
    let labels = ["Bowls", "Paste", "Adjust", "Party", "Cupboard"];
    assert_eq!(tab.texts(".tabs button, .tabs a"), labels);
    for (label, address) in [("Party", "#/punch/party"), ("Cupboard", "#/punch/cupboard")] {
        tab.press(label);
        assert_eq!(tab.address(), address);
        tab.press("Bowl");
    }
}
