//! Which pixels a triangle covers, and its vertices' values there.

use core::ops::Range;

use glam::{DVec4, Vec2, Vec4};

use crate::{
    layout::quad::{Quad, SUBPIXELS},
    passes::sprites::vertex::{Fragment, Fragments},
    wide::{Wide, Wide2},
};

const STEPS: i64 = SUBPIXELS as i64;
/// So many rows are filled together, from left to right. It is the least side of a cell.
const STRIP: i64 = 8;

/// A triangle with its corners in whole subpixels, so that coverage is exact.
pub(super) struct Triangle {
    vertices: [Fragment; 3],
    corners: [[i64; 2]; 3],
    /// Twice its area, and positive.
    area: i64,
}

/// Whether a quad comes near some rows of a picture that has one for every `step`th of the view.
#[inline]
pub(super) fn may_cover(quad: &Quad, rows: &Range<u32>, step: i64) -> bool {
    let [a, b, c, d] = quad.ys.map(|y| i64::from(y.cast_signed() >> 8));
    let [top, bottom] = [rows.start, rows.end].map(|row| i64::from(row) * step * STEPS);
    a.min(b).min(c.min(d)) <= bottom + STEPS && a.max(b).max(c.max(d)) >= top - STEPS
}

/// Twice the signed area of a triangle.
fn area(a: [i64; 2], b: [i64; 2], c: [i64; 2]) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

/// The corners' values at each lane's point, which has these shares of the second corner and the third.
#[inline(always)]
fn mix([a, b, c]: [f32; 3], shares: Wide2) -> Wide {
    a + (b - a) * shares.x + (c - a) * shares.y
}

#[inline(always)]
fn mix_points([a, b, c]: [Vec2; 3], shares: Wide2) -> Wide2 {
    Wide2 { x: mix([a.x, b.x, c.x], shares), y: mix([a.y, b.y, c.y], shares) }
}

impl Triangle {
    /// `None` if it has no area.
    pub fn new(mut vertices: [Fragment; 3]) -> Option<Self> {
        let mut corners =
            vertices.map(|vertex| vertex.pixel.to_array().map(|x| (x * STEPS as f32) as i64));
        let area = area(corners[0], corners[1], corners[2]);
        if area < 0 {
            vertices.swap(1, 2);
            corners.swap(1, 2);
        }
        (area != 0).then_some(Self { vertices, corners, area: area.abs() })
    }

    /// The corners' weights at a point, times the area.
    fn weights(&self, point: [i64; 2]) -> [i64; 3] {
        let [a, b, c] = self.corners;
        [area(b, c, point), area(c, a, point), area(a, b, point)]
    }

    /// The UV's change along a pixel's two sides.
    pub fn uv_steps(&self) -> [Vec2; 2] {
        let ([x, y], [a, b, c]) = (self.corners[0], self.vertices.map(|vertex| vertex.uv));
        [[x + STEPS, y], [x, y + STEPS]].map(|point| {
            let [_, to_b, to_c] =
                self.weights(point).map(|it| (it as f64 / self.area as f64) as f32);
            (b - a) * to_b + (c - a) * to_c
        })
    }

    /// Sets what tints and turns some fragments, which is mostly the same all over a triangle.
    fn interpolate_attributes(&self, fragments: &mut Fragments, shares: Wide2) {
        let tangent = mix_points(self.vertices.map(|it| it.tangent), shares);
        fragments.tangent = tangent * tangent.inverse_length();
        fragments.shift = mix_points(self.vertices.map(|it| it.shift), shares);
        fragments.color =
            core::array::from_fn(|channel| mix(self.vertices.map(|it| it.color[channel]), shares));
    }

