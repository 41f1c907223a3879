//! A pasted recipe that has not been opened as a bowl yet. It holds every line of the text, whether
//! each goes in the bowl, and the user's answers so far.

use crate::punch::pages::message::LineAnswer;
use crate::punch::records::paste::{ChangedLine, PastedText};
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::{Bowl, Row, RowField, TypedNumber, UnitSystem};
use crate::punch::rules::cupboard::{Answers, Cupboard};
use crate::punch::rules::recipe::{self, Entry, MAX_INGREDIENTS, Recipe};

/// The fields that a line may be asked about, in the order of the questions.
const ASKABLE_FIELDS: [RowField; 3] = [RowField::Amount, RowField::Size, RowField::Strength];

pub(super) struct Draft {
    /// The locale that the text was read in.
    pub(super) locale: Locale,
    pub(super) lines: Vec<Line>,
    /// The recipe's whole method, which may be longer than a bowl's notes can be.
    pub(super) notes: String,
    /// The bowl that the included lines make. It is rebuilt after each change.
    pub(super) bowl: Bowl,
    /// What `bowl` is rebuilt from: the recipe's name and units, with no rows.
    empty_bowl: Bowl,
    /// What the host has said of drinks before.
    answers: Answers,
    pub(super) servings: Option<u32>,
    /// The units that the user measures in.
    pub(super) user_system: UnitSystem,
    /// Whether `bowl` is in `user_system`. The lines always keep the recipe's own units.
    pub(super) is_converted: bool,
}

/// A line of the text, or one drink of a line that names several.
pub(super) struct Line {
    /// The line as it was pasted.
    pub(super) source: String,
    pub(super) is_included: bool,
    /// It is `None` for a line that has never been taken as an ingredient, such as a heading.
    pub(super) row: Option<Row>,
    /// The fields that needed an answer at first. They stay, so that an answer can be changed.
    pub(super) asked_fields: Vec<RowField>,
    /// The user is asked whether the line goes in. That question stays too, once answered.
    pub(super) is_optional: bool,
    /// The user has moved or answered the line, so it is kept as it is when the text is edited.
    is_changed_by_user: bool,
    /// It is a further drink of a left-out line that the user has put in.
    continues_previous: bool,
}

impl Line {
    fn new(entry: &Entry, bowl: &Bowl, answers: &Answers, locale: Locale) -> Self {
        let mut line = Self {
            source: entry.source.clone(),
            is_included: false,
            row: None,
            asked_fields: Vec::new(),
            is_optional: false,
            is_changed_by_user: false,
            continues_previous: false,
        };
        if !entry.is_title {
            let mut row = bowl.row_for(entry, locale);
            answers.fill_in(&mut row, locale);
            let has_problem = |field: &RowField| row.problem(*field).is_some();
            line.is_included = true;
            line.asked_fields = ASKABLE_FIELDS.into_iter().filter(has_problem).collect();
            line.is_optional = row.is_unconfirmed;
            line.row = Some(row);
        }
        line
    }

    /// Whether it is the first or only drink of a line of the text with these words.
    fn starts(&self, source: &str) -> bool {
        !self.continues_previous && self.source == source
    }

    pub(super) fn needs_answer(&self) -> bool {
        self.is_included
            && self
                .row
                .as_ref()
                .is_some_and(|row| row.ingredient().is_none())
    }
}

impl Draft {
    /// `recipe` is what was read from `pasted`, whose answers are carried over. `user_system` is
    /// also used if the recipe's own units do not show a system.
    pub(super) fn new(
        recipe: &Recipe,
        pasted: &PastedText,
        answers: Answers,
        user_system: UnitSystem,
        locale: Locale,
    ) -> Self {
        let empty_bowl = Bowl::empty_for_recipe(recipe, user_system);
        let entries = recipe.entries.iter();
        let mut draft = Self {
            locale,
            lines: entries
                .map(|entry| Line::new(entry, &empty_bowl, &answers, locale))
                .collect(),
            notes: recipe.notes(),
            bowl: empty_bowl.clone(),
            empty_bowl,
            answers,
            servings: recipe.servings,
            user_system,
            is_converted: pasted.is_converted,
        };
        for changed in &pasted.changed_lines {
            draft.carry_over(changed);
        }
        draft.rebuild_bowl();
        draft
    }

    /// The lines that the user has moved or answered, in the form in which they are saved.
    pub(super) fn changed_lines(&self) -> Vec<ChangedLine> {
        let mut changed = Vec::new();
        for (index, line) in self.lines.iter().enumerate() {
            if line.is_changed_by_user
                && let Some(row) = &line.row
            {
                let so_far = self.lines[..=index].iter();
                changed.push(ChangedLine {
                    source: line.source.clone(),
                    repeat: so_far.filter(|other| other.starts(&line.source)).count() - 1,
                    is_included: line.is_included,
                    row: row.clone(),
                });
            }
        }
        changed
    }

