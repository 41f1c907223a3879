//! What a glass of it holds, and what it is made of.

use super::edit::{Edit, Field};
use super::form::{self, NumberField};
use super::{Message, Words, picture, send};
use crate::pages::Html;
use crate::pages::widgets::{self, el, panel, say};
use crate::punch::bowl::{Bowl, Contents, System};
use crate::punch::physics::{Blend, Chilling, Region, freezing_point, grams_of_alcohol};
use crate::punch::{Kind, recipe::unit_name};
use crate::text::fill;

const BEER_PERCENT: f64 = 5.0;
const WINE_PERCENT: f64 = 12.0;

/// A difference that one decimal would show.
const VISIBLE_PERCENT: f64 = 0.05;

pub(super) fn standard_drink(region: &str) -> Region {
    Region::with_code(region).unwrap_or(Region::World)
}

/// The country of the browser's first language; `fi` alone is Finland, and `ko` Korea.
pub(super) fn region_of(tags: &[String]) -> String {
    let first = tags
        .first()
        .map(|tag| tag.to_ascii_lowercase())
        .unwrap_or_default();
    match first.rsplit('-').next() {
        Some("ko") => "kr",
        last => last.unwrap_or_default(),
    }
    .to_owned()
}

pub(super) fn glass_field(bowl: &Bowl, area: &str, words: &Words) -> Html {
    let unit = unit_name(bowl.system.small_unit(), words.locale, false);
    NumberField::of(bowl, Field::Glass, area, unit, words).labelled(words.text.facts.glass)
}

/// "One 150 ml glass has 9.5 g of alcohol."
pub(super) fn per_glass(glass: f64, blend: Blend, words: &Words) -> String {
    let grams = words
        .text
        .fixed(grams_of_alcohol(glass, blend.percent()), 1);
    fill(words.text.facts.grams, &[&words.volume(glass), &grams])
}

pub(super) fn view(bowl: &Bowl, contents: Option<&Contents>, region: &str, words: &Words) -> Html {
    let (text, facts) = (words.text, &words.text.facts);
    let standard = standard_drink(region);
    let countries = Region::ALL
        .iter()
        .zip(facts.regions)
        .map(|(drink, name)| format!("{name}, {} g", drink.grams()));
    let chosen = Region::ALL
        .iter()
        .position(|drink| drink.code() == standard.code())
        .unwrap_or(0);
    let country = form::choice(countries.collect::<Vec<_>>(), chosen, |place| {
        send(Message::Region(
            Region::ALL
                .get(place)
                .map_or("", |drink| drink.code())
                .to_owned(),
        ))
    });
    let settings = el("div.fields")
        .child(glass_field(bowl, "glass", words))
        .child(widgets::labelled(facts.standard, country));
    let blend = picture::measured(contents, words).ok();
    let served = blend
        .zip(bowl.glass_millilitres().ok())
        .map(|(blend, glass)| serving(blend, glass, standard, words));
    let systems = widgets::segments(&text.punch.systems, bowl.system as usize, &|place| {
        form::edit(Edit::System(System::ALL[place]))
    });
    el("div.side")
        .maybe(blend.and_then(|blend| plain_sum(blend, words)))
        .child(panel(facts.in_a_glass).maybe(served).child(settings))
        .maybe(
            contents.zip(blend).map(|(contents, blend)| {
                shares(bowl, contents, words).child(chilled(blend, words))
            }),
        )
        .child(systems.group(facts.units))
}

fn plain_sum(blend: Blend, words: &Words) -> Option<Html> {
    let plain = blend.percent_by_plain_sum();
    let differs = (plain - blend.percent()).abs() >= VISIBLE_PERCENT
        && words.percent(plain) != words.percent(blend.percent());
    differs.then(|| {
        say(
            "p.aside",
            &fill(words.text.facts.plain_sum, &[&words.percent(plain)]),
        )
    })
}

