//! Where a picture lies in its texture.

use glam::{DAffine2, DVec2, UVec2};

use crate::{
    Problem,
    error::{ANY, check},
    math::widen,
    texture::check_region,
};

/// One picture of an atlas, as a texture packer describes it: perhaps turned, and with its clear
/// borders trimmed off.
///
/// A sprite of it is placed, flipped and lit as the whole picture would be. Its normal map is taken to
/// have been turned with it and not repainted, so red is still the picture's own right.
///
/// ```
/// # use light2d_core::{AtlasFrame, Material, Turn};
/// // A picture of 32 × 48, of which 20 × 40 texels were kept, from 6 across and 8 down.
/// let step = AtlasFrame::new([128, 0, 20, 40]).with_turn(Turn::Clockwise).with_trim([6, 8], [32, 48]);
/// let material = Material::new().with_frame(step);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct AtlasFrame {
    /// The x and y of its top left texel in the atlas, and then the width and height that it had
    /// before it was turned.
    pub region: [u32; 4],
    /// How the packer turned it. Default: not at all.
    pub turn: Turn,
    /// How many texels were trimmed off at the left and at the top. Default: none.
    pub offset: [u32; 2],
    /// The picture's width and height before it was trimmed. Default: those of `region`.
    pub size: [u32; 2],
}

/// How a packer has turned a picture to fit it into an atlas.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Turn {
    /// It is stored as it is drawn.
    #[default]
    None,
    /// Its top is stored on the right, as by TexturePacker.
    Clockwise,
    /// Its top is stored on the left, as by libGDX and Spine.
    Counterclockwise,
}

impl AtlasFrame {
    /// A frame that is neither turned nor trimmed.
    pub fn new(region: [u32; 4]) -> Self {
        Self { region, turn: Turn::None, offset: [0; 2], size: [region[2], region[3]] }
    }

    setters! {
        with_turn(turn: Turn);
    }

    /// Sets [`offset`](Self::offset) and [`size`](Self::size).
    #[must_use]
    pub fn with_trim(self, offset: impl Into<[u32; 2]>, size: impl Into<[u32; 2]>) -> Self {
        Self { offset: offset.into(), size: size.into(), ..self }
    }

    /// The x, y, width and height of the texels that it takes up in the atlas.
    pub fn stored_region(&self) -> [u32; 4] {
        let [x, y, width, height] = self.region;
        if self.turn == Turn::None { self.region } else { [x, y, height, width] }
    }

    /// The corners of the part that was kept, in a picture that runs from 0 to 1.
    pub(crate) fn kept(&self) -> [DVec2; 2] {
        let (start, [.., width, height]) = (UVec2::from(self.offset), self.region);
        [start, start + UVec2::new(width, height)]
            .map(|it| it.as_dvec2() / UVec2::from(self.size).as_dvec2())
    }

    /// The transform from such a picture to the atlas's texels.
    pub(crate) fn to_texels(self) -> DAffine2 {
        let [x, y, width, height] = self.region.map(f64::from);
        let turned = match self.turn {
            Turn::None => DAffine2::from_translation(DVec2::new(x, y)),
            Turn::Clockwise => {
                DAffine2::from_cols(DVec2::Y, DVec2::NEG_X, DVec2::new(x + height, y))
            }
            Turn::Counterclockwise => {
                DAffine2::from_cols(DVec2::NEG_Y, DVec2::X, DVec2::new(x, y + width))
            }
        };
        let [offset, size] = [self.offset, self.size].map(|it| UVec2::from(it).as_dvec2());
        turned * DAffine2::from_cols(DVec2::X * size, DVec2::Y * size, -offset)
    }

    /// `atlas` is the size of its texture, if it has one.
    pub(crate) fn check(&self, atlas: Option<[u32; 2]>) -> Result<(), Problem> {
        let ([left, top], [.., width, height]) = (self.offset, self.region);
        atlas.map_or(Ok(()), |size| check_region(self.stored_region(), size))?;
        let kept = [left, top, width, height];
        check_region(kept, self.size).map_err(|_| Problem::BadTrim { kept, size: self.size })
    }
}

/// How a material's picture repeats over a sprite or a mesh, with no seam between the copies.
///
/// ```
/// # use light2d_core::{Material, Repeat};
/// # let seconds = 2.0;
/// let river = Material::new().with_repeat(Repeat::new([40.0, 2.0]).with_offset([0.3 * seconds, 0.0]));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Repeat {
    /// How many copies lie across a sprite and down it. A mesh's UVs are multiplied by these.
    pub times: [f32; 2],
    /// The point of the picture that lies at the top left, where 1 is a whole copy. Default: 0 and 0.
    pub offset: [f32; 2],
}

impl Repeat {
    /// So many copies across and down.
    pub fn new(times: impl Into<[f32; 2]>) -> Self {
        Self { times: times.into(), offset: [0.0; 2] }
    }

    setters! {
        with_offset(offset: impl Into<[f32; 2]>);
    }

    /// The transform from a sprite's rectangle to the picture.
    pub(crate) fn to_picture(self) -> DAffine2 {
        let (times, offset) = (widen(self.times), widen(self.offset));
        DAffine2::from_cols(DVec2::X * times, DVec2::Y * times, offset - offset.floor())
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("repeat.times", &self.times, ANY)?;
        check("repeat.offset", &self.offset, ANY)
    }
}
