//! What can go wrong, and the range checks that find it.

use alloc::string::String;
use core::{fmt, ops::RangeInclusive};

use glam::{BVec4A, Vec4};

use crate::{
    ColorSpace, TextureKind,
    limits::{MAX_EDGES, MAX_MAGNITUDE},
};

/// A failure of a whole call. One bad light or sprite is not one: see
/// [`Frame::skipped`](crate::Frame::skipped).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Error {
    /// Something that the call cannot do without is invalid.
    Invalid(Invalid),
    /// A request is past one of the [`limits`](crate::limits), or past the device's.
    #[non_exhaustive]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// How many the call needed, at least.
        requested: u64,
        /// How many are allowed.
        limit: u64,
    },
    /// The graphics driver cannot do what light2d needs. The text says what.
    Driver(String),
    /// The graphics context or device has been lost, and the renderer's textures with it. Once the
    /// host has one again, make a new renderer and new textures.
    ContextLost,
    /// A frame was prepared by another renderer, such as the one before a lost context.
    ForeignFrame,
    /// [`Frame::finish`](crate::Frame::finish) was called on a frame that had not been begun.
    NotBegun,
    /// The frame has a bloom or bounce light, and the device cannot draw into the 16-bit floats that those need.
    /// Build it again without them.
    NoFloatTargets,
}

/// Refuses `requested` of `what` if that is more than `limit`.
#[inline]
pub fn check_limit(what: &'static str, requested: u64, limit: u64) -> Result<(), Error> {
    if requested > limit { Err(Error::TooLarge { what, requested, limit }) } else { Ok(()) }
}

/// An item, and what is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Invalid {
    /// Which one.
    pub item: Item,
    /// What is wrong.
    pub problem: Problem,
}

/// A part of the input. Numbers count from 0 in the order given, for each kind apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// The [`Camera`](crate::Camera).
    Camera,
    /// The [`Lighting`](crate::Lighting)'s own settings.
    Lighting,
    /// An [`Image`](crate::Image) or a [`HostTexture`](crate::HostTexture).
    Image,
    /// A [`Light`](crate::Light).
    Light(usize),
    /// A [`Sun`](crate::Sun).
    Sun(usize),
    /// A [`Sprite`](crate::Sprite).
    Sprite(usize),
    /// A [`Mesh`](crate::Mesh).
    Mesh(usize),
    /// A [picture](crate::Canvas::picture).
    Picture(usize),
    /// A [host's material](crate::Canvas::host_material).
    Material(usize),
    /// An [`Occluder`](crate::Occluder).
    Occluder(usize),
    /// A [`TileLayer`](crate::TileLayer), among those that a frame draws.
    TileLayer(usize),
    /// A [`TileLayer`](crate::TileLayer) that is being made or changed.
    Tiles,
    /// A kind of tile in a [`TileSet`](crate::TileSet), by its number.
    Tile(usize),
    /// A [`Silhouette`](crate::Silhouette).
    Silhouette(usize),
    /// A [`Viewer`](crate::Viewer).
    Viewer(usize),
    /// A [`FogMemory`](crate::FogMemory).
    FogMemory,
}

