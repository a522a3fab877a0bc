//! The pass that tests the shortest rays against the sides.
//!
//! It fills level 1 and level 0. Rays of level 1 could be joined from level 0's, but they would zigzag, and gather
//! a twentieth too much from the ground. So level 0 is needed only on the columns that level 1 lacks, and has no others.

use glam::{IVec2, UVec2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{
    floats,
    patches::patch_texel,
    sweep::{column_and_ray, fade_over, sweep_probe, turned},
};
use crate::{
    layout::{
        Bindings, Texel,
        bounce::{SKIN, Side, Sweep},
    },
    math::{TINY, inverse_sqrt},
    passes::{Pass, Primitives},
    shadow::sides::{links, sides_near},
};

/// It reads what is near each probe, and the sources.
pub(crate) static PASS: Pass = Pass {
    name: "trace",
    wgsl: concat!(
        include_str!("sweep.wgsl"),
        include_str!("patches.wgsl"),
        include_str!("trace.wgsl")
    ),
    glsl: include_str!("../../shader/generated/trace.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Sweeps(fragment_main),
};

/// The share of a ray at which it enters a side's box, or over 1 if it does not. The side's ends are relative to
/// its start.
fn meet([a, b]: [Vec2; 2], way: Vec2) -> f32 {
    let tangent = (b - a) * inverse_sqrt((b - a).length_squared());
    let by = Vec2::new(tangent.perp_dot(way), tangent.dot(way));
    let per_unit = 1.0 / Vec2::select(by.cmpeq(Vec2::ZERO), Vec2::splat(1e-12), by);
    let one = (Vec2::new(tangent.perp_dot(a), tangent.dot(a)) - SKIN) * per_unit;
    let other = (Vec2::new(tangent.perp_dot(a), tangent.dot(b)) + SKIN) * per_unit;
    let enter = one.min(other).max_element().max(0.0);
    if enter <= one.max(other).min_element() { enter } else { 2.0 }
}

/// The light of one of a side's patches, unless a wall is in the way. `place` is along it, in patches.
fn patch_light(frame: &Bindings<'_>, side: &Side, index: f32, place: f32) -> Option<Vec3> {
    let texel = (0.0..side.patches).contains(&index).then(|| side.first_patch + index as u32)?;
    let source = frame.inputs[1].floats_at(patch_texel(frame, texel));
    let (before, aside) = (libm::floorf(source.w / 32.0), (place - index - 0.5) * 31.0);
    (-before..=source.w - 32.0 * before).contains(&aside).then_some(source.xyz())
}

/// The light that leaves a side at a point.
fn wall_light(frame: &Bindings<'_>, side: &Side, point: Vec2) -> Vec3 {
    let [a, b] = side.ends;
    let place = (point - a).dot(b - a) / (b - a).length_squared() * side.patches;
    // The ends of its skin may stick into another room, so they are black.
    if !(0.0..side.patches).contains(&place) {
        return Vec3::ZERO;
    }
    let own = libm::floorf(place);
    let next = own + if place - own < 0.5 { -1.0 } else { 1.0 };
    [own, next].into_iter().find_map(|it| patch_light(frame, side, it, place)).unwrap_or_default()
}

/// What the ground gives off at a probe, or halfway between two.
fn ground_light(frame: &Bindings<'_>, near: (IVec2, u32), place: Vec2) -> Vec3 {
    let at = |probe: Vec2| {
        frame.inputs[1].floats_at(probe.as_ivec2().clamp(IVec2::ZERO, frame.view.bounce.size - 1))
    };
    let (light, half_way) = (at(place.floor()).xyz(), place.fract_gl());
    if half_way == Vec2::ZERO {
        return light;
    }
    let signs = Vec4::new(-1.0, 1.0, 1.0, 1.0);
    let weights = links(frame, near, place, [signs * half_way.x, signs * half_way.y]);
    (light * weights.x + at(place.ceil()).xyz() * weights.y) / (weights.x + weights.y + TINY)
}

/// The mean of what is left of light, over the distances up to this one.
fn mean_fade(frame: &Bindings<'_>, distance: f32) -> f32 {
    let depth = distance * frame.view.bounce.inverse_reach;
    if depth < 0.01 { 1.0 - 0.5 * depth } else { (1.0 - fade_over(frame, distance)) / depth }
}

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, parameters: u32) -> Texel {
    let (sweep, texel): (Sweep, _) = (frame.data.get(parameters), texel.as_ivec2());
    let (run, (column, ray)) = (sweep.level + 1, column_and_ray(sweep.level, texel.y));
    let probe = sweep_probe(&sweep, 2 * (column + sweep.first) + 1 - sweep.level, texel.x);
    let (start, way) =
        (probe.as_vec2(), turned(sweep.quarter, IVec2::new(run, ray - run)).as_vec2());
    let [mask, _, extinction, _] = frame.inputs[0].load(probe.as_uvec2());

    // Where it stops, and where it leaves a solid in which light dies.
    let (mut stop, mut leave, mut hit) = (2.0, 1.0_f32, None);
    let of_quarters = frame.inputs[0].load((probe + IVec2::Y * frame.view.bounce.size).as_uvec2());
    for (_, side) in sides_near(frame, probe, of_quarters[sweep.quarter as usize]) {
        let ends @ [a, b] = side.ends.map(|end| end - start);
        let (share, faces) = (meet(ends, way), (b - a).perp_dot(way) >= 0.0);
        if faces && share < stop {
            (stop, hit) = (share, Some(side));
        } else if !faces && side.extinction != 0.0 {
            leave = leave.min(share);
        }
    }

    let (span, mut light) = (way.length(), Vec3::ZERO);
    let murk = |share: f32| libm::expf(-f32::from_bits(extinction) * span * share.min(leave));
    if frame.view.bounce.patch_row != 0 {
        let (mut before, mut done) = (frame.inputs[1].floats_at(probe).xyz(), 0.0);
        while done < stop.min(1.0) {
            let end = stop.min(done + 1.0 / run as f32);
            let next = if end < stop {
                ground_light(frame, (probe, mask), start + way * end)
            } else {
                before
            };
            let stretch = (end - done) * span;
            let left = mean_fade(frame, stretch)
                * fade_over(frame, done * span)
                * murk(0.5 * (done + end));
            light += (before + next) * (0.5 * stretch * left);
            (before, done) = (next, end);
        }
    }
    if let Some(side) = hit.filter(|_| stop <= 1.0 && stop > 0.0) {
        light += wall_light(frame, &side, start + way * stop)
            * (fade_over(frame, stop * span) * murk(stop));
    }
    floats(light.extend(if stop > 1.0 { murk(1.0) } else { 0.0 }))
}
