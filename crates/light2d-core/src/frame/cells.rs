//! The pass that narrows each tile's lists down to each of its cells.
//!
//! It tests a light against a cell once, in place of once for each of the cell's 64 pixels and
//! each sprite over them. On a GPU it is a fragment shader, so it runs wherever the rest does.

use glam::{UVec2, Vec2};

use super::{
    Data, Texel, View,
    lists::{MORE_BLOCKS, TILE_SIDE, Task, record_of},
};
use crate::{
    math::sqrt,
    shading::{
        PackedLight,
        light::{CONE_CULLED, LIGHT_ADDRESS, STYLED},
    },
    shadow::{
        PackedShadow,
        verdict::{Beam, DARK, DIMMED, LIT_UP, UNKNOWN, UNLIT, judge_shadow},
    },
};

/// From a cell's middle to its side, and a little for the rounding of a ground point.
pub(crate) const CELL_REACH: f32 = 0.5 + 1.0 / 128.0;
/// For a squared radius. Rounding grows with the distance, and a light on a wall is nudged.
pub(crate) const RADIUS_MARGIN: f32 = 1.001;

/// Whether a light's circle may touch the cell around `middle`, which is in cells.
fn touches(view: &View, middle: Vec2, [x, y, inverse_radius, _]: [f32; 4]) -> bool {
    let side = view.pixels_per_cell * view.to_ground[0].length();
    let gap = ((view.in_cells(Vec2::new(x, y)) - middle).abs() - CELL_REACH).max(Vec2::ZERO);
    (gap * (side * inverse_radius)).length_squared() < RADIUS_MARGIN
}

/// Whether a light's cone misses a cell.
fn misses((axis, cos_outer): (Vec2, f32), beam: &Beam) -> bool {
    let sine = 1.415 * beam.cell / beam.length;
    let (cosine, along) = (sqrt((1.0 - sine * sine).max(0.0)), beam.axis.dot(axis));
    // The cosine of the angle from the cone's axis to the cell's nearest side.
    let nearest = along * cosine + beam.axis.perp_dot(axis).abs() * sine;
    sine < 1.0 && along < cosine && nearest < cos_outer - 1e-4
}

fn verdict_on(view: &View, data: &Data, address: u32, middle: Vec2, open: bool) -> u32 {
    let (place, shadow): ([f32; 4], PackedShadow) = (data.get(address), data.get(address + 1));
    if open {
        return if shadow.is_some() { UNKNOWN } else { LIT_UP };
    }
    if !touches(view, middle, place) {
        return UNLIT;
    }
    let sides = view.to_ground.map(|column| column * (view.pixels_per_cell * CELL_REACH));
    let beam = Beam::new(Vec2::from_slice(&place), view.ground_of(middle), sides);
    let record = record_of(data.get(address)).unwrap_or(0);
    if record & CONE_CULLED != 0
        && misses(data.get::<PackedLight>(record & LIGHT_ADDRESS).cone(), &beam)
    {
        return UNLIT;
    }
    match judge_shadow(data, &shadow, &beam, place[2].abs()) {
        DARK if record & STYLED != 0 => DIMMED,
        verdict => verdict,
    }
}

/// The texel of a patch for the cell at `within` in its tile.
pub(crate) fn fragment_main(view: &View, data: &Data, patch: u32, within: UVec2) -> Texel {
    let task: Task = data.get(view.patches + patch);
    let is_first = patch < view.tile_count;
    let tile = if is_first { patch } else { task.link };
    let cell = UVec2::new(tile % view.tile_columns, tile / view.tile_columns) * TILE_SIDE + within;
    let (cell, [least, greatest]) = (cell.as_vec2(), view.closed_cells);
    let open = cell.cmplt(least).any() || cell.cmpgt(greatest).any();

    if is_first || task.judged == 0 {
        let place = |index| data.get((task.address & !MORE_BLOCKS) + index);
        let reaching = (0..task.count).filter(|&it| open || touches(view, cell + 0.5, place(it)));
        return bytemuck::cast(Task { count: reaching.map(|index| 1 << index).sum(), ..task });
    }
    let mut verdicts = [UNLIT; 4];
    for (index, word) in (0..task.count).zip(&mut verdicts) {
        *word = verdict_on(view, data, task.address + 2 * index, cell + 0.5, open) << 2 | index;
    }
    verdicts.sort_unstable_by(|one, other| other.cmp(one));
    verdicts
}
