//! What can be told about an ingredient from its name alone: its taste, its colour and what to buy.
//!
//! A bowl stores only the name that the user wrote, and works these out when it needs them. "Frozen
//! lemonade", for example, is a concentrate, and so is four times as sweet and sour as lemonade.

use super::identify::{drink_ignoring_brand, identify};
use super::kind::squeezable_citrus;
use crate::punch::rules::drinks::{Drink, Group, Staple, Traits, key_of};
use crate::punch::rules::recipe::class::Class;
use crate::punch::rules::recipe::token::{Token, TokenSlice};
use crate::punch::rules::recipe::tokenized_line::TokenizedLine;
use crate::punch::rules::taste::Flavour;
use crate::punch::rules::{Alcohol, Kind, Locale, Unit};

/// A can of frozen concentrate makes four cans of drink.
const CONCENTRATION: f64 = 4.0;
/// This many letters tell one drink's names apart, and are too few to include an ending.
const STEM_LENGTH: usize = 3;

/// The usual properties of an ingredient with a given name.
pub(crate) struct NameFacts {
    name: TokenizedLine,
    /// The drink that the name means. For "juice of a lemon" it is the lemon.
    pub(crate) drink: Option<&'static Drink>,
    /// Whether the name says that there is alcohol.
    pub(crate) alcohol: Alcohol,
}

impl NameFacts {
    /// This takes no locale, so that a bowl tastes the same to everyone who opens it.
    pub(crate) fn of(name: &str) -> Self {
        let name = TokenizedLine::new(name, Locale::EnUs);
        let locale = name.detected_locale;
        let identity = identify(&name.tokens, locale);
        // A lemonade tastes much the same whoever makes it, and a cider whether it is hard or not.
        let of_ambiguous_strength = identity
            .drink
            .filter(|drink| drink.strength(locale).is_none());
        let mut drink = drink_ignoring_brand(&name.tokens, locale).or(of_ambiguous_strength);
        if drink.is_some_and(Drink::is_generic_juice) {
            drink = squeezable_citrus(&name.tokens).or(drink);
        }
        let alcohol = if identity.is_alcohol_free {
            Alcohol::Absent
        } else if identity.mentions_alcohol {
            Alcohol::Present
        } else if identity.has_unknown_word || identity.certain_drink().is_none() {
            Alcohol::Unknown
        } else {
            Alcohol::Absent
        };
        Self {
            name,
            drink,
            alcohol,
        }
    }

    /// The sugar and acid in 100 ml of a liquid, or in 100 g of a sugar. An unknown sugar counts as
    /// plain sugar. Returns `None` for an unknown drink, and for a powder that is listed as a
    /// liquid.
    pub(crate) fn flavour(&self, kind: Kind) -> Option<Flavour> {
        let is_dry = self
            .drink
            .is_some_and(|drink| drink.kind == Kind::Sugar || drink.has_trait(Traits::POWDERED));
        match kind {
            Kind::Sugar if !is_dry => Staple::Sweet.drink()?.flavour(),
            Kind::Liquid if is_dry => None,
            _ => self.flavour_of_drink(self.drink?),
        }
    }

    /// Adjusts the drink's flavour for words such as "diet" and "unsweetened".
    fn flavour_of_drink(&self, drink: &Drink) -> Option<Flavour> {
        let tokens = &self.name.tokens;
        let flavour = self.flavour_at_concentration(drink)?;
        let says_diet = tokens.has_outside_brackets(Class::DIET) && !drink.is_alcoholic();
        if drink.has_trait(Traits::DIET) || says_diet {
            Some(flavour.as_diet())
        } else if tokens.has(Class::UNSWEETENED) && drink.group == Group::Soda {
            Some(Flavour::new(0.0, flavour.acid))
        } else {
            Some(flavour)
        }
    }

    /// Adjusts the drink's flavour for words such as "frozen", "concentrate" and "reconstituted".
    fn flavour_at_concentration(&self, drink: &Drink) -> Option<Flavour> {
        let tokens = &self.name.tokens;
        let is_diluted = tokens.has(Class::DILUTED);
        let is_concentrate = drink.has_trait(Traits::CONCENTRATED)
            || tokens.has(Class::CONCENTRATED)
            || (tokens.has(Class::FROZEN) && drink.has_trait(Traits::CONCENTRATE_IF_FROZEN));
        // The base of "orange juice concentrate" is orange juice.
        let base = self.drinks().find(|named| {
            named
                .juice_or_self()
                .has_trait(Traits::CONCENTRATE_IF_FROZEN | Traits::JUICE)
                && !named.is_generic_juice()
        });
        if is_concentrate && let Some(base) = base {
            // Lemon juice is sold "from concentrate", but never as a concentrate.
            if is_diluted
                || !base
                    .juice_or_self()
                    .has_trait(Traits::CONCENTRATE_IF_FROZEN)
            {
                return base.flavour();
            }
            Some(base.flavour()? * CONCENTRATION)
        } else if drink.has_trait(Traits::CONCENTRATED) && is_diluted {
            Some(drink.flavour()? * CONCENTRATION.recip())
        } else {
            drink.flavour()
        }
    }

