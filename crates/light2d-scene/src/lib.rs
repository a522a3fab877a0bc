//! Loads scene files, such as those that `light2d edit` saves, and sprite sheets. With the feature `levels`, it loads the
//! levels of Tiled and LDtk as scenes too.
//!
//! ```no_run
//! # use light2d_core::{Color, Frame, cpu};
//! # use light2d_scene::{Images, SceneFile};
//! let (mut renderer, mut images) = (cpu::Renderer::new(), Images::new());
//! let file = SceneFile::read("levels/cellar.json")?;
//! let mut scene = file.load(&mut images, |image| renderer.create_texture(image))?;
//!
//! if let Some(torch) = scene.light_mut("torch") {
//!     torch.position = [40.0, 12.0];
//! }
//! let mut frame = Frame::new();
//! frame.build(&scene.camera, &scene.lighting(), |canvas| scene.draw(canvas))?;
//! let picture = renderer.render(&frame, scene.background)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

/// Sets each named field of a library value that the file gives.
macro_rules! set_given {
    ($value:expr, $file:expr; $($field:ident),*) => {
        $(if let Some(given) = $file.$field { $value.$field = given.into(); })*
    };
}

mod baking;
mod batches;
mod blame;
mod decode;
mod error;
mod files;
mod fog;
mod format;
mod images;
mod json;
mod layers;
#[cfg_attr(not(feature = "levels"), path = "level/absent.rs")]
mod level;
mod lights;
mod limits;
mod load;
mod maps;
mod materials;
mod moving;
mod occluders;
mod omit;
mod options;
#[doc(hidden)]
pub mod pieces;
mod read;
mod scene;
#[cfg(test)]
mod schema;
mod sheet;
mod sprites;
mod strict;
mod tile_layers;
mod values;
mod warnings;

#[doc(hidden)]
pub use batches::Batch;
pub use error::Error;
pub use fog::SceneFog;
pub use images::Images;
#[cfg(feature = "levels")]
pub use level::LevelObject;
pub use options::ReadOptions;
pub use read::SceneFile;
pub use scene::Scene;
pub use sheet::{Sheet, SheetFile};

/// The JSON Schema of a scene file, with which a text editor completes and explains its keys.
pub const SCHEMA: &str = include_str!("scene.schema.json");
