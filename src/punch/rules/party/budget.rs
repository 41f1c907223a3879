//! Finds ways to bring a party within a budget: fewer glasses, a weaker bowl, one bowl fewer, or
//! another recipe.
//! Each comes with its shopping list, so that the page can say what in it has no price.

use super::{Request, Serving};
use crate::punch::rules::Alcohol;
use crate::punch::rules::bowl::Bowl;
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::shopping::ShoppingList;

/// Glasses and per cents are both tried in halves.
const STEP: f64 = 0.5;
/// No more steps than this are tried, so that an absurd number of glasses cannot freeze the page.
const MAX_STEPS: f64 = 40.0;
/// A bowl that is weaker than this is hardly the same drink.
const WEAKEST_PERCENT: f64 = 2.0;
const MAX_OTHER_RECIPES: usize = 3;
/// Sums that differ by less than this differ only by rounding errors.
const SAME_SUM: f64 = 1e-6;

/// A change to the party, and what must be bought after it.
pub(crate) struct Saving<T> {
    pub(crate) change: T,
    pub(crate) list: ShoppingList,
}

pub(crate) struct Savings {
    /// The most glasses for each guest that fit.
    pub(crate) glasses_each: Option<Saving<f64>>,
    /// The highest strength that fits.
    pub(crate) max_percent: Option<Saving<f64>>,
    /// The indexes of the request's recipes that can each be left out to make it fit.
    pub(crate) without_recipe: Vec<Saving<usize>>,
    /// The indexes of the other recipes that fit, each in place of all the party's bowls.
    pub(crate) recipes: Vec<Saving<usize>>,
}

impl ShoppingList {
    pub(crate) fn fits(&self, budget: f64) -> bool {
        self.total() <= budget + SAME_SUM
    }
}

/// `glasses_each` is how many glasses the request's millilitres for each guest are.
pub(crate) fn savings(
    request: &Request,
    glasses_each: f64,
    other_recipes: &[Bowl],
    budget: f64,
    cupboard: &Cupboard,
) -> Savings {
    let list_if_it_fits = |changed: Request| {
        let list = changed.plan(cupboard).ok()?.list;
        list.fits(budget).then_some(list)
    };

    let with_glasses = |glasses: f64| {
        let mut changed = request.clone();
        changed.guests.as_mut()?.millilitres_each *= glasses / glasses_each;
        list_if_it_fits(changed)
    };
    let with_strength = |percent: f64| {
        list_if_it_fits(Request {
            max_percent: Some(percent),
            ..request.clone()
        })
    };
    let mixtures = request.recipes.iter().filter_map(Bowl::mixture);
    let strongest = mixtures.map(|it| it.percent()).fold(0.0, f64::max);
    let percent_now = strongest.min(request.max_percent.unwrap_or(strongest));

    let without = |recipe: usize| {
        let mut changed = request.clone();
        changed.servings.retain(|serving| serving.recipe != recipe);
        if changed.servings.is_empty() {
            return None;
        }
        Some(Saving {
            change: recipe,
            list: list_if_it_fits(changed)?,
        })
    };

    let mut recipes = Vec::new();
    for (index, recipe) in other_recipes.iter().enumerate() {
        let list = list_if_it_fits(Request {
            recipes: vec![recipe.clone()],
            servings: vec![Serving::equal_share_of(0)],
            ..request.clone()
        });
        if let Some(list) = list.filter(has_telling_total) {
            recipes.push(Saving {
                change: index,
                list,
            });
        }
    }
    recipes.sort_by_key(|saving| (saving.list.unpriced().count(), saving.list.total() as u64));
    recipes.truncate(MAX_OTHER_RECIPES);

    Savings {
        glasses_each: highest_that_fits(glasses_each, 1.0, &with_glasses),
        max_percent: highest_that_fits(percent_now, WEAKEST_PERCENT, &with_strength),
        without_recipe: (0..request.recipes.len()).filter_map(without).collect(),
        recipes,
    }
}

/// Tries every step below `now`. Whole bottles make the cost jump about, so none can be skipped.
fn highest_that_fits(
    now: f64,
    least: f64,
    list_at: &dyn Fn(f64) -> Option<ShoppingList>,
) -> Option<Saving<f64>> {
    let first_step = ((now / STEP).ceil() - 1.0).min(MAX_STEPS) as u32;
    let values = (0..=first_step).rev().map(|step| f64::from(step) * STEP);
    values
        .take_while(|value| *value >= least)
        .find_map(|value| {
            Some(Saving {
                change: value,
                list: list_at(value)?,
            })
        })
}

/// A recipe would seem cheap only for want of prices if its alcohol, or most of it, has none.
fn has_telling_total(list: &ShoppingList) -> bool {
    let essential = list.purchases.iter().filter(|it| it.need.is_essential);
    let unpriced = list.unpriced().filter(|it| it.need.is_essential);
    let lacks_price_of_alcohol = list
        .unpriced()
        .any(|purchase| purchase.need.row.alcohol() == Alcohol::Present);
    !lacks_price_of_alcohol && unpriced.count() * 2 <= essential.count()
}
