//! A working copy of a bowl, for calculations that change its proportions.
//!
//! A calculation asks what each row contributes, adds rows for staples such as water, sugar or lemon
//! juice, and chooses a factor for each row. [`AdjustableBowl::build`] then makes the new bowl.
//! Rows are known by their index, and added rows come after the original ones.

use crate::punch::rules::bowl::own_units::OwnUnits;
use crate::punch::rules::bowl::{Bowl, Mixture, PlanError, Row, TypedNumber};
use crate::punch::rules::drinks::{Drink, Group, Staple, Traits};
use crate::punch::rules::recipe::NameFacts;
use crate::punch::rules::{Alcohol, Kind, Locale, Unit};

/// A drink with at least this many per cent of acid can be used to make a bowl more sour.
const SOUR_MIN_ACID: f64 = 3.0;
/// A drink with at least this many grams of sugar in 100 ml, and little acid, can be used to sweeten.
const SWEET_MIN_SUGAR: f64 = 40.0;
const SWEET_MAX_ACID: f64 = 1.0;
/// A drink with no more sweetness and acid than this can be used to dilute.
const PLAIN_MAX_SWEETNESS: f64 = 6.0;
const PLAIN_MAX_ACID: f64 = 0.1;
/// A bowl is creamy if more than this share of it is. An egg white or a float of cream is less.
const CREAMY_SHARE: f64 = 0.2;

/// A row's index, and a factor to multiply its amount by.
#[derive(Clone, Copy)]
pub(super) struct Portion {
    pub(super) index: usize,
    pub(super) factor: f64,
}

/// The sum of the factors that the portions give to one row, or `None` if they do not include it.
pub(super) fn total_factor(portions: &[Portion], index: usize) -> Option<f64> {
    portions
        .iter()
        .filter(|portion| portion.index == index)
        .map(|portion| portion.factor)
        .reduce(|sum, factor| sum + factor)
}

pub(super) struct AdjustableBowl {
    bowl: Bowl,
    /// What each row contributes at a factor of 1.
    mixtures: Vec<Mixture>,
    original_row_count: usize,
    own_units: OwnUnits,
    /// The locale in which added rows are named.
    locale: Locale,
}

impl AdjustableBowl {
    /// Fails if one of the bowl's rows has a problem.
    pub(super) fn new(bowl: &Bowl, locale: Locale) -> Result<Self, PlanError> {
        let contents = bowl.contents().ok_or(PlanError::InvalidField)?;
        let mut mixtures = vec![Mixture::empty(); bowl.rows.len()];
        for row in &contents.rows {
            mixtures[row.index] = bowl.mixture_of_row(row);
        }
        Ok(Self {
            bowl: bowl.clone(),
            mixtures,
            original_row_count: bowl.rows.len(),
            own_units: OwnUnits::of(bowl),
            locale,
        })
    }

    /// What one row contributes at a factor of 1.
    pub(super) fn mixture(&self, index: usize) -> Mixture {
        self.mixtures[index]
    }

    /// The volume of one row at a factor of 1. It is 0 for ice and garnish.
    pub(super) fn millilitres(&self, index: usize) -> f64 {
        self.mixtures[index].millilitres()
    }

    /// What the bowl made before any change.
    pub(super) fn original(&self) -> Mixture {
        self.mixtures[..self.original_row_count]
            .iter()
            .copied()
            .sum()
    }

    /// What these portions make together.
    pub(super) fn mix(&self, portions: &[Portion]) -> Mixture {
        let parts = portions.iter();
        parts
            .map(|portion| self.mixture(portion.index) * portion.factor)
            .sum()
    }

    /// What the bowl would make with each row multiplied by `factor_of` its index.
    pub(super) fn mix_all(&self, factor_of: &dyn Fn(usize) -> f64) -> Mixture {
        let rows = self.mixtures.iter().enumerate();
        rows.map(|(index, mixture)| *mixture * factor_of(index))
            .sum()
    }

    /// The factor that leaves the bowl as it was: 1 for an original row, and 0 for an added one.
    pub(super) fn unchanged_factor(&self, index: usize) -> f64 {
        if self.is_original(index) { 1.0 } else { 0.0 }
    }

    pub(super) fn is_original(&self, index: usize) -> bool {
        index < self.original_row_count
    }

