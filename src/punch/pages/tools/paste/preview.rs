//! The preview of a pasted recipe: a summary of the bowl, its ingredients, the lines that were left
//! out, and the buttons that take it.

use super::ToolView;
use super::draft::{Draft, Line};
use super::line::{IngredientLine, shortened_source};
use crate::punch::pages::formatter::bowl_name;
use crate::punch::pages::message::PasteInput;
use crate::punch::pages::{Formatter, Html, Message, strength};
use crate::punch::rules::bowl::{Bowl, cut_to_notes_length};
use crate::punch::rules::recipe::MAX_INGREDIENTS;
use crate::ui::widgets::{button, el, sprite, switch, text_el};

/// `add_to` is the open bowl, if the user may add the recipe to it.
pub(super) fn view(
    draft: &Draft,
    add_to: Option<&Bowl>,
    max_left_out_shown: usize,
    format: &Formatter,
) -> ToolView {
    let format = &format.for_bowl(&draft.bowl);
    let can_convert = draft.is_in_other_units();
    let ingredients = draft.lines.iter().enumerate().filter_map(|(index, line)| {
        let row = line.row.as_ref()?;
        Some(
            IngredientLine {
                index,
                line,
                row,
                is_converted: can_convert && draft.is_converted,
                format,
            }
            .view(),
        )
    });
    let has_ingredients = !draft.bowl.rows.is_empty();
    let contents = el("div.outcome")
        .child(summary(draft, format))
        .optional_child(can_convert.then(|| units_switch(draft, format)))
        .child(el("ol.reading").children(ingredients))
        .optional_child(left_out_lines(draft, max_left_out_shown, format));
    ToolView {
        contents,
        main_buttons: has_ingredients.then(|| buttons(draft, add_to, format)),
    }
}

fn units_switch(draft: &Draft, format: &Formatter) -> Html {
    let label = format.text.paste.show_in[draft.user_system];
    let toggle = Message::Paste(PasteInput::Convert(!draft.is_converted));
    switch(label, draft.is_converted, toggle)
}

/// The bowl's name, strength and volume, and how many lines still need an answer.
fn summary(draft: &Draft, format: &Formatter) -> Html {
    let bowl = &draft.bowl;
    let paste = &format.text.paste;
    let answer = el("div.answer").attr("tabindex", "-1");
    if bowl.rows.is_empty() {
        return answer.child(text_el("p", paste.none_found));
    }
    let unanswered = draft
        .lines
        .iter()
        .filter(|line| line.needs_answer())
        .count();
    let blend = strength::blend_or_reason(bowl.contents().as_ref(), format.text);
    let headline = match blend {
        Ok(blend) => {
            let figures = [
                strength::as_text(bowl, blend, format),
                format.volume(blend.millilitres()),
            ];
            Some(figures.join(" · "))
        }
        Err(_) if unanswered > 0 => strength::lower_bound_as_text(bowl, format),
        Err(reason) => Some(reason.to_owned()),
    };
    let servings = draft
        .servings
        .filter(|count| *count > 0)
        .map(|count| match blend {
            Ok(blend) => {
                let each = format.volume(blend.millilitres() / f64::from(count));
                paste.servings_of.fill([&count, &each])
            }
            Err(_) => paste.servings.fill([&count]),
        });
    let has_method = !bowl.notes.is_empty();
    let method_remark = too_long_warning(&draft.notes, format)
        .or_else(|| has_method.then(|| text_el("p.hint", paste.keeps_method)));
    answer
        .child(text_el("h3", &bowl_name(bowl, format.text.bowls.unnamed)))
        .optional_child(headline.map(|headline| text_el("p.headline", &headline)))
        .optional_child(
            (unanswered > 0).then(|| text_el("p", &paste.questions.fill([&unanswered]))),
        )
        .optional_child(servings.map(|servings| text_el("p.hint", &servings)))
        .optional_child(method_remark)
}

/// Returns `None` if a bowl can hold all of these notes.
fn too_long_warning(notes: &str, format: &Formatter) -> Option<Html> {
    let kept = cut_to_notes_length(notes);
    if kept == notes {
        return None;
    }
    Some(text_el(
        "p.wrong",
        &format.text.paste.cuts_method.fill([&kept.chars().count()]),
    ))
}

/// "Open as a new bowl", and "Add to the bowl" if there is one to add to.
fn buttons(draft: &Draft, add_to: Option<&Bowl>, format: &Formatter) -> Html {
    let paste = &format.text.paste;
    let open_as_new = Message::Paste(PasteInput::Open);
    let buttons = el("div.buttons.main").child(button("button.primary", paste.open, open_as_new));
    let Some(open_bowl) = add_to else {
        return buttons;
    };

    let both_methods = [open_bowl.method(format.locale).trim(), &draft.bowl.notes].join("\n");
    let mut combined = open_bowl.clone();
    combined.rows.extend_from_slice(&draft.bowl.rows);
    combined.set_notes(both_methods.trim());
    let has_too_many = combined.rows.len() > MAX_INGREDIENTS;
    let add = button(
        "button",
        paste.add,
        Message::AddPastedRecipe(Box::new(combined)),
    );
    buttons
        .child(add.flag("disabled", has_too_many))
        .optional_child(
            has_too_many.then(|| text_el("p.hint", &paste.too_many.fill([&MAX_INGREDIENTS]))),
        )
        .optional_child(too_long_warning(both_methods.trim(), format))
}

/// The lines that were not taken as ingredients, each as a button that puts it in the bowl.
/// Returns `None` if there are none.
fn left_out_lines(draft: &Draft, max_shown: usize, format: &Formatter) -> Option<Html> {
    let paste = &format.text.paste;
    let lines = draft.lines.iter().enumerate();
    let left_out: Vec<_> = lines.filter(|(_, line)| line.row.is_none()).collect();
    if left_out.is_empty() {
        return None;
    }

    // A missed ingredient is likely to be near the others. So if not all lines can be shown, a
    // quarter of those shown come before the first ingredient and the rest after it.
    let first_ingredient = draft.lines.iter().position(|line| line.row.is_some());
    let preferred_start = first_ingredient.unwrap_or(0).saturating_sub(max_shown / 4);
    let hidden_count = left_out.len().saturating_sub(max_shown);
    let shown = left_out
        .iter()
        .skip(preferred_start.min(hidden_count))
        .take(max_shown);

    let item = |&(index, line): &(usize, &Line)| {
        let put_in = Message::Paste(PasteInput::ToggleLine(index));
        let button = button("button.quiet", &shortened_source(line), put_in).child(sprite("plus"));
        el("li").key(index).child(button)
    };
    let show_more = || {
        button(
            "button",
            paste.show_more,
            Message::Paste(PasteInput::ShowMore),
        )
    };
    let section = el("details.left-out")
        .child(text_el("summary", &paste.left_out.fill([&left_out.len()])))
        .child(text_el("p.hint", paste.put_in))
        .child(el("ol").children(shown.map(item)))
        .optional_child((hidden_count > 0).then(show_more));
    Some(section)
}
