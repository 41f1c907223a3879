//! The puzzles page. It asks "roll or hold?" in today's five positions, and then in positions where
//! the player has lately made an error.

use super::coach::{compare_chances, percent};
use super::{board, commentary::Commentary, navigation};
use crate::dice::records::{ANSWERS, DiceTotals, history};
use crate::dice::rules::puzzle::{Answers, Puzzle, Reason};
use crate::dice::rules::puzzle::{CLEAR_DIFFERENCE, PUZZLES_PER_DAY, puzzles_of_the_day};
use crate::dice::rules::{Action, ByAction, SoloGame};
use crate::shell::{Context, Effect, Page, Speech};
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets::{button, el, sprite, text_el};

/// At most this many of the player's own errors are asked at one visit.
const MAX_OWN_PUZZLES: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum Message {
    Answer(Action),
    Next,
}

pub(crate) struct PuzzlePage {
    /// The day's puzzles come first, and then the player's own.
    puzzles: Vec<Puzzle>,
    answers: Answers,
    /// The index of the puzzle that is shown. After the last one, the page shows the day's score.
    current: usize,
    /// It is `None` until the current puzzle is answered.
    was_right: Option<bool>,
}

impl PuzzlePage {
    pub(crate) fn open(cx: &mut Context) -> Self {
        let today = cx.host.today();
        let mut answers: Answers = cx.store.load(ANSWERS).unwrap_or_default();
        if answers.date != today {
            answers.date = today;
            answers.were_right.clear();
        }
        let mut puzzles = puzzles_of_the_day(today);
        for own in own_puzzles(&history::recent_games(&mut cx.store), &answers) {
            if puzzles.iter().all(|other| other.key() != own.key()) {
                puzzles.push(own);
            }
        }
        Self {
            puzzles,
            current: answers.were_right.len(),
            answers,
            was_right: None,
        }
    }

    fn is_own_puzzle(&self) -> bool {
        self.current >= PUZZLES_PER_DAY
    }

    fn answer(&mut self, action: Action, cx: &mut Context) {
        let (Some(puzzle), None) = (self.puzzles.get(self.current), self.was_right) else {
            return;
        };
        let is_right = action == puzzle.answer();
        if self.is_own_puzzle() {
            if is_right {
                self.answers.learn(puzzle);
            }
        } else if self.current == self.answers.were_right.len() {
            // Otherwise another tab has answered this puzzle, and the first answer counts.
            self.answers.were_right.push(is_right);
        }
        cx.store.save(ANSWERS, &self.answers);
        self.was_right = Some(is_right);
        let explanation = self.explanation(puzzle, cx.text);
        cx.announce(&[judgement(puzzle, is_right, cx.text), &explanation].join(" "));
    }

    fn go_to_next(&mut self, cx: &mut Context) {
        if self.was_right.take().is_some() {
            self.current += 1;
        }
        if self.current < self.puzzles.len() {
            cx.announce(&self.title(cx.text));
        } else {
            cx.announce(&self.todays_score(cx.text));
        }
        cx.effects.push(Effect::Announce(Speech::TextOf(".track")));
        cx.effects.push(Effect::Announce(Speech::TextOf(".stake")));
    }

    fn explanation(&self, puzzle: &Puzzle, text: &Text) -> String {
        let mut sentences = vec![
            compare_chances(puzzle.decision.chances, text),
            reason(puzzle, text),
        ];
        if self.is_own_puzzle() && self.was_right == Some(false) {
            sentences.push(text.puzzle.comes_back.to_owned());
        }
        sentences.join(" ")
    }

    fn todays_score(&self, text: &Text) -> String {
        let right = self
            .answers
            .were_right
            .iter()
            .filter(|was_right| **was_right);
        text.puzzle.done.fill([&right.count(), &PUZZLES_PER_DAY])
    }

    /// Draws a tick or a cross for each of today's answers.
    fn answer_icons(&self, text: &Text) -> Node<Message> {
        let icons = self.answers.were_right.iter().map(|was_right| {
            sprite(if *was_right { "tick" } else { "cross" }).flag("data-right", *was_right)
        });
        el("span.answered")
            .attr("role", "img")
            .attr("aria-label", &self.todays_score(text))
            .children(icons)
    }

