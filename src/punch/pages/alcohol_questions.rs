//! The questions under the rows of a bowl that seems to have no alcohol. Their answers decide
//! whether guests can be told so.

use super::edit::RowEdit;
use super::open_bowl::OpenBowl;
use super::{Formatter, Html, Message, questions};
use crate::punch::rules::Alcohol;
use crate::ui::widgets::el;

/// Returns `None` if there is nothing to ask. An answered question stays, so that its answer can be
/// changed.
pub(super) fn view(open: &OpenBowl, format: &Formatter) -> Option<Html> {
    // The rows' own questions come first, because their answers may settle these too.
    open.contents.as_ref()?;
    let bowl = &open.bowl;
    let mut asked = Vec::new();
    for (index, row) in bowl.filled_rows() {
        let alcohol = row.alcohol();
        if alcohol == Alcohol::Unknown || row.has_alcohol.is_some() {
            let on_answer =
                |has_alcohol| Message::edit_row(index, RowEdit::HasAlcohol(has_alcohol));
            asked.push(questions::does_it_have_alcohol(row, &on_answer, format));
        } else if alcohol == Alcohol::Present {
            // The bowl surely has alcohol, so no answer would change what guests are told.
            return None;
        }
    }
    asked.extend(questions::about_steps_with_alcohol(
        &bowl.steps_with_alcohol(),
        format,
    ));
    (!asked.is_empty()).then(|| el("div.alcohol-questions").children(asked))
}
