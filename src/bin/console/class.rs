//! The option `--each`: checks many submissions side by side.

use crate::check::{Verdict, check};
use crate::command::with_file;
use parlour::classic::Program;
use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// There are more workers than processors, so that a few programs that hang cannot occupy them all.
const WORKERS_PER_PROCESSOR: usize = 4;

/// Returns the verdicts in the order of `files`.
pub(crate) fn check_each(
    program: Program,
    files: &[PathBuf],
    command: &[OsString],
) -> Vec<Verdict> {
    let processors = thread::available_parallelism().map_or(1, usize::from);
    let next_index = &AtomicUsize::new(0);
    let (sender, finished) = mpsc::channel();
    let mut verdicts: Vec<Verdict> = files.iter().map(|_| Verdict::Interrupted).collect();
    thread::scope(|scope| {
        for _ in 0..files.len().min(processors * WORKERS_PER_PROCESSOR) {
            let sender = sender.clone();
            scope.spawn(move || {
                loop {
                    let index = next_index.fetch_add(1, Ordering::Relaxed);
                    let Some(file) = files.get(index) else { return };
                    // The receiver outlives every worker, so this cannot fail.
                    let _ = sender.send((index, check_file(program, file, command)));
                }
            });
        }
        drop(sender);
        let progress = |done: usize| format!("Checked {done} of {}", files.len());
        show_progress(&progress(0));
        for (earlier, (index, verdict)) in finished.iter().enumerate() {
            verdicts[index] = verdict;
            show_progress(&progress(earlier + 1));
        }
        show_progress(&" ".repeat(progress(files.len()).len()));
    });
    verdicts
}

fn check_file(program: Program, file: &Path, command: &[OsString]) -> Verdict {
    if !file.exists() {
        return Verdict::CannotStart("There is no such file.".to_owned());
    }
    check(program, &with_file(command, file))
}

/// Each line is written over the last, which only works on a terminal.
fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        let _ = write!(io::stderr(), "\r{line}\r");
    }
}
