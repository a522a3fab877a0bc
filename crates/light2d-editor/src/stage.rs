//! The last good scene that the document has stood for.

use std::{collections::BTreeMap, path::PathBuf};

use glam::DVec2;
use light2d::{
    Probe,
    scene::{Error, Images, Scene, SceneFile},
};
use light2d_offscreen::Offscreen;

use super::document::{Document, Stamp, stamp};

pub(crate) struct Stage {
    pub device: Box<dyn Offscreen>,
    pub scene: Option<Scene>,
    /// The point in the file's world that is the scene's origin.
    pub origin: DVec2,
    /// The lights that are inside solids.
    pub trapped: Vec<usize>,
    /// Counts the scenes that there have been.
    pub revision: u64,
    /// Why the document as it stands is not the scene.
    pub error: Option<String>,
    /// The first thing in the document that is probably a mistake.
    pub warning: Option<String>,
    text: String,
    images: Images,
    /// The images, levels and sheets that the document names, as they were when they were last tried.
    stamps: BTreeMap<PathBuf, Stamp>,
    /// Whether `images` holds some that have changed on disk since.
    is_stale: bool,
}

impl Stage {
    pub fn new(device: Box<dyn Offscreen>) -> Self {
        Self {
            device,
            scene: None,
            origin: DVec2::ZERO,
            trapped: Vec::new(),
            revision: 0,
            error: None,
            warning: None,
            text: String::new(),
            images: Images::new(),
            stamps: BTreeMap::new(),
            is_stale: false,
        }
    }

    /// Loads the document if it has changed.
    pub fn follow(&mut self, document: &Document) {
        if self.text != document.text() {
            self.text = document.text().into();
            self.error = self.load(document).err().map(|error| without_place(&error));
        }
    }

    /// Loads it if one of the files that it names has.
    pub fn watch_images(&mut self, document: &Document) {
        for (path, known) in &mut self.stamps {
            let now = stamp(path);
            if std::mem::replace(known, now) != now {
                (self.is_stale, self.text) = (true, String::new());
            }
        }
        self.follow(document);
    }

    fn load(&mut self, document: &Document) -> Result<(), Error> {
        // A level that cannot be read is watched too, until it is mended.
        if let Some(level) = document.value()["level"]["file"].as_str() {
            self.stamps
                .entry(document.path.with_file_name(level))
                .or_insert_with_key(|path| stamp(path));
        }
        let file = SceneFile::parse(document.text(), &document.path)?.centered().unbaked();
        self.warning = file.warnings().next();
        for path in file.image_paths().chain(file.source_paths().map(Into::into)) {
            self.stamps.entry(path).or_insert_with_key(|path| stamp(path));
        }
        // The old textures stay until the new ones are known to be good.
        let mut other = Images::new();
        let images = if self.is_stale { &mut other } else { &mut self.images };
        let loaded = file.load(images, |image| self.device.create_texture(image));
        if loaded.is_ok() && std::mem::take(&mut self.is_stale) {
            std::mem::swap(&mut other, &mut self.images);
        }
        other.textures().for_each(|texture| self.device.destroy_texture(texture));

        let scene = self.scene.insert(loaded?);
        let probe = Probe::new(&scene.lighting());
        self.trapped =
            (0..scene.lights().len()).filter(|&it| probe.is_trapped(&scene.lights()[it])).collect();
        self.origin = scene.origin().into();
        self.revision += 1;
        Ok(())
    }
}

/// The line and column are those of a text that the user never sees.
fn without_place(error: &Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line 1 column ").map_or(&*message, |(cause, _)| cause).into()
}
