//! Runs a student's program once as a child process, and stops it if it takes too long or prints
//! too much.

use crate::processes::{ProcessGroup, is_interrupted};
use crate::stopwatch::Stopwatch;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{ffi::OsString, fmt, thread};

const TIME_LIMIT: Duration = Duration::from_secs(5);
const OUTPUT_LIMIT_KIB: usize = 256;
const OUTPUT_LIMIT_BYTES: usize = OUTPUT_LIMIT_KIB * 1024;
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// The last of the output is waited for only this long, because a process that has left its group
/// can hold its pipes open for ever.
const WAIT_FOR_LAST_OUTPUT: Duration = Duration::from_millis(500);

/// A way for a run to go wrong, whatever it printed.
pub(crate) enum Fault {
    TimedOut,
    PrintedTooMuch,
    Crashed(ExitStatus),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TimedOut => write!(
                f,
                "The program was still running after {TIME_LIMIT:?}, and was stopped."
            ),
            Self::PrintedTooMuch => write!(
                f,
                "The program printed over {OUTPUT_LIMIT_KIB} KiB, and was stopped."
            ),
            Self::Crashed(status) => write!(f, "The program crashed ({status})."),
        }
    }
}

pub(crate) struct Run {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    pub(crate) fault: Option<Fault>,
}

/// `command` is the program and its arguments, and must not be empty. `input` is written all at
/// once, so it must fit in a pipe's buffer.
///
/// # Errors
///
/// Fails if the program cannot be started or waited for, or with [`ErrorKind::Interrupted`] after
/// Ctrl-C.
pub(crate) fn run(command: &[OsString], input: &str) -> io::Result<Run> {
    if is_interrupted() {
        return Err(ErrorKind::Interrupted.into());
    }
    let mut process = Command::new(&command[0]);
    process
        .args(&command[1..])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut group = ProcessGroup::start(process)?;
    let mut stdout = PipeReader::start(group.leader.stdout().take());
    let mut stderr = PipeReader::start(group.leader.stderr().take());
    if let Some(mut stdin) = group.leader.stdin().take() {
        // Writing fails if the program has already ended. It is then judged by what it printed.
        let _ = stdin.write_all(input.as_bytes());
    }
    let mut stopwatch = Stopwatch::start();
    let fault = loop {
        if is_interrupted() {
            return Err(ErrorKind::Interrupted.into());
        }
        if stdout.is_over_the_limit() || stderr.is_over_the_limit() {
            break Some(Fault::PrintedTooMuch);
        }
        if let Some(status) = group.exit_status()? {
            break (!status.success()).then_some(Fault::Crashed(status));
        }
        if stopwatch.elapsed(|| group.activity()) >= TIME_LIMIT {
            break Some(Fault::TimedOut);
        }
        thread::sleep(POLL_INTERVAL);
    };
    drop(group);
    Ok(Run {
        stdout: stdout.into_text(),
        stderr: stderr.into_text(),
        fault,
    })
}

/// Collects one of the program's outputs. A thread does the reading, because a read can block.
struct PipeReader {
    chunks: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
}

impl PipeReader {
    fn start(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (sender, chunks) = mpsc::channel();
        if let Some(pipe) = pipe {
            thread::spawn(move || send_chunks(pipe, sender));
        }
        Self {
            chunks,
            bytes: Vec::new(),
        }
    }

    fn is_over_the_limit(&mut self) -> bool {
        self.bytes.extend(self.chunks.try_iter().flatten());
        self.bytes.len() > OUTPUT_LIMIT_BYTES
    }

    fn into_text(mut self) -> String {
        let deadline = Instant::now() + WAIT_FOR_LAST_OUTPUT;
        while let Ok(chunk) = self
            .chunks
            .recv_timeout(deadline.saturating_duration_since(Instant::now()))
        {
            self.bytes.extend(chunk);
        }
        String::from_utf8_lossy(&self.bytes).into_owned()
    }
}

/// Sends what comes from the pipe, until it closes or just passes the limit on output.
fn send_chunks(mut pipe: impl Read, sender: Sender<Vec<u8>>) {
    const CHUNK_BYTES: usize = 4096;
    let mut chunk = [0; CHUNK_BYTES];
    let mut total = 0;
    while total <= OUTPUT_LIMIT_BYTES {
        let Ok(length @ 1..) = pipe.read(&mut chunk) else {
            return;
        };
        total += length;
        if sender.send(chunk[..length].to_vec()).is_err() {
            return;
        }
    }
    drop(sender);
    // The rest is read and thrown away. Closing the pipe would kill the program, and a program that
    // printed too much would then be reported as having crashed.
    let _ = io::copy(&mut pipe, &mut io::sink());
}
