//! Writes a class's verdicts with a row for each file, for a terminal or for a spreadsheet.

use crate::check::{FailedRun, Verdict};
use crate::child::Fault;
use crate::report::{printable, shortened};
use parlour::classic::Difference;
use std::io::{self, Write};
use std::path::Path;

pub(crate) struct Row {
    file: String,
    result: &'static str,
    explanation: String,
    /// The difference that matters most, with the input of its run.
    difference: Option<(Difference, String)>,
}

impl Row {
    pub(crate) fn new(file: &Path, verdict: &Verdict) -> Self {
        let (result, explanation, difference) = match verdict {
            Verdict::Pass { warning, .. } => ("pass", warning.clone().unwrap_or_default(), None),
            Verdict::CannotStart(reason) => ("cannot start", reason.clone(), None),
            Verdict::Interrupted => ("not checked", String::new(), None),
            Verdict::Fail { first, later } => {
                let failed = later.as_ref().unwrap_or(first);
                let difference = failed.wrong_logic().or(failed.difference.as_ref());
                let with_input = difference.map(|it| (it.clone(), failed.input.clone()));
                (result_of(failed), explain(failed, difference), with_input)
            }
        };
        Self {
            file: printable(&file.to_string_lossy()),
            result,
            explanation: printable(&explanation),
            difference,
        }
    }
}

fn result_of(failed: &FailedRun) -> &'static str {
    match failed.fault() {
        Some(Fault::TimedOut) => "timeout",
        Some(Fault::PrintedTooMuch) => "too much output",
        Some(Fault::Crashed(_)) => "crash",
        None if failed.wrong_logic().is_some() => "wrong rule",
        None => "differs",
    }
}

fn explain(failed: &FailedRun, difference: Option<&Difference>) -> String {
    let quote = |line: &Option<String>| match line {
        Some(line) => format!("\"{}\"", shortened(line)),
        None => "nothing".to_owned(),
    };
    let mut sentences = Vec::from_iter(failed.fault().map(Fault::to_string));
    sentences.extend(match difference {
        Some(Difference {
            line,
            rule: Some(rule),
            ..
        }) => Some(format!("Line {line}: {rule}")),
        Some(Difference {
            line,
            got,
            expected,
            ..
        }) => Some(format!(
            "Line {line} has {} in place of {}.",
            quote(got),
            quote(expected)
        )),
        None => error_message(&failed.run.stderr).map(shortened),
    });
    sentences.join(" ")
}

/// Python names the error last, and Java names it above an indented list of calls.
fn error_message(stderr: &str) -> Option<&str> {
    stderr
        .lines()
        .rfind(|line| line.starts_with(|first: char| !first.is_whitespace()))
}

pub(crate) fn write_text(rows: &[Row], mut out: impl Write) -> io::Result<()> {
    let file_width = rows
        .iter()
        .map(|row| row.file.chars().count())
        .max()
        .unwrap_or(0);
    let result_width = rows.iter().map(|row| row.result.len()).max().unwrap_or(0);
    for row in rows {
        let line = format!(
            "{:file_width$}  {:result_width$}  {}",
            row.file, row.result, row.explanation
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    let passed = rows.iter().filter(|row| row.result == "pass").count();
    writeln!(out, "\n{passed} of {} passed.", rows.len())
}

pub(crate) fn write_csv(rows: &[Row], out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record([
        "file",
        "result",
        "explanation",
        "line",
        "expected",
        "got",
        "input",
    ])?;
    for row in rows {
        let cell = |line: &Option<String>| as_text(&shortened(line.as_deref().unwrap_or_default()));
        let details = row.difference.as_ref().map(|(difference, input)| {
            [
                difference.line.to_string(),
                cell(&difference.expected),
                cell(&difference.got),
                as_text(&input.escape_debug().to_string()),
            ]
        });
        let summary = [
            as_text(&row.file),
            row.result.to_owned(),
            as_text(&row.explanation),
        ];
        csv.write_record(summary.into_iter().chain(details.unwrap_or_default()))?;
    }
    csv.flush()
}

/// Puts an apostrophe before what a spreadsheet would take for a formula, a number or a date. In
/// some countries it also starts a new cell at each semicolon.
fn as_text(cell: &str) -> String {
    let guard = |part: &str| {
        let start = part.trim_start_matches(|first: char| first.is_whitespace() || first == '"');
        let is_a_formula = start.starts_with(['=', '+', '-', '@']);
        let is_a_number = start.starts_with(|first: char| first.is_ascii_digit())
            && start
                .chars()
                .all(|next| !next.is_alphabetic() || matches!(next, 'e' | 'E'));
        format!(
            "{}{part}",
            if is_a_formula || is_a_number { "'" } else { "" }
        )
    };
    cell.split(';').map(guard).collect::<Vec<_>>().join(";")
}
