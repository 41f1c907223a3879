//! Writes names, amounts, volumes and strengths in the user's language and units.

use crate::input::{bidi_isolated, first_characters};
use crate::punch::rules::bowl::{
    Bowl, MAX_NAME_CHARACTERS, MeasuredRow, Row, UnitSystem, round_in_system,
};
use crate::punch::rules::drinks::Drink;
use crate::punch::rules::recipe::{find_drink, unit_name, write_amount};
use crate::punch::rules::shopping::Need;
use crate::punch::rules::{Amount, Kind, Locale, Unit};
use crate::text::{FruitText, Sentence, Text};

/// A strength or a difference of fewer per cent than this rounds to zero at one decimal.
pub(super) const SMALLEST_VISIBLE_PERCENT: f64 = 0.05;

/// A bowl's name, safe to show beside other text in either direction of writing.
pub(super) fn bowl_name(bowl: &Bowl, if_unnamed: &str) -> String {
    match bowl.name.trim() {
        "" => if_unnamed.to_owned(),
        name => bidi_isolated(name),
    }
}

/// Names a new bowl after this one, by a pattern such as "… (copy)". A long name is cut, so that
/// the pattern's own words still fit.
pub(super) fn derived_name(bowl: &Bowl, if_unnamed: &str, pattern: Sentence<1>) -> String {
    let name = match bowl.name.trim() {
        "" => if_unnamed,
        name => name,
    };
    let room = MAX_NAME_CHARACTERS - pattern.fill([&""]).chars().count();
    pattern.fill([&first_characters(name, room)])
}

/// The name of a bowl's alcohol-free twin.
pub(crate) fn twin_name(bowl: &Bowl, text: &Text) -> String {
    derived_name(bowl, text.punch.title, text.plan.twin_name)
}

/// A row's name, or a description such as "Mixer" if it has none.
pub(super) fn row_name(row: &Row, text: &Text) -> String {
    let name = row.name.trim();
    if !name.is_empty() {
        return bidi_isolated(name);
    }
    let description = if row.kind != Kind::Liquid {
        text.punch.kinds[row.kind]
    } else if row.has_preset_zero_strength() {
        text.punch.unnamed_mixer
    } else if row.strength.is_empty() {
        text.punch.unnamed_row
    } else {
        text.punch.unnamed_drink
    };
    description.to_owned()
}

/// All that a view needs to write text: the translated sentences, the locale and the units.
#[derive(Clone, Copy)]
pub(super) struct Formatter<'a> {
    pub(super) text: &'a Text,
    pub(super) locale: Locale,
    pub(super) system: UnitSystem,
}

