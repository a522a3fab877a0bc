//! The pass that sums each probe's cones into its [texel](crate::shading::bounce).
//!
//! It merges level 0 on the way, and keeps the halves of that level's cones apart. So a normal map is lit from 16
//! directions.

use core::f32::consts::{FRAC_1_SQRT_2, SQRT_2, TAU};

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::sweep::{fade_over, join, sweep_holds, turned};
use crate::{
    layout::{Bindings, Texel, bounce::Sweep, data::texels_in},
    math::TINY,
    passes::{Pass, Primitives},
    shading::bounce::PROBE_UNIT,
};

/// The angle whose tangent is ½, at which a quarter's inner cones end and its outer ones start, and its sine.
const SPLIT: f32 = 0.463_647_6;
const SINE: f32 = 0.447_213_6;

shared_constants! {
    /// The integrals over a cone of 1, of the cosine and of the sine, as shares of a whole turn.
    const INNER_WIDTH: f32 = SPLIT / TAU;
    const INNER_AHEAD: f32 = SINE / TAU;
    const INNER_ASIDE: f32 = (1.0 - 2.0 * SINE) / TAU;
    const OUTER_WIDTH: f32 = 0.125 - INNER_WIDTH;
    const OUTER_AHEAD: f32 = (FRAC_1_SQRT_2 - SINE) / TAU;
    const OUTER_ASIDE: f32 = (2.0 * SINE - FRAC_1_SQRT_2) / TAU;
}

/// It reads what is near each probe, the rays of level 0 and the cones of level 1. Its parameters are the first and the
/// last probe that are wanted, and then each quarter's [`Sweep`] of level 0.
pub(crate) static PASS: Pass = Pass {
    name: "collect",
    wgsl: concat!(include_str!("sweep.wgsl"), include_str!("collect.wgsl")),
    glsl: include_str!("../../shader/generated/collect.frag"),
    features: 0,
    is_float: false,
    primitives: Primitives::Cover(fragment_main),
};

/// One of the four cones that level 1 has in a quarter, as it is at a probe of level 0.
fn cone_at(frame: &Bindings<'_>, sweep: &Sweep, [x, column]: [i32; 2], cone: i32) -> Vec4 {
    let above = ((column + 1) >> 1) - sweep.other_first;
    if column & 1 == 0 {
        return frame.inputs[2].floats_at(IVec2::new(x, 4 * above + cone));
    }
    let texel = IVec2::new(x, 3 * ((column >> 1) - sweep.first));
    let [nearer, other] = [(cone + 1) / 2, cone / 2 + 1 - cone % 2]
        .map(|ray| through(frame, sweep, texel, ray, [above, cone]));
    0.75 * nearer + 0.25 * other
}

/// A ray of level 0 whose column starts at a texel, and behind it a cone.
fn through(
    frame: &Bindings<'_>,
    sweep: &Sweep,
    texel: IVec2,
    ray: i32,
    [above, cone]: [i32; 2],
) -> Vec4 {
    let x = texel.x + ray - 1;
    let far = if sweep_holds(sweep, x, above) {
        frame.inputs[2].floats_at(IVec2::new(x, 4 * above + cone))
    } else {
        Vec4::ZERO
    };
    let fade = fade_over(frame, if ray == 1 { 1.0 } else { SQRT_2 });
    join(frame.inputs[1].floats_at(texel + IVec2::Y * ray), fade, far)
}

/// The three words of a probe.
fn pack_probe(mean: Vec3, xs: Vec3, ys: Vec3) -> [u32; 3] {
    [0, 1, 2].map(|channel| {
        let mean = mean[channel];
        let byte = |moments: Vec3| {
            (moments[channel] * 127.0 / (mean + TINY) + 128.5).clamp(1.0, 255.0) as u32
        };
        let top = (mean.min(2000.0) * PROBE_UNIT).to_bits() << 4 & 0xffff_0000;
        if mean >= 1.0 / 1_048_576.0 { top | byte(xs) << 8 | byte(ys) } else { 0 }
    })
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let (probe, [first, last]): (_, [IVec2; 2]) = (texel.as_ivec2(), frame.data.get(parameters));
    let [mut mean, mut xs, mut ys] = [Vec3::ZERO; 3];
    for quarter in (0..4).filter(|_| probe.clamp(first, last) == probe) {
        let sweep: Sweep = frame.data.get(parameters + 1 + quarter as u32 * texels_in::<Sweep>());
        let [ahead, aside] = [IVec2::X, IVec2::Y].map(|it| turned(quarter, it));
        let place = [aside.dot(probe) + sweep.rows.x, ahead.dot(probe) - sweep.origin];
        let shares = [
            (OUTER_WIDTH, OUTER_AHEAD, -OUTER_ASIDE),
            (INNER_WIDTH, INNER_AHEAD, -INNER_ASIDE),
            (INNER_WIDTH, INNER_AHEAD, INNER_ASIDE),
            (OUTER_WIDTH, OUTER_AHEAD, OUTER_ASIDE),
        ];
        for (cone, (width, cosine, sine)) in (0..).zip(shares) {
            let seen = cone_at(frame, &sweep, place, cone);
            let light = seen.xyz() + seen.w * frame.view.bounce.sky;
            let Vec2 { x, y } = ahead.as_vec2() * cosine + aside.as_vec2() * sine;
            (mean, xs, ys) = (mean + light * width, xs + light * x, ys + light * y);
        }
    }
    let [red, green, blue] = pack_probe(mean, xs, ys);
    [red, green, blue, frame.inputs[0].load(texel)[1]]
}
