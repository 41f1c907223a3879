//! Shows an evening's standings: as a table, a sheet, a row in History, and a message to share. It
//! also draws the links to the reviews of the evening's games.
//!
//! An evening is one group's series of games. A race is an ordinary game to the target. A decider
//! is a game that picks a loser, for a question such as "Who does the dishes?", and counts as
//! nobody's win.

use super::commentary::shown_question;
use super::message::Message;
use super::names::display_names;
use crate::dice::pages::board::badge_icon;
use crate::dice::pages::summary::join_labels;
use crate::dice::routes;
use crate::dice::rules::evening::{DeciderResult, Evening, Standing, Standings};
use crate::input::bidi_isolated;
use crate::shell::{Context, GameSummary, NoticePlace};
use crate::text::Text;
use crate::ui::view::{Node, SheetView};
use crate::ui::widgets::{button, el, link, number, text_el};

/// A shared message shows a star for each win, up to this many. More are shown as "★ × 6".
const MAX_STARS: u32 = 5;

/// The standings, with the names as the page shows them.
pub(super) fn standings_of(evening: &Evening, text: &Text) -> Standings {
    evening.standings(&display_names(evening, text))
}

/// Returns words such as "Most wins: Aino, Ben", or `None` before the first win.
fn most_wins(standings: &Standings, text: &Text) -> Option<String> {
    let names: Vec<_> = standings
        .leaders()
        .map(|person| bidi_isolated(&person.name))
        .collect();
    (!names.is_empty()).then(|| text.together.most_wins.fill([&names.join(", ")]))
}

/// Returns words such as "Who does the dishes? Ben" for each decider, the newest first.
fn answers(standings: &Standings, text: &Text) -> Vec<String> {
    let answer = |decider: &DeciderResult| {
        let question = shown_question(&decider.question, text);
        let loser = bidi_isolated(&decider.loser);
        text.together.decider_result.fill([&question, &loser])
    };
    standings.deciders.iter().map(answer).collect()
}

/// The standings over the game, with what a group may want to do next.
pub(super) fn sheet(
    evening: &Evening,
    evening_id: Option<&str>,
    text: &Text,
) -> SheetView<Message> {
    let words = &text.together;
    let actions = el("div.buttons")
        .child(button("button", text.shell.share, Message::Share))
        .child(text_el("button", words.dishes).opens(routes::DECIDE_SHEET));
    let content = el("div.options.evening")
        .child(actions)
        .child(NoticePlace::Sheet.view())
        .child(table(&standings_of(evening, text), text))
        .optional_child(evening_id.map(|id| review_links(id, evening, text)))
        .child(button(
            "button.quiet",
            words.reset_standings,
            Message::ResetStandings,
        ));
    SheetView {
        title: words.standings,
        content,
    }
}

pub(super) fn table<M>(standings: &Standings, text: &Text) -> Node<M> {
    let words = &text.together;
    let head =
        el("tr").children([words.player, words.wins, words.last_game].map(|it| text_el("th", it)));
    let table = el("table.standings")
        .child(el("thead").child(head))
        .child(el("tbody").children(standings.people.iter().map(table_row)));
    el("div.options")
        .children(
            answers(standings, text)
                .iter()
                .map(|answer| text_el("p.answer", answer)),
        )
        .optional_child(most_wins(standings, text).map(|leaders| text_el("p.headline", &leaders)))
        .child(table)
        .child(text_el(
            "p.hint",
            &words.game_count.fill([&standings.race_count]),
        ))
}

fn table_row<M>(person: &Standing) -> Node<M> {
    let badge_and_name = el("span")
        .child(badge_icon(person.badge))
        .child(text_el("span.who", &bidi_isolated(&person.name)));
    let last_score = match person.last_score {
        Some(score) => number("td", score),
        None => text_el("td", "–"),
    };
    el("tr")
        .child(el("th").attr("scope", "row").child(badge_and_name))
        .child(el("td").child(number("b", person.wins)))
        .child(last_score)
}

/// Draws a link to the review of each of the evening's games that has one.
pub(super) fn review_links<M>(evening_id: &str, evening: &Evening, text: &Text) -> Node<M> {
    let names = display_names(evening, text);
    let mut links = el("div.buttons");
    for (game, game_number) in evening.games.iter().zip(1..) {
        if game.to_review(&names).is_some() {
            let route = routes::review_in_evening(evening_id, game_number);
            let label = text.together.review_game.fill([&game_number]);
            links = links.child(link("a.button", &route).text(&label));
        }
    }
    links
}

pub(crate) fn history_row(evening: &Evening, text: &Text) -> GameSummary {
    let (standings, words) = (standings_of(evening, text), &text.together);
    let headline =
        most_wins(&standings, text).or_else(|| answers(&standings, text).into_iter().next());
    GameSummary {
        picture: "dice",
        title: text.dice.title,
        headline: headline.unwrap_or_else(|| words.title.to_owned()),
        details: join_labels(&[
            (evening.is_practice(), text.dice.practice),
            (true, &words.count.fill([&standings.people.len()])),
            (true, &words.game_count.fill([&standings.race_count])),
            (evening.has_game_under_way(), text.saved.unfinished),
        ]),
        is_finished: !evening.has_game_under_way(),
        has_a_page: true,
    }
}

/// Shares a line for each person, and a link to the whole table.
pub(super) fn share(standings: &Standings, cx: &mut Context) {
    let text = cx.text;
    let game_count = text.together.game_count.fill([&standings.race_count]);
    let mut lines = vec![["Parlour", text.dice.title, &game_count].join(" · ")];
    if standings.race_count > 0 {
        lines.extend(standings.people.iter().map(shared_line));
    }
    lines.extend(answers(standings, text));
    cx.share_text_and_link(lines.join("\n"), standings);
}

/// Returns a line such as "Aino ★★ (31)", for two wins and 31 points in the last race. It has no
/// words, so it is the same in every language.
fn shared_line(person: &Standing) -> String {
    let mut columns = vec![bidi_isolated(&person.name)];
    match person.wins {
        0 => {}
        1..=MAX_STARS => columns.push("★".repeat(person.wins as usize)),
        wins => columns.push(format!("★ × {wins}")),
    }
    columns.extend(person.last_score.map(|score| format!("({score})")));
    columns.join(" ")
}
