//! Tests of the source files themselves: that the generated ones are fresh, that imports run down the
//! layers, and that the twins have the same names.

mod glsl;
mod layers;
mod programs;
mod twins;
mod wgsl;

use std::{
    env, fs,
    path::{Path, PathBuf},
    string::String,
    vec::Vec,
};

use naga::{
    Module,
    valid::{Capabilities, ModuleInfo, ValidationFlags, Validator},
};

fn source_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The path within `src` and the text of each file there with this extension.
fn files(extension: &str) -> Vec<(String, String)> {
    let (mut folders, mut found) = (std::vec![source_folder()], Vec::new());
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == extension) {
                let name = path
                    .strip_prefix(source_folder())
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .replace('\\', "/");
                found.push((name, fs::read_to_string(path).unwrap()));
            }
        }
    }
    found.sort();
    found
}

/// Fails unless a generated file holds `fresh`, which it first writes there if asked to.
fn check_generated(file: &str, fresh: &str) {
    let path = source_folder().join(file);
    if env::var_os("LIGHT2D_REGENERATE").is_some()
        && !fs::read_to_string(&path).is_ok_and(|it| it == fresh)
    {
        fs::write(&path, fresh).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == fresh,
        "{file} is stale: run `scripts/regenerate`"
    );
}

fn parse(source: &str) -> Module {
    let module = naga::front::wgsl::parse_str(source)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)));
    validate(&module, source);
    module
}

fn validate(module: &Module, source: &str) -> ModuleInfo {
    Validator::new(ValidationFlags::all(), Capabilities::empty())
        .validate(module)
        .unwrap_or_else(|error| panic!("{}", error.emit_to_string(source)))
}

/// A source file's lines, less their comments.
fn code_of(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| line.split_once("//").map_or(line, |(code, _)| code))
}

fn words_of(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|word| !word.is_empty())
}
