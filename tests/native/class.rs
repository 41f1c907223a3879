//! Tests `parlour-console check --each`, and the refusal of commands that should have used it. The
//! submissions are shell scripts, in which `$CONSOLE` stands in for a right program.

#![cfg(unix)]

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

const CONSOLE: &str = env!("CARGO_BIN_EXE_parlour-console");
const RIGHT: &str = "\"$CONSOLE\" dice";

struct Class {
    folder: PathBuf,
}

impl Class {
    fn new(name: &str, submissions: &[(&str, &str)]) -> Self {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"))
            .join(format!("{name}-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        for (file, script) in submissions {
            fs::write(folder.join(file), script).unwrap();
        }
        Self { folder }
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(CONSOLE);
        command.args(["check", "dice"]).args(arguments.split(' '));
        command.current_dir(&self.folder).env("CONSOLE", CONSOLE);
        command
    }

    /// Returns the exit code, the standard output and the standard error.
    fn check(&self, arguments: &str) -> (i32, String, String) {
        let output = self.command(arguments).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (
            output.status.code().unwrap(),
            text(output.stdout),
            text(output.stderr),
        )
    }

    /// The processes whose ids the submissions wrote into the file `pids`.
    fn started_processes(&self) -> Vec<String> {
        let pids = fs::read_to_string(self.folder.join("pids")).unwrap_or_default();
        pids.lines().map(str::to_owned).collect()
    }

    fn assert_nothing_is_left(&self) {
        let started = self.started_processes();
        assert!(!started.is_empty());
        for pid in started {
            assert!(!signal("-0", &pid), "process {pid} is still there");
        }
    }
}

impl Drop for Class {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.folder).unwrap();
    }
}

/// Says whether the process was there to get the signal.
fn signal(name: &str, pid: &str) -> bool {
    let kill = Command::new("sh")
        .args(["-c", "kill $0 $1", name, pid])
        .output();
    kill.unwrap().status.success()
}

fn read_csv(text: &str) -> Vec<csv::StringRecord> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let header = reader.headers().unwrap();
    assert_eq!([&header[0], &header[1]], ["file", "result"]);
    reader.records().map(Result::unwrap).collect()
}

#[test]
fn every_file_gets_its_own_result_in_the_order_given() {
    let class = Class::new(
        "mixed",
        &[
            ("a.sh", "sleep 60 & echo $! >>pids; wait"),
            ("b.sh", RIGHT),
            ("c.sh", "echo NameError >&2; exit 1"),
            ("d.sh", "yes"),
            ("e.sh", "\"$CONSOLE\" dice | sed s/Hyva/Hyvä/"),
            (
                "f.sh",
                "sed s/K/k/ | \"$CONSOLE\" dice | sed s/noppapeli./noppapeli/",
            ),
            ("g.sh", "sleep 60 & echo $! >>pids; \"$CONSOLE\" dice"),
        ],
    );
    let (code, csv, errors) = class.check("--csv --each *.sh gone.sh -- sh {}");
    assert_eq!((code, errors.as_str()), (1, ""));
    let rows = read_csv(&csv);
    let expected = [
        ("a.sh", "timeout", "after 5s"),
        ("b.sh", "pass", ""),
        ("c.sh", "crash", "NameError"),
        ("d.sh", "too much output", "256 KiB"),
        ("e.sh", "differs", "Hyvä, onnistuit"),
        ("f.sh", "wrong rule", "lower-case k"),
        ("g.sh", "pass", ""),
        ("gone.sh", "cannot start", "no such file"),
    ];
    assert_eq!(rows.len(), expected.len());
    for (row, (file, result, words)) in rows.iter().zip(expected) {
        assert_eq!([&row[0], &row[1]], [file, result]);
        assert!(row[2].contains(words), "{row:?}");
    }
    class.assert_nothing_is_left();

    let (code, table, _) = class.check("--each b.sh -- sh {}");
    assert_eq!(
        (code, table.as_str()),
        (0, "b.sh  pass\n\n1 of 1 passed.\n")
    );
    let (_, report, _) = class.check("-- sh f.sh");
    assert!(
        report.starts_with("Line 1 of") && report.contains("lower-case k"),
        "{report}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_process_that_leaves_its_group_is_stopped_too() {
    let daemon = "setsid sh -c 'echo $$ >>pids; exec sleep 60' >/dev/null 2>&1 &
        until [ -s pids ]; do sleep 0.1; done; exit 1";
    let class = Class::new("daemon", &[("a.sh", daemon)]);
    assert_eq!(class.check("--each a.sh -- sh {}").0, 1);
    class.assert_nothing_is_left();
}

#[test]
fn ctrl_c_stops_the_submissions_and_passes_none_of_them() {
    let hangs = "sleep 60 & echo $! >>pids; wait";
    let class = Class::new("interrupted", &[("a.sh", hangs), ("b.sh", hangs)]);
    let mut command = class.command("--each a.sh b.sh -- sh {}");
    let mut checker = command.stdout(Stdio::piped()).spawn().unwrap();
    while class.started_processes().len() < 2 && checker.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(signal("-INT", &checker.id().to_string()));
    let output = checker.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(
        output.stdout,
        b"a.sh  not checked\nb.sh  not checked\n\n0 of 2 passed.\n"
    );
    class.assert_nothing_is_left();
}

#[test]
fn names_and_output_stay_text() {
    let prints_a_formula = "printf '=1+1;@A1\\033[2J\\n'";
    let names = ["+a", "-b", "007", "=c,\"d\"", "@e", "f\n\x1b[2J"];
    let class = Class::new("names", &names.map(|name| (name, prints_a_formula)));
    let rows = read_csv(&class.check("--each * --csv -- sh {}").1);
    let files: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(files, ["'+a", "'-b", "'007", "'=c,\"d\"", "'@e", "f��[2J"]);
    for row in &rows {
        assert_eq!(&row[5], "'=1+1;'@A1�[2J");
    }
    let (_, table, _) = class.check("--each * -- sh {}");
    assert!(!table.contains('\x1b'));
    assert_eq!(table.lines().count(), names.len() + 2);
}

#[test]
fn a_command_that_names_several_submissions_is_refused() {
    let files = [
        "a.sh", "b.sh", "A.java", "B.java", "a.txt", "b.txt", "one", "two",
    ];
    let class = Class::new("several", &files.map(|file| (file, RIGHT)));
    for arguments in [
        "-- sh a.sh b.sh",
        "sh a.sh b.sh",
        "-- java A.java B.java",
        "-- ./one ./two",
    ] {
        let (code, report, errors) = class.check(arguments);
        assert_eq!((code, report.as_str()), (2, ""), "{arguments}");
        assert!(errors.contains("--each") && errors.contains("--one-program"));
    }
    for arguments in [
        "sh a.sh",
        "-- sh a.sh a.txt b.txt",
        "--one-program -- sh a.sh b.sh",
    ] {
        assert_eq!(class.check(arguments).0, 0, "{arguments}");
    }
    // There is no such compiler, so the check is tried and fails.
    assert_eq!(class.check("-- missing/javac A.java B.java").0, 1);
    for (arguments, cause) in [
        ("--each a.sh -- sh b.sh", "write {}"),
        ("--each -- sh {}", "name the files"),
        ("--each a.sh sh {}", "after --"),
        ("--csv -- sh a.sh", "needs --each"),
        ("-- sh {}", "needs --each"),
        ("--eahc a.sh -- sh {}", "--eahc"),
    ] {
        let (code, _, errors) = class.check(arguments);
        assert!(code == 2 && errors.contains(cause), "{arguments}: {errors}");
    }
}
