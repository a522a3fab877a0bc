//! Reads a material's maps.

use glam::{BVec2, Mat2, Vec2, Vec4, Vec4Swizzles};

use super::Shader;
use crate::{
    layout::material::{ANY_LEVEL, MaterialFlags as Flags, PackedMaterial},
    math::TINY,
    shading::surface::{HeightTexel, is_hole},
    texture::Sampler,
    wide::{LANES, Wide, Wide2, Wide3, color_in, each_lane, set_color},
};

shared_constants! {
    pub(crate) const COLOR_MAP: u32 = 0;
    const NORMAL_MAP: u32 = 1;
    pub(super) const HEIGHT_MAP: u32 = 2;
    pub(super) const SPECULAR_MAP: u32 = 3;
    pub(super) const EMISSIVE_MAP: u32 = 4;
}

/// One of a material's maps, as a triangle reads it.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    sampler: &'a Sampler,
    size: Vec2,
    level: f32,
    /// In texels: where a sample takes in nothing from outside the region.
    within: [Vec2; 2],
    /// Whether it must be filtered by hand between two copies of a picture that repeats.
    has_seams: bool,
}

impl<'a> Map<'a> {
    /// `uv_steps` are the UV's changes along a pixel's two sides. A map that the material does not have has
    /// no size.
    pub fn new(
        map: u32,
        sampler: Option<&'a Sampler>,
        material: &PackedMaterial,
        uv_steps: [Vec2; 2],
    ) -> Option<Self> {
        let size = match map {
            COLOR_MAP => material.texture_size,
            NORMAL_MAP => material.normal_map_size,
            HEIGHT_MAP => material.placement.height_map_size,
            SPECULAR_MAP => material.shine.specular_map_size,
            _ => material.shine.emissive_map_size,
        };
        let sampler = sampler.filter(|_| size.x != 0.0)?;
        let (coarsest, mut level, mut inset) =
            (material.coarsest_levels >> (4 * map) & 15, 0.0, 0.5);
        if coarsest != 0 {
            let [across, down] = uv_steps.map(|step| (step * size).length_squared());
            level = (0.5 * libm::log2f(across.max(down).max(1.0))).min(coarsest as f32);
        }
        if coarsest != 0 && coarsest != ANY_LEVEL {
            // Half a texel of the coarser of the two levels that are mixed. A trace of that is let through, so
            // that the rounding of a whole level cannot move the inset.
            inset = 0.5 * libm::exp2f(libm::ceilf(level - 1.0 / 512.0));
        }
        let [least, greatest] = material.region;
        let is_blended = !material.has(Flags::NEAREST) && map != HEIGHT_MAP && level == 0.0;
        Some(Self {
            sampler,
            size,
            level,
            within: [least * size + inset, greatest * size - inset],
            has_seams: is_blended && material.has(Flags::REPEATS),
        })
    }
}

/// Where to sample a map.
struct MapPlace {
    uv: Wide2,
    /// A bit for each lane that is at a seam.
    at_seam: u32,
}

