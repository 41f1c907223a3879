//! The panel "The same dice", which compares the player's result with those that friends have sent.

use super::commentary::friend_name;
use super::summary;
use crate::Side;
use crate::dice::records::friends_results;
use crate::dice::rules::review::{BestChoices, Review};
use crate::dice::rules::{Game, PLAYER_SEAT, SoloGame};
use crate::shell::Context;
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{button, el, panel, text_el};

/// The words under the dice have room for this many more names.
const MAX_NAMED_FRIENDS: usize = 2;

/// One finished game in the table.
struct Row {
    /// It is `None` in the player's own row.
    friend: Option<Friend>,
    game: Game,
    was_helped: bool,
    choices: BestChoices,
}

struct Friend {
    name: String,
    result_id: String,
}

impl Row {
    fn new(friend: Option<Friend>, solo: &SoloGame) -> Self {
        Self {
            friend,
            game: solo.game.clone(),
            was_helped: solo.was_helped,
            choices: Review::of(&solo.game, solo.opponent).best_choices(PLAYER_SEAT),
        }
    }

    /// Returns the lead over the computer, which is negative after a loss.
    fn margin(&self) -> i64 {
        i64::from(self.game.score(Side::Player)) - i64::from(self.game.score(Side::Computer))
    }

    /// Whether its share of best choices is larger than the other's.
    fn chose_better_than(&self, other: &Self) -> bool {
        self.choices.best * other.choices.all > other.choices.best * self.choices.all
    }

    fn name(&self, text: &Text) -> String {
        match &self.friend {
            Some(friend) => friend_name(&friend.name, text),
            None => text.game.you.to_owned(),
        }
    }

    fn view<M>(&self, on_replay: fn(String) -> M, text: &Text) -> Node<M> {
        let name = self.name(text);
        let name = match &self.friend {
            Some(friend) => button("button.quiet", &name, on_replay(friend.result_id.clone()))
                .attr("aria-label", &text.friends.replay.fill([&name])),
            None => text_el("b", &name),
        };
        let helped = self.was_helped.then(|| text_el("small", text.dice.helped));
        let result = summary::result(&self.game, text).unwrap_or_default();
        el("tr")
            .child(
                el("th")
                    .attr("scope", "row")
                    .child(name)
                    .optional_child(helped),
            )
            .child(text_el("td", &result))
            .child(text_el(
                "td",
                &text
                    .friends
                    .out_of
                    .fill([&self.choices.best, &self.choices.all]),
            ))
    }
}

#[derive(Default)]
pub(super) struct SameDiceResults {
    /// The widest win is first. There are no rows unless a friend has sent a result.
    rows: Vec<Row>,
}

impl SameDiceResults {
    /// `own_id` is the id of the player's own game, if that has been saved.
    pub(super) fn load(own: &SoloGame, own_id: Option<&str>, cx: &mut Context) -> Self {
        let mut sent = friends_results::on_same_dice(own, &mut cx.store);
        sent.retain(|(_, result)| !friends_results::is_own(result, own, own_id));

        let mut results = Self::default();
        if own.game.is_over() && !sent.is_empty() {
            results.insert(Row::new(None, own));
        }
        for (result_id, result) in sent {
            let name = result.sender_name;
            results.insert(Row::new(Some(Friend { name, result_id }), &result.solo));
        }
        results
    }

    /// Inserting in order keeps a sorting routine out of the download.
    fn insert(&mut self, row: Row) {
        let place = self
            .rows
            .partition_point(|other| other.margin() >= row.margin());
        self.rows.insert(place, row);
    }

    pub(super) fn has_friends(&self) -> bool {
        !self.rows.is_empty()
    }

    /// Gives one friend's result and names the others. That friend is the one whose result has the
    /// id `opened_id`, or else the one who did best.
    pub(super) fn about_friends(&self, opened_id: Option<&str>, text: &Text) -> Option<String> {
        let id_of = |row: &Row| Some(row.friend.as_ref()?.result_id.clone());
        let friends = || self.rows.iter().filter(|row| row.friend.is_some());
        let opened = friends().find(|row| id_of(row).as_deref() == opened_id);
        let first = opened.or(friends().next())?;
        let sentence = text.friends.result_to_beat[first.game.outcome()?];
        let mut sentences = vec![sentence.fill([&first.name(text), &summary::scores(&first.game)])];

        let others: Vec<_> = friends().filter(|row| id_of(row) != id_of(first)).collect();
        match others.len() {
            0 => {}
            1..=MAX_NAMED_FRIENDS => {
                let names: Vec<_> = others.iter().map(|row| row.name(text)).collect();
                sentences.push(text.friends.also_played.fill([&names.join(", ")]));
            }
            count => sentences.push(text.friends.more_played.fill([&count])),
        }
        Some(sentences.join(" "))
    }

    /// Pressing a friend's name sends `on_replay` with the id of their result.
    pub(super) fn panel<M>(&self, on_replay: fn(String) -> M, text: &Text) -> Option<Node<M>> {
        let words = &text.friends;
        let has_player_finished = self.rows.iter().any(|row| row.friend.is_none());
        let best_score = self.best_score(text)?;
        let conclusion = if has_player_finished {
            let best_choices = self.best_choices(text).unwrap_or_default();
            text_el("p", &[best_score, best_choices].join(" "))
        } else {
            text_el("p.hint", words.replay_warning)
        };
        let head = el("tr")
            .child(el("td"))
            .child(text_el("th", words.result))
            .child(text_el("th", words.choices));
        let table = el("table.figures-table.rivals")
            .child(head)
            .children(self.rows.iter().map(|row| row.view(on_replay, text)));
        Some(panel(words.same_dice).child(table).child(conclusion))
    }

    /// Games with help count only if there are no others. Returns `None` if there are no rows.
    fn best_score(&self, text: &Text) -> Option<String> {
        let best_unaided = self.rows.iter().find(|row| !row.was_helped);
        let best = best_unaided.or(self.rows.first())?;
        let is_as_good =
            |row: &Row| row.margin() == best.margin() && row.was_helped == best.was_helped;
        let sentence = if self
            .rows
            .iter()
            .all(|row| row.was_helped == best.was_helped)
        {
            text.friends.best_score
        } else {
            text.friends.best_unhelped
        };
        Some(sentence.fill([&self.names_where(&is_as_good, text)]))
    }

    /// Returns `None` if everyone had help.
    fn best_choices(&self, text: &Text) -> Option<String> {
        let unaided = || self.rows.iter().filter(|row| !row.was_helped);
        let is_best = |row: &Row| !row.was_helped && !unaided().any(|it| it.chose_better_than(row));
        let names = self.names_where(&is_best, text);
        (!names.is_empty()).then(|| text.friends.best_choices.fill([&names]))
    }

    fn names_where(&self, condition: &dyn Fn(&Row) -> bool, text: &Text) -> String {
        let rows = self.rows.iter().filter(|row| condition(row));
        rows.map(|row| row.name(text))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
