//! The list of past games on the Saved page. It shows ten at a time, and reads only those records.

use crate::features::FEATURES;
use crate::shell::{Context, GameSummary};
use crate::store::{Kind, history, id};
use crate::text::Text;
use crate::ui::route::Route;
use crate::ui::view::Node;
use crate::ui::widgets::{button, el, link, panel, sprite, text_el};

const GAMES_PER_PAGE: usize = 10;

struct Row {
    id: String,
    date: String,
    summary: GameSummary,
}

#[derive(Clone)]
pub(crate) enum Message {
    /// Shows the games that come after this many newer ones.
    Skip(usize),
    /// Goes on with the unfinished game that has this id.
    Resume(String),
}

pub(super) struct GameList {
    skipped: usize,
    total: usize,
    rows: Vec<Row>,
}

impl GameList {
    pub(super) fn load(skipped: usize, cx: &mut Context) -> Self {
        let games = cx.store.list(&history::game_kinds());
        let total = games.len();
        let skipped = if skipped < total { skipped } else { 0 };
        let row = |(id, kind): (String, Kind)| {
            let summary = FEATURES
                .iter()
                .find_map(|feature| feature.summarise_game(kind, &id, cx))?;
            let date = id::started_at(&id).map(|ms| cx.host.date(ms, cx.text.tag));
            let date = date.unwrap_or_default();
            Some(Row { id, date, summary })
        };
        let shown = games.into_iter().rev().skip(skipped).take(GAMES_PER_PAGE);
        let rows = shown.filter_map(row).collect();
        Self {
            skipped,
            total,
            rows,
        }
    }

    pub(super) fn refresh(&mut self, cx: &mut Context) {
        *self = Self::load(self.skipped, cx);
    }

    pub(super) fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Skip(skipped) => *self = Self::load(skipped, cx),
            Message::Resume(id) => FEATURES
                .iter()
                .for_each(|feature| feature.resume_game(&id, cx)),
        }
    }

    pub(super) fn view(&self, text: &Text) -> Node<Message> {
        let words = &text.saved;
        if self.total == 0 {
            return panel(words.past_games).child(text_el("p.hint", words.no_games));
        }
        let (newer, older) = (
            self.skipped.saturating_sub(GAMES_PER_PAGE),
            self.skipped + GAMES_PER_PAGE,
        );
        // When one button is disabled at the end of the list, the other takes the focus from it.
        let page_button = |label, to, is_enabled: bool| {
            button("button", label, Message::Skip(to))
                .flag("disabled", !is_enabled)
                .flag("data-focus", is_enabled)
        };
        let pager = (self.total > GAMES_PER_PAGE).then(|| {
            el("div.buttons")
                .child(page_button(words.newer_games, newer, self.skipped > 0))
                .child(page_button(words.older_games, older, older < self.total))
        });
        panel(words.past_games)
            .optional_child(pager)
            .child(el("ol.records").children(self.rows.iter().map(|row| row.view(text))))
            .child(text_el("p.hint", &words.cap.fill([&history::MAX_GAMES])))
    }
}

impl Row {
    fn view(&self, text: &Text) -> Node<Message> {
        let GameSummary {
            picture,
            title,
            headline,
            is_finished,
            has_a_page,
            details,
        } = &self.summary;
        let words = el("span.words")
            .child(text_el("span.visually-hidden", title))
            .child(text_el("strong", headline))
            .child(text_el("small", &self.date))
            .child(text_el("small", details));
        let label = if *is_finished {
            text.saved.review
        } else {
            text.saved.resume
        };
        let action = match (has_a_page, is_finished) {
            (true, _) => Some(link("a.button.quiet", &Route::past_game(&self.id)).text(label)),
            (_, false) => Some(button(
                "button.quiet",
                label,
                Message::Resume(self.id.clone()),
            )),
            _ => None,
        };
        el("li")
            .child(sprite(picture))
            .child(words)
            .optional_child(action)
    }
}
