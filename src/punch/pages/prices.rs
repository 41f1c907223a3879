//! Sums of money in the user's currency, and the fields for a package's size and price, which the
//! cupboard and the shopping list share.

use super::controls::{NumberField, drop_down};
use super::field::error_message;
use super::{Formatter, Html, Message};
use crate::punch::rules::bowl::{Origin, UnitSystem, millilitres_in};
use crate::punch::rules::cupboard::{Item, ItemField};
use crate::punch::rules::money::Currency;
use crate::punch::rules::{Amount, Kind, Measure, Unit};
use crate::text::Text;
use crate::ui::widgets::{self, labelled};

/// A size within this share of a whole number of ounces or pounds was made in those units.
const EXACT_SIZE_SHARE: f64 = 2e-3;

pub(super) fn write_sum(sum: f64, currency: Currency, text: &Text) -> String {
    let number = text.money(currency.round(sum), currency.decimals());
    text.money.sums[currency].fill([&number])
}

pub(super) fn currency_list(chosen: Currency, text: &Text) -> Html {
    let options = Currency::ALL.map(|currency| match currency {
        Currency::Other => (currency, text.money.other.to_owned()),
        _ => (currency, currency.sign().to_owned()),
    });
    labelled(
        text.money.currency,
        drop_down(options, chosen, Message::SetCurrency),
    )
}

/// The unit on the label of a package of this many millilitres or grams. Even in America a wine
/// bottle says 750 ml, so other units are used only for a size that is round in them, such as 12 oz.
pub(super) fn unit_on_label(size: f64, unit: Unit, system: UnitSystem) -> Unit {
    let candidate = match (unit, system) {
        (Unit::Millilitre, UnitSystem::Us) => Unit::UsOunce,
        (Unit::Millilitre, UnitSystem::Imperial) => Unit::UkPint,
        (Unit::Gram, UnitSystem::Us | UnitSystem::Imperial) => Unit::Pound,
        _ => return unit,
    };
    let count = size / size_of(candidate);
    let is_round = (count / count.round() - 1.0).abs() < EXACT_SIZE_SHARE;
    let is_round_in_metric = size % 50.0 == 0.0;
    if is_round && !is_round_in_metric {
        candidate
    } else {
        unit
    }
}

/// The millilitres or grams in a unit, or 1 for one that is only counted.
pub(super) fn size_of(unit: Unit) -> f64 {
    match unit.measure() {
        Measure::Grams(grams) => grams,
        _ => millilitres_in(unit),
    }
}

/// Writes a package's size as its label would: 700 ml, 1.5 l, 12 oz.
pub(super) fn write_package_size(size: f64, unit: Unit, format: &Formatter) -> String {
    let written = match unit_on_label(size, unit, format.system) {
        own if own == unit => format.pack_size(size, unit),
        other => format.amount(Amount::of((size / size_of(other)).round(), other)),
    };
    written.replace(' ', "\u{a0}")
}

/// The number fields of one of the cupboard's items.
pub(super) struct ItemFields<'a> {
    pub(super) item: &'a Item,
    /// It tells this item's fields from the others' on the page.
    pub(super) index: usize,
    pub(super) on_typing: fn(usize, ItemField, String) -> Message,
    pub(super) format: &'a Formatter<'a>,
}

impl ItemFields<'_> {
    pub(super) fn number(&self, field: ItemField, suffix: &'static str) -> NumberField {
        let (index, on_typing) = (self.index, self.on_typing);
        let typed = self.item.field(field);
        let name = match field {
            ItemField::Row(field) => (field as u32).to_string(),
            ItemField::PackageSize => "size".to_owned(),
            ItemField::Price => "price".to_owned(),
        };
        let problem = self.item.problem(field);
        NumberField {
            id: format!("item-{index}-{name}"),
            input: widgets::field(&typed.text, move |text| on_typing(index, field, text)),
            suffix,
            problem: problem.map(|error| error_message(error, self.format.text)),
            note: (typed.origin == Origin::Assumed).then_some(self.format.text.punch.assumed),
        }
    }

    /// Returns `None` for what is bought by the piece, unless a size has been given for it.
    pub(super) fn package_size(&self) -> Option<Html> {
        let (item, words) = (self.item, &self.format.text.cupboard);
        if !item.unit().is_exact() && item.package_size.is_empty() {
            return None;
        }
        let has_own_unit = item.package_size.text.contains(char::is_alphabetic);
        let suffix = match has_own_unit {
            true => "",
            false => self.format.plural_unit(item.unit()),
        };
        let label = match (item.row.kind, item.container()) {
            (Kind::Liquid, Unit::Bottle) => words.bottle_size,
            _ => words.package_size,
        };
        Some(self.number(ItemField::PackageSize, suffix).view(label))
    }

    pub(super) fn price(&self) -> Html {
        let words = &self.format.text.cupboard;
        let label = match priced_size(self.item, self.format) {
            Some(size) => words.price_of.fill([&size]),
            None => words.price_each.to_owned(),
        };
        self.number(ItemField::Price, "").view(&label)
    }
}

/// The size that an item's price is for. Returns `None` if it is for one piece.
pub(super) fn priced_size(item: &Item, format: &Formatter) -> Option<String> {
    let size = item.size_that_price_is_for();
    let is_one_piece = !item.unit().is_exact() && size == 1.0;
    (!is_one_piece).then(|| write_package_size(size, item.unit(), format))
}
