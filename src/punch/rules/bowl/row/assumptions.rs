//! Fills a row with the usual strength, kind and sizes of the drink that it names, without
//! overwriting what the user has chosen.
//!
//! `shop_locale` is the locale whose usual values are assumed. See `Bowl::shop_locale`.

use super::Row;
use crate::punch::rules::bowl::{Origin, TypedNumber, UnitSystem};
use crate::punch::rules::drinks::Drink;
use crate::punch::rules::recipe::{find_drink, flavoured_strength};
use crate::punch::rules::{Figure, Kind, Locale, Measure};

/// Two drinks whose usual strengths are within this ratio are alike, as vodka and gin are.
const SIMILAR_STRENGTH_RATIO: f64 = 1.5;

impl Row {
    /// Gives the row another name, and assumes what is usual for it. The name is read in `locale`.
    pub(crate) fn rename(&mut self, name: &str, locale: Locale, shop_locale: Locale) {
        let old_drink = find_drink(&self.name, locale);
        let new_drink = find_drink(name, locale);
        if new_drink.is_some_and(|new| self.strength_cannot_be_of(new, old_drink)) {
            self.strength = TypedNumber::default();
        }
        self.name = name.to_owned();
        self.has_alcohol = None;
        // An assumed sugar or acid came from the cupboard, and was for the old name.
        for flavour in [&mut self.sugar, &mut self.acid] {
            if flavour.origin == Origin::Assumed {
                *flavour = TypedNumber::default();
            }
        }
        self.assume_drink(new_drink, shop_locale);

        // A flavoured drink, such as coconut rum, may be weaker than the plain one.
        if new_drink.is_some()
            && self.strength.origin == Origin::Assumed
            && let Some(percent) = flavoured_strength(name, shop_locale)
        {
            self.set_strength(Some(Figure::assumed(percent)), shop_locale);
        }
    }

    /// Whether the row's strength cannot have been meant for the new drink: 37.5 % was not meant
    /// for apple juice, nor 0 % for vodka.
    fn strength_cannot_be_of(&self, new: &Drink, old: Option<&Drink>) -> bool {
        let (Kind::Liquid, Ok(percent)) = (self.kind, self.percent()) else {
            return false;
        };
        match old {
            Some(old) => {
                let stronger = old.percent.max(new.percent);
                let weaker = old.percent.min(new.percent);
                stronger > weaker * SIMILAR_STRENGTH_RATIO
            }
            None => new.is_alcoholic() != (percent > 0.0),
        }
    }

    /// Assumes what is usual for `drink`. `None` is an unknown drink, whose strength is emptied so
    /// that the page asks for it.
    pub(crate) fn assume_drink(&mut self, drink: Option<&Drink>, shop_locale: Locale) {
        if !self.has_chosen_strength_or_kind() {
            let percent = drink.and_then(|drink| drink.strength(shop_locale));
            self.set_strength(percent.map(Figure::assumed), shop_locale);
            self.set_kind(drink.map_or(Kind::Liquid, |drink| drink.kind));
        }
        self.assume_sizes(drink, shop_locale);
    }

    /// Assumes the usual size of the row's unit, unless it was typed.
    pub(crate) fn assume_sizes(&mut self, drink: Option<&Drink>, shop_locale: Locale) {
        if self.size.origin != Origin::Typed {
            let for_this_drink = drink.and_then(|drink| drink.size(self.unit, shop_locale));
            let for_any_drink = match self.unit.measure() {
                Measure::About(size) => Some(size),
                _ => None,
            };
            self.size = TypedNumber::from_figure(
                for_this_drink.or(for_any_drink).map(Figure::assumed),
                shop_locale,
            );
        }
    }

    /// Sets a kind that the user has chosen, which a new name does not change.
    pub(crate) fn choose_kind(&mut self, kind: Kind) {
        self.set_kind(kind);
        // Only a liquid uses its strength, so in other rows its origin records this choice.
        if kind != Kind::Liquid {
            self.strength.origin = Origin::Typed;
        }
    }

    fn has_chosen_strength_or_kind(&self) -> bool {
        let is_emptied = self.kind == Kind::Liquid && self.strength.is_empty();
        self.strength.origin == Origin::Typed && !is_emptied
    }

    /// If the user has set neither the amount nor the unit, the unit follows the kind: a row that
    /// becomes sugar goes from litres to grams.
    fn set_kind(&mut self, kind: Kind) {
        let has_no_own_amount = self.amount.is_empty() || self.amount.origin == Origin::Preset;
        let has_default_unit_of = |system: &UnitSystem| system.default_unit(self.kind) == self.unit;
        if has_no_own_amount
            && let Some(system) = UnitSystem::ALL.into_iter().find(has_default_unit_of)
        {
            self.set_unit(system.default_unit(kind));
        }
        self.kind = kind;
    }
}
