//! The GPU back ends against the core.
//!
//! With no driver a test fails, and says what to install. Only on Apple's systems, which have no
//! EGL, is OpenGL left out.

mod any_bits;
#[cfg(not(target_vendor = "apple"))]
mod gl_settings;
#[cfg(not(target_vendor = "apple"))]
mod gl_state;
#[cfg(not(target_vendor = "apple"))]
mod gl_versions;
mod hosts;
mod limits;
mod manual;
mod maths;
mod pictures;
mod shortcuts;
mod steps;
mod textures;
mod times;
mod warm_up;
mod wgpu_uploads;

use light2d_offscreen::{
    Backend, Offscreen,
    egl::{self, Api, Gl},
};

/// wgpu, OpenGL ES and desktop OpenGL, one at a time: NVIDIA's driver shuts EGL down as a Vulkan
/// instance goes.
fn gpus() -> impl Iterator<Item = Box<dyn Offscreen>> {
    let desktop = std::iter::once_with(|| Box::new(Gl::new(Api::Desktop).unwrap()) as _);
    let backends = [Backend::Wgpu, Backend::Gl].into_iter().filter(Backend::is_supported);
    backends.map(|backend| backend.open().unwrap()).chain(desktop.take(egl::IS_SUPPORTED.into()))
}

/// The greatest difference between two pictures, in steps.
fn greatest_difference(one: &[u8], other: &[u8]) -> u8 {
    assert_eq!(one.len(), other.len());
    one.iter().zip(other).map(|(one, other)| one.abs_diff(*other)).max().unwrap()
}
