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

use super::{Kind, Locale, Unit};
use crate::input::read_decimal;
use std::sync::LazyLock;

/// The millilitres that a drink's group gets wrong, by locale. A piece of fruit is its juice.
const SIZES: [(Unit, &str, [u16; 4]); 19] = [
    (Unit::Piece, "lemon,lemon juice", [45; 4]),
    (Unit::Piece, "lime,lime juice,egg white,espresso", [30; 4]),
    (Unit::Piece, "orange,orange juice", [80; 4]),
    (Unit::Piece, "grapefruit,grapefruit juice", [180; 4]),
    (Unit::Piece, "egg", [50; 4]),
    (Unit::Piece, "egg yolk", [18; 4]),
    (Unit::Piece, "sugar cube", [5; 4]),
    (Unit::Piece, "Melona", [75; 4]),
    (Unit::Piece, "ice block,crushed ice", [0; 4]),
    (Unit::Shot, "espresso", [30; 4]),
    (Unit::Can, "Red Bull,energy drink", [250; 4]),
    (Unit::Bottle, "Red Bull,energy drink", [250; 4]),
    (Unit::Bottle, "ginger beer,root beer", [330; 4]),
    (
        Unit::Can,
        "coconut milk,coconut cream,condensed milk",
        [400; 4],
    ),
    (Unit::Bottle, "tonic water", [1000, 1000, 1000, 300]),
    (Unit::Bottle, "soda water", [1000, 1000, 1000, 500]),
    (Unit::Bottle, "Chungha,Maehwasu", [300; 4]),
    (Unit::Bottle, "tea,coffee", [500; 4]),
    (Unit::Bottle, "Bacchus,yogurt", [100; 4]),
];

#[derive(Debug, PartialEq)]
pub(crate) struct Drink {
    pub(crate) kind: Kind,
    /// The usual strength; 0 for a soft drink.
    pub(crate) percent: f64,
    pub(super) group: Group,
    /// Comma-separated, by [`language`].
    pub(super) names: [&'static str; 3],
}

impl Drink {
    pub(crate) fn name(&self, locale: Locale) -> &'static str {
        let names = match self.names[language(locale)] {
            "" => self.names[0],
            names => names,
        };
        cut(names, ',').0
    }

    /// The usual shop package, in millilitres.
    pub(crate) fn bottle(&self, locale: Locale) -> Option<f64> {
        self.size(Unit::Bottle, locale)
            .filter(|_| self.kind == Kind::Liquid)
    }

    /// The usual millilitres in a bottle, can, glass, shot or piece of it.
    pub(crate) fn size(&self, unit: Unit, locale: Locale) -> Option<f64> {
        let own = SIZES
            .iter()
            .find(|(of, names, _)| *of == unit && names.split(',').any(|name| self.is(name)));
        match own {
            Some((.., sizes)) => Some(f64::from(sizes[locale as usize])).filter(|size| *size > 0.0),
            None => self.group.size(unit, locale),
        }
    }

    pub(super) fn is(&self, english_name: &str) -> bool {
        self.name(Locale::EnUs) == english_name
    }
}

/// The column of a locale's words: English, Finnish, Korean.
pub(super) fn language(locale: Locale) -> usize {
    (locale as usize).saturating_sub(1)
}

/// The text before and after a mark; all of it comes before one that is missing.
pub(super) fn cut(text: &str, mark: char) -> (&str, &str) {
    text.split_once(mark).unwrap_or((text, ""))
}

/// The lines of a data file: what each defines, and its words by [`language`].
pub(super) fn rows(mut file: &str) -> impl Iterator<Item = (&str, [&str; 3])> {
    std::iter::from_fn(move || {
        let line;
        (line, file) = cut(file, '\n');
        let (meaning, rest) = cut(line, '|');
        let (english, rest) = cut(rest, '|');
        let (finnish, korean) = cut(rest, '|');
        (!line.is_empty()).then_some((meaning, [english, finnish, korean]))
    })
}

pub(super) fn all() -> &'static [Drink] {
    static DRINKS: LazyLock<Vec<Drink>> = LazyLock::new(|| {
        let mut drinks = Vec::new();
        let (mut groups, mut group) = (Group::ALL.iter(), Group::Spirit);
        for (percent, names) in rows(include_str!("list.txt")) {
            match read_decimal(percent, &[]) {
                Ok(percent) => drinks.push(Drink {
                    kind: group.kind(),
                    percent,
                    group,
                    names,
                }),
                Err(_) => group = *groups.next().unwrap_or(&group),
            }
        }
        drinks
    });
    &DRINKS
}
