//! What is in the Paste tool is kept until it is used, and can come from another app.

use super::*;

fn pasted_text(tab: &Tab) -> String {
    tab.find("#tool textarea").value()
}

/// Loads the app in this tab as a phone does when text is shared with it.
fn share_text(tab: &mut Tab, text: &str) {
    let encode = |byte: u8| match byte {
        b' ' => "+".to_owned(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = text.bytes().map(encode).collect();
    tab.load(&format!("?text={encoded}"));
}

#[test]
fn the_text_the_answers_and_the_moved_lines_outlast_closing_a_visit_and_a_reload() {
    let recipe = "1 l zorblax\n1 l vodka\nComments\ntonic 2 l, at the end\n1 l cola and 1 l water";
    let mut tab = open("#/punch");
    tab.preview_recipe(recipe);
    tab.fill("Or type its strength (%)", "50");
    tab.press_each(&["vodka: leave out", "Left out (3)", "1 l cola and 1 l water"]);
    tab.press("water: leave out");
    let preview = tab.text("#tool");
    tab.close_tool();
    tab.press("Paste a recipe");
    assert_eq!(tab.text("#tool"), preview);
    tab.go("#/dice");
    tab.reload();
    tab.go("#/punch/paste");
    assert_eq!(tab.text("#tool"), preview);
    assert_eq!(pasted_text(&tab), recipe);
    tab.press("Open as a new bowl");
    assert_each_matches(tab.texts(".shut"), &["zorblax 50 % 1 l", "cola 1 l"]);
}

#[test]
fn of_two_lines_with_the_same_words_the_one_that_was_changed_stays_changed() {
    let mut tab = open("#/punch");
    tab.preview_recipe("1 l gin\n2 l tonic\n1 l gin");
    tab.click(&tab.all(".reading .icon")[2]);
    tab.reload();
    tab.press("Paste a recipe");
    let is_out = |line: &Element| line.attribute("data-out").is_some();
    let lines_out: Vec<_> = tab.all(".reading li").iter().map(is_out).collect();
    assert_eq!(lines_out, [false, false, true]);
}

#[test]
fn a_draft_goes_when_it_is_opened_added_or_cleared() {
    for label in ["Open as a new bowl", "Add to the bowl", "Clear"] {
        let mut tab = open_with("1 l gin");
        tab.preview_recipe("2 l tonic");
        tab.press(label);
        tab.reload();
        tab.press("Paste a recipe");
        assert_eq!(pasted_text(&tab), "", "{label}");
    }
}

#[test]
fn text_from_another_app_lands_in_paste_without_the_quotation_marks_and_link_that_chrome_adds() {
    let recipe = "Gin & tonic\n1 l gin 40%\n2 l tonic + 1 l 사이다";
    for shared in [
        recipe.to_owned(),
        format!("\"{recipe}\"\n https://a.example/punch#:~:text=Gin%20%26,tonic"),
        format!("“{recipe}” https://a.example/"),
    ] {
        let mut tab = open("#/");
        share_text(&mut tab, &shared);
        assert_eq!(pasted_text(&tab), recipe);
        assert_eq!(tab.address(), "#/punch/paste");
        assert!(!tab.offers("Undo"));
    }
}

#[test]
fn a_shared_address_is_explained_and_any_other_query_is_ignored() {
    let tab = open("?text=&url=https%3A%2F%2Fa.example%2Fpunch");
    assert_contains(tab.answer(), "That is an address");
    assert_eq!(open("?context=chat&text=+#/punch").count(".sheet"), 0);
}

#[test]
fn a_draft_that_shared_text_has_replaced_comes_back_with_its_answers() {
    let mut tab = open("#/punch");
    tab.preview_recipe("1 l zorblax\n1 l cola");
    tab.fill("Or type its strength (%)", "12");
    share_text(&mut tab, "1 l gin");
    tab.edit_pasted_text("2 l gin");
    tab.reload();
    assert_eq!(pasted_text(&tab), "2 l gin");
    tab.press_each(&["Clear", "Undo"]);
    assert_eq!(pasted_text(&tab), "1 l zorblax\n1 l cola");
    assert_contains(tab.answer(), "6.0 %");
    assert!(!tab.offers("Undo"));
}
