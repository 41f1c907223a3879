//! What trunk builds. Cargo skips link-time optimisation for a crate that is both `cdylib` and
//! `rlib`, and linking the same code as a binary makes the download a tenth smaller.

#![cfg_attr(target_arch = "wasm32", no_main)]

use parlour as _;

/// Smaller and faster than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
