//! The table of modules in `docs/architecture.md` is the real graph.

use std::collections::BTreeSet;
use std::{fs, path::Path};

const MANUAL: &str = include_str!("../../docs/architecture.md");
/// The last row: small leaves that any module may use.
const FOR_ALL: [&str; 5] = ["entropy", "input", "keyed", "program", "side"];

/// Each row's module, and those in its last column.
fn documented() -> Vec<(&'static str, BTreeSet<&'static str>)> {
    let quoted = |cell: &'static str| cell.split('`').skip(1).step_by(2);
    let table = MANUAL
        .lines()
        .skip_while(|line| !line.starts_with("| Module"));
    let rows = table.skip(2).take_while(|line| line.starts_with('|'));
    rows.flat_map(|row| {
        let cells: Vec<_> = row.split('|').collect();
        let uses: BTreeSet<_> = quoted(cells[3]).collect();
        quoted(cells[1]).map(move |module| (module, uses.clone()))
    })
    .collect()
}

/// A module's code, without its tests and comments.
fn source(path: &Path) -> String {
    if path
        .file_stem()
        .is_some_and(|name| name == "tests" || name == "checks")
    {
        return String::new();
    }
    if let Ok(folder) = fs::read_dir(path) {
        return folder.map(|entry| source(&entry.unwrap().path())).collect();
    }
    let text = String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned();
    let lines = text.lines().take_while(|line| *line != "mod tests {");
    lines
        .filter(|line| !line.trim().starts_with("//"))
        .flat_map(|line| [line, "\n"])
        .collect()
}

/// The first name of every path from the crate's root, in a `{…}` group too.
fn named_from_root(code: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for path in code.split("crate::").skip(1) {
        let (mut depth, mut name, mut is_first) = (0, String::new(), true);
        for c in path.chars() {
            if c.is_alphanumeric() || c == '_' {
                name.extend(is_first.then_some(c));
                continue;
            }
            if !name.is_empty() {
                names.insert(std::mem::take(&mut name));
                is_first = false;
            }
            depth += i32::from(c == '{') - i32::from(c == '}');
            is_first |= depth == 1 && c == ',';
            if depth <= 0 {
                break;
            }
        }
    }
    names
}

#[test]
fn each_module_uses_just_what_the_manual_says_and_only_modules_below_it() {
    let rows = documented();
    let mut seen = 0;
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        let Some(place) = rows.iter().position(|(name, _)| *name == module) else {
            assert_eq!(module, "lib", "every other module needs a row");
            continue;
        };
        let names = named_from_root(&source(&path));
        let is_used = |other: &&str| *other != module && names.contains(*other);
        let modules = rows.iter().map(|(name, _)| *name);
        let used: BTreeSet<_> = modules
            .filter(is_used)
            .filter(|other| !FOR_ALL.contains(other))
            .collect();
        assert_eq!(used, rows[place].1, "{module}");
        assert!(
            !rows[..place].iter().any(|(above, _)| is_used(above)),
            "{module}"
        );
        seen += 1;
    }
    assert_eq!(seen, rows.len());
}
