//! Makes the site's wasm smaller in ways that stable Rust cannot.

mod imports;
mod order;
mod panics;
mod string_tables;
mod wasm_opt;
mod wat;

use crate::Outcome;
use std::{fs, path::Path};
use wasm_opt::WasmOpt;

/// These fold no constants, so an address that is still in use is still spelt as it was.
const REMOVE_UNUSED: &str = "--remove-unused-module-elements --inlining --dce --simplify-locals \
    --vacuum --dae --vacuum --dae --simplify-locals --vacuum --remove-unused-module-elements";
/// Repeated code compresses better than the locals that `local-cse` would keep it in, and zeros
/// better than the segments that `memory-packing` would cut round them.
const OPTIMISE: &str = "--low-memory-unused --skip-pass=local-cse --skip-pass=memory-packing \
    --flatten --rereloop -Oz --gufa -Oz --dealign";
/// Changes no function, but writes each in its shortest form.
const WRITE: &str = "--optimize-level 2 --shrink-level 2";

/// Rewrites a wasm file that has its function names, and the JavaScript that supplies its imports.
pub fn shrink(wasm: &Path, glue: &Path) -> Outcome {
    let Some(wasm_opt) = WasmOpt::find(wasm)? else {
        eprintln!(
            "warning: found no wasm-opt on PATH or in trunk's cache, so the wasm stays large"
        );
        return Ok(());
    };
    let mut module = wasm_opt.read()?;
    let used_before = module.addresses();
    panics::make_traps(&mut module);
    let mut module = wasm_opt.run(&module, REMOVE_UNUSED)?;
    panics::remove_their_data(&mut module, &used_before);
    module.join_data();
    string_tables::leave_out_addresses(&mut module);
    let mut module = wasm_opt.run(&module, OPTIMISE)?;
    order::by_likeness(&mut module.functions);
    fs::write(
        glue,
        imports::number(&mut module, fs::read_to_string(glue)?)?,
    )?;
    wasm_opt.write(&module, WRITE)
}
