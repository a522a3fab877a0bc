//! The shapes that silhouettes cast.

use alloc::{sync::Arc, vec, vec::Vec};

use glam::{DVec2, UVec2};

use super::Pixels;
use crate::{
    AtlasFrame, ColorSpace, Error, Image, Item,
    error::check_limit,
    limits::{MAX_CUTOUT_SIDE, MAX_SIDE},
    texture::covered,
};

/// The shape of one picture, taken from its alpha, for a [`Silhouette`](crate::Silhouette) to cast.
///
/// Make one for each frame of an animation as the art is loaded. It needs no renderer, and its clones
/// share their memory. A picture larger than [`MAX_CUTOUT_SIDE`] is shrunk to that.
#[derive(Clone, Debug, PartialEq)]
pub struct Cutout {
    /// A summed-area table, so that a box of any size is blurred with four fetches. The texel of a pixel
    /// holds four sums of alphas, as floats: of all that are above and to the left of it, of those straight above it,
    /// of those straight to its left, and its own.
    pub(crate) pixels: Arc<Pixels>,
    /// The corners of the part of the picture that the table covers.
    pub(crate) kept: [DVec2; 2],
}

impl Cutout {
    /// The shape of a whole image.
    ///
    /// # Errors
    ///
    /// If the image is malformed.
    pub fn new(image: &Image<'_>) -> Result<Self, Error> {
        let [width, height] = image.checked_size(MAX_SIDE)?;
        Self::of_frame(image, AtlasFrame::new([0, 0, width, height]))
    }

    /// The shape of one picture of an atlas.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or the frame is not inside it.
    pub fn of_frame(atlas: &Image<'_>, frame: AtlasFrame) -> Result<Self, Error> {
        let atlas_size = atlas.checked_size(MAX_SIDE)?;
        frame.check(Some(atlas_size)).map_err(|problem| problem.of(Item::Image))?;
        check_limit(
            "texels on a frame's side",
            frame.size[0].max(frame.size[1]).into(),
            MAX_SIDE.into(),
        )?;
        let [.., width, height] = frame.region;
        let to_texels = AtlasFrame::new(frame.region).with_turn(frame.turn).to_texels();
        let large = UVec2::new(width, height);
        let alpha = |x: u32, y: u32| {
            let texel =
                to_texels.transform_point2((UVec2::new(x, y).as_dvec2() + 0.5) / large.as_dvec2());
            f32::from(atlas.pixel(texel.y as usize * atlas_size[0] as usize + texel.x as usize)[3])
        };
        let size = large.min(UVec2::splat(MAX_CUTOUT_SIDE));
        let mean = |column: u32, row: u32| {
            let of_row = |(y, y_share)| {
                covered(column, size.x, large.x)
                    .map(move |(x, share)| alpha(x, y) * share * y_share)
            };
            (covered(row, size.y, large.y).flat_map(of_row).sum::<f32>() + 0.5) as u32
        };

        // Clear borders are left out, so that more rays pass it by.
        let means: Vec<u32> =
            (0..size.element_product()).map(|it| mean(it % size.x, it / size.x)).collect();
        let places = (0..)
            .zip(&means)
            .filter(|it| *it.1 != 0)
            .map(|(it, _)| UVec2::new(it % size.x, it / size.x));
        let (first, last) =
            places.fold((size - 1, UVec2::ZERO), |(first, last), it| (first.min(it), last.max(it)));
        let (end, [start, stop]) = (first.max(last) + 1, frame.kept());
        let kept = [first, end].map(|it| start + (stop - start) * it.as_dvec2() / size.as_dvec2());

        let (mut texels, mut above) = (Vec::new(), vec![0; (end.x - first.x) as usize]);
        for row in first.y..end.y {
            let (mut before, mut left) = (0, 0);
            for (column, above) in (first.x..).zip(&mut above) {
                let own = means[(row * size.x + column) as usize];
                texels.push([before, *above, left, own].map(|sum: u32| (sum as f32).to_bits()));
                (before, left, *above) = (before + *above, left + own, *above + own);
            }
        }
        let pixels = Pixels {
            size: (end - first).into(),
            texels: texels.into(),
            color_space: ColorSpace::Linear,
        };
        Ok(Self { pixels: Arc::new(pixels), kept })
    }
}
