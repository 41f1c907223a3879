//! Scores the reader on the labelled lines in `tests/data/recipes/*.tsv`.
//!
//! A row has a locale, a text, the expected millilitres, and the expected strength or kind:
//! `en-US`, `2 oz gin`, `59`, `40`. `docs/reference/recipes.md` describes the columns in full.

use super::read_data_file;
use crate::punch::rules::recipe::{Entry, read};
use crate::punch::rules::{Kind, Locale, Unit};

/// How many rows of a file were not read as they are labelled.
#[derive(Debug, Default, PartialEq)]
struct Misses {
    /// The reader asked a question where the label expects none.
    needless_questions: u32,
    /// The reader gave a wrong answer and asked nothing, which is worse.
    silently_wrong: u32,
}

/// Whether the value is within 1 % of a label such as `59` or `55-60`. The label `-` means no
/// value.
fn matches_number(label: &str, value: Option<f64>) -> bool {
    let Some(value) = value else {
        return label == "-";
    };
    let (low, high) = label.split_once('-').unwrap_or((label, label));
    match (low.parse::<f64>(), high.parse::<f64>()) {
        (Ok(low), Ok(high)) => (low * 0.99..=high * 1.01).contains(&value),
        _ => false,
    }
}

/// `amount` is in millilitres, or in parts if it ends with `p`.
fn entry_matches(entry: &Entry, amount: &str, strength_or_kind: &str) -> bool {
    if entry.is_title || strength_or_kind == "title" {
        return entry.is_title && strength_or_kind == "title";
    }
    let ingredient = &entry.ingredient;
    let is_right_amount = match amount.strip_suffix('p') {
        Some(label) => {
            let parts = ingredient.amount.filter(|amount| amount.unit == Unit::Part);
            matches_number(label, parts.map(|parts| parts.count.middle()))
        }
        None => matches_number(amount, ingredient.millilitres()),
    };
    let is_right_drink = match strength_or_kind {
        "sugar" | "ice" | "garnish" => ingredient.kind.id() == strength_or_kind,
        strength => {
            let percent = ingredient.percent.map(|percent| percent.value);
            ingredient.kind == Kind::Liquid && matches_number(strength, percent)
        }
    };
    is_right_amount && is_right_drink
}

/// A row with several drinks separates their labels with `;`.
fn entries_match(entries: &[Entry], amounts: &str, strengths_or_kinds: &str) -> bool {
    let labels: Vec<_> = amounts
        .split(';')
        .zip(strengths_or_kinds.split(';'))
        .collect();
    let mut pairs = entries.iter().zip(&labels);
    entries.len() == labels.len()
        && pairs.all(|(entry, (amount, strength_or_kind))| {
            entry_matches(entry, amount, strength_or_kind)
        })
}

/// A row writes a line break as `\n`. Of a text of several lines, only the ingredients are
/// labelled.
fn read_entries(text: &str, locale: &str) -> Vec<Entry> {
    let text = text.replace("\\n", "\n");
    let mut entries = read(&text, Locale::from_tag(locale).unwrap())
        .unwrap()
        .entries;
    if text.contains('\n') {
        entries.retain(|entry| !entry.is_title);
    }
    entries
}

fn print_miss(verdict: &str, row: &str, entries: &[Entry]) {
    for entry in entries {
        println!(
            "{verdict}: {row} => {:?} {:?} {:?} {:?} title: {}",
            entry.ingredient.kind,
            entry.ingredient.millilitres(),
            entry.ingredient.percent.map(|percent| percent.value),
            entry.problem,
            entry.is_title,
        );
    }
}

/// Reads every row of the file, and prints each miss and the totals.
fn count_misses(file: &str) -> Misses {
    let mut right = 0;
    let mut misses = Misses::default();
    for row in read_data_file(file).lines().skip(1) {
        let columns: Vec<_> = row.split('\t').collect();
        let [locale, text, amounts, expected, ..] = columns[..] else {
            panic!("too few columns: {row}");
        };
        let entries = read_entries(text, locale);
        let asks = entries.iter().any(|entry| entry.problem.is_some());
        let may_ask = expected == "problem" || expected.ends_with('?');
        if asks && !may_ask {
            misses.needless_questions += 1;
            print_miss("needless", row, &entries);
        } else if !asks && !entries_match(&entries, amounts, expected.trim_end_matches('?')) {
            misses.silently_wrong += 1;
            print_miss("WRONG", row, &entries);
        } else {
            right += 1;
        }
    }
    println!("{file}: {right} right, {misses:?}");
    misses
}

#[track_caller]
fn assert_no_misses(file: &str) {
    assert_eq!(count_misses(file), Misses::default(), "{file}");
}

#[test]
fn each_kind_of_trap_is_read_right() {
    assert_no_misses("traps.tsv");
    assert_no_misses("guards.tsv");
    assert_no_misses("documents.tsv");
}

#[test]
fn english_lines_are_read_right() {
    assert_no_misses("english.tsv");
}

#[test]
fn finnish_lines_are_read_right() {
    assert_no_misses("finnish.tsv");
}

#[test]
fn korean_lines_are_read_right() {
    assert_no_misses("korean.tsv");
}

/// `misses.tsv` has the lines that the reader does not yet read as labelled. When one is fixed,
/// move it to its language's file and lower these limits.
#[test]
fn the_known_misses_get_no_worse() {
    const MAX_SILENTLY_WRONG: u32 = 8;
    const MAX_MISSES: u32 = 17;
    let misses = count_misses("misses.tsv");
    assert!(misses.silently_wrong <= MAX_SILENTLY_WRONG, "{misses:?}");
    // Questions have no limit of their own, because a wrong answer that becomes one is an
    // improvement.
    assert!(
        misses.silently_wrong + misses.needless_questions <= MAX_MISSES,
        "{misses:?}"
    );
}
