//! The pass that narrows each tile's lists down to each of its cells.
//!
//! It tests a light against a cell once, in place of once for each of the cell's 64 pixels and
//! each sprite over them. On a GPU it is a fragment shader, so it runs wherever the rest does.

pub(crate) mod cell_visibility;

use cell_visibility::{CellRays, classify_shadow};
use glam::{UVec2, Vec2, Vec2Swizzles, Vec4, Vec4Swizzles};

use super::{Pass, Primitives};
use crate::{
    layout::{
        Bindings, Data, FeatureFlags, Texel, View,
        billboard::{BILLBOARD_WEDGES, BillboardEntry},
        cell_codes::{ALL_GROUPS, COLORED_UMBRA, ONLY_BILLBOARDS, OUT_OF_REACH, UMBRA, UNSHADOWED},
        light::{CONE_CULLED, HAS_EXTRAS, LIGHT_ADDRESS, LightDetail, PackedLight, PackedSource},
        lists::{Entry, MANY_BLOCKS, PATCHES_IN_A_ROW, PatchTask, TILE_SIDE, record_of},
        shadow::{Bin, EDGE_ADDRESS, PackedShadow},
    },
    math::sqrt,
    shadow::lookup::pseudo_angle,
};

/// Its parameters are a [`PatchTask`] for each patch.
pub(crate) static PASS: Pass = Pass {
    name: "cells",
    wgsl: concat!(include_str!("cell_visibility.wgsl"), include_str!("mod.wgsl")),
    glsl: include_str!("../../shader/generated/cells.frag"),
    features: FeatureFlags::OCCLUDER_DETAIL.union(FeatureFlags::SILHOUETTES).bits(),
    is_float: false,
    primitives: Primitives::Cover(fragment_main),
};

shared_constants! {
    /// From a cell's middle to its side, and a little for the rounding of a ground point.
    const CELL_REACH: f32 = 0.5 + 1.0 / 128.0;
    /// For a squared radius. Rounding grows with the distance, and a light on a wall is nudged.
    const RADIUS_MARGIN: f32 = 1.001;
    /// For the cosine of a cone. It is a thousand roundings of a number near 1.
    const COSINE_MARGIN: f32 = 1e-4;
}

/// A bit for each quarter of the cell around `middle`, which is in cells, that a light's circle may touch.
fn touches(view: &View, middle: Vec2, entry: Entry) -> u32 {
    let side = view.pixels_per_cell * view.to_ground[0].length();
    let offsets =
        (view.in_cells(entry.position) - middle).xxyy() + Vec4::new(0.25, -0.25, 0.25, -0.25);
    let gaps = (offsets.abs() - (CELL_REACH - 0.25)).max(Vec4::ZERO) * (side * entry.inverse_reach);
    let squares = gaps * gaps;
    (squares.xyxy() + squares.zzww()).cmplt(Vec4::splat(RADIUS_MARGIN)).bitmask()
}

/// Whether a light's cone misses a cell.
fn misses(cone: &LightDetail, rays: &CellRays) -> bool {
    let sine = rays.cell_radius() / rays.length;
    let (cosine, along) = (sqrt((1.0 - sine * sine).max(0.0)), rays.axis.dot(cone.cone_axis));
    // The cosine of the angle from the cone's axis to the cell's nearest side.
    let nearest = along * cosine + rays.axis.perp_dot(cone.cone_axis).abs() * sine;
    sine < 1.0 && along < cosine && nearest < cone.cos_outer - COSINE_MARGIN
}

