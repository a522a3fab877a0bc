//! Which parts of the shader a frame uses.

use core::ops::{BitOr, BitOrAssign};

/// The parts of the shader that a frame uses, such as shadows or cones.
///
/// A program that is compiled for fewer runs faster, and one that is compiled for more draws the same
/// picture. Get a value from [`of_lighting`](Self::of_lighting), [`of_material`](Self::of_material) or
/// [`Frame::features`](crate::Frame::features), and join values with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Features(pub(crate) FeatureFlags);

bitflags::bitflags! {
    /// The inside of [`Features`]. It is a type of its own so that the flags' names stay private.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[derive(bytemuck::Pod, bytemuck::Zeroable)]
    #[repr(transparent)]
    pub(crate) struct FeatureFlags: u32 {
        /// Lights with a record: see `PackedLight::is_plain`.
        const LIGHT_DETAIL = 1;
        /// Materials with a `Placement`.
        const MATERIAL_DETAIL = 1 << 1;
        const MIPMAPS = 1 << 2;
        const SHADOWS = 1 << 3;
        /// Edges of two texels.
        const OCCLUDER_DETAIL = 1 << 4;
        /// Lights whose edges are relative to the frame's origin.
        const FAR_LIGHTS = 1 << 5;
        /// Textures whose texels need converting.
        const HOST_TEXTURES = 1 << 6;
        const HEIGHT_MAPS = 1 << 7;
        /// Lights with `PackedExtras`, and suns with coloured shadows.
        const LIGHT_EXTRAS = 1 << 8;
        /// Specular and emissive materials.
        const SHINE = 1 << 9;
        /// Tinted occluders.
        const GLASS = 1 << 10;
        /// `Combine::Max`.
        const BRIGHTEST = 1 << 11;
        const LOOK = 1 << 12;
        /// A `Quality` below full.
        const LIGHTMAP = 1 << 13;
        /// Materials with a region, or the nearest filter.
        const REGIONS = 1 << 14;
        /// Sprites that are not white, and meshes whose corners differ in colour or tangent.
        const TINTS = 1 << 15;
        /// Materials with unusual flags, other layers or an alpha test.
        const SWITCHES = 1 << 16;
        const SUNS = 1 << 17;
        /// Lights and suns with a glow.
        const GLOW = 1 << 18;
        /// Lights whose shadows fall from elsewhere than their position: see `Light::keep_source_radius`.
        const MOVED_SOURCES = 1 << 19;
        const FORESHORTENING = 1 << 20;
        /// Upright materials whose foot line is not level.
        const SLANTS = 1 << 21;
        /// `Combine::SignedMax`.
        const DARKEST = 1 << 22;
        const SILHOUETTES = 1 << 23;
        const FOG = 1 << 24;
        /// Materials whose maps are bound in other slots than their own, so that several atlases share a draw.
        const ATLASES = 1 << 25;
        const REPEAT = 1 << 26;
        const BLOOM = 1 << 27;
        const BOUNCE = 1 << 28;
        const BAKED_LIGHT = 1 << 29;
    }
}

impl FeatureFlags {
    /// Those that come and go with the sprites in view. A frame keeps them once it has met them, so
    /// that they call for few programs.
    pub const OF_SPRITES: Self =
        Self::REGIONS.union(Self::TINTS).union(Self::SWITCHES).union(Self::ATLASES);

    /// Those that say how a material's colours are read.
    pub const OF_MAPS: Self = Self::MIPMAPS
        .union(Self::HOST_TEXTURES)
        .union(Self::REGIONS)
        .union(Self::REPEAT)
        .union(Self::ATLASES)
        .union(Self::SWITCHES)
        .union(Self::SHINE);

    /// Those that say how a material takes light, once its maps have been read.
    pub const OF_SURFACES: Self = Self::MATERIAL_DETAIL
        .union(Self::HEIGHT_MAPS)
        .union(Self::SLANTS)
        .union(Self::SWITCHES)
        .union(Self::SHINE);

    /// Those that say what the lights, the suns and their shadows need.
    pub const OF_SOURCES: Self = Self::LIGHT_DETAIL
        .union(Self::LIGHT_EXTRAS)
        .union(Self::SUNS)
        .union(Self::SHADOWS)
        .union(Self::OCCLUDER_DETAIL)
        .union(Self::FAR_LIGHTS)
        .union(Self::GLASS)
        .union(Self::MOVED_SOURCES)
        .union(Self::SILHOUETTES)
        .union(Self::FOG);

    #[inline]
    pub fn add_if(&mut self, condition: bool, features: Self) {
        *self |= Self::from_bits_retain(features.bits() * u32::from(condition));
    }
}

impl Features {
    /// Enough for any frame. Its program is the slowest to compile and to run.
    pub const ALL: Self = Self(FeatureFlags::from_bits_retain(u32::MAX));

    /// Whether a program with these can draw a frame with `other`.
    pub fn contains(self, other: Self) -> bool {
        self.0.contains(other.0)
    }
}

impl BitOr for Features {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Features {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
