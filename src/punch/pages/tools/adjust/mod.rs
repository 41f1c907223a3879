//! The Adjust tool, which has four purposes. Two of them scale the bowl by a typed `volume`, one
//! changes its `strength`, and one says how to `top_up` a bowl that has been partly drunk.

mod answer;
mod strength;
mod top_up;
mod volume;

use super::tool_field::ToolField;
use super::{ToolView, announce_answer};
use crate::punch::pages::ingredient_list::ingredient_list;
use crate::punch::pages::message::{AdjustInput, Purpose};
use crate::punch::pages::open_bowl::OpenBowl;
use crate::punch::pages::{Formatter, Html, Message, taste};
use crate::punch::rules::bowl::{Bowl, PlanError};
use crate::punch::rules::physics::IceState;
use crate::shell::Context;
use crate::ui::widgets::{el, segments, text_el};
use answer::{error_answer, with_use_button};
use strength::StrengthForm;
use top_up::TopUpForm;
use volume::VolumeForm;

#[derive(Default)]
pub(crate) struct AdjustTool {
    /// It is `None` until the user has chosen one, or the tool has found a top-up to go on with.
    purpose: Option<Purpose>,
    /// The text of the field for the wanted strength. Only a top-up has a field of its own.
    percent: String,
    vessel: VolumeForm,
    bottle: VolumeForm,
    strength: StrengthForm,
    pub(crate) top_up: TopUpForm,
}

/// The open bowl at the wanted strength, before it is scaled.
struct AtStrength {
    bowl: Bowl,
    /// What the new strength does to the taste. It is `None` if no strength was asked for.
    remark: Option<Html>,
}

/// What one way of scaling adds to the tool.
struct FieldsAndAnswer {
    fields: Html,
    /// It is `None` while a field is wrong, or one that is needed is empty.
    answer: Option<Result<ToolView, PlanError>>,
}

impl AdjustTool {
    pub(super) fn open(&mut self, open: &OpenBowl, cx: &mut Context) {
        self.top_up.refresh(open, cx);
        if self.top_up.is_begun {
            self.purpose.get_or_insert(Purpose::TopUp);
        }
    }

    /// Drops every choice of a row, because the rows may have moved.
    pub(crate) fn forget_row_indexes(&mut self) {
        self.bottle.limiting_row = None;
        self.strength.by = None;
    }

    /// The size of a bowl and the amount in a bottle are different things, so each has its own form.
    fn volume_form(&mut self) -> &mut VolumeForm {
        match self.purpose {
            Some(Purpose::UseUpIngredient) => &mut self.bottle,
            _ => &mut self.vessel,
        }
    }

    pub(crate) fn update(&mut self, input: AdjustInput, open: &OpenBowl, cx: &mut Context) {
        match input {
            AdjustInput::Purpose(purpose) => self.purpose = Some(purpose),
            AdjustInput::Percent(text) => self.percent = text,
            AdjustInput::Volume(text) => {
                let form = self.volume_form();
                form.text = text;
                form.unit.get_or_insert(open.bowl.system.large_unit());
            }
            AdjustInput::VolumeUnit(unit) => self.volume_form().unit = Some(unit),
            AdjustInput::LimitingRow(index) => self.bottle.limiting_row = index,
            AdjustInput::StrengthBy(by) => self.strength.by = Some(by),
            AdjustInput::IceState(ice) => self.strength.ice = Some(ice),
        }
        announce_answer(cx);
    }

    pub(super) fn view(&self, panel: Html, open: &OpenBowl, format: &Formatter) -> ToolView {
        let plan = &format.text.plan;
        let purpose = self.purpose.unwrap_or_default();
        let purposes = [
            (Purpose::FillVessel, plan.fill_vessel),
            (Purpose::UseUpIngredient, plan.use_up),
            (Purpose::ChangeStrength, plan.change_strength),
            (Purpose::TopUp, plan.top_up),
        ];
        let on_pick = |purpose| Message::Adjust(AdjustInput::Purpose(purpose));
        let panel = panel.child(el("div.purposes").child(segments(purposes, purpose, on_pick)));

        let on_typing = |text| Message::Adjust(AdjustInput::Percent(text));
        let strength = ToolField::strength(&self.percent, on_typing, format);
        let at_strength =
            || (!strength.has_error()).then(|| change_strength(open, strength.value, format));
        let FieldsAndAnswer { fields, answer } = match purpose {
            Purpose::FillVessel => self.vessel.vessel_view(at_strength(), format),
            Purpose::UseUpIngredient => self.bottle.bottle_view(at_strength(), &open.bowl, format),
            Purpose::ChangeStrength => return self.strength.view(panel, strength, open, format),
            Purpose::TopUp => return self.top_up.view(panel, open, format),
        };
        let strength = strength.with_placeholder(plan.same_strength);
        let fields = fields
            .key(purpose as usize)
            .child(strength.field.view(plan.wanted_strength));
        ToolView::joining(
            panel.child(fields),
            answer.map(|answer| answer.unwrap_or_else(|error| error_answer(error, format))),
        )
    }
}

/// `None` keeps the bowl's strength. Fails if the strength cannot be reached.
fn change_strength(
    open: &OpenBowl,
    percent: Option<f64>,
    format: &Formatter,
) -> Result<AtStrength, PlanError> {
    let Some(percent) = percent else {
        return Ok(AtStrength {
            bowl: open.bowl.clone(),
            remark: None,
        });
    };
    let bowl = open.bowl.at_strength(percent, format.locale)?;
    let loses_method = bowl.notes.is_empty() && !open.bowl.notes.is_empty();
    let remark = open.mixture().zip(bowl.mixture()).map(|(before, after)| {
        text_el("p", taste::describe_change(before, after, format.text))
            .text(" ")
            .optional_child(loses_method.then(|| text_el("span", format.text.plan.drops_method)))
    });
    Ok(AtStrength { bowl, remark })
}

impl AtStrength {
    /// Lists the bowl's amounts, with a button to use them. The headline gives the volume in the
    /// state `ice`. Fails if one of the bowl's rows has a problem.
    fn answer(self, ice: IceState, format: &Formatter) -> Result<ToolView, PlanError> {
        let blend = self.bowl.mixture().ok_or(PlanError::InvalidField)?.blend;
        let headline = format.volume_and_strength(blend.at(ice).millilitres(), blend.percent());
        let counts_ice = ice == IceState::Melted && blend.has_ice();
        let answer = el("div.answer")
            .child(text_el("p.headline", &headline))
            .optional_child(self.remark)
            .child(ingredient_list(&self.bowl, format))
            .optional_child(counts_ice.then(|| text_el("p.hint", format.text.plan.counted_melted)));
        Ok(with_use_button(answer, self.bowl, format))
    }
}
