//! A number field that belongs to a tool and not to the bowl, such as "Wanted strength".
//! The tool stores only the text, and reads it through a [`ToolField`] each time that it is drawn.

use crate::InputError;
use crate::punch::pages::controls::NumberField;
use crate::punch::pages::field::{error_message, split_off_unit};
use crate::punch::pages::{Formatter, Message};
use crate::punch::rules::bowl::{StrengthScale, TypedNumber, millilitres_in};
use crate::punch::rules::recipe::unit_name;
use crate::punch::rules::{Kind, Locale, Measure, Unit};
use crate::ui::widgets;

/// How a field's text is read, such as `TypedNumber::positive`.
type Reader = fn(&TypedNumber) -> Result<f64, InputError>;

pub(super) struct ToolField {
    pub(super) field: NumberField,
    /// It is `None` if the field is empty or wrong. An empty field shows no error.
    pub(super) value: Option<f64>,
}

impl ToolField {
    /// `id` must be unique on the page.
    pub(super) fn number(
        id: &str,
        text: &str,
        read: Reader,
        on_typing: fn(String) -> Message,
        format: &Formatter,
    ) -> Self {
        Self::with_result(id, text, read(&TypedNumber::typed(text)), on_typing, format)
    }

    /// The field for the wanted strength, in per cent.
    pub(super) fn strength(
        text: &str,
        on_typing: fn(String) -> Message,
        format: &Formatter,
    ) -> Self {
        let read: Reader = |number| number.percent(StrengthScale::Percent);
        let mut strength = Self::number("wanted", text, read, on_typing, format);
        strength.field.suffix = "%";
        strength
    }

    /// A field whose value is in millilitres. The number counts `default_unit`, unless another unit
    /// of volume is typed after it. The field's suffix shows the default unit only while it applies.
    pub(super) fn volume(
        id: &str,
        text: &str,
        default_unit: Unit,
        read: Reader,
        on_typing: fn(String) -> Message,
        format: &Formatter,
    ) -> Self {
        let with_own_unit = split_off_unit(text, Kind::Liquid, format.system, format.locale)
            .filter(|(_, unit)| matches!(unit.measure(), Measure::Millilitres(_)));
        let (number, unit) = with_own_unit.unwrap_or((text, default_unit));
        let millilitres =
            read(&TypedNumber::typed(number)).map(|count| count * millilitres_in(unit));
        let mut volume = Self::with_result(id, text, millilitres, on_typing, format);
        if with_own_unit.is_none() {
            volume.field.suffix = format.plural_unit(default_unit);
        }
        volume
    }

    fn with_result(
        id: &str,
        text: &str,
        result: Result<f64, InputError>,
        on_typing: fn(String) -> Message,
        format: &Formatter,
    ) -> Self {
        let typed = TypedNumber::typed(text);
        let problem = match result {
            Err(error) if !typed.is_empty() => {
                Some(error_message(typed.field_error(error), format.text))
            }
            _ => None,
        };
        Self {
            field: NumberField {
                id: id.to_owned(),
                input: widgets::field(text, on_typing),
                suffix: "",
                problem,
                note: None,
            },
            value: result.ok(),
        }
    }

    pub(super) fn with_placeholder(mut self, placeholder: &str) -> Self {
        self.field.input = self.field.input.attr("placeholder", placeholder);
        self
    }

    pub(super) fn has_error(&self) -> bool {
        self.field.problem.is_some()
    }
}

/// Writes `unit` after a bare number in a volume field, so that it means the same volume when the
/// field's default unit changes.
pub(super) fn append_unit(text: &mut String, unit: Unit) {
    if TypedNumber::typed(text).number().is_ok() {
        // The Finnish names, such as "US fl oz", say whose unit is meant, so they read back the same
        // in every system. The English "oz" would not.
        let is_plural = true;
        *text = format!("{text} {}", unit_name(unit, Locale::Fi, is_plural));
    }
}
