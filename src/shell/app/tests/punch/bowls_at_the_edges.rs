//! Bowls at the limit of their number or size, in a full storage, and in two tabs.

use super::*;

const NO_ROOM: &str = "There is room for 500 bowls";

fn stored_bowls(device: &Device) -> Vec<String> {
    let mut stored = device.stored();
    stored.retain(|key, _| key.starts_with("parlour:bowl:"));
    stored.into_values().collect()
}

#[test]
fn at_the_limit_every_way_to_another_bowl_says_so_and_none_is_dropped() {
    let device = Device::default();
    let empty_bowl = |number| record(&format!("3|bowl|{number:011x}"));
    device.store_records(&(0..500).map(empty_bowl).collect::<Vec<_>>());
    let before = stored_bowls(&device);
    let assert_refused = |tab: &mut Tab, last_step: fn(&mut Tab)| {
        assert_lacks(tab.page().text(), NO_ROOM);
        last_step(tab);
        assert_contains(tab.in_reach().text(), NO_ROOM);
        assert_eq!(stored_bowls(&device), before);
    };

    let mut tab = device.tab("#/punch/bowls");
    assert_refused(&mut tab, |tab| tab.press("Start a new bowl"));

    let mut tab = device.tab("#/punch/bowls");
    tab.click(&tab.find(".bowls [aria-expanded]"));
    assert_refused(&mut tab, |tab| tab.press("Make a copy"));

    let mut tab = device.tab("#/punch/bowls");
    tab.click(&tab.find_with(".recipe", "Porch punch"));
    tab.open_row("dark rum");
    assert_refused(&mut tab, |tab| tab.fill("Name of ingredient 1", "gin"));

    let mut tab = device.tab("#/punch");
    tab.preview_recipe("1 l gin");
    assert_refused(&mut tab, |tab| tab.press("Open as a new bowl"));
    assert_eq!(tab.find("#tool textarea").value(), "1 l gin");

    let link = format!("#/s/{}", shared_bowl_code());
    assert_refused(&mut device.tab(&link), |tab| tab.press("Keep"));
    assert_refused(&mut device.tab(&link), |tab| tab.press("Add an ingredient"));
}

#[test]
fn a_tab_goes_on_with_its_own_version_when_two_are_kept() {
    let device = Device::default();
    let mut tab = device.tab("#/punch");
    tab.fill("Name of ingredient 1", "gin");
    device.fill_storage(0);
    tab.fill("Name of ingredient 2", "held tonic");
    device.free_storage();
    let mut other = device.tab("#/punch");
    other.fill("Name of ingredient 2", "saved cola");
    tab.fill("Name of ingredient 1", "held gin");

    assert_contains(tab.notice(), "there are now two of it");
    let bowls = stored_bowls(&device);
    assert_eq!(bowls.len(), 2);
    assert_matches(bowls.join("\n"), "=gin.*saved cola");
    assert_matches(bowls.join("\n"), "held gin.*held tonic");
}

#[test]
fn an_unsaved_bowl_is_not_written_at_a_moment_that_all_tabs_share() {
    let device = Device::default();
    let mut tab = device.tab("#/punch");
    device.fill_storage(0);
    tab.fill("Name of ingredient 1", "gin");
    device.free_storage();
    tab.show();
    tab.run_timer();
    tab.offer_update();
    assert!(stored_bowls(&device).is_empty());
    assert_contains(tab.text(".unsaved"), "Not saved");
    tab.hide();
    assert_each_matches(stored_bowls(&device), &["=gin"]);
}

#[test]
fn a_bowl_that_another_tab_deletes_comes_back_if_it_is_changed() {
    let device = Device::default();
    let mut tab = device.tab("#/punch");
    tab.fill("Name of ingredient 1", "gin");
    let mut other = device.tab("#/punch/bowls");
    other.press_each(&["Unnamed bowl: more", "Delete"]);
    tab.show();
    assert!(stored_bowls(&device).is_empty());
    tab.fill("Name of ingredient 2", "tonic");
    assert_each_matches(stored_bowls(&device), &["=gin"]);
}

#[test]
fn a_shared_bowl_that_grows_past_the_link_limit_is_kept_and_says_that_it_cannot_be_sent() {
    const LONGEST_CODE: usize = 100_000;
    let long_row = format!("|liquid={}|n=p:2|abv=p:0", "술".repeat(120));
    let mut bowl = "3|bowl||liquid=|n=p:1|abv=p:40".to_owned();
    while code_for(&format!("{bowl}{long_row}")).len() <= LONGEST_CODE {
        bowl.push_str(&long_row);
    }
    let mut tab = open(&format!("#/s/{}", code_for(&bowl)));
    tab.fill("Name of ingredient 1", &"🍋".repeat(120));
    tab.reload();
    tab.press("Share");
    assert_contains(tab.notice(), "too big for a link");
    assert_each_matches(stored_bowls(tab.device()), &["🍋"]);
}
