//! One thing in the cupboard, as the fields that the host has typed.

use crate::InputError;
use crate::punch::rules::bowl::{
    FieldError, Origin, Row, RowField, SMALLEST_BOTTLE_ML, TypedNumber,
};
use crate::punch::rules::money::read_price;
use crate::punch::rules::recipe::split_unit;
use crate::punch::rules::shopping::{default_package_size, shop_amount, shop_unit};
use crate::punch::rules::{Count, Figure, Kind, Locale, Measure, Unit};

/// Names one of an item's number fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ItemField {
    Row(RowField),
    PackageSize,
    Price,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Item {
    /// The row's amount is how much is left. It is 0 for something that is only here for its price
    /// or its strength, and empty if the host has not said.
    pub(crate) row: Row,
    /// How much the shop sells at a time, in the item's [unit](Self::unit) unless it names another.
    /// An amount in bottles or bags counts these.
    pub(crate) package_size: TypedNumber,
    /// The price of one package.
    pub(crate) price: TypedNumber,
}

impl Item {
    /// An item with no size and no price.
    pub(crate) fn new(row: Row) -> Self {
        Self {
            row,
            package_size: TypedNumber::default(),
            price: TypedNumber::default(),
        }
    }

    /// An item of which none is left, with the name, strength and taste of a bowl's row.
    pub(crate) fn none_of(row: &Row) -> Self {
        let mut row = Row {
            amount: TypedNumber::typed("0"),
            size: TypedNumber::default(),
            size_unit: Unit::Millilitre,
            is_unconfirmed: false,
            quantity_in_notes: None,
            ..row.clone()
        };
        let unit = match shop_unit(&row) {
            Unit::Millilitre if row.kind == Kind::Liquid => row.container(),
            unit => unit,
        };
        row.set_unit(unit);
        Self::new(row)
    }

    /// An item of which none is left, with what is usual for a drink of this name.
    pub(crate) fn named(name: &str, locale: Locale) -> Self {
        let mut row = Row::blank();
        row.rename(name.trim(), locale, locale);
        Self::none_of(&row)
    }

    pub(crate) fn assume_package_size(&mut self, size: Option<f64>) {
        self.package_size = TypedNumber::from_figure(size.map(Figure::assumed), Locale::EnUs);
    }

    pub(crate) fn set_package_size(&mut self, size: f64) {
        self.package_size = TypedNumber::from_decimal(size, Origin::Typed, Locale::EnUs);
    }

    pub(crate) fn field(&self, field: ItemField) -> &TypedNumber {
        match field {
            ItemField::Row(field) => self.row.field(field),
            ItemField::PackageSize => &self.package_size,
            ItemField::Price => &self.price,
        }
    }

    pub(crate) fn field_mut(&mut self, field: ItemField) -> &mut TypedNumber {
        match field {
            ItemField::Row(field) => self.row.field_mut(field),
            ItemField::PackageSize => &mut self.package_size,
            ItemField::Price => &mut self.price,
        }
    }

    /// What is wrong with a field. An empty one is never wrong, but only unknown.
    pub(crate) fn problem(&self, field: ItemField) -> Option<FieldError> {
        let typed = self.field(field);
        if typed.is_empty() {
            return None;
        }
        match field {
            ItemField::Row(field) => self.row.problem(field),
            ItemField::PackageSize => self.package_size().err(),
            ItemField::Price => read_price(typed)
                .err()
                .map(|error| typed.field_error(error)),
        }
    }

    /// The unit that its amount and its package are counted in. See [`shop_unit`].
    pub(crate) fn unit(&self) -> Unit {
        shop_unit(&self.row)
    }

    /// A garnish is so roughly measured that a millilitre of it counts as a gram.
    pub(in crate::punch::rules) fn is_measured_in(&self, unit: Unit) -> bool {
        self.unit() == unit || (self.unit().is_exact() && unit.is_exact())
    }

    pub(crate) fn container(&self) -> Unit {
        self.row.container()
    }

    /// Whether the amount is a number of packages, as in "half a bottle".
    pub(crate) fn is_counted_in_packages(&self) -> bool {
        self.row.unit.is_container() && self.row.kind != Kind::Garnish
    }

    /// How much is left, in the item's unit. Returns `None` if that is not known.
    pub(crate) fn amount_left(&self) -> Option<f64> {
        let count = self.row.amount.number().ok()?;
        if count == 0.0 {
            Some(0.0)
        } else if self.is_counted_in_packages() {
            Some(count * self.package_size().ok()?)
        } else {
            shop_amount(&self.row)
        }
    }

