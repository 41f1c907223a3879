//! The explicit form, `2 l "any name" (liquid, 40 %)`, for names that would be misread.

use super::amount::Measuring;
use super::class::Class;
use super::line::{Reading, is_measured};
use super::quantity::numbers;
use super::scan::{characters, scan};
use super::token::has;
use super::write::{write_percent, write_sized};
use super::{LONGEST_LINE, Problem};
use crate::punch::language::ByLanguage;
use crate::punch::{ByKind, Figure, Ingredient, Kind, Locale, Unit};

const KINDS: ByLanguage<ByKind<&str>> = ByLanguage {
    english: ByKind {
        liquid: "liquid",
        sugar: "sugar",
        ice: "ice",
        garnish: "garnish",
    },
    finnish: ByKind {
        liquid: "neste",
        sugar: "sokeri",
        ice: "jää",
        garnish: "koriste",
    },
    korean: ByKind {
        liquid: "액체",
        sugar: "설탕",
        ice: "얼음",
        garnish: "장식",
    },
};

pub(super) fn write(ingredient: &Ingredient, locale: Locale) -> String {
    let amount = ingredient.amount.map_or(String::new(), |amount| {
        // Of anything but a liquid, a plain American ounce is a weight.
        let fluid = amount.unit == Unit::UsOunce && ingredient.kind != Kind::Liquid;
        write_sized(
            &amount,
            if fluid && locale == Locale::EnUs {
                Locale::EnGb
            } else {
                locale
            },
        ) + " "
    });
    let percent = ingredient
        .percent
        .filter(|_| ingredient.kind == Kind::Liquid);
    let percent = percent.map_or(String::new(), |percent| {
        format!(", {}", write_percent(percent.value, locale))
    });
    let kind = KINDS[locale.language()][ingredient.kind];
    format!("{amount}\"{}\" ({kind}{percent})", ingredient.name)
}

pub(super) fn read(line: &str, locale: Locale) -> Option<Reading> {
    // From the first quote to the last, so that a name needs no escapes.
    let (amount, rest) = line.split_once('"')?;
    let (name, details) = rest.rsplit_once('"')?;
    let details = details.strip_prefix(" (")?.strip_suffix(')')?;
    let (word, percent) = details.split_once(',').unwrap_or((details, ""));
    let (language, kind) = KINDS
        .iter()
        .find_map(|(language, kinds)| Some((language, kinds.key_of(word)?)))?;
    let habits = locale.speaking(language);
    let figures = characters(&format!("{amount}•{percent}"));
    let (mut tokens, _) = scan(figures.get(..LONGEST_LINE).unwrap_or(&figures), habits);
    if has(&tokens, Class::NAME) || figures.len() > LONGEST_LINE {
        return None;
    }
    let found = numbers(&tokens, habits);
    let mut measuring = Measuring {
        tokens: &mut tokens,
        drink: None,
        kind,
        habits,
        problem: None,
    };
    let amount = measuring.amount(&found.quantities);
    let stated = found.percentages.first().map(|percent| percent.value);
    let percent = stated.filter(|value| *value <= 100.0).map(|value| Figure {
        value,
        assumed: false,
    });
    let ingredient = Ingredient {
        name: name.to_owned(),
        kind,
        amount,
        percent,
    };
    measuring.doubt(stated.is_some() && percent.is_none(), Problem::BadStrength);
    measuring.doubt(
        kind == Kind::Liquid && percent.is_none(),
        Problem::UnknownDrink,
    );
    measuring.doubt(!is_measured(&ingredient), Problem::NoAmount);
    Some((ingredient, measuring.problem))
}
