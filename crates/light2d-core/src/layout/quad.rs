//! Quads as the vertex shader reads them.

use bytemuck::{Pod, Zeroable};
use glam::Vec2;

shared_constants! {
    /// Set in the `material` of some attributes if their picture is mirrored in the world.
    pub(crate) const MIRRORED: u32 = 0x8000_0000;
    /// Set beside the address of a quad's UVs if it is the copy of one that multiplies, and adds back
    /// the glow which that one has dimmed.
    pub(crate) const RESTORES_GLOW: u32 = 0x8000_0000;
    /// The steps in a pixel that a `shift` counts.
    pub(crate) const SHIFT_STEPS: f32 = 16_384.0;
    /// The steps in a pixel that corners are rounded to, as by most GPUs.
    pub(crate) const SUBPIXELS: f32 = 256.0;
}

/// The vertex shader's input: four corners in the order of a triangle strip. A triangle repeats its
/// last.
///
/// Each coordinate is in subpixels, shifted up by a byte. The four low bytes of `xs`, lowest first,
/// are the address of the quad's [`Uvs`]. Those of `ys` are twice the address of its [`Attributes`],
/// plus 1 if each corner has its own. So quads that differ only in their place share the rest.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Quad {
    pub xs: [u32; 4],
    pub ys: [u32; 4],
}

shared_records! {
    /// The texture coordinates of a quad's corners.
    pub(crate) struct Uvs {
        pub us: [f32; 4],
        pub vs: [f32; 4],
    }

    /// What a quad, or one of its corners, has beside a position and a UV.
    pub(crate) struct Attributes {
        pub color: [f32; 4],
        /// The direction of the picture's right in the world.
        pub tangent: Vec2,
        /// The address of its material.
        pub material: u32,
        /// From the corner to where it would be without `pixel_align`, as two signed halves.
        pub shift: u32,
    }
}
