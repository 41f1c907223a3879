//! Up to version 3, a bowl's record also held its guests, its shopping list, its ticks and its
//! prices. This file turns those into parties and items for the cupboard.
//!
//! An upgrade can change only its own record. So the upgrade to version 4 puts `old-` before those
//! fields' names, a `Bowl` passes over them, and they are read here.

use super::fields::{new_row, read_number};
use super::{cupboard, party};
use crate::punch::rules::bowl::{Bowl, Origin, Row, TypedNumber};
use crate::punch::rules::cupboard::{Cupboard, Item};
use crate::punch::rules::party::{MAX_PARTY_BOWLS, Party, PartyBowl};
use crate::punch::rules::recipe::NameFacts;
use crate::punch::rules::shopping::Need;
use crate::punch::rules::{Kind, Locale, Unit};
use crate::store::{Record, Saved, Store};

pub(super) const PREFIX: &str = "old-";
/// The upgrade to version 2 adds this field to a bowl that has prices.
pub(super) const HAS_PRICES_OF_VERSION_1: &str = "first-prices";
pub(super) const FIELD_NAMES: [&str; 9] = [
    "guests",
    "each",
    "party",
    "twin",
    "own",
    "have",
    "bottle",
    "price",
    HAS_PRICES_OF_VERSION_1,
];
/// The glasses for each guest of a bowl that did not say.
const USUAL_GLASSES_EACH: f64 = 3.0;

/// What some old bowls held besides their recipes.
#[derive(Default)]
pub(crate) struct OldLists {
    /// Each has the id of its first bowl.
    pub(super) parties: Vec<(String, Party)>,
    pub(super) cupboard: Cupboard,
    /// The bowls that held any of it.
    bowls: Vec<(String, Bowl)>,
}

struct OldBowl {
    id: String,
    bowl: Bowl,
    /// The bowls on one shopping list had the same text here.
    list: Option<String>,
    /// The id of the bowl whose alcohol-free twin this is.
    twin_of: Option<String>,
    is_edited_twin: bool,
    /// It is `None` unless the bowl was planned for guests.
    guests: Option<f64>,
    glasses_each: f64,
    has_prices_of_version_1: bool,
    rows: Vec<OldRow>,
}

#[derive(Default)]
struct OldRow {
    /// A tick meant that the host had enough of it.
    is_ticked: bool,
    package_size: TypedNumber,
    price: TypedNumber,
}

/// Moves what the stored bowls hold of old lists into parties and the cupboard.
pub(crate) fn move_out_of_stored_bowls(store: &mut Store) {
    let ids = store.list(&[Bowl::KIND]);
    let records: Vec<_> = ids
        .iter()
        .filter_map(|(id, kind)| store.valid_record(*kind, id))
        .collect();
    let old_lists = OldLists::in_records(&records);
    old_lists.save(store);
    // If the storage is full, the old records stay, because they are the only lasting copy.
    if !store.has_unsaved() {
        for (id, bowl) in &old_lists.bowls {
            store.save(id, bowl);
        }
    }
}

impl OldLists {
    /// Records of other kinds are passed over.
    pub(crate) fn in_records(records: &[Record]) -> Self {
        let mut lists: Vec<Vec<OldBowl>> = Vec::new();
        for old in records.iter().filter_map(OldBowl::read) {
            let is_its_list = |list: &&mut Vec<OldBowl>| {
                old.list.is_some() && list[0].list == old.list && list.len() < MAX_PARTY_BOWLS
            };
            match lists.iter_mut().find(is_its_list) {
                Some(list) => list.push(old),
                None => lists.push(vec![old]),
            }
        }
        let mut found = Self::default();
        // The first of two prices for one thing is the one that is used, so the newest goes first.
        for list in lists.into_iter().rev() {
            found.parties.extend(party_for(&list));
            for old in list.into_iter().rev() {
                old.add_items_to(&mut found.cupboard);
                found.bowls.push((old.id, old.bowl));
            }
        }
        found
    }

