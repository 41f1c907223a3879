//! Helpers for the tests of a bowl, and the tests of mixing, solving, scaling and saving one.

mod alcohol;
mod misreadings;
mod notes;
mod own_units;
mod planning;
mod rounding;
mod taste;

use super::*;
use crate::punch::rules::physics::{Blend, IceState};
use crate::punch::rules::{Kind, Locale, recipe};
use crate::store::Saved;
use proptest::prelude::*;

const EN: Locale = Locale::EnUs;

/// A bowl with just these rows, and with none of the assumptions that [`pasted`] makes.
fn bowl_of(lines: &str) -> Bowl {
    let entries = recipe::read(lines, EN).unwrap().entries;
    let rows = entries
        .iter()
        .map(|entry| Row::from_ingredient(&entry.ingredient, EN))
        .collect();
    Bowl {
        rows,
        ..Bowl::empty()
    }
}

fn blend(bowl: &Bowl) -> Blend {
    bowl.contents().unwrap().blend()
}

fn amount(bowl: &Bowl, row: usize) -> f64 {
    bowl.rows[row].amount.number().unwrap()
}

/// The volume of the rows with this name, once dissolved or melted.
fn millilitres(bowl: &Bowl, name: &str) -> f64 {
    let poured = bowl.contents().unwrap().rows.into_iter();
    poured
        .filter(|row| row.ingredient.name == name)
        .map(|row| row.millilitres)
        .sum()
}

fn names(bowl: &Bowl) -> Vec<&str> {
    bowl.rows.iter().map(|row| row.name.as_str()).collect()
}

#[track_caller]
fn assert_near(value: f64, expected: f64, within: f64) {
    assert!(
        (value - expected).abs() <= within,
        "{value} is not {expected}"
    );
}

/// The bowl that pasting these lines into the page gives.
fn pasted(lines: &str) -> Bowl {
    Bowl::from_recipe(&recipe::read(lines, EN).unwrap(), EN)
}

#[test]
fn a_syrup_s_own_recipe_is_kept_in_the_notes() {
    let syrup = "For the syrup:\n2 cups sugar\n2 cups water";
    let bowl = pasted(&format!(
        "{syrup}\nFor the drink:\n2 oz gin\n1 oz syrup\nStir well with ice and serve."
    ));
    assert_eq!(bowl.rows.len(), 2);
    assert_eq!(
        bowl.notes,
        format!("{syrup}\nStir well with ice and serve.")
    );
}

#[test]
fn a_pasted_bowl_has_a_result_exactly_when_no_line_asks_a_question() {
    for (line, asks) in [
        ("beer 500", true),
        ("1 keg beer", true),
        ("2 lemon juice", true),
        ("1,500 l juice", true),
        ("2 cans beer", false),
        ("Ice for serving", false),
        ("1 block ice", false),
        ("Sugar to taste", false),
        ("Soda to top", true),
    ] {
        let text = format!("1 l vodka\n{line}");
        let entries = recipe::read(&text, EN).unwrap().entries;
        assert_eq!(entries[1].problem.is_some(), asks, "{line}");
        assert_eq!(pasted(&text).contents().is_none(), asks, "{line}");
    }
}

#[test]
fn a_recipe_brings_its_name_its_units_and_its_method_and_leaves_the_glass_alone() {
    let bowl = pasted(
        "Porch punch\nServes 12\n2 cups rum\n1 l cola\n4 cups tea\nStir it all together well.",
    );
    assert_eq!((&*bowl.name, bowl.system), ("Porch punch", UnitSystem::Us));
    assert_eq!(bowl.notes, "Stir it all together well.");
    assert_near(bowl.glass_millilitres().unwrap(), 150.0, 1e-6);
    assert_eq!(
        pasted("5 dl gin\n1 l tonic\n1 tsp sugar").system,
        UnitSystem::Metric
    );
}

