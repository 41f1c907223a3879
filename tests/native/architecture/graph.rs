//! Which of its siblings each module uses, itself or through anything inside it.
//!
//! Only paths count: calling a method that a sibling adds to a type is not seen.

use super::source::{Modules, Names, joined};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// By paths such as `punch::recipe`.
pub(super) struct Graph(BTreeMap<String, BTreeSet<String>>);

impl Graph {
    pub(super) fn of(modules: &Modules) -> Self {
        let mut uses = BTreeMap::<_, BTreeSet<_>>::new();
        for (user, module) in modules {
            for path in &module.paths {
                let route = route(modules, user, path, &[]).unwrap_or_default();
                // Where the path goes on from there is that module's own dependency.
                let Some(used) = route.iter().find(|step| !user.starts_with(step)) else {
                    continue;
                };
                if let Some(fork) = user.iter().zip(used).position(|(one, other)| one != other) {
                    let [from, to] = [user, used].map(|names| names[..=fork].join("::"));
                    uses.entry(from).or_default().insert(to);
                }
            }
        }
        Self(uses)
    }

    pub(super) fn used_by<'a>(&'a self, module: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.0.get(module).into_iter().flatten().map(String::as_str)
    }

    /// Each as `a -> b -> a`. Every module that lies on a cycle is in at least one.
    pub(super) fn cycles(&self) -> Vec<String> {
        let mut cycles: Vec<Vec<&str>> = Vec::new();
        for module in self.0.keys() {
            if !cycles.iter().flatten().any(|named| named == module) {
                cycles.extend(self.shortest_cycle(module));
            }
        }
        cycles.iter().map(|cycle| cycle.join(" -> ")).collect()
    }

    fn shortest_cycle<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let (mut trails, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(trail) = trails.pop_front() {
            for next in self
                .used_by(trail.last()?)
                .filter(|next| seen.insert(*next))
            {
                let longer = [&trail[..], &[next]].concat();
                if next == start {
                    return Some(longer);
                }
                trails.push_back(longer);
            }
        }
        None
    }
}

/// The modules that `path`, written in `at`, leads through. Nothing if its first name is not this
/// crate's. `open` holds the names that are being looked up, since imports may go in circles.
fn route(modules: &Modules, at: &Names, path: &[String], open: &[Names]) -> Option<Vec<Names>> {
    let Some((name, rest)) = path.split_first() else {
        return Some(Vec::new());
    };
    let enter = |next: Names| {
        let onward = route(modules, &next, rest, open).unwrap_or_default();
        Some([vec![next], onward].concat())
    };
    let (module, item) = (&modules[at], joined(at, name));
    match name.as_str() {
        "crate" => return enter(Names::new()),
        "self" => return enter(at.clone()),
        "super" => return enter(at.split_last()?.1.to_vec()),
        _ if !rest.is_empty() && modules.contains_key(&item) => return enter(item),
        _ if module.defined.contains(name) => return Some(Vec::new()),
        _ if open.contains(&item) => return None,
        _ => {}
    }
    let open = [open, &[item]].concat();
    if let Some(import) = module.imports.get(name) {
        return route(modules, at, &[import, rest].concat(), &open);
    }
    module.globs.iter().find_map(|glob| {
        let to_source = route(modules, at, glob, &open)?;
        let onward = route(modules, to_source.last()?, path, &open)?;
        Some([to_source, onward].concat())
    })
}
