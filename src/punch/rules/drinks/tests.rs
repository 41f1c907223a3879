//! Checks that `list.txt` is well formed, and that its drinks can be found and suggested.

use super::{Group, Traits, all, by_english_name, suggest};
use crate::punch::rules::recipe::find_drink;
use crate::punch::rules::{Kind, Locale, Unit};

const LIST_FILE: &str = include_str!("list.txt");
const STYLE_SHEET: &str = include_str!("../../../../assets/styles/punch.css");

#[test]
fn the_list_has_at_least_200_liquids() {
    let liquids = all().iter().filter(|drink| drink.kind == Kind::Liquid);
    assert!(liquids.count() >= 200);
}

#[test]
fn every_row_of_the_file_becomes_a_drink() {
    let rows = LIST_FILE
        .lines()
        .filter(|line| !line.starts_with(['@', '#']));
    assert_eq!(
        all().len(),
        rows.count(),
        "a heading or a strength is misspelt"
    );
}

#[test]
fn a_drink_has_alcohol_only_in_an_alcoholic_group() {
    use Group::{Beer, Bitters, Brand, Liqueur, Soju, Spirit, Wine};
    for drink in all() {
        let is_alcoholic_group = matches!(
            drink.group,
            Spirit | Brand | Liqueur | Bitters | Wine | Soju | Beer
        );
        assert_eq!(drink.percent > 0.0, is_alcoholic_group, "{drink:?}");
    }
}

#[test]
fn every_liquid_but_tap_water_has_a_bottle() {
    for drink in all() {
        let is_bought = drink.kind == Kind::Liquid && !drink.has_trait(Traits::TAP_WATER);
        assert_eq!(drink.bottle(Locale::Fi).is_some(), is_bought, "{drink:?}");
    }
}

/// Whether the code understands a fact such as `thick`, `colour=red` or `bottle.us=750`.
fn is_known_fact(fact: &str) -> bool {
    let Some((key, value)) = fact.split_once('=') else {
        return Traits::from_name(&fact.to_uppercase()).is_some();
    };
    match key {
        "fruit" | "twin" | "like" => by_english_name(value).is_some(),
        "colour" => STYLE_SHEET.contains(&format!("[data-colour=\"{value}\"]")),
        "staple" => ["sour", "sweet", "plain", "fizzy", "creamy", "ice"].contains(&value),
        _ => {
            let (name, market) = key.split_once('.').unwrap_or((key, "us"));
            let is_known_name = ["percent", "flavoured", "sugar", "acid"].contains(&name)
                || Unit::with_id(name).is_some();
            let is_known_market = ["us", "gb", "fi", "kr"].contains(&market);
            let is_number = value == "?" || value.parse::<f64>().is_ok();
            is_known_name && is_known_market && is_number
        }
    }
}

#[test]
fn every_fact_is_a_known_trait_or_figure() {
    for row in LIST_FILE.lines().filter(|line| !line.starts_with('#')) {
        let facts = row.split('|').nth(1).unwrap_or_default();
        for fact in facts.split_whitespace() {
            assert!(is_known_fact(fact), "{fact}");
        }
    }
}

#[test]
fn every_drink_is_found_by_its_own_name() {
    for locale in [Locale::EnUs, Locale::EnGb, Locale::Fi, Locale::Ko] {
        for drink in all()
            .iter()
            .filter(|drink| drink.strength(locale).is_some())
        {
            let found = find_drink(drink.name(locale), locale);
            assert_eq!(
                found.map(|found| (found.kind, found.percent)),
                Some((drink.kind, drink.percent)),
                "{drink:?}"
            );
        }
    }
}

#[test]
fn names_are_found_inflected_but_never_guessed() {
    let found = |name| find_drink(name, Locale::EnUs).map(|drink| drink.name(Locale::EnUs));
    assert_eq!(found("KOSKENKORVAA"), Some("Koskenkorva"));
    assert_eq!(found("Malibu rum"), Some("Malibu"));
    assert_eq!(found("tyrnimehua"), Some("juice"));
    for unsure in [
        "",
        "zorblax",
        "rum and cola",
        "zorblax cream",
        "alcohol-free beer",
        "cider",
    ] {
        assert_eq!(found(unsure), None, "{unsure}");
    }
}

#[test]
fn sizes_follow_the_drink_and_the_country() {
    let size = |name, unit, locale| find_drink(name, locale).unwrap().size(unit, locale);
    assert_eq!(size("vodka", Unit::Bottle, Locale::Fi), Some(700.0));
    assert_eq!(size("soju", Unit::Glass, Locale::Ko), Some(50.0));
    assert_eq!(size("beer", Unit::Glass, Locale::Ko), Some(225.0));
    assert_eq!(size("gin", Unit::Litre, Locale::EnGb), None);
}

#[test]
fn suggestions_put_the_users_language_first() {
    let names = |typed, locale| -> Vec<_> {
        suggest(typed, locale, 3)
            .iter()
            .map(|(name, _)| *name)
            .collect()
    };
    assert_eq!(names("ko", Locale::Fi)[0], "kookosrommi");
    assert_eq!(names("RUM", Locale::EnUs)[0], "rum");
    assert_eq!(names("morg", Locale::Ko), ["Captain Morgan"]);
    // Someone who types 보드카 sees 볻 on the way, but never 봇.
    assert_eq!(names("봇", Locale::Ko), [""; 0]);
    assert_eq!(names("볻", Locale::Ko), ["보드카"]);
    assert_eq!(names(" ", Locale::Ko), [""; 0]);
}
