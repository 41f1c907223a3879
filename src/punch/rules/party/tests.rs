//! The sizes of a party's bowls, its shopping list, its steps and its budget.

use super::*;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::{Alcohol, recipe};

const GB: Locale = Locale::EnGb;

fn bowl(text: &str) -> Bowl {
    Bowl::from_recipe(&recipe::read(text, GB).unwrap(), GB)
}

/// The recipes in their own sizes.
fn request(recipes: &[&str]) -> Request {
    Request {
        recipes: recipes.iter().map(|text| bowl(text)).collect(),
        servings: (0..recipes.len()).map(Serving::equal_share_of).collect(),
        guests: None,
        max_percent: None,
        citrus: None,
        swaps: Vec::new(),
        system: UnitSystem::Metric,
        locale: GB,
    }
}

fn for_guests(recipes: &[&str], all: u32, without_alcohol: u32, millilitres_each: f64) -> Request {
    Request {
        guests: Some(Guests {
            all,
            without_alcohol,
            millilitres_each,
        }),
        ..request(recipes)
    }
}

fn sizes(request: &Request) -> Vec<(f64, Alcohol)> {
    let plan = request.plan(&Cupboard::default()).unwrap();
    let bowls = plan.batches.iter().map(|batch| &batch.bowl);
    bowls
        .map(|bowl| {
            (
                bowl.mixture().unwrap().millilitres().round(),
                bowl.alcohol(),
            )
        })
        .collect()
}

fn to_buy(request: &Request, cupboard: &str) -> Vec<String> {
    let list = request.plan(&Cupboard::with(cupboard)).unwrap().list;
    list.to_buy()
        .map(|it| format!("{} {}", it.packages, it.need.row.name))
        .collect()
}

const GIN: &str = "1 l gin\n3 l tonic";
const SOFT: &str = "1 l apple juice\n1 l ginger ale";

#[test]
fn the_bowls_share_the_guests_and_those_without_alcohol_get_twins() {
    use Alcohol::{Absent, Present};
    let mut party = for_guests(&[GIN, SOFT], 10, 2, 600.0);
    assert_eq!(
        sizes(&party),
        [(2400.0, Present), (600.0, Absent), (3000.0, Absent)]
    );
    party.servings[0].share = 2.0;
    party.servings[0].without_alcohol = 1;
    assert_eq!(sizes(&party), [(3200.0, Present), (2800.0, Absent)]);
    assert_eq!(sizes(&for_guests(&[GIN], 4, 4, 500.0)), [(2000.0, Absent)]);
}

#[test]
fn an_alternative_that_has_alcohol_loses_it() {
    let mut party = for_guests(&[SOFT, GIN], 4, 4, 500.0);
    party.servings = vec![Serving {
        without_alcohol: 1,
        ..Serving::equal_share_of(0)
    }];
    assert_eq!(sizes(&party), [(2000.0, Alcohol::Absent)]);
}

#[test]
fn like_items_of_all_bowls_are_bought_once_fruit_whole_and_water_not_at_all() {
    let party = request(&[
        "1 l gin 40%\n150 ml lime juice\n2 l water\n1 l tonic",
        "600 ml Gin, chilled 40%\n30 ml fresh lime juice\n2 limes\n1 l coconut water",
    ]);
    // 180 ml of juice at 30 ml a lime, and two more.
    assert_eq!(
        to_buy(&party, ""),
        ["3 gin", "8 lime", "1 tonic", "1 coconut water"]
    );
    let cupboard = "half a bottle of Tanqueray\n5 limes\n1 l tonic water\n1 l vodka";
    assert_eq!(
        to_buy(&party, cupboard),
        ["2 gin", "3 lime", "1 coconut water"]
    );
}

#[test]
fn a_package_has_the_cupboard_s_size_or_else_the_recipe_s() {
    let party = for_guests(
        &["1 l gin\n2 (12 oz) cans beer\n1 (5 lb) bag ice"],
        8,
        0,
        500.0,
    );
    // The recipe makes about 1.7 l, so it is needed 2.4 times.
    assert_eq!(to_buy(&party, ""), ["4 gin", "5 beer", "3 ice"]);
    assert_eq!(to_buy(&party, "gin 1.75 l, none left")[0], "2 gin");
}

#[test]
fn a_garnish_is_bought_once_however_it_is_measured_and_any_of_a_spice_is_enough() {
    let party = request(&[
        "1 l gin\n1 cup raspberries\n6 cloves",
        "8 tbsp raspberries\n1 l cola\nnutmeg",
    ]);
    assert_eq!(
        to_buy(&party, "cloves\nnutmeg"),
        ["2 gin", "1 raspberries", "1 cola"]
    );
}

#[test]
fn a_bottle_of_unknown_fullness_counts_as_none() {
    let list = request(&[GIN]).plan(&Cupboard::with("gin")).unwrap().list;
    assert_eq!(list.purchases[0].packages, 2.0);
    assert!(list.purchases[0].has_unknown_amount_at_home);
}

#[test]
fn only_what_is_lacking_is_charged_and_what_has_no_price_is_told_apart() {
    let cupboard = Cupboard::with("half a bottle of gin €20");
    let list = request(&[GIN]).plan(&cupboard).unwrap().list;
    assert_eq!(list.total(), 20.0);
    assert_eq!(list.unpriced().next().unwrap().need.row.name, "tonic");
}

