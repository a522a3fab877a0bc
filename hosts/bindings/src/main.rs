//! Writes the C header, and the declarations for Lua and TypeScript, from `light2d-abi`. They are checked in, and a
//! test fails while any is stale.
//!
//! With the argument `offsets`, it prints where Rust has each field instead. With `glue FILE.wasm FOLDER`, it runs
//! wasm-bindgen, whose version is thus that of the workspace.

#![expect(unsafe_code, reason = "it reads the defaults through their layouts")]

mod c;
mod interface;
mod lua;
mod typescript;

use std::{
    env,
    error::Error,
    fs,
    path::{Path, PathBuf},
};

use interface::Interface;

fn files(interface: &Interface) -> [(PathBuf, String); 5] {
    [
        ("c/include/light2d.h", c::header(interface)),
        ("c/love/light2d/declarations.lua", lua::declarations(interface)),
        ("js/src/generated/exports.ts", typescript::exports(interface)),
        ("js/src/generated/fields.ts", typescript::fields(interface)),
        ("js/src/generated/structs.ts", typescript::structs(interface)),
    ]
    .map(|(path, text)| (Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path), text))
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => files(&Interface::read())
            .into_iter()
            .try_for_each(|(path, text)| fs::write(path, text))?,
        ["offsets"] => print!("{}", c::offsets(&Interface::read())),
        ["glue", wasm, folder] => {
            let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
            bindgen
                .input_path(wasm)
                .web(true)?
                .omit_default_module_path(true)
                .out_name("glue")
                .generate(folder)?;
        }
        _ => return Err("give no argument, `offsets`, or `glue FILE.wasm FOLDER`".into()),
    }
    Ok(())
}

#[test]
fn the_files_are_fresh() {
    for (path, text) in files(&Interface::read()) {
        let is_fresh = fs::read_to_string(&path).unwrap().lines().eq(text.lines());
        assert!(is_fresh, "{} is stale: run scripts/regenerate", path.display());
    }
}
