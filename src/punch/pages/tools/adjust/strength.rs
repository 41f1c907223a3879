//! "Change the strength". It changes the proportions and keeps the size and the taste, or it answers
//! "I want it at 8 %, so what do I add?" by solving for one row's amount or strength.

use super::answer::{error_answer, with_use_button};
use super::change_strength;
use crate::punch::pages::controls::drop_down;
use crate::punch::pages::message::{AdjustInput, StrengthBy};
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::tools::ToolView;
use crate::punch::pages::tools::tool_field::ToolField;
use crate::punch::pages::{Formatter, Html, Message, taste};
use crate::punch::rules::bowl::{Bowl, Row, Variable, round_for_measuring};
use crate::punch::rules::physics::IceState;
use crate::punch::rules::{Amount, Count, Kind, Measure};
use crate::ui::widgets::{el, labelled, segments, text_el};

/// Amounts that differ by no more than this share are the same to a cook.
const SAME_AMOUNT_SHARE: f64 = 0.005;
/// The answer by simply adding volumes is mentioned if it differs by more than this share.
const PLAIN_SUM_DIFFERENCE: f64 = 0.01;

#[derive(Default)]
pub(super) struct StrengthForm {
    /// It is `None` until the user has chosen from the list.
    pub(super) by: Option<StrengthBy>,
    /// Whether the wanted strength is that before or after the ice melts. It is before by default.
    pub(super) ice: Option<IceState>,
}

impl StrengthForm {
    pub(super) fn view(
        &self,
        panel: Html,
        strength: ToolField,
        open: &OpenBowl,
        format: &Formatter,
    ) -> ToolView {
        let (bowl, plan) = (&open.bowl, &format.text.plan);
        let mut options = vec![StrengthBy::Proportions];
        options.extend(bowl.variables().into_iter().map(StrengthBy::OneField));
        // A bowl with an empty field has no proportions to change, but that field can be solved for.
        let by = self
            .by
            .filter(|chosen| options.contains(chosen))
            .or_else(|| bowl.variable_left_empty().map(StrengthBy::OneField))
            .unwrap_or(StrengthBy::Proportions);

        let only_ice_state = only_ice_state(by, bowl);
        let ice = only_ice_state.or(self.ice).unwrap_or(IceState::Fresh);
        let answer = strength.value.map(|percent| match by {
            StrengthBy::Proportions => change_strength(open, Some(percent), format)
                .and_then(|changed| changed.answer(ice, format))
                .unwrap_or_else(|error| error_answer(error, format)),
            StrengthBy::OneField(variable) => {
                one_field_answer(bowl, variable, percent, ice, format)
            }
        });

        let options = options.into_iter().map(|by| (by, label(by, bowl, format)));
        let list = drop_down(options, by, |by| {
            Message::Adjust(AdjustInput::StrengthBy(by))
        });
        let fields = el("div.fields.uneven")
            .child(strength.field.view(plan.wanted_strength))
            .child(labelled(plan.by_changing, list));
        let on_pick_ice = |ice| Message::Adjust(AdjustInput::IceState(ice));
        let ice_choice = || segments(plan.ice_states.iter(), ice, on_pick_ice);
        let panel = panel
            .child(fields)
            .optional_child(only_ice_state.is_none().then(ice_choice));
        ToolView::joining(panel, answer)
    }
}

/// The state of the ice that the wanted strength must be for, or `None` if the user may choose.
fn only_ice_state(by: StrengthBy, bowl: &Bowl) -> Option<IceState> {
    let is_ice = |row: &Row| row.kind == Kind::Ice;
    match by {
        StrengthBy::OneField(Variable::Amount(index)) if is_ice(&bowl.rows[index]) => {
            Some(IceState::Melted)
        }
        StrengthBy::OneField(_) if bowl.rows.iter().any(is_ice) => None,
        _ => Some(IceState::Fresh),
    }
}

fn label(by: StrengthBy, bowl: &Bowl, format: &Formatter) -> String {
    let text = format.text;
    let name_of = |index: usize| format.row_name(&bowl.rows[index]);
    let StrengthBy::OneField(variable) = by else {
        return text.plan.proportions.to_owned();
    };
    match variable {
        Variable::Amount(index) => text.punch.amount_of.fill([&name_of(index)]),
        Variable::Strength(index) => text.punch.strength_of.fill([&name_of(index)]),
        Variable::NewMixer => text.plan.new_mixer.to_owned(),
    }
}

