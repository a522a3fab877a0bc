//! The parts of the `light2d` program, which the project's tests and examples use too.
//!
//! This is not a stable interface: games depend on the `light2d` crate.

#![doc(hidden)]

pub mod bench;
#[cfg(feature = "editor")]
pub mod editor;
pub mod files;
pub mod offscreen;
pub mod preview;
pub mod scene;