impl Formatter<'_> {
    /// The same formatter in another bowl's units.
    pub(super) fn for_bowl(&self, bowl: &Bowl) -> Self {
        Self {
            system: bowl.system,
            ..*self
        }
    }

    pub(super) fn row_name(&self, row: &Row) -> String {
        row_name(row, self.text)
    }

    /// The name of something to buy. Lemons and limes are named in the plural.
    pub(super) fn need_name(&self, need: &Need) -> String {
        match need.fruit.and_then(|fruit| self.fruit_text(fruit)) {
            Some(fruit) => fruit.plural.to_lowercase(),
            None => self.row_name(&need.row),
        }
    }

    /// The names with commas between them.
    pub(super) fn need_names<'a>(&self, needs: impl IntoIterator<Item = &'a Need>) -> String {
        let names: Vec<_> = needs.into_iter().map(|need| self.need_name(need)).collect();
        names.join(", ")
    }

    /// A calculated strength, with one decimal. A trace of alcohol is "<0.1 %", never "0.0 %".
    pub(super) fn percent(&self, percent: f64) -> String {
        let number = if percent > 0.0 && percent < SMALLEST_VISIBLE_PERCENT {
            format!("<{}", self.text.fixed(0.1, 1))
        } else {
            self.text.fixed(percent, 1)
        };
        self.text.percent.fill([&number])
    }

    /// A strength as a bottle's label gives it, without needless decimals: 40 %, 37.5 %.
    pub(super) fn label_percent(&self, percent: f64) -> String {
        self.text.percent.fill([&self.text.short(percent, 2)])
    }

    /// A calculated volume. A metric one has about three digits: 750 ml, 2.50 l, 12.5 l.
    pub(super) fn volume(&self, millilitres: f64) -> String {
        if self.system != UnitSystem::Metric || millilitres < 10.0 {
            return self.volume_to_pour(millilitres);
        }
        // The limits are the smallest volumes that round up to 10.0 l and to 1.00 l.
        let (number, unit) = match millilitres {
            9995.0.. => (self.text.fixed(millilitres / 1000.0, 1), Unit::Litre),
            999.5.. => (self.text.fixed(millilitres / 1000.0, 2), Unit::Litre),
            _ => (self.text.fixed(millilitres, 0), Unit::Millilitre),
        };
        format!("{number}\u{a0}{}", self.singular_unit(unit))
    }

    /// A volume rounded to what a cook can measure.
    fn volume_to_pour(&self, millilitres: f64) -> String {
        let exact = Amount::of(millilitres, Unit::Millilitre);
        self.amount(round_in_system(exact, Kind::Liquid, self.system))
    }

    /// "3.00 l at 13.3 %".
    pub(super) fn volume_and_strength(&self, millilitres: f64, percent: f64) -> String {
        let sentence = self.text.plan.volume_and_strength;
        sentence.fill([&self.volume(millilitres), &self.percent(percent)])
    }

    /// The size of a bottle or a pack, as its label gives it: 700 ml, 1.5 l.
    pub(super) fn pack_size(&self, count: f64, unit: Unit) -> String {
        self.amount(match unit {
            Unit::Millilitre if count >= 1000.0 => Amount::of(count / 1000.0, Unit::Litre),
            Unit::Gram if count >= 1000.0 => Amount::of(count / 1000.0, Unit::Kilogram),
            _ => Amount::of(count, unit),
        })
    }

    pub(super) fn amount(&self, amount: Amount) -> String {
        write_amount(&amount, self.locale)
    }

    /// A row's amount in its own unit, or an empty string if it has none.
    pub(super) fn row_amount(&self, row: &Row) -> String {
        let amount = row.shown_amount(self.system);
        amount.map(|amount| self.amount(amount)).unwrap_or_default()
    }

    /// The same as [`Self::row_amount`], except that a liquid in parts is given as a volume.
    pub(super) fn amount_to_pour(&self, bowl: &Bowl, measured: &MeasuredRow) -> String {
        let row = &bowl.rows[measured.index];
        if row.unit == Unit::Part && row.kind == Kind::Liquid {
            self.volume_to_pour(measured.millilitres)
        } else {
            self.row_amount(row)
        }
    }

    pub(super) fn singular_unit(&self, unit: Unit) -> &'static str {
        unit_name(unit, self.locale, false)
    }

    pub(super) fn plural_unit(&self, unit: Unit) -> &'static str {
        unit_name(unit, self.locale, true)
    }

    /// A unit's name in a drop-down list that stands beside the number `count`.
    pub(super) fn unit_in_list(&self, unit: Unit, count: u8) -> String {
        match unit {
            // A lone "l" is hard to read, so it is spelled out.
            Unit::Litre => self.text.punch.litres.fill([&count]),
            _ if count == 1 => self.singular_unit(unit).to_owned(),
            _ => self.plural_unit(unit).to_owned(),
        }
    }

    /// The label of a row's `size` field, such as "Size of one bottle".
    pub(super) fn size_label(&self, unit: Unit) -> &'static str {
        let labels = &self.text.punch.size_of_one;
        match unit {
            Unit::Bottle => labels.bottle,
            Unit::Can => labels.can,
            Unit::Glass => labels.glass,
            Unit::Shot => labels.shot,
            Unit::Barspoon => labels.barspoon,
            Unit::Dash => labels.dash,
            Unit::Drop => labels.drop,
            Unit::Package => labels.package,
            Unit::Bag => labels.bag,
            Unit::Box => labels.r#box,
            Unit::Jar => labels.jar,
            // Every other unit but the piece has an exact size, and so has no such field.
            _ => labels.piece,
        }
    }

    /// The sentences about a fruit. Only the lemon and the lime have them.
    pub(super) fn fruit_text(&self, fruit: &Drink) -> Option<&FruitText> {
        [&self.text.taste.lemon, &self.text.taste.lime]
            .into_iter()
            .find(|text| find_drink(text.plural, self.locale) == Some(fruit))
    }
}
