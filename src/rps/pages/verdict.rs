//! The verdict of the Reader's test, which says whether the player can be predicted.
//!
//! The game's page shows it when a test ends. It also has a page of its own, which opens from
//! History or from a friend's link.

use super::{habits, join_sentences, last_throw};
use crate::rps::routes;
use crate::rps::rules::{Finding, Match, Verdict};
use crate::shell::{Context, NoticePlace, Page};
use crate::text::Text;
use crate::ui::view::Node;
use crate::ui::widgets::{button, el, heading, link, panel, text_el};

pub(super) fn headline(verdict: &Verdict, text: &Text) -> &'static str {
    if verdict.is_readable {
        text.reader_test.readable
    } else {
        text.reader_test.unreadable
    }
}

pub(super) fn view<M>(game: &Match, verdict: &Verdict, text: &Text) -> Node<M> {
    // The headline takes the focus. If a button did, one key press too many would press it.
    let headline = text_el("h2", headline(verdict, text))
        .attr("tabindex", "-1")
        .attr("data-focus", "");
    el("section.panel.outcome.judged")
        .child(headline)
        .child(text_el(
            "p.headline",
            &last_throw::describe_score(game, text),
        ))
        // The likeliest habit of a player who could not be read is most likely a false one.
        .optional_child(verdict.is_readable.then(|| clearest_habit(verdict, text)))
        .child(text_el("p.hint", text.reader_test.basis))
}

/// The first habit and its rivals.
fn clearest_habit<M>(verdict: &Verdict, text: &Text) -> Node<M> {
    let (first, others) = verdict.habits.split_at(verdict.habits.len().min(1));
    let rivals = others.iter().filter(|finding| !finding.is_certain());
    let shown: Vec<Finding> = first.iter().chain(rivals).copied().collect();
    habits::list(&shown, text)
}

/// The verdict and the score in the player's own voice, for sharing.
fn in_first_person(game: &Match, verdict: &Verdict, text: &Text) -> String {
    let words = &text.reader_test;
    let result = if verdict.is_readable {
        words.my_readable
    } else {
        words.my_unreadable
    };
    let score = words.my_score.fill([&game.tally.won, &game.tally.lost]);
    join_sentences(result, &score)
}

/// Shares a link to the test, under a few lines that tell its result.
pub(super) fn share(game: &Match, verdict: &Verdict, cx: &mut Context) {
    let words = &cx.text.reader_test;
    let lines = format!(
        "Parlour · {}\n{}\n{}",
        words.title,
        in_first_person(game, verdict, cx.text),
        words.invitation
    );
    cx.share_text_and_link(lines, game);
}

/// The only thing that can be done on a verdict's page.
#[derive(Clone, Copy)]
pub(crate) struct Share;

pub(crate) struct VerdictPage {
    game: Match,
    verdict: Verdict,
    /// The player took this test, and not a friend who sent a link.
    is_own: bool,
}

impl VerdictPage {
    /// Opens a test from a friend's link.
    pub(crate) fn shared(game: Match) -> Self {
        Self {
            verdict: Verdict::of(&game.recent),
            game,
            is_own: false,
        }
    }

    /// Opens a game from History. Returns `None` unless it is a finished test.
    pub(crate) fn past(id: &str, cx: &mut Context) -> Option<Self> {
        let game = cx.store.load(id).filter(Match::is_finished_test)?;
        Some(Self {
            is_own: true,
            ..Self::shared(game)
        })
    }
}

impl Page for VerdictPage {
    type Message = Share;

    fn title(&self, text: &Text) -> String {
        text.reader_test.title.to_owned()
    }

    fn update(&mut self, _: Share, cx: &mut Context) {
        if self.is_own {
            share(&self.game, &self.verdict, cx);
        } else {
            // A friend's test is passed on as a bare link, since "me" would not be this player.
            cx.share(&self.game);
        }
    }

    fn view(&self, text: &Text) -> Node<Share> {
        let page = el("div.side.narrow")
            .child(heading(text.reader_test.title).child(button(
                "button.quiet",
                text.shell.share,
                Share,
            )))
            .child(NoticePlace::Top.view());
        if self.is_own {
            return page.child(view(&self.game, &self.verdict, text));
        }
        let mut result = panel(&in_first_person(&self.game, &self.verdict, text));
        if self.verdict.is_readable {
            result = result
                .child(text_el("p.hint", text.reader_test.my_habit))
                .child(clearest_habit(&self.verdict, text));
        }
        page.child(text_el("p", text.reader_test.from_a_friend))
            .child(result)
            .child(link("a.button.primary", &routes::READER_TEST).text(text.reader_test.take))
    }
}
