//! What must hold for any text at all. The property tests and the fuzzer both come here.

use super::copy::write_line;
use super::{Entry, find_drink, is_line_end, read, read_count};
use crate::input::is_blank;
use crate::punch::{Kind, Locale};

pub(crate) fn check(text: &str) {
    if let Ok(count) = read_count(text) {
        assert!(0.0 <= count.low && count.low <= count.high && count.high.is_finite());
    }
    for locale in [Locale::EnUs, Locale::EnGb, Locale::Fi, Locale::Ko] {
        find_drink(text, locale);
        let Ok(entries) = read(text, locale) else {
            continue;
        };
        let lines = text
            .split(is_line_end)
            .map(|line| line.trim_matches(is_blank));
        let mut lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let mut sources: Vec<&str> = entries.iter().map(|entry| &*entry.source).collect();
        assert!(sources.len() >= lines.len(), "a line was dropped");
        lines.dedup();
        sources.dedup();
        assert_eq!(sources, lines);
        entries.iter().for_each(|entry| check_entry(entry, locale));
    }
}

fn check_entry(entry: &Entry, locale: Locale) {
    let ingredient = &entry.ingredient;
    let sound = |value: f64| value.is_finite() && value >= 0.0;
    if let Some(amount) = ingredient.amount {
        assert!(
            sound(amount.count.low) && sound(amount.count.high - amount.count.low),
            "{entry:?}"
        );
        assert!(
            amount.size.is_none_or(|size| sound(size.value)),
            "{entry:?}"
        );
    }
    assert!(ingredient.millilitres().is_none_or(sound), "{entry:?}");
    match ingredient.percent {
        Some(percent) => assert!((0.0..=100.0).contains(&percent.value), "{entry:?}"),
        None => assert!(
            ingredient.kind != Kind::Liquid || entry.problem.is_some(),
            "{entry:?}"
        ),
    }
    assert!(!write_line(ingredient, locale).contains(is_line_end));
}