    fn board(&self, puzzle: &Puzzle, text: &Text) -> [Node<Message>; 3] {
        let caption = match self.was_right {
            Some(is_right) => el("p.caption")
                .child(text_el("b", judgement(puzzle, is_right, text)))
                .text(" ")
                .text(&self.explanation(puzzle, text)),
            None => text_el("p.caption", text.puzzle.ask),
        };
        let is_answered = self.was_right.is_some();
        let [track, tray] =
            Commentary::of_own_game(puzzle.opponent, text).track_and_tray(&puzzle.game, caption);
        // The tray takes the focus before Roll can, so that one Enter too many is not an answer.
        let tray = tray.attr("tabindex", "-1").flag("data-focus", !is_answered);
        let next = button("button.theirs", text.review.next, Message::Next)
            .flag("disabled", !is_answered)
            .flag("data-focus", is_answered);
        let is_allowed = ByAction::from_fn(|_| !is_answered);
        [
            track,
            tray,
            board::buttons(next, is_allowed, Message::Answer, text),
        ]
    }
}

/// Returns the worst error of each of the newest games, unless the player has since got it right.
fn own_puzzles(recent_games: &[SoloGame], answers: &Answers) -> Vec<Puzzle> {
    // The stored cost rules most games out without solving them.
    let may_have_clear_error = |solo: &&SoloGame| {
        let cost = DiceTotals::from_ten_thousandths(solo.error_cost.unwrap_or(0));
        !solo.is_practice && cost >= CLEAR_DIFFERENCE
    };
    recent_games
        .iter()
        .rev()
        .filter(may_have_clear_error)
        .filter_map(Puzzle::from_worst_error)
        .filter(|puzzle| !answers.learnt.contains(&puzzle.key()))
        .take(MAX_OWN_PUZZLES)
        .collect()
}

fn judgement(puzzle: &Puzzle, is_right: bool, text: &Text) -> &'static str {
    if is_right {
        return text.review.right;
    }
    let wrong_answer = match puzzle.answer() {
        Action::Roll => Action::Hold,
        Action::Hold => Action::Roll,
    };
    text.review.other_was_better[wrong_answer]
}

/// Says why the right answer is right.
fn reason(puzzle: &Puzzle, text: &Text) -> String {
    let (words, position) = (&text.puzzle, puzzle.decision.position);
    let (own, computer) = (puzzle.score_if_held(), position.computer_score);
    let risk = percent(position.last_roll.bust_chance(), 0, text);
    match puzzle.reason() {
        Reason::HoldingWins => words.holding_wins.to_owned(),
        Reason::HoldingEndsWithoutWin => words.holding_ends_it.fill([&own, &computer]),
        Reason::HoldingStaysBehind => words.behind.fill([&own, &computer, &risk]),
        Reason::SmallRisk if position.last_roll.pips() == 1 => text.dice.safe_choice.to_owned(),
        Reason::SmallRisk => words.small_risk.fill([&risk, &position.turn_points]),
        Reason::TooMuchToLose => words.too_much_to_lose.fill([&risk, &position.turn_points]),
    }
}

impl Page for PuzzlePage {
    type Message = Message;

    fn title(&self, text: &Text) -> String {
        if !self.is_own_puzzle() {
            text.puzzle
                .numbered
                .fill([&(self.current + 1), &PUZZLES_PER_DAY])
        } else if self.current < self.puzzles.len() {
            text.puzzle.own.to_owned()
        } else {
            text.dice.pages.puzzles.to_owned()
        }
    }

    /// After midnight, the old day's puzzles can be finished before the new day's appear.
    fn refresh(&mut self, cx: &mut Context) {
        let is_finished = self.current >= self.puzzles.len();
        if is_finished && self.answers.date != cx.host.today() {
            *self = Self::open(cx);
        } else if let Some(saved) = cx.store.load::<Answers>(ANSWERS)
            && saved.date == self.answers.date
        {
            self.answers = saved;
        }
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Answer(action) => self.answer(action, cx),
            Message::Next => self.go_to_next(cx),
        }
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        (sheet == Sheet::MORE).then(|| navigation::more_sheet(None, text))
    }

    fn view(&self, text: &Text) -> Node<Message> {
        let heading = navigation::heading(&self.title(text), Some(self.answer_icons(text)), text);
        let page = el("div.play.narrow.puzzle").child(heading);
        if let Some(puzzle) = self.puzzles.get(self.current) {
            return page.children(self.board(puzzle, text));
        }
        // The key makes this a new element, and not the last puzzle's tray with new words in it.
        let all_done = el("div.tray")
            .key(1)
            .child(text_el("h2", &self.todays_score(text)))
            .child(text_el("p.caption", text.puzzle.tomorrow));
        page.child(all_done)
    }
}
