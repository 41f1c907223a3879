//! Draws a game against the computer: the board, the panels beside it, and the page's sheets.

use super::{Message, daily_end, state::State};
use crate::Side;
use crate::dice::pages::commentary::Commentary;
use crate::dice::pages::{board, coach, score_sheet, share, summary};
use crate::dice::routes;
use crate::dice::rules::{ByAction, Opponent, SoloGame, Turn, TurnState};
use crate::shell::NoticePlace;
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets;
use crate::ui::widgets::{button, el, heading, sheet_button, text_el};
use std::cmp::Ordering;

pub(super) fn title<'a>(state: &'a State, text: &Text) -> &'a str {
    if state.solo.is_practice {
        text.dice.practice
    } else if let Some(daily_title) = &state.daily_title {
        daily_title
    } else if state.results.has_friends() {
        text.friends.challenge
    } else {
        text.dice.title
    }
}

pub(super) fn page(state: &State, text: &Text) -> Node<Message> {
    let game = &state.solo.game;
    let commentary = Commentary::of_own_game(state.solo.opponent, text);
    let [track, tray] = commentary.track_and_tray(game, caption(state, &commentary));
    if let Some(week) = &state.week {
        return daily_end::page(state, week, tray, &commentary);
    }
    let tray = tray
        .optional_child(game.is_over().then(|| buttons_after_game(state, text)))
        .optional_child(hint_button(state, text))
        .optional_child(bust_reminder(state, text));
    let board = el("div.play")
        .child(page_heading(title(state, text), text))
        .child(NoticePlace::Top.view())
        .child(track)
        .child(tray)
        .child(move_buttons(state, text));
    el("div.split.game")
        .child(board)
        .child(side_panels(state, &commentary))
}

pub(super) fn page_heading(title: &str, text: &Text) -> Node<Message> {
    // Only the short title "Dice" leaves room for this button's words.
    let more = if title == text.dice.title {
        text_el("button.quiet", text.dice.more).opens(Sheet::MORE)
    } else {
        sheet_button(Sheet::MORE, text.dice.more)
    };
    heading(title)
        .child(more)
        .child(sheet_button(Sheet::OPTIONS, text.options.title))
        .child(sheet_button(Sheet::RULES, text.game.rules))
}

/// Returns the words under the dice. Advice, if there is any, replaces the usual commentary.
fn caption(state: &State, commentary: &Commentary) -> Node<Message> {
    let (game, text) = (&state.solo.game, commentary.text);
    if let Some(advice) = state.advice {
        return el("p.caption")
            .child(text_el("b", advice.recommendation(text)))
            .text(" ")
            .text(&advice.explanation(text));
    }

    let opened_id = state.which_game.opened_result_id();
    let result_to_beat = state.results.about_friends(opened_id, text);
    let sentences = match (game.turns().last().map(Turn::state), result_to_beat) {
        (None, to_beat) => opening(state, to_beat, text),
        (last_turn, to_beat) if game.is_over() => {
            // "You bank 6" would be an odd caption for a loss.
            let was_held = last_turn == Some(TurnState::Held);
            // The end of a daily game has no track to show the scores, but has the friends' table.
            let is_daily_end = state.week.is_some();
            let mut sentences = Vec::new();
            if !was_held {
                sentences.push(commentary.caption(game));
            }
            if was_held || is_daily_end {
                sentences.push(commentary.scores(game));
            }
            if !is_daily_end {
                sentences.extend(to_beat);
            }
            sentences.join(" ")
        }
        _ => commentary.caption(game),
    };
    let send_back = state
        .should_send_result_back()
        .then(|| text_el("b", text.friends.send_back));
    text_el("p.caption", &sentences)
        .text(" ")
        .optional_child(send_back)
}

/// Returns the words under the dice before the first roll.
fn opening(state: &State, about_friends: Option<String>, text: &Text) -> String {
    let about_game = match about_friends {
        None if state.solo.is_daily && !state.solo.was_helped => {
            Some(text.dice.about_daily.to_owned())
        }
        about_friends => about_friends,
    };
    // There is room for only one more sentence, so a warning takes the place of the rule.
    let advice = if state.date_against_today == Some(Ordering::Less) {
        text.daily.not_todays
    } else if state.date_against_today == Some(Ordering::Greater) {
        text.daily.not_yet
    } else if state.solo.is_daily && state.solo.was_helped {
        text.daily.dice_were_seen
    } else if state.options.is_auto_roll_new {
        text.dice.rolls_by_itself_now
    } else if state.options.has_coach && state.must_ask_for_help() {
        text.coach.waits
    } else {
        text.dice.opening
    };
    let sentences: Vec<_> = about_game.as_deref().into_iter().chain([advice]).collect();
    sentences.join(" ")
}

