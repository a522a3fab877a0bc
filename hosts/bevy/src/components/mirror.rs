//! Declares Bevy's form of a library type, which reflects and has Bevy's colours and vectors. Its defaults are the
//! library's.

use bevy::prelude::*;

/// A type that stands for one of the library's.
pub(crate) trait Mirror {
    type Core;

    fn to_core(&self) -> Self::Core;

    fn from_core(core: &Self::Core) -> Self;
}

macro_rules! mirror_plain {
    ($($own:ty => $core:ty),*) => {$(
        impl Mirror for $own {
            type Core = $core;

            fn to_core(&self) -> $core {
                (*self).into()
            }

            fn from_core(core: &$core) -> Self {
                (*core).into()
            }
        }
    )*};
}

mirror_plain!(f32 => f32, u32 => u32, bool => bool, Vec2 => [f32; 2]);

impl Mirror for Color {
    type Core = light2d::Color;

    fn to_core(&self) -> light2d::Color {
        self.to_linear().to_f32_array().into()
    }

    fn from_core(core: &light2d::Color) -> Self {
        LinearRgba::from_f32_array((*core).into()).into()
    }
}

impl<T: Mirror> Mirror for Option<T> {
    type Core = Option<T::Core>;

    fn to_core(&self) -> Self::Core {
        self.as_ref().map(T::to_core)
    }

    fn from_core(core: &Self::Core) -> Self {
        core.as_ref().map(T::from_core)
    }
}

/// The fields in the first braces are the library's own. Those in the second are left to hand-written code.
macro_rules! mirror_struct {
    ($(
        $(#[$meta:meta])*
        $name:ident: $core:ty = $default:expr;
        { $($(#[$field_meta:meta])* $field:ident: $kind:ty,)* }
        { $($(#[$own_meta:meta])* $own:ident: $own_kind:ty,)* }
    )*) => {$(
        #[derive(Clone, Debug, PartialEq, Reflect)]
        #[reflect(Default, Clone, Debug, PartialEq)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$own_meta])* pub $own: $own_kind,)*
            $($(#[$field_meta])* pub $field: $kind,)*
        }

        impl Default for $name {
            fn default() -> Self {
                Self::from_core(&$default)
            }
        }

        impl Mirror for $name {
            type Core = $core;

            #[inline]
            fn to_core(&self) -> $core {
                let mut core = $default;
                $(core.$field = self.$field.to_core();)*
                core
            }

            fn from_core(core: &$core) -> Self {
                Self { $($field: Mirror::from_core(&core.$field),)* $($own: default(),)* }
            }
        }
    )*};
}

/// The first variant is the default.
macro_rules! mirror_enum {
    ($(
        $(#[$meta:meta])*
        $name:ident { $(#[$first_meta:meta])* $first:ident, $($(#[$variant_meta:meta])* $variant:ident,)* }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
        #[reflect(Default, Clone, Debug, PartialEq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[$first_meta])*
            #[default]
            $first,
            $($(#[$variant_meta])* $variant,)*
        }

        impl Mirror for $name {
            type Core = light2d::$name;

            fn to_core(&self) -> Self::Core {
                match self {
                    Self::$first => light2d::$name::$first,
                    $(Self::$variant => light2d::$name::$variant,)*
                }
            }

            fn from_core(core: &Self::Core) -> Self {
                match core {
                    $(light2d::$name::$variant => Self::$variant,)*
                    _ => Self::$first,
                }
            }
        }
    )*};
}
