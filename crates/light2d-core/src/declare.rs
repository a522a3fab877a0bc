//! Declares constants and records once, for both Rust and WGSL.
//!
//! Outside tests these macros only pass their items through. In a test they also describe them, and
//! `sources/wgsl.rs` writes the WGSL in `layout/generated` from those descriptions.

/// Declares `u32` and `f32` constants that the shader has too. A module may use it once.
macro_rules! shared_constants {
    ($($(#[$doc:meta])* $visibility:vis const $name:ident: $type:ty = $value:expr;)*) => {
        $($(#[$doc])* $visibility const $name: $type = $value;)*

        /// Each one's name, type and value.
        #[cfg(test)]
        pub(crate) const CONSTANTS: &[(&str, &str, f64)] =
            &[$((stringify!($name), stringify!($type), $name as f64)),*];
    };
}

/// Declares structs that fill whole texels, and that the shader loads into the same named fields.
/// It skips those whose names start with `padding`. A module may use it once.
macro_rules! shared_records {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident {
            $($(#[$doc:meta])* $field_visibility:vis $field:ident: $type:ty,)*
        }
    )*) => {
        $(
            $(#[$attribute])*
            #[derive(Clone, Copy, Debug, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C)]
            $visibility struct $name {
                $($(#[$doc])* $field_visibility $field: $type,)*
            }
        )*

        #[cfg(test)]
        pub(crate) const RECORDS: &[crate::declare::Record] = &[$(crate::declare::Record {
            name: stringify!($name),
            size: size_of::<$name>(),
            fields: &[$(
                (stringify!($field), stringify!($type), core::mem::offset_of!($name, $field))
            ),*],
        }),*];
    };
}

/// What `shared_records` knows of a struct.
#[cfg(test)]
pub(crate) struct Record {
    pub name: &'static str,
    /// In bytes.
    pub size: usize,
    /// Each field's name, type and offset in bytes.
    pub fields: &'static [(&'static str, &'static str, usize)],
}
