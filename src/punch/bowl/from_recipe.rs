//! A recipe as rows. What is in doubt is left empty, so that its field asks and no result looks settled.

use super::{Bowl, Entry, Origin, Row, System, as_name};
use crate::punch::recipe::{self, Problem};
use crate::punch::{Kind, Locale};

impl Bowl {
    /// With the recipe's name and rows in place of its own.
    pub(crate) fn with_recipe(&self, entries: &[recipe::Entry], locale: Locale) -> Self {
        // A recipe in cups and ounces was written for 750 ml bottles.
        let mut amounts = entries.iter().filter_map(|entry| entry.ingredient.amount);
        let is_american = amounts.any(|amount| System::Us.units().contains(&amount.unit));
        let shop = if is_american {
            locale
        } else {
            self.shop_locale(locale)
        };
        let title = entries.first().filter(|first| first.is_title);
        let ingredients = entries.iter().filter(|entry| !entry.is_title);
        Self {
            name: as_name(title.map_or("", |title| &title.ingredient.name)),
            rows: ingredients.map(|entry| row(entry, locale, shop)).collect(),
            part: Self::empty().part,
            ..self.clone()
        }
    }
}

fn row(entry: &recipe::Entry, locale: Locale, shop: Locale) -> Row {
    let mut row = Row::of(&entry.ingredient, locale);
    let size_as_read = row.size.clone();
    row.assume_sizes(recipe::find_drink(&row.name, locale), shop);
    // "Beer 500" is not 500 cans.
    if !size_as_read.is_empty() || entry.problem == Some(Problem::NoAmount) {
        row.size = size_as_read;
    }
    if matches!(
        entry.problem,
        Some(Problem::AmbiguousNumber | Problem::Unclear)
    ) {
        row.name = as_name(entry.source.trim());
        row.amount = Entry::default();
    }
    if matches!(entry.problem, Some(Problem::BadStrength | Problem::Unclear)) {
        row.strength = Entry::default();
    }
    // A stated 0 % outlasts a change of name, as a typed one does.
    if row.is_soft() && states_zero(&entry.source) {
        row.strength.origin = Origin::Typed;
    }
    // "Ice for serving" is not in the bowl.
    if row.kind == Kind::Ice && row.amount.is_empty() && entry.problem.is_none() {
        row.choose_kind(Kind::Garnish);
    }
    row
}

/// "0 %" or "0.0%", but not the "100%" of a juice.
fn states_zero(line: &str) -> bool {
    let (before, _) = line.split_once('%').unwrap_or_default();
    let number = before
        .trim_end()
        .rsplit(|c| !matches!(c, '0'..='9' | '.' | ','))
        .next();
    number.is_some_and(|number| {
        number.ends_with('0') && number.trim_matches(['0', '.', ',']).is_empty()
    })
}
