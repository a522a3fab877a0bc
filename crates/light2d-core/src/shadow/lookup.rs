//! The way from a surface to the edges that can shade it.

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::{
    billboard::past_billboards,
    short_list::{indices, past_short_list},
    visibility::{Rays, visibility},
    wedges::pseudo_angles,
};
use crate::{
    Surface,
    layout::{
        Bindings, Data,
        billboard::BILLBOARD_WEDGES,
        cell_codes::{ALL_GROUPS, FIRST_GROUP, ONLY_BILLBOARDS, SHORT_LIST, UNSHADOWED},
        light::PackedSun,
        shadow::{Bin, EDGE_ADDRESS, PackedShadow},
    },
    math::set_bits,
};

/// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
pub(crate) fn pseudo_angle(offset: Vec2) -> f32 {
    pseudo_angles(Vec4::splat(offset.x), Vec4::splat(offset.y)).x
}

/// A source as one surface sees it.
pub(crate) struct Lookup {
    shadow: PackedShadow,
    rays: Rays,
    /// The square of a sun's grid that holds the surface.
    square: Option<u32>,
    /// How far the surface is from a light, or along a sun's rays.
    depth: f32,
}

/// `to_light` leads from the surface to the middle of the source.
pub(crate) fn look_up_light(shadow: PackedShadow, to_light: Vec3, surface: &Surface) -> Lookup {
    let rays = Rays::to_light(to_light, shadow.source, surface);
    Lookup { shadow, square: None, depth: rays.length, rays }
}

pub(crate) fn look_up_sun(sun: &PackedSun, surface: &Surface) -> Lookup {
    let rays = Rays::to_sun(sun.toward, sun.slant, sun.shadow.source, surface);
    let side = (f32::from_bits(sun.shadow.dimensions) as u32).max(1);
    let place = sun.grid.in_squares(Vec2::new(-rays.offset.x, rays.offset.y + rays.slack));
    let square = place.as_uvec2().min(UVec2::splat(side - 1));
    Lookup {
        shadow: sun.shadow,
        square: Some(square.y * side + square.x),
        depth: rays.offset.y,
        rays,
    }
}

/// The bin that holds the surface, for a source whose edges are in bins.
fn bin_of(data: &Data, Lookup { shadow, rays, square, .. }: &Lookup) -> Bin {
    let wedge = || (pseudo_angle(-rays.toward) * f32::from_bits(shadow.dimensions)) as u32;
    data.get((shadow.address & EDGE_ADDRESS) + square.unwrap_or_else(wedge))
}

/// Whether a cell's visibility rests on edges being plain that a surface may see over.
fn is_too_high(shadow: &PackedShadow, cell_visibility: u32, surface: &Surface) -> bool {
    shadow.is_listed()
        && surface.height >= shadow.plain_height()
        && !(UNSHADOWED..SHORT_LIST).contains(&cell_visibility)
}

/// The share of a source that a surface sees, past the edges that the cell pass chose or those of a bin.
pub(crate) fn walk_shadow(
    data: &Data,
    lookup: &Lookup,
    mut cell_visibility: u32,
    surface: &Surface,
) -> Vec3 {
    let Lookup { shadow, rays, .. } = lookup;
    if surface.shadow_layers & shadow.layers == 0
        || [UNSHADOWED, ONLY_BILLBOARDS].contains(&cell_visibility)
    {
        return Vec3::ONE;
    }
    if is_too_high(shadow, cell_visibility, surface) {
        cell_visibility = ALL_GROUPS;
    }
    if cell_visibility < UNSHADOWED {
        return Vec3::ZERO;
    }
    if cell_visibility >= SHORT_LIST {
        let edges = indices(cell_visibility).map(|index| shadow.listed(data, index));
        if let Some(open) = past_short_list(rays, edges) {
            return Vec3::splat(open);
        }
        cell_visibility = ALL_GROUPS;
    }
    if shadow.is_listed() {
        let [count, group] = shadow.counts();
        let chosen = set_bits(cell_visibility / FIRST_GROUP)
            .flat_map(|bit| bit * group..count.min((bit + 1) * group));
        return visibility(rays, surface, chosen.map(|index| shadow.listed(data, index)), false);
    }
    let bin = bin_of(data, lookup);
    if lookup.depth <= bin.lit_until {
        return Vec3::ONE;
    }
    if lookup.depth > bin.dark_from {
        return Vec3::ZERO;
    }
    visibility(rays, surface, (0..bin.count).map(|it| shadow.edge(data, bin.first, it)), true)
}

/// The share of a source that a surface sees past its silhouettes.
pub(crate) fn past_silhouettes(frame: &Bindings<'_>, lookup: &Lookup, surface: &Surface) -> f32 {
    if !lookup.shadow.has_billboards() {
        return 1.0;
    }
    let wedge = (pseudo_angle(-lookup.rays.toward) * (BILLBOARD_WEDGES / 4) as f32) as u32
        % BILLBOARD_WEDGES;
    let index = lookup
        .square
        .map_or(wedge, |_| frame.view.tile_of(frame.view.cell_at(surface.position.into())));
    let bin = frame.data.get((lookup.shadow.address & EDGE_ADDRESS) - 1 - index);
    past_billboards(frame.data, bin, &lookup.rays, lookup.depth, surface)
}
