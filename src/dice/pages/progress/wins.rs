//! Draws the all-time wins, draws and losses.

use super::Html;
use crate::dice::records::DiceTotals;
use crate::dice::rules::Opponent;
use crate::shell::LifetimeTally;
use crate::text::Text;
use crate::ui::widgets::{el, panel, tally, text_el};

pub(super) fn dice_panel(totals: &DiceTotals, text: &Text) -> Html {
    let helped = totals.helped();
    let helped_games = (helped.played() > 0).then(|| {
        el("div.options")
            .child(text_el("h3", text.dice.helped))
            .child(tally(helped, text.game.tally))
    });
    let by_opponent = el("details.by-opponent")
        .child(text_el("summary", text.progress.by_opponent))
        .children(Opponent::ALL.map(|opponent| unaided_games(totals, opponent, text)))
        .optional_child(helped_games);
    panel(text.dice.title)
        .child(tally(totals.all, text.game.tally))
        .child(text_el("p.hint", text.progress.what_counts))
        .optional_child((totals.all.played() > 0).then_some(by_opponent))
}

/// Sets the player's wins against one computer beside the wins that best play would expect.
fn unaided_games(totals: &DiceTotals, opponent: Opponent, text: &Text) -> Html {
    let (words, unaided) = (&text.progress, totals.unaided[opponent]);
    let section = el("div.options").child(text_el("h3", words.against[opponent]));
    if unaided.tally.played() == 0 {
        return section.child(text_el("p", words.none_unaided));
    }
    let wins = f64::from(unaided.tally.won) + f64::from(unaided.tally.drawn) / 2.0;
    let expected = DiceTotals::from_ten_thousandths(unaided.expected);
    let comparison = words
        .expected
        .fill([&text.short(wins, 1), &text.fixed(expected, 1)]);
    section
        .child(tally(unaided.tally, text.game.tally))
        .child(text_el("p", &comparison))
        .optional_child((unaided.tally.drawn > 0).then(|| text_el("p.hint", words.draws)))
}

pub(super) fn other_game_panel(game: &LifetimeTally, text: &Text) -> Html {
    panel(game.title)
        .child(tally(game.tally, text.game.tally))
        .child(text_el("p.hint", game.hint))
}
