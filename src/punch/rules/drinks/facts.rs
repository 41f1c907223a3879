//! Reads the facts column of `list.txt`, such as `thick colour=amber bottle=700 bottle.us=750`.
//!
//! A bare word is one of the [`Traits`]. Any other fact has a value, which is a word or a number.
//! A number may be limited to one market, as `bottle.us` is.

use crate::input::read_decimal;
use crate::punch::rules::Locale;

bitflags::bitflags! {
    /// The yes-or-no facts about a drink. `list.txt` writes these names in lower case.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub(crate) struct Traits: u32 {
        /// The name covers a whole family, so a name beside it says more: "amaretto liqueur".
        const GENERIC = 1;
        /// The drink is a juice. A bare number can count only the fruit that it is squeezed from.
        const JUICE = 1 << 1;
        /// The drink's name is also that of its leaves or beans, and of a flavour: "coffee".
        const BREWED = 1 << 2;
        /// The word turns the drink before it into a dry thing: "coffee powder".
        const DRY = 1 << 3;
        /// The liquid is much heavier than water, as honey is.
        const THICK = 1 << 4;
        /// A percentage beside the name is of fat.
        const FATTY = 1 << 5;
        /// A percentage beside the name is of alcohol, though the drink usually has none.
        const FERMENTS = 1 << 6;
        /// The drink's bottles differ so widely that a recipe must say which it means.
        const MANY_BOTTLES = 1 << 8;
        /// The word names a cut of fruit that is not squeezed.
        const UNSQUEEZED = 1 << 9;
        /// A cup of this fruit means pieces of the fruit, and not its juice.
        const FRUIT_BY_THE_CUP = 1 << 10;
        /// A liqueur has the same name.
        const ALSO_LIQUEUR = 1 << 11;
        /// The drink comes from the tap, so nobody buys it.
        const TAP_WATER = 1 << 12;
        /// No drink is named after this food, so a spoonful or an ounce of it is the food itself.
        const NEVER_A_DRINK = 1 << 13;
        /// The word names a drink mix, which is mostly sugar unless it comes in a bottle.
        const POWDERED = 1 << 14;
        /// Before a number, the name is a verb: "Mix 1 l gin".
        const ALSO_VERB = 1 << 15;
        /// Acid would curdle the drink.
        const CREAMY = 1 << 16;
        /// The drink is sweetened without sugar.
        const DIET = 1 << 17;
        /// When the drink is sold frozen, it is a concentrate.
        const CONCENTRATE_IF_FROZEN = 1 << 18;
        /// The word makes the drink before it a concentrate.
        const CONCENTRATED = 1 << 19;
        /// The juice is bought as whole fruit and squeezed at home.
        const SQUEEZED = 1 << 20;
        /// Everyone knows how the drink tastes, so a bowl can be compared with it.
        const LANDMARK = 1 << 21;
        /// The drink goes into the bowl as it is served, because it would go flat or melt.
        const ADDED_LAST = 1 << 22;
    }
}

/// What a facts column says about one number.
#[derive(Clone, Copy)]
pub(super) enum ListedNumber {
    Usual(f64),
    /// The column has a `?`, which says that there is no usual value.
    Varies,
    /// The column does not mention the number.
    Missing,
}

impl ListedNumber {
    /// The usual value, or `fallback` if the column does not mention the number.
    pub(super) fn or(self, fallback: Option<f64>) -> Option<f64> {
        match self {
            Self::Usual(value) => Some(value),
            Self::Varies => None,
            Self::Missing => fallback,
        }
    }
}

/// The text of one facts column.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Facts(pub(super) &'static str);

impl Facts {
    pub(super) fn traits(self) -> Traits {
        self.0
            .split(' ')
            .filter_map(|fact| Traits::from_name(&fact.to_ascii_uppercase()))
            .collect()
    }

    /// The text after `name=`, if there is such a fact.
    pub(super) fn value(self, name: &str) -> Option<&'static str> {
        let mut facts = self.0.split(' ');
        facts.find_map(|fact| fact.strip_prefix(name)?.strip_prefix('='))
    }

    /// The number for the locale's market, or else the number for all markets.
    pub(super) fn number(self, name: &str, locale: Locale) -> ListedNumber {
        let name_in_market = [name, ".", locale.market()].concat();
        let Some(written) = self.value(&name_in_market).or_else(|| self.value(name)) else {
            return ListedNumber::Missing;
        };
        read_decimal(written, &[]).map_or(ListedNumber::Varies, ListedNumber::Usual)
    }
}
