//! Materials as the shader reads them.

use core::mem::offset_of;

use bytemuck::Zeroable;
use glam::{DAffine2, DVec2, UVec2, Vec2, Vec3};

use self::MaterialFlags as Flags;
use super::{Data, FeatureFlags, Texel, data::texels_in};
use crate::{
    ALL_LAYERS, AtlasFrame, Blend, Color, ColorSpace, Filter, Green, InFog, Material, Texture,
    math::ENDLESS,
};

bitflags::bitflags! {
    /// A material's switches. The bits from [`FIRST_CONVERSION_BIT`] up hold the conversions of its
    /// colour map.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, bytemuck::Pod, Zeroable)]
    #[repr(transparent)]
    pub(crate) struct MaterialFlags: u32 {
        const TEXTURED = 1;
        const NORMAL_MAPPED = 1 << 1;
        const NEAREST = 1 << 2;
        const GREEN_DOWN = 1 << 3;
        const UNIT_NORMALS = 1 << 4;
        const GRAY = 1 << 5;
        const LIT = 1 << 6;
        /// Its [`Placement`] counts.
        const PLACED = 1 << 7;
        const UPRIGHT = 1 << 8;
        const GROUND_NORMALS = 1 << 9;
        const OWN_AMBIENT = 1 << 10;
        /// There is no normal where the normal map is see-through.
        const MASKED_NORMALS = 1 << 11;
        const HEIGHT_MAPPED = 1 << 12;
        const THREE_QUARTER = 1 << 13;
        const ADDS = 1 << 14;
        /// The glow of the air is not added to it.
        const NO_GLOW = 1 << 15;
        /// Its [`Shine`] counts.
        const SHINES = 1 << 16;
        /// Its colour is a factor for what lies under it, which exposure and tone map leave alone.
        const FACTOR = 1 << 17;
        /// Its normal map may have texels that hold no normal.
        const NORMAL_HOLES = 1 << 18;
        /// Its corners have been moved to whole pixels.
        const ALIGNED = 1 << 19;
        const REPEATS = 1 << 20;
        const FLAT_NORMALS = 1 << 21;
        const HIDDEN_BY_FOG = 1 << 22;
        const SHOWN_IN_FOG = 1 << 23;
        /// Its colour map is the frame's bloom, and lies over the whole view.
        const IS_BLOOM = 1 << 24;
    }
}

shared_constants! {
    pub(crate) const FIRST_CONVERSION_BIT: u32 = MaterialFlags::all().bits().ilog2() + 1;
    /// The flags that are set in a program without the feature `SWITCHES`.
    pub(crate) const USUAL: u32 = Flags::TEXTURED.bits()
        | Flags::NORMAL_MAPPED.bits()
        | Flags::UNIT_NORMALS.bits()
        | Flags::LIT.bits();
    /// The flags that such a program does not read.
    pub(crate) const SWITCHED: u32 = USUAL
        | Flags::GRAY.bits()
        | Flags::MASKED_NORMALS.bits()
        | Flags::ADDS.bits()
        | Flags::NORMAL_HOLES.bits()
        | Flags::ALIGNED.bits()
        | Flags::FLAT_NORMALS.bits();
    /// A host reads its maps itself, so its material has these in place of conversions. They say that its picture's
    /// right runs along v, and that its right or its down runs backwards.
    pub(crate) const RIGHT_ALONG_V: u32 = 1 << FIRST_CONVERSION_BIT;
    pub(crate) const RIGHT_REVERSED: u32 = 2 << FIRST_CONVERSION_BIT;
    pub(crate) const DOWN_REVERSED: u32 = 4 << FIRST_CONVERSION_BIT;
    /// The coarsest level of a map whose region is all of it.
    pub(crate) const ANY_LEVEL: u32 = 15;
}

shared_records! {
    /// A material. Most store only what comes before `placement`.
    pub(crate) struct PackedMaterial {
        /// The least and the greatest UV.
        pub region: [Vec2; 2],

        pub texture_size: Vec2,
        pub normal_map_size: Vec2,

        pub flags: MaterialFlags,
        pub layers: u32,
        pub alpha_test: f32,
        pub normal_strength: f32,

        /// Four bits for each map, lowest first: the coarsest mipmap level that may be read.
        pub coarsest_levels: u32,
        /// Likewise, the slot that each is bound in.
        pub slots: u32,
        padding: [u32; 2],

        pub placement: Placement,
        pub shine: Shine,
    }

    /// What only specular and emissive materials need. A map that is not there has no size.
    pub(crate) struct Shine {
        pub specular: Vec3,
        pub shininess: f32,

        pub emissive: Vec3,
        /// The specular map's in the low half, and the emissive map's in the high half.
        pub conversions: u32,

        pub specular_map_size: Vec2,
        pub emissive_map_size: Vec2,
    }

    /// What only sprites in three-quarter views and parallax layers need.
    pub(crate) struct Placement {
        pub foot: f32,
        pub top: f32,
        pub depth: f32,
        pub wrap: f32,

        pub ambient: Vec3,
        pub owner: u32,

        pub shadow_layers: u32,
        pub height_scale: f32,
        pub height_map_size: Vec2,

        pub slopes: Vec2,
        pub corner: f32,
        padding: u32,
    }
}

