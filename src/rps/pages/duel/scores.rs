//! The score against each friend, which is counted from the saved duels.

use crate::input::bidi_isolated;
use crate::rps::records::duels;
use crate::rps::rules::duel::{Role, Stage, is_same_name};
use crate::shell::Context;
use crate::tally::Tally;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, panel, text_el};

pub(super) struct Scores {
    /// The latest friend is first.
    friends: Vec<Friend>,
}

#[derive(Default)]
struct Friend {
    name: String,
    /// The owner's wins and losses against them.
    tally: Tally,
    /// How many of their duels were never opened.
    forfeits: u32,
}

impl Scores {
    pub(super) fn load(cx: &mut Context) -> Self {
        let now_ms = cx.host.now_ms();
        let mut scores = Self {
            friends: Vec::new(),
        };
        for (_, duel) in duels::all(&mut cx.store).iter().rev() {
            let (Some(name), Role::Maker | Role::Friend) = (duel.opponent(), duel.role) else {
                continue;
            };
            if let Some(outcome) = duel.outcome(now_ms) {
                scores.find_or_add(name).tally.count(outcome);
            } else if duel.stage(now_ms) == Stage::Forfeited {
                scores.find_or_add(name).forfeits += 1;
            }
        }
        scores
    }

    fn index_of(&self, name: &str) -> Option<usize> {
        self.friends
            .iter()
            .position(|friend| is_same_name(&friend.name, name))
    }

    fn find_or_add(&mut self, name: &str) -> &mut Friend {
        let index = self.index_of(name).unwrap_or_else(|| {
            self.friends.push(Friend {
                name: name.to_owned(),
                ..Friend::default()
            });
            self.friends.len() - 1
        });
        &mut self.friends[index]
    }

    /// Returns `None` if no duel with this friend has ended.
    pub(super) fn against(&self, name: &str, text: &Text) -> Option<String> {
        let Friend {
            tally, forfeits, ..
        } = &self.friends[self.index_of(name)?];
        let mut sentences = vec![text.duel.all_duels.fill([
            &tally.won,
            &bidi_isolated(name),
            &tally.lost,
        ])];
        if *forfeits > 0 {
            sentences.push(text.duel.forfeit_count.fill([forfeits]));
        }
        Some(sentences.join(" "))
    }

    /// Returns `None` if no duel has ended.
    pub(super) fn panel<M>(&self, text: &Text) -> Option<Node<M>> {
        let head = el("tr")
            .child(el("td"))
            .child(text_el("th", text.game.tally.won))
            .child(text_el("th", text.game.tally.lost));
        let rows = self.friends.iter().map(|friend| {
            let forfeits = (friend.forfeits > 0)
                .then(|| text_el("small", &text.duel.forfeit_count.fill([&friend.forfeits])));
            let name = text_el("th", &bidi_isolated(&friend.name)).attr("scope", "row");
            let counts = [friend.tally.won, friend.tally.lost];
            el("tr")
                .child(name.optional_child(forfeits))
                .children(counts.map(|count| text_el("td", &count.to_string())))
        });
        let table = el("table.figures-table.rivals").child(head).children(rows);
        (!self.friends.is_empty()).then(|| panel(text.duel.your_duels).child(table))
    }
}