/// Why an [`Item`] cannot be used.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Problem {
    /// A number is NaN or outside its range.
    #[non_exhaustive]
    OutOfRange {
        /// The field that holds it.
        field: &'static str,
        /// The number.
        value: f32,
        /// The least value allowed.
        min: f32,
        /// The greatest value allowed.
        max: f32,
    },
    /// A polygon, polyline or curve has too few points.
    #[non_exhaustive]
    TooFewPoints {
        /// How many it has.
        found: usize,
        /// How many it needs.
        needed: usize,
    },
    /// A light's polygon or curve has too many points.
    #[non_exhaustive]
    TooManyPoints {
        /// How many it has.
        found: usize,
        /// How many it may have.
        limit: usize,
    },
    /// With an occluder, its set would have more than [`MAX_EDGES`](crate::limits::MAX_EDGES) edges.
    TooManyEdges,
    /// A mesh's indices do not come in threes.
    #[non_exhaustive]
    PartialTriangle {
        /// How many indices it has.
        indices: usize,
    },
    /// A mesh's index names no vertex.
    #[non_exhaustive]
    NoSuchVertex {
        /// The index.
        index: u32,
        /// How many vertices there are.
        vertices: usize,
    },
    /// A region is empty or not inside its texture.
    #[non_exhaustive]
    BadRegion {
        /// The region: x, y, width and height.
        region: [u32; 4],
        /// The texture's size.
        size: [u32; 2],
    },
    /// A texture was made for another use.
    #[non_exhaustive]
    WrongTextureKind {
        /// The field that holds it.
        field: &'static str,
        /// What it is.
        found: TextureKind,
        /// What it must be.
        needed: TextureKind,
    },
    /// A texture was made for frames in another colour space.
    #[non_exhaustive]
    WrongColorSpace {
        /// The field that holds it.
        field: &'static str,
        /// The space that it was made for.
        found: ColorSpace,
        /// The frame's.
        needed: ColorSpace,
    },
    /// A texture has been destroyed, or belongs to another renderer.
    StaleTexture,
    /// An image does not have four bytes for each pixel.
    #[non_exhaustive]
    WrongByteCount {
        /// How many bytes it has.
        found: usize,
        /// How many its size needs.
        needed: usize,
    },
    /// An image with [`Alpha::Separate`](crate::Alpha::Separate) does not split into two halves.
    #[non_exhaustive]
    OddHeight {
        /// Its height.
        height: u32,
    },
    /// An id names something that has been removed, or that belongs to another set.
    StaleId,
    /// An occluder was not made by [`Occluder::tiles`](crate::Occluder::tiles), and so has none to change.
    NotTiles,
    /// A thin wall was given where only a solid will do.
    NotSolid,
    /// A column and a row are outside their grid.
    #[non_exhaustive]
    OutsideGrid {
        /// The column and the row.
        place: [u32; 2],
        /// How many columns and rows there are.
        size: [u32; 2],
    },
    /// A tile's number names nothing in its [`TileSet`](crate::TileSet).
    #[non_exhaustive]
    NoSuchTile {
        /// The number.
        number: u32,
        /// How many kinds of tile the set has.
        kinds: u32,
    },
    /// An [`Instance`](crate::Instance)'s frame is not among those given.
    #[non_exhaustive]
    NoSuchFrame {
        /// Its frame.
        frame: u32,
        /// How many there are.
        frames: usize,
    },
    /// The values for a grid are not one for each of its cells.
    #[non_exhaustive]
    WrongCellCount {
        /// How many values there are.
        found: usize,
        /// How many columns and rows the grid has.
        size: [u32; 2],
    },
    /// What was kept of an [`AtlasFrame`](crate::AtlasFrame) is empty, or not inside the whole picture.
    #[non_exhaustive]
    BadTrim {
        /// The part that was kept: its offset, width and height.
        kept: [u32; 4],
        /// The whole picture's size.
        size: [u32; 2],
    },
    /// A texture that the host owns was to be updated.
    HostsTexture,
    /// A part of a texture with mipmaps was to be updated, but it has no [copy](crate::Image::keep_copy).
    NoCopy,
}

impl Problem {
    pub(crate) fn of(self, item: Item) -> Invalid {
        Invalid { item, problem: self }
    }
}

/// Any number that can be computed with.
pub(crate) const ANY: RangeInclusive<f32> = -MAX_MAGNITUDE..=MAX_MAGNITUDE;
/// A length.
pub(crate) const NOT_NEGATIVE: RangeInclusive<f32> = 0.0..=MAX_MAGNITUDE;
/// A length that may be endless.
pub(crate) const MAYBE_ENDLESS: RangeInclusive<f32> = 0.0..=f32::INFINITY;

#[inline(always)]
pub(crate) fn check(
    field: &'static str,
    values: &[f32],
    range: RangeInclusive<f32>,
) -> Result<(), Problem> {
    match values.iter().find(|value| !range.contains(value)) {
        None => Ok(()),
        Some(&value) => {
            Err(Problem::OutOfRange { field, value, min: *range.start(), max: *range.end() })
        }
    }
}

