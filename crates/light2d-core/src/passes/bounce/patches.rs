//! The texture of sources.
//!
//! ```text
//!     +---------------+.......      the ground at each probe, if any of it gives light
//!     |               |
//!     +---------------+------+      the patches of wall, in strips of four rows:
//!     | 0  4  8  ...         |      the light that leaves each, and in alpha how far to
//!     | 1  5                 |      each side of its middle the next wall is
//! ```

use glam::{IVec2, Vec2, Vec3};

use crate::{
    layout::{
        Bindings,
        bounce::{PATCHES_IN_A_STRIP, Wall},
        data::texels_in,
    },
    math::inverse_sqrt,
    shading::falloff::ease,
};

/// What a texel of the sources stands for.
#[derive(Default)]
pub(super) struct Patch {
    pub place: Vec2,
    /// Zero on the ground.
    pub normal: Vec2,
    pub length: f32,
    /// How far its middle is from the start and the end of its wall.
    pub to_ends: Vec2,
    /// Both have been faded by the window. On the ground they are for each cell of a ray's length.
    pub albedo: Vec3,
    pub emission: Vec3,
    pub window: f32,
}

/// How much of its light a place gives, which falls to 0 across the margin.
fn window(frame: &Bindings<'_>, place: Vec2) -> f32 {
    let (bounce, [middle, half]) = (&frame.view.bounce, frame.view.bounce.view_bounds);
    ease(
        (1.0 - ((place - middle).abs() - half).max_element() * bounce.inverse_margin)
            .clamp(0.0, 1.0),
    )
}

pub(super) fn patch_texel(frame: &Bindings<'_>, index: u32) -> IVec2 {
    let within = index % PATCHES_IN_A_STRIP;
    let row = index / PATCHES_IN_A_STRIP * 4 + within % 4;
    IVec2::new(within as i32 / 4, row as i32 + frame.view.bounce.patch_row)
}

/// The last wall whose first patch is no later than this.
fn wall_of(frame: &Bindings<'_>, index: u32) -> Wall {
    let [first, count] = frame.view.bounce.walls.into();
    let texels = &frame.data.texels_from(first)[..(count * texels_in::<Wall>()) as usize];
    let walls: &[Wall] = bytemuck::cast_slice(texels);
    walls[walls.partition_point(|it| it.first_patch <= index) - 1]
}

/// Its window is 0 if the texel stands for nothing.
pub(super) fn patch_at(frame: &Bindings<'_>, texel: IVec2) -> Patch {
    let bounce = &frame.view.bounce;
    if texel.y < bounce.patch_row {
        let place = texel.as_vec2();
        let window = window(frame, place) * f32::from(texel.x < bounce.size.x);
        let albedo = bounce.floor * (window * bounce.inverse_reach);
        return Patch { place, albedo, window, ..Patch::default() };
    }
    let [column, row] = [texel.x as u32, (texel.y - bounce.patch_row) as u32];
    if bounce.walls.y == 0 || column >= PATCHES_IN_A_STRIP / 4 {
        return Patch::default();
    }
    let index = row / 4 * PATCHES_IN_A_STRIP + column * 4 + row % 4;
    let Wall { ends: [a, b], albedo, first_patch, emission, patches } = wall_of(frame, index);
    let share = ((index - first_patch) as f32 + 0.5) / patches;
    let (place, inverse_length) = (a + (b - a) * share, inverse_sqrt((b - a).length_squared()));
    let window = window(frame, place) * f32::from(share < 1.0);
    Patch {
        place,
        normal: -(b - a).perp() * inverse_length,
        length: 1.0 / (inverse_length * patches),
        to_ends: Vec2::new(share, 1.0 - share) / inverse_length,
        albedo: albedo * window,
        emission: emission * window,
        window,
    }
}
