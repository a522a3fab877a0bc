//! light2d as plain structs, handles and functions. The C library and the JavaScript package both export these, and
//! `hosts/bindings` writes the header and the TypeScript from them. It only translates: the lighting is the core's.
//!
//! The comments on [`records`] and [`functions`] become the header's, so they are written for a C programmer.

#![expect(unsafe_code, reason = "it is called through raw pointers")]

#[macro_use]
mod declare;

pub mod functions;
pub mod layout;
mod limited;
#[cfg(feature = "literals")]
pub mod literal;
#[cfg(feature = "scene")]
pub mod loading;
pub mod objects;
pub mod pointers;
pub mod records;
#[cfg(all(feature = "scene", not(target_family = "wasm")))]
pub mod scene_object;
pub mod status;
