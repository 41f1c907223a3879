//! The shopping list: what some bowls need, less what the cupboard has, in whole packages.
//! A "package" is whatever the shop sells at a time, such as a bottle, a bag or one lemon.

mod need;

pub(crate) use need::{Need, Needs};
pub(super) use need::{shop_amount, shop_unit};

use super::bowl::TypedNumber;
use super::cupboard::{Cupboard, Item};
use super::product::{Likeness, Product};
use super::{Kind, Unit};

/// This share of an amount is ignored, so that a rounding error never buys a whole extra bottle.
const ROUNDING_ERROR: f64 = 1e-9;

/// One line of the list. Its amounts are in the unit of its `need`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Purchase {
    pub(crate) need: Need,
    /// How much of the need the cupboard meets.
    pub(crate) at_home: f64,
    /// The indexes of the cupboard's items that it is taken from.
    pub(crate) items_used: Vec<usize>,
    /// The cupboard has some, but the host has not said how much. It counts as none.
    pub(crate) has_unknown_amount_at_home: bool,
    /// The index of the cupboard's item that holds its price and the size of its package.
    pub(crate) priced_item: Option<usize>,
    /// It is `None` if nobody has said, and there is no usual size.
    pub(crate) package_size: Option<f64>,
    /// How many to buy, which is a whole number. It is 0 if there is enough at home.
    pub(crate) packages: f64,
    /// The price of one package.
    pub(crate) price: Option<f64>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ShoppingList {
    /// There is one for every need, even if nothing must be bought for it.
    pub(crate) purchases: Vec<Purchase>,
}

impl ShoppingList {
    pub(crate) fn new(needs: Vec<Need>, cupboard: &Cupboard) -> Self {
        let products = cupboard.products();
        let mut purchases: Vec<_> = needs
            .into_iter()
            .map(|need| Purchase::with_price(need, cupboard, &products))
            .collect();

        // A bottle of Tanqueray goes to a row that names it before it goes to one that says "gin".
        let mut stock: Vec<_> = cupboard.items.iter().map(Item::amount_left).collect();
        for likeness in [Likeness::Same, Likeness::OfThatKind] {
            for purchase in &mut purchases {
                for (index, item) in cupboard.items.iter().enumerate() {
                    if products[index].likeness_to(&purchase.need.product) == likeness {
                        purchase.take_from(index, item, &mut stock[index]);
                    }
                }
            }
        }
        Self { purchases }
    }

    pub(crate) fn to_buy(&self) -> impl Iterator<Item = &Purchase> {
        let purchases = self.purchases.iter();
        purchases.filter(|purchase| purchase.packages > 0.0)
    }

    /// What must be bought but is not in the total.
    pub(crate) fn unpriced(&self) -> impl Iterator<Item = &Purchase> {
        self.to_buy().filter(|purchase| purchase.price.is_none())
    }

    pub(crate) fn has_prices(&self) -> bool {
        self.to_buy().any(|purchase| purchase.price.is_some())
    }

    /// The cost of the purchases that have a price.
    pub(crate) fn total(&self) -> f64 {
        // An empty `sum` of floats is -0, which a caller could print with its sign.
        let costs = self.to_buy().filter_map(Purchase::cost);
        costs.fold(0.0, |total, cost| total + cost)
    }
}

impl Purchase {
    /// Buys all that is needed, at the price and in the size of the closest match in the cupboard.
    fn with_price(need: Need, cupboard: &Cupboard, products: &[Product]) -> Self {
        let rank = |index: &usize| {
            let has_price = !cupboard.items[*index].price.is_empty();
            (has_price, products[*index].likeness_to(&need.product))
        };
        let is_candidate = |index: &usize| {
            let (has_price, likeness) = rank(index);
            let is_in_same_unit =
                need.amount.is_none() || cupboard.items[*index].is_measured_in(need.unit);
            is_in_same_unit
                && (likeness == Likeness::Same || (likeness == Likeness::OfThatKind && has_price))
        };
        // Of equal items `max_by_key` takes the last, so going backwards gives the first.
        let candidates = (0..products.len()).rev().filter(is_candidate);
        let priced_item = candidates.max_by_key(rank);
        let item = priced_item.map(|index| &cupboard.items[index]);

        let price = item.and_then(Item::price);
        let package_size = match item.map(Item::package_size) {
            Some(Ok(size)) => Some(size),
            _ if price.is_some() => need.usual_package.or(Some(default_package_size(need.unit))),
            _ => need.usual_package,
        };
        let mut purchase = Self {
            need,
            at_home: 0.0,
            items_used: Vec::new(),
            has_unknown_amount_at_home: false,
            priced_item,
            package_size,
            packages: 0.0,
            price,
        };
        purchase.count_packages();
        purchase
    }

    /// Takes what it can from the cupboard's item at `index`, of which `stock` is still unused.
    fn take_from(&mut self, index: usize, item: &Item, stock: &mut Option<f64>) {
        if self.packages == 0.0 || *stock == Some(0.0) {
            return;
        }
        match (self.need.amount, stock) {
            (Some(needed), Some(stock)) if item.is_measured_in(self.need.unit) => {
                let taken = stock.min(needed - self.at_home);
                *stock -= taken;
                self.at_home += taken;
                self.count_packages();
            }
            // Nobody counts their cloves, so having some of a spice is having enough.
            _ if !self.need.is_essential && self.need.row.kind != Kind::Ice => {
                self.at_home = self.need.amount.unwrap_or(0.0);
                self.packages = 0.0;
            }
            _ => {
                self.has_unknown_amount_at_home = true;
                return;
            }
        }
        self.items_used.push(index);
    }

    fn count_packages(&mut self) {
        self.packages = match self.need.amount {
            Some(needed) => {
                let lacking = needed * (1.0 - ROUNDING_ERROR) - self.at_home;
                if lacking > 0.0 {
                    (lacking / self.size_that_price_is_for()).ceil()
                } else {
                    0.0
                }
            }
            None => 1.0,
        };
    }

    pub(crate) fn size_that_price_is_for(&self) -> f64 {
        self.package_size
            .unwrap_or(default_package_size(self.need.unit))
    }

    /// The cupboard's item that holds the price, or a new one to hold it.
    pub(crate) fn item_to_price(&self, cupboard: &Cupboard) -> Item {
        let mut item = match self.priced_item {
            Some(index) => cupboard.items[index].clone(),
            None => Item::none_of(&self.need.row),
        };
        // A price is typed for the size that the list shows. A field that the host has emptied stays so.
        if item.package_size == TypedNumber::default() && self.need.unit.is_exact() {
            item.assume_package_size(self.package_size);
        }
        item
    }

    /// What the package is called: a bottle, a can, a bag.
    pub(crate) fn container(&self, cupboard: &Cupboard) -> Unit {
        match self.priced_item.map(|index| &cupboard.items[index]) {
            Some(item) if item.package_size().is_ok() => item.container(),
            _ => self.need.row.container(),
        }
    }

    pub(crate) fn cost(&self) -> Option<f64> {
        Some(self.price? * self.packages)
    }
}

/// If the size of a package is not known, a price is for a litre, a kilogram or one piece.
pub(super) fn default_package_size(unit: Unit) -> f64 {
    match unit {
        Unit::Millilitre | Unit::Gram => 1000.0,
        _ => 1.0,
    }
}
