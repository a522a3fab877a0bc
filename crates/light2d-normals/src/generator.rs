//! Shapes each picture of an image, and writes its normals.

use alloc::{vec, vec::Vec};

use glam::{BVec2, IVec2, UVec2, Vec2, Vec3};
use light2d_core::{
    Error, Image, Turn,
    internal::{check_setting, checked_size, pixel},
    limits::MAX_MAGNITUDE,
};

use crate::{
    Cells,
    bevel::Outline,
    detail,
    plane::{AROUND, Plane, places},
};

/// The slope that a step from black to white gives to art that is not a tile, at a `detail` of 1.
const SHAPE_GAIN: f32 = 2.0;
/// A tile's slope is this times about the square root of its detail. Faint and bold tiles then have much the same relief,
/// and one ground has the same in every tile that shows it.
const TILE_GAIN: f32 = 0.9;
/// Detail that is fainter than this is not amplified any further, so that a plain tile stays plain.
const FAINT: f32 = 0.02;
/// How far normals are spread into clear texels, which filtering and mipmaps read at an outline.
const BLEED: u32 = 8;
/// A texel that has no normal yet.
const UNSET: [u8; 4] = [0; 4];
const FLAT: [u8; 4] = [128, 128, 255, 255];

/// Makes normal maps, as RGBA bytes whose green points up.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Generator {
    /// How far the bevel reaches from the outline towards the middle of each shape, from 0 to 2. At 1 a disc
    /// becomes a ball, and above that the whole shape swells, as suits a round figure. Default: 0.5.
    pub width: f32,
    /// The widest that the bevel may be, in texels. Default: endless.
    pub max_width: f32,
    /// How strongly the bright parts stand out from the dark ones, from 0 to 100. Default: 1.
    pub detail: f32,
    /// Whether the dark parts stand out, as bricks do from pale mortar. Default: no.
    pub invert: bool,
}

impl Generator {
    /// The settings that suit most art.
    pub const fn new() -> Self {
        Self { width: 0.5, max_width: f32::INFINITY, detail: 1.0, invert: false }
    }

    /// Sets [`width`](Self::width).
    #[must_use]
    pub fn with_width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    /// Sets [`max_width`](Self::max_width).
    #[must_use]
    pub fn with_max_width(self, max_width: f32) -> Self {
        Self { max_width, ..self }
    }

    /// Sets [`detail`](Self::detail).
    #[must_use]
    pub fn with_detail(self, detail: f32) -> Self {
        Self { detail, ..self }
    }

    /// Sets [`invert`](Self::invert).
    #[must_use]
    pub fn with_invert(self, invert: bool) -> Self {
        Self { invert, ..self }
    }

    /// Guesses a normal map from the outline and the brightness of some art.
    ///
    /// A picture with no clear texel gets the detail alone. If it can be laid beside itself with no seam, so can its
    /// normals.
    ///
    /// # Errors
    ///
    /// If a setting is out of its range, the image is not whole, or a cell lies outside it or has more than
    /// [`MAX_CELL_TEXELS`](crate::MAX_CELL_TEXELS).
    pub fn for_art(&self, art: &Image<'_>, cells: Cells<'_>) -> Result<Vec<u8>, Error> {
        check_setting("width", self.width, 0.0..=2.0)?;
        check_setting("max_width", self.max_width, 0.0..=f32::INFINITY)?;
        check_setting("detail", self.detail, 0.0..=100.0)?;
        let is_tile = matches!(cells, Cells::Tiles { .. });
        each_picture(art, cells, |texels, mask| self.guess_slopes(texels, mask, is_tile))
    }

    /// The normals of a height map, whose full red is `scale` texels high. Of the settings only `invert` counts.
    ///
    /// # Errors
    ///
    /// As for [`for_art`](Self::for_art).
    pub fn for_heights(
        &self,
        heights: &Image<'_>,
        scale: f32,
        cells: Cells<'_>,
    ) -> Result<Vec<u8>, Error> {
        check_setting("scale", scale, 0.0..=MAX_MAGNITUDE)?;
        each_picture(heights, cells, |texels, mask| {
            let heights = texels.map(|[red, ..]| f32::from(red) / 255.0 * scale * self.sign());
            let is_whole = !mask.values.contains(&false);
            let wraps = heights.seamless_axes() & BVec2::splat(is_whole);
            Plane::new(heights.size, |place| {
                // A clear texel has no height, so beside one the slope is that on the other side.
                let [x, y] = IVec2::AXES.map(|step| {
                    let counted = [-1, 1]
                        .map(|way| way * i32::from(mask.extended(place + step * way, wraps)));
                    let [before, after] =
                        counted.map(|way| heights.extended(place + step * way, wraps));
                    if counted == [-1, 1] {
                        heights.gradient(place, wraps).dot(step.as_vec2())
                    } else {
                        after - before
                    }
                });
                Vec2::new(x, y)
            })
        })
    }

    fn sign(&self) -> f32 {
        if self.invert { -1.0 } else { 1.0 }
    }

