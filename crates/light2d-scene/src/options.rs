//! The choices that a host has as it reads a file.

use std::{fmt, io, path::Path};

use crate::files::Callback;

/// How [`SceneFile::read_with`](crate::SceneFile::read_with) and [`SheetFile::read_with`](crate::SheetFile::read_with)
/// read. A choice that is made here overrides the file's.
#[derive(Default)]
pub struct ReadOptions<'a> {
    pub(crate) callback: Option<Callback<'a>>,
    pub(crate) level: Option<String>,
    pub(crate) depth: Option<i32>,
    pub(crate) generates_normals: bool,
    pub(crate) is_overview: bool,
}

impl<'a> ReadOptions<'a> {
    /// Reads from the disk, as the file says.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes every file from `read`, images too. It is used only while the file is read, and loading needs it no more.
    ///
    /// It is asked for maps that may lie beside the art, and must give [`NotFound`](io::ErrorKind::NotFound) for those
    /// that do not. A host that has to wait for files gives any other error, fetches all that it was asked for, and
    /// reads again.
    #[must_use]
    pub fn with_files(self, read: &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>) -> Self {
        Self { callback: Some(read), ..self }
    }

    /// Reads one level or one world of an LDtk project, in place of its first world.
    #[must_use]
    pub fn with_level(self, name: impl Into<String>) -> Self {
        Self { level: Some(name.into()), ..self }
    }

    /// Reads those levels of an LDtk world that lie at this depth, in place of the depth that is nearest to 0.
    #[must_use]
    pub fn with_depth(self, depth: i32) -> Self {
        Self { depth: Some(depth), ..self }
    }

    /// Generates a normal map for all art that has none, and does not say otherwise.
    #[must_use]
    pub fn with_generated_normals(self, generates_normals: bool) -> Self {
        Self { generates_normals, ..self }
    }

    /// Leaves the parallax out of a level, unless a scene file places the camera. A picture of the whole level then
    /// has each layer where the level's editor exports it.
    #[must_use]
    pub fn with_overview(self, is_overview: bool) -> Self {
        Self { is_overview, ..self }
    }
}

impl fmt::Debug for ReadOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ReadOptions")
            .field("level", &self.level)
            .field("depth", &self.depth)
            .finish_non_exhaustive()
    }
}
