//! The app with no browser: buttons are found in the view and pressed.

use super::*;
use crate::saved::MemoryStorage;
use crate::view::{Handler, Sheet};
use rand::RngExt;
use std::{cell::RefCell, rc::Rc};

type Html = Node<Message>;

/// One storage, shared by every "tab" that is opened on it.
#[derive(Clone, Default)]
struct Device(Rc<RefCell<MemoryStorage>>, Rc<RefCell<u64>>);

impl Storage for Device {
    fn get(&self, key: &str) -> Option<String> {
        self.0.borrow().get(key)
    }
    fn set(&mut self, key: &str, value: &str) -> bool {
        self.0.borrow_mut().set(key, value)
    }
    fn remove(&mut self, key: &str) {
        self.0.borrow_mut().remove(key);
    }
    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys()
    }
    fn count(&self) -> usize {
        self.0.borrow().count()
    }
}

impl Host for Device {
    fn now_ms(&self) -> u64 {
        self.1.replace_with(|now| *now + 1)
    }
    fn today(&self) -> u32 {
        20261225
    }
    fn date(&self, ms: u64, _: &'static str) -> String {
        ms.to_string()
    }
    fn public_address(&self) -> Option<String> {
        None
    }
    fn secret(&self) -> u64 {
        SmallRng::seed_from_u64(self.now_ms()).random()
    }
    fn can_vibrate(&self) -> bool {
        true
    }
    fn languages(&self) -> Vec<String> {
        vec!["sv".into(), "en-GB".into()]
    }
}

impl Device {
    fn open(&self, hash: &str) -> App {
        App::start(
            hash,
            Box::new(self.clone()),
            Box::new(self.clone()),
            self.now_ms(),
        )
    }
}

fn words(node: &Html) -> String {
    node.0.text.clone() + &node.0.children.iter().map(words).collect::<String>()
}

fn controls(node: &Html) -> Vec<&Html> {
    let usable = node.0.handler.is_some() || node.0.selector.split('.').next() == Some("a");
    let own = (usable && node.0.attribute("disabled").is_none()).then_some(node);
    own.into_iter()
        .chain(node.0.children.iter().flat_map(controls))
        .collect()
}

fn use_control(app: &mut App, control: &Html, typed: &str) {
    app.update(match &control.0.handler {
        Some(Handler::Press(message)) => message.clone(),
        Some(Handler::Input(message)) => message(typed.to_owned()),
        Some(Handler::File(_, message)) => message(Some(typed.to_owned())),
        Some(Handler::Opens(sheet)) => Message::Sheet(Some(*sheet)),
        None => Message::Address(control.0.attribute("href").unwrap().into(), None),
    });
}

/// The open sheet, or else the page.
fn in_reach(view: &Html) -> &Html {
    let mut parts = view.0.children.iter().rev();
    parts.find(|part| !part.0.children.is_empty()).unwrap()
}

fn press(app: &mut App, label: &str) {
    let view = app.view();
    let found = controls(in_reach(&view))
        .into_iter()
        .find(|control| words(control).starts_with(label));
    use_control(
        app,
        found.unwrap_or_else(|| panic!("no {label} in {}", words(&view))),
        "",
    );
}

#[test]
fn a_tab_that_has_missed_a_move_does_not_take_it_back() {
    let device = Device::default();
    let (mut first, mut stale) = (device.open("#/dice?seed=23"), device.open("#/dice?seed=23"));
    for label in ["Roll for", "Roll for", "Roll", "Roll", "Hold"] {
        press(&mut first, label);
    }
    press(&mut stale, "Roll for");
    let shown = words(&device.open("#/dice?seed=23").view());
    assert!(
        shown.contains("Computer0You6") && shown.contains("Computer3at stake"),
        "{shown}"
    );
}

