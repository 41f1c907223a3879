//! The settings that belong to no feature.

use crate::store::Setting;

/// The chosen language, as a tag such as `fi`.
pub(crate) const LANGUAGE: Setting<String> = Setting::new("language");
pub(crate) const SOUND: Setting<bool> = Setting::new("sound");
pub(crate) const VIBRATION: Setting<bool> = Setting::new("vibration");
/// The name that the user sends to friends.
pub(crate) const NAME: Setting<String> = Setting::new("name");
pub(crate) const MAX_NAME_CHARACTERS: usize = 20;
