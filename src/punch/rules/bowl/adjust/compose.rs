//! Makes up a punch from whatever drinks there are.
//!
//! A punch is one alcoholic base, up to two mixers, and perhaps something sour, something sweet and
//! water. Each such choice is balanced towards the taste of a typical punch, and the best is taken.

use super::adjustable::{AdjustableBowl, Portion};
use super::balance::Target;
use super::proportions::{Flavourings, Proportions};
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, Mixture};
use crate::punch::rules::drinks::{Staple, Traits};
use crate::punch::rules::taste::{Flavour, Taste};

/// The median of published punches. `docs/reference/punch.md` has the source.
const TYPICAL_FLAVOUR: Flavour = Flavour::new(10.0, 0.46);
const TYPICAL_PERCENT: f64 = 8.0;
/// A weak base, such as beer, is at most this share of the bowl.
const MAX_BASE_SHARE: f64 = 2.0 / 3.0;
/// Only this many of the largest bases, and of the largest mixers, are tried.
const MAX_CHOICES: usize = 3;
/// The shares of the bowl that the search starts from. It can halve or double them.
const SOUR_SHARE: f64 = 0.06;
const SWEET_SHARE: f64 = 0.06;
/// A row that ends as less than this share of the bowl is not worth pouring.
const NEGLIGIBLE_SHARE: f64 = 0.002;

/// The indexes of the rows that go into one attempt.
struct Choice {
    base: Option<usize>,
    mixers: Vec<usize>,
    sour: Option<usize>,
    sweet: Option<usize>,
}

struct Attempt {
    proportions: Proportions,
    /// What to multiply the proportions by to use up the row that runs out first.
    times: f64,
    distance_from_typical: f64,
}

impl Bowl {
    /// Takes this bowl's rows as all that there is to use, besides water, and returns the largest
    /// balanced punch that they give. Returns `None` if they give none.
    pub(crate) fn largest_balanced_bowl(&self, locale: Locale) -> Option<Self> {
        let mut stock = AdjustableBowl::new(self, locale).ok()?;
        let choices = choices(&mut stock);
        let attempts: Vec<_> = choices
            .iter()
            .filter_map(|choice| attempt(&stock, choice))
            .collect();
        // A better taste is worth a smaller bowl, but not one of under half the size.
        let most_times = attempts.iter().map(|it| it.times).reduce(f64::max)?;
        let best = attempts
            .iter()
            .filter(|attempt| attempt.times >= most_times / 2.0)
            .min_by(|a, b| a.distance_from_typical.total_cmp(&b.distance_from_typical))?;

        let least_millilitres = best.proportions.result.millilitres() * NEGLIGIBLE_SHARE;
        let bowl = stock.build(&|index| {
            let factor = best.proportions.factor(index)?;
            let is_worth_pouring = stock.millilitres(index) * factor > least_millilitres;
            is_worth_pouring.then_some(factor * best.times)
        });
        bowl.ok()
    }
}

fn choices(stock: &mut AdjustableBowl) -> Vec<Choice> {
    let mut in_stock = |staple| {
        stock
            .row_to_use_as(staple)
            .filter(|row| stock.is_original(*row))
    };
    let (sour, sweet) = (in_stock(Staple::Sour), in_stock(Staple::Sweet));
    let water = Staple::Plain.drink().and_then(|it| stock.find_or_add(it));

    // Acid curdles cream, and nobody means their packet of coffee to be poured.
    let is_unfit = |row: usize| stock.usual(row).has_trait(Traits::CREAMY | Traits::BREWED);
    let (mut mixers, mut bases): (Vec<_>, Vec<_>) = stock
        .drink_rows()
        .filter(|row| !is_unfit(*row) && !stock.is_bitters(*row) && !stock.is_flavouring(*row))
        .partition(|row| stock.is_soft(*row));
    let ethanol = |row: usize| stock.millilitres(row) * stock.mixture(row).percent();
    keep_largest(&mut bases, &ethanol);
    keep_largest(&mut mixers, &|row| stock.millilitres(row));
    // Without a mixer or something sour, water would only make sweetened spirit.
    if sour.is_some() {
        mixers.extend(water);
    }

    let mut mixer_sets = Vec::new();
    for (place, &first) in mixers.iter().enumerate() {
        mixer_sets.push(vec![first]);
        mixer_sets.extend(mixers[..place].iter().map(|second| vec![*second, first]));
    }
    let mut flavourings = vec![(None, None), (sour, None), (sour, sweet)];
    flavourings.dedup();
    let bases = match bases.is_empty() {
        true => vec![None],
        false => bases.into_iter().map(Some).collect(),
    };

    let mut choices = Vec::new();
    for &base in &bases {
        for mixers in &mixer_sets {
            choices.extend(flavourings.iter().map(|&(sour, sweet)| Choice {
                base,
                mixers: mixers.clone(),
                sour,
                sweet,
            }));
        }
    }
    choices
}

fn keep_largest(rows: &mut Vec<usize>, size_of: &dyn Fn(usize) -> f64) {
    rows.sort_by_key(|row| std::cmp::Reverse(size_of(*row) as u64));
    rows.truncate(MAX_CHOICES);
}

/// Returns `None` if the choice cannot be balanced, or is just one drink.
fn attempt(stock: &AdjustableBowl, choice: &Choice) -> Option<Attempt> {
    let base_percent = choice.base.map_or(0.0, |row| stock.mixture(row).percent());
    let target = Target {
        // At the stock's own volume, the sour and the sweet start from the shares given here.
        millilitres: stock.original().millilitres(),
        percent: TYPICAL_PERCENT.min(base_percent * MAX_BASE_SHARE),
        flavour: Some(TYPICAL_FLAVOUR),
    };
    let mut shares = Vec::new();
    shares.extend(choice.base.map(|row| (row, target.percent / base_percent)));
    shares.extend(choice.sour.map(|row| (row, SOUR_SHARE)));
    shares.extend(choice.sweet.map(|row| (row, SWEET_SHARE)));
    let rest = 1.0 - shares.iter().map(|(_, share)| share).sum::<f64>();
    let each_mixer = rest / choice.mixers.len() as f64;
    shares.extend(choice.mixers.iter().map(|row| (*row, each_mixer)));
    if shares.len() < 2 {
        return None;
    }

    let portion = |&(index, share): &(usize, f64)| Portion {
        index,
        factor: target.millilitres * share / stock.millilitres(index),
    };
    let portions: Vec<_> = shares.iter().map(portion).collect();
    let proportions = Proportions::find(
        stock,
        Mixture::empty(),
        &portions,
        &target,
        Flavourings::KeepTheirShare,
    );
    if proportions.result.taste() != Some(Taste::Balanced) {
        return None;
    }
    // A row's factor is the share of its stock that goes in. Water never runs out.
    let limited = portions.iter().filter(|it| stock.is_original(it.index));
    let largest_factor = limited
        .filter_map(|portion| proportions.factor(portion.index))
        .reduce(f64::max)?;
    Some(Attempt {
        distance_from_typical: proportions.distance_from(&target),
        times: largest_factor.recip(),
        proportions,
    })
}
