//! Giving a bowl another strength, taking its alcohol out, and topping it up.

use super::*;

const RUM_PUNCH: &str =
    "0.7 l rum\n2 dl lime juice\n150 g sugar\n1 l pineapple juice\n1.92 l ginger ale";

fn assert_tastes_alike(one: &Bowl, other: &Bowl) {
    let [one, other] = [one, other].map(|bowl| bowl.mixture().unwrap().flavour().unwrap());
    assert_near(other.sweetness / one.sweetness, 1.0, 0.1);
    assert_near(other.acid / one.acid, 1.0, 0.1);
}

#[test]
fn another_strength_keeps_the_size_the_taste_and_every_mixer() {
    let bowl = pasted(RUM_PUNCH);
    for percent in [4.0, 10.0, 14.0] {
        let tuned = bowl.at_strength(percent, EN).unwrap();
        assert_near(blend(&tuned).percent(), percent, 0.01);
        assert_near(blend(&tuned).millilitres(), blend(&bowl).millilitres(), 1.0);
        assert_tastes_alike(&bowl, &tuned);
        assert!(millilitres(&tuned, "ginger ale") > 1000.0);
    }
}

#[test]
fn a_bowl_with_no_mixer_is_made_weaker_with_water() {
    // One part of 40 % and three of water make 10 %.
    let tuned = pasted("1 l vodka").at_strength(10.0, EN).unwrap();
    assert_near(millilitres(&tuned, "vodka"), 250.0, 0.5);
    assert_near(millilitres(&tuned, "water"), 750.0, 2.0);
}

#[test]
fn a_twin_has_no_alcohol_and_the_same_size_and_taste() {
    for lines in [
        RUM_PUNCH,
        "1.5 l red wine\n2 dl triple sec\n5 dl orange juice",
        "0.75 l prosecco\n0.5 l Aperol",
        "3 dl bourbon\n1 l milk\n100 g sugar\n1 dl coffee liqueur",
    ] {
        let (bowl, twin) = (pasted(lines), pasted(lines).without_alcohol(EN).unwrap());
        assert_eq!(blend(&twin).percent(), 0.0);
        assert_near(
            blend(&twin).millilitres() / blend(&bowl).millilitres(),
            1.0,
            0.02,
        );
        let [before, now] = [&bowl, &twin].map(|bowl| bowl.mixture().unwrap().flavour().unwrap());
        assert_near(now.sugar, before.sugar, 1.5);
        assert_near(now.acid, before.acid, 0.1);
    }
}

/// Tops up the 2 l that are left of this recipe to 5 l at 8 %.
fn top_up(lines: &str, ice: IceState, run_out: &[usize]) -> Result<TopUp, PlanError> {
    let wanted = TopUpRequest {
        millilitres_left: 2000.0,
        ice,
        wanted_millilitres: 5000.0,
        wanted_percent: 8.0,
        run_out,
    };
    let bowl = pasted(lines);
    bowl.top_up(bowl.mixture().unwrap(), &wanted, EN)
}

#[test]
fn a_top_up_gives_only_what_to_add() {
    // 2 l at 6 % hold 120 ml of alcohol, and 5 l at 8 % hold 400 ml: 280 ml more, in 700 ml of vodka.
    let TopUp { additions, result } = top_up(
        "0.75 l vodka 40%\n4.25 l orange juice\n2 lemons",
        IceState::Fresh,
        &[],
    )
    .unwrap();
    assert_eq!(names(&additions), ["vodka", "orange juice"]);
    assert_near(millilitres(&additions, "vodka"), 700.0, 2.0);
    assert_near(millilitres(&additions, "orange juice"), 2300.0, 10.0);
    assert_near(result.blend.percent(), 8.0, 0.01);
}

#[test]
fn a_top_up_allows_for_melted_ice() {
    // Melted, it is 300 ml of alcohol in 6 l, so 2 l hold 100 ml. A sixth of the 3 l that are added
    // is ice, which leaves 4.5 l to drink. At 8 % that is 260 ml more, in 650 ml of vodka.
    let TopUp { additions, .. } = top_up(
        "0.75 l vodka 40%\n4.25 l orange juice\n1 kg ice",
        IceState::Melted,
        &[],
    )
    .unwrap();
    assert_near(millilitres(&additions, "vodka"), 650.0, 2.0);
    assert_near(millilitres(&additions, "ice"), 500.0, 2.0);
    assert_near(blend(&additions).melted().millilitres(), 3000.0, 10.0);
}

#[test]
fn a_top_up_does_without_what_has_run_out() {
    let lines = "0.5 l vodka 40%\n0.25 l gin 40%\n4.25 l orange juice";
    let topped = |run_out| top_up(lines, IceState::Fresh, run_out);
    assert_near(
        millilitres(&topped(&[0]).unwrap().additions, "gin"),
        700.0,
        2.0,
    );
    assert_eq!(
        names(&topped(&[2]).unwrap().additions),
        ["vodka", "gin", "water"]
    );
    assert_near(topped(&[0, 1]).unwrap().result.blend.percent(), 2.4, 0.02);
    assert_eq!(topped(&[0, 1, 2]), Err(PlanError::NothingToChange));
}

