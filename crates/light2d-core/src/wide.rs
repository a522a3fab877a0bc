//! Four vectors at a time, with one register for each coordinate.
//!
//! The Rust twins light four surfaces in step, as a GPU does. Each has a *lane* of every `Vec4`, for which
//! glam uses SSE2, NEON or WebAssembly's SIMD.

use core::ops::{Add, Div, Mul, Neg, Sub};

use glam::{BVec4A, Mat4, Vec2, Vec3, Vec4};

use crate::math::{TINY, set_bits};

pub(crate) const LANES: usize = 4;
/// A bit for each of them.
pub(crate) const ALL_LANES: u32 = (1 << LANES) - 1;

/// The mask that has those lanes which have a bit.
#[inline(always)]
pub(crate) fn mask_of(lanes: u32) -> BVec4A {
    BVec4A::new(lanes & 1 != 0, lanes & 2 != 0, lanes & 4 != 0, lanes & 8 != 0)
}

/// The lanes that have a bit in a mask.
#[inline(always)]
pub(crate) fn each_lane(lanes: u32) -> impl Iterator<Item = usize> {
    set_bits(lanes).map(|bit| bit as usize % LANES)
}

/// From a vector for each lane to one for each coordinate, or back.
#[inline(always)]
pub(crate) fn transposed([a, b, c, d]: [Vec4; 4]) -> [Vec4; 4] {
    let Mat4 { x_axis, y_axis, z_axis, w_axis } = Mat4::from_cols(a, b, c, d).transpose();
    [x_axis, y_axis, z_axis, w_axis]
}

/// Numbers from 0 to 2²², rounded to the nearest whole ones. A cast costs several times as much.
#[inline(always)]
pub(crate) fn rounded(numbers: Vec4) -> [u32; 4] {
    // Adding 2²³ leaves them in the low bits.
    bytemuck::cast::<_, [u32; 4]>((numbers + 8_388_608.0).to_array()).map(|bits| bits & 0x3f_ffff)
}

macro_rules! wide_vector {
    ($name:ident, $narrow:ident, $first:ident $(, $rest:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $name {
            pub $first: Vec4,
            $(pub $rest: Vec4,)*
        }

        impl $name {
            #[inline(always)]
            pub const fn splat(all: $narrow) -> Self {
                Self { $first: Vec4::splat(all.$first), $($rest: Vec4::splat(all.$rest),)* }
            }

            #[inline(always)]
            pub fn from_lanes([a, b, c, d]: [$narrow; LANES]) -> Self {
                Self {
                    $first: Vec4::new(a.$first, b.$first, c.$first, d.$first),
                    $($rest: Vec4::new(a.$rest, b.$rest, c.$rest, d.$rest),)*
                }
            }

            #[inline(always)]
            pub fn lane(&self, lane: usize) -> $narrow {
                $narrow::new(self.$first[lane], $(self.$rest[lane],)*)
            }

            /// Joins each coordinate with the other's.
            #[inline(always)]
            pub fn zip(self, other: Self, join: impl Fn(Vec4, Vec4) -> Vec4) -> Self {
                Self { $first: join(self.$first, other.$first), $($rest: join(self.$rest, other.$rest),)* }
            }

            #[inline(always)]
            pub fn select(mask: BVec4A, one: Self, other: Self) -> Self {
                one.zip(other, |one, other| Vec4::select(mask, one, other))
            }

            #[inline(always)]
            pub fn dot(self, other: Self) -> Vec4 {
                self.$first * other.$first $(+ self.$rest * other.$rest)*
            }

            #[inline(always)]
            pub fn length_squared(self) -> Vec4 {
                self.dot(self)
            }

            /// One over the length, kept finite.
            #[inline(always)]
            pub fn inverse_length(self) -> Vec4 {
                (self.length_squared() + TINY).sqrt().recip()
            }
        }

        wide_vector!(@operator $name, Add, add);
        wide_vector!(@operator $name, Sub, sub);
        wide_vector!(@operator $name, Mul, mul);
        wide_vector!(@operator $name, Div, div);

        impl Mul<Vec4> for $name {
            type Output = Self;

            #[inline(always)]
            fn mul(self, factors: Vec4) -> Self {
                self.zip(self, |it, _| it * factors)
            }
        }

        impl Add<f32> for $name {
            type Output = Self;

            #[inline(always)]
            fn add(self, term: f32) -> Self {
                self.zip(self, |it, _| it + term)
            }
        }

        impl Neg for $name {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                self.zip(self, |it, _| -it)
            }
        }
    };
    (@operator $name:ident, $operator:ident, $method:ident) => {
        impl $operator for $name {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                self.zip(other, $operator::$method)
            }
        }
    };
}

wide_vector!(Wide2, Vec2, x, y);
wide_vector!(Wide3, Vec3, x, y, z);

impl Wide2 {
    #[inline(always)]
    pub fn perp_dot(self, other: Self) -> Vec4 {
        self.x * other.y - self.y * other.x
    }

    #[inline(always)]
    pub fn floor(self) -> Self {
        self.zip(self, |it, _| it.floor())
    }

    /// Multiplies each point by the matrix with these columns.
    #[inline(always)]
    pub fn transformed(self, [right, down]: [Vec2; 2]) -> Self {
        Self::splat(right) * self.x + Self::splat(down) * self.y
    }

    /// Where a coordinate is not a number, or `least` is past `greatest`, the result is one of those.
    #[inline(always)]
    pub fn clamp(self, least: Vec2, greatest: Vec2) -> Self {
        self.zip(Self::splat(least), Vec4::max).zip(Self::splat(greatest), Vec4::min)
    }

    #[inline(always)]
    pub fn extend(self, z: Vec4) -> Wide3 {
        Wide3 { x: self.x, y: self.y, z }
    }
}

impl Wide3 {
    pub const ZERO: Self = Self::splat(Vec3::ZERO);
    pub const ONE: Self = Self::splat(Vec3::ONE);

    /// The same in each coordinate.
    #[inline(always)]
    pub fn gray(levels: Vec4) -> Self {
        Self { x: levels, y: levels, z: levels }
    }

    #[inline(always)]
    pub fn truncate(self) -> Wide2 {
        Wide2 { x: self.x, y: self.y }
    }

    #[inline(always)]
    pub fn max(self, least: f32) -> Self {
        self.zip(Self::gray(Vec4::splat(least)), Vec4::max)
    }

    #[inline(always)]
    pub fn min(self, most: f32) -> Self {
        self.zip(Self::gray(Vec4::splat(most)), Vec4::min)
    }

    /// Changes one lane at a time.
    pub fn map(self, change: impl Fn(Vec3) -> Vec3) -> Self {
        Self::one_by_one(ALL_LANES, |lane| change(self.lane(lane)))
    }

    /// What `of_lane` gives for each lane that has a bit in `lanes`, and zero for the rest.
    #[inline]
    pub fn one_by_one(lanes: u32, mut of_lane: impl FnMut(usize) -> Vec3) -> Self {
        let mut values = [Vec3::ZERO; LANES];
        for lane in each_lane(lanes) {
            values[lane] = of_lane(lane);
        }
        Self::from_lanes(values)
    }
}
