//! Two people on the same dice: sending a challenge, and comparing the games.

use super::coach::percent;
use crate::Outcome;
use crate::Side;
use crate::dice::Game;
use crate::dice::review::Review;
use crate::pages::widgets::{self, button, el, say};
use crate::pages::{Html, Message};
use crate::saved::DiceRecord;
use crate::text::{Text, fill};

/// Costs that differ by less than this look the same.
const SAME_COST: f64 = 0.001;

fn score(game: &Game) -> String {
    format!(
        "{}–{}",
        game.score(Side::Player),
        game.score(Side::Computer)
    )
}

/// A place in the sentences that go won, drawn, lost.
fn result_place(game: &Game) -> usize {
    match game.outcome() {
        Some(Outcome::Won(Side::Player)) => 0,
        Some(Outcome::Won(Side::Computer)) => 2,
        _ => 1,
    }
}

pub(super) fn their_result(record: &DiceRecord, text: &Text) -> Option<String> {
    let (theirs, _) = record.rival.as_ref()?;
    Some(fill(
        text.rivalry.theirs[result_place(theirs)],
        &[&score(theirs)],
    ))
}

/// Once the game is over.
pub(super) fn panel(record: &DiceRecord, challenge: Message, text: &Text) -> Option<Html> {
    let words = &text.rivalry;
    record.can_challenge().then(|| {
        widgets::panel(words.same_dice)
            .child(record.rival.as_ref().map_or_else(
                || say("p.hint", words.about),
                |rival| comparison(record, rival, text),
            ))
            .child(button("button", words.send, challenge))
    })
}

fn comparison(record: &DiceRecord, (theirs, they_had_help): &(Game, bool), text: &Text) -> Html {
    let words = &text.rivalry;
    let costs = [&record.game, theirs].map(|game| Review::of(game, record.opponent).errors.player);
    let row = |name: &str, game: &Game, helped: bool, cost: f64| {
        let help = helped.then(|| say("small", &format!(" {}", text.dice.helped)));
        el("tr")
            .child(say("th", name).attr("scope", "row").maybe(help))
            .child(say(
                "td",
                &format!("{} {}", words.results[result_place(game)], score(game)),
            ))
            .child(say("td", &percent(cost, 1, text)))
    };
    let head = el("tr")
        .child(el("td"))
        .children([words.result, words.errors_cost].map(|label| say("th", label)));
    let table = el("table.figures-table")
        .child(head)
        .child(row(text.game.you, &record.game, record.helped, costs[0]))
        .child(row(text.dice.friend, theirs, *they_had_help, costs[1]));
    let better = if (costs[0] - costs[1]).abs() < SAME_COST {
        1
    } else {
        2 * usize::from(costs[0] > costs[1])
    };
    el("div.options")
        .child(table)
        .child(say("p", words.skill[better]))
}
