//! The two ways in which the Adjust tool scales a bowl by a typed volume: to fill a vessel, and to use
//! up a bottle of one ingredient.

use super::{AtStrength, FieldsAndAnswer};
use crate::punch::pages::controls::drop_down;
use crate::punch::pages::message::AdjustInput;
use crate::punch::pages::tools::ToolView;
use crate::punch::pages::tools::tool_field::ToolField;
use crate::punch::pages::{Formatter, Html, Message};
use crate::punch::rules::bowl::{Bowl, PlanError, TypedNumber, UnitSystem};
use crate::punch::rules::physics::IceState;
use crate::punch::rules::{Kind, Unit};
use crate::ui::widgets::{el, labelled};

/// A vessel of at most this many millilitres is taken to be the glass that the drink is drunk from.
const LARGEST_GLASS_ML: f64 = 600.0;

const VOLUME_UNITS: [Unit; 11] = {
    use Unit::*;
    [
        UsOunce, UsCup, UsQuart, UsGallon, UkOunce, UkPint, UkGallon, Litre, Decilitre, Centilitre,
        Millilitre,
    ]
};

#[derive(Default)]
pub(super) struct VolumeForm {
    pub(super) text: String,
    /// It is set as soon as a volume is typed, so that changing the bowl's units does not change it.
    pub(super) unit: Option<Unit>,
    /// The index of the row whose bottle is to be used up. Until one is chosen, it is the first liquid.
    pub(super) limiting_row: Option<usize>,
}

/// The field for the volume with its list of units, and the volume that they give.
struct VolumeFields {
    fields: Html,
    millilitres: Option<f64>,
}

impl VolumeForm {
    /// `at_strength` is `None` while the field for the strength is wrong.
    pub(super) fn vessel_view(
        &self,
        at_strength: Option<Result<AtStrength, PlanError>>,
        format: &Formatter,
    ) -> FieldsAndAnswer {
        let VolumeFields {
            fields,
            millilitres,
        } = self.fields(format.text.plan.vessel_size, format);
        let answer = match (at_strength, millilitres) {
            (Some(planned), Some(millilitres)) => {
                Some(planned.and_then(|planned| fill_vessel(planned, millilitres, format)))
            }
            _ => None,
        };
        FieldsAndAnswer { fields, answer }
    }

    /// `at_strength` is `None` while the field for the strength is wrong.
    pub(super) fn bottle_view(
        &self,
        at_strength: Option<Result<AtStrength, PlanError>>,
        bowl: &Bowl,
        format: &Formatter,
    ) -> FieldsAndAnswer {
        let plan = &format.text.plan;
        let liquids: Vec<_> = bowl
            .filled_rows()
            .filter(|(_, row)| row.kind == Kind::Liquid)
            .collect();
        let chosen = liquids
            .iter()
            .find(|(index, _)| Some(*index) == self.limiting_row);
        let limiting_row = chosen.or(liquids.first()).map(|(index, _)| *index);
        let row_list = limiting_row.is_some().then(|| {
            let names = liquids
                .iter()
                .map(|(index, row)| (Some(*index), format.row_name(row)));
            let on_pick = |index| Message::Adjust(AdjustInput::LimitingRow(index));
            labelled(
                plan.bottle_ingredient,
                drop_down(names, limiting_row, on_pick),
            )
        });

        let VolumeFields {
            fields,
            millilitres,
        } = self.fields(plan.bottle_amount, format);
        let answer = match (at_strength, limiting_row, millilitres) {
            (Some(planned), Some(index), Some(millilitres)) => {
                Some(planned.and_then(|planned| use_up_bottle(planned, index, millilitres, format)))
            }
            _ => None,
        };
        FieldsAndAnswer {
            fields: fields.optional_child(row_list),
            answer,
        }
    }

    fn fields(&self, label: &str, format: &Formatter) -> VolumeFields {
        let unit = self.unit.unwrap_or(format.system.large_unit());
        let on_typing = |text| Message::Adjust(AdjustInput::Volume(text));
        let ToolField { mut field, value } = ToolField::volume(
            "size",
            &self.text,
            unit,
            TypedNumber::positive,
            on_typing,
            format,
        );
        // The field has a suffix only if no unit was typed in it. A list of units replaces that suffix.
        let unit_list = (!field.suffix.is_empty()).then(|| unit_list(unit, format));
        field.suffix = "";
        // A phone shows its whole keyboard, so that "2 gallons" can be typed.
        field.input = field.input.attr("inputmode", "text");
        VolumeFields {
            fields: el("div.fields")
                .child(field.view(label))
                .optional_child(unit_list),
            millilitres: value,
        }
    }
}

/// The list offers the metric units, those of the bowl's system, and the chosen one.
fn unit_list(chosen: Unit, format: &Formatter) -> Html {
    /// Any count but 1 gives the units' names in the plural.
    const SEVERAL: u8 = 2;
    let is_offered = |unit: &Unit| {
        let system = UnitSystem::of(*unit);
        *unit == chosen || system == Some(UnitSystem::Metric) || system == Some(format.system)
    };
    let options = VOLUME_UNITS
        .into_iter()
        .filter(is_offered)
        .map(|unit| (unit, format.unit_in_list(unit, SEVERAL)));
    let on_pick = |unit| Message::Adjust(AdjustInput::VolumeUnit(unit));
    labelled(format.text.plan.unit, drop_down(options, chosen, on_pick))
}

/// The vessel must hold the ice too, so the bowl is measured with it melted.
fn fill_vessel(
    mut planned: AtStrength,
    millilitres: f64,
    format: &Formatter,
) -> Result<ToolView, PlanError> {
    planned.bowl = planned.bowl.scaled_to(millilitres, IceState::Melted)?;
    if millilitres <= LARGEST_GLASS_ML
        && let Some(drink) = planned.bowl.mixture()
    {
        planned.bowl.set_glass(drink.millilitres(), format.locale);
    }
    planned.answer(IceState::Melted, format)
}

fn use_up_bottle(
    mut planned: AtStrength,
    index: usize,
    millilitres: f64,
    format: &Formatter,
) -> Result<ToolView, PlanError> {
    planned.bowl = planned.bowl.scaled_to_use(index, millilitres)?;
    planned.answer(IceState::Fresh, format)
}
