//! The only code that draws in the browser. It turns events into messages for the [`App`], changes
//! the document to match the app's view, and carries out the app's effects.

mod announcer;
mod browser;
mod double_taps;
mod effects;
mod events;
mod focus;
mod history;
mod keys;
mod patch;
mod sharing;
mod sheet;
mod sound;
mod timer;
mod wake_lock;

use crate::fresh_seed;
use crate::shell::Effect;
use crate::shell::app::{App, Message};
use announcer::Announcer;
use patch::Mounted;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use timer::Timer;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, HtmlDialogElement, Window};

const MOUNT_POINT: &str = "parlour";
/// `assets/prerendered.js` sets this attribute if a language is chosen before the app has started.
const CHOSEN_LANGUAGE: &str = "data-chosen-language";

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    static QUEUE: RefCell<VecDeque<Work>> = const { RefCell::new(VecDeque::new()) };
    static BUSY: Cell<bool> = const { Cell::new(false) };
}

/// Something that waits in the queue to be handled.
enum Work {
    Event(Event),
    Message(Message),
    /// The browser is about to paint.
    Frame,
    /// The browser has painted a frame.
    Painted,
}

/// The app, and all that connects it to the browser.
struct Runtime {
    app: App,
    window: Window,
    document: Document,
    root: Element,
    /// What is in the document now.
    tree: Mounted,
    shown_dialog: Option<HtmlDialogElement>,
    /// An element to scroll into view once a closed sheet's history entry has been left.
    to_show_after_sheet: Option<&'static str>,
    announcer: Announcer,
    history: history::SheetHistory,
    tick_timer: Timer,
    frame_timer: Timer,
    painted_timer: Timer,
    speaker: sound::Speaker,
    double_taps: double_taps::DoubleTaps,
    wake_lock: wake_lock::WakeLock,
    has_asked_to_persist: bool,
    /// The listeners are never read, but dropping them would disconnect them.
    _listeners: [events::Listener; 2],
}

/// Runs when the wasm loads. It starts the app only if the document has the mount point, since the
/// same module is also the JavaScript library.
#[wasm_bindgen(start, private)]
fn mount() -> Result<(), JsValue> {
    let Some(window) = web_sys::window() else {
        return Ok(());
    };
    let document = window.document();
    let root = document
        .as_ref()
        .and_then(|page| page.get_element_by_id(MOUNT_POINT));
    let Some((document, root)) = document.zip(root) else {
        return Ok(());
    };
    let mut app = App::start(
        &window.location().search()?,
        &window.location().hash()?,
        Box::new(browser::WebStorage(window.local_storage().ok().flatten())),
        Box::new(browser::WebStorage(window.session_storage().ok().flatten())),
        Box::new(browser::Browser::of(&window)),
        fresh_seed().map_err(JsError::from)?.cast_unsigned(),
    );
    if let Some(tag) = root.get_attribute(CHOSEN_LANGUAGE) {
        app.update(Message::Language(tag));
    }
    let tree = Mounted::take_over(&document, &root, app.view())?;
    let mut runtime = Runtime {
        _listeners: events::listen(&window)?,
        announcer: Announcer::add_to(&root, &document)?,
        tick_timer: Timer::new(|| send(Message::Tick)),
        frame_timer: Timer::new(|| dispatch(Work::Frame)),
        painted_timer: Timer::new(|| dispatch(Work::Painted)),
        speaker: sound::Speaker::default(),
        history: history::SheetHistory::of(&window)?,
        double_taps: double_taps::DoubleTaps::default(),
        wake_lock: wake_lock::WakeLock::default(),
        has_asked_to_persist: false,
        app,
        window,
        document,
        root,
        tree,
        shown_dialog: None,
        to_show_after_sheet: None,
    };
    let effects = runtime.app.take_effects();
    runtime.run_effects_before_patch(&effects)?;
    runtime.show_sheet_if_new()?;
    runtime.after_patch(effects)?;
    RUNTIME.set(Some(runtime));
    Ok(())
}

fn send(message: Message) {
    dispatch(Work::Message(message));
}

/// Queues the work, and handles the queue unless that is already going on. Changing the document
/// can fire events, which must not be handled in the middle of the change.
fn dispatch(work: Work) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(work));
    if BUSY.replace(true) {
        return;
    }
    let mut result = Ok(());
    while let Some(work) = QUEUE.with_borrow_mut(VecDeque::pop_front) {
        RUNTIME.with_borrow_mut(|runtime| {
            if let Some(Err(error)) = runtime.as_mut().map(|runtime| runtime.handle(work)) {
                result = Err(error);
            }
        });
    }
    BUSY.set(false);
    if let Err(error) = result {
        browser::report_failure(&error);
    }
}

impl Runtime {
    fn handle(&mut self, work: Work) -> Result<(), JsValue> {
        let (message, draw_all_now) = match work {
            Work::Event(event) => (
                self.message_for(&event),
                events::is_in_deferred_part(&event),
            ),
            Work::Message(Message::Tick) => (Some(Message::Tick), false),
            // This may answer an earlier press in a `draw_later` node, such as choosing a file.
            Work::Message(message) => (Some(message), true),
            Work::Frame => return self.painted_timer.set(&self.window, 0),
            Work::Painted => {
                self.double_taps.note_scroll_position(&self.document);
                self.announcer.speak(&self.document)?;
                self.draw_deferred()?;
                return self.show_answer_after_sheet();
            }
        };
        let Some(message) = message else {
            return Ok(());
        };
        self.app.update(message);
        let (view, effects) = (self.app.view(), self.app.take_effects());
        self.close_sheet_if_gone(&effects)?;
        self.run_effects_before_patch(&effects)?;
        self.move_focus_before_patch(&view)?;
        let focused = self.document.active_element();
        self.tree.patch(&self.document, view, false)?;
        self.restore_lost_focus(focused)?;
        self.show_sheet_if_new()?;
        if draw_all_now {
            self.draw_deferred()?;
        }
        self.after_patch(effects)
    }

    /// Draws the nodes that are marked `draw_later`.
    fn draw_deferred(&mut self) -> Result<(), JsValue> {
        let focused = self.document.active_element();
        self.tree.draw_deferred(&self.document)?;
        self.restore_lost_focus(focused)
    }

    fn after_patch(&mut self, effects: Vec<Effect>) -> Result<(), JsValue> {
        let title = self.app.title();
        if self.document.title() != title {
            self.document.set_title(&title);
        }
        if let Some(html) = self.document.document_element()
            && html.get_attribute("lang").as_deref() != Some(self.app.language())
        {
            html.set_attribute("lang", self.app.language())?;
        }
        self.frame_timer.set_for_next_frame(&self.window)?;
        self.run_effects(effects)?;
        // A hidden page loses its wake lock, and must ask for it again when it is shown.
        self.wake_lock
            .keep_on(self.app.keeps_the_screen_on() && !self.document.hidden());
        self.history.sync_with_sheet(self.app.sheet());
        Ok(())
    }
}
