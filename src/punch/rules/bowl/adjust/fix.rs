//! Suggests how to mend a bowl that is too sweet or too sour.
//!
//! The first choice is to add a cure: something sour to a sweet bowl, or something sweet to a sour
//! one. If that would make the bowl much larger, the rows at fault are cut back instead.

use super::adjustable::AdjustableBowl;
use crate::punch::rules::bowl::{Bowl, Mixture};
use crate::punch::rules::drinks::{Drink, Staple};
use crate::punch::rules::taste::Taste;
use crate::punch::rules::{Locale, Unit};

/// A fix aims for at most this share of the limits, so that it still works once its amounts are rounded.
const SAFE_SHARE_OF_LIMIT: f64 = 0.85;
/// The parts of water to try with one part of the cure, from the least.
const WATER_RATIOS: [f64; 8] = [0.0, 1.0, 2.0, 4.0, 6.0, 9.0, 14.0, 30.0];
/// The additions that are tried, as shares of the bowl's volume. Each is 3 % larger than the last.
const SMALLEST_ADDITION: f64 = 0.002;
const ADDITION_GROWTH: f64 = 1.03;
const LARGEST_ADDITION: f64 = 0.25;
/// Cutting back is tried in this many equal steps.
const CUT_STEPS: u8 = 50;
/// More juice than this many fruits give is easier to measure than to count.
const MAX_COUNTED_FRUIT: f64 = 12.0;
/// Juice is rounded to whole fruits only if that changes it by less than this share of the bowl.
const FRUIT_ROUNDING_SHARE: f64 = 0.01;

pub(crate) struct Fix {
    pub(crate) remedy: Remedy,
    /// The whole bowl after the fix.
    pub(crate) fixed: Bowl,
}

/// What the cook is told to do. Each `Bowl` here holds only the rows to tell them about.
pub(crate) enum Remedy {
    Add {
        /// One or two rows: the cure, and perhaps water or milk.
        additions: Bowl,
        /// The same additions counted in fruit, if the cure is the juice of a few whole ones.
        as_fruit: Option<SqueezedFruit>,
    },
    /// Some rows get these new amounts, and the bowl keeps its volume.
    ChangeAmounts(Bowl),
}

pub(crate) struct SqueezedFruit {
    pub(crate) fruit: &'static Drink,
    pub(crate) count: u32,
    /// The row of water that goes in with the juice, or no rows.
    pub(crate) other_additions: Box<Bowl>,
}

/// How many millilitres to add.
struct Addition {
    cure: f64,
    diluent: f64,
}

impl Bowl {
    /// Returns `None` if the bowl is neither too sweet nor too sour, or no fix can be found.
    pub(crate) fn fix(&self, locale: Locale) -> Option<Fix> {
        let taste = self.mixture()?.taste()?;
        if !taste.is_a_fault() {
            return None;
        }
        self.fix_by_adding(taste, locale)
            .or_else(|| self.fix_by_cutting_back(taste, locale))
    }

    /// Returns `None` if the bowl would grow too much.
    fn fix_by_adding(&self, fault: Taste, locale: Locale) -> Option<Fix> {
        let mut bowl = AdjustableBowl::new(self, locale).ok()?;
        let diluent = bowl.row_to_use_as(bowl.diluent())?;
        let cure = match fault {
            // Acid would curdle a creamy bowl, so it is only diluted.
            Taste::TooSweet if bowl.is_creamy() => diluent,
            Taste::TooSweet => bowl.row_to_use_as(Staple::Sour)?,
            _ => bowl.row_to_use_as(Staple::Sweet)?,
        };
        let mut addition = smallest_addition(&bowl, cure, diluent)?;
        let whole_fruits = whole_fruits(&bowl, cure, addition.cure, locale);
        if let Some(fruits) = &whole_fruits {
            addition.cure = fruits.millilitres;
        }

        let added_factor = |index: usize| {
            let of_cure = if index == cure { addition.cure } else { 0.0 };
            let of_diluent = if index == diluent {
                addition.diluent
            } else {
                0.0
            };
            let millilitres = of_cure + of_diluent;
            (millilitres > 0.0).then(|| millilitres / bowl.millilitres(index))
        };
        let added_besides_cure = |index: usize| {
            if index == cure {
                None
            } else {
                added_factor(index)
            }
        };
        let total_factor = |index: usize| {
            if bowl.is_original(index) {
                Some(1.0 + added_factor(index).unwrap_or(0.0))
            } else {
                added_factor(index)
            }
        };
        let as_fruit = match whole_fruits {
            Some(fruits) => Some(SqueezedFruit {
                fruit: fruits.fruit,
                count: fruits.count,
                other_additions: Box::new(bowl.build_in_own_units(&added_besides_cure).ok()?),
            }),
            None => None,
        };
        Some(Fix {
            remedy: Remedy::Add {
                additions: bowl.build_in_own_units(&added_factor).ok()?,
                as_fruit,
            },
            fixed: bowl.build_in_own_units(&total_factor).ok()?,
        })
    }

