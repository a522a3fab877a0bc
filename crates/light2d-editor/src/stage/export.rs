//! Writes the picture of a document.

use std::path::Path;

use anyhow::Result;
use light2d::scene::{Images, SceneFile};
use light2d_offscreen::{files, inputs, scene};

use super::Stage;
use crate::model::Document;

impl Stage {
    /// Writes what `light2d render` would, if the document were saved.
    pub fn export(&mut self, document: &Document, output: &Path) -> Result<()> {
        let file = SceneFile::parse(&document.text(), &document.path)?.centered();
        inputs::check_spared(inputs::of_scene(&file).chain([document.path.clone()]), output)?;
        let (device, mut images) = (&mut *self.assets.device, Images::new());
        let loaded = file.load(&mut images, |image| device.create_texture(image));
        let picture = loaded.map_err(Into::into).and_then(|it| scene::render(&it, device));
        images.textures().for_each(|it| device.destroy_texture(it));
        files::write_png(output, &picture?)
    }
}
