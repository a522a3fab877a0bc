//! Flattens the first frame of an Aseprite file, which LDtk takes as the image of a tile set.
//!
//! The crates that read these files panic on damaged ones, and show hidden groups. A file is a header and then frames,
//! each a list of chunks. The first frame has the palette, the layers from the back to the front, and their cels.

use std::io::Read;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::ZlibDecoder;

const HEADER: usize = 128;
const MAGIC: [u8; 2] = [0xe0, 0xa5];
/// The types of chunk.
const OLD_PALETTE: usize = 0x4;
const LAYER: usize = 0x2004;
const CEL: usize = 0x2005;
const PALETTE: usize = 0x2019;
/// The flags of a layer.
const VISIBLE: usize = 1;
const BACKGROUND: usize = 8;
const REFERENCE: usize = 64;
/// The most texels in all the cels of the frame.
const MAX_CEL_TEXELS: usize = 1 << 28;

/// What is left of some bytes.
struct Bytes<'a>(&'a [u8]);

impl<'a> Bytes<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).context("the file ends before its picture does")
    }

    /// An unsigned number of so many bytes.
    fn number(&mut self, bytes: usize) -> Result<usize> {
        Ok(self.take(bytes)?.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte)))
    }

    fn signed(&mut self) -> Result<isize> {
        Ok((self.number(2)? as i16).into())
    }
}

struct Layer {
    is_shown: bool,
    is_background: bool,
    is_blended: bool,
    opacity: f32,
}

/// The width and height that a file's header gives, if it is that of an Aseprite file.
pub fn size(bytes: &[u8]) -> Option<[u32; 2]> {
    let header = bytes.first_chunk::<12>().filter(|it| it[4..6] == MAGIC)?;
    Some([8, 10].map(|at| u16::from_le_bytes([header[at], header[at + 1]]).into()))
}

/// The first frame as RGBA. The caller has checked its [`size`].
///
/// # Errors
///
/// If the file is damaged, or shows a tile map or a blend mode other than the normal one.
pub fn first_frame(bytes: &[u8]) -> Result<Vec<u8>> {
    let mut file = Bytes(bytes);
    let header = file.take(HEADER)?;
    let [width, height] = size(header).context("it is not an Aseprite file")?.map(|it| it as usize);
    let (texel_size, has_opacities, clear_index) =
        (usize::from(header[12] / 8), header[14] & 1 != 0, header[28]);
    ensure!(matches!(texel_size, 1 | 2 | 4), "it has {} bits for a pixel", header[12]);
    let length = file.number(4)?;
    let mut frame = Bytes(file.take(length.saturating_sub(4))?);
    frame.take(12)?;

    let (mut palette, mut layers, mut cels, mut has_palette) =
        ([[0; 4]; 256], Vec::new(), Vec::new(), false);
    // Whether each group that is open is shown.
    let mut groups = Vec::new();
    while !frame.0.is_empty() {
        let (length, kind) = (frame.number(4)?, frame.number(2)?);
        let mut chunk = Bytes(frame.take(length.saturating_sub(6))?);
        match kind {
            OLD_PALETTE if !has_palette => read_old_palette(chunk, &mut palette)?,
            PALETTE => has_palette = read_palette(chunk, &mut palette).map(|()| true)?,
            LAYER => {
                let [flags, _, depth, _, _, blend] = [(); 6].map(|()| chunk.number(2));
                let (flags, opacity) = (flags?, chunk.number(1)? as f32 / 255.0);
                groups.truncate(depth?);
                let is_shown =
                    flags & (VISIBLE | REFERENCE) == VISIBLE && groups.last() != Some(&false);
                groups.push(is_shown);
                let opacity = if has_opacities { opacity } else { 1.0 };
                layers.push(Layer {
                    is_shown,
                    is_background: flags & BACKGROUND != 0,
                    is_blended: blend? != 0,
                    opacity,
                });
            }
            CEL => cels.push((chunk.number(2)?, chunk)),
            _ => {}
        }
    }

    let (mut picture, mut unpacked) = (vec![[0; 4]; width * height], 0);
    cels.sort_by_key(|it| it.0);
    for (layer, mut cel) in cels {
        let Some(layer) = layers.get(layer).filter(|it| it.is_shown) else { continue };
        let (left, top, opacity, kind) =
            (cel.signed()?, cel.signed()?, cel.number(1)? as f32 / 255.0, cel.number(2)?);
        cel.take(7)?;
        let (columns, rows) = (cel.number(2)?, cel.number(2)?);
        unpacked += columns * rows;
        ensure!(unpacked <= MAX_CEL_TEXELS, "its layers may have at most {MAX_CEL_TEXELS} pixels");
        let mut data: Box<dyn Read> = match kind {
            0 if !layer.is_blended => Box::new(cel.0),
            2 if !layer.is_blended => Box::new(ZlibDecoder::new(cel.0)),
            _ => bail!("it has a tile map or a blend mode, which are not read: export it as a PNG"),
        };
        let mut row = vec![0; columns * texel_size];
        for y in (top..).take(rows) {
            data.read_exact(&mut row).context("one of its layers is damaged")?;
            let inside = (left..)
                .zip(row.chunks(texel_size))
                .filter(|it| (it.0 as usize) < width && (y as usize) < height);
            for (x, texel) in inside {
                let color = match *texel {
                    [index] if index == clear_index && !layer.is_background => continue,
                    [index] => palette[usize::from(index)],
                    [gray, alpha] => [gray, gray, gray, alpha],
                    _ => [texel[0], texel[1], texel[2], texel[3]],
                };
                lay_over(
                    &mut picture[y as usize * width + x as usize],
                    color,
                    opacity * layer.opacity,
                );
            }
        }
    }
    Ok(picture.into_flattened())
}

fn read_palette(mut chunk: Bytes<'_>, palette: &mut [[u8; 4]; 256]) -> Result<()> {
    let (_, first, last) = (chunk.take(4)?, chunk.number(4)?, chunk.number(4)?);
    chunk.take(8)?;
    for color in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let has_name = chunk.number(2)? & 1 != 0;
        color.copy_from_slice(chunk.take(4)?);
        let length = if has_name { chunk.number(2)? } else { 0 };
        chunk.take(length)?;
    }
    Ok(())
}

fn read_old_palette(mut chunk: Bytes<'_>, palette: &mut [[u8; 4]; 256]) -> Result<()> {
    let mut next = 0;
    for _ in 0..chunk.number(2)? {
        next += chunk.number(1)?;
        // A count of 0 stands for 256.
        for _ in 0..=(chunk.number(1)? + 255) % 256 {
            let rgb = chunk.take(3)?;
            *palette.get_mut(next).context("its palette is damaged")? =
                [rgb[0], rgb[1], rgb[2], 255];
            next += 1;
        }
    }
    Ok(())
}

/// Both colours have straight alpha.
fn lay_over(under: &mut [u8; 4], over: [u8; 4], opacity: f32) {
    let covering = f32::from(over[3]) / 255.0 * opacity;
    let left = f32::from(under[3]) / 255.0 * (1.0 - covering);
    if covering > 0.0 {
        let mix = |at: usize| {
            ((f32::from(over[at]) * covering + f32::from(under[at]) * left) / (covering + left))
                .round() as u8
        };
        *under = [mix(0), mix(1), mix(2), ((covering + left) * 255.0).round() as u8];
    }
}