#[test]
fn only_a_stated_zero_outlasts_a_change_of_name() {
    for (line, percent) in [
        ("1 l Aunt's brew 0%", 0.0),
        ("1 l lager 0,0 %", 0.0),
        ("1 l 100% orange juice", 40.0),
        ("1 l orange juice", 40.0),
    ] {
        let mut row = pasted(line).rows.remove(0);
        row.assume_drink(recipe::find_drink("vodka", EN), EN);
        assert_eq!(row.percent(), Ok(percent), "{line}");
    }
}

#[test]
fn mixtures_match_the_reference() {
    for (lines, litres, percent, plain) in [
        ("1 l vodka 40%\n2 l water", 3.0020, 13.325, 13.333),
        ("1 l vodka 96%\n1 l water", 1.9392, 49.505, 48.0),
        ("0.5 l vodka 96%\n0.7 l water", 1.1653, 41.193, 40.0),
    ] {
        let blend = blend(&bowl_of(lines));
        assert_near(blend.millilitres(), litres * 1000.0, 0.05);
        assert_near(blend.percent(), percent, 0.0005);
        assert_near(blend.percent_by_plain_sum(), plain, 0.0005);
    }
}

#[test]
fn sugar_and_ice_add_what_they_become_and_garnish_nothing() {
    let blend = blend(&bowl_of("1 l water\n1 cup sugar\n1 kg ice\n3 lemons"));
    assert_near(blend.millilitres(), 1000.0 + 200.0 * 0.62, 1e-6);
    assert_near(blend.melted().millilitres(), 1124.0 + 1000.0 / 0.9982, 0.01);
}

#[test]
fn one_amount_is_solved_for() {
    let solved = |lines, percent| {
        bowl_of(lines)
            .solve(Variable::Amount(1), percent, IceState::Fresh, EN)
            .unwrap()
    };
    assert_near(
        amount(&solved("1 l vodka 96%\n5 l water", 40.0), 1),
        1.4705,
        0.00005,
    );
    // 27 CFR 30.66, which is at 60 °F: 100 gallons from 112 to 100 proof take 12.42 of water.
    assert_near(
        amount(&solved("100 l vodka 56%\n5 l water", 50.0), 1),
        12.42,
        0.02,
    );
    assert_eq!(amount(&solved("1 l vodka 40%\n5 l water", 40.0), 1), 0.0);
}

#[test]
fn what_cannot_be_done_says_what_can() {
    let bowl = bowl_of("1 l vodka 40%\n1 l water\n1 kg ice");
    let solve = |variable, percent| {
        bowl.solve(variable, percent, IceState::Fresh, EN)
            .unwrap_err()
    };
    for (refusal, range) in [
        (solve(Variable::Amount(1), 45.0), (0.0, 40.0)),
        (solve(Variable::Amount(1), 0.0), (0.0, 40.0)),
        (solve(Variable::Strength(0), 60.0), (0.0, 51.9)),
        (bowl.at_strength(50.0, EN).unwrap_err(), (0.0, 40.0)),
    ] {
        let PlanError::StrengthOutOfReach { least, most } = refusal else {
            panic!("{refusal:?}")
        };
        assert_near(least, range.0, 0.1);
        assert_near(most, range.1, 0.1);
    }
    assert_eq!(solve(Variable::Amount(2), 10.0), PlanError::NothingToChange);
}

#[test]
fn one_strength_is_solved_for() {
    let solved = bowl_of("1 l vodka 40%\n1 l water").solve(
        Variable::Strength(0),
        49.505,
        IceState::Fresh,
        EN,
    );
    assert_near(
        solved.unwrap().contents().unwrap().rows[0].percent(),
        96.0,
        0.001,
    );
}

#[test]
fn a_bowl_scales_to_a_size_fresh_or_melted() {
    let bowl = bowl_of("2 l water\n998.2 g ice");
    for (moment, expected) in [(IceState::Fresh, 4.5), (IceState::Melted, 3.0)] {
        let scaled = bowl.scaled_to(9000.0, moment).unwrap();
        assert_near(amount(&scaled, 0), 2.0 * expected, 1e-4);
    }
    assert_eq!(
        bowl.scaled_to(1e30, IceState::Fresh),
        Err(PlanError::TooLarge)
    );
}

