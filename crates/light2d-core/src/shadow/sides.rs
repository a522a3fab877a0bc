//! The sides that are near a probe of bounce light, and which points they part.

use glam::{IVec2, Vec2, Vec4};

use crate::{
    layout::{
        Bindings,
        bounce::{BLOCK_SHIFT, SKIN, Side, SideBlock},
        data::texels_in,
    },
    math::{inverse_sqrt, set_bits},
};

shared_constants! {
    /// The weight of a probe that a point within a solid sees outside it. Those on its own side count for more.
    const LEAVING: f32 = 1e-4;
}

pub(crate) fn block_of(frame: &Bindings<'_>, probe: IVec2) -> SideBlock {
    let bounce = &frame.view.bounce;
    let block = probe.as_uvec2().min((bounce.size - 1).as_uvec2()).as_ivec2() >> BLOCK_SHIFT;
    let columns = ((bounce.size.x - 1) >> BLOCK_SHIFT) + 1;
    frame.data.get(bounce.blocks + (block.y * columns + block.x) as u32)
}

/// The sides of a probe's block that a mask picks, each with its bit.
#[inline]
pub(crate) fn sides_near(
    frame: &Bindings<'_>,
    probe: IVec2,
    mask: u32,
) -> impl Iterator<Item = (u32, Side)> {
    let SideBlock { first, end, group, .. } = block_of(frame, probe);
    let groups = set_bits(mask).map(move |bit| (bit, first + bit * group));
    groups.take_while(move |&(_, start)| start < end).flat_map(move |(bit, start)| {
        let addresses = (start..end.min(start + group)).step_by(texels_in::<Side>() as usize);
        addresses.map(move |address| (bit, frame.data.get(address)))
    })
}

/// The bits of a mask whose sides touch a square.
pub(crate) fn narrowed(
    frame: &Bindings<'_>,
    (probe, mask): (IVec2, u32),
    middle: Vec2,
    half_side: f32,
) -> u32 {
    sides_near(frame, probe, mask).fold(0, |touching, (bit, side)| {
        let [a, b] = side.ends.map(|end| end - middle);
        let along = b - a;
        let overlaps = (a + b).abs().cmple(along.abs() + 2.0 * half_side).all();
        let crosses = along.perp_dot(a).abs() <= half_side * along.abs().element_sum();
        touching | u32::from(overlaps && crosses) << bit
    })
}

/// For the line from `start` by each of four offsets: 1 if it is open, a little if it only leaves a solid, and
/// else 0.
///
/// A line meets a side's box unless one of three axes separates them. The skin is left out at the start, so that
/// a point on a wall still sees one of the rooms.
pub(crate) fn links(
    frame: &Bindings<'_>,
    (probe, mask): (IVec2, u32),
    start: Vec2,
    [xs, ys]: [Vec4; 2],
) -> Vec4 {
    sides_near(frame, probe, mask).fold(Vec4::ONE, |open, (_, side)| {
        let [a, b] = side.ends.map(|end| end - start);
        let tangent = (b - a) * inverse_sqrt((b - a).length_squared());
        let half_length = 0.5 * (b - a).dot(tangent) + SKIN;
        // All in the side's own axes, from its middle.
        let (front, aside) = (tangent.perp_dot(a), -0.5 * tangent.dot(a + b));
        let (outwards, sideways) =
            (tangent.y * xs - tangent.x * ys, tangent.x * xs + tangent.y * ys);
        let (sign, weight) = if front > 0.0 { (1.0, 0.0) } else { (-1.0, LEAVING) };
        let reaches = sign * (front + outwards) - SKIN;
        let overlaps = (aside + 0.5 * sideways).abs() - 0.5 * sideways.abs() - half_length;
        let crosses = (front * sideways - aside * outwards).abs()
            - SKIN * sideways.abs()
            - half_length * outwards.abs();
        let parted = reaches.max(overlaps).max(crosses).cmple(Vec4::ZERO);
        Vec4::select(parted, open.min(Vec4::splat(weight)), open)
    })
}
