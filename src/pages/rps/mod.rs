//! Rock-paper-scissors: the page's state, and what each press does to it.

mod envelope;
mod habits;
mod lead;
mod stage;
mod table;
mod why;

pub(super) use table::marks;

use super::senses::{Moment, Senses};
use super::widgets::{self, el, panel};
use super::{Context, Effect, Html, Notice, Page};
use crate::program::Program;
use crate::rps::{Computer, Hand, Profile, Seal, outcome};
use crate::saved::{Envelope, Guest, Match, Memory, Setting, Tally, Totals};
use crate::text::Text;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Throw(Hand),
    End,
    PlayAgain,
    Against(Computer),
    FirstTo(u32),
    CopyProof,
    ShowHabits,
    Forget,
    UndoForget,
}

fn send(message: Message) -> super::Message {
    super::Message::Rps(message)
}

#[derive(Default)]
pub(super) struct RpsPage {
    /// A game is saved, and gets its id, at its first throw.
    id: Option<String>,
    game: Match,
    profile: Profile,
    /// The hand that waits for the coming throw, and the one that the last throw opened.
    next: Option<Seal>,
    opened: Option<Seal>,
    /// For Undo.
    forgotten: Option<Guest>,
    senses: Senses,
    all_time: Tally,
}

impl RpsPage {
    fn load(&mut self, cx: &mut Context) {
        let store = &mut cx.store;
        let against = Setting::RpsOpponent
            .get(store)
            .and_then(|name| Computer::named(&name));
        let against = against.unwrap_or_default();
        let id = Setting::current_against(against).get(store);
        let game = id.as_ref().and_then(|id| store.load::<Match>(id));
        let game = game.filter(|game| game.against == against);
        self.id = id.filter(|_| game.is_some());
        self.game = game.unwrap_or_else(|| {
            let first_to = Setting::FirstTo
                .get(store)
                .and_then(|wins| wins.parse().ok());
            Match {
                against,
                first_to: first_to
                    .filter(|wins| Match::LENGTHS.contains(wins))
                    .unwrap_or(0),
                ..Match::default()
            }
        });
        self.profile.follow(&Memory::load(store).0);
        self.opened = store.load(&Envelope::Opened.id(against));
        self.next = store.load(&Envelope::Next.id(against));
        if self.next.is_none() {
            self.seal(cx);
        }
    }

    fn seal(&mut self, cx: &mut Context) {
        let seal = Seal::new(self.game.against, &self.profile.reading(), || {
            cx.host.secret()
        });
        cx.store.save(&Envelope::Next.id(seal.by), &seal);
        self.next = Some(seal);
    }

    fn save(&mut self, cx: &mut Context) {
        if let Some(new_id) = cx.save_game(&mut self.id, None, &self.game) {
            self.game.put_on_table(new_id, &mut cx.store);
        }
    }

    fn throw(&mut self, player: Hand, cx: &mut Context) {
        let Some(seal) = self.next else { return };
        let (result, habits_before) = (outcome(player, seal.hand), self.habit_count());
        self.game.throw(player, seal.hand);
        self.save(cx);
        let mut memory = Memory(self.profile.throws().to_vec());
        memory.add(player, seal.hand);
        memory.save(&mut cx.store);
        self.profile.follow(&memory.0);
        cx.store.save(&Envelope::Opened.id(seal.by), &seal);
        self.opened = Some(seal);
        self.seal(cx);

        let mut counted = Totals::default();
        counted.rps.count(result);
        cx.add_to_totals(counted);
        self.all_time.count(result);

        cx.announce(&stage::spoken(player, seal.hand, cx.text));
        self.announce_score(cx);
        if self.habit_count() > habits_before {
            cx.announce(cx.text.habits.found);
        }
        if !self.game.ended {
            self.senses.mark(Moment::Reveal(result), cx);
        }
    }

    fn announce_score(&self, cx: &mut Context) {
        if self.game.ended {
            cx.announce(stage::final_result(&self.game, cx.text));
            self.senses.mark(Moment::End(self.game.standing()), cx);
        }
        cx.announce(&stage::score(&self.game, cx.text));
    }

    fn habit_count(&self) -> usize {
        self.profile.habits().distinct().len()
    }

    fn clear_table(&self, cx: &mut Context) {
        Setting::current_against(self.game.against).set(&mut cx.store, "");
    }

    fn press(&mut self, message: Message, cx: &mut Context) {
        let words = &cx.text.rps;
        match message {
            Message::Throw(hand) if !self.game.ended => return self.throw(hand, cx),
            Message::End if self.id.is_some() && !self.game.ended => {
                self.game.ended = true;
                self.save(cx);
                self.announce_score(cx);
            }
            Message::PlayAgain if self.game.ended => {
                self.clear_table(cx);
                cx.announce(words.pick);
                cx.effects.push(Effect::Focus("[data-focus]"));
            }
            Message::Against(computer) => {
                Setting::RpsOpponent.set(&mut cx.store, computer.name());
                cx.announce(words.about_computers[computer as usize]);
            }
            Message::FirstTo(wins) if wins != self.game.first_to => {
                Setting::FirstTo.set(&mut cx.store, &wins.to_string());
                self.clear_table(cx);
                if self.id.is_some() && !self.game.ended {
                    cx.tell(Notice::passing(cx.text.game.put_aside));
                }
            }
            Message::CopyProof => cx.copy(
                self.opened
                    .as_ref()
                    .map(envelope::command)
                    .unwrap_or_default(),
            ),
            Message::ShowHabits => {
                cx.effects.push(Effect::Reveal(".habits"));
                cx.effects.push(Effect::Focus(".habits"));
            }
            Message::Forget => {
                self.forgotten = Some(Guest::dismiss(&mut cx.store));
                let forgotten = Notice::passing(cx.text.habits.forgotten);
                cx.tell(forgotten.with_action(cx.text.shell.undo, send(Message::UndoForget)));
                cx.effects.push(Effect::Rewind("html"));
                cx.effects.push(Effect::Focus(".notice:last-child .gold"));
            }
            Message::UndoForget => {
                if let Some(guest) = self.forgotten.take() {
                    guest.bring_back(&mut cx.store);
                }
            }
            // Another tab got there first.
            Message::Throw(_) | Message::End | Message::PlayAgain | Message::FirstTo(_) => {}
        }
        self.load(cx);
    }
}

impl Page for RpsPage {
    fn title(&self, text: &Text) -> String {
        text.title(Program::Rps).to_owned()
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load(cx);
        self.senses = Senses::load(cx);
        self.all_time = Totals::of_all_devices(&mut cx.store).rps;
    }

    fn update(&mut self, message: super::Message, cx: &mut Context) {
        if let super::Message::Rps(message) = message {
            self.load(cx);
            self.press(message, cx);
        }
    }

    fn view(&self, text: &Text) -> Html {
        let side = el("div.side")
            .later()
            .maybe(self.id.is_some().then(|| lead::view(&self.game, text)))
            .child(habits::view(self.profile.habits(), text))
            .child(panel(text.rps.all_time).child(widgets::tally(self.all_time, text.game.tally)))
            .child(widgets::footer(Program::Rps, text));
        el("div.split.game")
            .child(table::view(self, text))
            .child(side)
    }
}
