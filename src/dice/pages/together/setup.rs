//! Draws the together page before an evening's first game, and the sheets for the players, a
//! decider's question and the rules.

use super::message::{Html, Message};
use super::roster;
use crate::dice::pages::target_field::TargetField;
use crate::dice::routes;
use crate::dice::rules::Goal;
use crate::dice::rules::evening::{Evening, MAX_QUESTION_CHARACTERS};
use crate::shell::NoticePlace;
use crate::shell::sound_and_vibration::SoundAndVibration;
use crate::text::Text;
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets;
use crate::ui::widgets::{button, el, heading, labelled, limited_field, sheet_button, text_el};

pub(super) fn first_screen(evening: &Evening, target_field: &TargetField, text: &Text) -> Html {
    let words = &text.together;
    let start_label = words.start.fill([&evening.target().points()]);
    let start = button("button.primary.start", &start_label, Message::StartRace)
        .flag("disabled", target_field.has_error())
        .attr("data-focus", "");
    el("div.side.narrow")
        .child(heading(words.title).child(sheet_button(Sheet::RULES, text.game.rules)))
        .child(NoticePlace::Top.view())
        .child(roster::player_count(evening, text))
        .child(start)
        .child(text_el("button", words.dishes).opens(routes::DECIDE_SHEET))
        .child(text_el("p.hint", words.names_are_optional))
        .child(roster::people(evening, text))
        .child(roster::target(evening, target_field, text))
}

pub(super) fn players_sheet(
    evening: &Evening,
    target_field: &TargetField,
    sound_and_vibration: SoundAndVibration,
    text: &Text,
) -> SheetView<Message> {
    let words = &text.together;
    let next_game_hint = evening
        .has_game_under_way()
        .then(|| text_el("p.hint", words.next_game));
    let switches = sound_and_vibration.switches(Message::ToggleSoundOrVibration, text);
    let new_game = button("button.quiet", text.options.new_game, Message::StartRace)
        .flag("disabled", target_field.has_error());
    let content = el("div.options")
        .child(roster::player_count(evening, text))
        .optional_child(next_game_hint)
        .child(roster::people(evening, text))
        .child(roster::target(evening, target_field, text))
        .child(el("div.switches").children(switches))
        .child(button("button.primary", words.done, Message::CloseSheet))
        .child(new_game);
    SheetView {
        title: words.players,
        content,
    }
}

/// Asks for the question that a decider is to settle.
pub(super) fn decider_sheet(question: &str, evening: &Evening, text: &Text) -> SheetView<Message> {
    let words = &text.together;
    let question_field = limited_field(question, MAX_QUESTION_CHARACTERS, Message::TypeQuestion)
        .attr("placeholder", words.dishes);
    let content = el("form.options")
        .on_press(Message::StartDecider)
        .child(text_el("p", words.about_decider))
        .child(labelled(words.question, question_field))
        .optional_child(
            evening
                .has_game_under_way()
                .then(|| text_el("p.hint", words.ends_the_game)),
        )
        .child(text_el("button.primary", words.draw_order));
    SheetView {
        title: words.decide,
        content,
    }
}

/// Lists the rules of the current game, or of a race if there is no game yet.
pub(super) fn rules_sheet(evening: &Evening, text: &Text) -> SheetView<Message> {
    let (common, words) = (&text.dice.rules, &text.together);
    let goal = match evening.games.last() {
        Some(game) => game.engine.goal(),
        None => Goal::Race(evening.target()),
    };
    match goal {
        Goal::Decider => {
            let list = [
                words.about_decider,
                common.hold,
                common.bust,
                words.rule_keys,
            ];
            widgets::rules(&list, text)
        }
        Goal::Race(target) => {
            let end = words.rule_end.fill([&target.points()]);
            let list = [
                common.hold,
                common.bust,
                &end,
                words.rule_turns,
                words.rule_take_back,
                words.rule_keys,
            ];
            widgets::rules(&list, text)
        }
    }
}
