//! Writes files, so that a failure loses nothing.

use std::{
    fs,
    io::{self, Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use image::{ImageFormat, RgbaImage};

/// Writes a PNG. If that fails, a file that was there is left as it was.
pub fn write_png(path: &Path, picture: &RgbaImage) -> Result<()> {
    let write = || {
        let format = ImageFormat::from_path(path).unwrap_or(ImageFormat::Png);
        ensure!(format == ImageFormat::Png, "pictures are written as PNG, so name it .png");
        let mut png = Cursor::new(Vec::new());
        picture.write_to(&mut png, format)?;
        replace(path, png.get_ref())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Gives a file new contents all at once. If that fails, it is left as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe must be written to, not renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok(fs::write(path, bytes)?);
    }
    // Renaming would get round this.
    ensure!(old.as_ref().is_none_or(|old| !old.permissions().readonly()), "it is read-only");
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    new.write_all(bytes)?;
    if let Some(old) = old {
        // The file is our own, so only a file system that keeps no permissions can deny this.
        let is_harmless = |error: &io::Error| error.kind() == io::ErrorKind::PermissionDenied;
        unless_unsupported(new.as_file().set_permissions(old.permissions()))
            .or_else(|error| if is_harmless(&error) { Ok(()) } else { Err(error) })?;
    }
    flush(new.as_file())?;
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}

/// Waits until a file is on its disk, as far as its file system can tell. A full disk or a lost
/// connection may show only now, and is an error.
fn flush(file: &fs::File) -> io::Result<()> {
    let flushed = file.sync_all();
    // There `sync_all` asks the drive to empty its cache too, which network shares refuse.
    #[cfg(target_vendor = "apple")]
    let flushed = flushed.or_else(|_| rustix::fs::fsync(file).map_err(io::Error::from));
    unless_unsupported(flushed)
}

/// Passes over an error which only says that the file system does not offer a call.
fn unless_unsupported(result: io::Result<()>) -> io::Result<()> {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::INVAL, Errno::NOSYS, Errno::NOTSUP, Errno::NOTTY, Errno::OPNOTSUPP]
            .map(Errno::raw_os_error)
    };
    // These are Windows's `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
    #[cfg(not(unix))]
    let codes = [1, 50];
    match result {
        Err(error) if error.raw_os_error().is_some_and(|code| codes.contains(&code)) => Ok(()),
        result => result,
    }
}
