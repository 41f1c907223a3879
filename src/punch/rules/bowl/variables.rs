//! Lists the fields that could be changed to give a bowl another strength. `Bowl::solve` then finds
//! the value of the one that the user chooses.

use super::{Bowl, Variable};
use crate::punch::rules::Kind;

impl Bowl {
    /// Every amount that affects the strength, then a new mixer, then every liquid's strength.
    pub(crate) fn variables(&self) -> Vec<Variable> {
        let mut variables = Vec::new();
        for (index, row) in self.filled_rows() {
            if row.kind != Kind::Garnish {
                variables.push(Variable::Amount(index));
            }
        }
        if !self.is_full() {
            variables.push(Variable::NewMixer);
        }
        for (index, row) in self.filled_rows() {
            if row.kind == Kind::Liquid {
                variables.push(Variable::Strength(index));
            }
        }
        variables
    }

    /// The first of [`Self::variables`] whose field has nothing in it.
    pub(crate) fn variable_left_empty(&self) -> Option<Variable> {
        self.variables()
            .into_iter()
            .find(|variable| match *variable {
                Variable::Amount(index) => self.rows[index].amount.is_empty(),
                Variable::Strength(index) => self.rows[index].strength.is_empty(),
                Variable::NewMixer => false,
            })
    }
}
