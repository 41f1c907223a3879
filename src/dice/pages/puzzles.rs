//! The puzzles page. It asks "roll or hold?" in today's five positions, and then in positions where
//! the player has lately made an error.

use super::coach::{compare_chances, percent};
use super::daily::{self, Week};
use super::{board, commentary::Commentary, navigation, share};
use crate::dice::records::{DailyGames, DiceTotals, history, puzzles};
use crate::dice::routes;
use crate::dice::rules::puzzle::{Answers, DayAnswers, Puzzle, Reason, count_right};
use crate::dice::rules::puzzle::{CLEAR_DIFFERENCE, PUZZLES_PER_DAY, puzzles_of_the_day};
use crate::dice::rules::{Action, ByAction, Date, SoloGame};
use crate::shell::player_name;
use crate::shell::{Context, Effect, NoticePlace, Page, Speech};
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets::{button, el, link, sprite, text_el};

/// At most this many of the player's own errors are asked at one visit.
const MAX_OWN_PUZZLES: usize = 3;

#[derive(Clone)]
pub(crate) enum Message {
    Answer(Action),
    Next,
    OpenTodaysPuzzles,
    TypeName(String),
    /// Shares the day's game, with its puzzles.
    Share,
}

pub(crate) struct PuzzlePage {
    date: Date,
    /// The date in words. It is `None` while that date is today.
    past_date: Option<String>,
    /// The day's puzzles come first, and then the player's own.
    puzzles: Vec<Puzzle>,
    answers: Answers,
    /// The index of the puzzle that is shown. After the last one, the page shows the day's score.
    current: usize,
    /// It is `None` until the current puzzle is answered.
    was_right: Option<bool>,
    /// It is `None` until the last puzzle has been answered.
    week: Option<Week>,
    player_name: String,
}

impl PuzzlePage {
    pub(crate) fn open(cx: &mut Context) -> Self {
        let date = daily::today(cx);
        let answers = puzzles::load(&mut cx.store);
        let mut puzzles = puzzles_of_the_day(date.number());
        for own in own_puzzles(&history::recent_games(&mut cx.store), &answers) {
            if puzzles.iter().all(|other| other.key() != own.key()) {
                puzzles.push(own);
            }
        }
        let mut page = Self {
            date,
            past_date: None,
            puzzles,
            current: answers.on(date).len(),
            answers,
            was_right: None,
            week: None,
            player_name: String::new(),
        };
        page.refresh(cx);
        page
    }

    fn were_right(&self) -> &[bool] {
        self.answers.on(self.date)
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
                self.answers.learn(puzzle.key());
            }
        } else if self.current == self.were_right().len() {
            // Otherwise another tab has answered this puzzle, and the first answer counts.
            self.answers.keep(DayAnswers {
                date: self.date,
                were_right: [self.were_right(), &[is_right]].concat(),
            });
        }
        puzzles::save(&self.answers, &mut cx.store);
        self.was_right = Some(is_right);
        cx.effects.push(Effect::Focus(".controls [data-focus]"));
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
            self.refresh(cx);
            cx.announce(&self.score(cx.text));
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

    fn score(&self, text: &Text) -> String {
        let right = count_right(self.were_right());
        text.daily.puzzle_score.fill([&right, &PUZZLES_PER_DAY])
    }

    /// Draws a round mark for each of the day's puzzles: a tick, a dash, or empty until it is answered.
    fn marks(&self, text: &Text) -> Node<Message> {
        let marks = (0..PUZZLES_PER_DAY).map(|index| match self.were_right().get(index) {
            Some(true) => el("i").flag("data-right", true).child(sprite("tick")),
            Some(false) => el("i").child(sprite("minus")),
            None => el("i"),
        });
        let (right, answered) = (count_right(self.were_right()), self.were_right().len());
        el("span.answered")
            .attr("role", "img")
            .attr(
                "aria-label",
                &text.daily.puzzle_score.fill([&right, &answered]),
            )
            .children(marks)
    }

    /// Draws the day's score, the week, and what is left to do.
    fn end(&self, week: &Week, text: &Text) -> [Node<Message>; 3] {
        let caption = match self.past_date {
            Some(_) => text.puzzle.new_ones_are_here,
            None => text.puzzle.tomorrow,
        };
        // The key makes this a new element, and not the last puzzle's tray with new words in it.
        let tray = el("div.tray")
            .key(1)
            .child(board::result_heading().text(&self.score(text)))
            .child(text_el("p.caption", caption));
        let mut steps = el("div.next-steps");
        steps = if self.past_date.is_some() {
            steps.child(button(
                "button.primary",
                text.daily.to_puzzles,
                Message::OpenTodaysPuzzles,
            ))
        } else if week.has_todays_game() {
            let name = &self.player_name;
            steps
                .child(link("a.button", &routes::DAILY).text(text.dice.today))
                .child(link("a.button", &routes::PROGRESS).text(text.dice.pages.progress))
                .child(share::form(
                    name,
                    Message::TypeName,
                    Message::Share,
                    "button.primary",
                    text,
                ))
        } else {
            steps.child(link("a.button.primary", &routes::DAILY).text(text.dice.today))
        };
        [tray, week.view(text), steps]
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
        let name = if !self.is_own_puzzle() {
            text.puzzle
                .numbered
                .fill([&(self.current + 1), &PUZZLES_PER_DAY])
        } else if self.current < self.puzzles.len() {
            return text.puzzle.own.to_owned();
        } else {
            text.dice.pages.puzzles.to_owned()
        };
        match &self.past_date {
            Some(date) => [&name, " · ", date].concat(),
            None => name,
        }
    }

    /// It never changes the puzzle, because the press that follows was meant for the one that is shown.
    fn refresh(&mut self, cx: &mut Context) {
        self.answers = puzzles::load(&mut cx.store);
        self.past_date = (self.date != daily::today(cx)).then(|| daily::write_date(self.date, cx));
        self.week = (self.current >= self.puzzles.len()).then(|| Week::load(cx));
        self.player_name = player_name::load(cx);
    }

    fn update(&mut self, message: Message, cx: &mut Context) {
        match message {
            Message::Answer(action) => self.answer(action, cx),
            Message::Next => self.go_to_next(cx),
            Message::OpenTodaysPuzzles => cx.navigate_to(routes::PUZZLES),
            Message::TypeName(typed) => self.player_name = player_name::save(&typed, cx),
            Message::Share => {
                if let Some((id, solo)) = DailyGames::new(&mut cx.store).first_attempt(self.date) {
                    share::share_game(&solo, Some(&id), cx);
                }
            }
        }
    }

    fn next_tick(&self) -> Option<u32> {
        Some(daily::DATE_CHECK_MS)
    }

    /// After midnight, puzzles that have been begun can be finished. Others give way to the new day's.
    fn tick(&mut self, cx: &mut Context) {
        if self.past_date.is_some() && self.were_right().is_empty() {
            *self = Self::open(cx);
        }
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<Message>> {
        (sheet == Sheet::MORE).then(|| navigation::more_sheet(None, text))
    }

    fn view(&self, text: &Text) -> Node<Message> {
        let (style, parts) = match (self.puzzles.get(self.current), &self.week) {
            (Some(puzzle), _) => ("div.play.narrow.puzzle", Some(self.board(puzzle, text))),
            (None, week) => (
                "div.play.narrow.puzzle.today",
                week.as_ref().map(|week| self.end(week, text)),
            ),
        };
        el(style)
            .child(navigation::heading(&self.title(text), None, text))
            .child(NoticePlace::Top.view())
            .child(self.marks(text))
            .children(parts.into_iter().flatten())
    }
}
