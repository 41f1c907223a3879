//! A finished game: what decided it, and then a move at a time.

use super::coach::percent;
use super::voice::Voice;
use super::{Message as DiceMessage, board, rivalry, send, sheet::sheet, verdict};
use crate::Side;
use crate::dice::review::{Decision, Review};
use crate::pages::chart::Chart;
use crate::pages::widgets::{button, el, heading, panel, say, slider};
use crate::pages::{self, Context, Effect, Html, Page};
use crate::route::Route;
use crate::saved::{DiceRecord, link::Shared};
use crate::text::{Text, fill};

#[derive(Clone, Copy)]
pub(crate) enum Message {
    GoTo(usize),
    /// Goes to that move, and scrolls to the table.
    Show(usize),
    Practise,
    Share,
    Challenge,
}

fn tell(message: Message) -> pages::Message {
    send(DiceMessage::Review(message))
}

pub(crate) struct ReviewPage {
    record: DiceRecord,
    review: Review,
    is_shared: bool,
    step: usize,
}

impl ReviewPage {
    /// A shared game opens at its start, and the player's own at its worst decision.
    pub(crate) fn open(record: DiceRecord, is_shared: bool) -> Self {
        let review = Review::of(&record.game, record.opponent);
        let step = review
            .worst()
            .filter(|_| !is_shared)
            .map_or(0, |worst| worst.step);
        Self {
            record,
            review,
            is_shared,
            step,
        }
    }

    fn voice<'a>(&'a self, text: &'a Text) -> Voice<'a> {
        if self.is_shared {
            Voice::of_friend(&self.record, text)
        } else {
            Voice::of(&self.record, text)
        }
    }

    fn steps(&self) -> usize {
        self.review.chances.len() - 1
    }

    fn decisions(&self) -> impl Iterator<Item = &Decision> {
        self.review
            .decisions
            .iter()
            .filter(|decision| self.record.is_person(decision.side))
    }

    fn caption(&self, voice: &Voice) -> String {
        match self.decisions().find(|decision| decision.step == self.step) {
            Some(decision) => format!(
                "{} {}",
                verdict::what_was_chosen(decision, voice),
                verdict::judgement(decision, voice)
            ),
            None if self.review.decisions.iter().any(|decision| {
                decision.step == self.step && decision.action == crate::dice::Action::Hold
            }) =>
            {
                voice.text.review.computer_holds.to_owned()
            }
            None => voice.caption(&self.record.game.after(self.step)),
        }
    }

    fn chance_now(&self, voice: &Voice) -> String {
        voice.about(
            Side::Player,
            &voice.text.review.chance,
            &percent(self.review.chances[self.step], 0, voice.text),
        )
    }

    /// The same position with new dice, as a game of its own.
    fn practise(&self, cx: &mut Context) {
        let mut practice = DiceRecord {
            game: self.record.game.after(self.step),
            opponent: self.record.opponent,
            people: self.record.people.clone(),
            practice: true,
            ..DiceRecord::original(cx.fresh_seed().into())
        };
        if let Some(mut table) = practice.table().filter(|_| practice.people.is_none()) {
            table.let_computer_choose();
            practice.game = table.game().clone();
        }
        if let Some(id) = cx.save_game(&mut None, None, &practice) {
            cx.go(Route::PastGame(id.to_owned()));
        }
    }

    fn summary(&self, voice: &Voice) -> Html {
        let (game, words) = (&self.record.game, &voice.text.review);
        let outcome = game
            .outcome()
            .map(|outcome| voice.outcome(outcome))
            .unwrap_or_default();
        let worst = self.review.worst().map(|worst| {
            el("div.answer")
                .child(say("h3", words.worst))
                .child(say("p", &verdict::what_was_chosen(worst, voice)))
                .child(say("p", &verdict::judgement(worst, voice)))
                .child(button(
                    "button",
                    words.show,
                    tell(Message::Show(worst.step)),
                ))
        });
        panel(&outcome)
            .child(say("p.hint", &voice.score(game)))
            .child(say("p.headline", verdict::sentence(&self.review, voice)))
            .maybe(worst)
            .child(verdict::ledger(&self.record, &self.review, voice))
    }

