//! A panic in wasm puts a message together, shows it to nobody, and traps. This makes it only trap.
//! Every check stays.

use super::wat::{Module, unescape};
use std::collections::BTreeSet;

pub fn make_traps(module: &mut Module) {
    for function in &mut module.functions {
        let heading = function.lines().next().unwrap_or_default();
        let name = name(heading);
        if is_of_std(&name) && never_returns(function) {
            *function = format!("{heading}\n  (unreachable)\n )");
        } else if prints_for_debugging(&name) {
            // Function pointers keep these alive, though only panics called them.
            let result = heading.ends_with("(result i32)");
            let body = if result { "(i32.const 0)" } else { "(nop)" };
            *function = format!("{heading}\n  {body}\n )");
        }
    }
}

/// Removes the messages, file names and tables that were pointed at before, and are not now.
/// It needs the linker to have left each in a segment of its own.
pub fn remove_their_data(module: &mut Module, used_before: &BTreeSet<u32>) {
    // Whatever points at them, so that no path of the builder's machine is published.
    module.data.retain(|_, bytes| !bytes.ends_with(b".rs\0"));
    loop {
        let (used, count) = (module.addresses(), module.data.len());
        module.data.retain(|&start, bytes| {
            let end = start + bytes.len() as u32;
            !used_before.contains(&start) || used.range(start..end).next().is_some()
        });
        if module.data.len() == count {
            return;
        }
    }
}

fn name(heading: &str) -> String {
    let escaped = heading.split(['$', ' ']).nth(2).unwrap_or_default();
    String::from_utf8_lossy(&unescape(escaped).unwrap_or_default()).into_owned()
}

/// A crate's name may have its hash after it, in square brackets.
fn is_of_std(name: &str) -> bool {
    let first = name.trim_start_matches('<').split([':', '[']).next();
    matches!(first, Some("core" | "alloc" | "std"))
}

fn never_returns(function: &str) -> bool {
    function.ends_with("\n  (unreachable)\n )") && !function.contains("(return")
}

/// Not that of `&T` or `Arguments`, which the compiler may have merged with its twin for `Display`.
fn prints_for_debugging(name: &str) -> bool {
    let has_twin = name.starts_with("<&") || name.contains("::fmt::Arguments as ");
    name.contains("::fmt::Debug>::fmt") && !has_twin
        || is_of_std(name) && name.contains("::fmt::builders::PadAdapter as ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_never_returns_and_is_of_std_becomes_a_trap() {
        let function = |name, end| format!("(func ${name}\n  (call $work)\n  {end}\n )");
        let kept = [
            function("core::mem::swap", "(nop)"),
            function("core::iter::find", "(return)\n  (unreachable)"),
            function("wasm_bindgen::throw_str", "(unreachable)"),
        ];
        let mut module = Module::default();
        module.functions.extend(kept.clone());
        let panic = function(r"core\5bc59\5d::panicking::panic", "(unreachable)");
        module.functions.push(panic);
        make_traps(&mut module);
        assert_eq!(module.functions[..3], kept);
        assert!(!module.functions[3].contains("$work"));
    }

    #[test]
    fn data_goes_only_if_it_has_lost_every_pointer() {
        let mut module = Module::default();
        module.functions.push("(i32.const 302)".into());
        let pointer_to_200 = 200u32.to_le_bytes().to_vec();
        module.data.insert(100, pointer_to_200);
        module
            .data
            .extend([200, 300, 400].map(|at| (at, vec![0; 4])));
        remove_their_data(&mut module, &[100, 200, 300].into());
        assert!(module.data.keys().eq(&[300, 400]));
    }
}
