//! Writes files, so that a failure loses nothing.

use std::{
    fs,
    io::{Cursor, Write},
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
        new.as_file().set_permissions(old.permissions())?;
    }
    new.as_file().sync_all()?;
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