    /// Whether any is left. An item of unknown amount was put in the cupboard because there is some.
    pub(crate) fn has_some(&self) -> bool {
        self.amount_left() != Some(0.0)
    }

    /// The size in the item's unit. Fails if the field is empty or wrong.
    pub(crate) fn package_size(&self) -> Result<f64, FieldError> {
        let typed = &self.package_size;
        let size = match split_unit(&typed.text, self.row.kind, Locale::EnUs) {
            Some((number, unit)) => match unit.measure() {
                Measure::Millilitres(size) | Measure::Grams(size) => TypedNumber::typed(number)
                    .positive()
                    .map(|count| count * size),
                _ => Err(InputError::NotANumber),
            },
            None => typed.positive(),
        };
        let size = size.map_err(|error| typed.field_error(error))?;
        if size < SMALLEST_BOTTLE_ML
            && self.unit() == Unit::Millilitre
            && self.row.kind == Kind::Liquid
        {
            return Err(FieldError::BottleTooSmall);
        }
        Ok(size)
    }

    pub(crate) fn size_that_price_is_for(&self) -> f64 {
        self.package_size()
            .unwrap_or(default_package_size(self.unit()))
    }

    /// Returns `None` while the price is missing or wrong, or the size that it is for is wrong.
    pub(crate) fn price(&self) -> Option<f64> {
        if self.problem(ItemField::PackageSize).is_some() {
            return None;
        }
        read_price(&self.price).ok()
    }

    /// Whether the two have the same price for the same size.
    pub(crate) fn has_price_of(&self, other: &Self) -> bool {
        self.price() == other.price() && self.package_size() == other.package_size()
    }

    /// Adds more of the same product. What `more` states of it replaces what was known.
    pub(super) fn add(&mut self, mut more: Self) {
        // "A bottle of gin" is one of the host's own bottles, unless the line has stated a size.
        if more.package_size.origin != Origin::Typed
            && more.container() == self.container()
            && !self.package_size.is_empty()
        {
            more.package_size.clone_from(&self.package_size);
        }
        let amounts = (self.amount_left(), more.amount_left());
        let are_sizes_equal = self.package_size() == more.package_size();
        match amounts {
            // The old price is for another size of bottle, which must therefore stay.
            (Some(0.0) | None, Some(added)) if !are_sizes_equal && !self.price.is_empty() => {
                self.set_amount(added, self.unit());
            }
            (Some(0.0) | None, _) => {
                self.row.amount.clone_from(&more.row.amount);
                self.row.size.clone_from(&more.row.size);
                self.row.set_unit(more.row.unit);
            }
            (Some(_), None) => {}
            (Some(_), Some(_)) if self.row.unit == more.row.unit && are_sizes_equal => {
                let counts = [&self.row.amount, &more.row.amount];
                let sum = counts.iter().flat_map(|count| count.number()).sum();
                self.set_amount(sum, self.row.unit);
            }
            (Some(own), Some(added)) => self.set_amount(own + added, self.unit()),
        }
        if more.row.strength.origin == Origin::Typed && !more.row.strength.is_empty() {
            self.row.strength = more.row.strength;
            self.row.strength_scale = more.row.strength_scale;
        }
        if !more.price.is_empty() {
            (self.price, self.package_size) = (more.price, more.package_size);
        } else if self.price.is_empty() && !more.package_size.is_empty() {
            self.package_size = more.package_size;
        }
    }

    /// Takes the figures that `other`, which is the same product, has and this item lacks.
    pub(super) fn fill_gaps_from(&mut self, other: &Self) {
        for field in [RowField::Strength, RowField::Sugar, RowField::Acid] {
            if self.row.field(field).is_empty() {
                self.row.field_mut(field).clone_from(other.row.field(field));
            }
        }
        self.row.has_alcohol = self.row.has_alcohol.or(other.row.has_alcohol);
        if self.package_size.is_empty() && self.price.is_empty() {
            self.package_size.clone_from(&other.package_size);
        }
        // A price means nothing without the size that it is for.
        if self.price.is_empty() && self.package_size() == other.package_size() {
            self.price.clone_from(&other.price);
        }
    }

    pub(crate) fn set_amount(&mut self, count: f64, unit: Unit) {
        self.row.amount =
            TypedNumber::from_count(Count::exactly(count), unit, Origin::Typed, Locale::EnUs);
        self.row.set_unit(unit);
    }
}
