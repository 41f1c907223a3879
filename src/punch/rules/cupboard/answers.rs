//! Remembers what the host has answered about a drink, so that the page does not ask again.
//!
//! An answer is copied into a new row. So changing it here never changes a bowl that is saved.

use super::{Cupboard, Item};
use crate::punch::rules::bowl::{Origin, Row, RowField, TypedNumber};
use crate::punch::rules::product::{Product, are_strengths_alike};
use crate::punch::rules::recipe::find_drink;
use crate::punch::rules::{Alcohol, Figure, Kind, Locale, Unit};

impl Cupboard {
    /// Keeps the value of one of a row's fields, if it is one that Parlour has to ask for.
    pub(crate) fn remember(&mut self, row: &Row, field: RowField, locale: Locale) {
        let drink = find_drink(&row.name, locale);
        let is_asked = match field {
            RowField::Strength => drink.and_then(|drink| drink.strength(locale)).is_none(),
            RowField::Size => {
                row.unit == Unit::Bottle && drink.is_none_or(|drink| drink.comes_in_many_bottles())
            }
            RowField::Sugar | RowField::Acid => row.usual_flavour().is_none(),
            RowField::Amount => false,
        };
        let is_answered = !row.field(field).is_empty() && row.problem(field).is_none();
        if !is_asked || !is_answered {
            return;
        }
        let Some(item) = self.item_named_as(row) else {
            return;
        };
        match (field, row.package_in_amount()) {
            (RowField::Size, Some(size)) => item.answer_bottle_size(size),
            (RowField::Size, None) => {}
            _ => item.row.field_mut(field).clone_from(row.field(field)),
        }
        if field == RowField::Strength {
            item.row.strength_scale = row.strength_scale;
        }
    }

    /// Keeps the row's answer to "Is there alcohol in it?".
    pub(crate) fn remember_has_alcohol(&mut self, row: &Row) {
        if row.has_alcohol.is_some()
            && let Some(item) = self.item_named_as(row)
        {
            item.row.has_alcohol = row.has_alcohol;
        }
    }

    /// Finds or adds the item with the row's name. Returns `None` if it has no name, or there is
    /// no room.
    fn item_named_as(&mut self, row: &Row) -> Option<&mut Item> {
        if row.name.trim().is_empty() {
            return None;
        }
        let index = match self.answers().index_named_as(row) {
            Some(index) => index,
            None => self.push(Item::none_of(row))?,
        };
        self.items.get_mut(index)
    }

    pub(crate) fn answers(&self) -> Answers {
        Answers {
            items: self.items.clone(),
            products: self.products(),
        }
    }
}

/// What a cupboard knows, ready for filling in many rows.
pub(crate) struct Answers {
    items: Vec<Item>,
    products: Vec<Product>,
}

impl Answers {
    /// Returns `None` for a row with no name, which could be anything.
    fn index_named_as(&self, row: &Row) -> Option<usize> {
        if self.items.is_empty() || row.name.trim().is_empty() {
            return None;
        }
        let wanted = Product::of(row);
        let mut items = self.items.iter().zip(&self.products);
        items.position(|(item, product)| item.row.kind == row.kind && product.has_name_of(&wanted))
    }

    /// Fills in what the host has said of the row's drink, where the row does not state it.
    pub(crate) fn fill_in(&self, row: &mut Row, locale: Locale) {
        let Some(item) = self.index_named_as(row).map(|index| &self.items[index]) else {
            return;
        };
        if row.kind == Kind::Liquid {
            fill_in_strength(row, &item.row, locale);
        }
        if row.alcohol() == Alcohol::Unknown && row.has_alcohol.is_none() {
            row.has_alcohol = item.row.has_alcohol;
        }
        for field in [RowField::Sugar, RowField::Acid] {
            if row.field(field).is_empty() && !item.row.field(field).is_empty() {
                *row.field_mut(field) = TypedNumber {
                    origin: Origin::Assumed,
                    ..item.row.field(field).clone()
                };
            }
        }
        if row.size.is_empty()
            && row.kind == Kind::Liquid
            && row.unit == item.container()
            && item.package_size.origin == Origin::Typed
            && let Ok(size) = item.package_size()
        {
            row.size = TypedNumber::from_figure(Some(Figure::assumed(size)), locale);
        }
    }
}

impl Item {
    /// A price or an amount in bottles depends on the size, so an item that has one keeps its size.
    fn answer_bottle_size(&mut self, size: f64) {
        let is_size_in_use = self.has_some() || !self.price.is_empty();
        if self.package_size.is_empty() || !is_size_in_use {
            self.set_package_size(size);
        }
    }
}

/// The host's own figure replaces a usual one only if it is for the same sort of drink. Their
/// alcohol-free beer must not turn a recipe's beer into one.
fn fill_in_strength(row: &mut Row, known: &Row, locale: Locale) {
    let (Origin::Typed, Ok(percent)) = (known.strength.origin, known.percent()) else {
        return;
    };
    let replaces_usual = row.strength.origin == Origin::Assumed
        && row
            .percent()
            .is_ok_and(|usual| are_strengths_alike(usual, percent));
    if row.strength.is_empty() || replaces_usual {
        row.set_strength(Some(Figure::assumed(percent)), locale);
        if percent == 0.0 {
            row.has_alcohol = Some(false);
        }
    }
}
