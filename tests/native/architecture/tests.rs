//! The search for cycles, on made-up crates.

use super::{graph::Graph, source};
use std::path::Path;

fn cycles(code: &str) -> Vec<String> {
    Graph::of(&source::read(code, Path::new(""))).cycles()
}

/// `bar` uses `foo`, whose code is given.
fn cycles_with(code_of_foo: &str) -> Vec<String> {
    cycles(&format!(
        "use folder::Bar as Far;
        mod folder {{
            pub use self::bar::Bar;
            use bar::inner::*;
            struct Own;
            mod bar {{
                pub struct Bar(super::foo::Foo);
                pub mod inner {{ pub fn deep() {{}} }}
            }}
            mod foo {{ pub struct Foo; {code_of_foo} }}
        }}"
    ))
}

#[test]
fn a_cycle_is_found_however_its_path_is_written() {
    for code in [
        "use crate::folder::bar::Bar;",
        "use super::bar;",
        "use super::{Own, bar::{self as other}};",
        "use super::bar::*;",
        "use super::Bar;",
        "use crate::Far;",
        "use super::deep;",
        "use super::*; fn f(_: Vec<Bar>) {}",
        "use super::*; fn f() { deep() }",
        "use crate::folder; type T = folder::Bar;",
        "fn f() { use super::Bar; }",
        "fn f() { self::super::bar::inner::deep() }",
        "fn f() { vec![(1, super::deep())]; }",
        "mod nested { use super::super::Bar; }",
        "#[cfg(not(test))] use super::Bar;",
        "#[cfg(any(test, unix))] use super::Bar;",
    ] {
        assert_eq!(
            cycles_with(code),
            ["folder::bar -> folder::foo -> folder::bar"],
            "{code}"
        );
    }
}

#[test]
fn tests_comments_and_namesakes_make_no_cycle() {
    for code in [
        "use super::Own;",
        "use super::*; fn f(bar: Own) -> Own { bar }",
        "use super::*; struct Bar; fn f(_: Bar) {}",
        "use elsewhere::bar::Bar;",
        "/** [`super::Bar`] */ const NAME: &str = \"super::Bar\";",
        "#[cfg(test)] mod tests { use super::super::Bar; }",
        "#[cfg(any(test, fuzzing))] use super::Bar;",
        "impl Foo { #[cfg(test)] fn f(_: super::Bar) {} }",
        "#[test] fn f() { super::deep() }",
    ] {
        assert_eq!(cycles_with(code), [""; 0], "{code}");
    }
}

#[test]
fn a_longer_cycle_is_named_without_those_that_only_use_it() {
    let code = "mod a { use crate::b; } mod b { use crate::c; } mod c { use crate::d; } mod d { use crate::b; }";
    assert_eq!(cycles(code), ["b -> c -> d -> b"]);
}
