//! Draws the review page: the verdict, a board that steps through the moves, and the decisions.

use super::{Message, ReviewPage, verdict};
use crate::dice::pages::coach::percent;
use crate::dice::pages::commentary::Commentary;
use crate::dice::pages::{score_sheet, summary};
use crate::dice::rules::review::Decision;
use crate::dice::rules::{Action, SECOND_SEAT};
use crate::shell::Page;
use crate::ui::chart::Chart;
use crate::ui::view::Node;
use crate::ui::widgets::{button, el, heading, link, panel, slider, text_el};

impl ReviewPage {
    pub(super) fn whole_page(&self, commentary: &Commentary) -> Node<Message> {
        let text = commentary.text;
        let heading = heading(&self.title(text))
            .child(button("button.quiet", text.shell.share, Message::Share))
            .child(link("a.button.quiet", &self.play_route).text(text.dice.play));
        let labels = summary::labels(&self.record, text);
        let side_panels = el("div.side")
            .draw_later()
            .optional_child(self.results.panel(Message::Replay, text))
            .child(self.decisions_panel(commentary))
            .child(score_sheet::view(self.record.game(), &labels, commentary));
        el("div.review")
            .child(heading)
            .child(self.verdict_panel(commentary))
            .child(self.board(commentary))
            .child(side_panels)
    }

    /// Describes the position that the board shows, and judges the decision that was made in it.
    pub(super) fn caption(&self, commentary: &Commentary) -> String {
        let mut decisions = self.review.decisions.iter();
        match decisions.find(|decision| decision.moves_before == self.moves_shown) {
            Some(decision) if commentary.is_person(decision.seat) => {
                let chosen = verdict::what_was_chosen(decision, commentary);
                [chosen, verdict::judgement(decision, commentary.text)].join(" ")
            }
            Some(computers) if computers.action == Action::Hold => {
                commentary.text.review.computer_holds.to_owned()
            }
            _ => commentary.caption(&self.record.game().after(self.moves_shown)),
        }
    }

    /// Returns words such as "Your chance: 17 %", for the position that the board shows.
    pub(super) fn chance_now(&self, commentary: &Commentary) -> String {
        let chance = percent(self.review.chances[self.moves_shown], 0, commentary.text);
        commentary.about_with_value(SECOND_SEAT, commentary.text.review.chance, &chance)
    }

    /// The computer's decisions are left out, because it makes no errors.
    fn decisions_by_people(&self, commentary: &Commentary) -> impl Iterator<Item = &Decision> {
        let all = self.review.decisions.iter();
        all.filter(|decision| commentary.is_person(decision.seat))
    }

    fn verdict_panel(&self, commentary: &Commentary) -> Node<Message> {
        let (game, text) = (self.record.game(), commentary.text);
        let words = &text.review;
        let decision_to_change = verdict::decision_to_change(&self.review).map(|worst| {
            let show = Message::GoToAndScroll(worst.moves_before);
            el("div.answer")
                .child(text_el("h3", words.worst))
                .child(text_el("p", &verdict::what_was_chosen(worst, commentary)))
                .child(text_el("p", &verdict::judgement(worst, text)))
                .child(button("button", words.show, show))
        });
        let breakdown = el("details")
            .child(text_el("summary", words.breakdown))
            .child(verdict::breakdown(game, &self.review, commentary));
        panel(&commentary.result(game).unwrap_or_default())
            .child(text_el("p.hint", &commentary.scores(game)))
            .child(text_el(
                "p.headline",
                verdict::what_decided_it(&self.review, text),
            ))
            .optional_child(decision_to_change)
            .child(breakdown)
    }

    fn board(&self, commentary: &Commentary) -> Node<Message> {
        let words = &commentary.text.review;
        let (shown, total) = (self.moves_shown, self.record.game().move_count());
        let errors = self
            .decisions_by_people(commentary)
            .filter(|it| it.is_error());
        let chart = Chart {
            label: words.chart,
            values: &self.review.chances,
            band: &[],
            dots: &errors.map(|error| error.moves_before).collect::<Vec<_>>(),
            cursor: Some(shown),
            top: self.chance_now(commentary),
            bottom: String::new(),
        };
        let position = self.record.game().after(shown);
        let caption = text_el("p.caption", &self.caption(commentary));

        let slider = slider(
            &words.step.fill([&shown, &total]),
            shown,
            total,
            Message::GoTo,
        );
        let previous = button(
            "button.hold",
            words.previous,
            Message::GoTo(shown.saturating_sub(1)),
        )
        .flag("disabled", shown == 0);
        let next = button("button.primary", words.next, Message::GoTo(shown + 1))
            .flag("disabled", shown == total)
            .flag("data-focus", shown < total);
        let practise = button("button.quiet", words.practise, Message::Practise)
            .flag("disabled", shown == total);

        el("div.play.stepper")
            .child(chart.view())
            .children(commentary.track_and_tray(&position, caption))
            .child(el("div.controls").child(slider).child(previous).child(next))
            .child(practise)
    }

    /// Lists the errors. The decisions that were right are folded away under them.
    fn decisions_panel(&self, commentary: &Commentary) -> Node<Message> {
        let words = &commentary.text.review;
        let (errors, right): (Vec<_>, Vec<_>) = self
            .decisions_by_people(commentary)
            .partition(|decision| decision.is_error());
        let list = |decisions: &[&Decision]| {
            el("ol.decisions").children(decisions.iter().map(|it| decision_item(it, commentary)))
        };
        let folded = el("details")
            .child(text_el("summary", &words.right_ones.fill([&right.len()])))
            .child(list(&right));
        panel(words.decisions).child(list(&errors)).child(folded)
    }
}

fn decision_item(decision: &Decision, commentary: &Commentary) -> Node<Message> {
    let cost = if decision.is_error() {
        verdict::what_it_cost(decision, commentary.text)
    } else {
        commentary.text.review.right.to_owned()
    };
    let label = verdict::what_was_chosen(decision, commentary);
    let show = button(
        "button.quiet",
        &label,
        Message::GoToAndScroll(decision.moves_before),
    );
    el("li")
        .flag("data-error", decision.is_error())
        .child(show.child(text_el("b", &cost)))
}
