//! Answers "What can I make?". It ranks recipes by how little the cupboard lacks for them, and
//! makes up a bowl if it lacks something for every one.

use super::{Cupboard, Item};
use crate::punch::rules::bowl::{Bowl, Row, UnitSystem};
use crate::punch::rules::physics::IceState;
use crate::punch::rules::product::{Likeness, Product};
use crate::punch::rules::recipe::NameFacts;
use crate::punch::rules::shopping::{Need, Needs};
use crate::punch::rules::{Kind, Locale, Unit};

/// A made-up bowl is no larger than this, however much the cupboard would give.
const MAX_COMPOSED_ML: f64 = 4000.0;

pub(crate) struct Ideas {
    /// The recipes for which the cupboard has anything, with the best first.
    pub(crate) ranked: Vec<Idea>,
    /// A bowl made up of what there is. It is `None` if a recipe can be made, or nothing balances.
    pub(crate) composed: Option<Idea>,
    pub(crate) best_buy: Option<BestBuy>,
}

pub(crate) struct Idea {
    /// The recipe with its swaps made. If the cupboard gives less than the whole, it is that small.
    pub(crate) bowl: Bowl,
    pub(crate) missing: Vec<Need>,
    /// Roughly how much of the bowl's volume is missing.
    missing_percent: u32,
    /// The ice and the garnish that are missing, which need not stop anyone.
    pub(crate) missing_extras: Vec<Need>,
    /// The cupboard has these, but the host has not said how much. `glasses` counts on enough.
    pub(crate) unmeasured: Vec<Need>,
    pub(crate) swaps: Vec<Swap>,
    /// How many glasses the cupboard gives, once what is missing has been bought.
    pub(crate) glasses: f64,
}

/// A like-for-like replacement.
pub(crate) struct Swap {
    pub(crate) wanted: Row,
    pub(crate) used: Row,
}

/// The one thing most worth buying.
pub(crate) struct BestBuy {
    pub(crate) need: Need,
    /// The indexes in `ranked` of the ideas that it brings closest.
    pub(crate) ideas: Vec<usize>,
    /// Whether it is all that those lack.
    pub(crate) completes_them: bool,
}

impl Cupboard {
    pub(crate) fn ideas(&self, recipes: &[Bowl], system: UnitSystem, locale: Locale) -> Ideas {
        let stock = Stock {
            cupboard: self,
            products: self.products(),
            no_needs: Needs::new(self, system.shop_locale(locale)),
        };
        let mut ranked: Vec<_> = recipes
            .iter()
            .filter_map(|recipe| stock.idea_for(recipe))
            .collect();
        ranked.sort_by_key(|idea| {
            let most_glasses_first = std::cmp::Reverse(idea.glasses as u64);
            (idea.missing.len(), idea.missing_percent, most_glasses_first)
        });
        let can_make_one = ranked.first().is_some_and(|idea| idea.missing.is_empty());
        if can_make_one {
            return Ideas {
                ranked,
                composed: None,
                best_buy: None,
            };
        }
        Ideas {
            composed: self.compose(system, locale),
            best_buy: best_buy(&ranked),
            ranked,
        }
    }

    fn compose(&self, system: UnitSystem, locale: Locale) -> Option<Idea> {
        let mut everything = Bowl::empty();
        let rows = self.items.iter().filter_map(|item| all_of(item, locale));
        everything.rows = rows.collect();
        let largest = everything.largest_balanced_bowl(locale)?;
        let millilitres = largest.mixture()?.millilitres();
        let mut bowl = largest
            .scaled_to(millilitres.min(MAX_COMPOSED_ML), IceState::Fresh)
            .ok()?;
        bowl.convert_to_system(system);
        let glasses = (millilitres / bowl.glass_millilitres().ok()?).floor();
        (glasses >= 1.0).then_some(Idea {
            bowl,
            missing: Vec::new(),
            missing_percent: 0,
            missing_extras: Vec::new(),
            unmeasured: Vec::new(),
            swaps: Vec::new(),
            glasses,
        })
    }
}

/// A row that pours all that is left of an item. A citrus fruit gives its juice. Returns `None` if
/// the item cannot be poured, or its amount, strength or taste is not known.
fn all_of(item: &Item, locale: Locale) -> Option<Row> {
    let left = item.amount_left().filter(|left| *left > 0.0)?;
    let mut whole = item.clone();
    let facts = NameFacts::of(&item.row.name);
    match (item.row.kind, item.unit()) {
        (Kind::Garnish, Unit::Piece) if facts.is_whole_citrus() => {
            let fruit = facts.drink?;
            let juice = fruit.juice_or_self();
            whole.row = Row::blank();
            whole.row.rename(juice.name(locale), locale, locale);
            whole.set_amount(left * fruit.size(Unit::Piece, locale)?, Unit::Millilitre);
        }
        (Kind::Liquid | Kind::Sugar, unit @ (Unit::Millilitre | Unit::Gram)) => {
            whole.set_amount(left, unit);
        }
        _ => return None,
    }
    let is_known = whole.row.ingredient().is_some() && whole.row.flavour().is_some();
    is_known.then_some(whole.row)
}

/// The cupboard, with each item's product worked out once.
struct Stock<'a> {
    cupboard: &'a Cupboard,
    products: Vec<Product>,
    /// An empty list, which each recipe's needs start from.
    no_needs: Needs,
}

/// A need, and the indexes of the items that can meet it.
struct Supply {
    need: Need,
    items: Vec<usize>,
    is_swap: bool,
}

