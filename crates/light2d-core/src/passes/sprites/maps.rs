//! Reads a material's maps.

use glam::{BVec2, Mat2, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::{Shader, vertex::Fragment};
use crate::{
    layout::material::{ANY_LEVEL, MaterialFlags as Flags},
    math::TINY,
    shading::surface::{HeightTexel, is_hole},
};

shared_constants! {
    pub(crate) const COLOR_MAP: u32 = 0;
    const NORMAL_MAP: u32 = 1;
    pub(super) const HEIGHT_MAP: u32 = 2;
    pub(super) const SPECULAR_MAP: u32 = 3;
    pub(super) const EMISSIVE_MAP: u32 = 4;
}

/// Where to sample a map.
#[derive(Clone, Copy)]
struct MapPlace {
    uv: Vec2,
    level: f32,
    /// Whether it is between two copies of a picture that repeats, and must be filtered by hand.
    is_at_seam: bool,
}

impl Shader<'_> {
    /// The UV within the region that stands for another, if the picture repeats.
    fn wrapped(&self, uv: Vec2) -> Vec2 {
        let [least, greatest] = self.material.region;
        let copies = || ((uv - least) / (greatest - least)).floor();
        if self.material.has(Flags::REPEATS) { uv - copies() * (greatest - least) } else { uv }
    }

    /// Where to sample a map of `size` texels, so that nothing outside the region counts. One linear sampler
    /// serves both filters, since at the middle of a texel it reads that texel alone.
    fn map_place(&self, map: u32, fragment: &Fragment, size: Vec2) -> MapPlace {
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
        let ([least, greatest], uv) = (self.material.region, self.wrapped(fragment.uv));
        let is_nearest = self.material.has(Flags::NEAREST);
        let place = if is_nearest { (uv * size).floor() + 0.5 } else { uv * size };
        let inside = place.max(least * size + inset).min(greatest * size - inset);
        let is_at_seam = self.material.has(Flags::REPEATS)
            && !is_nearest
            && map != HEIGHT_MAP
            && level == 0.0
            && inside != place;
        MapPlace { uv: if is_at_seam { uv } else { inside / size }, level, is_at_seam }
    }

    fn read(&self, map: u32, uv: Vec2, level: f32) -> Vec4 {
        self.maps[map as usize].map_or(Vec4::ZERO, |sampler| sampler.sample(uv, level))
    }

    /// A map that the material does not have has no size.
    pub fn sample(&self, map: u32, fragment: &Fragment, size: Vec2) -> Option<Vec4> {
        let place = (size.x != 0.0).then(|| self.map_place(map, fragment, size))?;
        if place.is_at_seam {
            return Some(
                self.texels_around(map, place.uv, size)
                    .iter()
                    .map(|(texel, weight)| texel * weight)
                    .sum(),
            );
        }
        Some(self.read(map, place.uv, place.level))
    }

    /// The four texels around `uv`, and their weights.
    fn texels_around(&self, map: u32, uv: Vec2, size: Vec2) -> [(Vec4, f32); 4] {
        let place = ((uv * size - 0.5) * 256.0).round() / 256.0;
        let share = place - place.floor();
        [0, 1, 2, 3].map(|corner| {
            let is_far = BVec2::new(corner % 2 == 1, corner >= 2);
            let texel = self.read(
                map,
                self.wrapped((place.floor() + Vec2::from(is_far) + 0.5) / size),
                0.0,
            );
            (texel, Vec2::select(is_far, share, 1.0 - share).element_product())
        })
    }

    /// Filters the four texels around `uv` by hand, and leaves out the holes. The last number is the weight of
    /// the rest, which is 0 if there are none.
    fn filter_normals(&self, uv: Vec2, size: Vec2) -> Vec4 {
        let texels =
            self.texels_around(NORMAL_MAP, uv, size).into_iter().filter(|it| !is_hole(it.0));
        let sum: Vec4 = texels.map(|(texel, weight)| texel.xyz().extend(1.0) * weight).sum();
        (sum.xyz() / (sum.w + TINY)).extend(sum.w)
    }

    /// The normal map's colour at a pixel, if it has a normal there.
    pub(super) fn normal_texel(&self, fragment: &Fragment) -> Option<Vec3> {
        let size = Some(self.material.normal_map_size).filter(|size| size.x != 0.0)?;
        let place = self.map_place(NORMAL_MAP, fragment, size);
        let texel = Some(self.read(NORMAL_MAP, place.uv, place.level))
            .filter(|it| it.w >= 0.5 || !self.material.has(Flags::MASKED_NORMALS))?;
        // The smaller levels have no holes.
        if (self.material.has(Flags::NORMAL_HOLES) && texel.w < 1.0 && place.level < 1.0)
            || place.is_at_seam
        {
            return Some(self.filter_normals(place.uv, size))
                .filter(|it| it.w > 0.0)
                .map(Vec4::xyz);
        }
        Some(texel.xyz())
    }

    /// The height map's texel at a pixel that is drawn over the ground point `drawn`.
    pub(super) fn height_texel(&self, fragment: &Fragment, drawn: Vec2) -> HeightTexel {
        let (size, [least, greatest]) =
            (self.material.placement.height_map_size, self.material.region);
        let place = self.wrapped(fragment.uv) * size;
        let middle = (place.floor() + 0.5).max(least * size + 0.5).min(greatest * size - 0.5);
        let ([right, down], [across, below]) =
            (self.frame.view.to_ground, self.uv_steps.map(|step| step * size));
        let texel_axes =
            Mat2::from_cols(right, down) * Mat2::from_cols(across, below).inverse_or_zero();
        let to_middle = texel_axes * (middle - place);
        HeightTexel {
            value: self.read(HEIGHT_MAP, middle / size, 0.0).xy(),
            to_middle,
            width: texel_axes.x_axis.length(),
            y: drawn.y + to_middle.y,
        }
    }
}
