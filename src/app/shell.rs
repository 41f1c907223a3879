//! The bar above every page, and the notices that float over it.

use crate::pages::widgets::{art, button, el, icon_button, link, say};
use crate::pages::{Context, Html, Message, Notice, ShellMessage};
use crate::program::Program;
use crate::route::Route;
use crate::text::{LANGUAGES, Text};

pub(super) fn view(route: &Route, page: Html, cx: &Context) -> Html {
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
    let notices = cx
        .notices
        .iter()
        .enumerate()
        .map(|(place, shown)| notice(place, shown, text));
    let main = el("main")
        .attr("tabindex", "-1")
        .child(el("div.notices").children(notices))
        .child(page);
    el("div.app").child(bar).child(main)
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
        .on_input(|tag| Message::Shell(ShellMessage::Language(tag)))
        .children(LANGUAGES.map(option));
    el("div.language").child(list).child(art("globe"))
}

fn notice(place: usize, notice: &Notice, text: &Text) -> Html {
    let action = notice.action.as_ref();
    let selected = notice.selected.as_ref().map(|selected| {
        say("textarea", selected)
            .attr("readonly", "")
            .attr("aria-label", &notice.words)
    });
    let dismiss = Message::Shell(ShellMessage::Dismiss(place));
    let accept = Message::Shell(ShellMessage::Accept(place));
    el("div.notice")
        .key(notice.number)
        .flag(
            "data-fades",
            !notice.stays && action.is_none() && selected.is_none(),
        )
        .child(say("p", &notice.words))
        .maybe(action.map(|(label, _)| button("button.gold", label, accept)))
        .child(icon_button("cross", text.shell.close, dismiss))
        .maybe(selected)
}