    /// The style sheet's name for the colour. A cherry juice or a mint syrup has that of its
    /// flavour.
    pub(crate) fn colour(&self) -> Option<&'static str> {
        let drink = self.drink?;
        let is_coloured_by_flavour =
            drink.has_trait(Traits::GENERIC | Traits::CONCENTRATED) && drink.group != Group::Spirit;
        if is_coloured_by_flavour && let Some(colour) = self.drinks().find_map(Drink::colour) {
            return Some(colour);
        }
        drink.colour()
    }

    /// Whether the drink has any of these traits. A citrus fruit has those of its juice.
    pub(crate) fn has_trait(&self, traits: Traits) -> bool {
        self.drink
            .is_some_and(|drink| drink.juice_or_self().has_trait(traits))
    }

    /// Whether the name means plain water or iced water, and not "coconut water" or some brand.
    pub(crate) fn is_tap_water(&self) -> bool {
        let words = self.words_before_remark();
        let is_water_or_ice =
            |drink: &Drink| drink.has_trait(Traits::TAP_WATER) || drink.kind == Kind::Ice;
        self.has_trait(Traits::TAP_WATER)
            && !words.has(Class::UNKNOWN)
            && words.drinks().all(is_water_or_ice)
    }

    /// The whole fruit that the ingredient is, or is cut or squeezed from.
    ///
    /// Returns `None` for a frozen or reconstituted juice, which is not bought as fruit.
    pub(crate) fn fruit(&self) -> Option<&'static Drink> {
        if self.name.tokens.has(Class::FROZEN | Class::DILUTED) {
            return None;
        }
        self.drink?.juice_or_self().fruit()
    }

    /// A key that is equal for names that are bought as one thing: "gin", "Gin, chilled" and
    /// "giniä".
    pub(crate) fn shopping_key(&self) -> String {
        let mut words = self.words_before_remark();
        if !words.has(Class::NAME) {
            words = &self.name.tokens;
        }
        let mut key = String::new();
        for word in words {
            if word.is(Class::STATE | Class::JUICED | Class::FILLER | Class::PUNCTUATION) {
                continue;
            }
            match word.drink {
                Some(drink) => key += &self.key_of_drink(word, drink),
                None => key += &self.name.key_of(word),
            }
        }
        key
    }

    /// A key for just the drinks that the name has, which "nutmeg" and "grated nutmeg" share.
    pub(crate) fn key_of_drinks(&self) -> String {
        let keys = self.words_before_remark().iter().filter_map(|word| {
            let drink = word.drink.filter(|drink| drink.group != Group::Cut)?;
            Some(self.key_of_drink(word, drink))
        });
        keys.collect()
    }

    /// A drink's main name has the same key in every language. Its other names may be different
    /// products, such as "blueberry" and "blackberry", so their stems keep them apart.
    fn key_of_drink(&self, word: &Token, drink: &Drink) -> String {
        let stem_of = |key: &str| key.chars().take(STEM_LENGTH).collect::<String>();
        let stem = stem_of(&self.name.key_of(word));
        let is_main_name = [Locale::EnUs, Locale::Fi, Locale::Ko]
            .into_iter()
            .any(|locale| stem.starts_with(&stem_of(&key_of(drink.name(locale)))));
        let own_stem = if is_main_name { "" } else { &stem };
        [own_stem, drink.name(Locale::EnUs)].concat()
    }

    /// The locale that the name's own words suggest.
    pub(crate) fn locale(&self) -> Locale {
        self.name.detected_locale
    }

    /// Whether the name has a word that the reader does not know, which is usually a brand.
    pub(crate) fn has_unknown_word(&self) -> bool {
        self.words_before_remark().has(Class::UNKNOWN)
    }

    /// Whether the name means a whole citrus fruit, and does not say what is done with it.
    pub(crate) fn is_whole_citrus(&self) -> bool {
        let tokens = &self.name.tokens;
        let has_juice = |drink: &Drink| {
            drink.group == Group::Citrus
                && drink.size(Unit::Piece, Locale::EnUs).is_some()
                && !drink.has_trait(Traits::FRUIT_BY_THE_CUP)
        };
        self.drink.is_some_and(has_juice)
            && self.drinks().all(has_juice)
            && !tokens.has(Class::SOLID | Class::GARNISH)
    }

    fn words_before_remark(&self) -> &[Token] {
        self.name
            .tokens
            .up_to_first(Class::COMMA | Class::OPEN_BRACKET | Class::REMARK)
    }

    /// Whether the name has a word with this key, which is its spelling without case or accents.
    pub(crate) fn has_word(&self, key: &str) -> bool {
        self.name
            .tokens
            .iter()
            .any(|word| self.name.key_of(word) == key)
    }

    /// Every drink that a word of the name stands for.
    pub(crate) fn drinks(&self) -> impl Iterator<Item = &'static Drink> {
        self.name.tokens.drinks()
    }
}
