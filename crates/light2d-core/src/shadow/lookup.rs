//! The way from a surface to the edges that can shade it.

use glam::{Vec2, Vec4};

use super::{
    billboard::past_billboards,
    short_list::past_short_list,
    visibility::{WideRays, visibility},
    wedges::pseudo_angles,
};
use crate::{
    Surface,
    layout::{
        Bindings, Data,
        billboard::BILLBOARD_WEDGES,
        cell_codes::{ALL_GROUPS, FIRST_GROUP, ONLY_BILLBOARDS, SHORT_LIST, UNSHADOWED},
        light::PackedSun,
        shadow::{Bin, EDGE_ADDRESS, PackedShadow, SunGrid},
    },
    math::set_bits,
    scene::Packet,
    wide::{Mask, Wide, Wide2, Wide3, each_lane},
};

/// Grows with the angle of `offset`, from 0 to 4 in a whole turn, and needs no arc tangent.
pub(crate) fn pseudo_angle(offset: Vec2) -> f32 {
    pseudo_angles(Vec4::splat(offset.x), Vec4::splat(offset.y)).x
}

/// A source as a packet sees it.
pub(crate) struct Lookup {
    shadow: PackedShadow,
    rays: WideRays,
    /// Only a sun has one.
    grid: Option<SunGrid>,
}

impl Lookup {
    /// How far each surface is from a light, or along a sun's rays.
    fn depths(&self) -> &Wide {
        if self.grid.is_some() { &self.rays.offset.y } else { &self.rays.length }
    }
}

/// `to_light` leads from each surface to the middle of the source.
#[inline(always)]
pub(crate) fn look_up_light(shadow: PackedShadow, to_light: Wide3, packet: &Packet<'_>) -> Lookup {
    Lookup {
        shadow,
        rays: WideRays::to_light(to_light, shadow.source, packet.position),
        grid: None,
    }
}

pub(crate) fn look_up_sun(sun: &PackedSun, packet: &Packet<'_>) -> Lookup {
    let rays = WideRays::to_sun(sun.toward, sun.slant, sun.shadow.source, packet.position);
    Lookup { shadow: sun.shadow, rays, grid: Some(sun.grid) }
}

/// The number of the bin that holds the start of each lane's rays, for a source whose edges are in bins.
#[inline(always)]
fn bin_numbers(Lookup { shadow, grid, rays }: &Lookup) -> Wide {
    let dimensions = f32::from_bits(shadow.dimensions);
    let Some(grid) = grid else {
        let [xs, ys] = [rays.toward.x.0, rays.toward.y.0];
        return Wide([pseudo_angles(-xs[0], -ys[0]), pseudo_angles(-xs[1], -ys[1])]) * dimensions;
    };
    let place = Wide2 { x: -rays.offset.x, y: rays.offset.y + rays.slack };
    let place = (place - Wide2::splat(grid.corner)) * Wide2::splat(grid.squares_per_unit);
    let square = place.clamp(Vec2::ZERO, Vec2::splat(dimensions.max(1.0) - 1.0)).floor();
    square.y * dimensions + square.x
}

#[inline(always)]
fn bin_of(data: &Data, shadow: &PackedShadow, number: f32) -> Bin {
    data.get((shadow.address & EDGE_ADDRESS) + number as u32)
}

/// Where a cell's visibility rests on edges being plain that a surface may see over.
#[inline(always)]
fn is_too_high(shadow: &PackedShadow, cell_visibility: u32, height: Wide) -> Mask {
    let rests_on_plain = shadow.is_listed() && !(UNSHADOWED..SHORT_LIST).contains(&cell_visibility);
    if rests_on_plain { height.cmpge(Wide::splat(shadow.plain_height())) } else { Mask::FALSE }
}

