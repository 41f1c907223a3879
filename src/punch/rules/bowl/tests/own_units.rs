//! A fix for the taste is given in the units that the bowl is written in.

use super::*;
use crate::punch::rules::recipe::write_amount;

/// The rows that the cook is told to add or change.
fn advised_rows(fix: Fix) -> Bowl {
    match fix.remedy {
        Remedy::Add { additions, .. } => additions,
        Remedy::ChangeAmounts(changed) => changed,
    }
}

fn shown_units(bowl: &Bowl) -> Vec<&'static str> {
    let unit = |row: &Row| row.shown_amount(bowl.system).unwrap().unit.id();
    bowl.rows.iter().map(unit).collect()
}

fn pasted_in(locale: Locale, lines: &str) -> Bowl {
    Bowl::from_recipe(&recipe::read(lines, locale).unwrap(), locale)
}

#[test]
fn a_fix_takes_the_unit_that_the_bowl_uses_if_that_suits_the_amount() {
    let gb = Locale::EnGb;
    for (locale, lines, expected) in [
        // These are too sour, and get sugar.
        (EN, "5 dl vodka\n5 dl lemon juice\n9 dl water", "dl"),
        (EN, "50 cl vodka\n50 cl lemon juice\n90 cl water", "g"),
        (
            EN,
            "2 cups vodka\n2 cups lemon juice\n4 cups water",
            "us-cup",
        ),
        (gb, "2 cups vodka\n2 cups lemon juice\n4 cups water", "cup"),
        (gb, "1 pint vodka\n1 pint lemon juice\n2 pints water", "oz"),
        // These are too sweet, and get lemon juice.
        (EN, "9 dl vodka\n9 dl simple syrup\n9 dl water", "dl"),
        (EN, "1 dl vodka\n1 dl simple syrup\n1 dl water", "ml"),
        (EN, "9 cl vodka\n9 cl simple syrup\n9 cl water", "cl"),
        (EN, "16 oz vodka\n16 oz simple syrup\n16 oz water", "us-oz"),
        (
            gb,
            "1 pint vodka\n1 pint simple syrup\n1 pint water",
            "uk-oz",
        ),
    ] {
        let advice = advised_rows(pasted_in(locale, lines).fix(locale).unwrap());
        // The cure is a new row, so it comes after any water that goes in with it.
        assert_eq!(shown_units(&advice).pop(), Some(expected), "{lines}");
    }
}

#[test]
fn rows_that_were_typed_in_cups_on_a_metric_page_get_a_fix_in_cups() {
    let bowl = bowl_of("2 cups vodka\n2 cups lemon juice\n4 cups water");
    assert_eq!(bowl.system, UnitSystem::Metric);
    assert_eq!(
        shown_units(&advised_rows(bowl.fix(EN).unwrap())),
        ["us-cup"]
    );
}

#[test]
fn a_us_or_imperial_bowl_of_any_size_is_cured_without_millilitres_or_grams() {
    let gb = Locale::EnGb;
    for (locale, lines) in [
        (EN, "2 cups vodka\n2 cups lemon juice\n4 cups water"),
        (EN, "2 oz gin\n1 oz lime juice\n2 oz water"),
        (EN, "2 oz gin\n3 oz simple syrup\n2 oz water"),
        (
            EN,
            "2 cups rum\n3 cups lime juice\n1 oz sugar\n4 cups water",
        ),
        (
            EN,
            "2 cups rum\n3 cups lime juice\n100 g sugar\n1 l soda water",
        ),
        (
            EN,
            "2 cups rum\n4 cups simple syrup\n50 ml lime juice\n1 bottle soda water",
        ),
        (EN, "1 cup bourbon\n4 cups milk\n1 lb sugar"),
        (gb, "1 pint vodka\n1 pint lemon juice\n2 pints water"),
        (gb, "1 pint vodka\n1 pint simple syrup\n500 ml water"),
    ] {
        for step in 0..60 {
            let mut bowl = pasted_in(locale, lines);
            bowl.scale(0.2 * 1.09f64.powi(step));
            let fix = bowl.fix(locale).expect(lines);
            assert!(!fix.fixed.mixture().unwrap().has_fault(), "{lines} {step}");
            for row in advised_rows(fix).rows {
                let written = write_amount(&row.shown_amount(bowl.system).unwrap(), locale);
                let unit = written.rsplit(char::is_whitespace).next().unwrap();
                let is_metric = ["ml", "cl", "dl", "l", "g", "kg"].contains(&unit);
                assert!(
                    !is_metric && !written.contains('.'),
                    "{lines} {step}: {written}"
                );
            }
        }
    }
}

#[test]
fn water_that_weakens_a_bowl_is_in_its_units_too() {
    let weaker = pasted("4 dl vodka\n6 dl orange juice")
        .at_strength(4.0, EN)
        .unwrap();
    assert_eq!(names(&weaker)[2], "water");
    assert_eq!(shown_units(&weaker)[2], "dl");
}
