//! What to buy, in whole bottles.

use super::{Bowl, Contents};
use crate::punch::Kind;

/// Rounding in the arithmetic must not buy a whole extra bottle.
const HAIR: f64 = 1e-6;

pub(crate) struct Purchase {
    /// The first row that needs it. Its bottle and price count.
    pub(crate) row: usize,
    pub(crate) is_liquid: bool,
    /// Of a liquid, from every row with its name and strength.
    pub(crate) millilitres: f64,
    pub(crate) bottles: Option<Bottles>,
    /// The price is for a bottle, or for the lot where there is no bottle.
    pub(crate) cost: Option<f64>,
}

#[derive(Clone, Copy)]
pub(crate) struct Bottles {
    pub(crate) count: f64,
    pub(crate) size: f64,
    pub(crate) left_over: f64,
}

impl Purchase {
    /// The list's lines while the bowl cannot be read, with no amounts.
    pub(crate) fn unknown(bowl: &Bowl) -> Vec<Self> {
        let rows = bowl.filled_rows();
        rows.map(|(place, _)| bowl.purchase(place, 0.0)).collect()
    }
}

impl Bowl {
    pub(crate) fn shopping(&self, contents: &Contents) -> Vec<Purchase> {
        let mut needs: Vec<(&super::Poured, f64)> = Vec::new();
        for poured in &contents.0 {
            let name = &poured.ingredient.name;
            let same = needs.iter_mut().find(|(earlier, _)| {
                earlier.ingredient.kind == Kind::Liquid
                    && poured.ingredient.kind == Kind::Liquid
                    && !name.is_empty()
                    && earlier.ingredient.name.eq_ignore_ascii_case(name)
                    && earlier.percent() == poured.percent()
            });
            match same {
                Some((_, millilitres)) => *millilitres += poured.millilitres,
                None => needs.push((poured, poured.millilitres)),
            }
        }
        needs
            .into_iter()
            .map(|(poured, needed)| self.purchase(poured.row, needed))
            .collect()
    }

    fn purchase(&self, place: usize, needed: f64) -> Purchase {
        let row = &self.rows[place];
        let is_liquid = row.kind == Kind::Liquid;
        let size = row
            .entry(row.bottle_field())
            .positive()
            .ok()
            .filter(|_| is_liquid && row.problem(row.bottle_field()).is_none());
        let bottles = size.map(|size| {
            let count = (needed / size * (1.0 - HAIR)).ceil();
            Bottles {
                count,
                size,
                left_over: (count * size - needed).max(0.0),
            }
        });
        let cost = row
            .price
            .price()
            .ok()
            .map(|price| price * bottles.map_or(1.0, |bottles| bottles.count));
        Purchase {
            row: place,
            is_liquid,
            millilitres: needed,
            bottles,
            cost,
        }
    }
}
