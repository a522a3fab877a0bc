//! The pass that finds what is near each probe.
//!
//! | Word | What it writes |
//! |---|---|
//! | 0 | The mask of its block's sides that are within its range |
//! | 1 | The mask of those that touch the square between it and the next three probes |
//! | 2 | How fast light dies where it stands |
//! | 3 | The mask of the sides that touch any of the four squares around it |
//!
//! Below those texels, a second for each probe has a narrower mask for each quarter of the directions.

use glam::{IVec2, UVec2, Vec2, Vec4, Vec4Swizzles};

use crate::{
    layout::{
        Bindings, Texel,
        bounce::{ALL_SIDES, BLOCK_ANCHOR, BLOCK_SHIFT, PROBE_RANGE, SKIN},
    },
    passes::{Pass, Primitives},
    shadow::sides::{block_of, narrowed, sides_near},
};

/// Its target is twice as high as the grid.
pub(crate) static PASS: Pass = Pass {
    name: "near",
    wgsl: include_str!("near.wgsl"),
    glsl: include_str!("../../shader/generated/near.frag"),
    features: 0,
    is_float: false,
    primitives: Primitives::Cover(fragment_main),
};

/// How fast light dies in the solids that hold a probe: as at its block's anchor, but for the sides between them.
///
/// Two edges ask the same question of the corner that they share, so a line through it crosses exactly one.
fn extinction_at(frame: &Bindings<'_>, probe: IVec2) -> f32 {
    let anchor = (probe >> BLOCK_SHIFT << BLOCK_SHIFT).as_vec2() + BLOCK_ANCHOR;
    let to_probe = probe.as_vec2() - anchor;
    let crossed = sides_near(frame, probe, ALL_SIDES).filter(|(_, side)| {
        let [a, b] = side.ends.map(|end| end - anchor);
        let is_in_front = (b - a).perp_dot(to_probe - a) < 0.0;
        let straddles = (to_probe.perp_dot(a) > 0.0) != (to_probe.perp_dot(b) > 0.0);
        straddles && is_in_front != (side.extinction > 0.0)
    });
    crossed.fold(block_of(frame, probe).extinction, |sum, (_, side)| sum + side.extinction).max(0.0)
}

/// For each quarter, the bits of a mask whose sides may stop its rays, or let them out of a solid.
fn in_quarters(frame: &Bindings<'_>, probe: IVec2, mask: u32) -> Texel {
    sides_near(frame, probe, mask).fold([0; 4], |masks, (bit, side)| {
        let [a, b] = side.ends.map(|end| end - probe.as_vec2());
        let counts = (b - a).perp_dot(a) >= -2.0 * SKIN * (b - a).abs().element_sum()
            || side.extinction != 0.0;
        // How far it reaches across each diagonal, one way and the other.
        let [one, other] = [a, b].map(|end| Vec2::new(end.x + end.y, end.x - end.y));
        let reaches = Vec4::from((one.max(other), -one.min(other)));
        let within = reaches.xxzz().min(reaches.ywwy()).cmpge(Vec4::splat(-4.0 * SKIN));
        [0, 1, 2, 3]
            .map(|quarter| masks[quarter] | u32::from(counts && within.test(quarter)) << bit)
    })
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, _parameters: u32) -> Texel {
    let (bounce, texel) = (&frame.view.bounce, texel.as_ivec2());
    let probe = texel.with_y(texel.y % bounce.size.y);
    let in_range = narrowed(frame, (probe, ALL_SIDES), probe.as_vec2(), PROBE_RANGE);
    if texel != probe {
        return in_quarters(frame, probe, in_range);
    }
    let around = narrowed(frame, (probe, in_range), probe.as_vec2(), 1.0 + 2.0 * SKIN);
    let in_square = narrowed(frame, (probe, around), probe.as_vec2() + 0.5, 0.5 + 2.0 * SKIN);
    let extinction = if bounce.is_murky != 0 { extinction_at(frame, probe) } else { 0.0 };
    [in_range, in_square, extinction.to_bits(), around]
}
