//! The bar under the ingredients, and the three tools that it opens. Each tool is a sheet. It keeps
//! what was typed in it while it is closed, and shows its answer before it changes the bowl.

mod adjust;
mod bowls;
mod paste;
mod tool_field;

use super::open_bowl::OpenBowl;
use super::{Formatter, Html, Message};
use crate::punch::routes::{self, ADJUST_SHEET, BOWLS_SHEET, PASTE_SHEET};
use crate::shell::{Context, Effect, NoticePlace, Speech};
use crate::text::{Text, ToolName};
use crate::ui::view::{Sheet, SheetView};
use crate::ui::widgets::{el, link, sprite, text_el};

/// A tool marks its answer with this class, so that a screen reader can be told it after each change.
const ANSWER: &str = "#tool .answer";

#[derive(Default)]
pub(super) struct Tools {
    pub(super) bowls: bowls::BowlsTool,
    pub(super) paste: paste::PasteTool,
    pub(super) adjust: adjust::AdjustTool,
}

/// A tool's view, or the end of one. The main buttons are apart, because they stay in sight while
/// the contents scroll.
struct ToolView {
    contents: Html,
    main_buttons: Option<Html>,
}

impl ToolView {
    fn without_buttons(contents: Html) -> Self {
        Self {
            contents,
            main_buttons: None,
        }
    }

    /// Adds `end` to the panel, if there is one, and takes its buttons.
    fn joining(panel: Html, end: Option<Self>) -> Self {
        let (contents, main_buttons) = end.map(|end| (end.contents, end.main_buttons)).unzip();
        Self {
            contents: panel.optional_child(contents),
            main_buttons: main_buttons.flatten(),
        }
    }
}

impl Tools {
    /// Gets the tool in `cx.sheet` ready to be shown.
    pub(super) fn open(&mut self, open: &OpenBowl, cx: &mut Context) {
        match cx.sheet {
            Some(PASTE_SHEET) => self.paste.open(cx),
            Some(ADJUST_SHEET) => self.adjust.open(open, cx),
            _ => self.refresh(open, cx),
        }
    }

    /// Catches up with a change to the open bowl, the saved bowls or the language. That can be slow,
    /// so only the tool that is open does it.
    pub(super) fn refresh(&mut self, open: &OpenBowl, cx: &mut Context) {
        match cx.sheet {
            Some(BOWLS_SHEET) => self.bowls.refresh(cx),
            Some(PASTE_SHEET) => self.paste.refresh(cx),
            Some(ADJUST_SHEET) => self.adjust.top_up.refresh(open, cx),
            _ => {}
        }
    }

    /// Returns `None` for a sheet that is not a tool.
    pub(super) fn view(
        &self,
        sheet: Sheet,
        open: &OpenBowl,
        format: &Formatter,
    ) -> Option<SheetView<Message>> {
        let names = &format.text.tools;
        // Each tool adds its contents to this empty panel.
        let panel = el("div.scrolling");
        let (name, tool) = match sheet {
            BOWLS_SHEET => (
                names.bowls,
                ToolView::without_buttons(self.bowls.view(panel, open, format)),
            ),
            PASTE_SHEET => (names.paste, self.paste.view(panel, open, format)),
            ADJUST_SHEET => (names.adjust, self.adjust.view(panel, open, format)),
            _ => return None,
        };
        Some(SheetView {
            title: name.full,
            content: el("div")
                .attr("id", "tool")
                .child(NoticePlace::Sheet.view())
                .child(tool.contents)
                .optional_child(tool.main_buttons),
        })
    }
}

/// The buttons of the three tools, and the links to the party and the cupboard.
pub(super) fn bar(text: &Text) -> Html {
    let names = &text.tools;
    let tool = |sheet, name: ToolName, icon| {
        text_el("button", name.short)
            .attr("aria-label", name.full)
            .opens(sheet)
            .child(sprite(icon))
    };
    let page = |route, name, icon| link("a.button", &route).text(name).child(sprite(icon));
    el("div.tabs")
        .child(tool(BOWLS_SHEET, names.bowls, "book"))
        .child(tool(PASTE_SHEET, names.paste, "paste"))
        .child(tool(ADJUST_SHEET, names.adjust, "pour"))
        .child(page(routes::PARTY, names.party, "guests"))
        .child(page(routes::CUPBOARD, names.cupboard, "cupboard"))
}

/// Has a screen reader say the open tool's answer once it is drawn. With no answer it does nothing.
fn announce_answer(cx: &mut Context) {
    cx.effects.push(Effect::Announce(Speech::TextOf(ANSWER)));
}
