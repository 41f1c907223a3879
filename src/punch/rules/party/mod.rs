//! A party, as the host has typed it: its guests, how much they drink, and which bowls they get.
//!
//! It holds no amounts. `plan` works out the size of each bowl, the alcohol-free twins and the
//! shopping list, `schedule` what to do when, and `budget` what would cost less.

mod budget;
mod plan;
mod schedule;
#[cfg(test)]
mod tests;

pub(crate) use budget::{Savings, savings};
pub(crate) use plan::{Batch, BowlFailure, Citrus, Guests, Plan, Request, Serving};
pub(crate) use schedule::{ByTask, ByWhen, Step, When, schedule};

use super::bowl::{Origin, StrengthScale, TypedNumber, UnitSystem, millilitres_in};
use super::money::read_price;
use super::recipe::split_unit;
use super::shopping::Purchase;
use super::{Kind, Locale, Measure};
use crate::InputError;
use crate::keyed::keyed;

pub(crate) const MAX_GUESTS: u32 = 10_000;
pub(crate) const MAX_PARTY_BOWLS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Party {
    pub(crate) name: String,
    pub(crate) fields: ByPartyField<TypedNumber>,
    /// A bare number for the glass counts this system's [small unit](UnitSystem::small_unit).
    pub(crate) system: UnitSystem,
    pub(crate) bowls: Vec<PartyBowl>,
    /// It is `None` until the host has been asked.
    pub(crate) citrus: Option<Citrus>,
    /// The keys of the list's lines for which the host uses something like it from the cupboard.
    pub(crate) swaps: Vec<String>,
    pub(crate) ticks: Vec<Tick>,
}

/// Names one of a party's number fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartyField {
    /// All the guests. While it is empty, each bowl is made as its recipe says.
    Guests,
    WithoutAlcohol,
    GlassesEach,
    Glass,
    /// A bowl that is stronger than this is made weaker.
    MaxPercent,
    Budget,
}

keyed!(ByPartyField for PartyField {
    guests: Guests,
    without_alcohol: WithoutAlcohol,
    glasses_each: GlassesEach,
    glass: Glass,
    max_percent: MaxPercent,
    budget: Budget,
});

/// One of the host's saved bowls, as a party serves it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct PartyBowl {
    pub(crate) id: String,
    /// Its share of all that is drunk, against the other bowls' shares.
    pub(crate) share: TypedNumber,
    /// The id of the bowl that the guests without alcohol get in its place. `None` is its twin.
    pub(crate) alternative: Option<String>,
}

/// A line of the shopping list that has been ticked off in the shop.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Tick {
    /// See `Need::key`.
    pub(crate) key: String,
    /// How many were on the list. The tick no longer counts if the list comes to ask for more.
    pub(crate) packages: u32,
}

/// What is wrong with one of a party's fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PartyError {
    Number(InputError),
    TooManyGuests,
    /// More guests take no alcohol than there are guests.
    MoreThanAll,
}

impl From<InputError> for PartyError {
    fn from(error: InputError) -> Self {
        Self::Number(error)
    }
}

impl PartyBowl {
    pub(crate) fn new(id: String) -> Self {
        Self {
            id,
            share: TypedNumber::new("1", Origin::Preset),
            alternative: None,
        }
    }
}

impl Party {
    pub(crate) fn new(system: UnitSystem) -> Self {
        let glass = match system {
            UnitSystem::Metric => "150",
            UnitSystem::Us | UnitSystem::Imperial => "5",
        };
        let fields = ByPartyField {
            glasses_each: TypedNumber::new("3", Origin::Preset),
            glass: TypedNumber::new(glass, Origin::Preset),
            ..ByPartyField::default()
        };
        Self {
            name: String::new(),
            fields,
            system,
            bowls: Vec::new(),
            citrus: None,
            swaps: Vec::new(),
            ticks: Vec::new(),
        }
    }

    /// The ids of all the bowls that it serves, each once.
    pub(crate) fn bowl_ids(&self) -> Vec<&String> {
        let mut ids = Vec::new();
        for bowl in &self.bowls {
            for id in [&bowl.id].into_iter().chain(&bowl.alternative) {
                if !ids.contains(&id) {
                    ids.push(id);
                }
            }
        }
        ids
    }

    /// Replaces each bowl's id with what `new_id` gives for it, unless that is `None`.
    pub(crate) fn change_bowl_ids(&mut self, new_id: &mut dyn FnMut(&str) -> Option<String>) {
        for bowl in &mut self.bowls {
            for id in [&mut bowl.id].into_iter().chain(&mut bowl.alternative) {
                if let Some(new_id) = new_id(id) {
                    *id = new_id;
                }
            }
        }
    }

