//! Moves the style sheets into the page. As files they would share the connection with the wasm,
//! and the first paint would wait for them.

use crate::{Fallible, replace_once};
use std::{fs, path::Path};

/// Returns the page with one `style` element in place of its links, with the sheets in their order.
pub fn inline(site: &Path, page: &str) -> Fallible<String> {
    let is_sheet = |tag: &&str| tag.starts_with("link ") && tag.contains("stylesheet");
    let (mut joined, mut bare) = (String::new(), page.to_owned());
    for tag in page.split(['<', '>']).filter(is_sheet) {
        let mut words = tag.split(['"', '=', ' ', '/']);
        let file = words.find(|word| word.ends_with(".css"));
        let file = site.join(file.ok_or("a style sheet has no address")?);
        joined += &fs::read_to_string(&file)?;
        fs::remove_file(file)?;
        bare = bare.replace(&format!("<{tag}>"), "");
    }
    // It comes last in the head, so that the browser has already asked for the wasm.
    replace_once(&bare, "<body", &format!("<style>{joined}</style><body"))
}
