//! A page never calls the browser. It adds an [`Effect`] to a list, and `dom::effects` carries the
//! list out. That lets the pages run in native tests.

use super::NoticeAction;
use crate::text::Words;

/// Something for a screen reader to say.
pub(crate) enum Speech {
    Words(String),
    /// What the element that matches this selector says, once it is drawn.
    TextOf(&'static str),
}

/// Work for the browser, done after the page is drawn unless it says otherwise.
pub(crate) enum Effect {
    /// Speaks to a screen reader, after the frame has been painted.
    Announce(Speech),
    /// Scrolls the page to the element that matches this selector.
    ScrollToStartOf(&'static str),
    /// Scrolls only as far as it takes to show the element that matches this selector.
    ScrollIntoView(&'static str),
    /// Focuses the first element that matches this selector, and selects its text if it is a field.
    /// `main` is focused before drawing. An element inside a `draw_later` node may not exist yet.
    Focus(&'static str),
    /// Scrolls the element that matches this selector back to where it started, before drawing.
    ResetScroll(&'static str),
    /// Calls the page's `tick` after this many milliseconds. There is one timer, so this replaces
    /// any earlier request, and `None` cancels it.
    TickAfter(Option<u32>),
    PushAddress(String),
    ReplaceAddress(String),
    /// Takes the query, which is the part from `?` up to the `#`, out of the address.
    RemoveQuery,
    Share(ShareRequest),
    Download {
        name: &'static str,
        text: String,
    },
    Play(Tune),
    /// Vibrates for this many milliseconds.
    Vibrate(u32),
    /// Asks the browser not to clear the storage when it wants the room.
    Persist,
    Print,
    /// Reloads into the new release that has been downloaded.
    Update,
}

/// Text to send to someone. The browser's share sheet is tried first, then the clipboard. If both
/// fail, the text is shown for the user to copy.
pub(crate) struct ShareRequest {
    pub(crate) text: String,
    pub(crate) share_as: ShareAs,
    /// The notice for when the text went to the clipboard.
    pub(crate) copied: Words,
    /// The notice for when the user must copy it.
    pub(crate) copy_by_hand: Words,
    /// A button for the notice that follows, such as "QR code".
    pub(crate) action: Option<NoticeAction>,
    /// What the user should know about the text before sending it to anyone.
    pub(crate) warning: Option<Words>,
}

impl ShareRequest {
    /// A request to copy the text, with the ordinary notices.
    pub(crate) fn clipboard(text: String) -> Self {
        Self {
            text,
            share_as: ShareAs::Text,
            copied: |text| text.notices.text_copied,
            copy_by_hand: |text| text.notices.copy_text,
            action: None,
            warning: None,
        }
    }
}

/// How the text is given to the browser's share sheet.
#[derive(Clone, Copy)]
pub(crate) enum ShareAs {
    Link,
    /// A few lines that end with a link.
    Message,
    /// A text file. `sent` is the notice for when it has been shared.
    File {
        name: &'static str,
        sent: Words,
    },
    /// The share sheet is skipped, and the text goes straight to the clipboard.
    Text,
}

/// Short notes, one after another.
pub(crate) struct Tune {
    pub(crate) hertz: &'static [u16],
    pub(crate) ms_each: u16,
}
