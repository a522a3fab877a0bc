//! A material that is being drawn with.

use glam::{DAffine2, DVec2, Vec2};

use crate::{
    ColorSpace, Material, Problem,
    layout::material::{PackedMaterial, picture_to_uv},
};

/// A valid material, with what its quads share. It lasts no longer than a frame.
#[derive(Clone, Debug)]
pub(super) struct Brush {
    pub material: Material,
    /// The transform from its picture to its maps, and the corners of the part that it has texels for.
    pub to_uv: DAffine2,
    pub kept: [DVec2; 2],
    /// These two are made once something visible needs them.
    pub packed: Option<PackedMaterial>,
    pub stored: Option<(Stored, u32)>,
    /// If it radiates, how many draws of radiators there were when it was stored for those, and its address.
    pub radiating: Option<(usize, u32)>,
}

/// What a material's record depends on, beside the material.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stored {
    /// How many draws there were. The record names slots of the last one.
    pub draws: usize,
    /// The corner of its foot line, relative to the camera's centre.
    pub corner: Vec2,
}

impl Default for Brush {
    fn default() -> Self {
        Self::of_valid(&Material::new())
    }
}

impl Brush {
    pub fn new(material: &Material, space: ColorSpace) -> Result<Self, Problem> {
        material.check(space).map(|()| Self::of_valid(material))
    }

    #[inline]
    fn of_valid(material: &Material) -> Self {
        let (to_uv, kept) = picture_to_uv(material);
        Self { material: *material, to_uv, kept, packed: None, stored: None, radiating: None }
    }

    /// Takes up a material, unless it has that already.
    #[inline]
    pub fn switch_to(&mut self, material: &Material, space: ColorSpace) -> Result<(), Problem> {
        if *material != self.material {
            material.check(space)?;
            // A new brush would be copied twice, and it is large.
            self.material = *material;
            (self.to_uv, self.kept) = picture_to_uv(material);
            (self.packed, self.stored, self.radiating) = (None, None, None);
        }
        Ok(())
    }
}
