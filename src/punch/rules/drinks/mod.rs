//! The drinks that Parlour knows, with their usual strengths, sizes, tastes and colours.
//!
//! "Drink" here covers every known ingredient, so sugar, ice and lemons are drinks too. All the
//! data is in `list.txt`, and no rule in the code knows a drink by its name. A row of that file is
//! `strength|facts|English names|Finnish names|Korean names`, under the heading of its group:
//!
//! ```text
//! @spirit|bottle=700 bottle.us=750
//! 40|colour=amber|cognac|konjakki|코냑,꼬냑
//! ```
//!
//! A drink's own facts override its group's, and those override the facts of the `@any` row.

mod facts;
mod fold;
mod group;
pub(super) mod hangul;
mod suggest;
#[cfg(test)]
mod tests;

pub(crate) use facts::Traits;
pub(super) use fold::{IGNORED, fold, is_letter, key_of, key_of_folded};
pub(super) use group::Group;
pub(crate) use suggest::suggest;

use super::language::ByLanguage;
use super::taste::Flavour;
use super::{Kind, Locale, Measure, Unit};
use crate::input::read_decimal;
use facts::Facts;
use std::sync::LazyLock;

/// One row of `list.txt`.
#[derive(Debug, PartialEq)]
pub(crate) struct Drink {
    pub(crate) kind: Kind,
    /// The strength in most markets. It is 0 for a soft drink.
    pub(super) percent: f64,
    pub(super) group: Group,
    /// Each language's names, separated by commas. The first is the main name. A name that starts
    /// with `-` is recognised but never suggested.
    pub(super) names: ByLanguage<&'static str>,
    /// The drink's own traits together with its group's.
    traits: Traits,
    own_facts: Facts,
    group_facts: Facts,
}

impl Drink {
    /// The main name in the locale's language, or in English if that language has none.
    pub(crate) fn name(&self, locale: Locale) -> &'static str {
        let names = match self.names[locale.language()] {
            "" => self.names.english,
            names => names,
        };
        names.split_once(',').map_or(names, |(first, _)| first)
    }

    pub(crate) fn is_alcoholic(&self) -> bool {
        self.percent > 0.0
    }

    /// The usual strength in per cent. Returns `None` if the name means two different drinks in
    /// that market, as "cider" does in the US.
    pub(crate) fn strength(&self, locale: Locale) -> Option<f64> {
        self.own_facts
            .number("percent", locale)
            .or(Some(self.percent))
    }

    /// The usual strength when the name has a flavour in it, as in "raspberry vodka".
    ///
    /// Returns `None` for a brand of unsweetened spirit, whose flavours can be of any strength,
    /// unless the list gives a figure for them.
    pub(super) fn flavoured_strength(&self, locale: Locale) -> Option<f64> {
        let is_unsweetened_brand =
            self.group == Group::Brand && self.own_facts.value("sugar").is_none();
        let fallback = if is_unsweetened_brand {
            None
        } else {
            Some(self.strength(locale).unwrap_or(self.percent))
        };
        self.own_facts.number("flavoured", locale).or(fallback)
    }

    /// Whether this name, before an alcoholic drink's, only gives its flavour: "lemon vodka".
    pub(super) fn can_be_a_flavour(&self) -> bool {
        !self.is_alcoholic() && !self.is_a_mixer()
    }

    /// The millilitres in the usual bottle, or `None` if the drink is not bought in bottles.
    pub(crate) fn bottle(&self, locale: Locale) -> Option<f64> {
        if self.kind != Kind::Liquid || self.has_trait(Traits::TAP_WATER) {
            return None;
        }
        self.size(Unit::Bottle, locale)
    }

    /// The usual millilitres in a bottle, can, glass, shot or piece of the drink. A piece of fruit
    /// counts as its juice. Returns `None` if there is no usual size, or if the unit is exact.
    pub(crate) fn size(&self, unit: Unit, locale: Locale) -> Option<f64> {
        let for_any_drink = usual_size(unit, locale);
        let for_group = self.group_facts.number(unit.id(), locale).or(for_any_drink);
        self.own_facts.number(unit.id(), locale).or(for_group)
    }

    /// Whether a recipe must say how large the bottle is. A drink with a bottle size of its own
    /// does not inherit this trait from its group.
    pub(super) fn comes_in_many_bottles(&self) -> bool {
        let has_own_size = self.own_facts.value("bottle").is_some();
        let traits = if has_own_size {
            self.own_facts.traits()
        } else {
            self.traits
        };
        traits.contains(Traits::MANY_BOTTLES)
    }

    /// The sugar and acid in 100 ml, or in 100 g of something dry. A fruit gives those of its
    /// juice. Returns `None` if the list lacks either figure.
    pub(super) fn flavour(&self) -> Option<Flavour> {
        let number = |name| read_decimal(self.juice_or_self().fact(name)?, &[]).ok();
        Some(Flavour::new(number("sugar")?, number("acid")?))
    }

    /// The name that the style sheet has for the drink's colour.
    pub(super) fn colour(&self) -> Option<&'static str> {
        self.juice_or_self().fact("colour")
    }

    /// The fruit that this juice is squeezed from.
    pub(crate) fn fruit(&self) -> Option<&'static Self> {
        by_english_name(self.fact("fruit")?)
    }

    /// The drink that replaces this one in an alcohol-free bowl, if soda water will not do.
    pub(super) fn twin(&self) -> Option<&'static Self> {
        by_english_name(self.fact("twin")?)
    }

    /// The most general of the drinks that can replace one another: white wine, for a riesling.
    pub(super) fn family(&self) -> Option<&'static Self> {
        by_english_name(self.fact("like")?)
    }

    /// The juice of a citrus fruit. Any other drink is returned as it is.
    pub(super) fn juice_or_self(&self) -> &Self {
        if self.group != Group::Citrus {
            return self;
        }
        let fruit = self.name(Locale::EnUs);
        let juice = all()
            .iter()
            .find(|drink| drink.fact("fruit") == Some(fruit));
        juice.unwrap_or(self)
    }

    /// The value of the drink's own fact, or else of its group's.
    fn fact(&self, name: &str) -> Option<&'static str> {
        self.own_facts.value(name).or(self.group_facts.value(name))
    }

    /// Whether the drink is water, a soft drink or tea, which can lengthen a bowl.
    pub(super) fn is_a_mixer(&self) -> bool {
        self.group == Group::Soda
    }

    /// Whether this is the bare word "juice", and not the juice of a particular fruit.
    pub(super) fn is_generic_juice(&self) -> bool {
        self.traits.contains(Traits::JUICE | Traits::GENERIC)
    }

    /// Whether the drink has any of these traits.
    pub(super) fn has_trait(&self, traits: Traits) -> bool {
        self.traits.intersects(traits)
    }
}

