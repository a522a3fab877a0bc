//! The colour of one pixel of a sprite or a mesh.

use glam::{Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{
    Receiver,
    look::{Paint, shade},
    output::for_target,
    surface::{raise, stand_up, unpack_normal},
};
use crate::{
    Color, Surface, Upright,
    backend::MAPS,
    frame::{
        Bound,
        geometry::{Fragment, MIRRORED},
        material::{
            ADDS, GLOWS, GRAY, GREEN_DOWN, GROUND_NORMALS, HEIGHT_MAPPED, LIT, MASKED_NORMALS,
            NEAREST, NORMAL_MAPPED, OWN_AMBIENT, PackedMaterial, TEXTURED, THREE_QUARTER,
            UNIT_NORMALS, UPRIGHT,
        },
    },
    texture::Sampler,
};

/// What stays the same across a triangle.
pub(crate) struct Shader<'a> {
    pub frame: &'a Bound<'a>,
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
            Some(map) if material.has(TEXTURED) => {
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
        if material.has(GRAY) {
            rgb = Vec3::splat(Color::from(rgb.to_array()).luminance());
        }
        rgb *= tint.xyz();
        if material.has(LIT) {
            rgb = self.lit(rgb, fragment);
        }
        rgb = for_target(rgb, fragment.pixel, self.frame.view.output_steps);
        (rgb * alpha).extend(if material.has(ADDS) { 0.0 } else { alpha })
    }

    fn lit(&self, albedo: Vec3, fragment: &Fragment) -> Vec3 {
        let (material, shine) = (&self.material, &self.material.shine);
        let mapped = |slot: usize, size: Vec2| match self.maps[slot] {
            Some(map) if size.x != 0.0 => self.sample(map, fragment, size).xyz(),
            _ => Vec3::ONE,
        };
        let specular = shine.specular * mapped(3, shine.specular_map_size);
        let emissive = shine.emissive * mapped(4, shine.emissive_map_size);
        let receiver = if material.has(GLOWS) {
            Receiver::Air
        } else if specular == Vec3::ZERO {
            Receiver::Matte
        } else {
            Receiver::Shiny
        };
        let paint = Paint { albedo, specular, emissive };
        shade(self.frame, &paint, &self.surface_of(fragment), receiver)
    }

    fn sample(&self, map: &Sampler, fragment: &Fragment, size: Vec2) -> Vec4 {
        map.sample(self.map_uv(fragment, size), || self.map_level(size))
    }

    /// Where to sample a map of `size` texels, so that nothing outside the region counts.
    fn map_uv(&self, fragment: &Fragment, size: Vec2) -> Vec2 {
        let [least, greatest] = self.material.region;
        let place = fragment.uv * size;
        let place = if self.material.has(NEAREST) { place.floor() + 0.5 } else { place };
        place.max(least * size + 0.5).min(greatest * size - 0.5) / size
    }

    fn map_level(&self, size: Vec2) -> f32 {
        let [across, down] = self.uv_steps.map(|step| (step * size).length_squared());
        0.5 * libm::log2f(across.max(down).max(1.0))
    }

    fn surface_of(&self, fragment: &Fragment) -> Surface {
        let (material, placing) = (&self.material, &self.material.placing);
        let texel = (self.maps[1].filter(|_| material.has(NORMAL_MAPPED)))
            .map(|map| self.sample(map, fragment, material.normal_map_size));
        let normal = texel.filter(|it| it.w >= 0.5 || !material.has(MASKED_NORMALS)).map(|texel| {
            let turned = (fragment.material >= MIRRORED) != material.has(GREEN_DOWN);
            let right = fragment.tangent.normalize_or_zero() * material.normal_strength;
            let axes = Mat2::from_cols(right, if turned { -right.perp() } else { right.perp() });
            unpack_normal(texel.xyz(), axes, material.has(UNIT_NORMALS)).into()
        });
        let mut surface = Surface {
            normal,
            layers: material.layers,
            shadow_layers: placing.shadow_layers,
            owner: placing.owner,
            depth: placing.depth,
            ambient: material.has(OWN_AMBIENT).then(|| placing.ambient.to_array().into()),
            wrap: placing.wrap,
            shininess: material.shine.shininess,
            ..Surface::new(self.frame.view.look.snap(self.frame.view.ground_at(fragment.pixel)))
        };
        if material.has(UPRIGHT) {
            let ground_normals = material.has(GROUND_NORMALS);
            let upright = Upright { foot: placing.foot, top: placing.top, ground_normals };
            stand_up(&mut surface, &upright, self.frame.view.up, self.frame.view.standoff);
        }
        if let Some(map) = self.maps[2].filter(|_| material.has(HEIGHT_MAPPED)) {
            let texel = self.sample(map, fragment, placing.height_map_size).xy();
            raise(
                &mut surface,
                texel,
                placing.height_scale,
                material.has(THREE_QUARTER),
                self.frame.view,
            );
        }
        surface
    }
}