    /// The new bowl gets the same share as the last, so that shares in per cent stay sensible.
    pub(crate) fn add_bowl(&mut self, id: String) {
        let mut bowl = PartyBowl::new(id);
        if let Some(last) = self.bowls.last() {
            bowl.share.clone_from(&last.share);
        }
        self.bowls.push(bowl);
    }

    /// Does nothing if there is no bowl at `index`.
    pub(crate) fn set_alternative(&mut self, index: usize, id: Option<String>) {
        if let Some(bowl) = self.bowls.get_mut(index) {
            bowl.alternative = id;
        }
    }

    /// Shares mean something only if there are guests to share between several bowls.
    pub(crate) fn has_shares(&self) -> bool {
        self.bowls.len() > 1 && !self.fields.guests.is_empty()
    }

    pub(crate) fn without_ticks(mut self) -> Self {
        self.ticks.clear();
        self
    }

    /// Reads a field. The glass is in millilitres. A field that may be empty is then `None`.
    pub(crate) fn value(&self, field: PartyField) -> Result<Option<f64>, PartyError> {
        let typed = &self.fields[field];
        let is_required = matches!(field, PartyField::GlassesEach | PartyField::Glass);
        if typed.is_empty() && !is_required {
            return Ok(None);
        }
        Ok(Some(match field {
            PartyField::Guests => match whole(typed.positive()?)? {
                guests if guests > f64::from(MAX_GUESTS) => return Err(PartyError::TooManyGuests),
                guests => guests,
            },
            PartyField::WithoutAlcohol => {
                let count = whole(typed.number()?)?;
                match self.value(PartyField::Guests) {
                    Ok(Some(all)) if count > all => return Err(PartyError::MoreThanAll),
                    _ => count,
                }
            }
            PartyField::GlassesEach => typed.positive()?,
            PartyField::Glass => self.glass_millilitres()?,
            PartyField::MaxPercent => match typed.percent(StrengthScale::Percent)? {
                0.0 => return Err(InputError::Zero.into()),
                percent => percent,
            },
            PartyField::Budget => read_price(typed)?,
        }))
    }

    /// The glass may be typed with a unit of its own, as "2 dl".
    fn glass_millilitres(&self) -> Result<f64, InputError> {
        let typed = &self.fields.glass;
        let locale = match self.system {
            UnitSystem::Imperial => Locale::EnGb,
            UnitSystem::Metric | UnitSystem::Us => Locale::EnUs,
        };
        match split_unit(&typed.text, Kind::Liquid, locale) {
            Some((number, unit)) if matches!(unit.measure(), Measure::Millilitres(_)) => {
                Ok(TypedNumber::typed(number).positive()? * millilitres_in(unit))
            }
            _ => Ok(typed.positive()? * millilitres_in(self.system.small_unit())),
        }
    }

    /// Returns `Ok(None)` while the number of guests is empty. Fails if a field that it needs is wrong.
    pub(crate) fn guests(&self) -> Result<Option<Guests>, PartyError> {
        let Some(all) = self.value(PartyField::Guests)? else {
            return Ok(None);
        };
        Ok(Some(Guests {
            all: all as u32,
            without_alcohol: self.value(PartyField::WithoutAlcohol)?.unwrap_or(0.0) as u32,
            millilitres_each: self.fields.glasses_each.positive()? * self.glass_millilitres()?,
        }))
    }

    /// How many packages were on the list when its line was ticked, or 0 if it never was.
    pub(crate) fn ticked_packages(&self, purchase: &Purchase) -> u32 {
        let key = purchase.need.key();
        let tick = self.ticks.iter().find(|tick| tick.key == key);
        tick.map_or(0, |tick| tick.packages)
    }

    pub(crate) fn is_ticked(&self, purchase: &Purchase) -> bool {
        f64::from(self.ticked_packages(purchase)) >= purchase.packages.max(1.0)
    }

    pub(crate) fn toggle_swap(&mut self, purchase: &Purchase) {
        let key = purchase.need.key();
        self.swaps.retain(|swapped| *swapped != key);
        if !purchase.is_swapped {
            self.swaps.push(key);
        }
    }

    pub(crate) fn toggle_tick(&mut self, purchase: &Purchase) {
        let was_ticked = self.is_ticked(purchase);
        let key = purchase.need.key();
        self.ticks.retain(|tick| tick.key != key);
        if !was_ticked {
            let packages = purchase.packages as u32;
            self.ticks.push(Tick { key, packages });
        }
    }
}

fn whole(number: f64) -> Result<f64, InputError> {
    if number.fract() == 0.0 {
        Ok(number)
    } else {
        Err(InputError::NotWhole)
    }
}
