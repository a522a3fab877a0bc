//! The GPU back ends against the core.
//!
//! Nothing here skips: with no driver a test fails, and says what to install.

mod any_bits;
mod gl_settings;
mod gl_state;
mod gl_versions;
mod hosts;
mod limits;
mod manual;
mod maths;
mod pictures;
mod steps;
mod textures;
mod warm_up;
mod wgpu_uploads;

use light2d_offscreen::{
    Backend, Offscreen,
    egl::{Api, Gl},
};

/// wgpu, OpenGL ES and desktop OpenGL, one at a time: NVIDIA's driver shuts EGL down as a Vulkan
/// instance goes.
fn gpus() -> impl Iterator<Item = Box<dyn Offscreen>> {
    let desktop = std::iter::once_with(|| Box::new(Gl::new(Api::Desktop).unwrap()) as _);
    [Backend::Wgpu, Backend::Gl].into_iter().map(|backend| backend.open().unwrap()).chain(desktop)
}

/// The greatest difference between two pictures, in steps.
fn greatest_difference(one: &[u8], other: &[u8]) -> u8 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}
