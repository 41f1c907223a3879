//! The line format: `version|kind|id|name=value|…|checksum`.

use crate::input::percent_decode;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use std::fmt::Write;

const VERSION: u32 = 1;
const MAX_RECORD_BYTES: usize = 1024 * 1024;
const MAX_ID_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Dice,
    Rps,
    Bowl,
    Classic,
    Totals,
    Setting,
    Memory,
    Seal,
    /// A record that could not be read, kept whole inside another.
    Damaged,
}

impl Kind {
    const NAMES: [(Self, &str); 9] = [
        (Self::Dice, "dice"),
        (Self::Rps, "rps"),
        (Self::Bowl, "bowl"),
        (Self::Classic, "classic"),
        (Self::Totals, "totals"),
        (Self::Setting, "setting"),
        (Self::Memory, "memory"),
        (Self::Seal, "seal"),
        (Self::Damaged, "damaged"),
    ];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize].1
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        let found = Self::NAMES.iter().find(|(_, known)| *known == name);
        found.map(|(kind, _)| *kind)
    }
}

/// Why a record, a link or a file did not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Damaged,
    /// A later release wrote it.
    Newer,
    TooLarge,
}

/// Something that is kept as a record.
pub(crate) trait Saved: Sized {
    const KIND: Kind;

    fn write(&self, record: &mut Record);

    /// Nothing if the fields break the rules.
    fn read(record: &Record) -> Option<Self>;

    fn to_record(&self, id: &str) -> Record {
        let mut record = Record::new(Self::KIND, id);
        self.write(&mut record);
        record
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) kind: Kind,
    pub(crate) id: String,
    /// In order; a name that repeats makes a list.
    pub(super) fields: Vec<(String, String)>,
}

impl Record {
    pub(super) fn new(kind: Kind, id: &str) -> Self {
        Self {
            kind,
            id: id.to_owned(),
            fields: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, name: &str, value: &str) {
        self.fields.push((name.to_owned(), value.to_owned()));
    }

    pub(super) fn add_number(&mut self, name: &str, value: u32) {
        self.add(name, &value.to_string());
    }

    /// Parted by commas. An empty list is left out.
    pub(super) fn add_numbers(&mut self, name: &str, values: &[i32]) {
        let mut list = String::new();
        for value in values {
            let _ = write!(list, ",{value}");
        }
        if let Some(list) = list.strip_prefix(',') {
            self.add(name, list);
        }
    }

    pub(super) fn get(&self, name: &str) -> Option<&str> {
        let found = self.fields.iter().find(|(known, _)| known == name);
        found.map(|(_, value)| value.as_str())
    }

    pub(super) fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }

    pub(super) fn numbers(&self, name: &str) -> Option<Vec<i32>> {
        let mut numbers = Vec::new();
        for number in self.get(name).unwrap_or_default().split_terminator(',') {
            numbers.push(number.parse().ok()?);
        }
        Some(numbers)
    }

    /// The line without its checksum.
    pub(super) fn body(&self) -> String {
        let mut body = format!("{VERSION}|{}|{}", self.kind.name(), self.id);
        for (name, value) in &self.fields {
            let _ = write!(body, "|{name}=");
            for c in value.chars() {
                if c == '|' || c == '%' || c.is_ascii_control() {
                    let _ = write!(body, "%{:02x}", c as u32);
                } else {
                    body.push(c);
                }
            }
        }
        body
    }

    pub(super) fn line(&self) -> String {
        let body = self.body();
        format!("{body}|{}", checksum(body.as_bytes()))
    }

    pub(super) fn from_line(line: &str) -> Result<Self, Unreadable> {
        // The version comes first, since a later release may change everything after it.
        if is_newer(line) {
            return Err(Unreadable::Newer);
        }
        match line.rsplit_once('|') {
            Some((body, sum)) if sum == checksum(body.as_bytes()) => Self::from_body(body),
            _ => Err(Unreadable::Damaged),
        }
    }

    pub(super) fn from_body(body: &str) -> Result<Self, Unreadable> {
        if is_newer(body) {
            return Err(Unreadable::Newer);
        }
        if body.len() > MAX_RECORD_BYTES {
            return Err(Unreadable::TooLarge);
        }
        let mut parts = body.split('|');
        let (Some("1"), Some(kind), Some(id)) = (parts.next(), parts.next(), parts.next()) else {
            return Err(Unreadable::Damaged);
        };
        if !is_name(id) {
            return Err(Unreadable::Damaged);
        }
        let mut record = Self::new(Kind::named(kind).ok_or(Unreadable::Newer)?, id);
        for field in parts {
            let pair = field.split_once('=').filter(|(name, _)| is_name(name));
            let (name, value) = pair.ok_or(Unreadable::Damaged)?;
            record.add(name, &percent_decode(value));
        }
        Ok(record)
    }
}

fn is_name(text: &str) -> bool {
    let allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'-';
    text.len() <= MAX_ID_BYTES && text.bytes().all(allowed)
}

pub(super) fn is_newer(line: &str) -> bool {
    let version = line.split_once('|').map(|(first, _)| first.parse::<u32>());
    matches!(version, Some(Ok(version)) if version > VERSION)
}

pub(super) const CHECKSUM_DIGITS: usize = 8;

/// CRC-32, as in zip, in lower-case hexadecimal.
pub(super) fn checksum(bytes: &[u8]) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(bytes))
}
