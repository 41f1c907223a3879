//! The table of modules in `docs/architecture.md` is the real graph, and no folder has a cycle.

mod graph;
mod source;
mod tests;

use graph::Graph;
use std::collections::BTreeSet;
use std::{fs, path::Path};

const MANUAL: &str = include_str!("../../../docs/architecture.md");
const SRC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");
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
        let mut cells = row.trim_matches('|').split('|');
        let (modules, uses) = (cells.next().unwrap(), cells.next_back().unwrap());
        quoted(modules).map(|module| (module, quoted(uses).collect()))
    })
    .collect()
}

fn graph_of(root: &str) -> Graph {
    let root = Path::new(SRC).join(root);
    let code = fs::read_to_string(&root).unwrap();
    Graph::of(&source::read(&code, root.parent().unwrap()))
}

#[test]
fn each_module_uses_just_what_the_manual_says_and_only_modules_below_it() {
    let (rows, graph) = (documented(), graph_of("lib.rs"));
    let mut seen = 0;
    for entry in fs::read_dir(SRC).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        let Some(place) = rows.iter().position(|(name, _)| *name == module) else {
            assert_eq!(module, "lib", "every other module needs a row");
            continue;
        };
        let mut used: BTreeSet<_> = graph.used_by(module).collect();
        for (above, _) in &rows[..place] {
            assert!(!used.contains(above), "{module} uses {above}, above it");
        }
        used.retain(|other| !FOR_ALL.contains(other));
        assert_eq!(used, rows[place].1, "{module}");
        seen += 1;
    }
    assert_eq!(seen, rows.len());
}

#[test]
fn no_folder_has_a_cycle_among_its_modules() {
    for root in ["bin/console/main.rs", "lib.rs"] {
        let cycles = graph_of(root).cycles();
        assert!(cycles.is_empty(), "under {root}:\n{}", cycles.join("\n"));
    }
}
