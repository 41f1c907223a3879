//! The score sheet: a row a round.

use super::{board, voice::Voice};
use crate::Side;
use crate::dice::{Game, Turn, TurnState};
use crate::pages::Html;
use crate::pages::widgets::{el, number, panel, say};
use crate::text::Text;

pub(super) fn sheet(game: &Game, voice: &Voice) -> Html {
    let (text, marks) = (voice.text, voice.marks());
    let panel = panel(text.dice.sheet).maybe((!marks.is_empty()).then(|| say("p.marks", &marks)));
    if game.turns().is_empty() {
        return panel.child(say("p.hint", text.dice.sheet_is_empty));
    }
    let head = el("tr")
        .child(el("th").child(say("span.unseen", text.dice.round)))
        .children([Side::Computer, Side::Player].map(|side| say("th", voice.name(side))));
    let mut body = el("tbody");
    let mut totals = [0; 2];
    for (turns, round) in game.turns().chunks(2).zip(1..) {
        let mut row = el("tr").child(number("th", round).attr("scope", "row"));
        for (place, total) in totals.iter_mut().enumerate() {
            row = row.child(el("td").maybe(turns.get(place).map(|turn| entry(turn, total, text))));
        }
        body = body.child(row);
    }
    panel.child(el("table.turns").child(el("thead").child(head)).child(body))
}

fn entry(turn: &Turn, total: &mut u32, text: &Text) -> Html {
    let entry = el("div.entry").child(board::dice(turn));
    match turn.state() {
        TurnState::Open => entry,
        TurnState::Bust => entry.child(say("span.bust", text.dice.bust)),
        TurnState::Held => {
            *total += turn.points();
            let gained = say("span", &format!("+{} ", turn.points()));
            entry.child(gained.child(number("b", *total)))
        }
    }
}
