//! Materials as the shader reads them.

use bytemuck::{Pod, Zeroable};
use glam::{DVec2, UVec2, Vec2, Vec3};

use super::{Data, Texel};
use crate::{
    ALL_LAYERS, Blend, Color, ColorSpace, Features, Filter, Green, Material, Texture, math::ENDLESS,
};

pub(crate) const TEXTURED: u32 = 1;
pub(crate) const NORMAL_MAPPED: u32 = 2;
pub(crate) const NEAREST: u32 = 4;
pub(crate) const GREEN_DOWN: u32 = 8;
pub(crate) const UNIT_NORMALS: u32 = 16;
pub(crate) const GRAY: u32 = 32;
pub(crate) const LIT: u32 = 64;
/// Its `Placing` counts.
pub(crate) const PLACED: u32 = 128;
pub(crate) const UPRIGHT: u32 = 256;
pub(crate) const GROUND_NORMALS: u32 = 512;
pub(crate) const OWN_AMBIENT: u32 = 1024;
/// There is no normal where the normal map is see-through.
pub(crate) const MASKED_NORMALS: u32 = 2048;
pub(crate) const HEIGHT_MAPPED: u32 = 4096;
pub(crate) const THREE_QUARTER: u32 = 8192;
pub(crate) const ADDS: u32 = 16_384;
/// It shows the glow of the air.
pub(crate) const GLOWS: u32 = 32_768;
/// Its `Shine` counts.
pub(crate) const SHINES: u32 = 65_536;
/// From this bit on, the flags hold each colour map's input steps in turn.
pub(crate) const FIRST_STEP_BIT: u32 = 17;
/// The flags that are settled in a program without `SWITCHES`, and which of them are set there.
pub(crate) const SWITCHED: u32 = USUAL | GRAY | MASKED_NORMALS | ADDS | GLOWS;
pub(crate) const USUAL: u32 = TEXTURED | NORMAL_MAPPED | UNIT_NORMALS | LIT;

/// Nine texels, of which most materials store three.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct PackedMaterial {
    /// The least and the greatest UV.
    pub region: [Vec2; 2],

    pub texture_size: Vec2,
    pub normal_map_size: Vec2,

    pub flags: u32,
    pub layers: u32,
    pub alpha_test: f32,
    pub normal_strength: f32,

    pub placing: Placing,
    pub shine: Shine,
}

/// What only specular and emissive materials need. A map that is not there has no size.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Shine {
    pub specular: Vec3,
    pub shininess: f32,

    pub emissive: Vec3,
    padding: f32,

    pub specular_map_size: Vec2,
    pub emissive_map_size: Vec2,
}

/// What only sprites in three-quarter views and parallax layers need.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Placing {
    pub foot: f32,
    pub top: f32,
    pub depth: f32,
    pub wrap: f32,

    pub ambient: Vec3,
    pub owner: u32,

    pub shadow_layers: u32,
    pub height_scale: f32,
    pub height_map_size: Vec2,
}