fn move_buttons(state: &State, text: &Text) -> Node<Message> {
    let game = &state.solo.game;
    let roll_for_computer = button(
        "button.theirs",
        text.dice.roll_for_computer,
        Message::RollForComputer,
    )
    .attr("aria-keyshortcuts", "R")
    .flag("disabled", !state.is_computers_turn())
    .flag("data-focus", state.is_computers_turn());
    let is_players_turn = game.to_move() == Some(Side::Player);
    let is_allowed = ByAction {
        roll: is_players_turn,
        hold: is_players_turn && game.open_turn().is_some(),
    };
    board::buttons(roll_for_computer, is_allowed, Message::Play, text)
}

fn hint_button(state: &State, text: &Text) -> Option<Node<Message>> {
    let is_deciding = coach::position_to_decide(&state.solo.game).is_some();
    let label = if state.must_ask_for_help() {
        text.coach.hint_counts_as_help
    } else {
        text.coach.hint
    };
    (is_deciding && !state.is_coach_speaking())
        .then(|| button("button.quiet.ask", label, Message::Hint))
}

/// While the computer rolls by itself, the reason for the player's bust stays above its dice.
fn bust_reminder(state: &State, text: &Text) -> Option<Node<Message>> {
    let turn = state.last_bust()?;
    let is_in_tray = state.solo.game.turns().last()?.seat() == turn.seat();
    let [.., previous, last] = turn.rolls() else {
        return None;
    };
    let sentence = text.dice.you_bust.fill([&last.pips(), &previous.pips()]);
    (state.options.computer_rolls_by_itself && !is_in_tray)
        .then(|| text_el("p.countdown.last-bust", &sentence))
}

fn buttons_after_game(state: &State, text: &Text) -> Node<Message> {
    // The gold button is the one that the player is most likely to want.
    let (play_again_style, share_style) = if state.should_send_result_back() {
        ("button.ghost", "button.gold")
    } else {
        ("button.gold", "button.ghost")
    };
    let share_form = if state.solo.can_be_a_challenge() {
        share::form(
            &state.player_name,
            Message::TypeName,
            Message::Share,
            share_style,
            text,
        )
    } else {
        el("form").child(button(share_style, text.shell.share, Message::Share))
    };
    el("div.ending.wide")
        .child(button(
            play_again_style,
            text.game.play_again,
            Message::PlayAgain,
        ))
        .child(button("button.ghost", text.review.title, Message::Review))
        .child(share_form)
}

fn side_panels(state: &State, commentary: &Commentary) -> Node<Message> {
    let (solo, text) = (&state.solo, commentary.text);
    let is_finished_seed_game = solo.can_be_a_challenge() && !solo.has_die_per_turn;
    let practise = is_finished_seed_game
        .then(|| button("button", text.friends.practise, Message::PractiseOnSameDice));
    let labels = summary::solo_labels(solo, text);
    el("div.side")
        .draw_later()
        .optional_child(state.results.panel(Message::Replay, text))
        .child(score_sheet::view(&solo.game, &labels, commentary))
        .optional_child(practise)
        .child(widgets::footer(&routes::ORIGINAL, text))
}

pub(super) fn options_sheet(state: &State, text: &Text) -> SheetView<Message> {
    let words = &text.options;
    let mut content = state.options.view(text).map(Message::Options);
    if state.options.has_coach && state.must_ask_for_help() && !state.solo.game.is_over() {
        content = content.child(text_el("p.hint", text.coach.waits));
    }
    if !state.follows_the_options() {
        let new_game = button("button.primary", words.new_game, Message::NewGame)
            .flag("disabled", state.options.target_field.has_error());
        content = content
            .child(text_el("p.hint", words.next_game))
            .child(new_game);
    }
    SheetView {
        title: words.title,
        content,
    }
}

pub(super) fn rules_sheet(solo: &SoloGame, text: &Text) -> SheetView<Message> {
    let rules = &text.dice.rules;
    let end = rules.end.fill([&solo.game.target().points()]);
    let computer = match solo.opponent {
        Opponent::House => rules.computer,
        Opponent::Perfect => rules.perfect,
    };
    let mut list = vec![rules.turns, rules.hold, rules.bust, computer, &end];
    list.extend(solo.is_daily.then_some(text.daily.about_week));
    list.extend([rules.odds, rules.keys]);
    widgets::rules(&list, text)
}
