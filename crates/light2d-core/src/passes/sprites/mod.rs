//! The pass that draws sprites and meshes.

use glam::{Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::Pass;
use crate::{
    Color, Surface, Upright,
    layout::{
        Bindings, FeatureFlags,
        material::{MaterialFlags as Flags, PackedMaterial},
        quad::{Attributes, MIRRORED, Quad, RESTORES_GLOW, SUBPIXELS, Uvs},
    },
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
    wgsl: concat!(include_str!("host_texture.wgsl"), include_str!("mod.wgsl")),
    glsl: include_str!("../../shader/generated/sprites.frag"),
    features: u32::MAX,
    is_float: false,
    run: None,
};

/// What the vertex shader gives for a corner, or that interpolated.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fragment {
    pub pixel: Vec2,
    pub uv: Vec2,
    pub color: Vec4,
    pub tangent: Vec2,
    /// The address of its material.
    pub material: u32,
    pub is_mirrored: bool,
    pub restores_glow: bool,
}

/// The number that is spread over the low bytes of four coordinates.
fn link(coordinates: [u32; 4]) -> u32 {
    u32::from_le_bytes(coordinates.map(|word| word as u8))
}

pub(crate) fn vertex_main(frame: &Bindings<'_>, quad: &Quad, corner: usize) -> Fragment {
    let (base, uvs, attributes) = (frame.view.materials, link(quad.xs), link(quad.ys));
    let Uvs { us, vs } = frame.data.get(base + (uvs & !RESTORES_GLOW));
    let Attributes { color, tangent, material, .. } =
        frame.data.get(base + attributes / 2 + attributes % 2 * 2 * corner as u32);
    let steps = [quad.xs, quad.ys].map(|it| (it[corner].cast_signed() >> 8) as f32);
    Fragment {
        pixel: Vec2::from(steps) / SUBPIXELS,
        uv: Vec2::new(us[corner], vs[corner]),
        color: color.into(),
        tangent,
        material: base + (material & !MIRRORED),
        is_mirrored: material >= MIRRORED,
        restores_glow: uvs >= RESTORES_GLOW,
    }
}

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
        let texel = match self.maps[0] {
            Some(map) if material.has(Flags::TEXTURED) => {
                self.sample(map, fragment, material.texture_size)
            }
            _ => Vec4::ONE,
        };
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
            rgb = self.lit(rgb, fragment, in_glow);
        }
        rgb = for_target(rgb, fragment.pixel, self.frame.view.output_conversions);
        (rgb * alpha).extend(if material.has(Flags::ADDS) || fragment.restores_glow {
            0.0
        } else {
            alpha
        })
    }

    /// The colours of a material that may shine.
    fn colors_of(&self, albedo: Vec3, fragment: &Fragment) -> SurfaceColors {
        let shine = &self.material.shine;
        let mapped = |slot: usize, size: Vec2| match self.maps[slot] {
            Some(map) if size.x != 0.0 => self.sample(map, fragment, size).xyz(),
            _ => Vec3::ONE,
        };
        let specular = shine.specular * mapped(3, shine.specular_map_size);
        SurfaceColors {
            albedo,
            specular,
            emissive: shine.emissive * mapped(4, shine.emissive_map_size),
        }
    }

    /// A colour with the light on it, unless it is unlit, and with the glow over it.
    fn lit(&self, albedo: Vec3, fragment: &Fragment, in_glow: bool) -> Vec3 {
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
            albedo + look.develop(own_glow)
        };
        if fragment.restores_glow { look.develop(glow) * (1.0 - rgb) } else { rgb }
    }

    fn sample(&self, map: &Sampler, fragment: &Fragment, size: Vec2) -> Vec4 {
        map.sample(self.map_uv(fragment, size), || self.map_level(size))
    }

    /// Where to sample a map of `size` texels, so that nothing outside the region counts.
    fn map_uv(&self, fragment: &Fragment, size: Vec2) -> Vec2 {
        let [least, greatest] = self.material.region;
        let place = fragment.uv * size;
        let place = if self.material.has(Flags::NEAREST) { place.floor() + 0.5 } else { place };
        place.max(least * size + 0.5).min(greatest * size - 0.5) / size
    }

    fn map_level(&self, size: Vec2) -> f32 {
        let [across, down] = self.uv_steps.map(|step| (step * size).length_squared());
        0.5 * libm::log2f(across.max(down).max(1.0))
    }

    fn surface_of(&self, fragment: &Fragment) -> Surface {
        let (material, placement) = (&self.material, &self.material.placement);
        let texel = (self.maps[1].filter(|_| material.has(Flags::NORMAL_MAPPED)))
            .map(|map| self.sample(map, fragment, material.normal_map_size));
        let normal =
            texel.filter(|it| it.w >= 0.5 || !material.has(Flags::MASKED_NORMALS)).map(|texel| {
                let turned = fragment.is_mirrored != material.has(Flags::GREEN_DOWN);
                let right = fragment.tangent.normalize_or_zero() * material.normal_strength;
                let axes =
                    Mat2::from_cols(right, if turned { -right.perp() } else { right.perp() });
                unpack_normal(texel.xyz(), axes, material.has(Flags::UNIT_NORMALS)).into()
            });
        let mut surface = Surface {
            normal,
            layers: material.layers,
            shadow_layers: placement.shadow_layers,
            owner: placement.owner,
            depth: placement.depth,
            ambient: material.has(Flags::OWN_AMBIENT).then(|| placement.ambient.to_array().into()),
            wrap: placement.wrap,
            shininess: material.shine.shininess,
            ..Surface::new(self.frame.view.look.snap(self.frame.view.ground_at(fragment.pixel)))
        };
        if material.has(Flags::UPRIGHT) {
            let ground_normals = material.has(Flags::GROUND_NORMALS);
            let upright = Upright { foot: placement.foot, top: placement.top, ground_normals };
            stand_up(&mut surface, &upright, self.frame.view.up, self.frame.view.standoff);
        }
        if let Some(map) = self.maps[2].filter(|_| material.has(Flags::HEIGHT_MAPPED)) {
            let texel = self.sample(map, fragment, placement.height_map_size).xy();
            raise(
                &mut surface,
                texel,
                placement.height_scale,
                material.has(Flags::THREE_QUARTER),
                self.frame.view,
            );
        }
        surface
    }
}
