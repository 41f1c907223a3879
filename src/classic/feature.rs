//! What the three original console programs add to the app: a page for each, the record of a run,
//! and their links in the list of the originals.

use super::pages::{ClassicPage, title};
use super::routes;
use super::rules::{ByProgram, Program, Transcript};
use crate::shell::{AnyPage, Context, Feature, HomeLink, OpenPage, boxed};
use crate::store::KindRules;
use crate::text::Text;
use crate::ui::route::Route;

pub(crate) struct Classic;

static PAGES: [(Route, OpenPage); 3] = [
    (routes::of(Program::Dice), |route, cx| {
        open(Program::Dice, route, cx)
    }),
    (routes::of(Program::Punch), |route, cx| {
        open(Program::Punch, route, cx)
    }),
    (routes::of(Program::Rps), |route, cx| {
        open(Program::Rps, route, cx)
    }),
];

static KINDS: [KindRules; 1] = [KindRules::of::<Transcript>()];

/// Each exercise's own name and programming language. They are names, so they are not translated.
const EXERCISE_NAMES: ByProgram<&str> = ByProgram {
    dice: "Nopanheitto · Python",
    punch: "Boolilaskuri · Python",
    rps: "가위바위보 · Java",
};

fn open(program: Program, route: &Route, cx: &mut Context) -> Box<dyn AnyPage> {
    boxed(ClassicPage::open(program, route.seed.as_deref(), cx))
}

impl Feature for Classic {
    fn pages(&self) -> &'static [(Route, OpenPage)] {
        &PAGES
    }

    fn kinds(&self) -> &'static [KindRules] {
        &KINDS
    }

    fn originals(&self, text: &Text) -> Vec<HomeLink> {
        let link = |program: Program| HomeLink {
            route: routes::of(program),
            picture: program.name(),
            title: title(program, text),
            about: EXERCISE_NAMES[program].to_owned(),
            status: None,
        };
        Program::ALL.map(link).into()
    }
}
