//! Cuts the edges on the grid into patches, and lists their sides for each block of probes.

use alloc::vec::Vec;

use glam::{DVec2, IVec2, Vec3};

use super::Grid;
use crate::{
    Bounce, Error,
    error::check_limit,
    layout::{
        Data,
        bounce::{BLOCK_ANCHOR, BLOCK_SHIFT, BLOCK_SIDE, PROBE_RANGE, Side, SideBlock, Wall},
        data::texels_in,
        view::PackedBounce,
    },
    limits::{MAX_BOUNCE_PATCHES, MAX_BOUNCE_SIDES},
    math::Bounds,
    occluder::{Body, Occluders},
};

/// In cells, the most wall that shares one colour.
const PATCH_LENGTH: f64 = 0.5;
const RANGE: f64 = PROBE_RANGE as f64;
const SIDE: f64 = BLOCK_SIDE as f64;

/// Working memory.
#[derive(Debug, Default)]
pub(super) struct Sides {
    sides: Vec<Side>,
    walls: Vec<Wall>,
    /// How many patches those have.
    pub patches: u32,
    /// How many columns and rows of blocks there are.
    blocks: IVec2,
    /// Pairs of a block and a side. The top bit of the side is set if the block's anchor is behind it.
    marks: Vec<[u32; 2]>,
    /// For each block, first how many sides it has, and then where to write the next.
    cursors: Vec<u32>,
    /// For each block, first how much greater the extinction is at its anchor than at the next, and then all of it.
    extinctions: Vec<f64>,
}

const IS_BEHIND: u32 = 1 << 31;

/// How fast light dies in a body, for each cell. Past 64 it is as good as at once.
fn extinction_of(body: &Body, grid: &Grid) -> f64 {
    body.murky_depth()
        .map_or(0.0, |depth| (3.0 / (f64::from(depth) * grid.cells_per_unit)).min(64.0))
}

fn anchor_of(block: IVec2) -> DVec2 {
    (block * BLOCK_SIDE).as_dvec2() + BLOCK_ANCHOR.as_dvec2()
}

impl Sides {
    /// Appends the walls and the lists, and tells `packed` where they are.
    pub fn pack(
        &mut self,
        (bounce, grid): (&Bounce, &Grid),
        occluders: &Occluders<'_>,
        packed: &mut PackedBounce,
        data: &mut Data,
    ) -> Result<(), Error> {
        self.blocks = ((grid.size - 1) >> BLOCK_SHIFT) + 1;
        let count = self.blocks.element_product() as usize;
        self.sides.clear();
        self.walls.clear();
        self.marks.clear();
        self.cursors.clear();
        self.cursors.resize(count, 0);
        self.extinctions.clear();
        self.extinctions.resize(count, 0.0);
        self.patches = 0;

        let covered = Bounds { min: DVec2::ZERO, max: (self.blocks * BLOCK_SIDE).as_dvec2() }
            .grown(RANGE + 1.0);
        let mut room = Ok(());
        occluders.leaves_in(
            Bounds::spanning(grid.ground(covered.min), grid.ground(covered.max)),
            |leaf| {
                if room.is_ok() && leaf.body.bounces(bounce.shadow_layers) {
                    let mut edges = leaf.ends().map(|ends| ends.map(|end| grid.place(end)));
                    let settings =
                        (leaf.body, bounce.albedo.to_vec3(), extinction_of(leaf.body, grid));
                    room = edges.try_for_each(|ends| self.add(ends, covered, settings));
                }
            },
        );
        room?;
        self.sum_extinctions((bounce, grid), occluders);

        let is_murky = self.extinctions.iter().any(|&it| it != 0.0)
            || self.sides.iter().any(|it| it.extinction != 0.0);
        packed.is_murky = is_murky.into();
        packed.walls =
            [data.append(bytemuck::cast_slice(&self.walls))?, self.walls.len() as u32].into();
        packed.blocks = self.store(data)?;
        Ok(())
    }

    /// Adds the part of an edge that is `covered`.
    fn add(
        &mut self,
        [a, b]: [DVec2; 2],
        covered: Bounds,
        (body, albedo, extinction): (&Body, Vec3, f64),
    ) -> Result<(), Error> {
        let Some(clipped) = covered.clip([a, b]).filter(|_| a != b) else { return Ok(()) };
        // It is cut between patches that are counted from its own end, so that they stay put as the grid moves.
        let length = a.distance(b);
        let count = libm::ceil(length / PATCH_LENGTH - 1e-3).max(1.0);
        let (mut ends, mut patches) = ([a, b], count);
        if clipped != ends {
            let [from, to] = clipped.map(|end| end.distance(a) / length * count);
            let first = libm::floor(from).min(count - 1.0);
            let end = libm::ceil(to).clamp(first + 1.0, count);
            let point = |index: f64| if index == count { b } else { a + (b - a) * (index / count) };
            (ends, patches) = ([point(first), point(end)], end - first);
        }
        let rounded @ [one, other] = ends.map(|end| end.as_vec2());
        if one == other {
            return Ok(());
        }

        let (first_side, albedo) = (self.sides.len() as u32, body.albedo.unwrap_or(albedo));
        let back = ([other, one], if body.solid { Vec3::ZERO } else { albedo }, 0.0);
        let sides = [(rounded, albedo, extinction as f32), back];
        for &(ends, albedo, extinction) in &sides[..1 + usize::from(body.has_two_sides())] {
            let (first_patch, emission) = (self.patches, body.emission);
            let patches =
                if albedo == Vec3::ZERO && emission == Vec3::ZERO { 0.0 } else { patches as f32 };
            self.sides.push(Side { ends, first_patch, patches, extinction, padding: 0 });
            self.walls.extend((patches != 0.0).then_some(Wall {
                ends,
                albedo,
                first_patch,
                emission,
                patches,
            }));
            self.patches += patches as u32;
        }
        let what = "half cells of wall in bounce light's view and margin (make `cell` larger)";
        check_limit(what, self.patches.into(), MAX_BOUNCE_PATCHES.into())?;
        if extinction != 0.0 {
            self.cross_rows(ends, extinction);
        }
        self.mark(ends, first_side)
    }