    /// The original rows that make up the fresh drink, which are those of liquid and sugar.
    pub(super) fn drink_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.original_row_count).filter(|index| self.millilitres(*index) > 0.0)
    }

    pub(super) fn ice_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.original_row_count).filter(|index| self.bowl.rows[*index].kind == Kind::Ice)
    }

    /// What the row's name says of it.
    pub(super) fn usual(&self, index: usize) -> NameFacts {
        NameFacts::of(&self.bowl.rows[index].name)
    }

    /// Whether the row adds no alcohol to the calculation.
    pub(super) fn is_soft(&self, index: usize) -> bool {
        self.mixtures[index].percent() == 0.0
    }

    /// Whether the row is soft and nothing in its name suggests otherwise.
    fn is_surely_alcohol_free(&self, index: usize) -> bool {
        self.is_soft(index) && self.bowl.rows[index].alcohol() == Alcohol::Absent
    }

    fn is_in_group(&self, index: usize, group: Group) -> bool {
        self.usual(index)
            .drink
            .is_some_and(|drink| drink.group == group)
    }

    /// Bitters are alcoholic, but they are a seasoning and must never replace a spirit.
    pub(super) fn is_bitters(&self, index: usize) -> bool {
        !self.is_soft(index) && self.is_in_group(index, Group::Bitters)
    }

    /// Whether the row is alcohol-free but unfit to dilute with: sugar, citrus, a syrup or an egg.
    pub(super) fn is_flavouring(&self, index: usize) -> bool {
        let row = &self.bowl.rows[index];
        let is_concentrated =
            self.mixtures[index].has_fault() || self.is_in_group(index, Group::Syrup);
        self.is_soft(index)
            && (row.kind == Kind::Sugar || row.unit == Unit::Piece || is_concentrated)
    }

    pub(super) fn is_creamy(&self) -> bool {
        let creamy_millilitres: f64 = self
            .drink_rows()
            .filter(|index| self.usual(*index).has_trait(Traits::CREAMY))
            .map(|index| self.millilitres(index))
            .sum();
        creamy_millilitres > self.original().millilitres() * CREAMY_SHARE
    }

    /// What to dilute the bowl with: milk if it is creamy, and otherwise water.
    pub(super) fn diluent(&self) -> Staple {
        if self.is_creamy() {
            Staple::Creamy
        } else {
            Staple::Plain
        }
    }

    /// The largest original row that can serve as this staple, or else a row of the staple itself.
    /// Returns `None` if a row must be added and the bowl is full.
    pub(super) fn row_to_use_as(&mut self, staple: Staple) -> Option<usize> {
        let largest = self
            .drink_rows()
            .filter(|index| self.can_serve_as(*index, staple))
            .max_by(|first, second| {
                self.millilitres(*first)
                    .total_cmp(&self.millilitres(*second))
            });
        largest.or_else(|| self.find_or_add(staple.drink()?))
    }

    fn can_serve_as(&self, index: usize, staple: Staple) -> bool {
        if !self.is_surely_alcohol_free(index) {
            return false;
        }
        let Some(flavour) = self.mixtures[index].flavour() else {
            return false;
        };
        let usual = self.usual(index);
        let is_unsweet = flavour.sweetness <= PLAIN_MAX_SWEETNESS;
        match staple {
            Staple::Sour => {
                flavour.acid >= SOUR_MIN_ACID && is_unsweet && !usual.has_trait(Traits::THICK)
            }
            Staple::Sweet => flavour.sugar >= SWEET_MIN_SUGAR && flavour.acid < SWEET_MAX_ACID,
            Staple::Creamy | Staple::Ice => usual.drink == staple.drink(),
            Staple::Plain | Staple::Fizzy => {
                is_unsweet
                    && flavour.acid <= PLAIN_MAX_ACID
                    && usual.drink.is_some_and(Drink::is_a_mixer)
            }
        }
    }

    /// The row that is exactly this alcohol-free drink, which is added if there is none.
    /// Returns `None` if it must be added and the bowl is full.
    pub(super) fn find_or_add(&mut self, drink: &'static Drink) -> Option<usize> {
        let is_that_drink = |index: &usize| {
            self.usual(*index).drink == Some(drink)
                && self.bowl.rows[*index].flavour() == drink.flavour()
                && self.millilitres(*index) > 0.0
                && self.is_surely_alcohol_free(*index)
        };
        let existing = (0..self.mixtures.len()).find(is_that_drink);
        existing.or_else(|| self.add(drink))
    }

    fn add(&mut self, drink: &'static Drink) -> Option<usize> {
        if self.bowl.is_full() {
            return None;
        }
        let mut row = Row::blank_in(self.bowl.system);
        row.name = drink.name(self.locale).to_owned();
        row.assume_drink(Some(drink), self.bowl.shop_locale(self.locale));
        if row.kind == Kind::Liquid {
            row.set_unit(self.own_units.for_liquids());
        }
        // Any amount will do, because the row gets a factor later.
        row.amount = TypedNumber::typed("1");
        let row_alone = Bowl {
            rows: vec![row.clone()],
            ..Bowl::empty()
        };
        self.mixtures.push(row_alone.mixture()?);
        self.bowl.rows.push(row);
        Some(self.mixtures.len() - 1)
    }

    /// Makes a bowl with each row multiplied by `factor_of` its index. `None` leaves the row out.
    /// Fails if an amount would be too large.
    pub(super) fn build(
        &self,
        factor_of: &dyn Fn(usize) -> Option<f64>,
    ) -> Result<Bowl, PlanError> {
        let mut rows = Vec::new();
        for (index, row) in self.bowl.rows.iter().enumerate() {
            if let Some(factor) = factor_of(index) {
                let mut row = row.clone();
                row.scale(factor, self.bowl.system);
                rows.push(row);
            }
        }
        let bowl = Bowl {
            rows,
            ..self.bowl.clone()
        };
        bowl.check_amounts()
    }

    /// The same as [`Self::build`], with each changed or added row in the bowl's own units. An amount
    /// may move to the nearest spoon, so this is not for reaching an exact strength.
    pub(super) fn build_in_own_units(
        &self,
        factor_of: &dyn Fn(usize) -> Option<f64>,
    ) -> Result<Bowl, PlanError> {
        let mut built = self.build(factor_of)?;
        let kept = (0..self.bowl.rows.len()).filter_map(|index| Some((index, factor_of(index)?)));
        for (row, (index, factor)) in built.rows.iter_mut().zip(kept) {
            if !self.is_original(index) {
                self.own_units.convert(row, None);
            } else if factor != 1.0 {
                self.own_units
                    .convert(row, Some(self.bowl.rows[index].unit));
            }
        }
        Ok(built)
    }
}
