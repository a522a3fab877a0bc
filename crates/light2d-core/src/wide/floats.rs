//! A number, or a truth, for each lane. The methods are those of glam's vectors.

use core::ops::{Add, BitAnd, BitOr, Div, Index, IndexMut, Mul, Neg, Not, Sub};

use glam::{BVec4A, Vec4};

use super::{LANES, transposed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wide(pub [Vec4; 2]);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mask([BVec4A; 2]);

/// Methods that do the same to each half.
macro_rules! by_halves {
    ($output:ident: $($visibility:vis $method:ident($($other:ident),*);)*) => {$(
        #[inline(always)]
        $visibility fn $method(self $(, $other: Self)*) -> $output {
            $output([self.0[0].$method($($other.0[0]),*), self.0[1].$method($($other.0[1]),*)])
        }
    )*};
}

macro_rules! operators {
    ($name:ident: $($operator:ident::$method:ident($($other:ident)?)),*) => {$(
        impl $operator for $name {
            type Output = Self;

            by_halves!($name: $method($($other)?););
        }
    )*};
}

/// The same, with one number on either side.
macro_rules! mixed_operators {
    ($($operator:ident::$method:ident),*) => {$(
        impl $operator<f32> for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f32) -> Self {
                self.$method(Self::splat(other))
            }
        }

        impl $operator<Wide> for f32 {
            type Output = Wide;

            #[inline(always)]
            fn $method(self, other: Wide) -> Wide {
                Wide::splat(self).$method(other)
            }
        }
    )*};
}

operators!(Wide: Add::add(other), Sub::sub(other), Mul::mul(other), Div::div(other), Neg::neg());
operators!(Mask: BitAnd::bitand(other), BitOr::bitor(other), Not::not());
mixed_operators!(Add::add, Sub::sub, Mul::mul, Div::div);

impl Wide {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    by_halves!(Wide: pub abs(); pub floor(); pub sqrt(); pub recip(); pub saturate(););
    by_halves!(Wide: pub min(other); pub max(other); pub clamp(least, greatest););
    by_halves!(Mask: pub cmpeq(other); pub cmpne(other); pub cmplt(other); pub cmple(other););
    by_halves!(Mask: pub cmpgt(other); pub cmpge(other););

    #[inline(always)]
    pub const fn splat(all: f32) -> Self {
        Self([Vec4::splat(all); 2])
    }

    #[inline(always)]
    pub fn from_fn(of: impl Fn(usize) -> f32) -> Self {
        Self([Vec4::new(of(0), of(1), of(2), of(3)), Vec4::new(of(4), of(5), of(6), of(7))])
    }

    #[inline(always)]
    pub fn select(Mask(mask): Mask, Self(one): Self, Self(other): Self) -> Self {
        Self([Vec4::select(mask[0], one[0], other[0]), Vec4::select(mask[1], one[1], other[1])])
    }

    /// A colour for each lane, from their red, green, blue and alpha.
    #[inline(always)]
    pub fn colors_of([r, g, b, a]: [Self; 4]) -> [Vec4; LANES] {
        let half = |half: usize| transposed([r.0[half], g.0[half], b.0[half], a.0[half]]);
        bytemuck::cast([half(0), half(1)])
    }
}

/// The colour in one lane of those four.
pub(crate) fn color_in(channels: &[Wide; 4], lane: usize) -> Vec4 {
    Vec4::from_array(channels.each_ref().map(|channel| channel[lane]))
}

pub(crate) fn set_color(channels: &mut [Wide; 4], lane: usize, color: Vec4) {
    channels.iter_mut().zip(color.to_array()).for_each(|(channel, level)| channel[lane] = level);
}

impl Index<usize> for Wide {
    type Output = f32;

    #[inline(always)]
    fn index(&self, lane: usize) -> &f32 {
        &bytemuck::cast_ref::<_, [f32; LANES]>(&self.0)[lane]
    }
}

impl IndexMut<usize> for Wide {
    #[inline(always)]
    fn index_mut(&mut self, lane: usize) -> &mut f32 {
        &mut bytemuck::cast_mut::<_, [f32; LANES]>(&mut self.0)[lane]
    }
}

impl Mask {
    pub const FALSE: Self = Self([BVec4A::FALSE; 2]);
    pub const TRUE: Self = Self([BVec4A::TRUE; 2]);

    /// It has those lanes that have a bit.
    #[inline(always)]
    pub fn of(lanes: u32) -> Self {
        /// Looking them up is quicker than spreading the bits.
        static HALVES: [BVec4A; 16] = {
            let (mut all, mut it) = ([BVec4A::FALSE; 16], 0);
            while it < 16 {
                all[it] = BVec4A::new(it & 1 != 0, it & 2 != 0, it & 4 != 0, it & 8 != 0);
                it += 1;
            }
            all
        };
        Self([HALVES[lanes as usize % 16], HALVES[lanes as usize / 16 % 16]])
    }

    #[inline(always)]
    pub fn bitmask(self) -> u32 {
        self.0[0].bitmask() | self.0[1].bitmask() << 4
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        (self.0[0] | self.0[1]).any()
    }
}
