//! The pass that finds what is near each probe.
//!
//! | Word | What it writes |
//! |---|---|
//! | 0 | The mask of its block's sides that are within its range |
//! | 1 | The mask of those that touch the square between it and the next three probes |
//! | 2 | How fast light dies where it stands |

use glam::{IVec2, UVec2};

use crate::{
    layout::{
        Bindings, Texel,
        bounce::{ALL_SIDES, BLOCK_ANCHOR, BLOCK_SHIFT, PROBE_RANGE, SKIN},
    },
    passes::{Pass, Primitives},
    shadow::sides::{block_of, narrowed, sides_near},
};

/// Its parameter is 1 if light dies in any solid.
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

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let (probe, place) = (texel.as_ivec2(), texel.as_vec2());
    let in_range = narrowed(frame, (probe, ALL_SIDES), place, PROBE_RANGE);
    let in_square = narrowed(frame, (probe, in_range), place + 0.5, 0.5 + 2.0 * SKIN);
    let extinction =
        if frame.words(parameters)[0] != 0 { extinction_at(frame, probe) } else { 0.0 };
    [in_range, in_square, extinction.to_bits(), 0]
}