pub(crate) fn check_tile(place: [u32; 2], size: [u32; 2]) -> Result<(), Problem> {
    if place[0] < size[0] && place[1] < size[1] {
        Ok(())
    } else {
        Err(Problem::OutsideGrid { place, size })
    }
}

/// Whether all are in [`ANY`]. It tests four at a time, and is for what comes by the thousand.
#[inline(always)]
pub(crate) fn all_within<const N: usize>(values: [[f32; 4]; N]) -> bool {
    let within = |four: &[f32; 4]| Vec4::from(*four).abs().cmple(Vec4::splat(MAX_MAGNITUDE));
    values.iter().fold(BVec4A::TRUE, |all, four| all & within(four)).all()
}

impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Self {
        Self::Invalid(invalid)
    }
}

impl core::error::Error for Error {}
impl core::error::Error for Invalid {}
impl core::error::Error for Problem {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Invalid(invalid) => invalid.fmt(f),
            Self::TooLarge { what, requested, limit } => {
                write!(f, "too many {what}: {requested}, and the limit is {limit}")
            }
            Self::Driver(message) => f.write_str(message),
            Self::ContextLost => f.write_str("the graphics context has been lost"),
            Self::ForeignFrame => f.write_str("the frame was prepared by another renderer"),
            Self::NotBegun => f.write_str("the frame must be begun before it is finished"),
            Self::NoFloatTargets => f.write_str(
"bloom and bounce light draw into 16-bit floats, which this device cannot do without \
                 EXT_color_buffer_half_float: turn them off"),
        }
    }
}

impl fmt::Display for Invalid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.item, self.problem)
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Camera => f.write_str("camera"),
            Self::Lighting => f.write_str("lighting"),
            Self::Image => f.write_str("image"),
            Self::Light(index) => write!(f, "light {index}"),
            Self::Sun(index) => write!(f, "sun {index}"),
            Self::Sprite(index) => write!(f, "sprite {index}"),
            Self::Mesh(index) => write!(f, "mesh {index}"),
            Self::Picture(index) => write!(f, "picture {index}"),
            Self::Material(index) => write!(f, "material {index}"),
            Self::Occluder(index) => write!(f, "occluder {index}"),
            Self::TileLayer(index) => write!(f, "tile layer {index}"),
            Self::Tiles => f.write_str("tile layer"),
            Self::Tile(number) => write!(f, "tile {number}"),
            Self::Silhouette(index) => write!(f, "silhouette {index}"),
            Self::Viewer(index) => write!(f, "viewer {index}"),
            Self::FogMemory => f.write_str("fog memory"),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::OutOfRange { field, value, min, max } => {
                let [value, min, max] = [value, min, max].map(Number);
                write!(f, "`{field}` is {value}, but must be from {min} to {max}")
            }
            Self::TooFewPoints { found, needed } => {
                write!(f, "needs at least {needed} points, but has {found}")
            }
            Self::TooManyPoints { found, limit } => {
                write!(f, "may have at most {limit} points, but has {found}")
            }
            Self::TooManyEdges => {
                write!(f, "has too many edges: a set of occluders may have {MAX_EDGES} in all")
            }
            Self::PartialTriangle { indices } => {
                write!(f, "has {indices} indices, but needs three for each triangle")
            }
            Self::NoSuchVertex { index, vertices } => {
                write!(f, "index {index} names none of its {vertices} vertices")
            }
            Self::BadRegion { region: [x, y, columns, rows], size: [width, height] } => write!(
                f,
                "`region` [{x}, {y}, {columns}, {rows}] is empty or not inside the {width} × {height} texture"
            ),
            Self::WrongTextureKind { field, found, needed } => {
                write!(f, "`{field}` was made as {found}, but must be {needed}")
            }
            Self::WrongColorSpace { field, found, needed } => {
                write!(f, "`{field}` was made for `{found:?}` frames, but this one is `{needed:?}`")
            }
            Self::StaleTexture => {
                f.write_str("its texture has been destroyed, or belongs to another renderer")
            }
            Self::WrongByteCount { found, needed } => {
                write!(f, "has {found} bytes, but RGBA pixels of its size take {needed}")
            }
            Self::OddHeight { height } => {
                write!(f, "is {height} pixels high, but separate alpha needs two equal halves")
            }
            Self::StaleId => f.write_str("it has been removed, or its id is from another set"),
            Self::NotTiles => f.write_str("has no tiles, since `Occluder::tiles` did not make it"),
            Self::NoSuchTile { number, kinds } => {
                write!(f, "tile {number} is not in the set, which has {kinds} kinds numbered from 0")
            }
            Self::NoSuchFrame { frame, frames } => {
                write!(f, "`frame` is {frame}, but there are {frames} frames numbered from 0")
            }
            Self::WrongCellCount { found, size: [columns, rows] } => {
                write!(f, "has {columns} × {rows} cells, but was given {found} values for them")
            }
            Self::BadTrim { kept: [x, y, columns, rows], size: [width, height] } => {
                write!(f, "the trimmed `frame` [{x}, {y}, {columns}, {rows}] is empty or not inside its {width} × {height} picture")
            }
            Self::HostsTexture => f.write_str("the texture is the host's own, so the host must update it"),
            Self::NoCopy => {
                f.write_str("a texture with mipmaps can be updated in part only if it was made with `keep_copy`")
            }
            Self::NotSolid => f.write_str("is a thin wall, but only solids can be joined"),
            Self::OutsideGrid { place: [column, row], size: [columns, rows] } => {
                write!(f, "has {columns} × {rows} tiles, so there is none at column {column} and row {row}")
            }
        }
    }
}

