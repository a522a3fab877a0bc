//! Makes a web page of an example that was built for WebAssembly. `scripts/build-web` runs it.

use std::{env, fs, path::PathBuf};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [wasm, folder] = &env::args_os().skip(1).map(PathBuf::from).collect::<Vec<_>>()[..] else {
        bail!("give a .wasm file, and a folder for the page");
    };
    Bindgen::new().input_path(wasm).web(true)?.out_name("game").generate(folder)?;
    Ok(fs::write(folder.join("index.html"), include_str!("index.html"))?)
}
