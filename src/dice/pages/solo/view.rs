//! Draws a game against the computer: the board, the panels beside it, and the page's sheets.

use super::{Message, state::State};
use crate::Side;
use crate::dice::pages::commentary::Commentary;
use crate::dice::pages::{board, coach, options, score_sheet, summary};
use crate::dice::records::settings;
use crate::dice::routes;
use crate::dice::rules::{ByAction, SharedResult, Target, Turn, TurnState};
use crate::shell::NoticePlace;
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets;
use crate::ui::widgets::{button, el, field, heading, sheet_button, text_el};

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
    let tray = tray
        .optional_child(game.is_over().then(|| buttons_after_game(state, text)))
        .optional_child(hint_button(state, text))
        .optional_child(auto_roll_offer(state, text));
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

fn page_heading(title: &str, text: &Text) -> Node<Message> {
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

    let result_to_beat = state.results.result_to_beat(text);
    let sentences = match (game.turns().last().map(Turn::state), result_to_beat) {
        (None, Some(to_beat)) => [&to_beat, text.dice.opening].join(" "),
        (None, None) if state.solo.is_daily => [text.dice.about_daily, text.dice.opening].join(" "),
        (last_turn, to_beat) if game.is_over() => {
            // "You bank 6" would be an odd caption for a loss.
            let mut sentences = vec![match last_turn {
                Some(TurnState::Held) => commentary.scores(game),
                _ => commentary.caption(game),
            }];
            sentences.extend(to_beat);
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
    (is_deciding && !state.options.has_coach)
        .then(|| button("button.quiet.ask", text.coach.hint, Message::Hint))
}

/// From the computer's second turn on, offers to let it roll without a press.
fn auto_roll_offer(state: &State, text: &Text) -> Option<Node<Message>> {
    let is_offered = state.is_computers_turn()
        && !state.options.computer_rolls_by_itself
        && state.solo.game.turns().len() > 1;
    let turn_on = Message::Options(options::Message::Toggle(settings::AUTO_ROLL));
    is_offered.then(|| button("button.quiet.ask", text.dice.let_it_roll, turn_on))
}

fn buttons_after_game(state: &State, text: &Text) -> Node<Message> {
    // The gold button is the one that the player is most likely to want.
    let (play_again_style, share_style) = if state.should_send_result_back() {
        ("button.ghost", "button.gold")
    } else {
        ("button.gold", "button.ghost")
    };
    let name_field = state.solo.can_be_a_challenge().then(|| {
        field(&state.player_name, Message::TypeName)
            .attr("aria-label", text.friends.your_name)
            .attr("placeholder", text.friends.your_name)
            .attr("maxlength", &SharedResult::MAX_NAME_CHARACTERS.to_string())
    });
    let share_form = el("form")
        .on_press(Message::Share)
        .optional_child(name_field)
        .child(text_el(share_style, text.shell.share));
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

pub(super) fn rules_sheet(target: Target, text: &Text) -> SheetView<Message> {
    let rules = &text.dice.rules;
    let end = rules.end.fill([&target.points()]);
    let list = [
        rules.turns,
        rules.hold,
        rules.bust,
        rules.computer,
        &end,
        rules.odds,
        rules.keys,
    ];
    widgets::rules(&list, text)
}
