//! A sentence with the wrong number of values is refused by the compiler, not found by a user.

use std::io::Write;
use std::process::{Command, Stdio};

/// What rustc says of a sentence for two values, with these words and filled with these values.
fn complaints(words: &str, values: &str) -> String {
    let module = include_str!("../../src/text/sentence.rs");
    let program = format!(
        "{module}
        static WORDS: Sentence<2> = sentence({words:?});
        pub fn shown() -> String {{ WORDS.fill({values}) }}"
    );
    let mut rustc = Command::new("rustc")
        .args(["-", "--edition=2024", "--crate-type=lib", "--emit=metadata"])
        .args(["--out-dir", env!("CARGO_TARGET_TMPDIR")])
        .stdin(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let input = rustc.stdin.as_mut().unwrap();
    input.write_all(program.as_bytes()).unwrap();
    String::from_utf8(rustc.wait_with_output().unwrap().stderr).unwrap()
}

#[test]
fn only_the_right_number_of_places_and_values_compiles() {
    assert_eq!(complaints("{1} of {0}", "[&1, &2]"), "");
    for (words, values, complaint) in [
        ("{0} of {1}", "[&1]", "mismatched types"),
        ("{0} of {1}", "[&1, &2, &3]", "mismatched types"),
        ("{0} of many", "[&1, &2]", "leaves out one of its values"),
        ("{0} of {1} {2}", "[&1, &2]", "a place that no value fills"),
        ("{0} of {1} {x}", "[&1, &2]", "one digit in braces"),
    ] {
        let said = complaints(words, values);
        assert!(said.contains(complaint), "{words} {values}: {said}");
    }
}
