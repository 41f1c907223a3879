//! The opponent, the target and the switches. They stay out of sight until asked for.

use crate::Seed;
use crate::dice::{Adversary, Game, Opponent, Seating, Session, Target};
use crate::input::cut_to;
use crate::pages::Context;
use crate::pages::senses::{Sense, Senses};
use crate::pages::widgets::{el, field, labelled, marked, say, segments, switch};
use crate::saved::{Setting, setting};
use crate::text::Text;
use crate::view::Node;

#[derive(Clone)]
pub(in crate::pages) enum Message {
    Adversary(Adversary),
    Target(String),
    Name(Setting<String>, String),
    Toggle(Setting<bool>),
    Sense(Sense),
}

/// What is in the target's field, once it has been typed in.
struct TypedTarget {
    text: String,
    is_bad: bool,
}

/// One of two people who share the device.
struct Person {
    number: u32,
    name: String,
    kept_in: Setting<String>,
}

pub(super) struct Options {
    pub(super) adversary: Adversary,
    pub(super) target: Target,
    typed_target: Option<TypedTarget>,
    one: Person,
    two: Person,
    two_starts: bool,
    pub(super) coach: bool,
    pub(super) auto_roll: bool,
    pub(super) senses: Senses,
}

impl Options {
    pub(super) fn load(cx: &mut Context) -> Self {
        let senses = Senses::load(cx);
        let store = &mut cx.store;
        let mut person = |number, kept_in: Setting<String>| Person {
            number,
            name: kept_in.get(store).unwrap_or_default(),
            kept_in,
        };
        Self {
            one: person(1, setting::FIRST_NAME),
            two: person(2, setting::SECOND_NAME),
            two_starts: setting::SECOND_STARTS.is_on(store),
            adversary: setting::ADVERSARY
                .get(store)
                .unwrap_or(Adversary::Computer(Opponent::House)),
            target: setting::TARGET.get(store).unwrap_or(Target::ORIGINAL),
            typed_target: None,
            coach: setting::COACH.is_on(store),
            auto_roll: setting::AUTO_ROLL.is_on(store),
            senses,
        }
    }

    pub(super) fn reload(&mut self, cx: &mut Context) {
        *self = Self {
            typed_target: self.typed_target.take(),
            ..Self::load(cx)
        };
    }

    pub(super) fn has_bad_target(&self) -> bool {
        self.typed_target.as_ref().is_some_and(|typed| typed.is_bad)
    }

    pub(super) fn new_game(&self, seed: i64) -> Session {
        let (first, second) = match self.two_starts {
            false => (self.one.name.clone(), self.two.name.clone()),
            true => (self.two.name.clone(), self.one.name.clone()),
        };
        Session {
            game: Game::new(self.target),
            by_turns: true,
            seating: match self.adversary {
                Adversary::Computer(opponent) => Seating::Against(opponent),
                Adversary::Person => Seating::TwoPeople { first, second },
            },
            ..Session::original(seed.into())
        }
    }

    /// Going second is an advantage, so two people take turns at it.
    pub(super) fn swap_starter(&self, cx: &mut Context) {
        // Unnamed people are known only by their seats, so they need names to be told apart.
        for person in [&self.one, &self.two] {
            if person.name.trim().is_empty() {
                person.kept_in.set(&mut cx.store, &person.label(cx.text));
            }
        }
        setting::SECOND_STARTS.toggle(&mut cx.store);
    }

    /// Changes the store; `reload` then shows it.
    pub(super) fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Adversary(adversary) => setting::ADVERSARY.set(&mut cx.store, &adversary),
            Message::Target(text) => {
                let target = read_target(&text);
                match &target {
                    Some(target) => setting::TARGET.set(&mut cx.store, target),
                    None => cx.announce(&bad_target(cx.text)),
                }
                let is_bad = target.is_none();
                self.typed_target = Some(TypedTarget { text, is_bad });
            }
            Message::Name(whose, typed) => {
                let name = cut_to(&typed, Seating::MAX_NAME_CHARACTERS);
                whose.set(&mut cx.store, &name.to_owned());
            }
            Message::Toggle(setting) => setting.toggle(&mut cx.store),
            Message::Sense(sense) => Senses::toggle(sense, cx),
        }
    }

    pub(super) fn view(&self, text: &Text) -> Node<Message> {
        let (words, is_bad) = (&text.options, self.has_bad_target());
        let is_for_two = self.adversary == Adversary::Person;
        let target = match &self.typed_target {
            Some(typed) => &typed.text,
            None => &self.target.points().to_string(),
        };
        let target = field(target, Message::Target).attr("inputmode", "numeric");
        let adversaries = segments(words.opponents.iter(), self.adversary, Message::Adversary);
        let names = || {
            el("div.fields")
                .child(self.one.field(text))
                .child(self.two.field(text))
        };
        let auto_roll = || {
            switch(
                text.dice.auto_roll,
                self.auto_roll,
                Message::Toggle(setting::AUTO_ROLL),
            )
        };
        let switches = el("div.switches")
            .child(switch(
                words.coach,
                self.coach,
                Message::Toggle(setting::COACH),
            ))
            .maybe((!is_for_two).then(auto_roll))
            .children(self.senses.switches(Message::Sense, text));
        el("div.options")
            .child(say("p.hint", words.opponent))
            .child(adversaries.group(words.opponent))
            .child(say("p.hint", words.about_opponents[self.adversary]))
            .maybe(is_for_two.then(names))
            .child(labelled(
                words.target,
                marked(target, is_bad.then_some("bad-target")),
            ))
            .maybe(is_bad.then(|| say("p.wrong", &bad_target(text)).attr("id", "bad-target")))
            .child(switches)
    }
}

impl Person {
    fn label(&self, text: &Text) -> String {
        text.dice.person.fill([&self.number])
    }

    fn field(&self, text: &Text) -> Node<Message> {
        let whose = self.kept_in.clone();
        let input = field(&self.name, move |typed| Message::Name(whose.clone(), typed))
            .attr("maxlength", &Seating::MAX_NAME_CHARACTERS.to_string());
        labelled(&self.label(text), input)
    }
}

fn read_target(typed: &str) -> Option<Target> {
    Target::new(typed.parse::<Seed>().ok()?.to_i64().ok()?.try_into().ok()?)
}

fn bad_target(text: &Text) -> String {
    let range = Target::RANGE;
    text.options.bad_target.fill([range.start(), range.end()])
}
