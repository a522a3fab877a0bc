//! Makes normal maps for art that has none, and tells which way the green of an existing one points.
//!
//! ```
//! # use light2d_core::{Image, Material, cpu};
//! # use light2d_normals::{Cells, Generator};
//! # let (mut renderer, pixels) = (cpu::Renderer::new(), [200; 64 * 32 * 4]);
//! let art = Image::color([64, 32], &pixels);
//! let normals = Generator::new().for_art(&art, Cells::tiles([16, 16]))?;
//! let material = Material::from(renderer.create_texture(&art)?)
//!     .with_normal_map(renderer.create_texture(&Image::normal_map(art.size, &normals))?);
//! # Ok::<(), light2d_core::Error>(())
//! ```
//!
//! The shape is a guess. The outline of the art is rounded off, and what is bright is taken to stand out.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;

mod bevel;
mod cells;
mod detail;
mod distance;
mod generator;
mod green;
mod kind;
mod plane;

pub use cells::{Cells, MAX_CELL_TEXELS};
pub use generator::Generator;
pub use green::guess_green;
#[doc(hidden)]
pub use kind::guess_kind;