/// The usual millilitres in a unit such as a can or a shot, whatever is in it.
///
/// Returns `None` for an exact unit, and for one with no usual size.
pub(super) fn usual_size(unit: Unit, locale: Locale) -> Option<f64> {
    match unit.measure() {
        Measure::About(default) => LIST
            .default_facts
            .number(unit.id(), locale)
            .or(Some(default)),
        _ => None,
    }
}

/// The staples that any kitchen has or can soon get. Parlour adds them to adjust a bowl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Staple {
    Sour,
    Sweet,
    Plain,
    Fizzy,
    Creamy,
    Ice,
}

impl Staple {
    /// The drink that `list.txt` marks as this staple, with a fact such as `staple=sour`.
    pub(super) fn drink(self) -> Option<&'static Drink> {
        let id = match self {
            Self::Sour => "sour",
            Self::Sweet => "sweet",
            Self::Plain => "plain",
            Self::Fizzy => "fizzy",
            Self::Creamy => "creamy",
            Self::Ice => "ice",
        };
        all()
            .iter()
            .find(|drink| drink.own_facts.value("staple") == Some(id))
    }
}

/// The well-known drinks that a bowl's taste is compared with, each with its flavour.
pub(crate) fn landmarks() -> impl Iterator<Item = (&'static Drink, Flavour)> {
    let well_known = all()
        .iter()
        .filter(|drink| drink.has_trait(Traits::LANDMARK));
    well_known.filter_map(|drink| Some((drink, drink.flavour()?)))
}

/// One row of the list refers to another by its main English name, as in `fruit=lemon`. A fact cannot
/// hold a space, so an underscore stands for one.
fn by_english_name(name: &str) -> Option<&'static Drink> {
    let name = name.replace('_', " ");
    all().iter().find(|drink| drink.name(Locale::EnUs) == name)
}

/// Every drink, in the order of `list.txt`.
pub(super) fn all() -> &'static [Drink] {
    &LIST.drinks
}

#[derive(Default)]
struct List {
    drinks: Vec<Drink>,
    /// The facts of the `@any` row.
    default_facts: Facts,
}

static LIST: LazyLock<List> = LazyLock::new(parse_list);

fn parse_list() -> List {
    let mut list = List::default();
    let mut current_group = None;
    let mut group_facts = Facts::default();
    for row in include_str!("list.txt").lines() {
        let mut columns = row.split('|');
        let mut next_column = || columns.next().unwrap_or_default();
        let strength_or_heading = next_column();
        let facts = Facts(next_column());
        if let Some(group) = current_group
            && let Ok(percent) = read_decimal(strength_or_heading, &[])
        {
            list.drinks.push(Drink {
                kind: Group::kind(group),
                percent,
                group,
                names: ByLanguage::from_fn(|_| next_column()),
                traits: facts.traits() | group_facts.traits(),
                own_facts: facts,
                group_facts,
            });
        } else if strength_or_heading == "@any" {
            list.default_facts = facts;
        } else {
            current_group = Group::from_heading(strength_or_heading);
            group_facts = facts;
        }
    }
    list
}
