//! Reads a recipe as people paste it in English, Finnish or Korean, and writes one back.
//!
//! [`read`] works in three steps:
//!
//! 1. `tokenized_line` cuts each line into tokens, with the words that `lexicon` knows.
//! 2. `document` decides which lines are the ingredient list, the name and the method.
//! 3. `line` reads each line of the list as an [`Ingredient`].
//!
//! The reader does not guess where a line could make two different bowls. It gives that line a
//! [`Problem`], and the page asks the user. `docs/reference/recipes.md` describes the behaviour.

mod class;
mod document;
#[cfg(any(test, fuzzing))]
mod invariants;
mod lexicon;
mod limits;
mod line;
mod mention;
mod missing_spaces;
mod number;
mod problem;
mod scanner;
mod sentence;
mod stock_line;
#[cfg(test)]
mod tests;
mod token;
mod tokenize;
mod tokenized_line;
mod unit_name;
mod write_amount;
mod write_recipe;

pub(crate) use document::{is_line_end, read, read_as_ingredient};
#[cfg(any(test, fuzzing))]
pub(crate) use invariants::check;
pub(crate) use limits::{LimitExceeded, MAX_INGREDIENTS, MAX_TEXT_BYTES};
pub(crate) use line::{NameFacts, find_drink, flavoured_strength, split_unit};
pub(crate) use mention::Mention;
pub(crate) use number::read_count;
pub(crate) use problem::Problem;
pub(crate) use sentence::Sentence;
pub(crate) use stock_line::{StockLine, read_stock_line};
pub(crate) use unit_name::unit_name;
pub(crate) use write_amount::{write_amount, write_count};
pub(crate) use write_recipe::write;

use super::{Ingredient, Kind};
use line::Reading;

/// Everything that the reader found in a text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Recipe {
    /// The name is empty if none was found.
    pub(crate) name: String,
    /// How many glasses the recipe says that it makes.
    pub(crate) servings: Option<u32>,
    /// The steps, one on each line.
    pub(crate) method: String,
    /// The lines that say how to make one of the ingredients, such as a syrup.
    sub_recipe_lines: Vec<String>,
    /// At least one entry for every line that is not blank, in order.
    pub(crate) entries: Vec<Entry>,
}

impl Recipe {
    /// The text that a bowl keeps as its notes: any sub-recipes, and then the method.
    pub(crate) fn notes(&self) -> String {
        let notes = format!("{}\n{}", self.sub_recipe_lines.join("\n"), self.method);
        notes.trim().to_owned()
    }
}

/// One line of the text, or one drink of a line that has several.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    /// The line as it was written. An amount and a name on lines of their own are joined into one.
    pub(crate) source: String,
    /// Whether the line is anything other than an ingredient: a heading, a step, a comment.
    /// Its text is then in `ingredient.name`.
    pub(crate) is_title: bool,
    pub(crate) ingredient: Ingredient,
    pub(crate) problem: Option<Problem>,
}

impl Entry {
    fn from_reading(source: &str, reading: Reading) -> Self {
        Self {
            source: source.to_owned(),
            is_title: false,
            ingredient: reading.ingredient,
            problem: reading.problem,
        }
    }

    /// The entry for a line that is not an ingredient.
    fn title(source: &str, text: &str) -> Self {
        Self {
            source: source.to_owned(),
            is_title: true,
            ingredient: Ingredient::named(text, Kind::Garnish),
            problem: None,
        }
    }

    /// Whether the entry is an ingredient that certainly goes into the bowl.
    fn goes_in(&self) -> bool {
        !self.is_title && self.problem != Some(Problem::MayNotGoIn)
    }
}
