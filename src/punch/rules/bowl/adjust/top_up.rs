//! Works out what to add to a half-drunk bowl, so that it is full again and tastes as its recipe
//! does, even if some ingredients have run out.

use super::PERCENT_TOLERANCE;
use super::adjustable::{AdjustableBowl, Portion};
use super::balance::Target;
use super::proportions::{Flavourings, Proportions};
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, Mixture, PlanError};
use crate::punch::rules::drinks::Staple;
use crate::punch::rules::physics::IceState;

/// An addition smaller than this share of the full bowl is a leftover of the search, and is dropped.
const NEGLIGIBLE_SHARE: f64 = 1e-4;
/// A search that may use water starts with at least this share of the recipe's volume as water.
const MIN_STARTING_WATER_SHARE: f64 = 0.25;
/// Water is added only if it lowers the distance from the target by this much.
const WORTHWHILE_IMPROVEMENT: f64 = 0.05;

/// What is in the bowl now, and what should be. Both volumes include any ice, as if it had melted.
pub(crate) struct TopUpRequest<'a> {
    pub(crate) millilitres_left: f64,
    /// The state of the ice in what is left.
    pub(crate) ice: IceState,
    pub(crate) wanted_millilitres: f64,
    pub(crate) wanted_percent: f64,
    /// The indexes of the rows that have run out.
    pub(crate) run_out: &'a [usize],
}

impl TopUpRequest<'_> {
    fn is_available(&self, index: usize) -> bool {
        !self.run_out.contains(&index)
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct TopUp {
    /// Only what is to be added.
    pub(crate) additions: Bowl,
    /// What the bowl holds afterwards. It may miss the wanted strength if something has run out.
    pub(crate) result: Mixture,
}

impl Bowl {
    /// `in_bowl` is the punch that some is left of: the recipe's own mixture, or the result of an
    /// earlier top-up.
    ///
    /// Fails if a field is wrong, the bowl is full already, or too much has run out.
    pub(crate) fn top_up(
        &self,
        in_bowl: Mixture,
        request: &TopUpRequest,
        locale: Locale,
    ) -> Result<TopUp, PlanError> {
        let mut bowl = AdjustableBowl::new(self, locale)?;
        let recipe = bowl.original();
        if recipe.millilitres() == 0.0 {
            return Err(PlanError::NothingToChange);
        }
        if request.millilitres_left >= request.wanted_millilitres {
            return Err(PlanError::AlreadyFull {
                millilitres: request.millilitres_left,
            });
        }
        let recipe_millilitres = recipe.melted().millilitres();
        let share_left = request.millilitres_left / in_bowl.melted().millilitres();
        let left = in_bowl.at(request.ice) * share_left;
        let millilitres_to_add = request.wanted_millilitres - request.millilitres_left;

        // Ice has the same share of the addition as of the recipe, and drinks fill the rest.
        let ice_factor = millilitres_to_add / recipe_millilitres;
        let ice = available_portions(bowl.ice_rows(), ice_factor, request);
        let new_ice = bowl.mix(&ice);
        let drinks_to_add = millilitres_to_add - new_ice.melted().millilitres();
        let target = Target {
            millilitres: left.millilitres() + drinks_to_add,
            percent: request.wanted_percent,
            flavour: recipe.flavour(),
        };
        let drinks = choose_drinks(&mut bowl, left, &target, request)?;

        let additions = bowl.build(&|index| {
            if ice.iter().any(|portion| portion.index == index) {
                return Some(ice_factor);
            }
            let factor = drinks.factor(index)?;
            let millilitres = bowl.millilitres(index) * factor;
            (millilitres > request.wanted_millilitres * NEGLIGIBLE_SHARE).then_some(factor)
        })?;
        Ok(TopUp {
            additions,
            result: drinks.result + new_ice,
        })
    }
}

fn available_portions(
    rows: impl Iterator<Item = usize>,
    factor: f64,
    request: &TopUpRequest,
) -> Vec<Portion> {
    rows.filter(|index| request.is_available(*index))
        .map(|index| Portion { index, factor })
        .collect()
}

/// Tries the recipe's own drinks both without and with extra water, and returns the better result.
fn choose_drinks(
    bowl: &mut AdjustableBowl,
    left: Mixture,
    target: &Target,
    request: &TopUpRequest,
) -> Result<Proportions, PlanError> {
    let mut usable = available_portions(bowl.drink_rows(), 1.0, request);
    if usable.iter().all(|portion| bowl.is_bitters(portion.index)) {
        return Err(PlanError::NothingToChange);
    }
    let without_water = try_proportions(bowl, left, &usable, target);
    let with_water = starting_water(bowl, request).and_then(|water| {
        usable.push(water);
        try_proportions(bowl, left, &usable, target)
    });
    match (without_water, with_water) {
        (Some(without_water), Some(with_water)) => {
            let water_helps = !without_water.meets(target)
                && with_water.distance_from(target)
                    < without_water.distance_from(target) - WORTHWHILE_IMPROVEMENT;
            Ok(if water_helps {
                with_water
            } else {
                without_water
            })
        }
        (Some(only), None) | (None, Some(only)) => Ok(only),
        (None, None) => Err(PlanError::NoMixer),
    }
}

/// Enough water or milk to replace what has run out. Returns `None` if that has run out too.
fn starting_water(bowl: &mut AdjustableBowl, request: &TopUpRequest) -> Option<Portion> {
    let index = match bowl.row_to_use_as(bowl.diluent()) {
        Some(index) if request.is_available(index) => index,
        _ => bowl.find_or_add(Staple::Plain.drink()?)?,
    };
    if !request.is_available(index) {
        return None;
    }
    let run_out = bowl.drink_rows().filter(|row| !request.is_available(*row));
    let missing: f64 = run_out.map(|row| bowl.millilitres(row)).sum();
    let millilitres = missing.max(bowl.original().millilitres() * MIN_STARTING_WATER_SHARE);
    Some(Portion {
        index,
        factor: millilitres / bowl.millilitres(index),
    })
}

/// Returns `None` if these rows cannot fill the bowl, or can fill it only by making it too strong.
fn try_proportions(
    bowl: &AdjustableBowl,
    left: Mixture,
    usable: &[Portion],
    target: &Target,
) -> Option<Proportions> {
    let can_fill =
        |portion: &Portion| !bowl.is_flavouring(portion.index) && !bowl.is_bitters(portion.index);
    if !usable.iter().any(can_fill) {
        return None;
    }
    let proportions = Proportions::find(bowl, left, usable, target, Flavourings::KeepTheirShare);
    let has_mixer = usable
        .iter()
        .any(|portion| can_fill(portion) && bowl.is_soft(portion.index));
    let is_weak_enough = proportions.result.percent() < target.percent + PERCENT_TOLERANCE;
    (has_mixer || is_weak_enough).then_some(proportions)
}
