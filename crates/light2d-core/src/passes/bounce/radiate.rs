//! The pass that shares what sprites radiate among the probes.
//!
//! Each sample of a [`Radiator`] goes to those of the four probes around it that it sees, by a tent filter. The
//! samples move with their sprite, so a spark keeps its power wherever it is between the probes.
//!
//! A quad's `xs` are the first probe that it reaches and that after the last. Its first `ys` is the radiator's address.

use glam::{IVec2, Vec2, Vec3, Vec4};

use crate::{
    layout::{
        FeatureFlags,
        bounce::{ALL_SIDES, BRIGHTEST_SOURCE, Radiator, SKIN},
        material::MaterialFlags as Flags,
    },
    math::transform,
    passes::{
        Pass, Primitives,
        sprites::{Shader, maps::COLOR_MAP},
    },
    shadow::sides::{links, narrowed},
    wide::{Wide, Wide2, Wide3},
};

/// Its quads add up.
pub(crate) static PASS: Pass = Pass {
    name: "radiate",
    wgsl: include_str!("radiate.wgsl"),
    glsl: include_str!("../../shader/generated/radiate.frag"),
    features: FeatureFlags::OF_MAPS.bits(),
    is_float: true,
    primitives: Primitives::Radiators,
};

/// The light that a material shows by itself at a sample, times its alpha.
fn own_light(shader: &Shader<'_>, radiator: &Radiator, at: Vec2) -> Vec3 {
    let [color, along, across] =
        [radiator.color, radiator.color_along, radiator.color_across].map(Vec4::from);
    let uv = Wide2::splat(radiator.uv + transform(radiator.uv_steps, at));
    let tint = color + along * at.x + across * at.y;
    let texel = shader.sample(COLOR_MAP, uv).unwrap_or([Wide::ONE; 4]);
    let alpha = texel[3] * tint.w;
    let own = if shader.is_kept(alpha) == 0 {
        Wide3::ZERO
    } else if shader.material.has(Flags::LIT) {
        shader.colors_of(Wide3::ZERO, texel[3], uv).emissive
    } else {
        shader.tinted(texel, Wide3::splat(tint.truncate()))
    };
    (own * alpha).max(0.0).lane(0)
}

pub(crate) fn fragment_main(shader: &Shader<'_>, radiator: &Radiator, probe: IVec2) -> Vec4 {
    let (frame, place, steps) = (shader.frame, probe.as_vec2(), radiator.steps);
    let to_origin = radiator.origin - place;
    let mask = narrowed(frame, (probe, ALL_SIDES), place, 1.0 + 2.0 * SKIN);
    // The samples that may be under its tent.
    let squares = Vec2::from(steps.map(Vec2::length_squared));
    let middle = -Vec2::from(steps.map(|it| it.dot(to_origin))) / squares;
    let spread = Vec2::from(steps.map(|it| it.abs().element_sum())) / squares;
    let (least, greatest) = (middle - spread, middle + spread);
    let between = |from: f32, to: f32| {
        (libm::ceilf(from) as i32..=libm::floorf(to) as i32).map(|it| it as f32)
    };
    let mut sum = Vec3::ZERO;
    for y in between(least.y.max(radiator.rows.x), greatest.y.min(radiator.rows.y)) {
        let span = radiator.span + radiator.span_step * y;
        for x in between(least.x.max(span.x - 0.5), greatest.x.min(span.y + 0.5)) {
            let offset = to_origin + transform(steps, Vec2::new(x, y));
            let tent = (1.0 - offset.abs()).max(Vec2::ZERO).element_product();
            let weight = tent * ((x + 0.5).min(span.y) - (x - 0.5).max(span.x));
            if weight > 0.0
                && links(frame, (probe, mask), place, offset.to_array().map(Vec4::splat)).x == 1.0
            {
                sum += own_light(shader, radiator, Vec2::new(x, y)) * weight;
            }
        }
    }
    (sum * radiator.strength).min(Vec3::splat(BRIGHTEST_SOURCE)).extend(0.0)
}
