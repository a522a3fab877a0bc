//! The pass that draws sprites and meshes.

mod colors;
pub(crate) mod maps;
#[cfg(test)]
mod tests;
pub(crate) mod vertex;

use glam::{Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};
use maps::{COLOR_MAP, HEIGHT_MAP};
use vertex::Fragment;

use super::{Pass, Primitives};
use crate::{
    Surface, Upright,
    layout::{
        Bindings, FeatureFlags,
        material::{MaterialFlags as Flags, PackedMaterial, Placement},
    },
    math::transform,
    scene::{MAPS, height::stand_on},
    shading::{
        Receiver,
        fog::{fogged, seen_now},
        look::{glow_over, light_on, shade},
        output::for_target,
        surface::{raise, unpack_normal},
    },
    texture::Sampler,
};

shared_constants! {
    /// The source of a bloom is kept below this, so that many sprites that add up still fit a 16-bit float.
    const BRIGHTEST_BLOOM: f32 = 1000.0;
}

/// What any pass needs to read a material's maps.
pub(super) const MAPS_WGSL: &str = concat!(
    include_str!("fragment.wgsl"),
    include_str!("slots.wgsl"),
    include_str!("maps.wgsl"),
    include_str!("host_texture.wgsl"),
    include_str!("colors.wgsl"),
);

pub(crate) static PASS: Pass = Pass {
    name: "sprites",
    wgsl: concat!(include_str!("vertex.wgsl"), include_str!("mod.wgsl")),
    glsl: include_str!("../../shader/generated/sprites.frag"),
    features: u32::MAX,
    is_float: false,
    primitives: Primitives::Sprites,
};

/// What stays the same across a triangle.
pub(crate) struct Shader<'a> {
    pub frame: &'a Bindings<'a>,
    pub material: PackedMaterial,
    pub maps: [Option<&'a Sampler>; MAPS],
    /// The UV's change along a pixel's two sides.
    pub uv_steps: [Vec2; 2],
    /// Whether it is drawn as the source of a bloom.
    pub for_bloom: bool,
}