impl Stock<'_> {
    /// Returns `None` if the recipe has an open question, or the cupboard has nothing for it.
    fn idea_for(&self, recipe: &Bowl) -> Option<Idea> {
        let millilitres = recipe.mixture()?.millilitres();
        let recipe_glasses = millilitres / recipe.glass_millilitres().ok()?;
        let mut needs = self.no_needs.clone();
        needs.add(recipe, 1.0);

        let mut idea = Idea {
            bowl: recipe.clone(),
            missing: Vec::new(),
            missing_percent: 0,
            missing_extras: Vec::new(),
            unmeasured: Vec::new(),
            swaps: Vec::new(),
            glasses: 0.0,
        };
        let mut supplies = Vec::new();
        for need in needs.all {
            if !need.is_essential {
                if !self.items_for(&need).any(Item::has_some) {
                    idea.missing_extras.push(need);
                }
            } else if let Some(supply) = self.supply_for(&need, recipe_glasses) {
                supplies.push(supply);
            } else if self
                .items_for(&need)
                .any(|item| item.amount_left().is_none())
            {
                idea.unmeasured.push(need);
            } else {
                idea.missing_percent += (need.amount? / millilitres * 100.0) as u32;
                idea.missing.push(need);
            }
        }
        let times = supplies
            .iter()
            .map(|supply| self.times_over(supply, &supplies))
            .reduce(f64::min)?;
        // The margin keeps a rounding error from turning 30 glasses into 29.
        idea.glasses = (recipe_glasses * times + 1e-6).floor();
        for supply in supplies.iter().filter(|supply| supply.is_swap) {
            let used = &self.cupboard.items[supply.items[0]].row;
            swap(&mut idea.bowl, &supply.need, used);
            idea.swaps.push(Swap {
                wanted: supply.need.row.clone(),
                used: used.clone(),
            });
        }
        if times < 1.0 {
            idea.bowl.scale(times);
        }
        Some(idea)
    }

    fn items_for(&self, need: &Need) -> impl Iterator<Item = &Item> {
        let items = self.cupboard.items.iter().zip(&self.products);
        items
            .filter(|(_, product)| product.likeness_to(&need.product) >= Likeness::OfThatKind)
            .map(|(item, _)| item)
    }

    /// The drink itself if there is any, and else the largest like-for-like one. Returns `None` if
    /// neither is enough for one glass.
    fn supply_for(&self, need: &Need, recipe_glasses: f64) -> Option<Supply> {
        let for_one_glass = need.amount? / recipe_glasses;
        let mut same = Vec::new();
        let mut similar = Vec::new();
        for (index, item) in self.cupboard.items.iter().enumerate() {
            if item.is_measured_in(need.unit) && self.amount_of(&[index]) > 0.0 {
                match self.products[index].likeness_to(&need.product) {
                    Likeness::Same | Likeness::OfThatKind => same.push(index),
                    Likeness::Similar => similar.push(index),
                    Likeness::Different => {}
                }
            }
        }
        let is_swap = self.amount_of(&same) < for_one_glass;
        let items = if is_swap {
            let by_amount =
                |a: &usize, b: &usize| self.amount_of(&[*a]).total_cmp(&self.amount_of(&[*b]));
            vec![similar.into_iter().max_by(by_amount)?]
        } else {
            same
        };
        (self.amount_of(&items) >= for_one_glass).then(|| Supply {
            need: need.clone(),
            items,
            is_swap,
        })
    }

    fn amount_of(&self, items: &[usize]) -> f64 {
        let items = items.iter().map(|index| &self.cupboard.items[*index]);
        items.filter_map(Item::amount_left).sum()
    }

    /// How many times the recipe the supply is enough for. Two rums may draw on one bottle, so the
    /// needs that share an item with it count too.
    fn times_over(&self, supply: &Supply, all: &[Supply]) -> f64 {
        let shares_an_item =
            |other: &&Supply| other.items.iter().any(|it| supply.items.contains(it));
        let sharing = all.iter().filter(shares_an_item);
        let needed: f64 = sharing.filter_map(|other| other.need.amount).sum();
        self.amount_of(&supply.items) / needed
    }
}

/// Puts the drink of `used` in the rows that `need` is for, and keeps their amounts.
fn swap(bowl: &mut Bowl, need: &Need, used: &Row) {
    let is_for_need = |row: &&mut Row| Product::of(row).key() == need.product.key();
    for row in bowl.rows.iter_mut().filter(is_for_need) {
        row.name.clone_from(&used.name);
        row.strength.clone_from(&used.strength);
        row.strength_scale = used.strength_scale;
        row.sugar.clone_from(&used.sugar);
        row.acid.clone_from(&used.acid);
        row.has_alcohol = used.has_alcohol;
    }
}

/// Of the ideas that lack the least, finds the thing that most of them lack. A tie goes to the
/// one that puts the most of the cupboard to use.
fn best_buy(ranked: &[Idea]) -> Option<BestBuy> {
    let fewest_missing = ranked.first()?.missing.len();
    let nearest = ranked
        .iter()
        .take_while(|idea| idea.missing.len() == fewest_missing);
    let candidates = nearest.clone().flat_map(|idea| &idea.missing).map(|need| {
        let lacks_it = |idea: &Idea| idea.missing.iter().any(|it| it.key() == need.key());
        let ideas = nearest.clone().enumerate();
        BestBuy {
            need: need.clone(),
            ideas: ideas
                .filter(|(_, idea)| lacks_it(idea))
                .map(|(index, _)| index)
                .collect(),
            completes_them: fewest_missing == 1,
        }
    });
    candidates.min_by_key(|candidate| {
        let ideas = candidate.ideas.iter().map(|index| &ranked[*index]);
        let from_cupboard = ideas.map(|idea| {
            idea.glasses as u64 * u64::from(100_u32.saturating_sub(idea.missing_percent))
        });
        std::cmp::Reverse((candidate.ideas.len(), from_cupboard.max()))
    })
}