/// Whether a billboard may lie between a cell and the source at `light`, which has some.
fn meets_billboard(data: &Data, shadow: &PackedShadow, light: Vec2, rays: &CellRays) -> bool {
    let (radius, angle) = (rays.cell_radius(), pseudo_angle(rays.axis) + 4.0);
    let fringe = (radius / (rays.length - radius).max(0.5 * radius)).min(2.0) + 1e-3;
    let [first, last] =
        [angle - fringe, angle + fringe].map(|it| (it * (BILLBOARD_WEDGES / 4) as f32) as u32);
    let bins = (first..=last)
        .map(|it| data.get::<Bin>((shadow.address & EDGE_ADDRESS) - 1 - it % BILLBOARD_WEDGES));
    let near = bins
        .filter(|bin| rays.length + radius > bin.lit_until && rays.length - radius < bin.dark_from);
    near.flat_map(|bin| bin.first..bin.first + bin.count).any(|address| {
        let entry: BillboardEntry = data.get(address);
        let offset = entry.position - light;
        let from_axis = offset - rays.axis * offset.dot(rays.axis).clamp(0.0, rays.length);
        from_axis.length() < entry.half_width + radius.max(shadow.source.abs())
    })
}

/// The cell visibility of the entry at `address`. An open cell stands for ground outside it too.
fn classify_light(frame: &Bindings<'_>, address: u32, middle: Vec2, is_open: bool) -> u32 {
    let Bindings { view, data, .. } = *frame;
    let (entry, shadow) = (data.get::<Entry>(address), data.get::<PackedSource>(address).shadow);
    if is_open {
        return if shadow.is_some() || shadow.has_billboards() { ALL_GROUPS } else { UNSHADOWED };
    }
    if touches(view, middle, entry) == 0 {
        return OUT_OF_REACH;
    }
    let sides = view.to_ground.map(|column| column * (view.pixels_per_cell * CELL_REACH));
    let (rays, record) =
        (CellRays::new(entry.position, view.ground_of(middle), sides), record_of(entry));
    if record & CONE_CULLED != 0
        && misses(&data.get::<PackedLight>(record & LIGHT_ADDRESS).detail, &rays)
    {
        return OUT_OF_REACH;
    }
    match classify_shadow(data, &shadow, &rays, entry.inverse_reach.abs()) {
        UMBRA if record & HAS_EXTRAS != 0 => COLORED_UMBRA,
        UNSHADOWED
            if shadow.has_billboards() && meets_billboard(data, &shadow, entry.position, &rays) =>
        {
            ONLY_BILLBOARDS
        }
        code => code,
    }
}

fn descending([a, b, c, d]: Texel) -> Texel {
    let (high, low) = ([a.max(b), c.max(d)], [a.min(b), c.min(d)]);
    let inner = [high[0].min(high[1]), low[0].max(low[1])];
    [high[0].max(high[1]), inner[0].max(inner[1]), inner[0].min(inner[1]), low[0].min(low[1])]
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, tasks: u32) -> Texel {
    let Bindings { view, data, .. } = *frame;
    let patch = texel.y / TILE_SIDE * PATCHES_IN_A_ROW + texel.x / TILE_SIDE;
    let task: PatchTask = data.get(tasks + patch);
    let is_first = patch < view.tile_count;
    let tile = if is_first { patch } else { task.link };
    let cell = UVec2::new(tile % view.tile_columns, tile / view.tile_columns) * TILE_SIDE
        + texel % TILE_SIDE;
    let (cell, [least, greatest]) = (cell.as_vec2(), view.closed_cells);
    let is_open = cell.cmplt(least).any() || cell.cmpgt(greatest).any();

    if is_first && task.address >= MANY_BLOCKS {
        return bytemuck::cast(task);
    }
    if is_first || task.classified == 0 {
        let mut masks = [0; 4];
        for index in 0..task.count {
            let quarters = touches(view, cell + 0.5, data.get(task.address + index))
                | (15 * u32::from(is_open));
            (0..).zip(&mut masks).for_each(|(it, mask)| *mask |= (quarters >> it & 1) << index);
        }
        let count = masks.iter().fold(0, |all, it| all | it);
        return if is_first { bytemuck::cast(PatchTask { count, ..task }) } else { masks };
    }
    let mut codes = [OUT_OF_REACH; 4];
    for (index, code) in (0..task.count).zip(&mut codes) {
        *code = classify_light(frame, task.address + 2 * index, cell + 0.5, is_open) << 2 | index;
    }
    descending(codes)
}
