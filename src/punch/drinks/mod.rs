//! Our own list of drinks, with their usual strengths and packages.
//!
//! `list.txt` has a section for each [`Group`], and a line for each drink:
//! `per cent|English|Finnish|Korean`. The first of a language's names is the drink's own, and a
//! name that starts with `-` is read but never suggested. A missing language takes the English.

mod fold;
mod group;
mod suggest;
#[cfg(test)]
mod tests;

pub(super) use fold::{SILENT, fold, is_hangul, is_letter, key, key_of};
pub(super) use group::{Group, usual_size};
pub(crate) use suggest::suggest;

use super::language::{ByLanguage, word_list};
use super::{Kind, Locale, Unit};
use crate::input::read_decimal;
use std::sync::LazyLock;

#[derive(Debug, PartialEq)]
pub(crate) struct Drink {
    pub(crate) kind: Kind,
    /// The usual strength; 0 for a soft drink.
    pub(crate) percent: f64,
    pub(super) group: Group,
    /// Comma-separated.
    pub(super) names: ByLanguage<&'static str>,
}

impl Drink {
    pub(crate) fn name(&self, locale: Locale) -> &'static str {
        let names = match self.names[locale.language()] {
            "" => self.names.english,
            names => names,
        };
        names.split_once(',').map_or(names, |(own, _)| own)
    }

    /// The usual shop package, in millilitres.
    pub(crate) fn bottle(&self, locale: Locale) -> Option<f64> {
        self.size(Unit::Bottle, locale)
            .filter(|_| self.kind == Kind::Liquid)
    }

    /// The usual millilitres in a bottle, can, glass, shot or piece of it.
    pub(crate) fn size(&self, unit: Unit, locale: Locale) -> Option<f64> {
        // Those that its group gets wrong. A piece of fruit is its juice.
        Some(match (unit, self.name(Locale::EnUs)) {
            (Unit::Piece, "lemon" | "lemon juice") => 45.0,
            (Unit::Piece, "lime" | "lime juice" | "egg white") => 30.0,
            (Unit::Piece, "orange" | "orange juice") => 80.0,
            (Unit::Piece, "grapefruit" | "grapefruit juice") => 180.0,
            (Unit::Piece, "egg") => 50.0,
            (Unit::Piece, "egg yolk") => 18.0,
            (Unit::Piece, "sugar cube") => 5.0,
            (Unit::Piece, "Melona") => 75.0,
            (Unit::Piece, "ice block" | "crushed ice") => return None,
            (Unit::Piece | Unit::Shot, "espresso") => 30.0,
            (Unit::Can | Unit::Bottle, "Red Bull" | "energy drink") => 250.0,
            (Unit::Can, "coconut milk" | "coconut cream" | "condensed milk") => 400.0,
            (Unit::Bottle, "ginger beer" | "root beer") => 330.0,
            (Unit::Bottle, "tonic water") if locale == Locale::Ko => 300.0,
            (Unit::Bottle, "soda water") if locale == Locale::Ko => 500.0,
            (Unit::Bottle, "tonic water" | "soda water") => 1000.0,
            (Unit::Bottle, "Chungha" | "Maehwasu") => 300.0,
            (Unit::Bottle, "tea" | "coffee") => 500.0,
            (Unit::Bottle, "Bacchus" | "yogurt") => 100.0,
            _ => return self.group.size(unit, locale),
        })
    }

    pub(super) fn is(&self, english_name: &str) -> bool {
        self.name(Locale::EnUs) == english_name
    }
}

pub(super) fn all() -> &'static [Drink] {
    static DRINKS: LazyLock<Vec<Drink>> = LazyLock::new(|| {
        let mut drinks = Vec::new();
        let mut section = None;
        for (first, names) in word_list(include_str!("list.txt")) {
            match (section, read_decimal(first, &[])) {
                (Some(group), Ok(percent)) => drinks.push(Drink {
                    kind: Group::kind(group),
                    percent,
                    group,
                    names,
                }),
                _ => section = Group::headed(first),
            }
        }
        drinks
    });
    &DRINKS
}
