//! Writes the WGSL of every program, and of the include, into a folder. Other compilers can then be tried on them.

use std::{env, fs, io, path::PathBuf};

use light2d_core::{
    Features,
    backend::{Program, wgsl_include},
};

fn main() -> io::Result<()> {
    let folder =
        PathBuf::from(env::args_os().nth(1).ok_or(io::Error::other("usage: write_wgsl FOLDER"))?);
    fs::create_dir_all(&folder)?;
    for program in Program::all_for(Features::ALL) {
        fs::write(folder.join(program.name()).with_extension("wgsl"), program.wgsl())?;
    }
    fs::write(folder.join("include.wgsl"), wgsl_include(0, Features::ALL))
}
