//! Occluders from the alpha of an image.

use alloc::{vec, vec::Vec};

use glam::Vec2;

use super::{Occluder, outline::outlines};
use crate::{
    Error, Image, Item, Problem,
    error::{NOT_NEGATIVE, check},
    limits::MAX_SIDE,
    math::distance_squared_to_segment,
    texture::check_region,
};

/// How [`Occluder::traced`] follows an image's alpha.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Trace {
    /// The part of the image to trace, as [`Material::region`](crate::Material::region).
    /// Default: all.
    pub region: Option<[u32; 4]>,
    /// Texels with at least this alpha are solid. Default: 0.5.
    pub threshold: f32,
    /// How many texels the outline may stray to save edges. At 0 it keeps every step. Default: 1.
    pub tolerance: f32,
}

impl Trace {
    /// The default settings.
    pub const fn new() -> Self {
        Self { region: None, threshold: 0.5, tolerance: 1.0 }
    }

    setters! {
        with_region(region: [u32; 4]);
        with_threshold(threshold: f32);
        with_tolerance(tolerance: f32);
    }

    fn check(&self, region: [u32; 4], size: [u32; 2]) -> Result<(), Problem> {
        check_region(region, size)?;
        check("threshold", &[self.threshold], 0.0..=1.0)?;
        check("tolerance", &[self.tolerance], NOT_NEGATIVE)
    }
}

impl Default for Trace {
    fn default() -> Self {
        Self::new()
    }
}

impl Occluder {
    /// A solid in the shape of an image's opaque texels, holes and islands included.
    ///
    /// Its points run from `[0, 0]` at the top left of the region to `[1, 1]`. Set its transform to
    /// [`Sprite::uv_to_world`](crate::Sprite::uv_to_world) to lay it over a sprite.
    ///
    /// ```
    /// # use light2d_core::{Camera, Image, Material, Occluder, Sprite, Trace};
    /// # let (pixels, material, camera) = ([255; 8 * 8 * 4], Material::new(), Camera::new([9, 9]));
    /// let tree = Sprite::new(material, [30.0, 0.0]);
    /// let shape = Occluder::traced(&Image::color([8, 8], &pixels), &Trace::new())?
    ///     .with_transform(tree.uv_to_world(&camera));
    /// # Ok::<(), light2d_core::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the image is malformed, a setting is out of range, or the outline has more than
    /// [`MAX_EDGES`](crate::limits::MAX_EDGES) before it is simplified.
    pub fn traced(image: &Image<'_>, trace: &Trace) -> Result<Self, Error> {
        let size = image.checked_size(MAX_SIDE)?;
        let region = trace.region.unwrap_or([0, 0, size[0], size[1]]);
        trace.check(region, size).map_err(|problem| problem.of(Item::Image))?;

        let [left, top, width, height] = region;
        let rings = outlines([width, height], |x, y| {
            let index = (top as usize + y) * size[0] as usize + left as usize + x;
            f32::from(image.pixel(index)[3]) >= trace.threshold * 255.0
        });
        let rings = rings.map_err(|problem| problem.of(Item::Image))?;
        let extent = Vec2::new(width as f32, height as f32);
        let fit = |ring: &Vec<Vec2>| {
            simplify(ring, trace.tolerance).map(|point| (point / extent).into()).collect()
        };
        Ok(Self::from_paths(Ok(rings.iter().map(fit).collect()), true))
    }
}

/// The points of a ring that the method of Douglas and Peucker keeps. The first two rounds always
/// split, so that a speck or a thin line keeps some area.
fn simplify(ring: &[Vec2], tolerance: f32) -> impl Iterator<Item = Vec2> {
    let mut keep = vec![false; ring.len()];
    keep[0] = true;
    let mut stretches = vec![(0, ring.len(), 0_u32)];
    while let Some((from, to, round)) = stretches.pop() {
        let strays = (from + 1..to).map(|index| {
            let [a, b] = [from, to % ring.len()].map(|end| (ring[end] - ring[index]).as_dvec2());
            (distance_squared_to_segment(a, b) as f32, index)
        });
        if let Some((stray, index)) = strays.max_by(|one, other| one.0.total_cmp(&other.0))
            && (stray > tolerance * tolerance || round < 2)
        {
            // On a comb, each round would split off one tooth, in quadratic time.
            let index = if round < 48 { index } else { from.midpoint(to) };
            keep[index] = true;
            stretches.extend([(from, index, round + 1), (index, to, round + 1)]);
        }
    }
    ring.iter().zip(keep).filter_map(|(point, keep)| keep.then_some(*point))
}
