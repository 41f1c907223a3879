//! Describes the verdict on one program to the student who wrote it.

use crate::check::{FailedRun, Verdict};
use parlour::classic::Difference;

const SHOWN_CHARACTERS: usize = 160;
const QUOTED_LINES: usize = 6;

pub(crate) fn describe(verdict: &Verdict) -> String {
    let mut lines = Vec::new();
    match verdict {
        Verdict::Pass { runs, warning } => {
            lines.push(format!(
                "Your program matches the original in all {runs} runs."
            ));
            lines.extend(warning.clone());
        }
        Verdict::Fail { first, later } => {
            lines.extend(describe_run(first, first.difference.as_ref()));
            if let Some(later) = later {
                lines.push("\nAnother run shows a problem that is more than wording.".to_owned());
                lines.extend(describe_run(
                    later,
                    later.wrong_logic().or(later.difference.as_ref()),
                ));
            }
        }
        Verdict::CannotStart(reason) => lines.push(reason.clone()),
        Verdict::Interrupted => lines.push("The check was interrupted.".to_owned()),
    }
    lines.join("\n")
}

fn describe_run(failed: &FailedRun, difference: Option<&Difference>) -> Vec<String> {
    let printed: Vec<&str> = failed.run.stdout.lines().collect();
    let mut lines = Vec::from_iter(failed.fault().map(ToString::to_string));
    if let Some(difference) = difference {
        lines.extend(describe_difference(difference, &printed));
        if let Some(later) = &difference.later {
            lines.push("\nFurther down, the same run also breaks a rule.".to_owned());
            lines.extend(describe_difference(later, &printed));
        }
    } else {
        let errors: Vec<&str> = failed.run.stderr.lines().collect();
        lines.extend(quote_last_lines(&[printed, errors].concat()));
    }
    lines.push(format!("The input was {:?}", failed.input));
    lines
}

fn quote_last_lines(lines: &[&str]) -> Vec<String> {
    let end = &lines[lines.len().saturating_sub(QUOTED_LINES)..];
    end.iter()
        .map(|line| format!("          | {}", shortened(line)))
        .collect()
}

/// Shows the lines before the difference, then both versions, with a ^ under the first wrong
/// character.
fn describe_difference(difference: &Difference, printed: &[&str]) -> Vec<String> {
    let show = |line: &Option<String>| match line.as_deref() {
        None => "(nothing more)".to_owned(),
        Some("") => "(a blank line)".to_owned(),
        Some(line) => shortened(line).replace(' ', "·"),
    };
    let mut lines = vec![format!(
        "Line {} of the output differs. A · is a space.",
        difference.line
    )];
    let above = printed.get(..difference.line - 1).unwrap_or(printed);
    lines.extend(quote_last_lines(above));
    lines.extend([
        format!("  original: {}", show(&difference.expected)),
        format!("  yours:    {}", show(&difference.got)),
        format!(
            "            {}^",
            " ".repeat(difference.column.min(SHOWN_CHARACTERS))
        ),
    ]);
    lines.extend(difference.rule.map(|rule| rule.to_string()));
    lines
}

/// Cuts a line short, and makes it [`printable`].
pub(crate) fn shortened(line: &str) -> String {
    printable(line).chars().take(SHOWN_CHARACTERS).collect()
}

/// Replaces control characters, so that the text cannot give the terminal commands or turn the rest
/// of its line from right to left.
pub(crate) fn printable(text: &str) -> String {
    let is_unsafe = |character: char| {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "\u{fffd}")
}
