//! A bowl as text that reads back as the same bowl.

use super::title::Place;
use super::write::{write_percent, write_sized};
use super::{HEADING, is_line_end, quoted, read_line};
use crate::punch::{Amount, Ingredient, Kind, Locale, Unit};

/// Each level adds something that the reader might have assumed.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Detail {
    Least,
    /// The word "piece", and a strength of 0 %.
    PiecesAndZero,
    /// Any assumed size.
    Sizes,
    /// That the percentage is by volume.
    Vol,
}

pub(crate) fn write(title: &str, ingredients: &[Ingredient], locale: Locale) -> String {
    let title = one_line(title);
    let mut text = String::new();
    if !title.is_empty() {
        // With nothing after it, a title is told by its words alone.
        let place = if ingredients.is_empty() {
            Place::Other
        } else {
            Place::Apart
        };
        let plain = matches!(&*read_line(&title, locale, place), [entry] if entry.is_title && entry.ingredient.name == title);
        text = format!("{}{title}\n\n", if plain { "" } else { HEADING });
    }
    for ingredient in ingredients {
        text += &write_line(ingredient, locale);
        text.push('\n');
    }
    text
}

/// The plainest line that reads back as the ingredient, wherever it stands.
pub(crate) fn write_line(ingredient: &Ingredient, locale: Locale) -> String {
    let ingredient = Ingredient {
        name: one_line(&ingredient.name),
        ..*ingredient
    };
    let explicit = quoted::write(&ingredient, locale);
    for detail in [
        Detail::Least,
        Detail::PiecesAndZero,
        Detail::Sizes,
        Detail::Vol,
    ] {
        let line = plain(&ingredient, locale, detail);
        // Two ingredients are the same, up to rounding, if they are spelt out alike.
        if let [entry] = &*read_line(&line, locale, Place::First)
            && !entry.is_title
            && entry
                .problem
                .is_none_or(|problem| problem != super::Problem::Unclear)
            && quoted::write(&entry.ingredient, locale) == explicit
        {
            return line;
        }
    }
    explicit
}

fn plain(ingredient: &Ingredient, locale: Locale, detail: Detail) -> String {
    let amount = ingredient.amount.map_or(String::new(), |amount| {
        let package = matches!(amount.unit, Unit::Bottle | Unit::Can);
        let size = amount
            .size
            .filter(|size| package || !size.assumed || detail >= Detail::Sizes);
        let written = write_sized(&Amount { size, ..amount }, locale);
        match written.rsplit_once(' ') {
            // English counts lemons, not pieces of them.
            Some((number, "piece" | "pieces")) if detail == Detail::Least => number.to_owned(),
            _ => written,
        }
    });
    let percent = ingredient.percent.filter(|percent| {
        ingredient.kind == Kind::Liquid && (percent.value > 0.0 || detail >= Detail::PiecesAndZero)
    });
    let percent = percent.map_or(String::new(), |percent| {
        let vol = if detail >= Detail::Vol { " vol" } else { "" };
        format!(" ({}{vol})", write_percent(percent.value, locale))
    });
    let name = &ingredient.name;
    // After its amount, a Finnish name would have to be inflected.
    let line = match locale {
        Locale::Fi | Locale::Ko => format!("{name}{percent} {amount}"),
        _ => format!("{amount} {name}{percent}"),
    };
    line.trim().to_owned()
}

fn one_line(text: &str) -> String {
    let spaced = text.replace(is_line_end, " ");
    spaced.trim_matches(crate::input::is_blank).to_owned()
}
