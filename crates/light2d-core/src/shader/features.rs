//! Which parts of the shader a frame uses.

use core::ops::{BitOr, BitOrAssign};

/// The parts of the shader that a frame uses, such as shadows or cones.
///
/// A program that is compiled for fewer runs faster, so a renderer keeps one for each value that it
/// meets. Get a value from [`Frame::features`](crate::Frame::features), and join values with `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Features(pub(super) u32);

impl Features {
    /// Enough for any frame.
    pub const ALL: Self = Self(u32::MAX);

    /// Lights with a record: see `PackedLight::is_plain`.
    pub(crate) const LIGHT_DETAIL: Self = Self(1);
    /// Materials with a `Placing`.
    pub(crate) const MATERIAL_DETAIL: Self = Self(2);
    pub(crate) const MIPMAPS: Self = Self(4);
    pub(crate) const SHADOWS: Self = Self(8);
    /// Edges of two texels.
    pub(crate) const OCCLUDER_DETAIL: Self = Self(16);
    /// Lights whose edges are relative to the frame's origin.
    pub(crate) const FAR_LIGHTS: Self = Self(32);
    /// Textures whose texels need converting.
    pub(crate) const HOST_TEXTURES: Self = Self(64);
    pub(crate) const HEIGHT_MAPS: Self = Self(128);
    /// Lights with a `PackedStyle`, and suns with a glow or coloured shadows.
    pub(crate) const LIGHT_STYLE: Self = Self(256);
    /// Specular and emissive materials.
    pub(crate) const SHINE: Self = Self(512);
    /// Tinted occluders.
    pub(crate) const GLASS: Self = Self(1024);
    /// `Combine::Max`.
    pub(crate) const BRIGHTEST: Self = Self(2048);
    pub(crate) const LOOK: Self = Self(4096);
    /// A `Quality` below full.
    pub(crate) const LIGHTMAP: Self = Self(8192);
    /// Materials with a region, or the nearest filter.
    pub(crate) const REGIONS: Self = Self(16_384);
    /// Sprites that are not white, and meshes whose corners differ in colour or tangent.
    pub(crate) const TINTS: Self = Self(32_768);
    /// Materials with unusual flags, other layers or an alpha test.
    pub(crate) const SWITCHES: Self = Self(65_536);
    /// Those that come and go with the sprites in view. A frame keeps them once it has met them, so
    /// that they call for few programs.
    pub(crate) const OF_SPRITES: Self = Self(Self::REGIONS.0 | Self::TINTS.0 | Self::SWITCHES.0);

    /// Whether a program with these can draw a frame with `other`.
    pub fn contains(self, other: Self) -> bool {
        self | other == self
    }

    pub(crate) fn add_if(&mut self, condition: bool, features: Self) {
        self.0 |= features.0 * u32::from(condition);
    }

    pub(crate) fn within(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub(crate) fn bits(self) -> u32 {
        self.0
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
