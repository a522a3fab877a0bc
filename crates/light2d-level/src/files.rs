//! Where a level's files come from.

use std::{
    io,
    path::{Path, PathBuf},
};

use anyhow::{Result, anyhow, ensure};
use serde::de::DeserializeOwned;

use crate::limits::{Budget, MAX_FILES, MAX_MIB};

/// A host's files.
pub trait Files {
    /// A file's bytes. Of a file that has more than `most`, any number above that will do.
    fn read(&mut self, path: &Path, most: u64) -> io::Result<Vec<u8>>;

    /// An image's width and height, if it can be had. The editors go by these, and not by the sizes that they saved.
    fn image_size(&mut self, path: &Path) -> Option<[u32; 2]>;
}

/// Reads one level's files, and counts them.
pub(crate) struct Source<'a> {
    pub files: &'a mut dyn Files,
    count: Budget,
    bytes: Budget,
}

impl<'a> Source<'a> {
    pub fn new(files: &'a mut dyn Files) -> Self {
        Self {
            files,
            count: Budget::new("files", MAX_FILES),
            bytes: Budget::new("bytes in its files", MAX_MIB << 20),
        }
    }

    /// A file's text, less any byte-order mark.
    pub fn text(&mut self, path: &Path) -> Result<String> {
        self.count.spend(1)?;
        let bytes = self.files.read(path, self.bytes.left())?;
        self.bytes.spend(bytes.len() as u64)?;
        let mut text =
            String::from_utf8(bytes).map_err(|error| anyhow!("not saved as UTF-8: {error}"))?;
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        ensure!(!text.trim_start().is_empty(), "the file is empty");
        Ok(text)
    }
}

/// The folder that the paths in a file are relative to.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// Either slash parts the folders of a relative path, so that a level from Windows opens anywhere.
pub(crate) fn resolve(folder: &Path, relative: &str) -> PathBuf {
    folder.join(relative.replace('\\', "/"))
}

/// Parses JSON. Keeping track of the path is slow, so that is done only to explain an error.
pub(crate) fn parse_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|error| {
        let tracked =
            serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text));
        tracked.err().map_or_else(|| anyhow!(error), |error| anyhow!("{error}"))
    })
}
