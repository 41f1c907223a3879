//! Keeps track of the bowls and finished games that the page has shown as saved.

use super::{Device, Element, Tab, is_move};

#[derive(Clone, Debug, PartialEq)]
enum Thing {
    /// The names of its ingredients.
    Bowl(Vec<String>),
    /// Its final scores, as the list of saved games writes them.
    Game(String),
}

/// A tab, and what was made in it while the "Not saved" sign was up.
pub(super) struct WatchedTab {
    pub(super) tab: Tab,
    maybe_unsaved: Vec<Thing>,
}

impl WatchedTab {
    pub(super) fn new(tab: Tab) -> Self {
        let maybe_unsaved = Vec::new();
        Self { tab, maybe_unsaved }
    }
}

/// A control that has just been pressed or typed in.
pub(super) struct UsedControl {
    pub(super) control: Element,
    pub(super) page_before: Element,
}

#[derive(Debug, Default)]
pub(super) struct Counts {
    bowls_looked_for: usize,
    games_looked_for: usize,
    failures_to_save: usize,
}

#[derive(Default)]
pub(super) struct SavedThings {
    saved: Vec<Thing>,
    pub(super) counts: Counts,
}

impl SavedThings {
    /// Notes what the use of a control in the front tab has made, changed or deleted.
    pub(super) fn note(
        &mut self,
        used: &UsedControl,
        front: &mut WatchedTab,
        back: &mut WatchedTab,
    ) {
        let (before, after) = (&used.page_before, front.tab.page());
        let label = used.control.label();
        let is_same_page = page_in(before).is_kept_as(&page_in(after));
        let deleted_line = (label == "Delete").then(|| before.find(".bowls [data-active]").text());
        let (bowl_before, bowl_after) = (bowl_on(before), bowl_on(after));
        let was_edited = is_same_page && deleted_line.is_none() && bowl_before != bowl_after;

        // A thing may go only when the user changes, deletes or erases it.
        let is_given_up = |thing: &Thing| match (thing, &deleted_line) {
            _ if label == "Yes, erase" => true,
            (Thing::Game(_), _) => {
                label == "Undo" && Some(thing) == finished_game_on(before).as_ref()
            }
            // The list of bowls names the first six ingredients of each.
            (Thing::Bowl(names), Some(line)) => {
                names.iter().take(6).all(|name| line.contains(name))
            }
            (Thing::Bowl(_), None) => was_edited && Some(thing) == bowl_before.as_ref(),
        };
        self.saved.retain(|thing| !is_given_up(thing));
        front.maybe_unsaved.retain(|thing| !is_given_up(thing));
        back.maybe_unsaved.retain(|thing| !is_given_up(thing));

        if was_edited {
            front.maybe_unsaved.extend(bowl_after);
        }
        if (is_same_page && is_move(&used.control)) || label == "End the game" {
            front.maybe_unsaved.extend(finished_game_on(after));
        }
        if !says_not_saved(after) {
            self.saved.append(&mut front.maybe_unsaved);
        } else if !says_not_saved(before) {
            self.counts.failures_to_save += 1;
        }
    }

    pub(super) fn check_a_new_tab(&mut self, device: &Device, step: usize) {
        let found = found_on(device);
        for thing in &self.saved {
            assert!(found.contains(thing), "step {step} lost {thing:?}");
            match thing {
                Thing::Bowl(_) => self.counts.bowls_looked_for += 1,
                Thing::Game(_) => self.counts.games_looked_for += 1,
            }
        }
    }

    pub(super) fn has_seen_enough(&self) -> bool {
        self.counts.bowls_looked_for > 100
            && self.counts.games_looked_for > 100
            && self.counts.failures_to_save > 20
    }
}

/// The page without the bar and the notices above it. Each page that is opened gets a new element.
fn page_in(app: &Element) -> Element {
    app.find("main").children().last().unwrap().clone()
}

fn says_not_saved(page: &Element) -> bool {
    page.attribute("data-unsaved").is_some()
}

fn bowl_on(page: &Element) -> Option<Thing> {
    let ingredients = page.all(".punch .ingredients").pop()?;
    let name = |shown: &Element| {
        if shown.is_field() {
            shown
                .value()
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ")
        } else {
            shown.text()
        }
    };
    let names = ingredients.all(".row .name, .shut bdi");
    Some(Thing::Bowl(names.iter().map(name).collect()))
}

fn finished_game_on(page: &Element) -> Option<Thing> {
    let table = page.all(".play").pop()?;
    if table.all(".ending").is_empty() {
        return None;
    }
    let (dice_scores, rps_tally) = (table.all("b.score"), table.all("dd"));
    match (&dice_scores[..], &rps_tally[..]) {
        ([computer, player], _) | (_, [player, _, computer]) => Some(Thing::Game(format!(
            "{}–{}",
            player.text(),
            computer.text()
        ))),
        _ => None,
    }
}

/// All that a new tab finds. It looks in a copy of the storage, so that looking changes nothing.
fn found_on(device: &Device) -> Vec<Thing> {
    let copy = Device::default();
    for (key, value) in device.stored() {
        copy.store(&key, &value);
    }
    let mut found = Vec::new();

    let mut tab = copy.tab("#/saved");
    loop {
        for line in tab.texts("strong") {
            if !line.ends_with("Unfinished") {
                let scores = line.split(' ').next().unwrap();
                found.push(Thing::Game(scores.to_owned()));
            }
        }
        if !tab.offers("Older") {
            break;
        }
        tab.press("Older");
    }

    tab.go("#/punch/bowls");
    for bowl in tab.all(".bowls .recipe") {
        tab.click(&bowl);
        found.extend(bowl_on(tab.page()));
    }
    assert!(!copy.stored().keys().any(|key| key.contains(":damaged:")));
    found
}
