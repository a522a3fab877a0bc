//! Loads a scene's items apart from its settings, so that the editor can load again only those that have changed.
//!
//! This is not a stable interface.

use std::path::{Path, PathBuf};

use light2d_core::{Image, Light, Occluder, Silhouette, Sun, Texture, Viewer};

use crate::{
    Error, Images, SceneFile,
    load::{Setting, convert},
    read::in_file,
};
pub use crate::{batches::MISPLACED_AMONG_TILES, maps::maps_beside, sprites::Shape};

/// The scene file in which the editor keeps what it adds to a level.
pub fn scene_beside(level: &Path) -> PathBuf {
    level.with_extension("light2d.json")
}

/// The settings of a scene that its items depend on.
#[derive(Debug, PartialEq)]
pub struct Basis(Setting);

/// One item of a scene file, as the library's own value.
#[derive(Debug)]
pub enum Piece {
    /// A light.
    Light(Light),
    /// A sun.
    Sun(Sun),
    /// An occluder, which is not joined.
    Occluder(Occluder),
    /// A viewer of the fog.
    Viewer(Viewer),
    /// A sprite, a mesh or a layer of tiles.
    Art(Box<Art>),
}

/// An entry of a file's `sprites`.
#[derive(Debug)]
pub struct Art {
    /// What is drawn.
    pub shape: Shape,
    /// Its shadow, if it has a `silhouette`.
    pub silhouette: Option<Silhouette>,
    /// The file of its texture, which a sheet may have given.
    pub texture: Option<PathBuf>,
    /// Whether it names a normal map, or one was found for it.
    pub has_normal_map: bool,
    /// The normal map that was generated for it.
    pub generated_normals: Option<Texture>,
}

impl SceneFile {
    /// What its items are converted against.
    #[doc(hidden)]
    pub fn basis(&self) -> Result<Basis, Error> {
        in_file(&self.path, || self.setting().map(Basis))
    }

    /// Makes its sprites, lights, suns, occluders and viewers in that order, hidden ones too, as they would be in the
    /// scene that `basis` is of.
    #[doc(hidden)]
    pub fn load_pieces(
        &self,
        Basis(setting): &Basis,
        images: &mut Images,
        create_texture: &mut dyn FnMut(&Image<'_>) -> Result<Texture, light2d_core::Error>,
    ) -> Result<Vec<Piece>, Error> {
        let file = &self.content;
        let (scene, shapes) = in_file(&self.path, || {
            convert(file, &file.sprites, setting, &mut self.loader(images, create_texture)?)
        })?;
        let mut silhouettes = scene.silhouettes.into_iter();
        let art = shapes.into_iter().zip(&file.sprites).map(|(shape, file)| Art {
            generated_normals: shape.normal_map().filter(|_| file.normal_map.is_none()),
            shape,
            silhouette: file.silhouette.then(|| silhouettes.next()).flatten(),
            texture: file.texture.as_ref().map(|it| self.folder().join(&it.0)),
            has_normal_map: file.normal_map.is_some(),
        });
        let pieces = (art.map(|it| Piece::Art(it.into())))
            .chain(scene.lights.into_iter().map(Piece::Light))
            .chain(scene.suns.into_iter().map(Piece::Sun))
            .chain(scene.occluders.into_iter().map(Piece::Occluder))
            .chain(scene.fog.into_iter().flat_map(|it| it.viewers).map(Piece::Viewer));
        Ok(pieces.collect())
    }
}