impl PackedMaterial {
    /// Packs a valid material. Its `slots`, and its foot line's `foot` and `corner`, are left to be set.
    pub fn new(material: &Material, space: ColorSpace) -> Self {
        let size = |map: Option<Texture>| UVec2::from(map.map_or([0, 0], Texture::size)).as_vec2();
        let conversions =
            |map: Option<Texture>| map.map_or(0, |it| it.input_conversions(space).bits());
        let heights = material.height_map.filter(|_| material.upright.is_none());
        let placement = Placement {
            foot: 0.0,
            corner: 0.0,
            padding: 0,
            slopes: material.upright.map_or(Vec2::ZERO, |upright| upright.slopes.into()),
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
            conversions: conversions(material.specular_map)
                | conversions(material.emissive_map) << 16,
            specular_map_size: size(material.specular_map),
            emissive_map_size: size(material.emissive_map),
        };
        let placed = material.upright.is_some() || material.ambient.is_some();
        let flags = [
            (Flags::TEXTURED, material.texture.is_some()),
            (Flags::NORMAL_MAPPED, material.normal_map.is_some()),
            (Flags::NEAREST, material.filter == Filter::Nearest),
            (Flags::GREEN_DOWN, material.normal_green == Green::Down),
            (Flags::UNIT_NORMALS, material.normalize_normals),
            (Flags::GRAY, material.gray),
            (Flags::LIT, material.lit),
            (Flags::PLACED, placed || placement != Placement::plain()),
            (Flags::UPRIGHT, material.upright.is_some()),
            (Flags::GROUND_NORMALS, material.upright.is_some_and(|upright| upright.ground_normals)),
            (Flags::OWN_AMBIENT, material.ambient.is_some()),
            (Flags::HEIGHT_MAPPED, heights.is_some()),
            (Flags::THREE_QUARTER, heights.is_some_and(|map| map.three_quarter)),
            (Flags::ADDS, material.blend == Blend::Add),
            (Flags::NO_GLOW, matches!(material.blend, Blend::Add | Blend::Multiply)),
            (Flags::NORMAL_HOLES, material.normal_map.is_some_and(Texture::has_holes)),
            (Flags::ALIGNED, material.pixel_align),
            (Flags::REPEATS, material.repeat.is_some()),
            (Flags::FLAT_NORMALS, material.flat_normals),
            (Flags::HIDDEN_BY_FOG, material.in_fog == InFog::Hidden),
            (Flags::SHOWN_IN_FOG, material.in_fog == InFog::Shown),
            (Flags::FACTOR, material.blend == Blend::Multiply),
            (Flags::SHINES, shine.specular != Vec3::ZERO || shine.emissive != Vec3::ZERO),
        ];
        let flags =
            flags.iter().fold(0, |all, &(flag, is_set)| all | (flag.bits() * u32::from(is_set)));
        let [start, end] = uv_corners(material);
        Self {
            region: [start.min(end).as_vec2(), start.max(end).as_vec2()],
            texture_size: size(material.texture),
            normal_map_size: size(material.normal_map),
            flags: Flags::from_bits_retain(
                flags | conversions(material.texture) << FIRST_CONVERSION_BIT,
            ),
            layers: material.layers,
            alpha_test: material.alpha_test,
            normal_strength: material.normal_strength,
            coarsest_levels: material
                .maps()
                .iter()
                .rfold(0, |all, map| all << 4 | coarsest_level(material, *map)),
            slots: 0,
            padding: [0; 2],
            placement,
            shine,
        }
    }

    /// As `new`, for `light2d_shade_material`.
    pub fn for_host(material: &Material, space: ColorSpace) -> Self {
        let (packed, to_uv) = (Self::new(material, space), picture_to_uv(material).0.matrix2);
        let axes = [
            (RIGHT_ALONG_V, to_uv.x_axis.x == 0.0),
            (RIGHT_REVERSED, to_uv.x_axis.element_sum() < 0.0),
            (DOWN_REVERSED, to_uv.y_axis.element_sum() < 0.0),
        ];
        let axes = axes.map(|(bit, is_set)| bit * u32::from(is_set)).iter().sum();
        let kept = Flags::all() - Flags::NORMAL_HOLES - Flags::ALIGNED;
        let flags = (packed.flags & kept) | Flags::TEXTURED | Flags::from_bits_retain(axes);
        Self { flags, ..packed }
    }

    pub fn has(&self, flag: MaterialFlags) -> bool {
        self.flags.contains(flag)
    }

