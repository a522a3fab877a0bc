//! The pass that joins the rays of one level into those of the next.
//!
//! ```text
//!          .o------o       A ray that falls between two directions of the level below
//!       .-'     .-'        is the mean of both orders of those.
//!     o------o-'
//! ```

use glam::{IVec2, UVec2, Vec4};

use super::{
    floats,
    sweep::{column_and_ray, fade_over, join, rays_at, sweep_holds},
};
use crate::{
    layout::{Bindings, Texel, bounce::Sweep},
    passes::{Pass, Primitives},
};

/// It reads the rays of the level below.
pub(crate) static PASS: Pass = Pass {
    name: "extend",
    wgsl: concat!(include_str!("sweep.wgsl"), include_str!("extend.wgsl")),
    glsl: include_str!("../../shader/generated/extend.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Sweeps(fragment_main),
};

/// One ray of the level below, and then another. `column` is counted from that level's first.
#[inline]
fn path(
    frame: &Bindings<'_>,
    sweep: &Sweep,
    [x, column]: [i32; 2],
    [first, second]: [i32; 2],
    fade: f32,
) -> Vec4 {
    let load = |x, column, ray| {
        frame.inputs[1].floats_at(IVec2::new(x, column * rays_at(sweep.level - 1) + ray))
    };
    let (near, middle) = (load(x, column, first), x + first - (1 << (sweep.level - 1)));
    if sweep_holds(sweep, middle, column + 1) {
        join(near, fade, load(middle, column + 1, second))
    } else {
        near
    }
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let (sweep, texel): (Sweep, _) = (frame.data.get(parameters), texel.as_ivec2());
    let ((column, ray), run) = (column_and_ray(sweep.level, texel.y), 1 << sweep.level);
    let fade = fade_over(frame, 0.5 * IVec2::new(run, ray - run).as_vec2().length());
    let (start, [low, high]) =
        ([texel.x, 2 * (column + sweep.first) - sweep.other_first], [ray / 2, (ray + 1) / 2]);
    floats(
        0.5 * (path(frame, &sweep, start, [low, high], fade)
            + path(frame, &sweep, start, [high, low], fade)),
    )
}