#[test]
fn a_bowl_scales_to_use_up_what_is_in_hand() {
    let bowl = bowl_of("350 ml vodka 40%\n200 ml sugar\n3 lemons");
    let factor = |row| {
        bowl.scaled_to_use(row, 700.0)
            .map(|scaled| amount(&scaled, 2) / 3.0)
    };
    assert_near(factor(0).unwrap(), 2.0, 1e-9);
    assert_near(factor(1).unwrap(), 3.5, 1e-9);
    assert_eq!(factor(2), Err(PlanError::NothingToChange));
}

#[test]
fn the_plain_sum_answers_as_the_original_formula_would() {
    let contents = bowl_of("1 l vodka 40%\n1.5 l water").contents().unwrap();
    let share = |row, percent| contents.factor_by_plain_sum(row, percent, IceState::Fresh);
    // One part of 40 % and three of water make 10 %.
    assert_near(share(1, 10.0).unwrap(), 2.0, 1e-12);
    assert_near(share(0, 10.0).unwrap(), 0.5, 1e-12);
    assert_eq!([share(1, 50.0), share(1, 0.0)], [None, None]);
}

#[test]
fn the_plain_sum_counts_sugar_and_melted_ice() {
    // The sugar adds 124 ml, and the ice 376 ml.
    let blend = blend(&bowl_of("500 ml vodka 40%\n200 g sugar\n375.324 g ice"));
    assert_near(blend.percent_by_plain_sum(), 100.0 * 200.0 / 624.0, 1e-9);
    assert_near(blend.melted().percent_by_plain_sum(), 20.0, 1e-4);
    assert_near(blend.excess_ethanol_over(25.0), 200.0 - 156.0, 1e-9);
    assert_near((blend * 3.0).melted().percent_by_plain_sum(), 20.0, 1e-4);
    assert!(blend.has_ice() && !blend.melted().has_ice());
    assert_eq!(Blend::default().percent(), 0.0);
}

#[test]
fn the_amounts_that_are_solved_for_may_start_at_any_size() {
    let vat = bowl_of("1000 l vodka 96%\n1 ml water").solve(
        Variable::Amount(1),
        40.0,
        IceState::Fresh,
        EN,
    );
    assert_near(amount(&vat.unwrap(), 1), 1470.5, 0.05);
}

#[test]
fn a_strength_that_is_out_of_reach_only_by_rounding_is_reached() {
    let solved = |lines, variable, percent: f64| {
        bowl_of(lines)
            .solve(variable, percent + 1e-9, IceState::Fresh, EN)
            .unwrap()
    };
    let neat = solved("1 l vodka 40%\n1 l water", Variable::Amount(1), 40.0);
    assert_eq!(amount(&neat, 1), 0.0);
    let pure = solved("1 l vodka 40%", Variable::Strength(0), 100.0);
    assert_near(blend(&pure).percent(), 100.0, 1e-9);
}

#[test]
fn scaling_changes_to_a_unit_that_suits_the_amount() {
    let mut bowl = bowl_of("5 dl water\n1 l water\n1.25 oz water\n200 g sugar");
    bowl.scale(10.0);
    let units = |bowl: &Bowl| {
        bowl.rows
            .iter()
            .map(|row| row.unit.id())
            .collect::<Vec<_>>()
    };
    assert_eq!(units(&bowl), ["l", "l", "us-oz", "kg"]);
    bowl.scale(0.01);
    assert_eq!(units(&bowl), ["ml", "ml", "us-tsp", "g"]);
    assert_near(amount(&bowl, 0), 50.0, 1e-9);
}

