//! The JavaScript export that plans a party. `docs/api.md` describes it.

use super::recipe::{bowl_with_no_questions, describe_plan_error, read_locale, read_text};
use super::{argument::Argument, plain_object};
use crate::InputError;
use crate::punch::rules::bowl::{MAX_NAME_CHARACTERS, Origin, RowField, TypedNumber};
use crate::punch::rules::cupboard::{Cupboard, Item, MAX_ITEMS};
use crate::punch::rules::party::{Guests, MAX_GUESTS, MAX_PARTY_BOWLS, Request, Serving};
use crate::punch::rules::shopping::Purchase;
use crate::punch::rules::{Locale, Strength};
use crate::punch::twin_name;
use crate::text::{self, LANGUAGES};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Sugar and ice are in grams and fruit is in pieces, in place of millilitres. */
export interface CupboardItem {
  name: string;
  /** How much is at home. */
  millilitres?: number;
  percent?: number;
  /** The millilitres in one bottle. */
  bottle?: number;
  /** The price of one bottle. */
  price?: number;
}
export interface Party {
  /** They share the guests equally. */
  recipes: readonly string[];
  guests: number;
  withoutAlcohol?: number;
  millilitresEach: number;
  cupboard?: readonly CupboardItem[];
}
export interface Purchase { name: string; packages: number; cost?: number }
export interface PartyPlan {
  /** Each bowl as text, and after it any twin. */
  bowls: string[];
  /** Only what the cupboard lacks. */
  buy: Purchase[];
  /** Of the items that have a price. */
  total: number;
  perGuest: number;
}
"#;

/// Returns the bowls for a party and what to buy for them, as the page would plan it.
///
/// Throws if an argument is not valid, or a recipe has a line that the cupboard does not answer.
#[wasm_bindgen(js_name = planParty, unchecked_return_type = "PartyPlan")]
pub fn plan_party(
    #[wasm_bindgen(unchecked_param_type = "Party")] party: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] locale: JsValue,
) -> Result<JsValue, JsError> {
    let locale = read_locale(locale)?;
    let [recipes, guests, without_alcohol, each, cupboard] =
        Argument::new("party", party).fields([
            "recipes",
            "guests",
            "withoutAlcohol",
            "millilitresEach",
            "cupboard",
        ])?;
    let texts = recipes.items(MAX_PARTY_BOWLS)?;
    let guests = read_guests(&guests, &without_alcohol, &each)?;
    let cupboard = read_cupboard(&cupboard, locale)?;

    let answers = cupboard.answers();
    let mut bowls = Vec::new();
    for text in &texts {
        let recipe = read_text(text, locale)?;
        bowls.push(bowl_with_no_questions(&recipe, &answers, locale)?);
    }
    let first = bowls.first();
    let first = first.ok_or_else(|| recipes.refuse("expected at least one recipe"))?;
    let request = Request {
        system: first.system,
        servings: (0..bowls.len()).map(Serving::equal_share_of).collect(),
        recipes: bowls,
        guests: Some(guests),
        max_percent: None,
        citrus: None,
        swaps: Vec::new(),
        locale,
    };
    let plan = request
        .plan(&cupboard)
        .map_err(|failure| texts[failure.recipe].refuse(describe_plan_error(failure.error)))?;

    let sentences = text::language(locale.language_tag()).unwrap_or(LANGUAGES[0]);
    let bowls = plan.batches.iter().map(|batch| {
        let mut bowl = batch.bowl.clone();
        if batch.is_twin {
            bowl.name = twin_name(&bowl, sentences);
        }
        JsValue::from(bowl.to_text(locale))
    });
    let buy: Array = plan.list.to_buy().map(purchase_object).collect();
    let total = plan.list.total();
    Ok(plain_object(&[
        ("bowls", bowls.collect::<Array>().into()),
        ("buy", buy.into()),
        ("total", total.into()),
        ("perGuest", (total / f64::from(guests.all)).into()),
    ]))
}

fn read_guests(
    all: &Argument,
    without_alcohol: &Argument,
    each: &Argument,
) -> Result<Guests, JsError> {
    let all = all.whole(1..=MAX_GUESTS)?;
    Ok(Guests {
        all,
        without_alcohol: match without_alcohol.is_absent() {
            true => 0,
            false => without_alcohol.whole(0..=all)?,
        },
        millilitres_each: each.quantity(|number| exact_field(number)?.positive())?,
    })
}

fn read_cupboard(argument: &Argument, locale: Locale) -> Result<Cupboard, JsError> {
    if argument.is_absent() {
        return Ok(Cupboard::default());
    }
    let items = argument.items(MAX_ITEMS)?;
    let items = items.iter().map(|item| read_item(item, locale));
    Ok(Cupboard {
        items: items.collect::<Result<_, _>>()?,
    })
}

fn read_item(argument: &Argument, locale: Locale) -> Result<Item, JsError> {
    let [name, left, percent, bottle, price] =
        argument.fields(["name", "millilitres", "percent", "bottle", "price"])?;
    let written_name = name.string()?;
    if !(1..=MAX_NAME_CHARACTERS).contains(&written_name.trim().chars().count()) {
        return Err(name.refuse(format!("expected 1 to {MAX_NAME_CHARACTERS} characters")));
    }
    let mut item = Item::named(&written_name, locale);
    if !percent.is_absent() {
        let percent = percent.quantity(Strength::from_percent)?.percent();
        item.row.set_answer(RowField::Strength, percent, locale);
    }
    if !left.is_absent() {
        item.row.amount = left.quantity(exact_field)?;
        item.row.set_unit(item.unit());
    }
    if !bottle.is_absent() {
        item.package_size = bottle.quantity(exact_field)?;
        if item.package_size().is_err() {
            return Err(bottle.refuse("expected millilitres, such as 700"));
        }
    }
    if !price.is_absent() {
        item.price = price.quantity(exact_field)?;
    }
    Ok(item)
}

/// A field that holds exactly this number. Fails if a field could not hold it.
fn exact_field(number: f64) -> Result<TypedNumber, InputError> {
    if number.is_nan() {
        return Err(InputError::NotANumber);
    }
    if number < 0.0 {
        return Err(InputError::Negative);
    }
    let field = TypedNumber {
        factor: number,
        ..TypedNumber::new("1", Origin::Typed)
    };
    field.number()?;
    Ok(field)
}

/// Makes a `Purchase`.
fn purchase_object(purchase: &Purchase) -> JsValue {
    plain_object(&[
        ("name", purchase.need.row.name.as_str().into()),
        ("packages", purchase.packages.into()),
        ("cost", purchase.cost().into()),
    ])
}
