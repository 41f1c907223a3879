//! wasm-bindgen's name for an import ends in a hash, which does not compress, and both files have it.

use super::wat::Module;
use crate::{Outcome, replace_once};

/// Calls the imports by numbers, in the module and in the glue.
pub fn number(module: &mut Module, mut glue: String) -> Outcome<String> {
    let imports = (module.declarations.iter_mut()).filter(|item| item.starts_with("(import "));
    for (number, import) in imports.enumerate() {
        let name = import.split('"').nth(3).ok_or("an import has no name")?;
        glue = replace_once(&glue, &format!(" {name}: "), &format!(" {number}: "))?;
        *import = replace_once(import, &format!("\"{name}\""), &format!("\"{number}\""))?;
    }
    Ok(glue)
}
