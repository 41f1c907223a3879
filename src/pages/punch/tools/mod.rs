//! The tools under the rows. One is open at a time, and each shows its answer before it changes
//! the bowl.

mod card;
mod paste;
mod recipes;
mod scale;
mod shopping;
mod target;

use super::form::{NumberField, complaint};
use super::{PunchPage, Words};
use crate::InputError;
use crate::pages::widgets::{art, button, el, field, panel};
use crate::pages::{self, Context, Effect, Html, Speech};
use crate::punch::bowl::{Bowl, Contents, Entry, Origin, Unreachable};
use crate::text::{Text, fill};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Tool {
    Target,
    Scale,
    Shopping,
    Paste,
    Recipes,
    Card,
}

const TOOLS: [Tool; 6] = [
    Tool::Target,
    Tool::Scale,
    Tool::Shopping,
    Tool::Paste,
    Tool::Recipes,
    Tool::Card,
];

#[derive(Clone)]
pub(crate) enum Message {
    Toggle(Tool),
    Target(target::Message),
    Scale(scale::Message),
    Paste(String),
    Recipes(recipes::Message),
    /// Puts this bowl on the bench, and then shows that tool, or the rows.
    Use(Box<Bowl>, Option<Tool>),
    Copy(String),
    Print,
}

fn send(message: Message) -> pages::Message {
    super::send(super::Message::Tool(message))
}

#[derive(Default)]
pub(super) struct Tools {
    open: Option<Tool>,
    target: target::Target,
    scale: scale::Scale,
    pasted: String,
    recipes: recipes::Recipes,
}

impl Tools {
    /// The rows have changed places, so a choice of row no longer means anything.
    pub(super) fn forget_rows(&mut self) {
        self.target.forget_rows();
        self.scale.forget_rows();
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        if self.open == Some(Tool::Recipes) {
            self.recipes.load(cx);
        }
    }

    pub(super) fn view(&self, bowl: &Bowl, contents: Option<&Contents>, words: &Words) -> Html {
        let titles = &words.text.punch.tools;
        let tab = |tool: Tool| {
            button("button", titles[tool as usize], send(Message::Toggle(tool)))
                .state("aria-expanded", self.open == Some(tool))
                .child(art([
                    "target", "guests", "basket", "paste", "book", "print",
                ][tool as usize]))
        };
        let open = self.open.map(|tool| {
            let panel = panel(titles[tool as usize])
                .key(tool as usize)
                .attr("id", "tool")
                .attr("tabindex", "-1");
            match tool {
                Tool::Target => self.target.view(panel, bowl, words),
                Tool::Scale => self.scale.view(panel, bowl, words),
                Tool::Shopping => shopping::view(panel, bowl, contents, words),
                Tool::Paste => paste::view(panel, &self.pasted, bowl, words),
                Tool::Recipes => self.recipes.view(panel, bowl, words),
                Tool::Card => card::view(panel, bowl, contents, words),
            }
        });
        el("div.tools")
            .child(el("div.tabs").children(TOOLS.map(tab)))
            .maybe(open)
    }
}

impl PunchPage {
    pub(super) fn use_tool(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Toggle(tool) if self.tools.open == Some(tool) => self.tools.open = None,
            Message::Toggle(tool) => self.show_tool(Some(tool), cx),
            Message::Target(message) => {
                self.tools.target.update(message);
                announce_answer(cx);
            }
            Message::Scale(message) => {
                self.tools.scale.update(message);
                announce_answer(cx);
            }
            Message::Paste(text) => {
                self.tools.pasted = text;
                announce_answer(cx);
            }
            Message::Recipes(message) => {
                self.tools
                    .recipes
                    .update(message, &self.bowl, self.is_shared, cx)
            }
            Message::Use(bowl, next) => {
                self.replace(*bowl, cx);
                self.show_tool(next, cx);
                cx.announce(cx.text.punch.changed);
            }
            Message::Copy(text) => cx.copy(text),
            Message::Print => cx.effects.push(Effect::Print),
        }
    }

    fn show_tool(&mut self, tool: Option<Tool>, cx: &mut Context) {
        self.tools.open = tool;
        self.tools.refresh(cx);
        let (scroll, focused) = match tool {
            Some(_) => (Effect::Reveal(".tools"), "#tool"),
            None => (Effect::Rewind("html"), "main"),
        };
        cx.effects.push(scroll);
        cx.effects.push(Effect::Focus(focused));
    }
}

/// Whatever the open tool now says, if one is open.
pub(super) fn announce_answer(cx: &mut Context) {
    cx.effects
        .push(Effect::Announce(Speech::TextOf("#tool .answer")));
}

pub(super) fn save_button(text: &Text) -> Html {
    button(
        "button.primary",
        text.recipes.save,
        send(Message::Recipes(recipes::Message::Save)),
    )
}

fn use_button(label: &str, bowl: Bowl, next: Option<Tool>) -> Html {
    button(
        "button.primary",
        label,
        send(Message::Use(Box::new(bowl), next)),
    )
}

/// A tool's own field, and the number in it. Empty is no mistake, only no answer yet.
fn ask(
    id: &str,
    typed: &str,
    suffix: &'static str,
    read: fn(&Entry) -> Result<f64, InputError>,
    message: fn(String) -> Message,
    text: &Text,
) -> (NumberField, Option<f64>) {
    let entry = Entry::new(typed, Origin::Typed);
    let number = read(&entry);
    let field = NumberField {
        id: id.to_owned(),
        input: field(typed, move |typed| send(message(typed))),
        problem: number
            .err()
            .filter(|_| !entry.is_empty())
            .map(|error| complaint(entry.flaw(error), text)),
        assumed: None,
        suffix,
    };
    (field, number.ok())
}

fn as_percent(entry: &Entry) -> Result<f64, InputError> {
    entry.percent(false)
}

fn why_not(reason: Unreachable, words: &Words) -> String {
    let solve = &words.text.solve;
    match reason {
        Unreachable::Unreadable => words.text.punch.no_result.to_owned(),
        Unreachable::NothingToChange => solve.nothing_to_change.to_owned(),
        Unreachable::Strength(least, most) => fill(
            solve.out_of_reach,
            &[&words.percent(least), &words.percent(most)],
        ),
        Unreachable::Volume(already) => fill(solve.already_too_much, &[&words.volume(already)]),
        Unreachable::TooLarge => solve.too_large.to_owned(),
    }
}
