//! The [`Page`] trait, which every screen implements, and [`AnyPage`], which lets the app hold any
//! page without knowing its type of message.

use super::{Context, NoticeAction, PageMessage};
use crate::text::Text;
use crate::ui::view::{Node, Sheet, SheetView};
use std::rc::Rc;

/// A screen. `update` changes its state in answer to a message, and `view` describes what that
/// state looks like.
pub(crate) trait Page {
    /// What its controls send.
    type Message: Clone + 'static;

    fn title(&self, text: &Text) -> String;

    /// Describes the screen. It runs after every message, so slow work such as parsing belongs in
    /// `update` or `refresh`.
    fn view(&self, text: &Text) -> Node<Self::Message>;

    /// Describes one of the page's sheets. Returns `None` if it has no such sheet now, which closes
    /// the sheet.
    fn sheet(&self, _sheet: Sheet, _text: &Text) -> Option<SheetView<Self::Message>> {
        None
    }

    /// Gets the sheet in `cx.sheet` ready. The app calls it when the user has opened one.
    fn prepare_sheet(&mut self, _cx: &mut Context) {}

    /// Reads the store again. The app calls it before every `update` and `tick`, so that another
    /// tab's work is never written over, and when the storage or the language has changed.
    fn refresh(&mut self, _cx: &mut Context) {}

    fn update(&mut self, _message: Self::Message, _cx: &mut Context) {}

    /// How many milliseconds from now the page wants `tick` to be called, if at all.
    fn next_tick(&self) -> Option<u32> {
        None
    }

    fn tick(&mut self, _cx: &mut Context) {}

    fn keeps_the_screen_on(&self) -> bool {
        false
    }

    /// Makes a notice's Undo button, which sends `message` to this page.
    fn undo(message: Self::Message) -> NoticeAction {
        NoticeAction::Undo(Rc::new(message))
    }
}

/// A [`Page`] with its type of message hidden.
pub(crate) trait AnyPage {
    fn title(&self, text: &Text) -> String;
    fn view(&self, text: &Text) -> Node<PageMessage>;
    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<PageMessage>>;
    fn prepare_sheet(&mut self, cx: &mut Context);
    fn refresh(&mut self, cx: &mut Context);
    /// Ignores a message that was meant for another page. That happens when a file finishes loading
    /// after the user has moved on.
    fn update(&mut self, message: &PageMessage, cx: &mut Context);
    fn next_tick(&self) -> Option<u32>;
    fn tick(&mut self, cx: &mut Context);
    fn keeps_the_screen_on(&self) -> bool;
}

pub(crate) fn boxed(page: impl Page + 'static) -> Box<dyn AnyPage> {
    Box::new(Erased(page))
}

struct Erased<P>(P);

impl<P: Page> AnyPage for Erased<P> {
    fn title(&self, text: &Text) -> String {
        self.0.title(text)
    }

    fn view(&self, text: &Text) -> Node<PageMessage> {
        self.0.view(text).map(erase_type)
    }

    fn sheet(&self, sheet: Sheet, text: &Text) -> Option<SheetView<PageMessage>> {
        let SheetView { title, content } = self.0.sheet(sheet, text)?;
        let content = content.map(erase_type);
        Some(SheetView { title, content })
    }

    fn prepare_sheet(&mut self, cx: &mut Context) {
        self.0.prepare_sheet(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.0.refresh(cx);
    }

    fn update(&mut self, message: &PageMessage, cx: &mut Context) {
        if let Some(message) = message.downcast_ref::<P::Message>() {
            self.0.update(message.clone(), cx);
        }
    }

    fn next_tick(&self) -> Option<u32> {
        self.0.next_tick()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn keeps_the_screen_on(&self) -> bool {
        self.0.keeps_the_screen_on()
    }
}

fn erase_type<M: 'static>(message: M) -> PageMessage {
    Rc::new(message)
}
