//! Imports run down the layers only.

use std::{collections::BTreeMap, format, string::String, vec::Vec};

use super::{code_of, files, words_of};

/// The top-level modules, lowest first. Each may use those before it.
const LAYERS: &[&str] = &[
    "declare", "setters", "limits", "math", "sort", "id_map", "wide", "color", "encoding", "error",
    "pool", "texture", "occluder", "scene", "tilemap", "layout", "shadow", "shading", "shader",
    "passes", "frame", "probe", "cpu", "backend", "internal",
];

fn layer_of(path: &str) -> Option<usize> {
    LAYERS.iter().position(|layer| path.split(['/', '.']).next() == Some(layer))
}

/// The first name of each path that starts at the crate's root, in a file `depth` modules below it.
fn roots_named(text: &str, depth: usize) -> Vec<String> {
    let code =
        code_of(text).collect::<Vec<_>>().join(" ").replace(&"super::".repeat(depth), "crate::");
    let first_word = |path: &str| words_of(path).next().map(String::from);
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let Some(group) = path.strip_prefix('{') else {
            names.extend(first_word(path));
            continue;
        };
        let mut nesting = 0;
        names.extend(first_word(group));
        for (index, letter) in group.char_indices() {
            match letter {
                '{' => nesting += 1,
                '}' if nesting == 0 => break,
                '}' => nesting -= 1,
                ',' if nesting == 0 && !group[index + 1..].trim_start().starts_with('}') => {
                    names.extend(first_word(&group[index..]));
                }
                _ => {}
            }
        }
    }
    names
}

/// Describes each use of a higher layer in some files. `root` is the text of `lib.rs`.
fn upward_imports(root: &str, files: &[(String, String)]) -> Vec<String> {
    let mut homes: BTreeMap<&str, &str> = LAYERS.iter().map(|&layer| (layer, layer)).collect();
    for export in root.split("pub use ").skip(1) {
        let mut words = words_of(export.split(';').next().unwrap());
        let module = words.next().unwrap();
        homes.extend(words.map(|name| (name, module)));
    }
    let mut found = Vec::new();
    for (path, text) in files {
        let own = layer_of(path).unwrap_or_else(|| panic!("{path} is in no layer"));
        let depth = path.trim_end_matches("/mod.rs").split('/').count();
        for name in roots_named(text, depth) {
            if let Some(home) = homes.get(&*name).filter(|home| layer_of(home) > Some(own)) {
                found.push(format!("{path} uses {name} from {home}"));
            }
        }
    }
    found
}

#[test]
fn rust_imports_run_down() {
    let mut all = files("rs");
    all.retain(|(path, _)| {
        path != "lib.rs" && !path.starts_with("sources/") && !path.ends_with("tests.rs")
    });
    assert_eq!(upward_imports(include_str!("../lib.rs"), &all), [""; 0]);
}

#[test]
fn an_import_that_runs_up_is_found_however_it_is_written() {
    let root = "pub use frame::{Canvas, Frame};\npub use scene::Light;";
    let upward = |path: &str, text: &str| upward_imports(root, &[(path.into(), text.into())]).len();
    assert_eq!(
        upward("shadow/a.rs", "use crate::{Light, math::{a, Frame},\n};\n/// [`crate::Frame`]"),
        0
    );
    assert_eq!(upward("shadow/a.rs", "use crate::{math::{a, b},\n Frame, shading::x};"), 2);
    assert_eq!(upward("shadow/a.rs", "fn f(_: crate::frame::Draw) {}"), 1);
    assert_eq!(upward("shadow/a.rs", "use super::super::Canvas;"), 1);
    assert_eq!(upward("shadow/mod.rs", "use super::Canvas;"), 1);
}

/// The uniform block and the generated declarations are open to all, as function arguments are in Rust.
#[test]
fn wgsl_calls_run_down() {
    let mut all = files("wgsl");
    all.retain(|(path, _)| !path.contains("generated"));
    let mut homes = BTreeMap::new();
    for (path, text) in &all {
        for rest in text
            .lines()
            .filter_map(|line| line.strip_prefix("fn ").or(line.strip_prefix("struct ")))
        {
            homes.insert(words_of(rest).next().unwrap(), path);
        }
    }
    for (path, text) in &all {
        let is_use = |line: &str, name: &str| {
            line.contains(&format!("{name}(")) || name.starts_with(char::is_uppercase)
        };
        for line in code_of(text).filter(|line| !line.contains("_main(")) {
            for (name, home) in words_of(line).filter_map(|word| homes.get_key_value(word)) {
                assert!(
                    !is_use(line, name) || layer_of(home) <= layer_of(path),
                    "{path} uses {name} from {home}"
                );
            }
        }
    }
}