#[test]
fn fields_read_products_and_proof_and_refuse_the_absurd() {
    let field = TypedNumber::typed;
    assert_eq!(field("2 × 1,5").number(), Ok(3.0));
    assert_eq!(field("80 Proof").percent(StrengthScale::Percent), Ok(40.0));
    assert_eq!(field("40 %").percent(StrengthScale::UsProof), Ok(40.0));
    assert_eq!(
        field("201").percent(StrengthScale::UsProof),
        Err(InputError::Over100)
    );
    assert_eq!(field("2 x").number(), Err(InputError::NotANumber));
    assert_eq!(field("1e8").number(), Err(InputError::TooLarge));
    assert_eq!(field("0").positive(), Err(InputError::Zero));
}

/// Strong spirit and water, with up to five more rows of any kind, unit and strength.
fn any_bowl() -> impl Strategy<Value = Bowl> {
    let units: Vec<Unit> = Unit::ALL
        .into_iter()
        .filter(|unit| *unit != Unit::Part)
        .collect();
    let row = (
        1..5000u32,
        prop::sample::select(units),
        prop::sample::select(&Kind::ALL[..]),
        0..97u32,
    );
    prop::collection::vec(row, 0..6).prop_map(|rows| {
        let mut bowl = bowl_of("1 l vodka 96%\n2 l water");
        bowl.rows
            .extend(rows.into_iter().map(|(hundredths, unit, kind, percent)| {
                let mut row = Row::unnamed_liquid(
                    &(f64::from(hundredths) / 100.0).to_string(),
                    &percent.to_string(),
                );
                row.set_unit(unit);
                Row {
                    kind,
                    size: TypedNumber::typed("30"),
                    ..row
                }
            }));
        bowl
    })
}

proptest! {
    #![proptest_config(crate::seeded::seeded())]

    #[test]
    fn switching_units_back_and_forth_changes_nothing(
        original in any_bowl(),
        systems in prop::collection::vec(0..3usize, 1..6),
    ) {
        let mut bowl = original.clone();
        for system in systems {
            bowl.convert_to_system(UnitSystem::ALL[system]);
            let [now, before] = [&bowl, &original].map(|bowl| blend(bowl).melted().millilitres());
            assert_near(now / before, 1.0, 1e-12);
        }
        bowl.convert_to_system(UnitSystem::Metric);
        prop_assert_eq!(&bowl.glass, &original.glass);
        for (row, before) in bowl.rows.iter_mut().zip(&original.rows) {
            row.convert_to_unit(before.unit);
        }
        prop_assert_eq!(bowl, original);
    }

    #[test]
    fn a_solved_bowl_has_what_was_asked_for(
        bowl in any_bowl(),
        percent in 1.0..60.0,
        litres in 1.0..50.0,
        row in 0..8usize,
    ) {
        for variable in [Variable::Amount(row), Variable::Strength(0)] {
            if let Ok(solved) = bowl.solve(variable, percent, IceState::Melted, EN) {
                assert_near(blend(&solved).melted().percent(), percent, 1e-6);
            }
        }
        let at_strength = bowl.at_strength(percent, EN);
        match at_strength.and_then(|bowl| bowl.scaled_to(litres * 1000.0, IceState::Melted)) {
            Ok(planned) => {
                assert_near(blend(&planned).percent(), percent, 0.01);
                assert_near(blend(&planned).melted().millilitres(), litres * 1000.0, 1e-6);
            }
            Err(PlanError::StrengthOutOfReach { most, .. }) => prop_assert!(most < percent + 0.01),
            Err(other) => prop_assert!(false, "{other:?}"),
        }
    }

    #[test]
    fn a_bowl_is_saved_exactly(mut bowl in any_bowl(), factor in 1e-3..1e3, name in ".{0,20}") {
        bowl.scale(factor);
        bowl.convert_to_system(UnitSystem::Us);
        bowl.rows[0].name = name;
        prop_assert_eq!(Bowl::read(&bowl.to_record("a")), Some(bowl));
    }
}
