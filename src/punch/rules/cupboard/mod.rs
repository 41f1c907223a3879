//! The host's own drinks: how much is left of each, what it costs, and what the host has said of it.
//!
//! `read` fills the cupboard from typed lines, `answers` passes what it knows to new bowls, and
//! `ideas` finds what can be made from it. The shopping list takes its prices from here.

mod answers;
mod ideas;
mod item;
mod read;
#[cfg(test)]
mod tests;

pub(crate) use answers::Answers;
pub(crate) use ideas::{BestBuy, Idea, Ideas};
pub(crate) use item::{Item, ItemField};
pub(crate) use read::{ReadLines, read_lines};

use super::product::{Likeness, Product};
use super::shopping::Purchase;

pub(crate) const MAX_ITEMS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cupboard {
    pub(crate) items: Vec<Item>,
}

impl Cupboard {
    pub(crate) fn is_full(&self) -> bool {
        self.items.len() >= MAX_ITEMS
    }

    /// Each item's product, in order. Reading a name is slow, so a caller does this once.
    pub(super) fn products(&self) -> Vec<Product> {
        let items = self.items.iter();
        items.map(|item| Product::of(&item.row)).collect()
    }

    /// Takes in what another cupboard knows and this one does not. No amount or figure that is here
    /// changes, so doing it twice adds nothing.
    pub(crate) fn add_missing(&mut self, other: &Self) {
        let products = self.products();
        for item in &other.items {
            match self.index_among(&products, item) {
                Some(index) => self.items[index].fill_gaps_from(item),
                None => drop(self.push(item.clone())),
            }
        }
    }

    /// The index of the item that is the same product as `item`, in the same unit.
    pub(crate) fn index_of(&self, item: &Item) -> Option<usize> {
        self.index_among(&self.products(), item)
    }

    /// Does [`Self::index_of`] among the items that `products` are of.
    fn index_among(&self, products: &[Product], item: &Item) -> Option<usize> {
        let wanted = Product::of(&item.row);
        let mut own_items = self.items.iter().zip(products);
        own_items.position(|(own, product)| {
            own.is_measured_in(item.unit()) && product.likeness_to(&wanted) == Likeness::Same
        })
    }

    /// Adds items, or adds their amounts to those of the same products. Returns the index of each,
    /// or `None` if they do not all fit. Some may then have been added.
    pub(crate) fn add_all(&mut self, items: Vec<Item>) -> Option<Vec<usize>> {
        let mut products = self.products();
        let mut indexes = Vec::new();
        for item in items {
            if let Some(index) = self.index_among(&products, &item) {
                self.items[index].add(item);
                indexes.push(index);
            } else {
                products.push(Product::of(&item.row));
                indexes.push(self.push(item)?);
            }
        }
        Some(indexes)
    }

    /// The item that holds a purchase's price, which is added if there is none. Returns `None` if
    /// the cupboard is full.
    pub(crate) fn item_for(&mut self, purchase: &Purchase) -> Option<&mut Item> {
        let item = purchase.item_to_price(self);
        let index = match purchase.priced_item {
            Some(index) => index,
            None => self.push(item.clone())?,
        };
        self.items[index] = item;
        self.items.get_mut(index)
    }

    fn push(&mut self, item: Item) -> Option<usize> {
        if self.is_full() {
            return None;
        }
        self.items.push(item);
        Some(self.items.len() - 1)
    }
}
