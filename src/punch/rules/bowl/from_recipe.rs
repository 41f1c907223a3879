//! Makes a bowl from what the recipe reader has found in a text.
//!
//! Where the reader was unsure, the row's field is left empty. The page then asks for it, and shows
//! no result until it is answered.

use super::{Bowl, Origin, Row, TypedNumber, UnitSystem, cut_to_name_length};
use crate::punch::rules::recipe::{self, Entry, Problem, Recipe};
use crate::punch::rules::{Alcohol, Kind, Locale};

impl Bowl {
    /// A bowl with a row for every ingredient, including those that have an open question.
    pub(crate) fn from_recipe(recipe: &Recipe, locale: Locale) -> Self {
        let mut bowl = Self::empty_for_recipe(recipe, UnitSystem::Metric);
        bowl.rows = ingredient_lines(recipe)
            .map(|line| bowl.row_for(line, locale))
            .collect();
        bowl.set_notes(&recipe.notes());
        bowl
    }

    /// Returns a bowl of the ingredients that have no open question, and the text of the other lines.
    pub(crate) fn from_clear_lines(recipe: &Recipe, locale: Locale) -> (Self, Vec<String>) {
        let mut bowl = Self::empty_for_recipe(recipe, UnitSystem::Metric);
        let mut unclear_lines = Vec::new();
        for line in ingredient_lines(recipe) {
            let row = bowl.row_for(line, locale);
            if row.ingredient().is_some() {
                bowl.rows.push(row);
            } else {
                unclear_lines.push(line.source.clone());
            }
        }
        // A line that names several drinks is reported once.
        unclear_lines.dedup();
        bowl.set_notes(&recipe.notes());
        (bowl, unclear_lines)
    }

    /// A bowl with the recipe's name and system of units, but no rows. `fallback` is the system for
    /// a recipe that shows none, because it uses only units such as spoons and cans.
    pub(crate) fn empty_for_recipe(recipe: &Recipe, fallback: UnitSystem) -> Self {
        let mut bowl = Self {
            name: cut_to_name_length(&recipe.name),
            ..Self::empty()
        };
        bowl.convert_to_system(most_used_system(recipe).unwrap_or(fallback));
        bowl
    }

    /// The row that a line of a recipe would become in this bowl.
    pub(crate) fn row_for(&self, line: &Entry, locale: Locale) -> Row {
        let ingredient = &line.ingredient;
        let mut row = Row::from_ingredient(ingredient, locale);

        let size_in_recipe = row.size.clone();
        row.assume_sizes(
            recipe::find_drink(&row.name, locale),
            self.shop_locale(locale),
        );
        // If the reader chose not to assume a size, as for "beer 500", it must be asked for.
        let is_size_unknown = ingredient.amount.is_some() && ingredient.millilitres().is_none();
        if !size_in_recipe.is_empty() || is_size_unknown {
            row.size = size_in_recipe;
        }

        if matches!(
            line.problem,
            Some(Problem::AmbiguousNumber | Problem::Unclear)
        ) {
            // The whole line becomes the name, so that the user sees what to answer from.
            row.name = cut_to_name_length(line.source.trim());
            row.amount = TypedNumber::default();
        }
        if matches!(line.problem, Some(Problem::BadStrength | Problem::Unclear)) {
            row.strength = TypedNumber::default();
        }
        if ingredient.amount.is_none() && row.kind == Kind::Liquid {
            row.set_unit(self.system.small_unit());
        }
        // A 0 % that the name does not explain was stated in the line, so it counts as typed.
        if row.has_preset_zero_strength() && row.alcohol() != Alcohol::Absent {
            row.strength.origin = Origin::Typed;
        }
        // "Ice for serving" and "sugar to taste" have no amount and need none, as a garnish does.
        if line.problem.is_none() && row.ingredient().is_none() {
            row.choose_kind(Kind::Garnish);
        }
        row.is_unconfirmed = line.problem == Some(Problem::MayNotGoIn);
        row
    }
}

fn ingredient_lines(recipe: &Recipe) -> impl Iterator<Item = &Entry> {
    recipe.entries.iter().filter(|line| !line.is_title)
}

/// The system that most of the recipe's lines are measured in. Spoons are not counted, because
/// recipes everywhere use them.
fn most_used_system(recipe: &Recipe) -> Option<UnitSystem> {
    let lines_in = |system: &UnitSystem| {
        let amounts = recipe
            .entries
            .iter()
            .filter_map(|line| line.ingredient.amount);
        amounts
            .filter(|amount| system.units().contains(&amount.unit) && !amount.unit.is_spoon())
            .count()
    };
    // A tie goes to the last system, so metric loses it: American recipes buy their soda in litres.
    UnitSystem::ALL
        .into_iter()
        .filter(|system| lines_in(system) > 0)
        .max_by_key(lines_in)
}
