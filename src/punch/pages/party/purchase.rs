//! Words one line of the shopping list: what to buy, how many, why so many, and what they cost.

use crate::punch::pages::Formatter;
use crate::punch::pages::prices::{size_of, unit_on_label, write_package_size, write_sum};
use crate::punch::rules::bowl::{round_for_measuring, round_in_system};
use crate::punch::rules::cupboard::Cupboard;
use crate::punch::rules::money::Currency;
use crate::punch::rules::shopping::Purchase;
use crate::punch::rules::{Amount, Unit};

/// A shown amount is within this share of the true one.
const MAX_ROUNDING: f64 = 0.05;
const ROUNDING_ERROR: f64 = 1e-6;

pub(super) struct PurchaseWords<'a> {
    pub(super) purchase: &'a Purchase,
    pub(super) ticked_packages: u32,
    pub(super) cupboard: &'a Cupboard,
    pub(super) currency: Currency,
    pub(super) format: &'a Formatter<'a>,
}

/// The two amounts of a line as they are written.
struct Amounts {
    needed: String,
    at_home: String,
}

impl PurchaseWords<'_> {
    pub(super) fn name(&self) -> String {
        self.format.need_name(&self.purchase.need)
    }

    /// "2 bottles", "3" or "450 g". It is empty for a garnish with no amount.
    pub(super) fn to_buy(&self) -> String {
        let Purchase {
            need,
            packages,
            at_home,
            package_size,
            ..
        } = self.purchase;
        let Some(needed) = need.amount else {
            return String::new();
        };
        let amount = match package_size {
            Some(_) if self.has_packages() => {
                Amount::of(*packages, self.purchase.container(self.cupboard))
            }
            _ if need.unit.is_exact() => self.rounded(needed - at_home),
            _ => Amount::of(*packages, need.unit),
        };
        self.format.amount(amount)
    }

    /// Whether it is sold several pieces or a known volume or weight at a time.
    fn has_packages(&self) -> bool {
        let size = self.purchase.package_size;
        size.is_some_and(|size| size != 1.0) && self.purchase.need.amount.is_some()
    }

    pub(super) fn cost(&self) -> Option<String> {
        Some(write_sum(
            self.purchase.cost()?,
            self.currency,
            self.format.text,
        ))
    }

    /// "700 ml each · 1.05 l needed · 350 ml at home".
    pub(super) fn explanation(&self) -> String {
        let (purchase, words) = (self.purchase, &self.format.text.list);
        let is_bought = purchase.packages > 0.0;
        let mut remarks = Vec::new();
        if is_bought && self.has_packages() {
            let size = purchase.size_that_price_is_for();
            let size = write_package_size(size, purchase.need.unit, self.format);
            remarks.push(match purchase.packages {
                1.0 => size,
                _ => words.package_size.fill([&size]),
            });
        }
        if let Some(Amounts { needed, at_home }) = self.amounts() {
            if self.has_packages() || purchase.at_home > 0.0 {
                remarks.push(words.needed.fill([&needed]));
            }
            if is_bought && purchase.at_home > 0.0 {
                remarks.push(words.at_home.fill([&at_home]));
            }
        }
        if is_bought && purchase.has_unknown_amount_at_home {
            remarks.push(words.unknown_at_home.to_owned());
        }
        if self.ticked_packages > 0 && f64::from(self.ticked_packages) < purchase.packages {
            remarks.push(words.ticked_before.fill([&self.ticked_packages]));
        }
        remarks.extend(self.differences());
        remarks.join(" · ")
    }

    /// Names the cupboard's items that are used or give the price, where their names are not the recipe's.
    fn differences(&self) -> Vec<String> {
        let (purchase, format) = (self.purchase, self.format);
        let other_name = |index: &usize| {
            let own = &self.cupboard.items[*index].row;
            (!purchase.need.has_name_of(own)).then(|| format.row_name(own))
        };
        let mut remarks = Vec::new();
        let used: Vec<_> = purchase.items_used.iter().filter_map(other_name).collect();
        if !used.is_empty() {
            remarks.push(format.text.list.using.fill([&used.join(", ")]));
        }
        if purchase.packages > 0.0
            && purchase.price.is_some()
            && let Some(name) = purchase.priced_item.as_ref().and_then(other_name)
            && used != [name.as_str()]
        {
            remarks.push(format.text.list.priced_as.fill([&name]));
        }
        remarks
    }

    /// Returns `None` for a garnish with no amount.
    fn amounts(&self) -> Option<Amounts> {
        let Purchase { need, at_home, .. } = self.purchase;
        let needed = need.amount?;
        if !need.unit.is_exact() {
            let write = |count: f64| self.format.amount(Amount::of(count, need.unit));
            return Some(Amounts {
                // A part of a lemon takes a whole one.
                needed: write(match self.purchase.packages {
                    0.0 => (needed - ROUNDING_ERROR).ceil(),
                    _ => (needed - at_home - ROUNDING_ERROR).ceil() + at_home,
                }),
                at_home: write(*at_home),
            });
        }
        Some(match self.has_packages() {
            true => self.amounts_that_add_up(needed),
            false => Amounts {
                needed: self.format.amount(self.rounded(needed)),
                at_home: self.format.amount(self.rounded(*at_home)),
            },
        })
    }

    fn rounded(&self, count: f64) -> Amount {
        let need = &self.purchase.need;
        round_in_system(
            Amount::of(count, need.unit),
            need.row.kind,
            self.format.system,
        )
    }

    /// Writes the amounts in the package's own unit, rounded only so far that they still lead to the
    /// number of packages: 703 ml is not written as 700 ml beside two bottles of 700 ml.
    fn amounts_that_add_up(&self, needed: f64) -> Amounts {
        let purchase = self.purchase;
        let size = purchase.size_that_price_is_for();
        let unit = unit_on_label(size, purchase.need.unit, self.format.system);
        let (coarse, finest) = if unit == purchase.need.unit {
            (10.0, 1.0)
        } else {
            (1.0, 0.1)
        };
        // The first choice is the amount that the cook is told to measure.
        let measured = round_for_measuring(
            Amount::of(needed / size_of(unit), unit),
            purchase.need.row.kind,
            self.format.system,
        );
        let as_measured = measured.count.middle() * size_of(measured.unit);
        let [as_measured, needed, at_home, size] =
            [as_measured, needed, purchase.at_home, size].map(|it| it / size_of(unit));

        let rounded = |count: f64, step: f64| (count / step).round() * step;
        let adds_up = |(shown, at_home): &(f64, f64)| {
            let packages = ((shown - at_home) / size - ROUNDING_ERROR).ceil().max(0.0);
            packages == purchase.packages && (shown / needed - 1.0).abs() < MAX_ROUNDING
        };
        let choices = [as_measured, rounded(needed, coarse), needed]
            .map(|shown| (rounded(shown, finest), rounded(at_home, finest)));
        let (needed, at_home) = choices.into_iter().find(adds_up).unwrap_or((
            (needed / finest - ROUNDING_ERROR).ceil() * finest,
            (at_home / finest + ROUNDING_ERROR).floor() * finest,
        ));
        let write = |count: f64| {
            let (count, unit) = match unit {
                Unit::Millilitre if count >= 1000.0 && count % 10.0 == 0.0 => {
                    (count / 1000.0, Unit::Litre)
                }
                Unit::Gram if count >= 1000.0 && count % 10.0 == 0.0 => {
                    (count / 1000.0, Unit::Kilogram)
                }
                _ => (count, unit),
            };
            format!(
                "{}\u{a0}{}",
                self.format.text.short(count, 2),
                self.format.plural_unit(unit)
            )
        };
        Amounts {
            needed: write(needed),
            at_home: write(at_home),
        }
    }

    /// "gin: 2 bottles (700 ml each · 1.05 l needed), €29.80".
    pub(super) fn as_text(&self) -> String {
        let mut line = self.name();
        for (before, part, after) in [
            (": ", self.to_buy(), ""),
            (" (", self.explanation(), ")"),
            (", ", self.cost().unwrap_or_default(), ""),
        ] {
            if !part.is_empty() {
                line += &[before, &part, after].concat();
            }
        }
        line
    }
}