    pub(crate) fn has_prices(&self) -> bool {
        let mut items = self.cupboard.items.iter();
        items.any(|item| !item.price.is_empty())
    }

    /// Adds the parties and the items to the store, without changing any that are there.
    pub(crate) fn save(&self, store: &mut Store) {
        if self.bowls.is_empty() {
            return;
        }
        let own_parties = party::all(store);
        for (id, party) in &self.parties {
            if own_parties.iter().all(|(own_id, _)| own_id != id) {
                store.save(id, party);
            }
        }
        cupboard::change(store, &|own| own.add_missing(&self.cupboard));
    }
}

impl OldBowl {
    /// Returns `None` if the record is not a bowl, or holds nothing that the user gave for a list.
    fn read(record: &Record) -> Option<Self> {
        let field = |name: &str| record.get(&[PREFIX, name].concat());
        let number = |name| read_number(field(name)?)?.positive().ok();
        let mut rows: Vec<OldRow> = Vec::new();
        for (name, value) in &record.fields {
            match (name.strip_prefix(PREFIX), rows.last_mut()) {
                (Some("have"), Some(row)) => row.is_ticked = true,
                (Some("bottle"), Some(row)) => row.package_size = read_number(value)?,
                (Some("price"), Some(row)) => row.price = read_number(value)?,
                _ => rows.extend(new_row(name, value).map(|_| OldRow::default())),
            }
        }
        let has_list = field("party").is_some() || field("guests").is_some();
        if !has_list && !rows.iter().any(OldRow::says_anything) {
            return None;
        }
        Some(Self {
            id: record.id.clone(),
            bowl: record.read_as()?,
            list: field("party").map(str::to_owned),
            twin_of: field("twin").map(str::to_owned),
            is_edited_twin: field("own").is_some(),
            guests: number("guests"),
            glasses_each: number("each").unwrap_or(USUAL_GLASSES_EACH),
            has_prices_of_version_1: field(HAS_PRICES_OF_VERSION_1).is_some(),
            rows,
        })
    }

    /// The volume that was planned for its guests, or else its own.
    fn millilitres(&self) -> f64 {
        match (self.guests, self.bowl.glass_millilitres()) {
            (Some(guests), Ok(glass)) => guests * self.glasses_each * glass,
            _ => self.bowl.mixture().map_or(0.0, |it| it.millilitres()),
        }
    }

    fn add_items_to(&self, cupboard: &mut Cupboard) {
        for (row, old) in self.bowl.rows.iter().zip(&self.rows) {
            if !old.says_anything() {
                continue;
            }
            let mut item = self.item_for(row, old);
            // A second price for one thing is kept as an item of its own, so that it is not lost.
            let has_other_price = cupboard.index_of(&item).is_some_and(|index| {
                let known = &cupboard.items[index];
                !known.price.is_empty() && !item.price.is_empty() && !known.has_price_of(&item)
            });
            if has_other_price {
                let mut price_alone = item.clone();
                price_alone.set_amount(0.0, item.row.unit);
                if !cupboard.is_full() && !cupboard.items.contains(&price_alone) {
                    cupboard.items.push(price_alone);
                }
                item.price = TypedNumber::default();
            }
            cupboard.add_all(vec![item]);
        }
    }

