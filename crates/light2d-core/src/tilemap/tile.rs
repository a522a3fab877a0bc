//! What one cell of a layer holds.

use core::fmt;

use glam::{DAffine2, DVec2};

/// The number of a kind of tile in a [`TileSet`](crate::TileSet), and which of the eight ways it is flipped.
///
/// Its picture is first transposed, then mirrored left to right, and then top to bottom, as in Tiled. So a
/// quarter turn clockwise is a transpose and `flip_x`. Normals turn and mirror with the picture.
///
/// ```
/// # use light2d_core::Tile;
/// let turned = Tile::new(7).with_transpose(true).with_flip_x(true);
/// assert_eq!((turned.number(), Tile::EMPTY.number()), (Some(7), None));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tile(u32);

const FLIP_X: u32 = 1;
const FLIP_Y: u32 = 2;
const TRANSPOSE: u32 = 4;
/// The bits below the number, which is stored plus 1.
const FLIP_BITS: u32 = 3;

impl Tile {
    /// No tile.
    pub const EMPTY: Self = Self(0);

    /// A tile as it was painted. Numbers count from 0.
    pub const fn new(number: u32) -> Self {
        // One that does not fit is past every set all the same.
        let most = (u32::MAX >> FLIP_BITS) - 1;
        Self((if number < most { number } else { most } + 1) << FLIP_BITS)
    }

    /// Its number, unless it is empty.
    #[inline]
    pub fn number(self) -> Option<u32> {
        (self.0 >> FLIP_BITS).checked_sub(1)
    }

    /// Whether it is mirrored left to right.
    pub fn flip_x(self) -> bool {
        self.0 & FLIP_X != 0
    }

    /// Whether it is mirrored top to bottom.
    pub fn flip_y(self) -> bool {
        self.0 & FLIP_Y != 0
    }

    /// Whether its rows and columns are swapped.
    pub fn transpose(self) -> bool {
        self.0 & TRANSPOSE != 0
    }

    /// Sets [`flip_x`](Self::flip_x).
    #[must_use]
    pub fn with_flip_x(self, flip_x: bool) -> Self {
        self.with(FLIP_X, flip_x)
    }

    /// Sets [`flip_y`](Self::flip_y).
    #[must_use]
    pub fn with_flip_y(self, flip_y: bool) -> Self {
        self.with(FLIP_Y, flip_y)
    }

    /// Sets [`transpose`](Self::transpose).
    #[must_use]
    pub fn with_transpose(self, transpose: bool) -> Self {
        self.with(TRANSPOSE, transpose)
    }

    fn with(self, flip: u32, is_set: bool) -> Self {
        if is_set && self != Self::EMPTY { Self(self.0 | flip) } else { Self(self.0 & !flip) }
    }

    /// A small number that no other tile has.
    #[inline]
    pub(crate) fn key(self) -> usize {
        self.0 as usize
    }

    /// The transform from its picture to the rectangle that it is drawn in. Both run from 0 to 1.
    pub(crate) fn flips(self) -> DAffine2 {
        let mirrors = DVec2::new(self.flip_x().into(), self.flip_y().into());
        let [right, down] = [DVec2::X, DVec2::Y].map(|axis| axis * (1.0 - 2.0 * mirrors));
        if self.transpose() {
            DAffine2::from_cols(down, right, mirrors)
        } else {
            DAffine2::from_cols(right, down, mirrors)
        }
    }
}

impl From<u32> for Tile {
    fn from(number: u32) -> Self {
        Self::new(number)
    }
}

impl From<Option<u32>> for Tile {
    fn from(number: Option<u32>) -> Self {
        number.map_or(Self::EMPTY, Self::new)
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(number) = self.number() else { return f.write_str("Tile::EMPTY") };
        write!(f, "Tile({number}")?;
        let flips =
            [(self.transpose(), "transpose"), (self.flip_x(), "flip_x"), (self.flip_y(), "flip_y")];
        flips.iter().filter(|it| it.0).try_for_each(|(_, name)| write!(f, ", {name}"))?;
        f.write_str(")")
    }
}
