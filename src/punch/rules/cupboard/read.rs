//! Turns typed or pasted lines, such as "half a bottle of gin", into items for the cupboard.

use super::{Item, MAX_ITEMS};
use crate::input::is_blank;
use crate::punch::rules::bowl::{Bowl, Origin, TypedNumber, UnitSystem};
use crate::punch::rules::money::take_price;
use crate::punch::rules::recipe::{
    Entry, LimitExceeded, MAX_TEXT_BYTES, NameFacts, Problem, StockLine, find_drink, is_line_end,
    read_stock_line,
};
use crate::punch::rules::{Kind, Locale, Unit};

pub(crate) struct ReadLines {
    pub(crate) items: Vec<Item>,
    /// The lines that were taken for headings.
    pub(crate) left_out: Vec<String>,
}

/// Fails if the text is too long, or names more things than a cupboard holds.
pub(crate) fn read_lines(
    text: &str,
    system: UnitSystem,
    locale: Locale,
) -> Result<ReadLines, LimitExceeded> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(LimitExceeded::Text);
    }
    let mut items = Vec::new();
    let mut left_out = Vec::new();
    let mut doubtful_items = Vec::new();
    let mut starts_paragraph = true;
    for line in text.replace("\r\n", "\n").split(is_line_end) {
        let line = line.trim_matches(is_blank);
        let may_be_heading = std::mem::replace(&mut starts_paragraph, line.is_empty());
        if line.is_empty() {
            continue;
        }
        let found = read_line(line, system, locale);
        if found.is_empty() || (may_be_heading && found.iter().any(has_no_drink_or_figure)) {
            left_out.push(line.to_owned());
            doubtful_items.extend(found);
        } else {
            items.extend(found);
        }
        if items.len().max(doubtful_items.len()) > MAX_ITEMS {
            return Err(LimitExceeded::Ingredients);
        }
    }
    // With no list under them they are not headings, but names that Parlour does not know.
    if items.is_empty() && !doubtful_items.is_empty() {
        items = doubtful_items;
        left_out.retain(|line| read_line(line, system, locale).is_empty());
    }
    Ok(ReadLines { items, left_out })
}

fn has_no_drink_or_figure(item: &Item) -> bool {
    let has_figure = [&item.row.amount, &item.row.strength, &item.price]
        .iter()
        .any(|field| field.origin == Origin::Typed && !field.is_empty());
    !has_figure && NameFacts::of(&item.row.name).drinks().next().is_none()
}

fn read_line(line: &str, system: UnitSystem, locale: Locale) -> Vec<Item> {
    if line.ends_with(':') || line.starts_with('#') {
        return Vec::new();
    }
    let (rest, price) = take_price(line);
    let shop_locale = system.shop_locale(locale);
    let StockLine {
        entries,
        share_left,
    } = read_stock_line(&rest, shop_locale);
    let mut items: Vec<_> = entries
        .iter()
        .filter(|entry| !entry.is_title && !entry.ingredient.name.is_empty())
        .map(|entry| item_for(entry, system, shop_locale))
        .collect();
    // "Out of gin and tonic" is about both.
    if share_left == Some(0.0) {
        for item in items.iter_mut().rev().skip(1) {
            item.set_amount(0.0, item.row.unit);
        }
    }
    // A price or "half left" belongs to the thing that it follows.
    if let Some(item) = items.last_mut() {
        if price.is_some() || share_left.is_some() {
            take_amount_as_one_package(item);
        }
        if let Some(price) = price {
            item.price = TypedNumber::typed(&price);
        }
        if let Some(share) = share_left {
            let count = item.row.amount.number().unwrap_or(1.0);
            item.set_amount(count * share, item.container());
        }
    }
    items
}

fn item_for(entry: &Entry, system: UnitSystem, locale: Locale) -> Item {
    let bowl = Bowl {
        system,
        ..Bowl::empty()
    };
    let mut row = bowl.row_for(entry, locale);
    // A recipe makes a garnish of "sugar" with no amount, but in a cupboard it is still sugar.
    if row.kind != entry.ingredient.kind {
        row.kind = entry.ingredient.kind;
        row.set_strength(entry.ingredient.percent, locale);
    }
    row.is_unconfirmed = false;
    if row.amount.is_empty() && entry.problem != Some(Problem::Unclear) {
        row.set_unit(match row.kind {
            Kind::Liquid => Unit::Bottle,
            kind => system.default_unit(kind),
        });
    }

    let usual_bottle = match find_drink(&row.name, locale) {
        // The size decides how much there is, so it is asked for as it is in a recipe.
        Some(drink) if row.unit.is_container() && drink.comes_in_many_bottles() => None,
        Some(drink) if row.unit != Unit::Piece => drink.bottle(locale),
        _ => None,
    };
    let mut item = Item::new(row);
    match item.row.package_in_amount() {
        Some(size) if item.row.size.origin == Origin::Typed => item.set_package_size(size),
        size => item.assume_package_size(size.or(usual_bottle)),
    }
    if item.is_counted_in_packages() {
        item.row.size = TypedNumber::default();
    }
    item
}

/// In "gin 70 cl, 18 €" the amount is also the bottle that the price is for.
fn take_amount_as_one_package(item: &mut Item) {
    if item.row.unit.is_exact()
        && let Some(size) = item.amount_left().filter(|size| *size > 0.0)
    {
        item.set_package_size(size);
        if item.row.kind != Kind::Garnish {
            item.set_amount(1.0, item.container());
        }
    }
}
