//! The float functions that `core` lacks, and boxes.

use core::iter::successors;

use glam::{DAffine2, DVec2, Vec2};

pub(crate) use libm::{powf as pow, sqrt as sqrt64, sqrtf as sqrt};

shared_constants! {
    /// Keeps a division or an inverse square root finite. It is far below any squared length that
    /// matters, and far above the denormals that GPUs flush.
    pub(crate) const TINY: f32 = 1e-30;

    /// Stands for an endless height or distance in packed data, since GLSL ES has no infinity.
    pub(crate) const ENDLESS: f32 = 1e30;
}

/// How far a host's point may be from where it was meant to be, as a share of the largest number that
/// placed it. That is eight roundings of an `f32`, which covers a position, a size and an angle.
pub(crate) const ROUNDING: f64 = 1.0 / 2_097_152.0;

/// The transform that changes nothing, as the columns of an affine matrix.
pub(crate) const IDENTITY: [f32; 6] = [1.0, 0.0, 0.0, 1.0, 0.0, 0.0];

/// The unit vector at `angle` radians from +x towards +y.
pub(crate) fn heading(angle: f32) -> DVec2 {
    if angle == 0.0 {
        return DVec2::X;
    }
    let (sin, cos) = libm::sincos(angle.into());
    DVec2::new(cos, sin)
}

pub(crate) fn inverse_sqrt(square: f32) -> f32 {
    1.0 / sqrt(square + TINY)
}

/// Multiplies a point by the matrix with these columns.
pub(crate) fn transform(columns: [Vec2; 2], point: Vec2) -> Vec2 {
    columns[0] * point.x + columns[1] * point.y
}

/// The places of a mask's bits, lowest first.
pub(crate) fn set_bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
    let if_any = |mask: u32| (mask != 0).then_some(mask);
    successors(if_any(mask), move |mask| if_any(mask & (mask - 1))).map(u32::trailing_zeros)
}

/// World points are subtracted in double precision, so that nothing is lost far from the origin.
#[inline]
pub(crate) fn widen(point: [f32; 2]) -> DVec2 {
    Vec2::from(point).as_dvec2()
}

#[inline]
pub(crate) fn affine([a, b, c, d, x, y]: [f32; 6]) -> DAffine2 {
    DAffine2::from_cols(widen([a, b]), widen([c, d]), widen([x, y]))
}

/// The point of the segment from `a` to `b` that is nearest to the origin.
#[inline]
pub(crate) fn nearest_on_segment(a: DVec2, b: DVec2) -> DVec2 {
    let along = b - a;
    let share = -a.dot(along) / along.length_squared().max(f64::MIN_POSITIVE);
    a + along * share.clamp(0.0, 1.0)
}

#[inline]
pub(crate) fn distance_squared_to_segment(a: DVec2, b: DVec2) -> f64 {
    nearest_on_segment(a, b).length_squared()
}

/// An axis-aligned box, its border included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounds {
    pub min: DVec2,
    pub max: DVec2,
}

impl Bounds {
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    #[inline]
    pub fn point(point: DVec2) -> Self {
        Self { min: point, max: point }
    }

    #[inline]
    pub fn spanning(a: DVec2, b: DVec2) -> Self {
        Self { min: a.min(b), max: a.max(b) }
    }

    #[inline]
    pub fn around(points: impl IntoIterator<Item = DVec2>) -> Self {
        points.into_iter().map(Self::point).fold(Self::EMPTY, Self::union)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    pub fn intersection(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    #[inline]
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    #[inline]
    pub fn moved(self, offset: DVec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// `factors` are positive.
    #[inline]
    pub fn scaled(self, factors: DVec2) -> Self {
        Self { min: self.min * factors, max: self.max * factors }
    }

    pub fn is_empty(self) -> bool {
        self.min.x > self.max.x || self.min.y > self.max.y
    }

    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x <= other.max.x)
            & (other.min.x <= self.max.x)
            & (self.min.y <= other.max.y)
            & (other.min.y <= self.max.y)
    }

    #[inline]
    pub fn holds(self, other: Self) -> bool {
        (self.min.x <= other.min.x)
            & (other.max.x <= self.max.x)
            & (self.min.y <= other.min.y)
            & (other.max.y <= self.max.y)
    }

    #[inline]
    pub fn contains(self, point: DVec2) -> bool {
        self.overlaps(Self::point(point))
    }

    pub fn corners(self) -> [DVec2; 4] {
        let Self { min, max } = self;
        [min, DVec2::new(max.x, min.y), max, DVec2::new(min.x, max.y)]
    }

    /// The part of a segment inside the box. An end that is inside comes back untouched, so that
    /// two edges still agree on the corner that they share.
    pub fn clip(self, mut ends: [DVec2; 2]) -> Option<[DVec2; 2]> {
        for axis in 0..2 {
            let (low, high) = (self.min[axis], self.max[axis]);
            let [a, b] = ends;
            if a[axis].max(b[axis]) < low || a[axis].min(b[axis]) > high {
                return None;
            }
            for end in &mut ends {
                let inside = end[axis].clamp(low, high);
                if inside != end[axis] {
                    *end = a + (b - a) * ((inside - a[axis]) / (b[axis] - a[axis]));
                }
            }
        }
        Some(ends)
    }
}