    /// Lists the last sides, which are those of one edge, in each block that has a probe within range.
    fn mark(&mut self, [a, b]: [DVec2; 2], first_side: u32) -> Result<(), Error> {
        let span = |one: f64, other: f64, count: i32| {
            let (first, end) =
                ((one.min(other) - RANGE + 1.0) / SIDE, (one.max(other) + RANGE) / SIDE + 1.0);
            (first as i32).max(0)..(end as i32).min(count)
        };
        let (per_row, sides) = (1.0 / (b.y - a.y), first_side..self.sides.len() as u32);
        let x_at = |y: f64| a.x + (b.x - a.x) * ((y - a.y) * per_row).clamp(0.0, 1.0);
        let mut most = 0;
        for row in span(a.y, b.y, self.blocks.y) {
            let ys = [-RANGE, SIDE - 1.0 + RANGE].map(|it| f64::from(row) * SIDE + it);
            let [from, to] = if per_row.is_finite() { ys.map(x_at) } else { [a.x, b.x] };
            for column in span(from, to, self.blocks.x) {
                let block = (row * self.blocks.x + column) as u32;
                let is_behind = (b - a).perp_dot(anchor_of(IVec2::new(column, row)) - a) > 0.0;
                self.marks.extend(
                    sides.clone().map(|side| [block, side | (IS_BEHIND * u32::from(is_behind))]),
                );
                self.cursors[block as usize] += sides.len() as u32;
                most = most.max(self.cursors[block as usize]);
            }
        }
        let what = "sides of edges within 12 × 12 cells of bounce light (make `cell` smaller)";
        check_limit(what, most.into(), MAX_BOUNCE_SIDES.into())
    }

    /// Notes where an edge of a solid passes between the anchors of two blocks in a row.
    fn cross_rows(&mut self, [a, b]: [DVec2; 2], extinction: f64) {
        let first_anchor = anchor_of(IVec2::ZERO);
        let row_after =
            |y: f64| (libm::ceil((y - first_anchor.y) / SIDE) as i32).clamp(0, self.blocks.y);
        for row in row_after(a.y.min(b.y))..row_after(a.y.max(b.y)) {
            let x = a.x + (b.x - a.x) * (anchor_of(IVec2::Y * row).y - a.y) / (b.y - a.y);
            let column = libm::floor((x - first_anchor.x) / SIDE) as i32;
            if (0..self.blocks.x - 1).contains(&column) {
                self.extinctions[(row * self.blocks.x + column) as usize] +=
                    extinction.copysign(b.y - a.y);
            }
        }
    }

    /// Asks the occluders about the last anchor of each row, and works back from there.
    fn sum_extinctions(&mut self, (bounce, grid): (&Bounce, &Grid), occluders: &Occluders<'_>) {
        if occluders.variety().shaded_insides {
            for (row, blocks) in (0..).zip(self.extinctions.chunks_mut(self.blocks.x as usize)) {
                let (last, mut sum) = (anchor_of(IVec2::new(self.blocks.x - 1, row)), 0.0);
                occluders.crossings_right_of(grid.ground(last), |body, rising| {
                    sum += f64::from(body.bounces(bounce.shadow_layers))
                        * f64::from(rising)
                        * extinction_of(body, grid);
                });
                for block in blocks.iter_mut().rev() {
                    sum += *block;
                    *block = if sum > 1e-9 { sum } else { 0.0 };
                }
            }
        }
    }

    /// Appends the blocks and their sides, and returns the address of the first block.
    fn store(&mut self, data: &mut Data) -> Result<u32, Error> {
        const TEXELS: u32 = texels_in::<Side>();
        let (address, texels) =
            data.allocate(self.cursors.len() + self.marks.len() * TEXELS as usize)?;
        let (blocks, sides) = texels.split_at_mut(self.cursors.len());
        let (first_side, mut done) = (address + blocks.len() as u32, 0);
        for ((block, cursor), &extinction) in
            blocks.iter_mut().zip(&mut self.cursors).zip(&self.extinctions)
        {
            let (first, count) = (first_side + done * TEXELS, core::mem::replace(cursor, done));
            let group = count.div_ceil(u32::BITS) * TEXELS;
            *block = bytemuck::cast(SideBlock {
                first,
                end: first + count * TEXELS,
                group,
                extinction: extinction as f32,
            });
            done += count;
        }
        let sides: &mut [Side] = bytemuck::cast_slice_mut(sides);
        for &[block, marked] in &self.marks {
            let (side, cursor) =
                (self.sides[(marked & !IS_BEHIND) as usize], &mut self.cursors[block as usize]);
            let extinction = if marked >= IS_BEHIND { -side.extinction } else { side.extinction };
            sides[*cursor as usize] = Side { extinction, ..side };
            *cursor += 1;
        }
        Ok(address)
    }
}