fn serving(blend: Blend, glass: f64, standard: Region, words: &Words) -> Html {
    let (text, facts) = (words.text, &words.text.facts);
    let grams = grams_of_alcohol(glass, blend.percent());
    let cell = |label, value: String| widgets::tally_cell(label, &value);
    let figures = el("dl.tally")
        .child(cell(
            facts.glasses,
            text.short((blend.millilitres() / glass * 1.001).floor(), 0),
        ))
        .child(cell(facts.alcohol, format!("{} g", text.fixed(grams, 1))))
        .child(cell(
            facts.drinks,
            text.fixed(grams / f64::from(standard.grams()), 1),
        ));
    let same_as = |percent: f64| words.volume(glass * blend.percent() / percent);
    let comparison = (grams > 0.0).then(|| {
        let values = [
            same_as(BEER_PERCENT),
            text.short(BEER_PERCENT, 0),
            same_as(WINE_PERCENT),
            text.short(WINE_PERCENT, 0),
        ];
        say(
            "p",
            &fill(
                facts.comparison,
                &[&values[0], &values[1], &values[2], &values[3]],
            ),
        )
    });
    el("div.serving")
        .child(figures)
        .maybe(comparison)
        .maybe(blend.has_ice().then(|| say("p.hint", facts.counted_fresh)))
}

fn shares(bowl: &Bowl, contents: &Contents, words: &Words) -> Html {
    let total: f64 = contents.0.iter().map(|poured| poured.millilitres).sum();
    let glasses = bowl
        .glass_millilitres()
        .ok()
        .map(|glass| contents.blend().millilitres() / glass);
    let mut list = el("ol.shares");
    for poured in contents
        .0
        .iter()
        .filter(|poured| poured.ingredient.kind != Kind::Garnish)
    {
        let share = poured.millilitres / total * 100.0;
        let in_glass = glasses
            .filter(|_| poured.ingredient.kind == Kind::Liquid)
            .map(|glasses| {
                say(
                    "small",
                    &fill(
                        words.text.facts.per_glass,
                        &[&words.volume(poured.millilitres / glasses)],
                    ),
                )
            });
        let item = widgets::sized(el("li"), "--share", share as u32)
            .attr("--hue", &picture::hue(poured.row))
            .flag("data-ice", poured.ingredient.kind == Kind::Ice)
            .child(say("span", &words.name(&bowl.rows[poured.row])))
            .maybe(in_glass)
            .child(say(
                "b",
                &fill(
                    words.text.percent,
                    &[&words.text.fixed(share, (share < 1.0).into())],
                ),
            ));
        list = list.child(item);
    }
    panel(words.text.facts.shares).child(list)
}

fn chilled(blend: Blend, words: &Words) -> Html {
    let (text, facts) = (words.text, &words.text.facts);
    let method = |how: Chilling| {
        let water = blend.millilitres() * how.dilution(blend.percent());
        let served = blend + Blend::of(Kind::Liquid, water, 0.0);
        let gained = text.fixed(how.dilution(blend.percent()) * 100.0, 0);
        say(
            "p",
            &fill(
                facts.chilled[how as usize],
                &[&words.percent(served.percent()), &gained],
            ),
        )
    };
    let (sentence, celsius) = match freezing_point(blend.percent()) {
        Ok(celsius) => (facts.freezes, celsius),
        Err(celsius) => (facts.freezes_below, celsius),
    };
    let temperature = match words.system {
        System::Us => format!("{}\u{a0}°F", text.fixed(celsius * 1.8 + 32.0, 0)),
        _ => format!("{}\u{a0}°C", text.fixed(celsius, 1)),
    };
    el("details.chilled")
        .child(say("summary", facts.chilling))
        .children([Chilling::Stirred, Chilling::Shaken].map(method))
        .child(say("p.hint", facts.one_drink_only))
        .child(say("p", &fill(sentence, &[&temperature])))
}