impl PackedMaterial {
    /// Packs a valid material for a camera whose centre is at `center_y`.
    pub fn new(material: &Material, center_y: f32, space: ColorSpace) -> Self {
        let size = |map: Option<Texture>| UVec2::from(map.map_or([0, 0], Texture::size)).as_vec2();
        let heights = material.height_map.filter(|_| material.upright.is_none());
        let placing = Placing {
            foot: material.upright.map_or(0.0, |upright| upright.foot - center_y),
            top: material.upright.map_or(0.0, |upright| upright.top.min(ENDLESS)),
            depth: material.depth,
            wrap: material.wrap,
            ambient: material.ambient.map_or(Vec3::ZERO, Color::to_vec3),
            owner: material.owner,
            shadow_layers: material.shadow_layers,
            height_scale: heights.map_or(0.0, |map| map.scale),
            height_map_size: size(heights.map(|map| map.texture)),
        };
        let shine = Shine {
            specular: material.specular.to_vec3(),
            shininess: material.shininess,
            emissive: material.emissive.to_vec3(),
            padding: 0.0,
            specular_map_size: size(material.specular_map),
            emissive_map_size: size(material.emissive_map),
        };
        let placed = material.upright.is_some() || material.ambient.is_some();
        let flags = [
            (TEXTURED, material.texture.is_some()),
            (NORMAL_MAPPED, material.normal_map.is_some()),
            (NEAREST, material.filter == Filter::Nearest),
            (GREEN_DOWN, material.normal_green == Green::Down),
            (UNIT_NORMALS, material.normalize_normals),
            (GRAY, material.gray),
            (LIT, material.lit),
            (PLACED, placed || placing != Placing::plain()),
            (UPRIGHT, material.upright.is_some()),
            (GROUND_NORMALS, material.upright.is_some_and(|upright| upright.ground_normals)),
            (OWN_AMBIENT, material.ambient.is_some()),
            (HEIGHT_MAPPED, heights.is_some()),
            (THREE_QUARTER, heights.is_some_and(|map| map.three_quarter)),
            (ADDS, material.blend == Blend::Add),
            (SHINES, shine.specular != Vec3::ZERO || shine.emissive != Vec3::ZERO),
        ];
        let steps = [material.emissive_map, material.specular_map, material.texture]
            .into_iter()
            .fold(0, |steps, map| steps << 5 | map.map_or(0, |map| map.input_steps(space)));
        let [start, end] = uv_corners(material);
        Self {
            region: [start.min(end).as_vec2(), start.max(end).as_vec2()],
            texture_size: size(material.texture),
            normal_map_size: size(material.normal_map),
            flags: flags.iter().map(|&(flag, set)| flag * u32::from(set)).sum::<u32>()
                | steps << FIRST_STEP_BIT,
            layers: material.layers,
            alpha_test: material.alpha_test,
            normal_strength: material.normal_strength,
            placing,
            shine,
        }
    }

    pub fn has(&self, flag: u32) -> bool {
        self.flags & flag != 0
    }

    /// The parts of the shader that it needs.
    pub fn features(&self) -> Features {
        let mut features = Features::default();
        features.add_if(self.has(PLACED), Features::MATERIAL_DETAIL);
        features.add_if(self.has(SHINES), Features::SHINE);
        features.add_if(self.has(GLOWS), Features::LIGHT_STYLE);
        features.add_if(self.has(HEIGHT_MAPPED), Features::HEIGHT_MAPS);
        features
            .add_if(self.flags >> FIRST_STEP_BIT != 0, Features::HOST_TEXTURES | Features::REGIONS);
        features
            .add_if(self.has(NEAREST) || self.region != [Vec2::ZERO, Vec2::ONE], Features::REGIONS);
        let is_usual = self.flags & SWITCHED == USUAL && self.layers == 1 && self.alpha_test == 0.0;
        features.add_if(!is_usual, Features::SWITCHES);
        features
    }

    pub fn store(&self, data: &mut Data) -> u32 {
        let texels: &[Texel; 9] = bytemuck::cast_ref(self);
        let count = if self.has(SHINES) {
            9
        } else if self.has(PLACED) {
            6
        } else {
            3
        };
        data.extend(&texels[..count])
    }

    pub fn load(data: &Data, address: u32) -> Self {
        let mut texels = [Texel::default(); 9];
        texels[..3].copy_from_slice(&data.get::<[Texel; 3]>(address));
        let material: Self = bytemuck::cast(texels);
        let placing = if material.has(PLACED) { data.get(address + 3) } else { Placing::plain() };
        let shine = if material.has(SHINES) { data.get(address + 6) } else { Shine::zeroed() };
        Self { placing, shine, ..material }
    }
}

impl Placing {
    fn plain() -> Self {
        Self { shadow_layers: ALL_LAYERS, ..Self::zeroed() }
    }
}

/// The UVs of the top left and the bottom right of a material's region.
pub(super) fn uv_corners(material: &Material) -> [DVec2; 2] {
    let corners = match (material.region, material.map_size()) {
        (Some([x, y, width, height]), Some(size)) => [[x, y], [x + width, y + height]]
            .map(|corner| UVec2::from(corner).as_dvec2() / UVec2::from(size).as_dvec2()),
        _ => [DVec2::ZERO, DVec2::ONE],
    };
    corners.map(|uv| if material.flip_texture { DVec2::new(uv.x, 1.0 - uv.y) } else { uv })
}
