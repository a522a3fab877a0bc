//! Reads a material's maps.

use glam::{BVec2, Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{Shader, vertex::Fragment};
use crate::{
    layout::material::{ANY_LEVEL, MaterialFlags as Flags},
    math::TINY,
    shading::surface::HeightTexel,
};

shared_constants! {
    pub(super) const COLOR_MAP: u32 = 0;
    const NORMAL_MAP: u32 = 1;
    pub(super) const HEIGHT_MAP: u32 = 2;
    pub(super) const SPECULAR_MAP: u32 = 3;
    pub(super) const EMISSIVE_MAP: u32 = 4;
}

/// Whether a normal map's texel is wholly clear and black or white, and so holds no normal.
fn is_hole(texel: Vec4) -> bool {
    texel == Vec4::ZERO || texel == Vec4::ONE - Vec4::W
}

impl Shader<'_> {
    /// Where to sample a map of `size` texels, so that nothing outside the region counts, and the mipmap
    /// level in z. One linear sampler serves both filters, since at the middle of a texel it reads that
    /// texel alone.
    fn map_place(&self, map: u32, fragment: &Fragment, size: Vec2) -> Vec3 {
        let (coarsest, mut level, mut inset) =
            (self.material.coarsest_levels >> (4 * map) & 15, 0.0, 0.5);
        if coarsest != 0 {
            let [across, down] = self.uv_steps.map(|step| (step * size).length_squared());
            level = (0.5 * libm::log2f(across.max(down).max(1.0))).min(coarsest as f32);
            // Half a texel of the coarser of the two levels that are mixed. A trace of that is let through, so
            // that the rounding of a whole level cannot move the inset.
            inset = if coarsest == ANY_LEVEL {
                0.5
            } else {
                0.5 * libm::exp2f(libm::ceilf(level - 1.0 / 512.0))
            };
        }
        let ([least, greatest], place) = (self.material.region, fragment.uv * size);
        let place = if self.material.has(Flags::NEAREST) { place.floor() + 0.5 } else { place };
        (place.max(least * size + inset).min(greatest * size - inset) / size).extend(level)
    }

    fn read(&self, map: u32, place: Vec3) -> Option<Vec4> {
        self.maps[map as usize].map(|sampler| sampler.sample(place.truncate(), place.z))
    }

    /// A map that the material does not have has no size.
    pub(super) fn sample(&self, map: u32, fragment: &Fragment, size: Vec2) -> Option<Vec4> {
        (size.x != 0.0).then(|| self.read(map, self.map_place(map, fragment, size)))?
    }

    /// Filters the four texels around `uv` by hand, and leaves out the holes. The last number is the weight of
    /// the rest, which is 0 if there are none.
    fn filter_normals(&self, uv: Vec2, size: Vec2) -> Vec4 {
        let place = ((uv * size - 0.5) * 256.0).round() / 256.0;
        let share = place - place.floor();
        let weighted = |corner: u32| {
            let is_far = BVec2::new(corner % 2 == 1, corner >= 2);
            let texel = self
                .read(NORMAL_MAP, ((place.floor() + Vec2::from(is_far) + 0.5) / size).extend(0.0));
            let weight = Vec2::select(is_far, share, 1.0 - share).element_product();
            texel.filter(|it| !is_hole(*it)).map_or(Vec4::ZERO, |it| it.xyz().extend(1.0) * weight)
        };
        let sum: Vec4 = (0..4).map(weighted).sum();
        (sum.xyz() / (sum.w + TINY)).extend(sum.w)
    }

    /// The normal map's colour at a pixel, if it has a normal there.
    pub(super) fn normal_texel(&self, fragment: &Fragment) -> Option<Vec3> {
        let size = Some(self.material.normal_map_size).filter(|size| size.x != 0.0)?;
        let place = self.map_place(NORMAL_MAP, fragment, size);
        let texel = self
            .read(NORMAL_MAP, place)
            .filter(|it| it.w >= 0.5 || !self.material.has(Flags::MASKED_NORMALS))?;
        // The smaller levels have no holes.
        if self.material.has(Flags::NORMAL_HOLES) && texel.w < 1.0 && place.z < 1.0 {
            return Some(self.filter_normals(place.truncate(), size))
                .filter(|it| it.w > 0.0)
                .map(Vec4::xyz);
        }
        Some(texel.xyz())
    }

    /// The height map's texel at a pixel that is drawn over the ground point `drawn`.
    pub(super) fn height_texel(&self, fragment: &Fragment, drawn: Vec2) -> HeightTexel {
        let (size, [least, greatest]) =
            (self.material.placement.height_map_size, self.material.region);
        let middle =
            ((fragment.uv * size).floor() + 0.5).max(least * size + 0.5).min(greatest * size - 0.5);
        let ([right, down], [across, below]) =
            (self.frame.view.to_ground, self.uv_steps.map(|step| step * size));
        let texel_axes =
            Mat2::from_cols(right, down) * Mat2::from_cols(across, below).inverse_or_zero();
        let to_middle = texel_axes * (middle - fragment.uv * size);
        HeightTexel {
            value: self.read(HEIGHT_MAP, (middle / size).extend(0.0)).unwrap_or_default().xy(),
            to_middle,
            width: texel_axes.x_axis.length(),
            y: drawn.y + to_middle.y,
        }
    }
}
