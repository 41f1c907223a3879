//! A notice is a short message to the user, such as "Link copied", perhaps with buttons. It is
//! drawn in the flow of the page, so that it never covers a control.

use crate::text::Text;
use crate::ui::view::Node;
use std::{any::Any, rc::Rc};

/// A message of whichever type the open page has.
pub(crate) type PageMessage = Rc<dyn Any>;

/// How a backup leaves the page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum ExportMethod {
    Download,
    ShareSheet,
    Clipboard,
}

/// What a notice's button does.
#[derive(Clone)]
pub(crate) enum NoticeAction {
    Undo(PageMessage),
    Update,
    /// Updates although the user has been warned that unsaved work would be lost.
    UpdateAnyway,
    /// Shows this link as a QR code. It is `None` if the page has no address that others can open.
    Qr(Option<String>),
    Export(ExportMethod),
    /// Exports although the user has been warned that the backup could not be imported again.
    ExportAnyway(ExportMethod),
}

/// Where in the page a notice stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoticePlace {
    /// Under the page's heading, or above a page that keeps no place for it.
    Top,
    /// In the panel far down the page whose button was pressed.
    Panel,
    /// Beside what the press has changed.
    BesideChange,
    /// In the open sheet, which covers the page.
    Sheet,
}

impl NoticePlace {
    pub(crate) fn selector(self) -> &'static str {
        match self {
            Self::Top => "div.notices",
            Self::Panel => "div.notices.inset",
            Self::BesideChange => "div.notices.change",
            Self::Sheet => "div.notices.in-sheet",
        }
    }

    /// An empty element that a page puts in its view. The app adds the notices to it.
    pub(crate) fn view<M>(self) -> Node<M> {
        Node::new(self.selector())
    }
}

#[derive(Clone)]
pub(crate) struct Notice {
    /// Writes the notice. It is a function, so that the notice changes when the language does.
    pub(crate) words: Rc<dyn Fn(&Text) -> String>,
    /// Text that is shown selected under the notice, for the user to copy.
    pub(crate) text_to_copy: Option<String>,
    pub(crate) actions: Vec<NoticeAction>,
    /// Whether it stays after the next press.
    pub(crate) is_persistent: bool,
    pub(crate) place: NoticePlace,
    /// Each notice has a new number, so that the same words shown again get a new element.
    pub(crate) number: usize,
}

impl Notice {
    /// A notice that answers a press, and goes away at the next one.
    pub(crate) fn temporary<W: Into<String>>(words: impl Fn(&Text) -> W + 'static) -> Self {
        Self::new(Rc::new(move |text| words(text).into()))
    }

    fn new(words: Rc<dyn Fn(&Text) -> String>) -> Self {
        Self {
            words,
            text_to_copy: None,
            actions: Vec::new(),
            is_persistent: false,
            place: NoticePlace::Top,
            number: 0,
        }
    }

    /// A notice that stays until it is closed. It is for news that the user did not ask for.
    pub(crate) fn persistent<W: Into<String>>(words: impl Fn(&Text) -> W + 'static) -> Self {
        Self {
            is_persistent: true,
            ..Self::temporary(words)
        }
    }

    pub(crate) fn with_action(mut self, action: NoticeAction) -> Self {
        self.actions.push(action);
        self
    }
}
