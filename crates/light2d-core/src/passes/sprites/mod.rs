//! The pass that draws sprites and meshes.

pub(crate) mod maps;
#[cfg(test)]
mod tests;
pub(crate) mod vertex;

use glam::{Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};
use maps::{COLOR_MAP, EMISSIVE_MAP, HEIGHT_MAP, SPECULAR_MAP};
use vertex::Fragment;

use super::Pass;
use crate::{
    Color, Surface, Upright,
    layout::{
        Bindings, FeatureFlags,
        material::{MaterialFlags as Flags, PackedMaterial},
    },
    math::transform,
    scene::{MAPS, height::stand_up},
    shading::{
        Receiver,
        look::{SurfaceColors, glow_over, light_on, shade},
        output::for_target,
        surface::{raise, unpack_normal},
    },
    texture::Sampler,
};

pub(crate) static PASS: Pass = Pass {
    name: "sprites",
    wgsl: concat!(
        include_str!("vertex.wgsl"),
        include_str!("host_texture.wgsl"),
        include_str!("maps.wgsl"),
        include_str!("mod.wgsl")
    ),
    glsl: include_str!("../../shader/generated/sprites.frag"),
    features: u32::MAX,
    is_float: false,
    run: None,
};

/// What stays the same across a triangle.
pub(crate) struct Shader<'a> {
    pub frame: &'a Bindings<'a>,
    pub material: PackedMaterial,
    pub maps: [Option<&'a Sampler>; MAPS],
    /// The UV's change along a pixel's two sides.
    pub uv_steps: [Vec2; 2],
}

impl Shader<'_> {
    /// The premultiplied colour at `fragment`, a vertex interpolated to the middle of a pixel.
    pub fn fragment_main(&self, fragment: &Fragment) -> Vec4 {
        let material = &self.material;
        let texel = self.sample(COLOR_MAP, fragment, material.texture_size).unwrap_or(Vec4::ONE);
        let tint = fragment.color;
        let alpha = texel.w * tint.w;
        // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
        if alpha <= 0.0 || alpha < material.alpha_test - 1e-6 {
            return Vec4::ZERO;
        }

        let mut rgb = texel.xyz() / texel.w;
        if material.has(Flags::GRAY) {
            rgb = Vec3::splat(Color::from(rgb.to_array()).luminance());
        }
        rgb *= tint.xyz();
        let in_glow = self.frame.uses(FeatureFlags::GLOW)
            && (fragment.restores_glow || !material.has(Flags::NO_GLOW));
        if material.has(Flags::LIT) || in_glow {
            rgb = self.lit(rgb.extend(texel.w), fragment, in_glow);
        }
        rgb = for_target(rgb, fragment.pixel, self.frame.view.output_conversions);
        (rgb * alpha).extend(if material.has(Flags::ADDS) || fragment.restores_glow {
            0.0
        } else {
            alpha
        })
    }

    /// The colours of a material that may shine. The texture's alpha dims them all later, so a map's own
    /// counts only where it is less than that.
    fn colors_of(&self, albedo: Vec4, fragment: &Fragment) -> SurfaceColors {
        let shine = &self.material.shine;
        let mapped = |map, size| {
            self.sample(map, fragment, size).map_or(Vec3::ONE, |it| it.xyz() / it.w.max(albedo.w))
        };
        SurfaceColors {
            albedo: albedo.xyz(),
            specular: shine.specular * mapped(SPECULAR_MAP, shine.specular_map_size),
            emissive: shine.emissive * mapped(EMISSIVE_MAP, shine.emissive_map_size),
        }
    }

    /// A colour with the light on it, unless it is unlit, and with the glow over it. Its alpha is the
    /// texture's.
    fn lit(&self, albedo: Vec4, fragment: &Fragment, in_glow: bool) -> Vec3 {
        let (frame, look, surface) = (self.frame, &self.frame.view.look, self.surface_of(fragment));
        let glow = if in_glow { glow_over(frame, &surface) } else { Vec3::ZERO };
        let own_glow = if fragment.restores_glow { Vec3::ZERO } else { glow };
        let rgb = if self.material.has(Flags::LIT) {
            let colors = self.colors_of(albedo, fragment);
            let receiver =
                if colors.specular == Vec3::ZERO { Receiver::Matte } else { Receiver::Shiny };
            let total = light_on(frame, &surface, receiver);
            shade(frame, &colors, &surface, (&total, own_glow), self.material.has(Flags::FACTOR))
        } else {
            albedo.xyz() + look.develop(own_glow)
        };
        if fragment.restores_glow { look.develop(glow) * (1.0 - rgb) } else { rgb }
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
            normal,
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
            let upright = Upright { foot: placement.foot, top: placement.top, ground_normals };
            stand_up(&mut surface, &upright, view.up, view.standoff);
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
