//! Draws what surrounds every page: the top bar, the "Not saved" banner, the notices and the open
//! sheet.

use super::Message;
use crate::features::FEATURES;
use crate::shell::{Card, Context, Notice, NoticeAction, NoticePlace, PageMessage, export};
use crate::text::{LANGUAGES, Text};
use crate::ui::route::Route;
use crate::ui::view::{Node, Sheet, SheetView};
use crate::ui::widgets::{button, el, icon_button, link, sprite, text_el};

type Html = Node<Message>;

pub(super) fn view(
    route: &Route,
    mut page: Html,
    sheet: Option<(Sheet, SheetView<PageMessage>)>,
    cx: &Context,
) -> Html {
    let text = cx.text;
    let mut above = NoticePlace::Top.view();
    let mut dialog = dialog(sheet, text);
    for shown in &cx.notices {
        let is_newest = shown.number == cx.notices_shown;
        let drawn = notice(shown, text).flag("data-newest", is_newest);
        let selector = shown.place.selector();
        if let Some(place) = dialog.find(selector).or_else(|| page.find(selector)) {
            place.0.children.push(drawn);
        } else if let Some(top) = page.find(NoticePlace::Top.selector()) {
            top.0.children.push(drawn);
        } else {
            above.0.children.push(drawn);
        }
    }
    let has_unsaved = cx.store.has_unsaved();
    let main = el("main").attr("tabindex", "-1").child(above).child(page);
    el("div.app")
        .flag("data-unsaved", has_unsaved)
        .child(bar(route, text))
        .optional_child(has_unsaved.then(|| unsaved_banner(text)))
        .child(main)
        .child(dialog)
}

pub(super) fn bar(route: &Route, text: &Text) -> Html {
    let tab = |card: Card| {
        let is_here = route.split().0 == card.route.path;
        link("a", &card.route)
            .attr("aria-current", if is_here { "page" } else { "false" })
            .attr("title", card.title)
            .child(sprite(card.picture))
            .child(text_el("span", card.title))
    };
    // Home needs no tabs, since it has the cards.
    let bar = if route.path.is_empty() {
        el("header.bar").child(text_el("span.brand", "Parlour"))
    } else {
        let cards = FEATURES.iter().filter_map(|feature| feature.card(text));
        el("header.bar")
            .child(link("a.brand", &Route::HOME).text("Parlour"))
            .child(el("nav").children(cards.map(tab)))
    };
    bar.child(language_picker(text))
}

fn unsaved_banner(text: &Text) -> Html {
    el("aside.unsaved")
        .child(text_el("p", text.notices.unsaved))
        .child(button("button.quiet", text.notices.export, Message::Export))
}

/// The `dialog` element is in the document even while it is closed, because the browser returns the
/// focus only when a dialog is closed, not when it is removed.
fn dialog(sheet: Option<(Sheet, SheetView<PageMessage>)>, text: &Text) -> Html {
    let Some((sheet, SheetView { title, content })) = sheet else {
        return el("dialog");
    };
    let close = icon_button("cross", text.shell.close, Message::Sheet(None));
    let card = el("div.sheet")
        .attr("id", sheet.name())
        .child(
            text_el("h2", title)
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
        text_el("option", language.name)
            .attr("value", language.tag)
            .attr("lang", language.tag)
    };
    let list = el("select")
        .attr("aria-label", text.shell.language)
        .attr("value", text.tag)
        .on_input(Message::Language)
        .children(LANGUAGES.map(option));
    el("div.language").child(list).child(sprite("globe"))
}

fn notice(notice: &Notice, text: &Text) -> Html {
    let words = (notice.words)(text);
    let action = |action: &NoticeAction| {
        let label = match action {
            NoticeAction::Undo(_) => text.shell.undo,
            NoticeAction::Qr(_) => text.notices.qr,
            NoticeAction::Update => text.notices.update,
            NoticeAction::UpdateAnyway => text.notices.update_anyway,
            NoticeAction::Export(method) => export::label(*method, text),
            NoticeAction::ExportAnyway(_) => text.backup.export_anyway,
        };
        let accept = Message::Accept(notice.number, action.clone());
        button("button.gold", label, accept)
    };
    let selected = notice.text_to_copy.as_ref().map(|selected| {
        text_el("textarea", selected)
            .attr("readonly", "")
            .attr("aria-label", &words)
    });
    let content = el("div")
        .child(text_el("p", &words))
        .children(notice.actions.iter().map(action))
        .optional_child(selected);
    let dismiss = Message::Dismiss(notice.number);
    el("div.notice")
        .key(notice.number)
        .child(content)
        .child(icon_button("cross", text.shell.close, dismiss))
}