#[test]
fn a_sheet_closes_when_its_page_goes_or_another_tab_takes_its_subject_away() {
    let device = Device::default();
    let mut app = device.open("#/rps");
    for label in ["Reader", "Rock", "Why?"] {
        press(&mut app, label);
    }
    assert!(words(&app.view()).contains("Why it played that"));
    press(&mut device.open("#/rps"), "Forget me");
    app.update(Message::StorageChanged);
    assert!(app.sheet().is_none());

    app.update(Message::Sheet(Some(Sheet::Rules)));
    app.update(Message::Address("#/dice".into(), None));
    assert!(app.sheet().is_none());
}

#[test]
fn a_message_for_a_page_that_has_gone_does_nothing() {
    let device = Device::default();
    let mut app = device.open("#/rps");
    let old = app.view();
    app.update(Message::Address("#/dice".into(), None));
    let rock = controls(&old)
        .into_iter()
        .find(|control| words(control) == "Rock");
    use_control(&mut app, rock.unwrap(), "");
    assert_eq!(device.get("parlour:memory:player"), None);
}

#[test]
fn an_endless_classic_game_is_saved_in_bounded_space_and_goes_on_unchanged() {
    let (unbroken, reloaded) = (Device::default(), Device::default());
    let (mut first, mut second) = (
        unbroken.open("#/classic/rps"),
        reloaded.open("#/classic/rps"),
    );
    let last_lines = |app: &App| {
        words(&app.view())
            .rsplit("Computer : ")
            .next()
            .unwrap()
            .to_owned()
    };
    for _ in 0..200 {
        press(&mut first, "Rock");
        press(&mut second, "Rock");
        assert_eq!(last_lines(&first), last_lines(&second));
        press(&mut first, "Yes");
        press(&mut second, "Yes");
        second = reloaded.open("#/classic/rps");
        assert!(reloaded.get("parlour:classic:rps").unwrap().len() < 700);
    }
}

#[test]
fn random_use_leaves_only_records_that_replay() {
    const TYPED: [&str; 14] = [
        "",
        "1",
        "2,5",
        "40",
        "0",
        "-1",
        "1e300",
        "1,000",
        "1e-320",
        "fi",
        "<b>|%",
        "3/4",
        "gin",
        "2 l vodka\nice",
    ];
    let device = Device::default();
    let mut random = SmallRng::seed_from_u64(45);
    let mut app = device.open("#/");
    let mut finished = [false; 2];
    for step in 0..10_000 {
        // Left to itself, it can spend all its time on one page.
        if step % 400 == 0 {
            app = device.open(["#/dice", "#/rps", "#/punch"][step / 400 % 3]);
        }
        let view = app.view();
        let shown = words(&view);
        assert!(!shown.contains("NaN") && !shown.contains('{'), "{shown}");
        // Mostly within the page, so that games get finished.
        let part = if random.random_ratio(1, 20) {
            &view
        } else {
            in_reach(&view)
        };
        let mut usable = controls(part);
        if random.random_ratio(9, 10) {
            usable.retain(|control| control.0.handler.is_some());
        }
        let is_move = |control: &&Html| control.0.attribute("aria-keyshortcuts").is_some();
        if random.random_bool(0.8) && usable.iter().any(is_move) {
            usable.retain(is_move);
        }
        if usable.is_empty() {
            usable = controls(&view);
        }
        let control = usable[random.random_range(0..usable.len())];
        use_control(
            &mut app,
            control,
            TYPED[random.random_range(0..TYPED.len())],
        );
        app.take_effects();
        if random.random_ratio(1, 50) {
            crate::saved::backup::export(&mut app.cx.store);
            let set_aside = device
                .keys()
                .into_iter()
                .find(|key| key.contains(":damaged:"));
            assert_eq!(set_aside.and_then(|key| device.get(&key)), None);
            let totals = crate::saved::totals::of_all_devices(&mut app.cx.store);
            finished = [
                finished[0] || totals.dice.played() > 0,
                finished[1] || totals.rps.played() > 0,
            ];
            app = device.open(&app.route.hash());
        }
    }
    assert_eq!(
        finished, [true; 2],
        "the monkey must get to the end of both games"
    );
}