impl Shader<'_> {
    /// The UVs within the region that stand for others, if the picture repeats.
    #[inline(always)]
    fn wrapped(&self, uv: Wide2) -> Wide2 {
        let [least, greatest] = self.material.region;
        let (least, extent) = (Wide2::splat(least), Wide2::splat(greatest - least));
        if self.material.has(Flags::REPEATS) {
            uv - ((uv - least) / extent).floor() * extent
        } else {
            uv
        }
    }

    /// Where to sample a map, so that nothing outside the region counts. One linear sampler serves both filters,
    /// since at the middle of a texel it reads that texel alone.
    #[inline(always)]
    fn map_place(&self, map: &Map<'_>, uv: Wide2) -> MapPlace {
        let (uv, size) = (self.wrapped(uv), Wide2::splat(map.size));
        let place =
            if self.material.has(Flags::NEAREST) { (uv * size).floor() + 0.5 } else { uv * size };
        let inside = place.clamp(map.within[0], map.within[1]);
        if !map.has_seams {
            return MapPlace { uv: inside / size, at_seam: 0 };
        }
        let is_at_seam = inside.x.cmpne(place.x) | inside.y.cmpne(place.y);
        MapPlace { uv: Wide2::select(is_at_seam, uv, inside / size), at_seam: is_at_seam.bitmask() }
    }

    /// The red, green, blue and alpha of each lane, if the material has this map.
    #[inline(always)]
    pub fn sample(&self, map: u32, uv: Wide2) -> Option<[Wide; 4]> {
        let map = self.maps[map as usize].as_ref()?;
        let place = self.map_place(map, uv);
        let mut texels = map.sampler.sample(place.uv, map.level);
        for lane in each_lane(place.at_seam) {
            let around = self.texels_around(map, place.uv.lane(lane));
            set_color(&mut texels, lane, around.iter().map(|(texel, weight)| texel * weight).sum());
        }
        Some(texels)
    }

    /// The four texels around `uv`, and their weights.
    #[inline(never)]
    fn texels_around(&self, map: &Map<'_>, uv: Vec2) -> [(Vec4, f32); 4] {
        let place = ((uv * map.size - 0.5) * 256.0).round() / 256.0;
        let share = place - place.floor();
        let corners = [0, 1, 2, 3].map(|corner| BVec2::new(corner % 2 == 1, corner >= 2));
        let middles = corners.map(|is_far| (place.floor() + Vec2::from(is_far) + 0.5) / map.size);
        let texels =
            map.sampler.sample(self.wrapped(Wide2::from_fn(|lane| middles[lane % 4])), 0.0);
        [0, 1, 2, 3].map(|it| {
            (color_in(&texels, it), Vec2::select(corners[it], share, 1.0 - share).element_product())
        })
    }

    /// Filters the four texels around `uv` by hand, and leaves out the holes. The last number is the weight of
    /// the rest, which is 0 if there are none.
    fn filter_normals(&self, map: &Map<'_>, uv: Vec2) -> Vec4 {
        let texels = self.texels_around(map, uv).into_iter().filter(|it| !is_hole(it.0));
        let sum: Vec4 = texels.map(|(texel, weight)| texel.xyz().extend(1.0) * weight).sum();
        (sum.xyz() / (sum.w + TINY)).extend(sum.w)
    }

    /// The normal map's colours, and a bit for each lane where it has a normal.
    #[inline(always)]
    pub(super) fn normal_texel(&self, uv: Wide2) -> (Wide3, u32) {
        let Some(map) = &self.maps[NORMAL_MAP as usize] else { return (Wide3::ZERO, 0) };
        let place = self.map_place(map, uv);
        let mut texels = map.sampler.sample(place.uv, map.level);
        let alphas = texels[3];
        let least = if self.material.has(Flags::MASKED_NORMALS) { 0.5 } else { 0.0 };
        let (mut found, mut by_hand) = (alphas.cmpge(Wide::splat(least)).bitmask(), place.at_seam);
        // The smaller levels have no holes.
        if self.material.has(Flags::NORMAL_HOLES) && map.level < 1.0 {
            by_hand |= alphas.cmplt(Wide::ONE).bitmask();
        }
        for lane in each_lane(by_hand & found) {
            let filtered = self.filter_normals(map, place.uv.lane(lane));
            set_color(&mut texels, lane, filtered);
            found ^= u32::from(filtered.w == 0.0) << lane;
        }
        let [x, y, z, _] = texels;
        (Wide3 { x, y, z }, found)
    }

    /// The height map's texels at pixels that are drawn over the ground points `drawn`.
    pub(super) fn height_texel(
        &self,
        map: &Map<'_>,
        uv: Wide2,
        drawn: Wide2,
    ) -> [HeightTexel; LANES] {
        let (size, [least, greatest]) = (map.size, self.material.region);
        let place = self.wrapped(uv) * Wide2::splat(size);
        let middle = (place.floor() + 0.5).clamp(least * size + 0.5, greatest * size - 0.5);
        let ([right, down], [across, below]) =
            (self.frame.view.to_ground, self.uv_steps.map(|step| step * size));
        let texel_axes =
            Mat2::from_cols(right, down) * Mat2::from_cols(across, below).inverse_or_zero();
        let to_middle = (middle - place).transformed([texel_axes.x_axis, texel_axes.y_axis]);
        let values = map.sampler.sample(middle / Wide2::splat(size), 0.0);
        core::array::from_fn(|lane| HeightTexel {
            value: color_in(&values, lane).xy(),
            to_middle: to_middle.lane(lane),
            width: texel_axes.x_axis.length(),
            y: drawn.y[lane] + to_middle.y[lane],
        })
    }
}
