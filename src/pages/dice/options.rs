//! The opponent, the target and the switches. They stay out of sight until asked for.

use super::{Message as DiceMessage, play, send};
use crate::Seed;
use crate::dice::{Game, Opponent, Target};
use crate::input::cut_to;
use crate::pages::senses::Senses;
use crate::pages::widgets::{button, el, field, labelled, marked, popover, say, segments, switch};
use crate::pages::{self, Context, Html};
use crate::saved::{DiceRecord, Setting};
use crate::text::{Text, fill};

const OPPONENTS: [&str; 3] = ["house", "perfect", "person"];
const PERSON: usize = 2;
const NAMES: [Setting; 2] = [Setting::FirstName, Setting::SecondName];

#[derive(Clone)]
pub(crate) enum Message {
    Opponent(usize),
    Target(String),
    Name(usize, String),
    Toggle(Setting),
}

fn tell(message: Message) -> pages::Message {
    send(DiceMessage::Options(message))
}

pub(super) struct Options {
    /// A place in `OPPONENTS`.
    opponent: usize,
    pub(super) target: Target,
    /// What is in the target's field, while it is being typed in.
    typed_target: Option<String>,
    names: [String; 2],
    second_starts: bool,
    pub(super) coach: bool,
    pub(super) auto_roll: bool,
    pub(super) senses: Senses,
}

impl Options {
    pub(super) fn load(cx: &mut Context) -> Self {
        let senses = Senses::load(cx);
        let store = &mut cx.store;
        let opponent = Setting::Opponent.get(store).unwrap_or_default();
        Self {
            opponent: OPPONENTS
                .iter()
                .position(|known| *known == opponent)
                .unwrap_or(0),
            target: Setting::Target
                .get(store)
                .and_then(|typed| read_target(&typed))
                .unwrap_or(Target::ORIGINAL),
            typed_target: None,
            senses,
            names: NAMES.map(|name| name.get(store).unwrap_or_default()),
            second_starts: Setting::SecondStarts.is_on(store),
            coach: Setting::Coach.is_on(store),
            auto_roll: Setting::AutoRoll.is_on(store),
        }
    }

    pub(super) fn reload(&mut self, cx: &mut Context) {
        *self = Self {
            typed_target: self.typed_target.take(),
            ..Self::load(cx)
        };
    }

    pub(super) fn computer(&self) -> Opponent {
        Opponent::ALL[self.opponent.min(1)]
    }

    pub(super) fn new_game(&self, seed: i64) -> DiceRecord {
        let [first, second] = self.names.clone();
        // By side, and the computer's seat starts.
        let seats = if self.second_starts {
            [first, second]
        } else {
            [second, first]
        };
        DiceRecord {
            game: Game::new(self.target),
            by_turns: true,
            opponent: self.computer(),
            people: (self.opponent == PERSON).then_some(seats),
            ..DiceRecord::original(seed.into())
        }
    }

    /// Going second is an advantage, so two people take turns at it.
    pub(super) fn swap_starter(&self, cx: &mut Context) {
        // Unnamed people are known only by their seats, so they need names to be told apart.
        for (place, name) in NAMES
            .into_iter()
            .enumerate()
            .filter(|(place, _)| self.names[*place].trim().is_empty())
        {
            name.set(&mut cx.store, &fill(cx.text.dice.person, &[&(place + 1)]));
        }
        Setting::SecondStarts.toggle(&mut cx.store);
    }

    pub(super) fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Opponent(place) => Setting::Opponent.set(&mut cx.store, OPPONENTS[place]),
            Message::Target(typed) => {
                match read_target(&typed) {
                    Some(target) => {
                        Setting::Target.set(&mut cx.store, &target.points().to_string())
                    }
                    None => cx.announce(&bad_target(cx.text)),
                }
                self.typed_target = Some(typed);
            }
            Message::Name(place, typed) => {
                NAMES[place].set(
                    &mut cx.store,
                    cut_to(&typed, DiceRecord::MAX_NAME_CHARACTERS),
                );
            }
            Message::Toggle(setting) => setting.toggle(&mut cx.store),
        }
    }

    /// `apply_now` says that the game on the table is new, and already follows these options.
    pub(super) fn view(&self, apply_now: bool, text: &Text) -> Html {
        let words = &text.options;
        let typed = self
            .typed_target
            .clone()
            .unwrap_or_else(|| self.target.points().to_string());
        let is_bad = read_target(&typed).is_none();
        let target =
            field(&typed, |typed| tell(Message::Target(typed))).attr("inputmode", "numeric");
        let name = |place: usize| {
            let label = fill(text.dice.person, &[&(place + 1)]);
            let input = field(&self.names[place], move |typed| {
                tell(Message::Name(place, typed))
            });
            labelled(
                &label,
                input.attr("maxlength", &DiceRecord::MAX_NAME_CHARACTERS.to_string()),
            )
        };
        let opponents = segments(&words.opponents, self.opponent, &|place| {
            tell(Message::Opponent(place))
        });
        let new_game = button(
            "button.primary",
            words.new_game,
            send(DiceMessage::Play(play::Message::NewGame)),
        );
        let toggle = |label, on, setting| switch(label, on, tell(Message::Toggle(setting)));
        let switches = el("div.switches")
            .child(toggle(words.coach, self.coach, Setting::Coach))
            .maybe(
                (self.opponent != PERSON)
                    .then(|| toggle(text.dice.auto_roll, self.auto_roll, Setting::AutoRoll)),
            );
        let content = el("div.options")
            .child(say("p.hint", words.opponent))
            .child(opponents.group(words.opponent))
            .child(say("p.hint", words.about_opponents[self.opponent]))
            .maybe((self.opponent == PERSON).then(|| el("div.fields").children([0, 1].map(name))))
            .child(labelled(
                words.target,
                marked(target, is_bad.then_some("bad-target")),
            ))
            .maybe(is_bad.then(|| say("p.wrong", &bad_target(text)).attr("id", "bad-target")))
            .child(self.senses.switches(switches, text))
            .maybe((!apply_now).then(|| say("p.hint", words.next_game)))
            .maybe((!apply_now).then(|| new_game.flag("disabled", is_bad)));
        popover("options", words.title, content, text)
    }
}

fn read_target(typed: &str) -> Option<Target> {
    Target::new(typed.parse::<Seed>().ok()?.to_i64().ok()?.try_into().ok()?)
}

fn bad_target(text: &Text) -> String {
    fill(
        text.options.bad_target,
        &[Target::RANGE.start(), Target::RANGE.end()],
    )
}