    /// The parts of the shader that it needs, where `material` is what it was packed from.
    pub fn features(&self, material: &Material) -> FeatureFlags {
        let mut features = FeatureFlags::empty();
        features.add_if(
            material.maps().into_iter().flatten().any(Texture::has_mipmaps),
            FeatureFlags::MIPMAPS,
        );
        features.add_if(self.has(Flags::PLACED), FeatureFlags::MATERIAL_DETAIL);
        features.add_if(self.has(Flags::SHINES), FeatureFlags::SHINE);
        features.add_if(self.placement.slopes != Vec2::ZERO, FeatureFlags::SLANTS);
        features.add_if(self.has(Flags::REPEATS), FeatureFlags::REPEAT | FeatureFlags::REGIONS);
        features.add_if(self.has(Flags::HEIGHT_MAPPED), FeatureFlags::HEIGHT_MAPS);
        let converts = (self.flags.bits() >> FIRST_CONVERSION_BIT) | self.shine.conversions != 0;
        features.add_if(converts, FeatureFlags::HOST_TEXTURES | FeatureFlags::REGIONS);
        features.add_if(
            self.has(Flags::NEAREST) || self.region != [Vec2::ZERO, Vec2::ONE],
            FeatureFlags::REGIONS,
        );
        let is_usual =
            self.flags.bits() & SWITCHED == USUAL && self.layers == 1 && self.alpha_test == 0.0;
        features.add_if(!is_usual, FeatureFlags::SWITCHES);
        features
    }

    const PLACEMENT: usize = offset_of!(Self, placement) / size_of::<Texel>();
    const SHINE: usize = offset_of!(Self, shine) / size_of::<Texel>();
    const END: usize = texels_in::<Self>() as usize;

    /// Appends as much of it as counts, and returns the address.
    pub fn store(&self, data: &mut Data) -> u32 {
        let count = if self.has(Flags::SHINES) {
            Self::END
        } else if self.has(Flags::PLACED) {
            Self::SHINE
        } else {
            Self::PLACEMENT
        };
        data.extend(&bytemuck::cast_ref::<_, [Texel; Self::END]>(self)[..count])
    }

    pub fn load(data: &Data, address: u32) -> Self {
        let mut texels = [Texel::default(); Self::END];
        texels[..Self::PLACEMENT].copy_from_slice(&data.texels_from(address)[..Self::PLACEMENT]);
        let mut material = Self { placement: Placement::plain(), ..bytemuck::cast(texels) };
        if material.has(Flags::PLACED) {
            material.placement = data.get(address + Self::PLACEMENT as u32);
        }
        if material.has(Flags::SHINES) {
            material.shine = data.get(address + Self::SHINE as u32);
        }
        material
    }
}

impl Placement {
    fn plain() -> Self {
        Self { shadow_layers: ALL_LAYERS, ..Self::zeroed() }
    }
}

/// The coarsest level of a map at which a material's region is still made of whole texels, so that none holds
/// anything from outside it. A region that lies on no such grid may shrink to a single texel.
fn coarsest_level(material: &Material, map: Option<Texture>) -> u32 {
    let Some(size) = map.filter(|it| it.has_mipmaps()).map(Texture::size) else { return 0 };
    let [start, end] =
        uv_corners(material).map(|uv| (uv * UVec2::from(size).as_dvec2()).round().as_uvec2());
    let extent = start.max(end) - start.min(end);
    if extent == size.into() {
        return ANY_LEVEL;
    }
    let sides = start | end | UVec2::from(size);
    let (on_grid, smallest) =
        ((sides.x | sides.y).trailing_zeros(), extent.min_element().max(1).ilog2());
    // Keeping to a grid that is far finer than the region would alias more than it saves.
    if on_grid + 3 >= smallest { on_grid } else { smallest }
}

/// The UVs of the top left and the bottom right of a material's region.
fn uv_corners(material: &Material) -> [DVec2; 2] {
    let corners = match (material.atlas_frame().map(|it| it.stored_region()), material.map_size()) {
        (Some([x, y, width, height]), Some(size)) => [[x, y], [x + width, y + height]]
            .map(|corner| UVec2::from(corner).as_dvec2() / UVec2::from(size).as_dvec2()),
        _ => [DVec2::ZERO, DVec2::ONE],
    };
    corners.map(|uv| if material.flip_texture { DVec2::new(uv.x, 1.0 - uv.y) } else { uv })
}

/// The transform from a material's picture, which runs from 0 to 1, to its maps' UVs. The corners of the
/// part that it has texels for come with it.
pub(crate) fn picture_to_uv(material: &Material) -> (DAffine2, [DVec2; 2]) {
    let (mut to_uv, mut kept) = (DAffine2::IDENTITY, [DVec2::ZERO, DVec2::ONE]);
    if let (Some(mut frame), Some(size)) = (material.atlas_frame(), material.map_size()) {
        if material.repeat.is_some() {
            frame = AtlasFrame::new(frame.region).with_turn(frame.turn);
        }
        let (to_texels, size) = (frame.to_texels(), UVec2::from(size).as_dvec2());
        let [x_axis, y_axis, start] =
            [to_texels.x_axis, to_texels.y_axis, to_texels.translation].map(|it| it / size);
        (to_uv, kept) = (DAffine2::from_cols(x_axis, y_axis, start), frame.kept());
    }
    if let Some(repeat) = material.repeat {
        to_uv *= repeat.to_picture();
    }
    if material.flip_texture {
        to_uv = DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, DVec2::Y) * to_uv;
    }
    (to_uv, kept)
}
