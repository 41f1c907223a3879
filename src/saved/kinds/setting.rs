use crate::saved::{Kind, Record, Saved};

/// Any setting, whether this release knows it or not. Empty means not set.
pub(in crate::saved) struct SettingText(pub(in crate::saved) String);

impl Saved for SettingText {
    const KIND: Kind = Kind::Setting;

    fn write(&self, record: &mut Record) {
        record.add("is", &self.0);
    }

    fn read(record: &Record) -> Option<Self> {
        Some(Self(record.get("is")?.to_owned()))
    }
}
