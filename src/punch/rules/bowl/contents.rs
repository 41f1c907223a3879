//! Reads a bowl's typed fields into numbers: how many millilitres each row adds, and how strong it is.

use super::{Bowl, Row, TypedNumber};
use crate::punch::rules::physics::Blend;
use crate::punch::rules::{Ingredient, Kind, Unit};

/// A row whose fields have all been read without a problem.
pub(crate) struct MeasuredRow {
    /// The row's index in the bowl.
    pub(crate) index: usize,
    pub(crate) ingredient: Ingredient,
    /// The volume that the row adds to the drink, once dissolved or melted.
    pub(crate) millilitres: f64,
}

impl MeasuredRow {
    /// The alcohol by volume, which is 0 for anything but a liquid.
    pub(crate) fn percent(&self) -> f64 {
        self.ingredient.percent.map_or(0.0, |percent| percent.value)
    }

    /// The volume in a measuring jug, before sugar dissolves or ice melts.
    pub(super) fn jug_millilitres(&self) -> f64 {
        match self.ingredient.kind {
            Kind::Garnish => 0.0,
            kind => self.millilitres / kind.yield_per_millilitre(),
        }
    }

    /// The weight of sugar or ice. A liquid counts as one gram a millilitre.
    pub(super) fn grams(&self) -> f64 {
        self.jug_millilitres() * self.ingredient.kind.density()
    }

    pub(super) fn blend(&self) -> Blend {
        Blend::of(self.ingredient.kind, self.millilitres, self.percent())
    }
}

/// Every row of a bowl but the blank ones, as numbers.
pub(crate) struct Contents {
    pub(crate) rows: Vec<MeasuredRow>,
}

impl Contents {
    /// Finds a row by its index in the bowl. A blank row is not found.
    pub(crate) fn row(&self, index: usize) -> Option<&MeasuredRow> {
        self.rows.iter().find(|row| row.index == index)
    }

    /// All the rows poured together.
    pub(crate) fn blend(&self) -> Blend {
        self.blend_of(|_| true)
    }

    /// Some of the rows poured together.
    pub(super) fn blend_of(&self, is_included: impl Fn(&MeasuredRow) -> bool) -> Blend {
        let included = self.rows.iter().filter(|row| is_included(row));
        included.fold(Blend::default(), |blend, row| blend + row.blend())
    }

    /// The sum of the rows' volumes, ice included, with no allowance for shrinking.
    pub(crate) fn sum_of_volumes(&self) -> f64 {
        self.rows.iter().map(|row| row.millilitres).sum()
    }
}

impl Bowl {
    /// Returns `None` while any row has a problem, so that no result leaves an ingredient out.
    pub(crate) fn contents(&self) -> Option<Contents> {
        let mut rows = Vec::new();
        for (index, row) in self.filled_rows() {
            let ingredient = row.ingredient()?;
            let millilitres = self.millilitres_of(&ingredient)?;
            rows.push(MeasuredRow {
                index,
                ingredient,
                millilitres,
            });
        }
        Some(Contents { rows })
    }

    fn millilitres_of(&self, ingredient: &Ingredient) -> Option<f64> {
        match ingredient.amount {
            Some(amount) if amount.unit == Unit::Part => {
                let in_jug = amount.count.middle() * self.part.positive().ok()?;
                Some(in_jug * ingredient.kind.yield_per_millilitre())
            }
            _ if ingredient.kind == Kind::Garnish => Some(0.0),
            _ => ingredient.millilitres(),
        }
    }

    /// The lowest strength that the bowl can have, however its open questions are answered.
    /// Returns `None` if an amount is missing, because that row could dilute the bowl without limit.
    pub(crate) fn least_percent(&self) -> Option<f64> {
        let mut weakest = self.clone();
        for row in weakest.rows.iter_mut().filter(|row| !row.is_blank()) {
            if row.kind == Kind::Liquid && row.strength.is_empty() {
                row.strength = TypedNumber::typed("0");
            }
            row.is_unconfirmed = false;
        }
        let contents = weakest.contents()?;

        // An optional row counts only if it is weaker than the bowl. Counting it lowers the bowl's
        // strength, which may rule out another optional row, so there is one round for each of them.
        let is_optional = |row: &&Row| row.is_unconfirmed;
        let is_certain = |row: &MeasuredRow| !self.rows[row.index].is_unconfirmed;
        let mut least = contents.blend_of(is_certain).percent();
        for _ in self.rows.iter().filter(is_optional) {
            let blend = contents.blend_of(|row| is_certain(row) || row.percent() < least);
            least = blend.percent();
        }
        Some(least)
    }
}