/// Prints `1e12`, not twelve zeros, and the fewest digits that tell an `f32` from its neighbours.
///
/// The standard way of printing floats would add 8 KB to the download of a program in WebAssembly.
struct Number(f32);

impl Number {
    /// Its magnitude, as a whole number and a power of ten to multiply that by.
    fn decimal(&self) -> (u32, i32) {
        let size = self.0.abs();
        // Nine digits tell any two apart, so this ends before the whole number overflows.
        let mut power = 39;
        loop {
            let scale = (0..i32::abs(power)).fold(1.0, |scale, _| scale * 10.0);
            let [up, down] = if power < 0 { [scale, 1.0] } else { [1.0, scale] };
            let digits = (f64::from(size) * up / down + 0.5) as u32;
            if (f64::from(digits) * down / up) as f32 == size {
                return (digits, power);
            }
            power -= 1;
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.0.is_sign_negative() { "-" } else { "" };
        match self.0.abs() {
            size if size.is_nan() => f.write_str("NaN"),
            f32::INFINITY => write!(f, "{sign}inf"),
            0.0 => write!(f, "{sign}0"),
            size => {
                let (digits, power) = self.decimal();
                let exponent =
                    if (1e-4..1e7).contains(&size) { 0 } else { power + digits.ilog10() as i32 };
                let places = exponent - power;
                let unit = 10_u64.pow(places.unsigned_abs());
                let digits = u64::from(digits);
                if places > 0 {
                    write!(f, "{sign}{}.{:02$}", digits / unit, digits % unit, places as usize)?;
                } else {
                    write!(f, "{sign}{}", digits * unit)?;
                }
                if exponent == 0 { Ok(()) } else { write!(f, "e{exponent}") }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{format, string::ToString};

    use super::Number;

    #[test]
    fn numbers_are_printed_as_rust_prints_them() {
        let plain = [0.0, -0.0, 1e-4, 0.1, -2.5, 300.0, 9_999_999.0, f32::NAN, f32::NEG_INFINITY];
        for number in plain {
            assert_eq!(Number(number).to_string(), format!("{number}"));
        }
        for number in [1e7, -1e12, 9.9e-5, 1.05e-7, 1e-45, f32::MIN_POSITIVE, f32::MAX] {
            assert_eq!(Number(number).to_string(), format!("{number:e}"));
        }
    }

    #[test]
    fn a_printed_number_reads_back_as_itself() {
        for number in (0..f32::INFINITY.to_bits()).step_by(20_011).map(f32::from_bits) {
            assert_eq!(Number(number).to_string().parse(), Ok(number));
        }
    }
}