    /// Shows `shade` the texels in `area` whose pixels' middles are inside, or on a top or left edge. They come as
    /// two rows of four, with the index of the first. The area is some whole rows from an even one, and has a texel
    /// for every `step`th pixel.
    pub fn fill(
        &self,
        area: &[Range<u32>; 2],
        step: i64,
        mut shade: impl FnMut(usize, &Fragments),
    ) {
        let [a, b, c] = self.corners.map(|corner| corner[1].div_euclid(STEPS * step));
        let rows = a.min(b).min(c).max(area[1].start.into())
            ..(a.max(b).max(c) + 1).min(area[1].end.into());
        let least_weights = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| {
            let ([from_x, from_y], [to_x, to_y]) = (self.corners[from], self.corners[to]);
            i64::from(to_y > from_y || (to_y == from_y && to_x < from_x))
        });
        let weights_at =
            |place: [i64; 2]| self.weights(place.map(|index| index * step * STEPS + STEPS / 2));
        let slopes: [i64; 3] =
            core::array::from_fn(|it| weights_at([1, 0])[it] - weights_at([0, 0])[it]);

        let [Fragment { is_mirrored, restores_glow, .. }, ..] = self.vertices;
        let attributes = self.vertices.map(|it| (it.color, it.tangent, it.shift));
        let (is_flat, uvs) = (attributes == [attributes[0]; 3], self.vertices.map(|it| it.uv));
        let zero = Wide2::splat(Vec2::ZERO);
        let mut fragments = Fragments {
            lanes: 0,
            pixel: zero,
            uv: zero,
            color: [Wide::ZERO; 4],
            tangent: zero,
            shift: zero,
            is_mirrored,
            restores_glow,
        };
        self.interpolate_attributes(&mut fragments, zero);

        let per_weight = 1.0 / self.area as f64;
        let mut shade_block = |[x, y]: [i64; 2], [upper, lower]: &[([i64; 3], Range<i64>); 2]| {
            let lanes = |inside: &Range<i64>| {
                15 << (inside.start - x).clamp(0, 4) & 15 >> (x + 4 - inside.end).clamp(0, 4)
            };
            fragments.lanes = lanes(&upper.1) | lanes(&lower.1) << 4;
            if fragments.lanes == 0 {
                return;
            }
            let columns = x as f64 + DVec4::new(0.0, 1.0, 2.0, 3.0);
            let share = |weight: i64, slope: i64| {
                ((weight as f64 + columns * slope as f64) * per_weight).as_vec4()
            };
            let shares =
                |it: usize| Wide([share(upper.0[it], slopes[it]), share(lower.0[it], slopes[it])]);
            let shares = Wide2 { x: shares(1), y: shares(2) };
            let texels = Wide2 {
                x: Wide([columns.as_vec4(); 2]),
                y: Wide([Vec4::ZERO, Vec4::ONE]) + y as f32,
            };
            fragments.pixel = texels * Wide::splat(step as f32) + 0.5;
            fragments.uv = mix_points(uvs, shares);
            if !is_flat {
                self.interpolate_attributes(&mut fragments, shares);
            }
            shade((y as usize - area[1].start as usize) * area[0].len() + x as usize, &fragments);
        };
        // All the pixels of a cell have the same lights, so a processor foresees their branches if they come together.
        for top in (rows.start & -STRIP..rows.end).step_by(STRIP as usize) {
            let (mut spans, [mut left, mut right]) =
                ([const { ([0; 3], 0..0) }; STRIP as usize], [i64::MAX, 0]);
            for (y, span) in (top..).zip(&mut spans).filter(|(y, _)| rows.contains(y)) {
                let weights = weights_at([0, y]);
                let inside = (0..3).fold(0..i64::from(area[0].end), |columns, corner| {
                    inside_edge(columns, weights[corner] - least_weights[corner], slopes[corner])
                });
                if !inside.is_empty() {
                    (left, right) = (left.min(inside.start), right.max(inside.end));
                    *span = (weights, inside);
                }
            }
            for x in (left & !3..right).step_by(4) {
                for (y, pair) in (top..).step_by(2).zip(spans.as_chunks().0) {
                    shade_block([x, y], pair);
                }
            }
        }
    }
}

/// Those of some columns where a weight, which grows by `slope` with each, is not negative.
fn inside_edge(Range { start, end }: Range<i64>, weight: i64, slope: i64) -> Range<i64> {
    match slope {
        0 if weight < 0 => start..start,
        0 => start..end,
        1.. => start.max(-weight.div_euclid(slope))..end,
        _ => start..end.min(weight.div_euclid(-slope) + 1),
    }
}