#[test]
fn a_top_up_fills_up_with_water_and_never_with_bitters_or_syrup() {
    let lines = "1 l rum\n3 dl lime juice\n5 dl simple syrup\n3.2 l orange juice\n5 dashes bitters";
    let TopUp { additions, result } = top_up(lines, IceState::Fresh, &[0]).unwrap();
    assert!(millilitres(&additions, "bitters") < 4.0 && result.blend.percent() < 4.0);
    let TopUp { additions, result } = top_up(lines, IceState::Fresh, &[3]).unwrap();
    assert!(millilitres(&additions, "water") > 1000.0);
    assert_near(
        result.flavour().unwrap().sugar / pasted(lines).mixture().unwrap().flavour().unwrap().sugar,
        1.0,
        0.2,
    );
}

#[test]
fn a_weaker_bowl_has_its_wine_and_its_spirit_in_the_same_proportion() {
    let tuned = pasted("1.5 l champagne\n5 dl rum\n1 l orange juice")
        .at_strength(6.0, EN)
        .unwrap();
    assert_near(
        millilitres(&tuned, "champagne") / millilitres(&tuned, "rum"),
        3.0,
        1e-6,
    );
}

#[test]
fn wine_is_weakened_with_water_and_not_with_sugar() {
    let bowl = pasted("1.5 l red wine 13%\n150 g sugar\n1 orange");
    let weaker = bowl.at_strength(8.0, EN).unwrap();
    // 1.59 l at 8 % hold 127 ml of alcohol, which is 980 ml of the wine.
    assert_near(millilitres(&weaker, "red wine"), 980.0, 5.0);
    assert_near(
        millilitres(&weaker, "sugar"),
        millilitres(&bowl, "sugar"),
        2.0,
    );
    assert!(millilitres(&weaker, "water") > 400.0);
    assert_tastes_alike(&bowl, &weaker);
}

#[test]
fn sugar_is_no_diluent_where_the_taste_is_unknown_either() {
    let bowl = pasted("1 l Zorblax 20%\n100 g sugar\n1 dl lemon juice");
    let weaker = bowl.at_strength(5.0, EN).unwrap();
    for name in ["sugar", "lemon juice"] {
        assert_near(
            millilitres(&weaker, name) / millilitres(&bowl, name),
            1.0,
            0.02,
        );
    }
}

#[test]
fn a_top_up_with_nothing_to_dilute_with_cannot_be_done() {
    let lines = "1 l rum\n3 dl lime juice\n300 g sugar\n3.5 l water";
    assert_eq!(
        top_up(lines, IceState::Fresh, &[3]),
        Err(PlanError::NoMixer)
    );
    assert_eq!(
        top_up(lines, IceState::Fresh, &[0, 3]),
        Err(PlanError::NoMixer)
    );
}

#[test]
fn a_top_up_with_its_ice_fits_the_bowl() {
    for ice in IceState::ALL {
        let TopUp { additions, .. } = top_up("1 l rum\n3 l cola\n2 kg ice", ice, &[]).unwrap();
        assert_near(
            2000.0 + blend(&additions).melted().millilitres(),
            5000.0,
            15.0,
        );
    }
}

const ALCOHOLIC: [&str; 8] = [
    "rum",
    "red wine",
    "prosecco",
    "triple sec",
    "Aperol",
    "Irish cream",
    "beer",
    "port",
];
const MIXERS: [&str; 7] = [
    "water",
    "orange juice",
    "cola",
    "soda water",
    "milk",
    "grape juice",
    "grapefruit juice",
];

/// The lines of a recipe, each with a random amount of one of these drinks.
fn some_of(
    names: &'static [&'static str],
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = String> {
    let line =
        (1..15u32, prop::sample::select(names)).prop_map(|(dl, name)| format!("{dl} dl {name}\n"));
    prop::collection::vec(line, count).prop_map(|lines| lines.concat())
}

proptest! {
    #![proptest_config(crate::seeded::seeded())]

    #[test]
    fn a_bowl_with_no_fault_has_none_after_it_is_weakened(
        drinks in some_of(&ALCOHOLIC, 1..3),
        mixers in some_of(&MIXERS, 0..3),
        sugar in 0..30u32,
        lemon in 0..25u32,
        tenths in 0..10u32,
    ) {
        let bowl = pasted(&format!("{drinks}{mixers}{sugar}0 g sugar\n{lemon} cl lemon juice"));
        let has_fault = |bowl: &Bowl| bowl.mixture().unwrap().taste().unwrap().is_a_fault();
        if !has_fault(&bowl) {
            let percent = blend(&bowl).percent() * f64::from(tenths) / 10.0;
            let weaker = bowl.at_strength(percent, EN).unwrap();
            prop_assert!(!has_fault(&weaker), "{}", weaker.to_text(EN));
            assert_near(blend(&weaker).percent(), percent, 0.01);
            assert_near(blend(&weaker).millilitres() / blend(&bowl).millilitres(), 1.0, 0.02);
        }
    }
}
