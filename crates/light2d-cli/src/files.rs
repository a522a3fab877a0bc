//! Reads and writes images.

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
};

use anyhow::{Context, Result, anyhow, ensure};
use image::{ImageFormat, ImageReader, RgbaImage};

/// Reads a PNG or a JPEG of any colour type. Colour profiles are ignored.
pub fn read_image(path: &Path) -> Result<RgbaImage> {
    let read = || -> Result<RgbaImage> {
        let reader = ImageReader::open(path)?.with_guessed_format()?;
        // The decoder's message holds its cause already.
        Ok(reader.decode().map_err(|error| anyhow!("{error}"))?.into_rgba8())
    };
    read().with_context(|| format!("cannot read the image {}", path.display()))
}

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

fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let old = fs::metadata(path).ok();
    // A device or a pipe must be written to, not renamed over.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return Ok(fs::write(path, bytes)?);
    }
    let path = if old.is_some() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
    let folder = path.parent().unwrap_or(&path);
    let mut new = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name))?;
    new.write_all(bytes)?;
    if let Some(old) = old {
        new.as_file().set_permissions(old.permissions())?;
    }
    new.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
