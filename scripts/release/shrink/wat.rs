//! A module as wasm-opt prints it: each item starts a line, one space in.

use crate::Outcome;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

#[derive(Default)]
pub struct Module {
    /// Types, imports, exports and whatever else is neither of the other two.
    pub declarations: Vec<String>,
    pub functions: Vec<String>,
    /// By address.
    pub data: BTreeMap<u32, Vec<u8>>,
}

impl Module {
    pub fn parse(text: &str) -> Outcome<Self> {
        let text = text.replace('\r', "");
        let (items, _) = text.rsplit_once("\n)").ok_or("the module has no end")?;
        let mut module = Self::default();
        for item in items.split("\n (").skip(1).map(|item| format!("({item}")) {
            if item.starts_with("(func ") {
                module.functions.push(item);
            } else if item.starts_with("(data ") {
                let (address, bytes) = read_data(&item).ok_or(format!("cannot read {item}"))?;
                module.data.insert(address, bytes);
            } else {
                module.declarations.push(item);
            }
        }
        Ok(module)
    }

    /// Every number in the code or the data that could be an address.
    pub fn addresses(&self) -> BTreeSet<u32> {
        let items = self.declarations.iter().chain(&self.functions);
        let words = items.flat_map(|item| item.split([' ', '=', ')', '\n']));
        let numbers = words.filter_map(|word| word.parse::<i64>().ok());
        let in_code = numbers.flat_map(|number| [number as u32, (number >> 32) as u32]);
        let in_data = self.data.values().flat_map(|bytes| bytes.windows(4));
        in_code.chain(in_data.map(word)).collect()
    }

    /// Makes one segment of them all, from a whole word, with zeros in the gaps.
    pub fn join_data(&mut self) {
        let start = self.data.keys().next().map_or(0, |first| first & !3);
        let mut joined = Vec::new();
        for (address, bytes) in &self.data {
            joined.resize((address - start) as usize, 0);
            joined.extend(bytes);
        }
        self.data = [(start, joined)].into();
    }
}

impl fmt::Display for Module {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "(module")?;
        for item in self.declarations.iter().chain(&self.functions) {
            writeln!(f, " {item}")?;
        }
        for (address, bytes) in &self.data {
            write!(f, " (data (i32.const {address}) \"")?;
            bytes
                .iter()
                .try_for_each(|byte| write!(f, "\\{byte:02x}"))?;
            writeln!(f, "\")")?;
        }
        writeln!(f, ")")
    }
}

/// Of four bytes.
pub fn word(bytes: &[u8]) -> u32 {
    u32::from_le_bytes([bytes[0], bytes[1], bytes[2], bytes[3]])
}

fn read_data(item: &str) -> Option<(u32, Vec<u8>)> {
    let (address, quoted) = item.split_once("(i32.const ")?.1.split_once(") \"")?;
    let bytes = unescape(quoted.strip_suffix("\")")?)?;
    Some((address.parse().ok()?, bytes))
}

/// The bytes of a string or a name.
pub fn unescape(text: &str) -> Option<Vec<u8>> {
    let (mut bytes, mut rest) = (Vec::new(), text.bytes());
    let digit = |byte: u8| char::from(byte).to_digit(16);
    while let Some(byte) = rest.next() {
        bytes.push(match byte {
            b'\\' => match rest.next()? {
                b'n' => b'\n',
                b'r' => b'\r',
                b't' => b'\t',
                mark @ (b'\\' | b'"' | b'\'') => mark,
                high => (digit(high)? * 16 + digit(rest.next()?)?) as u8,
            },
            _ => byte,
        });
    }
    Some(bytes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_is_read_joined_and_written_back() {
        let text = r#"(module
 (data $a (i32.const 9) "a\n\"\c3\a4")
 (data $b (i32.const 16) "\\")
 (func $f
  (i64.store offset=20 (local.get $0) (i64.const 4294967305))
 )
)"#;
        let mut module = Module::parse(text).unwrap();
        assert!(module.addresses().is_superset(&[1, 9, 20].into()));
        module.join_data();
        let again = Module::parse(&module.to_string()).unwrap();
        assert_eq!(again.data[&8], "\0a\n\"ä\0\0\\".as_bytes());
        assert_eq!(again.functions, module.functions);
    }
}
