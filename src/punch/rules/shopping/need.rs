//! What bowls need from a shop, in the units that shops sell: millilitres, grams and pieces.

use crate::punch::rules::bowl::{Bowl, Row};
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::drinks::{Drink, Traits};
use crate::punch::rules::product::Product;
use crate::punch::rules::recipe::{NameFacts, find_drink};
use crate::punch::rules::{Kind, Locale, Measure, Unit};

/// A recipe with this much of a fruit, such as a kilogram of melon, does not mean it as a garnish.
const BULK_FRUIT_GRAMS: f64 = 400.0;

/// How much is needed of one product, for any number of rows.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Need {
    /// The first of those rows, for its name, kind and strength. Juice that is squeezed at home has
    /// a row for its fruit.
    pub(crate) row: Row,
    pub(crate) fruit: Option<&'static Drink>,
    /// See [`shop_unit`].
    pub(crate) unit: Unit,
    /// It is `None` for a garnish with no amount.
    pub(crate) amount: Option<f64>,
    /// Whether the bowl would be another drink without it. Anyone can freeze ice, or skip a garnish.
    pub(crate) is_essential: bool,
    /// How many of the fruit are for squeezing.
    pub(crate) to_squeeze: f64,
    /// The size that the recipe or the list of drinks says the product is sold in.
    pub(crate) usual_package: Option<f64>,
    pub(in crate::punch::rules) product: Product,
}

/// Collects the needs of one bowl after another.
#[derive(Clone)]
pub(crate) struct Needs {
    pub(crate) all: Vec<Need>,
    /// The liquids that the host has in the cupboard, or has given a price for.
    bottled: Vec<Product>,
    shop_locale: Locale,
}

impl Needs {
    /// The cupboard only decides whether water, lemon juice and lime juice come in bottles.
    pub(crate) fn new(cupboard: &Cupboard, shop_locale: Locale) -> Self {
        let bottled = cupboard.items.iter().filter(|item| {
            item.unit() == Unit::Millilitre && (item.has_some() || !item.price.is_empty())
        });
        Self {
            all: Vec::new(),
            bottled: bottled.map(|item| Product::of(&item.row)).collect(),
            shop_locale,
        }
    }

    /// Adds what `factor` times the bowl needs, apart from tap water.
    pub(crate) fn add(&mut self, bowl: &Bowl, factor: f64) {
        for (_, row) in bowl.filled_rows() {
            let mut need = Need::as_named(row, bowl, self.shop_locale);
            let is_bought_in_bottles = need.unit == Unit::Millilitre
                && self.bottled.iter().any(|it| it.has_name_of(&need.product));
            if !is_bought_in_bottles {
                if NameFacts::of(&row.name).is_tap_water() {
                    continue;
                }
                need = need.with_whole_fruit(self.shop_locale);
            }
            need.amount = need.amount.map(|amount| amount * factor);
            need.to_squeeze *= factor;
            match self.all.iter_mut().find(|known| known.can_merge(&need)) {
                _ if need.amount == Some(0.0) => {}
                Some(known) => known.merge(need),
                None => self.all.push(need),
            }
        }
    }
}

impl Need {
    /// What one of a bowl's rows needs, if it is bought just as it is named.
    pub(crate) fn as_named(row: &Row, bowl: &Bowl, shop_locale: Locale) -> Self {
        let unit = shop_unit(row);
        let usual_bottle = match find_drink(&row.name, shop_locale) {
            // Tea and coffee are brewed, and not bought by the bottle.
            Some(drink) if drink.has_trait(Traits::BREWED) => None,
            Some(drink) if unit == Unit::Millilitre && row.kind == Kind::Liquid => {
                drink.bottle(shop_locale)
            }
            _ => None,
        };
        let amount = match (row.unit, row.amount.number(), bowl.part.number()) {
            (Unit::Part, Ok(parts), Ok(size)) if row.kind != Kind::Garnish => {
                Some(parts * size * row.kind.density())
            }
            _ => shop_amount(row),
        };
        let mut named = row.clone();
        without_preparation(&row.name).clone_into(&mut named.name);
        Self {
            row: named,
            fruit: None,
            unit,
            amount,
            is_essential: match row.kind {
                Kind::Liquid | Kind::Sugar => true,
                Kind::Garnish => unit.is_exact() && amount >= Some(BULK_FRUIT_GRAMS),
                Kind::Ice => false,
            },
            to_squeeze: 0.0,
            usual_package: row.package_in_amount().or(usual_bottle),
            product: Product::of(row),
        }
    }

