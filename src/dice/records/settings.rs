//! The dice game's settings.

use crate::dice::rules::{Opponent, Target};
use crate::store::setting::{Setting, Value};

pub(crate) const AUTO_ROLL: Setting<bool> = Setting::new("auto-roll");
pub(crate) const COACH: Setting<bool> = Setting::new("coach");
pub(crate) const OPPONENT: Setting<Opponent> = Setting::new("opponent");
pub(crate) const TARGET: Setting<Target> = Setting::new("target");
/// The first release saved two players' names. The first evening starts with them.
pub(crate) const FIRST_NAME: Setting<String> = Setting::new("first-name");
pub(crate) const SECOND_NAME: Setting<String> = Setting::new("second-name");
/// The id of the evening at `#/together`.
pub(crate) const CURRENT_EVENING: Setting<String> = Setting::new("current-evening");
/// The id of the game at `#/dice`.
pub(crate) const CURRENT_DICE: Setting<String> = Setting::new("current-dice");

/// The id of the newest practice game, a space, and the number of moves that it began with.
pub(crate) const PRACTICE: Setting<String> = Setting::new("practice");

impl Value for Target {
    fn read(text: &str) -> Option<Self> {
        Self::new(u32::read(text)?)
    }

    fn write(&self) -> String {
        self.points().write()
    }
}

impl Value for Opponent {
    fn read(text: &str) -> Option<Self> {
        Self::named(text)
    }

    fn write(&self) -> String {
        self.name().to_owned()
    }
}