    fn table(&self, voice: &Voice) -> Html {
        let (text, words, steps) = (voice.text, &voice.text.review, self.steps());
        let position = self.record.game.after(self.step);
        let errors: Vec<usize> = self
            .decisions()
            .filter(|one| one.is_error())
            .map(|one| one.step)
            .collect::<Vec<_>>();
        let chart = Chart {
            label: words.chart,
            values: &self.review.chances,
            band: &[],
            dots: &errors,
            cursor: Some(self.step),
            ends: [self.chance_now(voice), String::new()],
        };
        let previous = button(
            "button.hold",
            words.previous,
            tell(Message::GoTo(self.step.max(1) - 1)),
        );
        let next = button(
            "button.primary",
            words.next,
            tell(Message::GoTo(self.step + 1)),
        );
        let controls = el("div.controls")
            .child(slider(
                &fill(words.step, &[&self.step, &steps]),
                self.step,
                steps,
                |step| tell(Message::GoTo(step)),
            ))
            .child(previous.flag("disabled", self.step == 0))
            .child(
                next.flag("disabled", self.step == steps)
                    .flag("data-focus", self.step < steps),
            );
        el("div.play.stepper")
            .child(chart.view())
            .child(board::track(&position, voice))
            .child(board::felt(
                &position,
                say("p.caption", &self.caption(voice)),
                None,
                voice,
            ))
            .child(controls)
            .child(
                button(
                    "button.quiet",
                    text.review.practise,
                    tell(Message::Practise),
                )
                .flag("disabled", self.step == steps),
            )
    }

    fn decision_list(&self, voice: &Voice) -> Html {
        let item = |decision: &Decision| {
            let cost = match decision.is_error() {
                true => percent(-decision.cost, 1, voice.text),
                false => voice.text.review.right.to_owned(),
            };
            let show = button(
                "button.quiet",
                &verdict::what_was_chosen(decision, voice),
                tell(Message::Show(decision.step)),
            );
            el("li")
                .flag("data-error", decision.is_error())
                .child(show.child(say("b", &cost)))
        };
        panel(voice.text.review.decisions)
            .child(el("ol.decisions").children(self.decisions().map(item)))
    }
}

impl Page for ReviewPage {
    fn title(&self, text: &Text) -> String {
        if self.is_shared {
            text.review.shared_game
        } else {
            text.review.title
        }
        .to_owned()
    }

    fn update(&mut self, message: pages::Message, cx: &mut Context) {
        let pages::Message::Dice(DiceMessage::Review(message)) = message else {
            return;
        };
        match message {
            Message::GoTo(step) | Message::Show(step) => {
                self.step = step.min(self.steps());
                let voice = self.voice(cx.text);
                cx.announce(&format!(
                    "{} {}",
                    self.caption(&voice),
                    self.chance_now(&voice)
                ));
                if let Message::Show(_) = message {
                    cx.effects.push(Effect::Reveal(".stepper"));
                    cx.effects.push(Effect::Focus("[data-focus]"));
                }
            }
            Message::Practise => self.practise(cx),
            Message::Share => cx.share(&Shared::game(&self.record)),
            Message::Challenge => cx.share(&Shared::challenge(&self.record)),
        }
    }

    fn view(&self, text: &Text) -> Html {
        let voice = self.voice(text);
        let top = heading(&self.title(text))
            .child(button(
                "button.quiet",
                text.shell.share,
                tell(Message::Share),
            ))
            .child(super::back_to_game(text));
        let details = el("div.side")
            .later()
            .maybe(rivalry::panel(&self.record, tell(Message::Challenge), text))
            .child(self.decision_list(&voice))
            .child(sheet(&self.record.game, &voice))
            .child(super::rooms(None, text));
        el("div.review")
            .child(top)
            .child(self.summary(&voice))
            .child(self.table(&voice))
            .child(details)
    }
}
