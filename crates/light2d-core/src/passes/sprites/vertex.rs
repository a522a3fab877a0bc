//! The vertex shader of sprites and meshes: `layout/quad.rs` has the layout of a quad.

use glam::{IVec2, Vec2, Vec4};

use crate::{
    layout::{
        Bindings,
        quad::{Attributes, MIRRORED, Quad, RESTORES_GLOW, SHIFT_STEPS, SUBPIXELS, Uvs},
    },
    math::TINY,
    wide::{Wide, Wide2},
};

shared_constants! {
    /// In subpixels: the step that OpenGL and Vulkan promise to keep of a corner, which is 1/16 of a pixel.
    const COARSE_STEP: f32 = SUBPIXELS / 16.0;
}

/// What the vertex shader gives for a corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fragment {
    pub pixel: Vec2,
    pub uv: Vec2,
    pub color: Vec4,
    pub tangent: Vec2,
    /// To where the pixel would be without `pixel_align`.
    pub shift: Vec2,
    /// The address of its material.
    pub material: u32,
    pub is_mirrored: bool,
    pub restores_glow: bool,
}

/// That, interpolated to the middle of each lane's pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fragments {
    /// A bit for each that is to be drawn.
    pub lanes: u32,
    pub pixel: Wide2,
    pub uv: Wide2,
    /// Its red, green, blue and alpha.
    pub color: [Wide; 4],
    /// Of length 1, or 0.
    pub tangent: Wide2,
    pub shift: Wide2,
    pub is_mirrored: bool,
    pub restores_glow: bool,
}

/// The number that is spread over the low bytes of four coordinates.
fn link(coordinates: [u32; 4]) -> u32 {
    u32::from_le_bytes(coordinates.map(|word| word as u8))
}

/// In subpixels.
fn corner_of(quad: &Quad, corner: usize) -> Vec2 {
    Vec2::from([quad.xs, quad.ys].map(|it| (it[corner].cast_signed() >> 8) as f32))
}

/// How far to move a corner, in subpixels, so that a GPU which rounds it coarsely leaves it on the same side of
/// the middles of pixels. Only a box along the screen's axes is moved, since it then covers the same pixels.
fn clear_of_middles(quad: &Quad, corner: usize) -> Vec2 {
    let [own, beside, below] = [corner, corner ^ 1, corner ^ 2].map(|it| corner_of(quad, it));
    let (one, other) = (beside - own, below - own);
    let is_box = one.x * one.y == 0.0
        && one.dot(other) == 0.0
        && corner_of(quad, corner ^ 3) == beside + other;
    let off_middle = own - SUBPIXELS * ((own / SUBPIXELS).floor() + 0.5);
    let step = off_middle.signum() * (COARSE_STEP - off_middle.abs()).max(Vec2::ZERO);
    if is_box { step } else { Vec2::ZERO }
}

pub(crate) fn vertex_main(frame: &Bindings<'_>, quad: &Quad, corner: usize) -> Fragment {
    let (base, uvs, attributes) = (frame.view.materials, link(quad.xs), link(quad.ys));
    let Uvs { us, vs } = frame.data.get(base + (uvs & !RESTORES_GLOW));
    let Attributes { color, tangent, material, shift } =
        frame.data.get(base + attributes / 2 + attributes % 2 * 2 * corner as u32);
    let (own, step, uv_of) =
        (corner_of(quad, corner), clear_of_middles(quad, corner), |it: usize| {
            Vec2::new(us[it], vs[it])
        });
    // The picture stays where it is as the corner moves.
    let uv_change = |other: usize| {
        let side = corner_of(quad, other) - own;
        (uv_of(other) - uv_of(corner)) * (step.dot(side) / (side.length_squared() + TINY))
    };
    Fragment {
        pixel: (own + step) / SUBPIXELS,
        uv: uv_of(corner) + uv_change(corner ^ 1) + uv_change(corner ^ 2),
        color: color.into(),
        tangent,
        shift: (IVec2::new(shift.cast_signed() << 16, shift.cast_signed()) >> 16_u32).as_vec2()
            / SHIFT_STEPS,
        material: base + (material & !MIRRORED),
        is_mirrored: material >= MIRRORED,
        restores_glow: uvs >= RESTORES_GLOW,
    }
}
