//! Marks the squares of the lightmap that an edge runs through.
//!
//! ```text
//!     o     o  |  o     o      o  the middle of a texel
//!           :##|##:
//!     o     o  |  o     o      #  a marked square
//! ```
//!
//! A pixel mixes the four texels at the corners of its square. If no edge enters that square, all four are
//! on the pixel's own side of every wall. In a marked square the pixel works its light out in full, so no
//! light is mixed through a wall.

use glam::DVec2;

use crate::{
    Error,
    layout::{Data, View},
    math::Bounds,
    occluder::Occluders,
};

/// In texels. It covers the shader's rounding of a pixel's place.
const MARGIN: f64 = 1.0 / 64.0;

/// Appends a bit for each square in reading order, and returns the address. `ground` is relative to the
/// world point `origin`, and holds the lightmap.
pub(super) fn mark_walls(
    occluders: &Occluders<'_>,
    (origin, ground): (DVec2, Bounds),
    view: &View,
    data: &mut Data,
) -> Result<u32, Error> {
    let size = view.lightmap_size.as_dvec2();
    let (width, squares) = (size.x as usize, size.element_product() as usize);
    let (address, texels) = data.allocate(squares.div_ceil(128))?;
    let words = texels.as_flattened_mut();
    let [x_axis, y_axis] = view.to_cell.map(|it| it.as_dvec2() * f64::from(view.texels_per_cell));
    let offset = view.lightmap_place(glam::Vec2::ZERO).as_dvec2();
    let place =
        |world: DVec2| x_axis * (world.x - origin.x) + y_axis * (world.y - origin.y) + offset;
    let whole = Bounds { min: DVec2::ZERO, max: size - 1.0 };
    // Edges that mark each square this often on average have surely marked most.
    let mut allowance = 16 * squares;

    occluders.leaves_in(ground.moved(origin), |leaf| {
        for [a, b] in leaf.ends().filter_map(|ends| whole.grown(MARGIN).clip(ends.map(place))) {
            let span = |one: f64, other: f64, last: f64| {
                (one.min(other) - MARGIN) as usize..=(one.max(other) + MARGIN).min(last) as usize
            };
            for row in span(a.y, b.y, whole.max.y) {
                if allowance == 0 {
                    return;
                }
                let x_at = |y: f64, if_level: f64| {
                    if a.y == b.y {
                        if_level
                    } else {
                        a.x + (b.x - a.x) * ((y - a.y) / (b.y - a.y)).clamp(0.0, 1.0)
                    }
                };
                for column in span(
                    x_at(row as f64 - MARGIN, a.x),
                    x_at(row as f64 + 1.0 + MARGIN, b.x),
                    whole.max.x,
                ) {
                    let bit = row * width + column;
                    words[bit / 32] |= 1 << (bit % 32);
                    allowance = allowance.saturating_sub(1);
                }
            }
        }
    });
    if allowance == 0 {
        words.fill(u32::MAX);
    }
    Ok(address)
}
