//! The device, the textures on it, and the files that they come from.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use light2d::{
    Texture,
    scene::{Images, SceneFile},
};
use light2d_offscreen::Offscreen;

use crate::model::paths::{Stamp, stamp};

pub(crate) struct Assets {
    pub device: Box<dyn Offscreen>,
    /// Those of the items.
    pub images: Images,
    pub level_images: Images,
    /// Each file that has been asked for, as it was then, and why it is of no use if that is so.
    files: BTreeMap<PathBuf, (Stamp, Option<String>)>,
    /// The textures of files that have changed. A level that cannot be loaded again is still drawn with them.
    outdated: Vec<Texture>,
}

impl Assets {
    pub fn new(device: Box<dyn Offscreen>) -> Self {
        Self {
            device,
            images: Images::new(),
            level_images: Images::new(),
            files: BTreeMap::new(),
            outdated: Vec::new(),
        }
    }

    /// Watches a file from now on, and says what is known to be wrong with it.
    pub fn watch(&mut self, path: PathBuf) -> &mut Option<String> {
        let look = |path: &PathBuf| {
            (stamp(path), (!path.is_file()).then(|| format!("{} is missing", path.display())))
        };
        &mut self.files.entry(path).or_insert_with_key(look).1
    }

    /// How a watched file was when it was read.
    pub fn stamp(&self, path: &Path) -> Stamp {
        self.files.get(path)?.0
    }

    pub fn watch_all(&mut self, file: &SceneFile) {
        file.image_paths()
            .chain(file.source_paths().map(Into::into))
            .for_each(|path| _ = self.watch(path));
    }

    /// Reads an image that was thought to be good, and says whether it is not.
    pub fn proves_damaged(&mut self, path: &Path) -> bool {
        let fault =
            self.watch(path.into()).is_none().then(|| self.images.read(path).err()).flatten();
        fault.map(|it| *self.watch(path.into()) = Some(it.to_string())).is_some()
    }

    /// Forgets the files that have changed on disk, or all of them, and says whether there were any.
    pub fn forget(&mut self, all: bool) -> bool {
        let changed: Vec<_> =
            self.files.extract_if(.., |path, known| all || stamp(path) != known.0).collect();
        for (path, _) in &changed {
            self.outdated.extend(
                [&mut self.images, &mut self.level_images]
                    .into_iter()
                    .flat_map(|it| it.forget(path)),
            );
        }
        !changed.is_empty()
    }

    pub fn destroy_outdated(&mut self) {
        self.outdated.drain(..).for_each(|it| self.device.destroy_texture(it));
    }
}
