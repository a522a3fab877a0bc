//! The shadow of a silhouette.
//!
//! ```text
//!     source  (=====)
//!              \   /
//!             --[#]--       the billboard, which faces the source
//!                \/
//!     surface    o
//! ```
//!
//! The rays from a surface to a source cross the billboard in a small copy of that source. The mean alpha of
//! the picture within that copy is the share of them that it stops. The copy is taken to be a square, so that
//! the mean comes from four fetches of a summed-area table, however wide the penumbra is.

use glam::{UVec2, Vec2};

use super::Rays;
use crate::{
    Surface,
    layout::{
        Data, Texel,
        billboard::{Billboard, BillboardEntry, LEAST_BLUR, SQUARE_OF_DISC},
        shadow::Bin,
    },
    math::{ENDLESS, TINY, inverse_sqrt},
};

/// The sum of the alphas above and to the left of a place: that of whole pixels, and that of the parts of
/// others. They are kept apart since an `f32` could not hold both.
fn sum_before(table: &[Texel], width: u32, pixel: UVec2, part: Vec2) -> Vec2 {
    let [whole, above, left, own] = table[(pixel.y * width + pixel.x) as usize].map(f32::from_bits);
    Vec2::new(whole, above * part.x + (left + own * part.x) * part.y)
}

/// The mean alpha within `reach` of a place.
fn mean_alpha(table: &[Texel], size: Vec2, middle: Vec2, reach: Vec2) -> f32 {
    let [least, greatest] = [middle - reach, middle + reach].map(|it| it.max(Vec2::ZERO).min(size));
    let [a, b, c, d] =
        [least, greatest, Vec2::new(least.x, greatest.y), Vec2::new(greatest.x, least.y)].map(
            |corner| {
                let pixel = corner.floor().min(size - 1.0);
                sum_before(table, size.x as u32, pixel.as_uvec2(), corner - pixel)
            },
        );
    (((a - c) + (b - d)).element_sum() / (1020.0 * reach.x * reach.y)).clamp(0.0, 1.0)
}

/// The share of some rays that pass one billboard, whose cutout's table is `table`.
pub(crate) fn past_billboard(
    rays: &Rays,
    entry: &BillboardEntry,
    billboard: &Billboard,
    table: &[Texel],
    surface: &Surface,
) -> f32 {
    let to_foot = entry.position - Vec2::from(surface.position);
    // From the source to the billboard.
    let (mut facing, mut fade) = (-rays.toward, 1.0);
    if rays.length < ENDLESS {
        let offset = to_foot - rays.toward * rays.length;
        facing = offset * inverse_sqrt(offset.length_squared());
        // A light that passes through a figure would swing its shadow round in an instant.
        fade = (2.0 * offset.dot(facing) / (entry.half_width + TINY) - 1.0).clamp(0.0, 1.0);
    }
    let (ahead, cosine) = (-to_foot.dot(facing), -rays.toward.dot(facing));
    let is_own = (billboard.owner != 0 && billboard.owner == surface.owner)
        || (surface.height > 0.0
            && to_foot.y.abs() <= billboard.thickness
            && to_foot.x.abs() <= entry.half_width + billboard.thickness);
    if ahead <= 0.0 || cosine <= 1e-3 || is_own || billboard.layers & surface.shadow_layers == 0 {
        return 1.0;
    }
    let distance = ahead / cosine;
    let hit = Vec2::new(
        (rays.toward * distance - to_foot).perp_dot(facing),
        surface.height + distance * rays.climb,
    );
    let reach = (billboard.scale.abs() * (SQUARE_OF_DISC * rays.spread * distance))
        .max(Vec2::splat(LEAST_BLUR));
    // The picture's right stays towards +x. Where the source is straight to the side, that would flip it.
    let unflipped = (0.5 + 2.0 * facing.y).clamp(0.0, 1.0);
    let stopped = [(1.0, unflipped), (-1.0, 1.0 - unflipped)]
        .into_iter()
        .filter(|it| it.1 > 0.0)
        .map(|(side, weight)| {
            let middle = billboard.anchor + hit * billboard.scale * Vec2::new(side, 1.0);
            weight * mean_alpha(table, billboard.size, middle, reach)
        });
    1.0 - stopped.sum::<f32>() * billboard.opacity * fade
}

/// Whether some rays are sure to miss a billboard.
fn passes_by(rays: &Rays, entry: &BillboardEntry, surface: &Surface) -> bool {
    let to_foot = entry.position - Vec2::from(surface.position);
    let along = to_foot.dot(rays.toward) + entry.half_width;
    (along < 0.0)
        | (rays.toward.perp_dot(to_foot).abs() > entry.half_width + 2.0 * rays.spread * along)
}

/// The share of some rays that pass the billboards of a bin. `depth` is the surface's distance from a light, or
/// along a sun's rays.
pub(super) fn past_billboards(
    data: &Data,
    bin: Bin,
    rays: &Rays,
    depth: f32,
    surface: &Surface,
) -> f32 {
    let count = if depth > bin.lit_until && depth < bin.dark_from { bin.count } else { 0 };
    let entries = (bin.first..bin.first + count).map(|address| data.get::<BillboardEntry>(address));
    let passed = entries.filter(|entry| !passes_by(rays, entry, surface)).map(|entry| {
        let billboard: Billboard = data.get(entry.address);
        past_billboard(rays, &entry, &billboard, data.texels_from(billboard.table), surface)
    });
    passed.product()
}
