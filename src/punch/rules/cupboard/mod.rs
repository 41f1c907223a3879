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

    /// Whether the host has this very product, or has given its price.
    pub(super) fn buys(&self, product: &Product) -> bool {
        self.items.iter().any(|item| {
            (item.has_some() || !item.price.is_empty())
                && Product::of(&item.row).likeness_to(product) == Likeness::Same
        })
    }

    /// The index of the item that is the same product as `item`, in the same unit.
    pub(crate) fn index_of(&self, item: &Item) -> Option<usize> {
        let product = Product::of(&item.row);
        self.items.iter().position(|own| {
            own.is_measured_in(item.unit())
                && Product::of(&own.row).likeness_to(&product) == Likeness::Same
        })
    }

    /// Adds an item, or adds its amount to that of the same product. Returns the item's index, or
    /// `None` if the cupboard is full.
    pub(crate) fn add(&mut self, item: Item) -> Option<usize> {
        match self.index_of(&item) {
            Some(index) => {
                self.items[index].add(item);
                Some(index)
            }
            None => self.push(item),
        }
    }

    /// The item that holds a purchase's price, which is added if there is none. Returns `None` if
    /// the cupboard is full.
    pub(crate) fn item_for(&mut self, purchase: &Purchase) -> Option<&mut Item> {
        let index = match purchase.priced_item {
            Some(index) => index,
            None => self.push(Item::for_need(&purchase.need))?,
        };
        let item = self.items.get_mut(index)?;
        // A price is typed for the size that the list shows, so the item must keep that size.
        if item.package_size.is_empty() && item.price.is_empty() {
            item.assume_package_size(purchase.package_size);
        }
        Some(item)
    }

    fn push(&mut self, item: Item) -> Option<usize> {
        if self.is_full() {
            return None;
        }
        self.items.push(item);
        Some(self.items.len() - 1)
    }
}
