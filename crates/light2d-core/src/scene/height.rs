//! The ways in which a picture rises from the ground.

use glam::{Vec3, Vec3Swizzles};

use crate::{
    Problem, Surface, Texture,
    error::{ANY, MAYBE_ENDLESS, NOT_NEGATIVE, check},
};

/// How a wall or a figure stands in a three-quarter view.
///
/// Each of its pixels is lit as a point above the foot line, not as the ground that it hides.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Upright {
    /// The world y of the line that it stands on.
    pub foot: f32,
    /// The height at which its face ends and its flat lid begins. Default: endless.
    pub top: f32,
    /// Whether the normals of the face are used as if it lay on the ground. By default they turn
    /// to look down the screen, so that only lights before the face reach it.
    pub ground_normals: bool,
}

impl Upright {
    /// A face that stands on the line at world y `foot`.
    pub fn new(foot: f32) -> Self {
        Self { foot, top: f32::INFINITY, ground_normals: false }
    }

    setters! {
        with_top(top: f32);
        with_ground_normals(ground_normals: bool);
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("upright.foot", &[self.foot], ANY)?;
        check("upright.top", &[self.top], MAYBE_ENDLESS)
    }
}

/// A texture that gives each pixel's height above the ground, in its red channel.
///
/// Shadows climb what is high, and end on what is higher than their occluder.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct HeightMap {
    /// The heights, from 0 to 1.
    pub texture: Texture,
    /// The height in world units that 1 stands for.
    pub scale: f32,
    /// Whether what is high is drawn that much further up the screen, as with an [`Upright`]. A
    /// green above ½ then marks a face, whose normals turn to look down the screen. Default: no,
    /// for a view from straight above.
    pub three_quarter: bool,
}

impl HeightMap {
    /// Heights from 0 to `scale`, seen from straight above.
    pub fn new(texture: Texture, scale: f32) -> Self {
        Self { texture, scale, three_quarter: false }
    }

    setters! {
        with_three_quarter(three_quarter: bool);
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("height_map.scale", &[self.scale], NOT_NEGATIVE)
    }
}

/// Moves a surface from where it is drawn to above the ground that it stands on.
pub(crate) fn stand_up(surface: &mut Surface, upright: &Upright, up: f32, standoff: f32) {
    let y = surface.position[1];
    let rise = up * (y - upright.foot);
    surface.height = rise.clamp(0.0, upright.top);
    surface.lid = rise >= upright.top;
    // The whole face takes the foot itself, so that rounding cannot scatter it about that line.
    let ground = if rise > 0.0 && !surface.lid { upright.foot } else { y - up * surface.height };
    surface.position[1] = ground - up * standoff;
    if !surface.lid && !upright.ground_normals {
        face_down_screen(surface, up);
    }
}

/// Turns the normal of a picture that lies on the ground to that of one which stands up.
pub(crate) fn face_down_screen(surface: &mut Surface, up: f32) {
    let turn = |normal| (Vec3::from(normal).xzy() * Vec3::new(1.0, -up, up)).into();
    (surface.normal, surface.plane) = (surface.normal.map(turn), turn(surface.plane));
}