    fn item_for(&self, row: &Row, old: &OldRow) -> Item {
        let locale = self.bowl.shop_locale(NameFacts::of(&row.name).locale());
        let is_price_of_version_1 = self.has_prices_of_version_1 && !old.price.is_empty();
        let mut need = Need::as_named(row, &self.bowl, locale);
        // Lemon juice was bought as fruit, unless it had a bottle.
        if need.unit == Unit::Piece || !(old.has_typed_size() || is_price_of_version_1) {
            need = need.with_whole_fruit(locale);
        }

        let mut item = Item::none_of(&need.row);
        item.price.clone_from(&old.price);
        let size_in_field = old.package_size.positive().ok();
        let usual_size = match need.unit {
            Unit::Millilitre if row.kind == Kind::Liquid => {
                row.package_in_amount().or(size_in_field)
            }
            _ => row.package_in_amount(),
        };
        // A garnish was priced by its own unit, such as a cup.
        let garnish_unit = match row.unit_size() {
            Some(size) if row.kind == Kind::Garnish && row.unit.is_exact() => size,
            _ => 1.0,
        };
        match size_in_field {
            Some(size) if old.has_typed_size() => item.set_package_size(size * garnish_unit),
            // In version 1, a price with no bottle was for all of its row.
            _ if is_price_of_version_1 => item.assume_package_size(usual_size.or(need.amount)),
            _ if garnish_unit != 1.0 => item.assume_package_size(Some(garnish_unit)),
            _ => item.assume_package_size(usual_size),
        }
        match need.amount {
            _ if !old.is_ticked => {}
            Some(amount) => item.set_amount(amount.ceil(), need.unit),
            None => item.row.amount = TypedNumber::default(),
        }
        item
    }
}

impl OldRow {
    fn has_typed_size(&self) -> bool {
        self.package_size.origin == Origin::Typed && !self.package_size.is_empty()
    }

    fn says_anything(&self) -> bool {
        self.is_ticked || !self.price.is_empty() || self.has_typed_size()
    }
}

/// The party for the bowls of one list. Returns `None` for a lone bowl that was never planned.
fn party_for(list: &[OldBowl]) -> Option<(String, Party)> {
    // A pasted "Serves 12" was stored as 12 guests with one glass each. The bowl's glass still says that.
    if let [only] = list
        && only.list.is_none()
        && (only.guests.is_none() || only.glasses_each == 1.0 || only.twin_of.is_some())
        && !only.rows.iter().any(|row| row.is_ticked)
    {
        return None;
    }
    let is_planned_twin = |twin: &&OldBowl| {
        let is_its_bowl = |bowl: &OldBowl| {
            twin.twin_of.as_ref() == Some(&bowl.id)
                && bowl.twin_of.is_none()
                && bowl.guests.is_some()
        };
        twin.guests.is_some() && list.iter().any(is_its_bowl)
    };
    let (twins, mains): (Vec<_>, Vec<_>) = list.iter().partition(is_planned_twin);
    let first = mains.first()?;
    let mut party = Party::new(first.bowl.system);
    party.name.clone_from(&first.bowl.name);

    let total: f64 = mains.iter().map(|bowl| bowl.millilitres()).sum();
    let are_equal = mains
        .iter()
        .all(|it| it.millilitres() == first.millilitres());
    for main in &mains {
        let mut served = PartyBowl::new(main.id.clone());
        if !are_equal {
            served.share = typed(main.millilitres() / total * 100.0);
        }
        // A twin that was not edited is worked out again. Its record stays among the bowls.
        let edited_twin = twins
            .iter()
            .find(|twin| twin.is_edited_twin && twin.twin_of.as_ref() == Some(&main.id));
        served.alternative = edited_twin.map(|twin| twin.id.clone());
        party.bowls.push(served);
    }

    // Bowls on one list were planned for the same guests, so they are not added up.
    let most_guests = |bowls: &[&OldBowl]| bowls.iter().filter_map(|it| it.guests).reduce(f64::max);
    if let (Some(drinkers), Ok(glass)) = (most_guests(&mains), first.bowl.glass_millilitres()) {
        let without_alcohol = most_guests(&twins).map(f64::ceil);
        party.fields.guests = typed(drinkers.ceil() + without_alcohol.unwrap_or(0.0));
        party.fields.without_alcohol = without_alcohol.map(typed).unwrap_or_default();
        party.fields.glasses_each = typed(total / drinkers.ceil() / glass);
        party.fields.glass = typed(first.bowl.glass.positive().ok()?);
    }
    Some((first.id.clone(), party))
}

fn typed(value: f64) -> TypedNumber {
    TypedNumber::from_decimal(value, Origin::Typed, Locale::EnUs)
}
