//! The JavaScript exports that read, mix and scale a recipe given as text. `docs/api.md` describes them.

use super::{argument::Argument, plain_object};
use crate::InputError;
use crate::input::write_short;
use crate::punch::rules::bowl::{Bowl, PlanError};
use crate::punch::rules::cupboard::{Answers, Cupboard};
use crate::punch::rules::physics::IceState;
use crate::punch::rules::recipe::{
    self, Entry, LimitExceeded, MAX_INGREDIENTS, MAX_TEXT_BYTES, Problem, Recipe,
};
use crate::punch::rules::taste::Taste;
use crate::punch::rules::{Alcohol, Ingredient, Kind, Locale, Strength, Unit, Volume};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface RecipeEntry {
  name: string;
  /** A title is whatever is no ingredient of the bowl: a heading, a step, a comment. */
  kind: "liquid" | "sugar" | "ice" | "garnish" | "title";
  /** What it adds, once dissolved or melted; absent for parts, garnish and what has no measure. */
  millilitres?: number;
  parts?: number;
  /** 0 for a known soft drink; absent when unknown. */
  percent?: number;
  /** The usual strength or size that was used. */
  assumed?: string;
  /** Only where the user must decide. */
  problem?: string;
}
/** `sugar` is in grams per 100 ml and `acid` in per cent. They are absent if a drink's are unknown. */
export interface Mixture { millilitres: number; percent: number; sugar?: number; acid?: number }
export interface MixedRecipe {
  fresh: Mixture;
  melted: Mixture;
  /** The lines that are asked about. They are left out of the figures. */
  problems: string[];
  /** "dry" is little of either, and no fault. */
  taste: "balanced" | "dry" | "too sweet" | "too sour" | "unknown";
  /** True only if every row, garnish and ice too, is known to have no alcohol. */
  alcoholFree: boolean;
}
"#;

/// Returns one entry for each line, or for each drink in a ratio or a run-on list. An amount and its
/// name on two lines are one entry. Nothing is dropped silently.
///
/// Throws if the text is not a string or is over the limits, or if the locale is unknown.
#[wasm_bindgen(js_name = readRecipe, unchecked_return_type = "RecipeEntry[]")]
pub fn read_recipe(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] locale: JsValue,
) -> Result<JsValue, JsError> {
    let (recipe, _) = read_arguments(text, locale)?;
    let entries: Array = recipe.entries.iter().map(entry_object).collect();
    Ok(entries.into())
}

/// Returns the volume, strength and taste of a whole recipe, as the page would calculate them.
///
/// Throws as `readRecipe` does, and if the amounts are too large.
#[wasm_bindgen(js_name = mixRecipe, unchecked_return_type = "MixedRecipe")]
pub fn mix_recipe(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] locale: JsValue,
) -> Result<JsValue, JsError> {
    let (recipe, locale) = read_arguments(text, locale)?;
    let (bowl, unclear_lines) = Bowl::from_clear_lines(&recipe, locale);
    let mixture = bowl.mixture().ok_or(InputError::TooLarge)?;

    // An unclear line could change the taste completely, so none is given while there is one.
    let is_complete = unclear_lines.is_empty();
    let taste = if is_complete { mixture.taste() } else { None };
    let figures_at = |ice| {
        let mixture = mixture.at(ice);
        let flavour = if is_complete { mixture.flavour() } else { None };
        plain_object(&[
            ("millilitres", mixture.millilitres().into()),
            ("percent", mixture.percent().into()),
            ("sugar", flavour.map(|flavour| flavour.sugar).into()),
            ("acid", flavour.map(|flavour| flavour.acid).into()),
        ])
    };
    // The unclear lines count here, because one of them may have alcohol.
    let whole_bowl = Bowl::from_recipe(&recipe, locale);
    let is_alcohol_free = !whole_bowl.rows.is_empty() && whole_bowl.alcohol() == Alcohol::Absent;
    let problems: Array = unclear_lines.iter().map(JsValue::from).collect();
    Ok(plain_object(&[
        ("fresh", figures_at(IceState::Fresh)),
        ("melted", figures_at(IceState::Melted)),
        ("problems", problems.into()),
        ("taste", taste_name(taste).into()),
        ("alcoholFree", is_alcohol_free.into()),
    ]))
}

/// Returns the recipe at another size or strength, as the page would plan it, in a text that can be
/// read again. The size is that before any ice melts, and 0 % gives an alcohol-free version.
///
/// Throws as `readRecipe` does, and if a line has a problem or the size or strength cannot be reached.
#[wasm_bindgen(js_name = scaleRecipe)]
pub fn scale_recipe(
    #[wasm_bindgen(unchecked_param_type = "string")] text: JsValue,
    #[wasm_bindgen(unchecked_param_type = "{ millilitres?: number; percent?: number }")]
    to: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "string")] locale: JsValue,
) -> Result<String, JsError> {
    let (recipe, locale) = read_arguments(text, locale)?;
    let [size, strength] = Argument::new("to", to).fields(["millilitres", "percent"])?;
    let mut bowl = bowl_with_no_questions(&recipe, &Cupboard::default().answers(), locale)?;
    if !strength.is_absent() {
        let percent = strength.quantity(Strength::from_percent)?.percent();
        let planned = bowl.at_strength(percent, locale);
        bowl = planned.map_err(|error| strength.refuse(describe_plan_error(error)))?;
    }
    if !size.is_absent() {
        let volume = size.quantity(|millilitres| Volume::from_litres(millilitres / 1000.0))?;
        let millilitres = volume.litres() * 1000.0;
        if millilitres == 0.0 {
            return Err(size.refuse(InputError::Zero));
        }
        let scaled = bowl.scaled_to(millilitres, IceState::Fresh);
        bowl = scaled.map_err(|error| size.refuse(describe_plan_error(error)))?;
    }
    Ok(bowl.to_text(locale))
}

