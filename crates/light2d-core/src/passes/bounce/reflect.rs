//! The pass that adds what the ground and the walls received at the last bounce to what they give off.

use glam::{UVec2, Vec2, Vec3, Vec4};

use super::{floats, patches::patch_at};
use crate::{
    layout::{
        Bindings, Texel,
        bounce::{BRIGHTEST_SOURCE, SKIN},
    },
    passes::{Pass, Primitives},
    shading::bounce::{bounce_at, probe_light},
};

/// It reads the sources of the first bounce.
pub(crate) static PASS: Pass = Pass {
    name: "reflect",
    wgsl: concat!(include_str!("patches.wgsl"), include_str!("reflect.wgsl")),
    glsl: include_str!("../../shader/generated/reflect.frag"),
    features: 0,
    is_float: true,
    primitives: Primitives::Cover(fragment_main),
};

fn fragment_main(frame: &Bindings<'_>, texel: UVec2, _parameters: u32) -> Texel {
    let patch = patch_at(frame, texel.as_ivec2());
    let received = if patch.albedo == Vec3::ZERO {
        Vec3::ZERO
    } else if (texel.y as i32) < frame.view.bounce.patch_row {
        probe_light(frame.probes.load(texel), Vec2::ZERO)
    } else {
        bounce_at(frame, patch.place + patch.normal * (8.0 * SKIN), patch.normal)
    };
    let source = frame.inputs[1].load_floats(texel) + (patch.albedo * received).extend(0.0);
    floats(source.min(Vec4::splat(BRIGHTEST_SOURCE)))
}
