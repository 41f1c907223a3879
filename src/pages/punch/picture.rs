//! The glass bowl, and the figures under it.

use super::{Html, Words};
use crate::pages::widgets::{el, say, sized};
use crate::punch::Kind;
use crate::punch::bowl::{Contents, Poured};
use crate::punch::physics::Blend;
use crate::text::Sentence;

/// The bowl looks half full at this many millilitres, and never overflows.
const HALF_FULL: f64 = 1200.0;

/// A row's colour, in the bowl and beside its name. All are the colours of drinks.
pub(super) fn hue(row: usize) -> String {
    const HUES: [u32; 8] = [38, 350, 52, 14, 335, 30, 2, 46];
    HUES[row % HUES.len()].to_string()
}

/// The bowl's contents, or the sentence that says why it has no strength.
pub(super) fn measured(contents: Option<&Contents>, words: &Words) -> Result<Blend, &'static str> {
    let blend = contents.ok_or(words.text.punch.no_result)?.blend();
    if blend.millilitres() > 0.0 {
        Ok(blend)
    } else {
        Err(words.text.problems.empty_bowl)
    }
}

pub(super) fn view(contents: Option<&Contents>, words: &Words) -> Html {
    let punch = &words.text.punch;
    let blend = measured(contents, words);
    let figure = |blend: Blend, when: Sentence<1>| {
        let volume = words.volume(blend.millilitres());
        el("p")
            .child(say("b", &words.percent(blend.percent())))
            .child(say("span", &when.fill([&volume])))
    };
    let figures = el("div.figures");
    let figures = match blend {
        Err(why) => figures.child(el("p").child(say("b", "–")).child(say("span", why))),
        Ok(blend) if blend.has_ice() => figures
            .child(figure(blend, punch.fresh))
            .child(figure(blend.melted(), punch.melted)),
        Ok(blend) => figures.child(figure(blend, punch.in_bowl)),
    };
    let poured = contents.map_or(&[][..], |contents| &contents.0);
    let total: f64 = poured.iter().map(|poured| poured.millilitres).sum();
    let layer = |poured: &Poured| {
        let share = (poured.millilitres / total * 1000.0) as u32;
        el("i")
            .key(poured.row)
            .attr("--hue", &hue(poured.row))
            .attr("--share", &share.to_string())
            .flag("data-ice", poured.ingredient.kind == Kind::Ice)
    };
    let visible = |is_ice: bool| {
        poured.iter().filter(move |p| {
            p.millilitres * 200.0 > total && (p.ingredient.kind == Kind::Ice) == is_ice
        })
    };
    let level = (total / (total + HALF_FULL) * 94.0) as u32;
    let liquid = sized(el("div.liquid"), "--level", level)
        .children(visible(false).chain(visible(true)).map(layer));
    let bowl = el("div.bowl")
        .attr("aria-hidden", "true")
        .child(el("div.glass").child(liquid));
    el("section.counter")
        .attr("aria-label", punch.strength)
        .child(bowl)
        .child(figures)
}

pub(super) fn spoken(contents: Option<&Contents>, words: &Words) -> String {
    measured(contents, words).map_or_else(str::to_owned, |blend| strengths(blend, words))
}

/// "5.6 %", or with ice "5.6 % fresh, 4.6 % once melted".
pub(super) fn strengths(blend: Blend, words: &Words) -> String {
    let [fresh, melted] = [blend, blend.melted()].map(|blend| words.percent(blend.percent()));
    match blend.has_ice() {
        true => words.text.punch.both_strengths.fill([&fresh, &melted]),
        false => fresh,
    }
}
