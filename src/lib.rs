//! 2D lighting for any game engine: normal maps, soft shadows and no light cap.
//!
//! Describe a [`Camera`], a [`Lighting`] and some [`Sprite`]s, build a [`Frame`] of them, and hand
//! that to a renderer. Ask a [`Probe`] what light falls where, with no renderer at all.
//!
//! ```
//! use light2d::{Camera, Color, Frame, Image, Light, Lighting, Sprite, cpu};
//!
//! let mut renderer = cpu::Renderer::new();
//! let stone = renderer.create_texture(&Image::color([1, 1], &[200, 190, 180, 255]))?;
//! let floor = Sprite::new(stone, [0.0, 0.0]).with_size([320.0, 180.0]);
//! let lights = [Light::new([-40.0, 10.0], 150.0).with_color(Color::hex(0xffc070))];
//!
//! let mut frame = Frame::new();
//! frame.build(&Camera::new([320, 180]), &Lighting::new(&lights), |canvas| canvas.sprite(&floor))?;
//! let pixels = renderer.render(&frame, Color::BLACK)?.to_srgba8();
//! # Ok::<(), light2d::Error>(())
//! ```
//!
//! # Features
//!
//! | Feature | Module | Draws with |
//! |---|---|---|
//! | none (`no_std` + `alloc`) | [`cpu`] | the CPU |
//! | `gl` | `gl` | OpenGL ES 3.0, WebGL2 or OpenGL 3.1 |
//! | `wgpu-29`, `wgpu-30`, `wgpu-31` | `wgpu_29`, `wgpu_30`, `wgpu_31` | that version of wgpu |
//!
//! The feature `scene` adds the module `scene`, which loads sprite sheets and the files that `light2d edit` saves.
//! With `levels` it loads the levels of Tiled and LDtk too. The feature `threads` adds `Frame::with_threads`.
//! These need `std`. The feature `normals` adds the module `normals`, which makes normal maps.
//!
//! # Conventions
//!
//! - Points are `impl Into<[f32; 2]>`, which every glam's `Vec2` is. Lengths are in world units,
//!   unless a name says pixels or texels.
//! - The world's y points up the screen, unless [`Camera::y_down`] is set.
//! - Angles are in radians, from +x towards +y.
//! - A transform is the three columns of an affine matrix, as `Affine2::to_cols_array` gives them.
//! - Types are made by `new`, adjusted by `with_*`, and have public fields to change later.
//! - An invalid light or sprite is left out and listed in [`Frame::skipped`]. Whatever else goes
//!   wrong is an [`Error`].

#![no_std]

#[expect(hidden_glob_reexports, reason = "it keeps the core's module of this name out")]
mod internal {}

pub use light2d_core::*;
#[cfg(feature = "gl")]
#[doc(inline)]
pub use light2d_gl as gl;
#[cfg(feature = "normals")]
#[doc(inline)]
pub use light2d_normals as normals;
#[cfg(feature = "scene")]
#[doc(inline)]
pub use light2d_scene as scene;
#[cfg(feature = "wgpu-29")]
#[doc(inline)]
pub use light2d_wgpu::v29 as wgpu_29;
#[cfg(feature = "wgpu-30")]
#[doc(inline)]
pub use light2d_wgpu::v30 as wgpu_30;
#[cfg(feature = "wgpu-31")]
#[doc(inline)]
pub use light2d_wgpu::v31 as wgpu_31;

/// Compiles and runs the code in the README and the manual.
#[cfg(doctest)]
#[doc = concat!(
    include_str!("../README.md"),
    include_str!("../docs/art.md"),
    include_str!("../docs/back-ends.md"),
    include_str!("../docs/baking.md"),
    include_str!("../docs/bounce-light.md"),
    include_str!("../docs/embedding.md"),
    include_str!("../docs/fog-of-war.md"),
    include_str!("../docs/large-levels.md"),
    include_str!("../docs/levels.md"),
    include_str!("../docs/lighting-model.md"),
    include_str!("../docs/other-engines.md"),
    include_str!("../docs/scene-format.md"),
    include_str!("../docs/shadows.md"),
    include_str!("../docs/side-scrollers.md"),
    include_str!("../docs/three-quarter-views.md"),
)]
struct Manual;
