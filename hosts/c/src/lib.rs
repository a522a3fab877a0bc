//! The libraries that `include/light2d.h` declares. `install` builds them, and gives them their names.

#[cfg(panic = "abort")]
compile_error!("a panic must unwind, so that the interface can return it as a status");

pub use light2d_abi::functions::*;