/// The share of a source that some lanes of a packet see, past the edges that the cell pass chose or
/// those of a bin.
#[inline(always)]
pub(crate) fn walk_shadow(
    data: &Data,
    lookup: &Lookup,
    cell_visibility: u32,
    (packet, lanes): (&Packet<'_>, u32),
) -> Wide3 {
    let shadow = &lookup.shadow;
    if packet.shared().shadow_layers & shadow.layers == 0
        || matches!(cell_visibility, UNSHADOWED | ONLY_BILLBOARDS)
    {
        return Wide3::ONE;
    }
    let ((open, is_wrong), groups) = match cell_visibility {
        ..UNSHADOWED => ((Wide::ZERO, Mask::FALSE), ALL_GROUPS),
        SHORT_LIST.. => {
            (past_short_list(&lookup.rays, cell_visibility, (data, shadow)), ALL_GROUPS)
        }
        _ => ((Wide::ZERO, Mask::TRUE), cell_visibility),
    };
    let must_walk = is_wrong | is_too_high(shadow, cell_visibility, packet.height);
    match must_walk.bitmask() & lanes {
        0 => Wide3::gray(open),
        lanes => Wide3::select(
            must_walk,
            walk_edges(data, lookup, groups, (packet, lanes)),
            Wide3::gray(open),
        ),
    }
}

/// The long way, past some groups of a list or the edges of a bin.
#[inline(never)]
fn walk_edges(
    data: &Data,
    lookup: &Lookup,
    groups: u32,
    (packet, lanes): (&Packet<'_>, u32),
) -> Wide3 {
    let shadow = &lookup.shadow;
    if shadow.is_listed() {
        let [count, group] = shadow.counts();
        return Wide3::one_by_one(lanes, |lane| {
            let chosen = set_bits(groups / FIRST_GROUP)
                .flat_map(|bit| bit * group..count.min((bit + 1) * group));
            let edges = chosen.map(|index| shadow.listed(data, index));
            visibility(&lookup.rays.lane(lane), packet.surface(lane), edges, false)
        });
    }
    let (numbers, depths) = (bin_numbers(lookup), lookup.depths());
    let (mut lit, mut dark) = (0, 0);
    for lane in each_lane(lanes) {
        let bin = bin_of(data, shadow, numbers[lane]);
        lit |= u32::from(depths[lane] <= bin.lit_until) << lane;
        dark |= u32::from(depths[lane] > bin.dark_from) << lane;
    }
    let walked = Wide3::one_by_one(lanes & !(lit | dark), |lane| {
        let bin = bin_of(data, shadow, numbers[lane]);
        let edges = (0..bin.count).map(|it| shadow.edge(data, bin.first, it));
        visibility(&lookup.rays.lane(lane), packet.surface(lane), edges, true)
    });
    Wide3::select(Mask::of(lit), Wide3::ONE, walked)
}

/// The share of a source that some lanes of a packet see past its silhouettes.
#[inline(always)]
pub(crate) fn past_silhouettes(
    frame: &Bindings<'_>,
    lookup: &Lookup,
    (packet, lanes): (&Packet<'_>, u32),
) -> Wide {
    let mut open = Wide::ONE;
    if lookup.shadow.has_billboards() {
        for lane in each_lane(lanes) {
            open[lane] = past_table(frame, lookup, lane, packet.surface(lane));
        }
    }
    open
}

#[inline(never)]
fn past_table(frame: &Bindings<'_>, lookup: &Lookup, lane: usize, surface: &Surface) -> f32 {
    let rays = &lookup.rays.lane(lane);
    let index = if lookup.grid.is_some() {
        frame.view.tile_of(frame.view.cell_at(surface.position.into()))
    } else {
        (pseudo_angle(-rays.toward) * (BILLBOARD_WEDGES / 4) as f32) as u32 % BILLBOARD_WEDGES
    };
    let bin = frame.data.get((lookup.shadow.address & EDGE_ADDRESS) - 1 - index);
    past_billboards(frame.data, bin, rays, lookup.depths()[lane], surface)
}
