//! Decides whether what a recipe asks for and what the host has are the same thing.

use super::bowl::Row;
use super::drinks::{Drink, Group, Traits};
use super::recipe::NameFacts;
use super::{Figure, Kind};
use crate::input::write_short;

/// One drink can replace another if the stronger is at most this many times as strong.
const MAX_STRENGTH_RATIO: f64 = 1.35;

/// How well one product serves for another. A later variant is a closer match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    Different,
    /// It is like for like, as a riesling is for a chardonnay.
    Similar,
    /// The recipe names a kind of drink, and this is one: a riesling for "white wine".
    OfThatKind,
    Same,
}

/// What a row's name and strength say about the thing that is bought for it.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Product {
    /// The name in a standard form, in which "gin", "Gin, chilled" and "giniä" are the same.
    name_key: String,
    /// It is `None` while the strength of a liquid is not known.
    percent: Option<Figure>,
    has_unknown_word: bool,
    /// It is `None` if only a product of the same name will do.
    plain: Option<PlainDrink>,
}

/// A known drink whose name has no word, such as "diet" or "frozen", that changes its taste.
#[derive(Clone, Debug, PartialEq)]
struct PlainDrink {
    drink: &'static Drink,
    key: String,
    family: Option<&'static Drink>,
}

impl Product {
    pub(super) fn of(row: &Row) -> Self {
        let facts = NameFacts::of(&row.name);
        let percent = match row.kind {
            Kind::Liquid => row.percent().ok().map(|value| row.strength.figure(value)),
            _ => Some(Figure::given(0.0)),
        };
        Self {
            name_key: match facts.shopping_key() {
                key if key.is_empty() => [row.kind.id(), row.name.trim()].concat(),
                key => key,
            },
            percent,
            has_unknown_word: facts.has_unknown_word(),
            plain: PlainDrink::of(&facts),
        }
    }

    /// A text that is equal for two rows only if they can be bought as one.
    pub(super) fn key(&self) -> String {
        let percent = self.percent.map_or(0.0, |percent| percent.value);
        format!("{} {}", self.name_key, write_short(percent, 2, '.'))
    }

    pub(super) fn has_name_of(&self, other: &Self) -> bool {
        self.name_key == other.name_key
    }

    /// How well this product serves where a recipe asks for `wanted`.
    pub(super) fn likeness_to(&self, wanted: &Self) -> Likeness {
        let (Some(own_percent), Some(wanted_percent)) = (self.percent, wanted.percent) else {
            return match self.has_name_of(wanted) {
                true => Likeness::Same,
                false => Likeness::Different,
            };
        };
        if !are_strengths_alike(own_percent.value, wanted_percent.value) {
            return Likeness::Different;
        }
        if self.has_name_of(wanted) {
            return Likeness::Same;
        }
        let (Some(own), Some(plain)) = (&self.plain, &wanted.plain) else {
            return Likeness::Different;
        };
        let is_of_that_kind = own.key == plain.key || own.family == Some(plain.drink);
        if is_of_that_kind && !wanted.has_unknown_word {
            Likeness::OfThatKind
        } else if is_of_that_kind || (own.family.is_some() && own.family == plain.family) {
            Likeness::Similar
        } else {
            Likeness::Different
        }
    }
}

impl PlainDrink {
    fn of(facts: &NameFacts) -> Option<Self> {
        let drink = facts.drink?;
        // The drink of "caramel syrup" is just "syrup", which says too little.
        let is_vague =
            drink.has_trait(Traits::GENERIC) && matches!(drink.group, Group::Syrup | Group::Juice);
        let is_altered = drink.kind == Kind::Liquid && facts.flavour(drink.kind) != drink.flavour();
        // "Tanqueray gin" names two drinks of one family, but "raspberry vodka" does not.
        let family = drink.family();
        let is_flavoured = facts.drinks().any(|named| named.family() != family);
        let key = facts.key_of_drinks();
        if is_vague || is_altered || is_flavoured || key.is_empty() {
            return None;
        }
        Some(Self { drink, key, family })
    }
}

/// A drink with no alcohol is never like one that has some.
pub(super) fn are_strengths_alike(first: f64, second: f64) -> bool {
    first.max(second) <= first.min(second) * MAX_STRENGTH_RATIO
}

#[cfg(test)]
mod tests {
    use super::Likeness::*;
    use super::*;
    use crate::punch::rules::bowl::Bowl;
    use crate::punch::rules::{Locale, recipe};

    fn product(name: &str) -> Product {
        let recipe = recipe::read(&format!("1 tsp {name}"), Locale::EnGb).unwrap();
        Product::of(&Bowl::from_recipe(&recipe, Locale::EnGb).rows[0])
    }

    #[test]
    fn what_is_at_home_serves_for_what_a_cook_would_use_it_for() {
        for (own, wanted, expected) in [
            ("Gin, chilled", "gin", Same),
            ("giniä", "gin", Same),
            ("진", "gin", Same),
            ("omenamehua", "apple juice", Same),
            ("gin 47%", "gin", Same),
            ("Tanqueray", "gin", OfThatKind),
            ("Zorblax gin", "gin", OfThatKind),
            ("riesling", "dry white wine", OfThatKind),
            ("soda water", "club soda", OfThatKind),
            ("Sprite", "lemon soda", OfThatKind),
            ("nutmeg", "grated nutmeg", OfThatKind),
            ("gin", "Tanqueray", Similar),
            ("gin", "Zorblax gin", Similar),
            ("riesling", "chardonnay", Similar),
            ("white rum", "dark rum", Similar),
            ("vodka", "gin", Different),
            ("red wine", "white wine", Different),
            ("sloe gin", "gin", Different),
            ("raspberry vodka", "vodka", Different),
            ("vodka", "raspberry vodka", Different),
            ("rum", "rum 75%", Different),
            ("beer", "beer 0%", Different),
            ("non-alcoholic beer", "beer", Different),
            ("diet cola", "cola", Different),
            ("caramel syrup", "elderflower syrup", Different),
            ("cherry liqueur", "banana liqueur", Different),
            ("blackberries", "blueberries", Different),
            ("orange juice", "frozen orange juice", Different),
        ] {
            let likeness = product(own).likeness_to(&product(wanted));
            assert_eq!(likeness, expected, "{own} for {wanted}");
        }
    }
}
