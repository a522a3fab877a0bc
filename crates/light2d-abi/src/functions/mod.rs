//! The functions that are exported. Each file is a section of the header, under its first line.

mod basics;
mod budgets;
#[cfg(feature = "cpu")]
mod cpu;
mod defaults;
mod drawing;
mod fog;
mod frames;
#[cfg(feature = "gl")]
mod gl;
mod occluders;
mod pictures;
mod queries;
// JavaScript takes a scene apart into objects of its own.
#[cfg(all(feature = "scene", not(target_family = "wasm")))]
mod scenes;
mod textures;
mod tiles;

pub use basics::*;
pub use budgets::*;
#[cfg(feature = "cpu")]
pub use cpu::*;
pub use defaults::*;
pub use drawing::*;
pub use fog::*;
pub use frames::*;
#[cfg(feature = "gl")]
pub use gl::*;
pub use occluders::*;
pub use pictures::*;
pub use queries::*;
#[cfg(all(feature = "scene", not(target_family = "wasm")))]
pub use scenes::*;
pub use textures::*;
pub use tiles::*;