impl Shader<'_> {
    /// The premultiplied colour at `fragment`, a vertex interpolated to the middle of a pixel.
    pub fn fragment_main(&self, fragment: &Fragment) -> Vec4 {
        let material = &self.material;
        let untextured = || {
            if material.has(Flags::IS_BLOOM) { self.bloom_at(fragment.pixel) } else { Vec4::ONE }
        };
        let texel =
            self.sample(COLOR_MAP, fragment, material.texture_size).unwrap_or_else(untextured);
        let mut alpha = texel.w * fragment.color.w;
        if !self.is_kept(alpha) {
            return Vec4::ZERO;
        }

        let mut rgb = self.tinted(texel, fragment);
        let in_glow = self.frame.uses(FeatureFlags::GLOW)
            && (fragment.restores_glow || !material.has(Flags::NO_GLOW));
        let in_fog = self.frame.uses(FeatureFlags::FOG) && !material.has(Flags::SHOWN_IN_FOG);
        if material.has(Flags::LIT) || in_glow || in_fog {
            let shaded = self.lit(rgb.extend(texel.w), fragment, in_glow, in_fog);
            (rgb, alpha) = (shaded.xyz(), alpha * shaded.w);
        }
        rgb = if self.for_bloom {
            rgb.max(Vec3::ZERO).min(Vec3::splat(BRIGHTEST_BLOOM))
        } else {
            for_target(rgb, fragment.pixel, self.frame.view.output_conversions)
        };
        (rgb * alpha).extend(if material.has(Flags::ADDS) || fragment.restores_glow {
            0.0
        } else {
            alpha
        })
    }

    /// The frame's bloom at a pixel.
    fn bloom_at(&self, pixel: Vec2) -> Vec4 {
        let last = self.frame.view.half_size.ceil() - 1.0;
        let place = (0.5 * pixel - 0.25).min(last);
        let texel =
            |offset: Vec2| self.frame.inputs[0].load_floats((place + offset).min(last).as_uvec2());
        let [top, bottom] =
            [Vec2::ZERO, Vec2::Y].map(|it| texel(it).lerp(texel(it + Vec2::X), place.fract().x));
        top.lerp(bottom, place.fract().y)
    }

    /// A colour with the light on it, unless it is unlit, and with the glow and the fog over it. It takes the
    /// texture's alpha, and gives the share of that which the fog leaves.
    fn lit(&self, albedo: Vec4, fragment: &Fragment, in_glow: bool, in_fog: bool) -> Vec4 {
        let (frame, look, surface) = (self.frame, &self.frame.view.look, self.surface_of(fragment));
        let seen = if in_fog { seen_now(frame, &surface) } else { 1.0 };
        let glow = if in_glow && seen > 0.0 { glow_over(frame, &surface) } else { Vec3::ZERO };
        let own_glow = if fragment.restores_glow { Vec3::ZERO } else { glow };
        let rgb = if self.material.has(Flags::LIT) && seen > 0.0 {
            let colors = self.colors_of(albedo, fragment);
            let receiver =
                if colors.specular == Vec3::ZERO { Receiver::Matte } else { Receiver::Shiny };
            let total = light_on(frame, &surface, receiver);
            shade(
                frame,
                &colors,
                &surface,
                (&total, own_glow),
                self.material.has(Flags::FACTOR),
                self.for_bloom,
            )
        } else {
            albedo.xyz() + look.develop(own_glow, self.for_bloom)
        };
        let rgb = if fragment.restores_glow {
            look.develop(glow, self.for_bloom) * (1.0 - rgb)
        } else {
            rgb
        };
        if !in_fog {
            return rgb.extend(1.0);
        }
        // What only changes the colour under it has nothing to change where that is fogged.
        let fades_out =
            self.material.flags.intersects(Flags::HIDDEN_BY_FOG | Flags::FACTOR | Flags::ADDS)
                || fragment.restores_glow;
        if fades_out {
            rgb.extend(seen)
        } else {
            fogged(frame, rgb, albedo.xyz(), &surface, seen).extend(1.0)
        }
    }

    fn surface_of(&self, fragment: &Fragment) -> Surface {
        let (view, material, placement) =
            (self.frame.view, &self.material, &self.material.placement);
        let normal = self.normal_texel(fragment).map(|texel| {
            let turned = fragment.is_mirrored != material.has(Flags::GREEN_DOWN);
            let right = fragment.tangent.normalize_or_zero() * material.normal_strength;
            let axes = Mat2::from_cols(right, if turned { -right.perp() } else { right.perp() });
            unpack_normal(texel, axes, material.has(Flags::UNIT_NORMALS)).into()
        });
        let drawn = view.ground_at(fragment.pixel) + transform(view.to_ground, fragment.shift);
        let mut surface = Surface {
            normal: normal.or(material.has(Flags::FLAT_NORMALS).then_some(Vec3::Z.into())),
            layers: material.layers,
            shadow_layers: placement.shadow_layers,
            owner: placement.owner,
            depth: placement.depth,
            ambient: material.has(Flags::OWN_AMBIENT).then(|| placement.ambient.to_array().into()),
            wrap: placement.wrap,
            shininess: material.shine.shininess,
            ..Surface::new(view.look.snap(drawn))
        };
        if material.has(Flags::UPRIGHT) {
            let ground_normals = material.has(Flags::GROUND_NORMALS);
            let &Placement { foot, top, corner, slopes, .. } = placement;
            let upright = Upright {
                foot,
                top,
                ground_normals,
                corner,
                slopes: slopes.into(),
                relative: false,
            };
            stand_on(&mut surface, &upright, view.up, view.standoff, view.stretch);
        }
        if let Some(filtered) = self.sample(HEIGHT_MAP, fragment, placement.height_map_size) {
            if material.has(Flags::THREE_QUARTER) {
                raise(
                    &mut surface,
                    filtered.xy(),
                    &self.height_texel(fragment, drawn),
                    placement.height_scale,
                    view,
                );
            } else {
                surface.height = filtered.x.clamp(0.0, 1.0) * placement.height_scale;
            }
        }
        surface
    }
}