    /// Makes the user's change again. Returns `None` if its line is no longer in the text.
    fn carry_over(&mut self, changed: &ChangedLine) -> Option<()> {
        let start = (0..self.lines.len())
            .filter(|index| self.lines[*index].starts(&changed.source))
            .nth(changed.repeat)?;
        if self.lines[start].row.is_none() {
            let drinks = self.read_as_ingredients(start);
            if !drinks.is_empty() {
                self.lines.splice(start..=start, drinks);
            }
        }
        let (first, rest) = self.lines[start..].split_first_mut()?;
        let further = rest.iter_mut().take_while(|line| line.continues_previous);
        let is_same_drink = |row: &Row| row.name == changed.row.name;
        let mut drinks = [first].into_iter().chain(further);
        let line = drinks.find(|line| line.row.as_ref().is_some_and(is_same_drink))?;
        line.row = Some(changed.row.clone());
        line.is_included = changed.is_included;
        line.is_changed_by_user = true;
        Some(())
    }

    /// Reads a line that was not taken as an ingredient as one. It may name several drinks.
    fn read_as_ingredients(&self, index: usize) -> Vec<Line> {
        let source = &self.lines[index].source;
        let entries = recipe::read_as_ingredient(source, self.locale);
        let line = |(place, entry)| Line {
            source: source.clone(),
            is_changed_by_user: true,
            continues_previous: place > 0,
            ..Line::new(entry, &self.empty_bowl, &self.answers, self.locale)
        };
        entries.iter().enumerate().map(line).collect()
    }

    /// Has the cupboard remember the answers about the drinks that go in.
    pub(super) fn remember_answers(&self, cupboard: &mut Cupboard) {
        let shop_locale = self.empty_bowl.shop_locale(self.locale);
        for line in self.lines.iter().filter(|line| line.is_included) {
            let Some(row) = &line.row else {
                continue;
            };
            // A line that could not be read has its whole text for a name, amounts and all.
            if row.name == line.source && row.name.contains(char::is_numeric) {
                continue;
            }
            for field in &line.asked_fields {
                cupboard.remember(row, *field, shop_locale);
            }
        }
    }

    /// Whether showing the recipe in the user's units would change it.
    pub(super) fn is_in_other_units(&self) -> bool {
        let is_foreign = |row: &Row| !self.user_system.has_unit(row.unit);
        let mut rows = self.lines.iter().filter_map(|line| line.row.as_ref());
        self.empty_bowl.system != self.user_system || rows.any(is_foreign)
    }

    pub(super) fn convert(&mut self, is_converted: bool) {
        self.is_converted = is_converted;
        self.rebuild_bowl();
    }

    /// Applies an answer to the line at `index`. It does nothing if there is no such ingredient.
    pub(super) fn answer(&mut self, index: usize, answer: LineAnswer) {
        let Some(line) = self.lines.get_mut(index) else {
            return;
        };
        let Some(row) = &mut line.row else {
            return;
        };
        match answer {
            LineAnswer::GoesIn(goes_in) => {
                row.is_unconfirmed = false;
                line.is_included = goes_in;
            }
            LineAnswer::Typed(field, text) => *row.field_mut(field) = TypedNumber::typed(&text),
            LineAnswer::Usual(field, value) => row.set_answer(field, value, self.locale),
            LineAnswer::Unit(Some(unit)) => {
                row.choose_unit(unit, self.empty_bowl.shop_locale(self.locale))
            }
            LineAnswer::Unit(None) => return,
        }
        line.is_changed_by_user = true;
        self.rebuild_bowl();
    }

    /// Moves a line into the bowl or out of it. Returns false if the bowl has no room for it.
    pub(super) fn try_toggle_line(&mut self, index: usize) -> bool {
        let Some(line) = self.lines.get(index) else {
            return true;
        };
        let new_lines = match line.row {
            Some(_) => Vec::new(),
            None => self.read_as_ingredients(index),
        };
        let rows_needed = new_lines.len().max(1);
        if !line.is_included && self.bowl.rows.len() + rows_needed > MAX_INGREDIENTS {
            return false;
        }

        let line = &mut self.lines[index];
        line.is_included = !line.is_included;
        line.is_changed_by_user = true;
        if let Some(row) = &mut line.row {
            row.is_unconfirmed = false;
        }
        if !new_lines.is_empty() {
            self.lines.splice(index..=index, new_lines);
        }
        self.rebuild_bowl();
        true
    }

    fn rebuild_bowl(&mut self) {
        let included = self.lines.iter().filter(|line| line.is_included);
        self.bowl = Bowl {
            rows: included.filter_map(|line| line.row.clone()).collect(),
            ..self.empty_bowl.clone()
        };
        self.bowl.set_notes(&self.notes);
        if self.is_converted && self.is_in_other_units() {
            self.bowl.convert_to_system(self.user_system);
        }
    }
}
