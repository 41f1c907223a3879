//! The details under or beside the rows: the alcohol in one glass, each ingredient's share of the
//! bowl, the settings for units and glass size, and the bowl's name and method.

use super::controls::{NumberField, drop_down, name_field, on_typing_in};
use super::field::Field;
use super::formatter::SMALLEST_VISIBLE_PERCENT;
use super::open_bowl::OpenBowl;
use super::{Edit, Formatter, Html, Message, picture, strength};
use crate::punch::rules::Kind;
use crate::punch::rules::bowl::{Bowl, Contents, MAX_NOTES_CHARACTERS, MeasuredRow};
use crate::punch::rules::physics::{Blend, Region, grams_of_alcohol};
use crate::shell::NoticePlace;
use crate::ui::widgets::{self, button, el, labelled, panel, tally_cell, text_area, text_el};

/// The strengths of the beer and the wine that a glass is compared with.
const BEER_PERCENT: f64 = 5.0;
const WINE_PERCENT: f64 = 12.0;
/// The number of glasses is multiplied by this before it is rounded down, so that a bowl planned
/// for 30 glasses does not show 29 because of a rounding error.
const GLASS_COUNT_MARGIN: f64 = 1.001;

pub(super) struct Details {
    /// The country whose standard drink is used.
    pub(super) region: Region,
    /// A bowl that had notes when it was opened shows them unfolded at the top. This does not change
    /// afterwards, so that the notes do not move while the user types in them.
    pub(super) shows_notes_first: bool,
}

impl Details {
    pub(super) fn view(&self, open: &OpenBowl, format: &Formatter) -> Html {
        let bowl = &open.bowl;
        let contents = open.contents.as_ref();
        let blend = strength::blend_or_reason(contents, format.text).ok();

        let glass_figures = match (blend, bowl.glass_millilitres()) {
            (Some(blend), Ok(glass)) => Some(self.glass_figures(blend, glass, format)),
            _ => None,
        };
        let glass_panel = panel(format.text.serving.title)
            .optional_child(glass_figures)
            .child(self.settings(bowl, format));
        let shares_panel = match (contents, blend) {
            (Some(contents), Some(_)) => Some(shares_panel(bowl, contents, format)),
            _ => None,
        };
        el("div.side")
            .optional_child(blend.and_then(|blend| plain_sum_remark(blend, format)))
            .optional_child(self.shows_notes_first.then(|| self.notes(open, format)))
            .child(glass_panel)
            .optional_child(shares_panel)
            .optional_child((!self.shows_notes_first).then(|| self.notes(open, format)))
    }

    /// How many glasses the bowl gives, and how much alcohol is in each.
    fn glass_figures(&self, blend: Blend, glass_millilitres: f64, format: &Formatter) -> Html {
        let text = format.text;
        let serving = &text.serving;
        let glasses = (blend.millilitres() / glass_millilitres * GLASS_COUNT_MARGIN).floor();
        let grams = grams_of_alcohol(glass_millilitres, blend.percent());
        let standard_drinks = grams / f64::from(self.region.standard_drink_grams());
        let figures = el("dl.tally")
            .child(tally_cell(serving.glasses, &text.short(glasses, 0)))
            .child(tally_cell(
                serving.alcohol,
                &format!("{} g", text.fixed(grams, 1)),
            ))
            .child(tally_cell(
                serving.standard_drinks,
                &text.fixed(standard_drinks, 1),
            ));

        let equal_volume_at =
            |percent: f64| format.volume(glass_millilitres * blend.percent() / percent);
        let comparison = (grams > 0.0).then(|| {
            let sentence = serving.comparison.fill([
                &equal_volume_at(BEER_PERCENT),
                &text.short(BEER_PERCENT, 0),
                &equal_volume_at(WINE_PERCENT),
                &text.short(WINE_PERCENT, 0),
            ]);
            text_el("p", &sentence)
        });
        el("div.serving")
            .child(figures)
            .optional_child(comparison)
            .optional_child(
                blend
                    .has_ice()
                    .then(|| text_el("p.hint", serving.counted_fresh)),
            )
    }

    /// The folded section "Units and glass size".
    fn settings(&self, bowl: &Bowl, format: &Formatter) -> Html {
        let serving = &format.text.serving;
        let systems = widgets::segments(format.text.punch.systems.iter(), bowl.system, |system| {
            Message::Edit(Edit::System(system))
        });
        let glass_unit = format.singular_unit(bowl.system.small_unit());
        let glass = NumberField::for_bowl(bowl, Field::Glass, glass_unit, format);
        let regions = serving.regions.iter().map(|(region, name)| {
            (
                region,
                format!("{name}, {} g", region.standard_drink_grams()),
            )
        });
        let regions = drop_down(regions, self.region, Message::SetRegion);
        let fields = el("div.fields")
            .child(glass.view(serving.glass))
            .child(labelled(serving.region, regions));
        el("details.measures")
            .child(text_el("summary", serving.settings))
            .child(systems.group(serving.units))
            .child(fields)
    }

    /// The folded section "Name and method".
    fn notes(&self, open: &OpenBowl, format: &Formatter) -> Html {
        let (bowl, text) = (&open.bowl, format.text);
        let name = name_field(&bowl.name, on_typing_in(Field::BowlName)).attr("dir", "auto");
        let on_typing = |text| Message::Edit(Edit::Typed(Field::Notes, text));
        let area = text_area(text.bowls.notes, &bowl.method(format.locale), on_typing)
            .attr("rows", "6")
            .attr("dir", "auto")
            .attr("maxlength", &MAX_NOTES_CHARACTERS.to_string());
        let copy = button("button", text.recipes.copy, Message::CopyRecipe)
            .flag("disabled", open.contents.is_none());
        let contents = el("div.options")
            .child(labelled(text.bowls.name, name))
            .child(
                el("div.labelled").child(
                    el("label")
                        .child(text_el("span", text.bowls.notes))
                        .child(area),
                ),
            )
            .child(copy)
            .child(NoticePlace::Panel.view());
        el("details.notes")
            .flag("open", self.shows_notes_first)
            .child(text_el("summary", text.bowls.name_and_method))
            .child(contents)
    }
}

/// Explains why the strength differs from what the original console program gives, if it visibly does.
fn plain_sum_remark(blend: Blend, format: &Formatter) -> Option<Html> {
    let plain_sum = blend.percent_by_plain_sum();
    let shown = format.percent(plain_sum);
    let differs = (plain_sum - blend.percent()).abs() >= SMALLEST_VISIBLE_PERCENT
        && shown != format.percent(blend.percent());
    differs.then(|| text_el("p.aside", &format.text.serving.plain_sum.fill([&shown])))
}

/// Each ingredient's share of the volume, as a bar and a figure.
fn shares_panel(bowl: &Bowl, contents: &Contents, format: &Formatter) -> Html {
    let text = format.text;
    let total = contents.sum_of_volumes();
    let item = |measured: &MeasuredRow| {
        let row = &bowl.rows[measured.index];
        let percent = measured.millilitres / total * 100.0;
        let decimals = if percent < 1.0 { 1 } else { 0 };
        let bar = widgets::with_percent(el("li"), "--share", percent as u32);
        picture::with_colour_of(row, bar)
            .child(text_el("span", &format.row_name(row)))
            .child(text_el(
                "b",
                &text.percent.fill([&text.fixed(percent, decimals)]),
            ))
    };
    let with_volume = contents
        .rows
        .iter()
        .filter(|row| row.ingredient.kind != Kind::Garnish);
    panel(text.serving.shares).child(el("ol.shares").children(with_volume.map(item)))
}
