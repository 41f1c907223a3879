//! The punch page's settings, and how each is written as text in the store.

use super::bowls::Choice;
use crate::punch::rules::bowl::UnitSystem;
use crate::punch::rules::money::Currency;
use crate::punch::rules::physics::Region;
use crate::store::setting::{Setting, Value};

/// The country whose standard drink is used.
pub(crate) const REGION: Setting<Region> = Setting::new("region");
/// The units that a new bowl is measured in.
pub(crate) const UNITS: Setting<UnitSystem> = Setting::new("units");
/// The bowl that was open last.
pub(crate) const CURRENT_BOWL: Setting<Choice> = Setting::new("current-bowl");
/// The id of the party that was open last.
pub(crate) const CURRENT_PARTY: Setting<String> = Setting::new("current-party");
pub(crate) const CURRENCY: Setting<Currency> = Setting::new("currency");

impl Value for Currency {
    fn read(text: &str) -> Option<Self> {
        Self::with_sign(text)
    }

    fn write(&self) -> String {
        self.sign().to_owned()
    }
}

impl Value for Choice {
    fn read(text: &str) -> Option<Self> {
        Some(match text.strip_prefix("starter-") {
            Some(index) => Self::Starter(index.parse().ok()?),
            None if text == "sample" => Self::Sample,
            None => Self::Kept(text.to_owned()),
        })
    }

    fn write(&self) -> String {
        match self {
            Self::Kept(id) => id.clone(),
            Self::Sample => "sample".to_owned(),
            Self::Starter(index) => format!("starter-{index}"),
        }
    }
}

impl Value for Region {
    fn read(text: &str) -> Option<Self> {
        Self::with_code(text)
    }

    fn write(&self) -> String {
        self.code().to_owned()
    }
}

impl Value for UnitSystem {
    fn read(text: &str) -> Option<Self> {
        Self::with_id(text)
    }

    fn write(&self) -> String {
        self.id().to_owned()
    }
}
