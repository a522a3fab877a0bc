//! The ways in which a picture rises from the ground.

use glam::{DVec2, Vec2, Vec3, Vec3Swizzles};

use crate::{
    Problem, Surface, Texture,
    error::{ANY, MAYBE_ENDLESS, NOT_NEGATIVE, check},
    math::widen,
};

/// How a wall or a figure stands in a three-quarter or an isometric view.
///
/// Each of its pixels is lit as a point above the foot line, not as the ground that it hides. That
/// line may slant, and may turn one corner as the two faces of a block do.
///
/// ```text
///      .-' lid '-.
///     |'-.     .-'|     top
///     |   '-.-'   |
///      '-.  |  .-'      slopes
///         '-o-'         corner, foot
/// ```
///
/// ```
/// # use light2d_core::Upright;
/// let figure = Upright::at_anchor();
/// let block = Upright::at_anchor().with_slopes([-0.5, 0.5]).with_top(32.0);
/// let wall = Upright::between([0.0, 0.0], [128.0, 64.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Upright {
    /// The world y of the line that it stands on, at `corner`.
    pub foot: f32,
    /// The height at which its face ends and its flat lid begins. Default: endless.
    pub top: f32,
    /// Whether the normals of the face are used as if it lay on the ground. By default they turn
    /// to look out from the foot line, so that only lights before the face reach it.
    pub ground_normals: bool,
    /// The world x at which the foot line turns. Default: 0.
    pub corner: f32,
    /// How much the foot line's y grows with x, where x is below `corner` and where it is above. Each is
    /// from −100 to 100. Default: 0 and 0.
    pub slopes: [f32; 2],
    /// Whether `foot` and `corner` count from where the anchor of each sprite, instance or tile is in the
    /// world. For a mesh they count from where its origin is. Default: no.
    pub relative: bool,
}

impl Upright {
    /// A face that stands on the line at world y `foot`.
    pub fn new(foot: f32) -> Self {
        Self {
            foot,
            top: f32::INFINITY,
            ground_normals: false,
            corner: 0.0,
            slopes: [0.0; 2],
            relative: false,
        }
    }

    /// A face that stands on its sprite's anchor, wherever that goes.
    pub fn at_anchor() -> Self {
        Self::new(0.0).with_relative(true)
    }

    /// A face that stands on the line through two world points.
    pub fn between(one: impl Into<[f32; 2]>, other: impl Into<[f32; 2]>) -> Self {
        let ([corner, foot], [x, y]) = (one.into(), other.into());
        Self { corner, slopes: [(y - foot) / (x - corner); 2], ..Self::new(foot) }
    }

    setters! {
        with_top(top: f32);
        with_ground_normals(ground_normals: bool);
        with_corner(corner: f32);
        with_slopes(slopes: [f32; 2]);
        with_relative(relative: bool);
    }

    /// Its foot line in the world, if it is drawn with its anchor at that point.
    #[inline]
    pub(crate) fn foot_line(&self, anchor: DVec2) -> FootLine {
        let origin = if self.relative { anchor } else { DVec2::ZERO };
        FootLine { corner: origin + widen([self.corner, self.foot]), slopes: self.slopes }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        check("upright.foot", &[self.foot], ANY)?;
        check("upright.corner", &[self.corner], ANY)?;
        check("upright.slopes", &self.slopes, -100.0..=100.0)?;
        check("upright.top", &[self.top], MAYBE_ENDLESS)
    }
}

/// The line that something stands on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FootLine {
    pub corner: DVec2,
    pub slopes: [f32; 2],
}

impl FootLine {
    #[inline]
    pub fn y_at(&self, x: f64) -> f64 {
        self.corner.y
            + f64::from(self.slopes[usize::from(x >= self.corner.x)]) * (x - self.corner.x)
    }

    /// The corner, relative to `origin`, of a line that is the same within `reach` of that. An `f32` could not
    /// place a line by a corner that is far away.
    #[inline]
    pub fn corner_near(&self, origin: DVec2, reach: f64) -> Vec2 {
        let is_level = self.slopes == [0.0; 2];
        let x = if is_level { 0.0 } else { (self.corner.x - origin.x).clamp(-reach, reach) };
        DVec2::new(x, self.y_at(origin.x + x) - origin.y).as_vec2()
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

/// As `stand_up`, for a foot line that slants. `stretch` is how much longer the ground's y is than the world's.
pub(crate) fn stand_on(
    surface: &mut Surface,
    upright: &Upright,
    up: f32,
    standoff: f32,
    stretch: f32,
) {
    let across = surface.position[0] - upright.corner;
    let slope = upright.slopes[usize::from(across >= 0.0)];
    let level = Upright { foot: upright.foot + slope * across, ..*upright };
    stand_up(surface, &level, up, standoff * (1.0 + slope.abs()));
    if slope != 0.0 && !surface.lid && !upright.ground_normals {
        turn_face(surface, Vec2::new(1.0, slope * stretch).normalize());
        surface.slope = slope;
    }
}

/// Turns a face about the vertical, so that its picture's right points along `tangent` and not along x.
pub(crate) fn turn_face(surface: &mut Surface, tangent: Vec2) {
    let turn = |[x, y, z]: [f32; 3]| tangent.rotate(Vec2::new(x, y)).extend(z).into();
    (surface.normal, surface.plane) = (surface.normal.map(turn), turn(surface.plane));
}

/// Turns the normal of a picture that lies on the ground to that of one which stands up.
pub(crate) fn face_down_screen(surface: &mut Surface, up: f32) {
    let turn = |normal| (Vec3::from(normal).xzy() * Vec3::new(1.0, -up, up)).into();
    (surface.normal, surface.plane) = (surface.normal.map(turn), turn(surface.plane));
}
