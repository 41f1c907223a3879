use crate::pages::{Notice, PageMessage};
use crate::view::Sheet;

/// All that can happen to the app.
#[derive(Clone)]
pub(crate) enum Message {
    Page(PageMessage),
    /// The timer that the page asked for has run out.
    Tick,
    /// The address changed to this hash.
    Address(String),
    /// Another tab saved something.
    StorageChanged,
    Language(String),
    OpenSheet(Sheet),
    CloseSheet,
    Notify(Notice),
    /// Closes the notice with this number.
    Dismiss(usize),
    /// Does what it offers.
    Accept(usize),
    UpdateReady,
}