#[test]
fn squeezed_lemons_add_their_juice_and_sliced_ones_do_not() {
    let mut party = request(&["1 l cola\n4 lemons\n1 orange, sliced"]);
    assert_eq!(party.whole_citrus().count(), 1);
    party.citrus = Some(Citrus::Sliced);
    assert_eq!(sizes(&party)[0].0, 1000.0);
    party.citrus = Some(Citrus::Squeezed);
    assert_eq!(sizes(&party), [(1000.0 + 4.0 * 45.0, Alcohol::Absent)]);
    assert_eq!(to_buy(&party, "")[1], "4 lemon");
}

#[test]
fn a_tick_stops_counting_when_more_is_needed() {
    let gin = |request: Request| {
        request
            .plan(&Cupboard::default())
            .unwrap()
            .list
            .purchases
            .remove(0)
    };
    let mut party = Party::new(UnitSystem::Metric);
    party.toggle_tick(&gin(for_guests(&[GIN], 10, 0, 400.0)));
    assert!(party.is_ticked(&gin(for_guests(&[GIN], 5, 0, 400.0))));
    assert!(!party.is_ticked(&gin(for_guests(&[GIN], 20, 0, 400.0))));
}

#[test]
fn guests_are_whole_and_up_to_all_of_them_may_take_no_alcohol() {
    let guests = |all: &str, without: &str| {
        let mut party = Party::new(UnitSystem::Metric);
        party.fields.guests = TypedNumber::typed(all);
        party.fields.without_alcohol = TypedNumber::typed(without);
        party.fields.glass = TypedNumber::typed("1,5 dl");
        party
            .guests()
            .map(|it| it.map(|it| (it.without_alcohol, it.millilitres_each)))
    };
    assert_eq!(guests("9", "9"), Ok(Some((9, 450.0))));
    assert_eq!(guests("", ""), Ok(None));
    assert_eq!(guests("9", "10"), Err(PartyError::MoreThanAll));
    assert_eq!(guests("9.5", ""), Err(InputError::NotWhole.into()));
    assert_eq!(guests("9", "1.5"), Err(InputError::NotWhole.into()));
    assert_eq!(guests("10001", ""), Err(PartyError::TooManyGuests));
}

#[test]
fn fizz_and_ice_go_in_last_and_citrus_is_squeezed_an_hour_before() {
    let recipe = "700 ml rum\n200 ml lime juice\n1 l tea\n100 ml simple syrup\n1 bottle cava\n1 kg ice\nmint";
    let plan = request(&[recipe, SOFT]).plan(&Cupboard::default()).unwrap();
    let steps = schedule(&plan).map(|steps| {
        let written = steps.iter().map(|step| match step {
            Step::Do { task, rows, .. } => {
                let names: Vec<_> = rows.iter().map(|row| &*row.name).collect();
                format!("{task:?} {}", names.join("+"))
            }
            Step::Squeeze { count, .. } => format!("Squeeze {count}"),
            Step::GetIce { grams } => format!("Ice {}", grams.round()),
            other => format!("{other:?}"),
        });
        written.collect::<Vec<_>>()
    });
    let day_before = [
        "Ice 1000",
        "BuyExtraIce { grams: 500.0 }",
        "MakeSyrup simple syrup",
        "Brew tea",
        "Chill rum+cava+apple juice+ginger ale",
    ];
    assert_eq!(steps.day_before, day_before);
    let hour_before = [
        "Squeeze 7",
        "Stir rum+lime juice+tea+simple syrup",
        "Stir apple juice",
    ];
    assert_eq!(steps.hour_before, hour_before);
    assert_eq!(
        steps.serving,
        [
            "PourLast cava",
            "AddIce ice",
            "Garnish mint",
            "PourLast ginger ale"
        ]
    );
}

#[test]
fn a_budget_is_met_by_fewer_glasses_a_weaker_bowl_or_a_recipe_whose_prices_are_known() {
    // 10 guests with 4 glasses of 150 ml take 1.5 l of gin and 4.5 l of tonic. That is 3 bottles and
    // 5, or 70 €.
    let party = for_guests(&[GIN], 10, 0, 600.0);
    let cupboard = Cupboard::with(
        "0 bottles gin €20\n1 l tonic, none left, €2\n0 bottles cava €5\n0 bottles orange juice €2",
    );
    assert_eq!(party.plan(&cupboard).unwrap().list.total(), 70.0);

    let others = [
        bowl("1 l rum\n3 l tonic"),
        bowl("1 l cava\n1.2 l orange juice"),
        bowl(SOFT),
    ];
    let found = savings(&party, 4.0, &others, 35.0, &cupboard);
    // One bottle of gin gives 2.8 l at 10 %, which is under two glasses each, or 6 l at 4.7 %.
    assert_eq!(found.glasses_each.unwrap().change, 1.5);
    assert_eq!(found.max_percent.unwrap().change, 4.5);
    let recipes: Vec<_> = found
        .recipes
        .iter()
        .map(|it| (it.change, it.list.total()))
        .collect();
    assert_eq!(recipes, [(1, 4.0 * 5.0 + 4.0 * 2.0)]);
}
