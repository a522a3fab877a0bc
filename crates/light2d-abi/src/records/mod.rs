//! The structs that a caller fills in, and their translations.
//!
//! A record grows by fields that start past its last released size, and whose defaults change nothing. Structs of the
//! other forms never change.

mod art;
mod device;
mod lighting;
mod lights;
mod materials;
mod occluders;
mod queries;
#[cfg(feature = "scene")]
mod scenes;

use std::any::Any;

pub use art::*;
pub use device::*;
use light2d_core as core;
pub use lighting::*;
pub use lights::*;
pub use materials::*;
pub use occluders::*;
pub use queries::*;
#[cfg(feature = "scene")]
pub use scenes::*;

use crate::{
    layout::{Described, Kind},
    objects::{self, Handle, Objects},
    pointers::{In, Range},
    status::Result,
};

/// A type that has a twin in the core, and needs no objects to become that.
pub trait Mirror {
    /// The twin.
    type Core;

    /// Fails only on a number that is none of an enum's. The core checks ranges.
    fn to_core(&self) -> Result<Self::Core>;

    /// The way back.
    fn from_core(core: &Self::Core) -> Self;
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Described for $number {
            const KIND: Kind = Kind::Number(stringify!($number));
        }

        impl Mirror for $number {
            type Core = Self;

            #[inline]
            fn to_core(&self) -> Result<Self> {
                Ok(*self)
            }

            fn from_core(core: &Self) -> Self {
                *core
            }
        }
    )*};
}

numbers!(f32, f64, i32, u8, u32, usize);

/// C's `bool`. Rust's own could not hold a stray byte.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Flag(pub u8);

impl Flag {
    /// Whether it is true.
    #[inline]
    pub fn is_set(self) -> bool {
        self.0 != 0
    }
}

impl Described for Flag {
    const KIND: Kind = Kind::Flag;
}

impl Mirror for Flag {
    type Core = bool;

    #[inline]
    fn to_core(&self) -> Result<bool> {
        Ok(self.is_set())
    }

    fn from_core(core: &bool) -> Self {
        Self((*core).into())
    }
}

/// Leaves a value to the library. Zero is a value like any other, and NaN is a mistake.
pub const AUTO: f32 = f32::MIN;

/// A value that is none if its first number is [`AUTO`].
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Auto<T>(T);

impl<T: Described> Described for Auto<T> {
    const KIND: Kind = Kind::Auto(&T::KIND);
}

macro_rules! autos {
    ($($type:ty, $first:pat => $number:ident, $none:expr;)*) => {$(
        impl Auto<$type> {
            /// No value.
            pub const NONE: Self = Self($none);
        }

        impl Mirror for Auto<$type> {
            type Core = Option<<$type as Mirror>::Core>;

            #[inline]
            fn to_core(&self) -> Result<Self::Core> {
                let $first = self.0;
                ($number != AUTO).then(|| self.0.to_core()).transpose()
            }

            fn from_core(core: &Self::Core) -> Self {
                core.as_ref().map_or(Self::NONE, |it| Self(Mirror::from_core(it)))
            }
        }
    )*};
}

autos! {
    f32, x => x, AUTO;
    Vec2, Vec2 { x, .. } => x, Vec2 { x: AUTO, y: 0.0 };
    Vec3, Vec3 { x, .. } => x, Vec3 { x: AUTO, y: 0.0, z: 0.0 };
    Color, Color { r, .. } => r, Color { r: AUTO, g: 0.0, b: 0.0, a: 1.0 };
}

tuples! {
    /// A point or a size.
    Vec2 for [f32; 2]: f32 [x, y];
    /// A direction, with z up from the ground.
    Vec3 for [f32; 3]: f32 [x, y, z];
    /// A size or a place in whole pixels, texels or cells.
    UVec2 for [u32; 2]: u32 [x, y];
    /// A rectangle of whole pixels, texels or cells.
    Region for [u32; 4]: u32 [x, y, width, height];
    /// A colour in the working space, which is linear unless a lighting says otherwise. It may be brighter than 1.
    Color for core::Color: f32 [r, g, b, a];
    /// An affine transform, by its columns: a point (u, v) goes to (a u + c v + x, b u + d v + y).
    Transform for [f32; 6]: f32 [a, b, c, d, x, y];
}

impl Region {
    /// None if it is all zeros.
    fn if_any(self) -> Option<[u32; 4]> {
        Some([self.x, self.y, self.width, self.height]).filter(|it| *it != [0; 4])
    }
}

impl Range<Vec2> {
    fn points(&self, name: &str) -> Result<impl ExactSizeIterator<Item = [f32; 2]>> {
        Ok(self.slice(name)?.iter().map(|it| [it.x, it.y]))
    }
}

/// Owns what records point to, and the objects that they name, once those have been made from the core's values.
#[derive(Debug, Default)]
pub struct Keep {
    arrays: Vec<Box<dyn Any>>,
    /// The handle that each texture has been given.
    pub textures: Vec<(core::Texture, objects::Texture)>,
    /// Those of the objects that it has made.
    pub ids: Vec<u32>,
}

impl Keep {
    /// A range that lasts as long as this does.
    pub fn range<T: 'static>(&mut self, items: impl IntoIterator<Item = T>) -> Range<T> {
        let items: Vec<T> = items.into_iter().collect();
        // SAFETY: The items stay where they are for as long as this keeps them.
        let range = Range(unsafe { In::new(items.as_ptr()) }, items.len());
        self.arrays.push(Box::new(items));
        range
    }

    /// Makes an object.
    pub fn object<H: Handle>(&mut self, objects: &mut Objects, object: H::Object) -> H {
        let handle: H = objects.insert(object);
        self.ids.push(handle.id());
        handle
    }

    fn points(&mut self, points: &[[f32; 2]]) -> Range<Vec2> {
        self.range(points.iter().map(Vec2::from_core))
    }

    fn texture(&self, texture: Option<core::Texture>) -> objects::Texture {
        self.textures.iter().find(|it| Some(it.0) == texture).map(|it| it.1).unwrap_or_default()
    }
}