    /// Replaces a share of some rows with water or milk, so that the volume stays the same.
    fn fix_by_cutting_back(&self, fault: Taste, locale: Locale) -> Option<Fix> {
        let mut bowl = AdjustableBowl::new(self, locale).ok()?;
        let diluent = bowl.row_to_use_as(bowl.diluent())?;

        // The fewer rows are cut the better, so the sets of rows are tried from the narrowest.
        let soft_rows = || bowl.drink_rows().filter(|index| bowl.is_soft(*index));
        let with_this_fault =
            soft_rows().filter(|index| bowl.mixture(*index).taste() == Some(fault));
        let with_either_fault = soft_rows().filter(|index| bowl.mixture(*index).has_fault());
        let all_but_diluent = bowl.drink_rows().filter(|index| *index != diluent);
        let sets_of_rows: [Vec<usize>; 3] = [
            with_this_fault.collect(),
            with_either_fault.collect(),
            all_but_diluent.collect(),
        ];

        for rows in &sets_of_rows {
            for step in 1..CUT_STEPS {
                let share = f64::from(step) / f64::from(CUT_STEPS);
                let cut = Cut {
                    rows,
                    share,
                    diluent,
                };
                if is_safely_within_limits(bowl.mix_all(&|index| cut.factor(&bowl, index))) {
                    return cut.into_fix(&bowl);
                }
            }
        }
        None
    }
}

/// Finds the addition that mends the bowl with the least water, and then with the least cure.
/// `cure` and `diluent` are the indexes of rows.
fn smallest_addition(bowl: &AdjustableBowl, cure: usize, diluent: usize) -> Option<Addition> {
    let original = bowl.original().melted();
    let one_millilitre_of = |index: usize| bowl.mixture(index) * bowl.millilitres(index).recip();
    for water_ratio in WATER_RATIOS {
        let per_millilitre_of_cure =
            one_millilitre_of(cure) + one_millilitre_of(diluent) * water_ratio;
        let mut share = SMALLEST_ADDITION;
        while share < LARGEST_ADDITION {
            let cure_millilitres = share * original.millilitres() / (1.0 + water_ratio);
            if is_safely_within_limits(original + per_millilitre_of_cure * cure_millilitres) {
                return Some(Addition {
                    cure: cure_millilitres,
                    diluent: cure_millilitres * water_ratio,
                });
            }
            share *= ADDITION_GROWTH;
        }
    }
    None
}

struct WholeFruits {
    fruit: &'static Drink,
    count: u32,
    /// The juice that they give together.
    millilitres: f64,
}

/// Rounds these millilitres of the row at `index` to the juice of whole fruits. Returns `None` if
/// the row is not a fruit's juice, or no small number of fruits is close enough.
fn whole_fruits(
    bowl: &AdjustableBowl,
    index: usize,
    millilitres: f64,
    locale: Locale,
) -> Option<WholeFruits> {
    let fruit = bowl.usual(index).fruit()?;
    let juice_per_fruit = fruit.size(Unit::Piece, locale)?;
    let count = (millilitres / juice_per_fruit).round();
    let rounded = count * juice_per_fruit;
    let tolerance = bowl.original().melted().millilitres() * FRUIT_ROUNDING_SHARE;
    let is_close = (rounded - millilitres).abs() < tolerance;
    (is_close && (1.0..=MAX_COUNTED_FRUIT).contains(&count)).then_some(WholeFruits {
        fruit,
        count: count as u32,
        millilitres: rounded,
    })
}

/// Takes `share` away from each of `rows`, and adds the same volume to the row `diluent`.
struct Cut<'a> {
    rows: &'a [usize],
    share: f64,
    diluent: usize,
}

impl Cut<'_> {
    fn factor(&self, bowl: &AdjustableBowl, index: usize) -> f64 {
        if index == self.diluent {
            let removed = self
                .rows
                .iter()
                .map(|row| bowl.millilitres(*row) * self.share);
            bowl.unchanged_factor(index) + removed.sum::<f64>() / bowl.millilitres(index)
        } else if self.rows.contains(&index) {
            1.0 - self.share
        } else {
            bowl.unchanged_factor(index)
        }
    }

    fn into_fix(self, bowl: &AdjustableBowl) -> Option<Fix> {
        let changed_rows = bowl.build_in_own_units(&|index| {
            let is_changed = index == self.diluent || self.rows.contains(&index);
            is_changed.then(|| self.factor(bowl, index))
        });
        Some(Fix {
            remedy: Remedy::ChangeAmounts(changed_rows.ok()?),
            fixed: bowl
                .build_in_own_units(&|index| Some(self.factor(bowl, index)))
                .ok()?,
        })
    }
}

fn is_safely_within_limits(mixture: Mixture) -> bool {
    let flavour = mixture.melted().flavour().unwrap_or_default();
    flavour.share_of_sweetness_limit() <= SAFE_SHARE_OF_LIMIT
        && flavour.share_of_acid_limit() <= SAFE_SHARE_OF_LIMIT
}
