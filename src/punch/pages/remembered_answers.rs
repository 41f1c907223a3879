//! Connects the bowl's rows with the cupboard, which remembers what the host has said of a drink.

use super::edit::{Edit, RowEdit};
use super::field::Field;
use crate::punch::records::cupboard;
use crate::punch::rules::Locale;
use crate::punch::rules::bowl::Bowl;
use crate::shell::Context;

/// After an edit that could raise a question about a row, answers it from the cupboard.
pub(super) fn fill_in(edit: &Edit, bowl: &mut Bowl, locale: Locale, cx: &mut Context) {
    let (Edit::Typed(Field::RowName(index), _)
    | Edit::Row(index, RowEdit::PickSuggestion { .. } | RowEdit::Unit(_))) = *edit
    else {
        return;
    };
    if let Some(row) = bowl.rows.get_mut(index) {
        cupboard::load(&mut cx.store).answers().fill_in(row, locale);
    }
}

/// If the edit has answered a question about a row, keeps the answer in the cupboard.
pub(super) fn remember(edit: &Edit, bowl: &Bowl, locale: Locale, cx: &mut Context) {
    let Some(row) = edit.row_index().and_then(|index| bowl.rows.get(index)) else {
        return;
    };
    match *edit {
        Edit::Typed(Field::Row(_, field), _) | Edit::Row(_, RowEdit::Answer(field, _)) => {
            let shop_locale = bowl.shop_locale(locale);
            cupboard::change(&mut cx.store, &|it| it.remember(row, field, shop_locale));
        }
        Edit::Row(_, RowEdit::HasAlcohol(_)) => {
            cupboard::change(&mut cx.store, &|it| it.remember_has_alcohol(row));
        }
        _ => {}
    }
}
