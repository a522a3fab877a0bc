//! What a light's brightness is measured from, and how it falls from there.

use alloc::sync::Arc;

use glam::Vec2;

use crate::{
    Problem,
    error::{ANY, NOT_NEGATIVE, check},
    limits::MAX_LIGHT_POINTS,
};

/// Where a [`Light`](crate::Light) is at full strength. It fades over its radius from there.
///
/// A shape is placed by the light's position and rotation. Cloning one allocates nothing.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Shape {
    /// At its position.
    #[default]
    Point,
    /// Along a tube of this length, which lies along x and is centred on the position. Shadows fall
    /// from all of it, and cost as much as those of up to 12 lights.
    Line(f32),
    /// Inside a polygon, which may be concave. Normal maps and shadows take the light to come from
    /// its position. With a radius of 0, its edge is hard.
    Polygon(Arc<[[f32; 2]]>),
}

impl Shape {
    /// A [`Polygon`](Self::Polygon) with these corners, relative to the light.
    pub fn polygon(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self::Polygon(points.into_iter().map(Into::into).collect())
    }

    /// How far its furthest point is from the light's position.
    #[inline]
    pub(crate) fn extent(&self) -> f32 {
        match self {
            Self::Point => 0.0,
            Self::Line(length) => length / 2.0,
            Self::Polygon(points) => {
                points.iter().map(|&point| Vec2::from(point).length()).fold(0.0, f32::max)
            }
        }
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        match self {
            Self::Point => Ok(()),
            Self::Line(length) => check("line", &[*length], NOT_NEGATIVE),
            Self::Polygon(points) => check_points("polygon", points, 3),
        }
    }
}

/// How a [`Light`](crate::Light) fades over its radius.
///
/// The first three are 1 at the light, ½ at its [`half_radius`](crate::Light::half_radius), and 0 at
/// its radius.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Falloff {
    /// Two straight lines.
    #[default]
    TwoSlopes,
    /// A curve that is level at both ends, so that the light has no bright point and no rim.
    Smooth,
    /// The inverse square of the distance to a lamp above the ground, lowered to end at 0. It looks
    /// most natural with a `half_radius` of about 0.15.
    InverseSquare,
    /// Full strength up to the radius, for a light that its cookie shapes.
    Flat,
    /// Straight lines through points of `[share of the radius, brightness]`, in order. It is level
    /// before the first and after the last, and two at one share make a step.
    Curve(Arc<[[f32; 2]]>),
}

impl Falloff {
    /// A [`Curve`](Self::Curve) through these points.
    pub fn curve(points: impl IntoIterator<Item = impl Into<[f32; 2]>>) -> Self {
        Self::Curve(points.into_iter().map(Into::into).collect())
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        let Self::Curve(points) = self else { return Ok(()) };
        check_points("falloff", points, 2)?;
        let mut previous = 0.0;
        for &[share, brightness] in points.iter() {
            check("falloff.share", &[share], previous..=1.0)?;
            check("falloff.brightness", &[brightness], 0.0..=1e4)?;
            previous = share;
        }
        Ok(())
    }
}

fn check_points(field: &'static str, points: &[[f32; 2]], needed: usize) -> Result<(), Problem> {
    match points.len() {
        found if found < needed => Err(Problem::TooFewPoints { found, needed }),
        found if found > MAX_LIGHT_POINTS => {
            Err(Problem::TooManyPoints { found, limit: MAX_LIGHT_POINTS })
        }
        _ => check(field, points.as_flattened(), ANY),
    }
}
