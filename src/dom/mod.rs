//! The only code that touches the browser. It feeds the app messages and draws what comes out.

mod browser;
mod effects;
mod events;
mod handover;
mod patch;
mod sound;

use crate::app::App;
use crate::fresh_seed;
use crate::pages::{Effect, Message};
use patch::Mounted;
use std::cell::{Cell, RefCell};

use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, Window};

const MOUNT_POINT: &str = "parlour";

#[wasm_bindgen]
extern "C" {
    /// `web_sys::window` tries four names for it.
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Option<Window>;
}

thread_local! {
    static RUNTIME: RefCell<Option<Runtime>> = const { RefCell::new(None) };
    /// The oldest last.
    static QUEUE: RefCell<Vec<Work>> = const { RefCell::new(Vec::new()) };
    static BUSY: Cell<bool> = const { Cell::new(false) };
}

enum Work {
    Event(Event),
    Message(Message),
}

struct Runtime {
    app: App,
    window: Window,
    document: Document,
    tree: Mounted,
    announcer: Element,
    timer: effects::Timer,
    speaker: sound::Speaker,
    last_click: Option<events::Click>,
    /// The closures live as long as the page does, and no longer.
    _listeners: [events::Listener; 2],
}

/// Draws the app if there is a page with a place for it. Anywhere else, this is only a library.
#[wasm_bindgen(start, private)]
fn mount() -> Result<(), JsValue> {
    let Some(window) = WINDOW.with(Clone::clone) else {
        return Ok(());
    };
    let document = window.document();
    let root = document
        .as_ref()
        .and_then(|page| page.get_element_by_id(MOUNT_POINT));
    let Some((document, root)) = document.zip(root) else {
        return Ok(());
    };
    let app = App::start(
        &window.location().hash()?,
        Box::new(browser::LocalStorage::of(&window)),
        Box::new(browser::Browser(window.clone())),
        fresh_seed().map_err(JsError::from)?.cast_unsigned(),
    );
    let tree = Mounted::create(&document, app.view(), false)?;
    let announcer = document.create_element("div")?;
    announcer.set_class_name("unseen");
    announcer.set_attribute("role", "status")?;
    root.set_text_content(None);
    root.append_child(tree.node())?;
    root.append_child(&announcer)?;
    let mut runtime = Runtime {
        _listeners: events::listen(&window)?,
        timer: effects::Timer::new(),
        speaker: sound::Speaker::default(),
        last_click: None,
        app,
        window,
        document,
        tree,
        announcer,
    };
    let effects = runtime.app.take_effects();
    runtime.finish(effects)?;
    RUNTIME.set(Some(runtime));
    Ok(())
}

fn send(message: Message) {
    dispatch(Work::Message(message));
}

/// Drawing can itself fire events, so work waits its turn and never nests.
fn dispatch(work: Work) {
    QUEUE.with_borrow_mut(|queue| queue.insert(0, work));
    if BUSY.replace(true) {
        return;
    }
    let mut result = Ok(());
    while let Some(work) = QUEUE.with_borrow_mut(Vec::pop) {
        RUNTIME.with_borrow_mut(|runtime| {
            if let Some(Err(error)) = runtime.as_mut().map(|runtime| runtime.handle(work)) {
                result = Err(error);
            }
        });
    }
    BUSY.set(false);
    if let Err(error) = result {
        browser::report_error(&error);
    }
}

impl Runtime {
    fn handle(&mut self, work: Work) -> Result<(), JsValue> {
        let message = match work {
            Work::Event(event) => self.message_for(&event),
            Work::Message(message) => Some(message),
        };
        let Some(message) = message else {
            return Ok(());
        };
        self.app.update(message);
        let (view, effects) = (self.app.view(), self.app.take_effects());
        self.prepare(&view, &effects)?;
        let focused = self.document.active_element();
        self.tree.patch(&self.document, view, false)?;
        if focused.is_some_and(|was| !was.is_connected() || was.has_attribute("disabled")) {
            self.rescue_focus()?;
        }
        self.finish(effects)
    }

    fn finish(&mut self, effects: Vec<Effect>) -> Result<(), JsValue> {
        let title = self.app.title();
        if self.document.title() != title {
            self.document.set_title(&title);
        }
        if let Some(html) = self.document.document_element()
            && html.get_attribute("lang").as_deref() != Some(self.app.language())
        {
            html.set_attribute("lang", self.app.language())?;
        }
        self.perform(effects)
    }
}
