//! A bowl's name, and the bowl as text or as a QR code.

use super::*;

/// Copies the bowl as text, and pastes that text as a new bowl.
fn copy_and_paste(tab: &mut Tab) {
    let copied = tab.copy_as_text();
    assert_contains(tab.text(".notes .notice"), "Copied");
    tab.paste_recipe(&copied);
    assert_eq!(tab.count("#tool"), 0);
}

#[test]
fn the_copied_text_reads_back_as_the_same_bowl() {
    let mut tab = open_with(&data("recipes/en-fish-house.txt"));
    let before = (tab.amounts(), tab.strengths());
    copy_and_paste(&mut tab);
    assert_eq!((tab.amounts(), tab.strengths()), before);
}

#[test]
fn a_bowl_with_a_syrup_s_recipe_in_its_notes_reads_back_the_same() {
    let notes = |tab: &Tab| tab.field("Method and notes").value();
    let mut tab = open_with(&data("recipes/pages/en-blog.txt"));
    assert_matches(notes(&tab), "^For the ginger syrup");
    let before = (tab.amounts(), notes(&tab));
    copy_and_paste(&mut tab);
    assert_eq!((tab.amounts(), notes(&tab)), before);
}

#[test]
fn a_scaled_bowl_keeps_each_container_and_gives_one_amount_for_each_thing() {
    let mut tab = open_with(
        "2 l ginger ale\n2 (10 ounce) packages frozen strawberries\n\
        Directions\nPour in the 2 liters of ginger ale. Use a 4 l bowl.",
    );
    tab.scale_to("5 l");
    assert_eq!(tab.amounts(), ["5 l", "5 packages (10 wt oz each)"]);
    let method = "Pour in the 5 l of ginger ale. Use a 4 l [in the original recipe] bowl.";
    assert_eq!(
        tab.field("Method and notes").value().replace('\u{a0}', " "),
        method
    );
}

#[test]
fn a_link_that_is_of_no_use_or_too_long_is_not_drawn_and_the_page_says_why() {
    for (device, reason) in [
        (Device::default(), "no other phone can reach"),
        (Device::on_a_public_site(), "too long to scan"),
    ] {
        let mut tab = device.tab("#/punch");
        tab.paste_recipe(&"1 l gin\n".repeat(40));
        tab.press_each(&["Share", "QR code"]);
        assert_contains(tab.text(".sheet"), reason);
        assert_eq!(tab.count(".qr"), 0);
    }
}

#[test]
fn a_bowl_is_named_beside_its_method_and_is_not_copied_while_a_row_is_wrong() {
    let mut tab = open("#/punch");
    tab.show_notes();
    tab.fill("Name of this bowl", "Ours");
    tab.reload();
    assert_eq!(tab.text("h1"), "Ours");
    assert_matches(tab.copy_as_text(), "(?s)Ours.*Alcoholic drink.*Mixer");
    tab.set_amount("Mixer", "x");
    assert!(!tab.offers("Copy as text"));
}
