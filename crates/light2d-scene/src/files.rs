//! Where the files of a scene come from: the disk, or a host's callback.

use std::{
    collections::HashMap,
    fmt,
    fs::File,
    io::{self, BufRead, BufReader, Cursor, ErrorKind, Read, Seek},
    path::{Component, Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};

use crate::{limits::MAX_FILE_MIB, maps::Maps};

pub(crate) type Callback<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

/// An image file that is open.
pub(crate) trait Stream: BufRead + Seek {}

impl<T: BufRead + Seek> Stream for T {}

/// The image files that a scene is loaded from.
#[derive(Default)]
pub(crate) struct Files {
    /// What a callback gave for each. With none, they are on the disk.
    given: Option<HashMap<PathBuf, Result<Vec<u8>, String>>>,
}

impl Files {
    pub fn open(&self, path: &Path) -> Result<Box<dyn Stream + '_>> {
        let Some(given) = &self.given else {
            return Ok(Box::new(BufReader::new(File::open(path)?)));
        };
        let bytes = given.get(&plain(path)).context("the callback was not asked for it")?;
        Ok(Box::new(Cursor::new(bytes.as_ref().map_err(|cause| anyhow!("{cause}"))?)))
    }
}

impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.given.iter().flat_map(HashMap::keys)).finish()
    }
}

/// Reads the files that describe a scene, and gathers its images from a callback, which is not kept.
pub(crate) struct Fetcher<'a> {
    callback: Option<Callback<'a>>,
    pub files: Files,
    /// The files that have been read, but for images.
    pub sources: Vec<PathBuf>,
    /// What was found beside each image.
    pub maps: HashMap<PathBuf, Maps>,
    /// The first image that is there, but could not be had.
    failure: Option<anyhow::Error>,
}

impl<'a> Fetcher<'a> {
    pub fn new(callback: Option<Callback<'a>>) -> Self {
        let files = Files { given: callback.is_some().then(HashMap::new) };
        Self { callback, files, sources: Vec::new(), maps: HashMap::new(), failure: None }
    }

    #[cfg(feature = "levels")]
    pub fn is_on_disk(&self) -> bool {
        self.callback.is_none()
    }

    /// A file's bytes. From the disk it takes one more than `most` at most.
    pub fn bytes(&mut self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.sources.push(path.into());
        if let Some(callback) = &mut self.callback {
            return callback(&plain(path));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(most + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// The text of a scene or a sheet, less any byte-order mark.
    pub fn text(&mut self, path: &Path) -> Result<String> {
        let bytes = self.bytes(path, MAX_FILE_MIB << 20)?;
        check_size(bytes.len())?;
        let text =
            str::from_utf8(&bytes).map_err(|error| anyhow!("not saved as UTF-8: {error}"))?;
        Ok(without_mark(text).into())
    }

    /// Makes sure that an image can be opened later, and says whether it is there.
    pub fn fetch(&mut self, path: &Path) -> bool {
        let (Some(callback), Some(given)) = (&mut self.callback, &mut self.files.given) else {
            return path.is_file();
        };
        let fetched = given.entry(plain(path)).or_insert_with_key(|path| {
            callback(path).map_err(|error| {
                if error.kind() != ErrorKind::NotFound {
                    self.failure.get_or_insert_with(|| {
                        anyhow!("cannot read the image {}: {error}", path.display())
                    });
                }
                error.to_string()
            })
        });
        fetched.is_ok()
    }

    /// Fetches the rest of the images. A failure is reported only now, so that a host which has to wait for its files
    /// learns of them all at once.
    pub fn finish(mut self, images: impl Iterator<Item = PathBuf>) -> Result<Files> {
        if self.callback.is_some() {
            images.for_each(|path| _ = self.fetch(&path));
        }
        self.failure.map_or(Ok(self.files), Err)
    }
}

pub(crate) fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

pub(crate) fn check_size(bytes: usize) -> Result<()> {
    ensure!(bytes as u64 <= MAX_FILE_MIB << 20, "a scene file may have at most {MAX_FILE_MIB} MiB");
    Ok(())
}

/// The folder that the paths in a file are relative to.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

/// A path with no `.`, and with `..` only at its start, as a host's table of assets has it.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components().filter(|&it| it != Component::CurDir) {
        if part == Component::ParentDir && plain.file_name().is_some() {
            plain.pop();
        } else {
            plain.push(part);
        }
    }
    plain
}
