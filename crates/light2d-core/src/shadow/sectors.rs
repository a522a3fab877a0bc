//! Lists a light's edges, with masks of those that can shade each of a few directions and distances.
//!
//! The cell pass looks only at the edges in the masks of a cell's sectors and of its ring. Unlike
//! wedges, sectors are bits, and take no sorting or copying.

use glam::{UVec4, Vec4};

use super::{
    Casters, Source,
    wedges::{ANGLE_MARGIN, pseudo_angles},
};
use crate::{
    Error,
    layout::{
        Data, Texel,
        cell_codes::{GROUPS, INDEX_BITS},
        shadow::{BLOCKER, LISTED_EDGES, MASKS, PackedShadow, RINGS, SECTORS, WIDE_EDGES},
    },
    math::ENDLESS,
    wide::{rounded_down, transposed},
};

/// The most edges in a list: as many as a short list can point to.
pub(super) const MOST_LISTED: usize = (1 << INDEX_BITS) - 1;

/// For each unit of pseudo-angle.
pub(crate) const SECTORS_PER_ANGLE: f32 = SECTORS as f32 / 4.0;

/// Appends the casters of a light's source, as a list.
pub(super) fn store_list(
    casters: &Casters,
    source: &Source,
    data: &mut Data,
) -> Result<PackedShadow, Error> {
    let (layers, count) = (casters.layers(), casters.list.len() as u32);
    let wide = !casters.edges().fold(true, |plain, edge| plain & edge.is_plain(layers, ENDLESS));
    let high_half = |height: f32| f32::from_bits(height.to_bits() & 0xffff_0000);
    let mut plain_height = high_half(ENDLESS);
    if wide {
        let heights =
            casters.edges().filter(|edge| edge.role == BLOCKER).map(|edge| high_half(edge.size));
        plain_height =
            heights.filter(|&it| it > 0.0 && it >= source.height).fold(plain_height, f32::min);
    }
    let (address, texels) =
        data.allocate(MASKS as usize + (casters.list.len() << u32::from(wide)))?;
    let (masks, texels) = texels.split_at_mut(MASKS as usize);
    fill_masks(masks, casters, source.reach);
    if wide {
        let pairs = texels.as_chunks_mut::<2>().0.iter_mut();
        pairs.zip(casters.edges()).for_each(|(pair, edge)| *pair = bytemuck::cast(edge));
    } else {
        let ends = casters.edges().map(|edge| bytemuck::cast::<_, Texel>([edge.a, edge.b]));
        texels.iter_mut().zip(ends).for_each(|(texel, ends)| *texel = ends);
    }
    Ok(PackedShadow {
        address: address | LISTED_EDGES | (WIDE_EDGES * u32::from(wide)),
        dimensions: count | count.div_ceil(GROUPS) << 8 | plain_height.to_bits(),
        source: casters.source,
        layers,
    })
}

#[inline]
fn fill_masks(masks: &mut [Texel], casters: &Casters, reach: f32) {
    let (masks, rings) = masks.split_at_mut(SECTORS as usize);
    // An edge's bit is flipped where its sectors start and where they end, in two turns.
    let mut flips = [[0_u32; 4]; 2 * SECTORS as usize];
    let source = Vec4::splat(casters.source);
    for (start, some) in (0..).step_by(4).zip(casters.list.chunks(4)) {
        let caster = |lane: usize| &some[lane.min(some.len() - 1)];
        let ends = |lane| Vec4::from((caster(lane).edge.a, caster(lane).edge.b));
        let [ax, ay, bx, by] = transposed([ends(0), ends(1), ends(2), ends(3)]);
        let near = Vec4::new(caster(0).near, caster(1).near, caster(2).near, caster(3).near);
        // A tangent is more than its angle, and a pseudo-angle grows no faster than an angle.
        let fringe = source / (near * near - source * source).abs().sqrt() + ANGLE_MARGIN;
        let (a, b) = (pseudo_angles(ax, ay), pseudo_angles(bx, by));
        let (low, high) = (a.min(b), a.max(b));
        let wraps = (high - low).cmpgt(Vec4::splat(2.0));
        let (first, last) = (Vec4::select(wraps, high, low), Vec4::select(wraps, low + 4.0, high));
        // So near to half a turn, rounding could have chosen the wrong half.
        let is_narrow = near.cmpgt(source) & (last - first + fringe).cmplt(Vec4::splat(1.85));
        let first = rounded_down(
            Vec4::select(is_narrow, first - fringe, Vec4::splat(0.1)) * SECTORS_PER_ANGLE,
        );
        let last = rounded_down(
            Vec4::select(is_narrow, last + fringe, Vec4::splat(3.9)) * SECTORS_PER_ANGLE,
        );
        let ring = rounded_down(
            (near * (0.99 * RINGS as f32 / reach))
                .clamp(Vec4::splat(0.5), Vec4::splat(RINGS as f32 - 0.5)),
        );
        for lane in 0..some.len() {
            let from = first[lane] % SECTORS;
            let to = from + last[lane].wrapping_sub(first[lane]) + 1;
            let (word, bit) = (start / 32 % 4, 1 << ((start + lane) % 32));
            rings[(ring[lane] % RINGS) as usize][word] |= bit;
            flips[from as usize][word] ^= bit;
            flips[to as usize % flips.len()][word] ^= bit;
        }
    }
    let mut running = UVec4::ZERO;
    for (mask, &flip) in masks.iter_mut().zip(&flips) {
        running ^= UVec4::from(flip);
        *mask = running.into();
    }
    for (mask, &flip) in masks.iter_mut().zip(&flips[SECTORS as usize..]) {
        running ^= UVec4::from(flip);
        *mask = (running | UVec4::from(*mask)).into();
    }
    for ring in 1..RINGS as usize {
        rings[ring] = (UVec4::from(rings[ring]) | UVec4::from(rings[ring - 1])).into();
    }
}
