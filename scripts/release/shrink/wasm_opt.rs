//! Runs the wasm-opt that trunk ran.

use super::wat::Module;
use crate::Outcome;
use directories::ProjectDirs;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

/// The tool, at work on one file.
pub struct WasmOpt<'a> {
    program: PathBuf,
    file: &'a Path,
    /// The text format does not say which features of WebAssembly a module may use.
    features: String,
}

impl<'a> WasmOpt<'a> {
    pub fn find(file: &'a Path) -> Outcome<Option<Self>> {
        let mut places = ["wasm-opt".into()].into_iter().chain(downloaded_by_trunk());
        let starts = |program: &PathBuf| Command::new(program).arg("--version").output().is_ok();
        let Some(program) = places.find(starts) else {
            return Ok(None);
        };
        let mut tool = Self {
            program,
            file,
            features: String::new(),
        };
        tool.features = tool.call("--print-features --debuginfo")?;
        Ok(Some(tool))
    }

    pub fn read(&self) -> Outcome<Module> {
        self.run_on_file("")
    }

    pub fn run(&self, module: &Module, passes: &str) -> Outcome<Module> {
        fs::write(self.file, module.to_string())?;
        self.run_on_file(passes)
    }

    /// Leaves the module in the file, in binary and without names.
    pub fn write(&self, module: &Module, options: &str) -> Outcome {
        fs::write(self.file, module.to_string())?;
        self.call(options).map(drop)
    }

    fn run_on_file(&self, passes: &str) -> Outcome<Module> {
        self.call(&format!("{passes} --emit-text"))?;
        Module::parse(&fs::read_to_string(self.file)?)
    }

    /// Replaces the file, and gives what was printed.
    fn call(&self, options: &str) -> Outcome<String> {
        let output = Command::new(&self.program)
            .args([self.file, "--output".as_ref(), self.file])
            .args(self.features.split_whitespace())
            .args(options.split_whitespace())
            .output()?;
        if !output.status.success() {
            let complaint = String::from_utf8_lossy(&output.stderr);
            return Err(format!("wasm-opt {options} failed: {complaint}").into());
        }
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// The newest first.
fn downloaded_by_trunk() -> Vec<PathBuf> {
    let trunk = ProjectDirs::from("dev", "trunkrs", "trunk");
    let cache = trunk.and_then(|trunk| fs::read_dir(trunk.cache_dir()).ok());
    let tools = cache.into_iter().flatten().flatten();
    let mut found: Vec<_> = tools.map(|tool| tool.path().join("bin/wasm-opt")).collect();
    found.sort_by(|a, b| b.cmp(a));
    found
}
