//! Turns an image file into 8-bit RGBA pixels. Colour profiles are ignored.

use std::{hint::black_box, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use light2d_core::limits::MAX_SIDE;
use zune_jpeg::{
    JpegDecoder,
    zune_core::{bytestream::ZCursor, options::DecoderOptions},
};

use crate::{
    files::{Files, Stream},
    limits::MAX_IMAGE_PIXELS,
};

const FORMATS: &str = "PNG, JPEG, WebP, TGA, BMP, GIF or QOI";
/// The marker that ends a JPEG.
const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// The width and height that a file's header promises, if those are within the limits.
pub(crate) fn measure(files: &Files, path: &Path) -> Result<[u32; 2]> {
    let size = match aseprite_size(files, path)? {
        Some(size) => size,
        None => open(files, path)?.into_dimensions().map_err(explain)?.into(),
    };
    checked_count(size.into()).map(|_| size)
}

/// Reads an image of any colour type, or the first frame of an animation.
pub(crate) fn read_image(files: &Files, path: &Path) -> Result<RgbaImage> {
    let read = || -> Result<RgbaImage> {
        #[cfg(feature = "levels")]
        if let Some([width, height]) = aseprite_size(files, path)? {
            check_memory(4 * checked_count((width, height))?)?;
            let pixels = light2d_level::aseprite::first_frame(&bytes_of(files, path)?)?;
            return RgbaImage::from_raw(width, height, pixels).context("it is damaged");
        }
        let reader = open(files, path)?;
        let is_jpeg = reader.format() == Some(ImageFormat::Jpeg);
        // `ImageReader::decode` would refuse more than 512 MiB, which a 16-bit image reaches at half
        // of our limit on pixels. This way its limit covers only the decoder's own buffers.
        let decoder = reader.into_decoder().map_err(explain)?;
        let pixels = checked_count(decoder.dimensions())?;
        let is_converted = decoder.color_type() != image::ColorType::Rgba8;
        check_memory(decoder.total_bytes() + if is_converted { 4 * pixels } else { 0 })?;
        if is_jpeg {
            check_jpeg_is_whole(bytes_of(files, path)?)?;
        }
        Ok(DynamicImage::from_decoder(decoder).map_err(explain)?.into_rgba8())
    };
    read().with_context(|| format!("cannot read the image {}", path.display()))
}

/// The first bytes decide the format. A TGA has no signature, and is known by its extension.
fn open<'a>(files: &'a Files, path: &Path) -> Result<ImageReader<Box<dyn Stream + 'a>>> {
    let mut reader = ImageReader::new(files.open(path)?);
    if let Ok(format) = ImageFormat::from_path(path) {
        reader.set_format(format);
    }
    let reader = reader.with_guessed_format()?;
    ensure!(reader.format().is_some_and(|it| it.reading_enabled()), "it is not a {FORMATS} file");
    Ok(reader)
}

/// The size of an Aseprite file, which LDtk takes as an image.
#[cfg(feature = "levels")]
fn aseprite_size(files: &Files, path: &Path) -> Result<Option<[u32; 2]>> {
    let is_aseprite = path.extension().is_some_and(|it| it == "aseprite" || it == "ase");
    let size = || {
        light2d_level::aseprite::size(files.open(path)?.fill_buf()?)
            .context("it is not an Aseprite file")
    };
    is_aseprite.then(size).transpose()
}

#[cfg(not(feature = "levels"))]
fn aseprite_size(_: &Files, _: &Path) -> Result<Option<[u32; 2]>> {
    Ok(None)
}

fn bytes_of(files: &Files, path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    files.open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The decoder's message holds its cause already, so the cause is not chained on again.
fn explain(error: ImageError) -> anyhow::Error {
    anyhow!("{error}")
}

fn checked_count((width, height): (u32, u32)) -> Result<u64> {
    let pixels = u64::from(width) * u64::from(height);
    ensure!(
        width.max(height) <= MAX_SIDE && pixels <= MAX_IMAGE_PIXELS,
        "it is {width} × {height}, but may have at most {MAX_SIDE} pixels a side and \
         {MAX_IMAGE_PIXELS} in all"
    );
    Ok(pixels)
}

/// Asks for the memory beforehand, since a decoder that is denied it aborts the program.
fn check_memory(bytes: u64) -> Result<()> {
    let is_granted = black_box(&mut Vec::<u8>::new()).try_reserve_exact(bytes.try_into()?).is_ok();
    ensure!(is_granted, "there is not enough memory for it: it needs {} MiB", bytes >> 20);
    Ok(())
}

/// The `image` crate fills in the missing part of a JPEG with grey, and reports nothing. Its decoder
/// does report an early end in incremental mode, where it still forgives the harmless slips that
/// strict mode refuses.
fn check_jpeg_is_whole(mut bytes: Vec<u8>) -> Result<()> {
    let options = |is_strict| DecoderOptions::default().set_strict_mode(is_strict);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&bytes), options(false));
    decoder.set_incremental_mode(true);
    if !decoder.decode().is_err_and(|error| error.is_recoverable_eof()) {
        return Ok(());
    }
    // Some programs leave out only the end marker. A progressive file cannot do without it, since
    // nothing else says that its last scan of detail has come.
    let is_sequential = decoder.info().is_some_and(|info| !info.sof.is_progressive());
    // Half of a marker would be decoded as if it were pixels.
    let may_be_whole = is_sequential && !bytes.ends_with(&END_OF_IMAGE[..1]);
    bytes.extend(END_OF_IMAGE);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(&bytes), options(true));
    ensure!(may_be_whole && decoder.decode().is_ok(), "the file ends before its picture does");
    Ok(())
}