    fn guess_slopes(
        &self,
        texels: &Plane<[u8; 4]>,
        mask: &Plane<bool>,
        is_tile: bool,
    ) -> Plane<Vec2> {
        let weighted = Plane::new(mask.size, |place| {
            let [red, green, blue, _] = texels[place].map(f32::from);
            Vec2::new(Vec3::new(red, green, blue).dot(Vec3::new(0.299, 0.587, 0.114)) / 255.0, 1.0)
                * f32::from(mask[place])
        });
        let has_outline = mask.values.contains(&false);
        let outline = has_outline.then(|| Outline::new(mask, is_tile));
        let depth = outline.as_ref().map_or(mask.size.min_element() as f32 / 2.0, Outline::depth);
        let wraps = weighted.map(|it| it.x).seamless_axes() & BVec2::splat(is_tile || !has_outline);
        let details = detail::slopes(&weighted, depth, wraps);

        let amplified = |slope: Vec2| {
            let gain = if is_tile || !has_outline {
                TILE_GAIN / libm::sqrtf(slope.length() + FAINT)
            } else {
                SHAPE_GAIN
            };
            slope * gain * self.detail * self.sign()
        };
        let bevel = outline.map(|it| it.slopes(|depth| (self.width * depth).min(self.max_width)));
        Plane::new(mask.size, |it| {
            amplified(details[it]) + bevel.as_ref().map_or(Vec2::ZERO, |bevel| bevel[it])
        })
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::new()
    }
}

/// Makes a map from the slopes that `shape` gives for each picture's texels and its mask, which is never empty.
fn each_picture(
    image: &Image<'_>,
    cells: Cells<'_>,
    shape: impl Fn(&Plane<[u8; 4]>, &Plane<bool>) -> Plane<Vec2>,
) -> Result<Vec<u8>, Error> {
    let whole = checked_size(image)?;
    let (frames, size) = (cells.frames(whole)?, UVec2::from(whole).as_ivec2());
    let mut map = Plane { size, values: vec![UNSET; size.element_product() as usize] };
    for frame in frames {
        let [x, y, width, height] = frame.stored_region().map(|it| it as i32);
        let start = IVec2::new(x, y);
        let texels = Plane::new(IVec2::new(width, height), |it| {
            pixel(image, ((y + it.y) * size.x + x + it.x) as usize)
        });
        // Smoke and glass are shaped by their own densest part.
        let Some(densest @ 1..) = texels.values.iter().map(|it| it[3]).max() else { continue };
        let mask = texels.map(|it| it[3] > densest / 2);
        let slopes = shape(&texels, &mask);
        let mut normals =
            Plane::new(
                mask.size,
                |it| if mask[it] { encode(slopes[it], frame.turn) } else { UNSET },
            );
        bleed(&mut normals);
        places(normals.size).for_each(|it| map[start + it] = normals[it]);
    }
    // This reaches the spacing between cells.
    bleed(&mut map);
    map.values.iter_mut().filter(|it| **it == UNSET).for_each(|it| *it = FLAT);
    Ok(map.values.into_flattened())
}

/// The texel for a slope in the atlas. Its red is the right of the picture as that was before it was turned.
fn encode(slope: Vec2, turn: Turn) -> [u8; 4] {
    let slope = match turn {
        Turn::Clockwise => -slope.perp(),
        Turn::Counterclockwise => slope.perp(),
        _ => slope,
    };
    // A normal leans away from the rise, and its green runs against the rows.
    let normal = Vec3::new(-slope.x, slope.y, 1.0).normalize();
    // Flat lies between two bytes. The last digit keeps rounding errors from picking the lower one.
    (normal * 127.5 + 128.01).extend(255.0).to_array().map(|it| it as u8)
}

/// Gives the texels near those that are set the mean of their neighbours, ring by ring.
fn bleed(map: &mut Plane<[u8; 4]>) {
    let around = |place: IVec2| AROUND.into_iter().map(move |step| place + IVec2::from(step));
    let mean_around = |map: &Plane<[u8; 4]>, place| {
        let known = around(place).filter_map(|it| map.get(it)).filter(|&it| it != UNSET);
        let sum =
            known.map(|it| glam::UVec4::from(it.map(u32::from))).reduce(|sum, it| sum + it)?;
        Some((place, (sum / (sum.w / 255)).to_array().map(|it| it as u8)))
    };
    let mut ring: Vec<_> = places(map.size)
        .filter(|&it| map[it] == UNSET)
        .filter_map(|it| mean_around(map, it))
        .collect();
    for _ in 0..BLEED {
        ring.iter().for_each(|&(place, texel)| map[place] = texel);
        let mut next: Vec<_> = ring
            .iter()
            .flat_map(|it| around(it.0))
            .filter(|&it| map.get(it) == Some(UNSET))
            .collect();
        next.sort_unstable_by_key(IVec2::to_array);
        next.dedup();
        ring = next.into_iter().filter_map(|it| mean_around(map, it)).collect();
    }
}
