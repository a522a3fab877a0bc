//! The two modules of WebAssembly in the JavaScript package. Each exports the functions of `light2d-abi`, and adds
//! what only JavaScript needs.

#![cfg(target_family = "wasm")]
#![expect(unsafe_code, reason = "it is called through raw pointers")]

#[cfg(feature = "base")]
mod cocos;
mod memory;
#[cfg(feature = "extras")]
mod scene;
mod transfer;
#[cfg(feature = "base")]
mod webgl;