    /// Lemon juice, "juice of 2 lemons" and "2 lemons" all become a need for lemons. Any other need
    /// is returned as it is.
    pub(crate) fn with_whole_fruit(mut self, locale: Locale) -> Self {
        let facts = NameFacts::of(&self.row.name);
        let is_counted = self.unit == Unit::Piece;
        match (facts.fruit(), self.row.kind) {
            (Some(fruit), Kind::Liquid) if is_counted || facts.has_trait(Traits::SQUEEZED) => {
                self.squeeze_from(fruit, locale);
            }
            (Some(fruit), Kind::Garnish) if is_counted => {
                self.product = Product::of(&row_for_fruit(fruit, locale));
                self.fruit = Some(fruit);
            }
            _ => {}
        }
        self
    }

    /// Turns a need for juice into one for whole fruit.
    fn squeeze_from(&mut self, fruit: &'static Drink, locale: Locale) {
        let juice_in_one = match self.unit {
            Unit::Piece => Some(1.0),
            _ => fruit.size(Unit::Piece, locale),
        };
        let (Some(amount), Some(juice_in_one)) = (self.amount, juice_in_one) else {
            return;
        };
        let row = row_for_fruit(fruit, locale);
        *self = Self {
            product: Product::of(&row),
            row,
            fruit: Some(fruit),
            unit: Unit::Piece,
            amount: Some(amount / juice_in_one),
            is_essential: true,
            to_squeeze: amount / juice_in_one,
            usual_package: None,
        };
    }

    pub(crate) fn has_name_of(&self, row: &Row) -> bool {
        self.product.has_name_of(&Product::of(row))
    }

    /// A text that tells this need from the others of a list, whatever its amount and language.
    pub(crate) fn key(&self) -> String {
        [&self.product.key(), self.unit.id()].join(" ")
    }

    fn can_merge(&self, other: &Self) -> bool {
        let are_containers_different =
            self.unit.is_container() && self.row.unit_size() != other.row.unit_size();
        let can_be_added = self.unit == other.unit && !are_containers_different;
        let has_no_amount = self.amount.is_none() || other.amount.is_none();
        self.product.key() == other.product.key() && (can_be_added || has_no_amount)
    }

    fn merge(&mut self, other: Self) {
        match (self.amount, other.amount) {
            (Some(own), Some(more)) => {
                self.amount = Some(own + more);
                self.is_essential |= other.is_essential;
                self.to_squeeze += other.to_squeeze;
            }
            (None, Some(_)) => *self = other,
            (_, None) => {}
        }
    }
}

/// Millilitres of a liquid, grams of sugar or ice, and pieces of what is counted. A garnish may be
/// in any of those, or in containers such as jars.
pub(in crate::punch::rules) fn shop_unit(row: &Row) -> Unit {
    match (row.kind, row.unit.measure()) {
        (Kind::Sugar | Kind::Ice, _) | (Kind::Garnish, Measure::Grams(_)) => Unit::Gram,
        (Kind::Liquid, _) if row.unit == Unit::Piece => Unit::Piece,
        (Kind::Liquid, _) | (Kind::Garnish, Measure::Millilitres(_)) => Unit::Millilitre,
        (Kind::Garnish, _) if row.unit.is_container() => row.unit,
        (Kind::Garnish, _) => Unit::Piece,
    }
}

/// The row's amount in its [`shop_unit`]. Returns `None` if it has none that can be bought by, as
/// with a dash of nutmeg.
pub(in crate::punch::rules) fn shop_amount(row: &Row) -> Option<f64> {
    let count = row.amount.count().ok()?;
    match shop_unit(row) {
        Unit::Millilitre | Unit::Gram => {
            Some(count.middle() * row.unit_size()? * row.kind.density())
        }
        // A shopper takes the larger number of "2-3 lemons".
        unit => (unit == row.unit).then_some(count.high),
    }
}

fn row_for_fruit(fruit: &Drink, locale: Locale) -> Row {
    let mut row = Row::blank();
    fruit.name(locale).clone_into(&mut row.name);
    row.kind = Kind::Garnish;
    row.set_unit(Unit::Piece);
    row
}

/// Cuts a name at its first comma outside brackets, because "eggs, beaten" are bought as eggs.
fn without_preparation(name: &str) -> &str {
    let ends_inside_brackets = |start: &str| start.rfind('(') > start.rfind(')');
    name.match_indices(", ")
        .map(|(comma, _)| &name[..comma])
        .find(|start| !ends_inside_brackets(start))
        .unwrap_or(name)
}
