//! The colours that a material has at a fragment.

use glam::Vec3;

use super::{
    Shader,
    maps::{EMISSIVE_MAP, SPECULAR_MAP},
};
use crate::{
    Color,
    layout::material::MaterialFlags as Flags,
    shading::look::SurfaceColors,
    wide::{Wide, Wide2, Wide3},
};

impl Shader<'_> {
    /// A bit for each lane that is drawn, by its alpha after its tint.
    #[inline(always)]
    pub fn is_kept(&self, alpha: Wide) -> u32 {
        // A tint's alpha of exactly the threshold is interpolated to just below it here and there.
        let least = Wide::splat(self.material.alpha_test - 1e-6);
        (alpha.cmpgt(Wide::ZERO) & alpha.cmpge(least)).bitmask()
    }

    /// The straight colours of texels that are not clear, with their tints.
    #[inline(always)]
    pub fn tinted(&self, [x, y, z, alpha]: [Wide; 4], tint: Wide3) -> Wide3 {
        let rgb = Wide3 { x, y, z } / Wide3::gray(alpha);
        let gray = || Wide3::gray(rgb.dot(Wide3::splat(Color::LUMINANCES)));
        tint * if self.material.has(Flags::GRAY) { gray() } else { rgb }
    }

    /// The colours of a material that may shine. The texture's alpha dims them all later, so a map's own
    /// counts only where it is less than that.
    #[inline(always)]
    pub fn colors_of(&self, albedo: Wide3, alpha: Wide, uv: Wide2) -> SurfaceColors {
        let mapped = |color: Vec3, map: u32| match self.maps[map as usize] {
            Some(_) => Wide3::splat(color) * self.factor(map, uv, alpha),
            None => Wide3::splat(color),
        };
        let shine = &self.material.shine;
        SurfaceColors {
            albedo,
            specular: mapped(shine.specular, SPECULAR_MAP),
            emissive: mapped(shine.emissive, EMISSIVE_MAP),
        }
    }

    #[inline(never)]
    fn factor(&self, map: u32, uv: Wide2, alpha: Wide) -> Wide3 {
        let [x, y, z, own] = self.sample(map, uv).unwrap_or([Wide::ONE; 4]);
        Wide3 { x, y, z } / Wide3::gray(own.max(alpha))
    }
}
