//! Random use in two tabs, while the storage fills and frees and the clock moves. The test notes
//! what the screen showed with no sign of anything unsaved, and looks for it after every reload.
//!
//! The seed decides every press, time and random number, so a run can be repeated. `MONKEY_SEED`
//! sets another seed, and `MONKEY_LOG` names a file to write the steps to.

mod saved_things;

use super::harness::*;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IndexedRandom};
use saved_things::{SavedThings, UsedControl, WatchedTab};
use std::{env, fs::File, io::Write};

const USUAL_SEED: u64 = 45;
const LEAST_STEPS: usize = 10_000;
/// A change to any page changes the whole run, which may then take longer to finish enough games.
const MOST_STEPS: usize = 30_000;

const TEXTS_TO_TYPE: [&str; 13] = [
    "",
    "1",
    "2,5",
    "40",
    "0",
    "-1",
    "1e300",
    "1,000",
    "1e-320",
    "<b>|%",
    "3/4",
    "gin",
    "2 l vodka\nice",
];

const PAGES_TO_VISIT: [&str; 9] = [
    "#/dice",
    "#/dice/daily",
    "#/together",
    "#/rps",
    "#/punch",
    "#/punch/bowls",
    "#/punch/paste",
    "#/punch/party",
    "#/punch/cupboard",
];

struct Monkey {
    random: SmallRng,
    device: Device,
    front: WatchedTab,
    back: WatchedTab,
    saved_things: SavedThings,
}

impl Monkey {
    fn new(seed: u64) -> Self {
        let mut random = SmallRng::seed_from_u64(seed);
        let device = Device::default();
        // The device's random numbers come from its clock, so this gives each seed its own dice.
        device.wait(random.random_range(0..HOUR_MS));
        Self {
            random,
            front: WatchedTab::new(device.tab("#/")),
            back: WatchedTab::new(device.tab("#/punch")),
            device,
            saved_things: SavedThings::default(),
        }
    }

    /// Does one thing, and says what it was.
    fn take_step(&mut self, step: usize) -> String {
        match self.random.random_range(0..200) {
            0 | 1 => {
                let bytes_left = self.random.random_range(0..200);
                self.device.fill_storage(bytes_left);
                format!("leave room for {bytes_left} bytes")
            }
            2..=5 => {
                self.device.free_storage();
                "free the storage".to_owned()
            }
            6 => {
                let ms = self.random.random_range(0..30 * HOUR_MS);
                self.device.wait(ms);
                format!("sleep for {ms} ms")
            }
            7..=14 => {
                std::mem::swap(&mut self.front, &mut self.back);
                self.front.tab.show();
                "switch tabs".to_owned()
            }
            15 => {
                self.front = WatchedTab::new(self.device.tab(self.front.tab.address()));
                self.saved_things.check_a_new_tab(&self.device, step);
                "open the page in a new tab".to_owned()
            }
            // Without this, the monkey can spend all its time on one page.
            16 | 17 => {
                let address = PAGES_TO_VISIT.choose(&mut self.random).unwrap();
                self.front.tab.go(address);
                format!("go to {address}")
            }
            18 => {
                self.front.tab.wait(1000);
                "watch for a second".to_owned()
            }
            _ => self.use_a_control(step),
        }
    }

    fn use_a_control(&mut self, step: usize) -> String {
        let control = self.choose_control();
        let tab = &mut self.front.tab;
        let (address, page_before) = (tab.address().to_owned(), tab.page().clone());
        let shown = page_before.text_without(|_| false);
        assert!(!shown.contains("NaN") && !shown.contains('{'), "{shown}");

        let label = control.label();
        let description = if control.is_field() {
            let text = if is_name_field(&control) {
                &format!("name {step}")
            } else {
                *TEXTS_TO_TYPE.choose(&mut self.random).unwrap()
            };
            tab.fill_in(&control, text);
            format!("type {text:?} in {label:?} at {address}")
        } else {
            tab.click(&control);
            format!("press {label:?} at {address}")
        };
        let used = UsedControl {
            control,
            page_before,
        };
        self.saved_things
            .note(&used, &mut self.front, &mut self.back);
        description
    }

    /// It mostly stays on the page and plays on, so that games get finished and bowls changed.
    fn choose_control(&mut self) -> Element {
        let (tab, random) = (&self.front.tab, &mut self.random);
        let area = if tab.count(".sheet") > 0 || random.random_ratio(1, 20) {
            tab.in_reach()
        } else {
            tab.find("main")
        };
        let mut controls = area.controls();
        if random.random_ratio(9, 10) {
            controls.retain(|control| control.tag() != "a");
        }
        if random.random_bool(0.8) && controls.iter().any(is_move) {
            controls.retain(is_move);
        } else if random.random_bool(0.2) && controls.iter().any(is_name_field) {
            controls.retain(is_name_field);
        } else if random.random_bool(0.2)
            && let Some(panel) = area.all("section.panel").first()
        {
            controls = panel.controls();
        }
        if controls.is_empty() {
            controls = tab.in_reach().controls();
        }
        controls.choose(random).unwrap().clone()
    }
}

/// Whether the control makes a move in a game. Only those have a key.
fn is_move(control: &Element) -> bool {
    control.attribute("aria-keyshortcuts").is_some()
}

fn is_name_field(control: &Element) -> bool {
    let label = control.attribute("aria-label");
    label.is_some_and(|label| label.starts_with("Name of"))
}

#[test]
fn all_that_the_page_called_saved_is_there_after_a_reload() {
    let seed = env::var("MONKEY_SEED").map_or(USUAL_SEED, |seed| seed.parse().unwrap());
    let mut log = env::var_os("MONKEY_LOG").map(|path| File::create(path).unwrap());
    // Cargo shows this only if the test fails.
    println!("The monkey's seed is {seed}. To repeat this run and list its steps:");
    println!("MONKEY_SEED={seed} MONKEY_LOG=target/monkey.txt cargo test --lib monkey");

    let mut monkey = Monkey::new(seed);
    for step in 0..MOST_STEPS {
        if step >= LEAST_STEPS && monkey.saved_things.has_seen_enough() {
            return;
        }
        let description = monkey.take_step(step);
        if let Some(log) = &mut log {
            writeln!(log, "{step}: {description}").unwrap();
        }
    }
    panic!("too little was tried: {:?}", monkey.saved_things.counts);
}

#[test]
fn a_seed_decides_the_steps_and_all_that_is_stored() {
    let run = |seed| {
        let mut monkey = Monkey::new(seed);
        let steps: Vec<_> = (0..200).map(|step| monkey.take_step(step)).collect();
        (steps, monkey.device.stored())
    };
    let first = run(1);
    assert_eq!(run(1), first);
    assert_ne!(run(2), first);
}
