//! The bar above every page, and the notices and the sheet that float over it.

use super::Message;
use crate::pages::widgets::{art, button, el, icon_button, link, say};
use crate::pages::{Context, Notice, Offer, PageMessage, SheetView};
use crate::program::Program;
use crate::route::Route;
use crate::text::{LANGUAGES, Text};
use crate::view::{Node, Sheet};

type Html = Node<Message>;

pub(super) fn view(
    route: &Route,
    page: Html,
    sheet: Option<(Sheet, SheetView<PageMessage>)>,
    cx: &Context,
) -> Html {
    let text = cx.text;
    let tab = |program| {
        let is_here = Route::of(program) == *route
            || matches!(
                (program, route),
                (
                    Program::Dice,
                    Route::Dice(_) | Route::DiceRoom(_) | Route::PastGame(_)
                )
            );
        link("a", &Route::of(program))
            .attr("aria-current", if is_here { "page" } else { "false" })
            .attr("title", text.title(program))
            .child(art(program.name()))
            .child(say("span", text.title(program)))
    };
    let bar = el("header.bar")
        .child(link("a.brand", &Route::Home).text("Parlour"))
        // Home is itself the way to all three.
        .maybe((*route != Route::Home).then(|| el("nav").children(Program::ALL.map(tab))))
        .child(language_picker(text));
    let notices = cx.notices.iter().map(|shown| notice(shown, text));
    let main = el("main")
        .attr("tabindex", "-1")
        .child(el("div.notices").children(notices))
        .child(page);
    el("div.app")
        .child(bar)
        .child(main)
        .child(dialog(sheet, text))
}

/// It stays in the page while it is closed, so that closing it can give the focus back.
fn dialog(sheet: Option<(Sheet, SheetView<PageMessage>)>, text: &Text) -> Html {
    let Some((sheet, SheetView { title, content })) = sheet else {
        return el("dialog");
    };
    let close = icon_button("cross", text.shell.close, Message::Sheet(None));
    let card = el("div.sheet")
        .attr("id", sheet.name())
        .child(
            say("h2", title)
                .attr("tabindex", "-1")
                .flag("autofocus", true),
        )
        .child(content.map(Message::Page))
        .child(el("div.close").child(close));
    el("dialog")
        .attr("aria-label", title)
        .child(el("div.scrim").on_press(Message::Sheet(None)))
        .child(card)
}

fn language_picker(text: &Text) -> Html {
    let option = |language: &Text| {
        say("option", language.name)
            .attr("value", language.tag)
            .attr("lang", language.tag)
    };
    let list = el("select")
        .attr("aria-label", text.shell.language)
        .attr("value", text.tag)
        .on_input(Message::Language)
        .children(LANGUAGES.map(option));
    el("div.language").child(list).child(art("globe"))
}

fn notice(notice: &Notice, text: &Text) -> Html {
    let offer = notice.offer.as_ref().map(|offer| {
        let label = match offer {
            Offer::Undo(_) => text.shell.undo,
            Offer::Update => text.notices.update,
        };
        button("button.gold", label, Message::Accept(notice.number))
    });
    let selected = notice.selected.as_ref().map(|selected| {
        say("textarea", selected)
            .attr("readonly", "")
            .attr("aria-label", &notice.words)
    });
    let dismiss = Message::Dismiss(notice.number);
    el("div.notice")
        .key(notice.number)
        .flag(
            "data-fades",
            !notice.stays && offer.is_none() && selected.is_none(),
        )
        .child(say("p", &notice.words))
        .maybe(offer)
        .child(icon_button("cross", text.shell.close, dismiss))
        .maybe(selected)
}
