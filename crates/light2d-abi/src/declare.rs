//! Declares each type once, with its description and its translation to and from the core's.

/// An enum whose words are those of the core's, but where one is followed by `=> Pattern`.
macro_rules! words {
    ($($(#[doc = $doc:literal])* $name:ident $(for $core:ty)? {
        $($(#[doc = $word_doc:literal])* $word:ident $(=> [$($value:tt)*])?,)*
    })*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub u32);

        #[allow(non_upper_case_globals, reason = "they stand for an enum's variants")]
        impl $name {
            words!(@constants 0; $($(#[doc = $word_doc])* $word)*);
        }

        impl $crate::layout::Described for $name {
            const KIND: $crate::layout::Kind = $crate::layout::Kind::Enum(&$crate::layout::Words {
                name: stringify!($name),
                doc: concat!($($doc),*),
                words: &[$((stringify!($word), concat!($($word_doc),*))),*],
            });
        }

        words!(@mirror $name $(for $core)?; $($word $([$($value)*])?),*);
    )*};
    (@constants $number:expr;) => {};
    (@constants $number:expr; $(#[doc = $doc:literal])* $word:ident $($rest:tt)*) => {
        $(#[doc = $doc])*
        pub const $word: Self = Self($number);
        words!(@constants $number + 1; $($rest)*);
    };
    (@mirror $name:ident; $($word:ident),*) => {};
    (@mirror $name:ident for $core:ty; $($word:ident $([$($value:tt)*])?),*) => {
        impl $crate::records::Mirror for $name {
            type Core = $core;

            #[inline]
            fn to_core(&self) -> $crate::status::Result<$core> {
                match *self {
                    $(Self::$word => Ok(words!(@value $core, $word $(, $($value)*)?)),)*
                    Self(number) => Err($crate::status::Failure::no_word(number, stringify!($name))),
                }
            }

            fn from_core(core: &$core) -> Self {
                $(if *core == words!(@value $core, $word $(, $($value)*)?) {
                    return Self::$word;
                })*
                Self(0)
            }
        }
    };
    (@value $core:ty, $word:ident) => { <$core>::$word };
    (@value $core:ty, $word:ident, $($value:tt)*) => { $($value)* };
}

/// Structs of a few numbers, which the core has as arrays.
macro_rules! tuples {
    ($($(#[doc = $doc:literal])* $name:ident for $core:ty: $number:ty [$($field:ident),*];)*) => {$(
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq)]
        #[repr(C)]
        #[allow(missing_docs, reason = "the struct's own comment covers its fields")]
        pub struct $name {
            $(pub $field: $number,)*
        }

        structs!(@describe Tuple $name [$($doc)*] $([] $field: $number,)*);

        impl $crate::records::Mirror for $name {
            type Core = $core;

            #[inline]
            fn to_core(&self) -> $crate::status::Result<$core> {
                Ok([$(self.$field),*].into())
            }

            fn from_core(core: &$core) -> Self {
                let [$($field),*] = (*core).into();
                Self { $($field),* }
            }
        }
    )*};
}

/// Structs of a [form](crate::layout::Form), each for a type of the core's and a default of that.
///
/// A field is copied to and from the core's of the same name, by `copy_to` and `copy_of`. One that is given a default
/// has no such twin, and is left to the caller. Structs that are marked `whole` have no other, and so are `Mirror`s.
macro_rules! structs {
    ($($(#[doc = $doc:literal])* $form:ident $name:ident $(($whole:ident))? for $core:ty = $base:expr; {
        $($(#[doc = $field_doc:literal])* $field:ident: $type:ty $(= $default:expr)?,)*
    })*) => {$(
        structs!(@struct $form $name [$($doc)*] $($(#[doc = $field_doc])* pub $field: $type,)*);
        structs!(@describe $form $name [$($doc)*] $([$($field_doc)*] $field: $type,)*);

        #[allow(unused, reason = "some have no field that is the core's, and some go only one way")]
        impl $name {
            /// The core's default, with the fields that both have.
            #[inline]
            pub(crate) fn copy_to(&self, mut core: $core) -> $crate::status::Result<$core> {
                $(structs!(@to self core $field $($default)?);)*
                Ok(core)
            }

            pub(crate) fn copy_of(core: &$core) -> Self {
                structs!(@new $form $($field: structs!(@from core $field $($default)?),)*)
            }

            #[inline]
            fn base() -> $core {
                $base
            }
        }

        impl Default for $name {
            #[inline(never)]
            fn default() -> Self {
                Self::copy_of(&Self::base())
            }
        }

        structs!(@traits $form $name $($whole)?, $core);
    )*};
    (@struct Record $name:ident $docs:tt $($fields:tt)*) => {
        structs!(@struct Plain $name $docs header: u32, $($fields)*);
    };
    (@struct Optional $name:ident $docs:tt $($fields:tt)*) => {
        structs!(@struct Plain $name $docs pub(crate) enabled: $crate::records::Flag, $($fields)*);
    };
    (@struct Plain $name:ident [$($doc:literal)*] $($fields:tt)*) => {
        $(#[doc = $doc])*
        #[derive(Clone, Copy, Debug)]
        #[repr(C)]
        pub struct $name { $($fields)* }
    };
    (@describe $form:ident $name:ident [$($doc:literal)*] $([$($field_doc:literal)*] $field:ident: $type:ty,)*) => {
        impl $crate::layout::Described for $name {
            const KIND: $crate::layout::Kind = $crate::layout::Kind::Struct(&$crate::layout::Layout {
                name: stringify!($name),
                doc: concat!($($doc),*),
                form: $crate::layout::Form::$form,
                size: size_of::<$name>(),
                fields: &[$($crate::layout::Field {
                    name: stringify!($field),
                    doc: concat!($($field_doc),*),
                    kind: <$type as $crate::layout::Described>::KIND,
                    offset: std::mem::offset_of!($name, $field),
                }),*],
                default: || Box::into_raw(Box::<$name>::default()).cast(),
            });
        }
    };
    (@new Record $($fields:tt)*) => {
        Self { header: $crate::pointers::header::<Self>(size_of::<Self>()), $($fields)* }
    };
    (@new Optional $($fields:tt)*) => { Self { enabled: $crate::records::Flag(0), $($fields)* } };
    (@new Plain $($fields:tt)*) => { Self { $($fields)* } };
    (@to $self:ident $core:ident $field:ident) => {
        $core.$field = $crate::records::Mirror::to_core(&$self.$field)?
    };
    (@to $self:ident $core:ident $field:ident $default:expr) => {};
    (@from $core:ident $field:ident) => { $crate::records::Mirror::from_core(&$core.$field) };
    (@from $core:ident $field:ident $default:expr) => { $default };
    (@traits Record $name:ident $($whole:ident)?, $core:ty) => {
        // SAFETY: It starts with its header, and any bits are a value of each type that is `Described`.
        unsafe impl $crate::pointers::Record for $name {
            const NAME: &str = stringify!($name);
        }

        structs!(@traits Plain $name $($whole)?, $core);
    };
    (@traits Plain $name:ident whole, $core:ty) => {
        impl $crate::records::Mirror for $name {
            type Core = $core;

            #[inline]
            fn to_core(&self) -> $crate::status::Result<$core> {
                self.copy_to(Self::base())
            }

            fn from_core(core: &$core) -> Self {
                Self::copy_of(core)
            }
        }
    };
    (@traits Optional $name:ident whole, $core:ty) => {
        impl $crate::records::Mirror for $name {
            type Core = Option<$core>;

            #[inline]
            fn to_core(&self) -> $crate::status::Result<Self::Core> {
                self.enabled.is_set().then(|| self.copy_to(Self::base())).transpose()
            }

            fn from_core(core: &Self::Core) -> Self {
                let enabled = $crate::records::Flag(1);
                core.as_ref().map_or_else(Self::default, |it| Self { enabled, ..Self::copy_of(it) })
            }
        }
    };
    (@traits $form:ident $name:ident, $core:ty) => {};
}
