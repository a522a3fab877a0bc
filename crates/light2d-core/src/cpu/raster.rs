//! Which pixels a triangle covers, and its vertices' values there.

use core::ops::{Add, Mul, Range, Sub};

use glam::Vec2;

use crate::{layout::quad::SUBPIXELS, passes::sprites::vertex::Fragment};

const STEPS: i64 = SUBPIXELS as i64;

/// A triangle with its corners in whole subpixels, so that coverage is exact.
pub(super) struct Triangle {
    vertices: [Fragment; 3],
    corners: [[i64; 2]; 3],
    /// Twice its area, and positive.
    area: i64,
}

/// Twice the signed area of a triangle.
fn area(a: [i64; 2], b: [i64; 2], c: [i64; 2]) -> i64 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

fn mix<T>([a, b, c]: [T; 3], [to_b, to_c]: [f32; 2]) -> T
where
    T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
{
    a + (b - a) * to_b + (c - a) * to_c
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

    fn shares(&self, [_, b, c]: [i64; 3]) -> [f32; 2] {
        [b, c].map(|weight| (weight as f64 / self.area as f64) as f32)
    }

    /// The UV's change along a pixel's two sides.
    pub fn uv_steps(&self) -> [Vec2; 2] {
        let [x, y] = self.corners[0];
        let uvs = self.vertices.map(|vertex| vertex.uv - self.vertices[0].uv);
        [[x + STEPS, y], [x, y + STEPS]].map(|point| mix(uvs, self.shares(self.weights(point))))
    }

    /// Shows `shade` the index in `area` and the values of each texel there whose pixel's middle is inside,
    /// or on a top or left edge. The area is some whole rows, and has a texel for every `step`th pixel.
    pub fn fill(&self, area: &[Range<u32>; 2], step: i64, mut shade: impl FnMut(usize, &Fragment)) {
        let [columns, rows] = [0, 1].map(|axis| {
            let [a, b, c] = self.corners.map(|corner| corner[axis].div_euclid(STEPS * step));
            a.min(b).min(c).max(area[axis].start.into())
                ..(a.max(b).max(c) + 1).min(area[axis].end.into())
        });
        let least_weights = [(1, 2), (2, 0), (0, 1)].map(|(from, to)| {
            let ([from_x, from_y], [to_x, to_y]) = (self.corners[from], self.corners[to]);
            i64::from(to_y > from_y || (to_y == from_y && to_x < from_x))
        });
        for y in rows {
            for x in columns.clone() {
                let weights = self.weights([x, y].map(|index| index * step * STEPS + STEPS / 2));
                if (0..3).any(|corner| weights[corner] < least_weights[corner]) {
                    continue;
                }
                let (shares, vertices) = (self.shares(weights), &self.vertices);
                let fragment = Fragment {
                    pixel: Vec2::new(x as f32, y as f32) * step as f32 + 0.5,
                    uv: mix(vertices.map(|vertex| vertex.uv), shares),
                    color: mix(vertices.map(|vertex| vertex.color), shares),
                    tangent: mix(vertices.map(|vertex| vertex.tangent), shares),
                    shift: mix(vertices.map(|vertex| vertex.shift), shares),
                    ..vertices[0]
                };
                shade(
                    (y as usize - area[1].start as usize) * area[0].len() + x as usize,
                    &fragment,
                );
            }
        }
    }
}
