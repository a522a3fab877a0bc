//! The colours that a material has at a fragment.

use glam::{Vec3, Vec4, Vec4Swizzles};

use super::{
    Shader,
    maps::{EMISSIVE_MAP, SPECULAR_MAP},
    vertex::Fragment,
};
use crate::{Color, layout::material::MaterialFlags as Flags, shading::look::SurfaceColors};

impl Shader<'_> {
    /// Whether a fragment with this alpha, after its tint, is drawn.
    pub fn is_kept(&self, alpha: f32) -> bool {
        // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
        alpha > 0.0 && alpha >= self.material.alpha_test - 1e-6
    }

    /// The straight colour of a texel that is not clear, with its tint.
    pub fn tinted(&self, texel: Vec4, fragment: &Fragment) -> Vec3 {
        let mut rgb = texel.xyz() / texel.w;
        if self.material.has(Flags::GRAY) {
            rgb = Vec3::splat(Color::from(rgb.to_array()).luminance());
        }
        rgb * fragment.color.xyz()
    }

    /// The colours of a material that may shine. The texture's alpha dims them all later, so a map's own
    /// counts only where it is less than that.
    pub fn colors_of(&self, albedo: Vec4, fragment: &Fragment) -> SurfaceColors {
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
}
