//! Past games, a screenful at a time. Only the records on the screen are read.

use super::{Message, send};
use crate::Side;
use crate::pages::dice::Voice;
use crate::pages::widgets::{art, button, el, link, panel, say};
use crate::pages::{Context, Html, rps};
use crate::program::Program;
use crate::route::Route;
use crate::saved::{DiceRecord, Kind, Match, Store, history};
use crate::text::{Text, fill};

const SCREENFUL: usize = 10;

struct Row {
    id: String,
    date: String,
    summary: Summary,
}

struct Summary {
    program: Program,
    /// The player's and the computer's.
    scores: [u32; 2],
    /// Nothing while it is unfinished.
    result: Option<String>,
    marks: String,
}

#[derive(Default)]
pub(super) struct GameList {
    pub(super) skipped: usize,
    total: usize,
    rows: Vec<Row>,
}

impl GameList {
    pub(super) fn load(&mut self, cx: &mut Context) {
        let games = cx.store.list(&history::GAMES);
        self.total = games.len();
        if self.skipped >= self.total {
            self.skipped = 0;
        }
        self.rows.clear();
        for (id, kind) in games.into_iter().rev().skip(self.skipped).take(SCREENFUL) {
            if let Some(summary) = summarise(kind, &id, &mut cx.store, cx.text) {
                let date = history::started_at(&id).map(|ms| cx.host.date(ms, cx.text.tag));
                let date = date.unwrap_or_default();
                self.rows.push(Row { id, date, summary });
            }
        }
    }

    pub(super) fn view(&self, text: &Text) -> Html {
        let words = &text.saved;
        if self.total == 0 {
            return panel(words.past_games).child(say("p.hint", words.no_games));
        }
        let (newer, older) = (
            self.skipped.saturating_sub(SCREENFUL),
            self.skipped + SCREENFUL,
        );
        let turn = |label, to, possible: bool| {
            button("button", label, send(Message::Skip(to))).flag("disabled", !possible)
        };
        let pager = (self.total > SCREENFUL).then(|| {
            el("div.buttons")
                .child(turn(words.newer_games, newer, self.skipped > 0))
                .child(turn(words.older_games, older, older < self.total))
        });
        panel(words.past_games)
            .maybe(pager)
            .child(el("ol.records").children(self.rows.iter().map(|row| row.view(text))))
            .child(say("p.hint", &fill(words.cap, &[&history::MAX_GAMES])))
    }
}

fn summarise(kind: Kind, id: &str, store: &mut Store, text: &Text) -> Option<Summary> {
    if kind == Kind::Dice {
        let record = store.load::<DiceRecord>(id)?;
        let (game, voice) = (&record.game, Voice::of(&record, text));
        return Some(Summary {
            program: Program::Dice,
            scores: [Side::Player, Side::Computer].map(|side| game.score(side)),
            result: game.outcome().map(|outcome| voice.outcome(outcome)),
            marks: voice.marks(),
        });
    }
    let game: Match = store.load(id)?;
    Some(Summary {
        program: Program::Rps,
        scores: [game.tally.won, game.tally.lost],
        result: game.ended.then(|| text.outcome(game.standing()).to_owned()),
        marks: rps::marks(&game, text),
    })
}

impl Row {
    fn view(&self, text: &Text) -> Html {
        let Summary {
            program,
            scores: [player, computer],
            result,
            marks,
        } = &self.summary;
        let words = el("span.words")
            .child(say("span.unseen", text.title(*program)))
            .child(say(
                "strong",
                &format!(
                    "{player}–{computer} · {}",
                    result.as_deref().unwrap_or(text.saved.unfinished)
                ),
            ))
            .child(say("small", &self.date))
            .child(say("small", marks));
        let label = if result.is_some() {
            text.review.title
        } else {
            text.saved.resume
        };
        let action = match (program, result) {
            (Program::Dice, _) => {
                Some(link("a.button.quiet", &Route::PastGame(self.id.clone())).text(label))
            }
            (_, None) => Some(button(
                "button.quiet",
                label,
                send(Message::ResumeRps(self.id.clone())),
            )),
            _ => None,
        };
        el("li")
            .child(art(program.name()))
            .child(words)
            .maybe(action)
    }
}
