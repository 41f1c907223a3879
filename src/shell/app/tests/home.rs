//! What Home shows of the things that are under way.

use super::harness::*;

fn take_a_turn(tab: &mut Tab) {
    tab.press(&format!("Roll, {}", tab.text("h2.banner")));
    tab.press("Hold");
}

#[test]
fn a_table_shows_while_its_game_is_unfinished_and_for_the_rest_of_its_evening() {
    let device = Device::default();
    let status = || device.tab("#/").texts(".link-lines b");
    let mut tab = device.tab("#/together");
    tab.press("One more player");
    assert!(status().is_empty());

    tab.press("Start: race to 45");
    take_a_turn(&mut tab);
    assert_each_matches(status(), &["^3 players.*Unfinished$"]);
    while tab.count(".result") == 0 {
        take_a_turn(&mut tab);
    }
    assert_eq!(status(), ["3 players · 1 game"]);
    device.wait(13 * HOUR_MS);
    assert!(status().is_empty());

    tab.press("Rematch");
    take_a_turn(&mut tab);
    assert_each_matches(status(), &["Unfinished$"]);
}

#[test]
fn a_party_shows_for_a_month_and_its_link_opens_it() {
    let device = Device::default();
    let mut tab = device.tab("#/punch/party");
    assert_eq!(device.tab("#/").count(".under-way"), 0);
    tab.fill("Guests", "9");
    tab.fill("Name of the party", "May Day");

    device.wait(29 * 24 * HOUR_MS);
    let mut home = device.tab("#/");
    assert_contains(home.text(".under-way"), "May Day");
    home.follow_link("Party");
    assert_eq!(home.field("Guests").value(), "9");

    device.wait(2 * 24 * HOUR_MS);
    assert_eq!(device.tab("#/").count(".under-way"), 0);
}
