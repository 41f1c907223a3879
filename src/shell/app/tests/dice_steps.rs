//! Steps and readings that the tests of the dice pages share.

use super::harness::{Device, Element, Tab, data, dice_presses, record};
use super::steps::ROLL_FOR_COMPUTER;

/// Returns a device that has stored these records, which are written without their checksums.
pub(super) fn device_storing(bodies: &[&str]) -> Device {
    let device = Device::default();
    device.store_records(&bodies.iter().map(|body| record(body)).collect::<Vec<_>>());
    device
}

/// Plays a game that was recorded from the original program, at the address of its seed.
pub(super) fn play_recording(device: &Device, transcript: &str) -> Tab {
    let typed = data(&format!("transcripts/{transcript}.in"));
    let seed = typed.lines().next().unwrap();
    let mut tab = device.tab(&format!("#/dice?seed={seed}"));
    tab.press_each(&dice_presses(transcript));
    tab
}

impl Tab {
    #[track_caller]
    pub(super) fn assert_dice_scores(&self, player: u32, computer: u32) {
        assert_eq!(
            self.texts(".score"),
            [computer, player].map(|score| score.to_string())
        );
    }

    pub(super) fn let_computer_play(&mut self) {
        while self.offers(ROLL_FOR_COMPUTER) {
            self.press(ROLL_FOR_COMPUTER);
        }
    }

    /// Lets the page solve the game, and the computer roll if it does so by itself.
    pub(super) fn wait_for_timers(&mut self) {
        for _ in 0..500 {
            self.run_timer();
        }
    }

    /// Plays to the end, holding after this many rolls. Returns each turn's faces, such as "114".
    pub(super) fn play_dice_to_the_end(&mut self, rolls: usize) -> Vec<String> {
        while self.count(".result") == 0 {
            self.let_computer_play();
            let holds = self.offers("Hold") && self.dice().len() >= rolls;
            self.press(if holds { "Hold" } else { "Roll" });
        }
        let faces = |turn: &Element| turn.all(".die").iter().map(Element::label).collect();
        self.all(".turns .dice").iter().map(faces).collect()
    }

    /// Follows the link whose label starts with these words.
    #[track_caller]
    pub(super) fn follow_link(&mut self, start: &str) {
        let links = self.in_reach().all("a");
        self.click(
            links
                .iter()
                .find(|link| link.label().starts_with(start))
                .unwrap(),
        );
    }

    /// Returns the lines that were last shared. The last line is the link's code.
    pub(super) fn shared_lines(&self) -> Vec<String> {
        self.requests().copied.lines().map(String::from).collect()
    }

    /// Returns the address that opens what was last shared.
    pub(super) fn shared_address(&self) -> String {
        format!("#/s/{}", self.shared_lines().last().unwrap())
    }
}
