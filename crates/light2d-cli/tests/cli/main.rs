//! The GPU back ends against the core, and the program as its users meet it.
//!
//! Nothing here skips: with no driver a test fails, and says what to install.

mod art;
mod gl_guest;
mod maths;
mod pictures;
mod program;
mod textures;
mod wgpu_guest;

use light2d_cli::offscreen::{Backend, Offscreen, egl::Api, gl::Gl};

/// wgpu, OpenGL ES and desktop OpenGL.
fn gpus() -> [Box<dyn Offscreen>; 3] {
    [
        Backend::Wgpu.open().unwrap(),
        Backend::Gl.open().unwrap(),
        Box::new(Gl::new(Api::Desktop).unwrap()),
    ]
}

/// The greatest difference between two pictures, in steps.
fn greatest_difference(one: &[u8], other: &[u8]) -> u8 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}
