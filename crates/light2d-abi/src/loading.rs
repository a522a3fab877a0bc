//! Reads and loads a scene.

use std::{io, path::Path};

use light2d_core as core;
use light2d_scene::{Images, ReadOptions, Scene, SceneFile};

use crate::{
    records::SceneOptions,
    status::{Failure, Result, Status},
};

impl From<light2d_scene::Error> for Failure {
    fn from(error: light2d_scene::Error) -> Self {
        Self::new(Status::BadFile, error.to_string())
    }
}

/// Gives the bytes of each file, and is none for those on the disk.
pub type Files<'a> = Option<&'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>>;

/// What [`Files`] gives for one that is missing.
pub fn no_such_file() -> io::Error {
    io::Error::new(io::ErrorKind::NotFound, "there is no such file")
}

/// Reads a file and all that it names.
pub fn read(path: &str, options: &SceneOptions, files: Files<'_>) -> Result<SceneFile> {
    let mut reading = ReadOptions::new().with_generated_normals(options.generate_normals.is_set());
    if let Some(files) = files {
        reading = reading.with_files(files);
    }
    if let Some(level) = options.level.text("level")? {
        reading = reading.with_level(level);
    }
    if options.depth != i32::MIN {
        reading = reading.with_depth(options.depth);
    }
    Ok(SceneFile::read_with(path, reading)?)
}

/// Makes a texture, and is none for a scene with no art.
pub type MakeTexture<'a> =
    Option<&'a mut dyn FnMut(&core::Image<'_>) -> std::result::Result<core::Texture, core::Error>>;

/// The scene of a file that has been read, and its warnings.
pub fn load(
    file: &SceneFile,
    options: &SceneOptions,
    make_texture: MakeTexture<'_>,
) -> Result<(Scene, Vec<String>)> {
    let mut scene = match make_texture {
        Some(make) => file.load(&mut Images::new(), make)?,
        None => file.load_lighting()?,
    };
    let warnings = file.warnings().chain(scene.warnings()).collect();
    match [options.force_y_down, options.force_y_up].map(|it| it.is_set()) {
        [false, false] => {}
        [true, true] => {
            return Err(Failure::new(Status::BadArgument, "y cannot be both down and up"));
        }
        [y_down, _] => scene.set_y_down(y_down)?,
    }
    Ok((scene, warnings))
}