/// Fails if the recipe has no ingredients, or a line is asked about that the cupboard cannot answer.
pub(super) fn bowl_with_no_questions(
    recipe: &Recipe,
    answers: &Answers,
    locale: Locale,
) -> Result<Bowl, JsError> {
    let mut bowl = Bowl::from_recipe(recipe, locale);
    let lines = recipe.entries.iter().filter(|entry| !entry.is_title);
    for (row, line) in bowl.rows.iter_mut().zip(lines) {
        answers.fill_in(row, locale);
        if row.ingredient().is_none() {
            let line = Argument::new("a line", line.source.as_str().into());
            return Err(line.refuse("it is asked about, so the recipe cannot be scaled"));
        }
    }
    if bowl.rows.is_empty() {
        return Err(JsError::new("the text has no ingredients"));
    }
    Ok(bowl)
}

/// Checks the two arguments that every export here takes, and reads the recipe.
fn read_arguments(text: JsValue, locale: JsValue) -> Result<(Recipe, Locale), JsError> {
    let locale = read_locale(locale)?;
    Ok((read_text(&Argument::new("text", text), locale)?, locale))
}

pub(super) fn read_text(text: &Argument, locale: Locale) -> Result<Recipe, JsError> {
    recipe::read(&text.string()?, locale).map_err(|limit| {
        text.refuse(match limit {
            LimitExceeded::Text => format!("a recipe can be at most {} kB", MAX_TEXT_BYTES / 1000),
            LimitExceeded::Ingredients => {
                format!("a recipe can have at most {MAX_INGREDIENTS} ingredients")
            }
        })
    })
}

/// A missing locale is American English.
pub(super) fn read_locale(value: JsValue) -> Result<Locale, JsError> {
    let known = value.as_string().as_deref().and_then(Locale::from_tag);
    let argument = Argument::new("locale", value);
    match known {
        Some(locale) => Ok(locale),
        None if argument.is_absent() => Ok(Locale::EnUs),
        None => Err(argument.refuse("expected en-US, en-GB, fi or ko")),
    }
}

/// Makes a `RecipeEntry`.
fn entry_object(entry: &Entry) -> JsValue {
    let ingredient = &entry.ingredient;
    let kind = if entry.is_title {
        "title"
    } else {
        ingredient.kind.id()
    };
    let parts = match ingredient.amount {
        Some(amount) if amount.unit == Unit::Part && ingredient.kind != Kind::Garnish => {
            Some(amount.count.middle())
        }
        _ => None,
    };
    let percent = ingredient.percent.map(|percent| percent.value);
    plain_object(&[
        ("name", ingredient.name.as_str().into()),
        ("kind", kind.into()),
        ("millilitres", ingredient.millilitres().into()),
        ("parts", parts.into()),
        ("percent", percent.into()),
        ("assumed", describe_assumptions(ingredient).into()),
        ("problem", entry.problem.map(describe_problem).into()),
    ])
}

fn taste_name(taste: Option<Taste>) -> &'static str {
    match taste {
        Some(Taste::Balanced) => "balanced",
        Some(Taste::Dry) => "dry",
        Some(Taste::TooSweet) => "too sweet",
        Some(Taste::TooSour) => "too sour",
        None => "unknown",
    }
}

fn describe_assumptions(ingredient: &Ingredient) -> Option<&'static str> {
    let is_strength_assumed = ingredient.percent.is_some_and(|percent| percent.assumed);
    let size = ingredient.amount.and_then(|amount| amount.size);
    // A garnish adds no volume, so its size is never used.
    let is_size_assumed = size.is_some_and(|size| size.assumed) && ingredient.kind != Kind::Garnish;
    match (is_strength_assumed, is_size_assumed) {
        (true, true) => Some("the usual strength and size"),
        (true, false) => Some("the usual strength"),
        (false, true) => Some("the usual size"),
        (false, false) => None,
    }
}

pub(super) fn describe_plan_error(error: PlanError) -> String {
    match error {
        PlanError::StrengthOutOfReach { most: 0.0, .. } => {
            "the recipe has no drink with alcohol".to_owned()
        }
        PlanError::StrengthOutOfReach { most, .. } => {
            let most = write_short(most, 1, '.');
            format!("the recipe's drinks cannot reach it; the strongest is {most} %")
        }
        PlanError::TooLarge => "the amounts would be too large".to_owned(),
        _ => "the recipe pours nothing".to_owned(),
    }
}

fn describe_problem(problem: Problem) -> &'static str {
    match problem {
        Problem::UnknownDrink => {
            "the drink is not known, or could be one of two; give its strength"
        }
        Problem::NoAmount => "there is no amount that can be measured",
        Problem::AmbiguousNumber => "a number can be read in more than one way",
        Problem::BadStrength => "the strength is over 100 %, or there are two",
        Problem::Unclear => "the line could not be read as one drink and one amount",
        Problem::MayNotGoIn => {
            "it is measured outside the list, or in place of another line; say whether it goes in"
        }
    }
}
