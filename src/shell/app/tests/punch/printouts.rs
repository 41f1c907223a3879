//! The cook's sheet, the guests' cards, and the party as text.

use super::*;

const WITH_METHOD: &str = "# Ours\n1 l rum 40%\n3 l cola\nMethod\nStir it with the secret spoon.";

#[test]
fn a_guest_s_card_has_the_strength_and_what_is_in_it_but_no_method() {
    let mut tab = party_with(WITH_METHOD, "9", "2");
    tab.press_each(&["Guests’ cards", "Print this"]);
    // 150 ml at 10 % hold 11.9 g of alcohol.
    let cards = [
        r"^Contains alcoholOurs10\.0 %A glass of 150 ml has 1\.2 standard drinks\. .* 10 g.*In it: rum, cola\.$",
        r"^No alcoholAlcohol-free OursIn it: cola, tea\.$",
    ];
    assert_each_matches(tab.texts(".printout"), &cards);
    assert_eq!(tab.requests().prints, 1);
}

#[test]
fn a_card_does_not_say_no_alcohol_of_a_bowl_that_is_in_doubt() {
    let mut tab = party_with("# Ours\n2 l apple juice\n12 Zorblax cherries", "", "");
    tab.press("Guests’ cards");
    assert_eq!(tab.text(".band"), "May contain alcohol");
    tab.press_each(&[
        "Ours: open the recipe",
        "No alcohol",
        "Party",
        "Guests’ cards",
    ]);
    assert_eq!(tab.text(".band"), "No alcohol");
}

#[test]
fn the_cook_s_sheet_and_the_copied_text_have_the_amounts_the_method_and_the_steps() {
    let mut tab = party_with(WITH_METHOD, "9", "2");
    tab.press_each(&["Cook’s sheet", "Copy"]);
    let copied = tab.requests().copied.replace('\u{a0}', " ");
    for text in [&tab.text(".printout"), &copied] {
        for part in [
            "Guests: 9. Glasses each: 3 (150 ml). Without alcohol: 2.",
            "800 ml",
            "secret spoon",
            "Alcohol-free Ours",
            "Pour in: cola.",
        ] {
            assert_contains(text, part);
        }
    }
    assert_contains(
        &copied,
        "Shopping list\n- rum: 2 bottles (700 ml each · 800 ml needed)\n",
    );
}