fn one_field_answer(
    bowl: &Bowl,
    variable: Variable,
    percent: f64,
    ice: IceState,
    format: &Formatter,
) -> ToolView {
    let solved = match bowl.solve(variable, percent, ice, format.locale) {
        Ok(solved) => solved,
        Err(error) => return error_answer(error, format),
    };
    let index = variable.row_index(bowl);
    let row = &solved.rows[index];

    let mut remarks = Vec::new();
    let headline = match (variable, row.amount()) {
        (Variable::Amount(_) | Variable::NewMixer, Some(amount)) => {
            let contents = solved.contents();
            let plain_sum_factor =
                contents.and_then(|contents| contents.factor_by_plain_sum(index, percent, ice));
            remarks.extend(exact_amount_remark(amount, row.kind, format));
            remarks.extend(
                plain_sum_factor.and_then(|factor| plain_sum_remark(amount, factor, format)),
            );
            amount_headline(bowl.rows.get(index), row, amount, format)
        }
        _ => {
            let strength = format.percent(row.percent().unwrap_or(0.0));
            format
                .text
                .plan
                .new_strength
                .fill([&format.row_name(row), &strength])
        }
    };
    let taste_remark = match (bowl.mixture(), solved.mixture()) {
        (Some(before), Some(after)) if before.flavour().is_some() => Some(text_el(
            "p",
            taste::describe_change(before, after, format.text),
        )),
        _ => None,
    };
    let answer = el("div.answer")
        .child(text_el("p.headline", &headline))
        .optional_child(taste_remark)
        .children(remarks.iter().map(|remark| text_el("p.hint", remark)));
    with_use_button(answer, solved, format)
}

/// Says how much to add or leave out to reach `total`. `old_row` is `None` for a new mixer.
fn amount_headline(old_row: Option<&Row>, row: &Row, total: Amount, format: &Formatter) -> String {
    let plan = &format.text.plan;
    let old_count = old_row.and_then(|old_row| count_in_unit_of(old_row, row));
    let difference = total.count.middle() - old_count.unwrap_or(0.0);
    let written = |count| {
        let amount = Amount { count, ..total };
        format.amount(round_for_measuring(amount, row.kind, format.system))
    };
    let name = format.row_name(row);
    let change = written(Count::exactly(difference.abs()));
    if difference.abs() <= total.count.middle() * SAME_AMOUNT_SHARE {
        plan.add_nothing.fill([&name, &written(total.count)])
    } else if difference > 0.0 {
        plan.add_more.fill([&name, &change, &written(total.count)])
    } else {
        plan.use_less.fill([&name, &change, &written(total.count)])
    }
}

/// The old row's amount in the new row's unit, since solving may have changed the unit.
/// Returns `None` if the old row had no amount.
fn count_in_unit_of(old_row: &Row, new_row: &Row) -> Option<f64> {
    let ratio = match (old_row.unit_size(), new_row.unit_size()) {
        (Some(old_size), Some(new_size)) => old_size / new_size,
        _ => 1.0,
    };
    Some(old_row.amount.number().ok()? * ratio)
}

/// Gives the exact amount, if rounding it for the headline has changed it noticeably.
fn exact_amount_remark(exact: Amount, kind: Kind, format: &Formatter) -> Option<String> {
    let rounded = round_for_measuring(exact, kind, format.system);
    let differs = (rounded.count.middle() / exact.count.middle() - 1.0).abs() > SAME_AMOUNT_SHARE;
    let can_be_measured = exact.unit.measure() != Measure::Piece;
    (differs && can_be_measured).then(|| format.text.plan.exactly.fill([&format.amount(exact)]))
}

/// Gives the amount that simply adding the volumes would call for, which is `factor` times the true
/// one, if that is noticeably different.
fn plain_sum_remark(exact: Amount, factor: f64, format: &Formatter) -> Option<String> {
    let by_plain_sum = Amount {
        count: exact.count.times(factor),
        ..exact
    };
    let differs = (factor - 1.0).abs() > PLAIN_SUM_DIFFERENCE;
    differs.then(|| {
        format
            .text
            .plan
            .plain_sum
            .fill([&format.amount(by_plain_sum)])
    })
}
