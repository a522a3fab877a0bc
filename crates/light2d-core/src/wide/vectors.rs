//! A vector for each lane.

use core::ops::{Add, Div, Mul, Neg, Sub};

use glam::{Vec2, Vec3};

use super::{ALL_LANES, LANES, Mask, Wide, each_lane};
use crate::math::TINY;

macro_rules! wide_vector {
    ($name:ident, $narrow:ident, $first:ident $(, $rest:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) struct $name {
            pub $first: Wide,
            $(pub $rest: Wide,)*
        }

        impl $name {
            #[inline(always)]
            pub const fn splat(all: $narrow) -> Self {
                Self { $first: Wide::splat(all.$first), $($rest: Wide::splat(all.$rest),)* }
            }

            #[inline(always)]
            pub fn from_fn(of_lane: impl Fn(usize) -> $narrow) -> Self {
                Self {
                    $first: Wide::from_fn(|lane| of_lane(lane).$first),
                    $($rest: Wide::from_fn(|lane| of_lane(lane).$rest),)*
                }
            }

            #[inline(always)]
            pub fn lane(&self, lane: usize) -> $narrow {
                $narrow::new(self.$first[lane], $(self.$rest[lane],)*)
            }

            /// Joins each coordinate with the other's.
            #[inline(always)]
            pub fn zip(self, other: Self, join: impl Fn(Wide, Wide) -> Wide) -> Self {
                Self { $first: join(self.$first, other.$first), $($rest: join(self.$rest, other.$rest),)* }
            }

            #[inline(always)]
            pub fn select(mask: Mask, one: Self, other: Self) -> Self {
                one.zip(other, |one, other| Wide::select(mask, one, other))
            }

            #[inline(always)]
            pub fn dot(self, other: Self) -> Wide {
                self.$first * other.$first $(+ self.$rest * other.$rest)*
            }

            #[inline(always)]
            pub fn length_squared(self) -> Wide {
                self.dot(self)
            }

            /// One over the length, kept finite.
            #[inline(always)]
            pub fn inverse_length(self) -> Wide {
                (self.length_squared() + TINY).sqrt().recip()
            }
        }

        wide_vector!(@operator $name, Add, add);
        wide_vector!(@operator $name, Sub, sub);
        wide_vector!(@operator $name, Mul, mul);
        wide_vector!(@operator $name, Div, div);

        impl Mul<Wide> for $name {
            type Output = Self;

            #[inline(always)]
            fn mul(self, factors: Wide) -> Self {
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
    pub fn perp_dot(self, other: Self) -> Wide {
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
        self.zip(Self::splat(least), Wide::max).zip(Self::splat(greatest), Wide::min)
    }

    #[inline(always)]
    pub fn extend(self, z: Wide) -> Wide3 {
        Wide3 { x: self.x, y: self.y, z }
    }
}

impl Wide3 {
    pub const ZERO: Self = Self::splat(Vec3::ZERO);
    pub const ONE: Self = Self::splat(Vec3::ONE);

    /// The same in each coordinate.
    #[inline(always)]
    pub fn gray(levels: Wide) -> Self {
        Self { x: levels, y: levels, z: levels }
    }

    #[inline(always)]
    pub fn truncate(self) -> Wide2 {
        Wide2 { x: self.x, y: self.y }
    }

    #[inline(always)]
    pub fn max(self, least: f32) -> Self {
        self.zip(Self::gray(Wide::splat(least)), Wide::max)
    }

    #[inline(always)]
    pub fn min(self, most: f32) -> Self {
        self.zip(Self::gray(Wide::splat(most)), Wide::min)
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
        Self::from_fn(|lane| values[lane])
    }
}
