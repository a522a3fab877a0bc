//! Lists the edges that run through each square of the lightmap.
//!
//! ```text
//!     o     o  |  x     o      o x  the middles of texels
//!            p |
//!     o     o  |  x     o      p    a pixel, which leaves out those marked x
//! ```
//!
//! A pixel mixes the four texels at the corners of its square. Where edges enter that square, it leaves out
//! each texel that is across the line of one of them, so no light is mixed through a wall. If none is left, or
//! there are more than two edges, it works its light out in full. That is kept rare, since it holds up all the
//! pixels that a GPU shades in step with that one.
//!
//! | Texels | What they hold |
//! |---|---|
//! | Before `View::walls`, backwards | Two runs of 32 squares each: a bit for each square that has edges, and where the run's pairs start, in words |
//! | From `View::walls` on | The lines: a unit normal and an offset, in texels. The first is all zeros, and no texel is on its side |
//! | After those | A word for each square that has edges: the numbers of two lines, which may be the same |

use alloc::vec::Vec;

use glam::{DVec2, Vec2};

use crate::{
    Error,
    layout::{Data, Texel, View, view::WALL_MARGIN},
    math::Bounds,
    occluder::Occluders,
};

const MARGIN: f64 = WALL_MARGIN as f64;

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Walls {
    /// The bits of 32 squares in reading order, and how many are set in the runs before.
    runs: Vec<[u32; 2]>,
    lines: Vec<Texel>,
    /// Pairs of a square and a line.
    marks: Vec<[u32; 2]>,
}

impl Walls {
    /// Appends the lists, and returns the address of the lines. `ground` is relative to the world point
    /// `origin`, and holds the lightmap.
    pub fn pack(
        &mut self,
        occluders: &Occluders<'_>,
        (origin, ground): (DVec2, Bounds),
        view: &View,
        data: &mut Data,
    ) -> Result<u32, Error> {
        let size = view.lightmap_size.as_dvec2();
        let squares = size.element_product() as usize;
        let [x_axis, y_axis] =
            view.to_cell.map(|it| it.as_dvec2() * f64::from(view.texels_per_cell));
        let offset = view.lightmap_place(Vec2::ZERO).as_dvec2();
        let place =
            |world: DVec2| x_axis * (world.x - origin.x) + y_axis * (world.y - origin.y) + offset;
        let whole = Bounds { min: DVec2::ZERO, max: size - 1.0 }.grown(MARGIN);

        self.runs.clear();
        self.runs.resize(2 * squares.div_ceil(64), [0; 2]);
        self.lines.clear();
        self.lines.push([0; 4]);
        self.marks.clear();
        // With three edges in a square on average, most pixels would be lit in full anyway.
        let most_marks = 3 * squares;
        occluders.leaves_in(ground.moved(origin), |leaf| {
            for ends in leaf.ends().filter_map(|ends| whole.clip(ends.map(place))) {
                if self.marks.len() <= most_marks {
                    self.mark(ends, size);
                }
            }
        });
        if self.marks.len() > most_marks {
            self.marks.clear();
            self.runs.fill([u32::MAX, 0]);
        }
        self.store(data)
    }

    /// Notes an edge in each square that it runs through, of a lightmap of `size` texels.
    fn mark(&mut self, [a, b]: [DVec2; 2], size: DVec2) {
        let line = u16::try_from(self.lines.len()).map_or(0, u32::from);
        if line != 0 {
            let normal = (b - a).perp().normalize_or_zero();
            let numbers = [normal.x, normal.y, -normal.dot(a), 0.0];
            self.lines.push(numbers.map(|it| (it as f32).to_bits()));
        }
        let span = |one: f64, other: f64, count: f64| {
            (one.min(other) - MARGIN) as u32..(one.max(other) + MARGIN + 1.0).min(count) as u32
        };
        let per_row = 1.0 / (b.y - a.y);
        let x_at = |y: f64| a.x + (b.x - a.x) * ((y - a.y) * per_row).clamp(0.0, 1.0);
        for row in span(a.y, b.y, size.y) {
            let [from, to] = if per_row.is_finite() {
                [-MARGIN, 1.0 + MARGIN].map(|side| x_at(f64::from(row) + side))
            } else {
                [a.x, b.x]
            };
            for square in span(from, to, size.x).map(|column| row * size.x as u32 + column) {
                self.runs[square as usize / 32][0] |= 1 << (square % 32);
                self.marks.push([square, line]);
            }
        }
    }

    fn store(&mut self, data: &mut Data) -> Result<u32, Error> {
        let mut marked = 0;
        for [bits, before] in &mut self.runs {
            (*before, marked) = (marked, marked + bits.count_ones());
        }
        let (header_count, line_count) = (self.runs.len() / 2, self.lines.len());
        let (address, texels) =
            data.allocate(header_count + line_count + (marked as usize).div_ceil(4))?;
        let (headers, rest) = texels.split_at_mut(header_count);
        let (lines, pairs) = rest.split_at_mut(line_count);
        let first_word = 4 * (address + (header_count + line_count) as u32);
        for (header, two) in headers.iter_mut().rev().zip(self.runs.chunks_exact(2)) {
            *header = [two[0][0], first_word + two[0][1], two[1][0], first_word + two[1][1]];
        }
        lines.copy_from_slice(&self.lines);

        for &[square, line] in &self.marks {
            let [bits, before] = self.runs[square as usize / 32];
            let rank = before + (bits & ((1 << (square % 32)) - 1)).count_ones();
            let pair = &mut pairs.as_flattened_mut()[rank as usize];
            *pair = match [*pair & 0xffff, *pair >> 16] {
                [0, 0] => line << 16 | line,
                [one, other] if one == other => line << 16 | one,
                _ => 1 << 16,
            };
        }
        Ok(address + header_count as u32)
    }
}
