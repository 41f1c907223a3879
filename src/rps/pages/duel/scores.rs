//! The score against each friend, which is counted from the saved duels.

use crate::input::bidi_isolated;
use crate::rps::records::duels;
use crate::rps::rules::duel::{Role, is_same_name};
use crate::shell::Context;
use crate::tally::Tally;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{el, panel, text_el};

pub(super) struct Scores {
    /// Each friend's name and the duels won and lost against them. The latest friend is first.
    friends: Vec<(String, Tally)>,
}

impl Scores {
    pub(super) fn load(cx: &mut Context) -> Self {
        let now_ms = cx.host.now_ms();
        let mut friends: Vec<(String, Tally)> = Vec::new();
        for (_, duel) in duels::all(&mut cx.store).iter().rev() {
            let (Some(name), Some(outcome)) = (duel.opponent(), duel.outcome(now_ms)) else {
                continue;
            };
            if duel.role == Role::Onlooker {
                continue;
            }
            let known = friends
                .iter()
                .position(|(known, _)| is_same_name(known, name));
            let index = known.unwrap_or_else(|| {
                friends.push((name.to_owned(), Tally::default()));
                friends.len() - 1
            });
            friends[index].1.count(outcome);
        }
        Self { friends }
    }

    /// Returns `None` if no duel with this friend has been decided.
    pub(super) fn against(&self, name: &str, text: &Text) -> Option<String> {
        let (_, tally) = self
            .friends
            .iter()
            .find(|(known, _)| is_same_name(known, name))?;
        Some(
            text.duel
                .all_duels
                .fill([&tally.won, &bidi_isolated(name), &tally.lost]),
        )
    }

    /// Returns `None` if no duel has been decided.
    pub(super) fn panel<M>(&self, text: &Text) -> Option<Node<M>> {
        let head = el("tr")
            .child(el("td"))
            .child(text_el("th", text.game.tally.won))
            .child(text_el("th", text.game.tally.lost));
        let rows = self.friends.iter().map(|(name, tally)| {
            el("tr")
                .child(text_el("th", &bidi_isolated(name)).attr("scope", "row"))
                .children([tally.won, tally.lost].map(|count| text_el("td", &count.to_string())))
        });
        let table = el("table.figures-table.rivals").child(head).children(rows);
        (!self.friends.is_empty()).then(|| panel(text.duel.your_duels).child(table))
    }
}
