//! What casts shadows.

use bevy::prelude::*;

use super::Mirror;

/// A shape on the ground that casts shadows: a solid, or a thin wall. It draws nothing.
///
/// It follows its entity's transform, visibility and `RenderLayers`. A solid is itself lit, and its shadow starts behind
/// it. One that stands still is indexed once, and then costs nothing unless a light is near. See [`light2d::Occluder`].
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[require(Transform, Visibility)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct Occluder2d {
    /// Default: the outline of its entity's sprite.
    pub shape: OccluderShape,
    /// Rays pass over it above this height, so that its shadow ends. Default: endless.
    pub height: f32,
    /// Whether a solid is dark inside. Default: no.
    pub self_shadow: bool,
    /// How far light soaks into a solid before it has faded out. Default: endless.
    pub light_depth: f32,
    /// The share of each channel that passes through, as with stained glass. Default: black.
    pub tint: Color,
    /// What it reflects as bounce light. Default: none, for the bounce's own `albedo`.
    pub albedo: Option<Color>,
    /// The bounce light that its sides give off. Default: black.
    pub emission: Color,
    /// It blocks lights, and shades materials, whose shadow layers share a bit with these. Default: 1.
    pub layers: u32,
    /// It neither blocks a light nor shades a material with the same owner. Default: 0, for none.
    pub owner: u32,
}

/// The shape of an [`Occluder2d`], around its entity's origin.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum OccluderShape {
    /// The opaque texels of its entity's `Sprite`, in the present frame of its animation.
    Traced {
        /// Texels with at least this alpha are solid.
        threshold: f32,
        /// How many texels the outline may stray to save edges.
        tolerance: f32,
    },
    /// A solid rectangle of this size.
    Rectangle(Vec2),
    /// A solid circle of this radius.
    Circle(f32),
    /// A solid of all that is near a line along x.
    Capsule {
        /// That of the line.
        length: f32,
        /// How far from the line it is solid.
        radius: f32,
    },
    /// A solid with these corners. It may be concave.
    Polygon(Vec<Vec2>),
    /// A thin wall through these points, which blocks from both sides.
    Polyline(Vec<Vec2>),
    /// The solid tiles of a grid, as one piece. A change to `solid` alone indexes only the tiles that differ.
    Tiles {
        /// How many tiles are in a row.
        columns: u32,
        /// A tile starts at its column and row times this. Give a negative height to lay rows downwards.
        tile_size: Vec2,
        /// Row after row.
        solid: Vec<bool>,
    },
    /// The outline of one of the library's occluders, such as several that were [joined](light2d::Occluder::joined).
    Custom(CustomShape),
}

/// The outline and the place of one of the library's occluders. Reflection cannot see into it.
#[derive(Clone, Debug, PartialEq, Reflect)]
#[reflect(opaque, Clone, Debug, PartialEq)]
pub struct CustomShape(pub light2d::Occluder);

impl Default for OccluderShape {
    fn default() -> Self {
        let light2d::Trace { threshold, tolerance, .. } = default();
        Self::Traced { threshold, tolerance }
    }
}

impl Default for Occluder2d {
    fn default() -> Self {
        Self { shape: default(), ..light2d::Occluder::rectangle([1.0; 2]).into() }
    }
}

impl From<OccluderShape> for Occluder2d {
    fn from(shape: OccluderShape) -> Self {
        Self { shape, ..default() }
    }
}

impl From<light2d::Occluder> for Occluder2d {
    fn from(core: light2d::Occluder) -> Self {
        Self {
            height: core.height,
            self_shadow: core.self_shadow,
            light_depth: core.light_depth,
            tint: Color::from_core(&core.tint),
            albedo: Mirror::from_core(&core.albedo),
            emission: Color::from_core(&core.emission),
            layers: core.layers,
            owner: core.owner,
            shape: OccluderShape::Custom(CustomShape(core)),
        }
    }
}

impl Occluder2d {
    /// A solid rectangle of this width and height.
    pub fn rectangle(size: Vec2) -> Self {
        OccluderShape::Rectangle(size).into()
    }

    /// A solid circle.
    pub fn circle(radius: f32) -> Self {
        OccluderShape::Circle(radius).into()
    }

    /// A solid with these corners.
    pub fn polygon(points: impl IntoIterator<Item = Vec2>) -> Self {
        OccluderShape::Polygon(points.into_iter().collect()).into()
    }

    /// A thin wall through these points.
    pub fn polyline(points: impl IntoIterator<Item = Vec2>) -> Self {
        OccluderShape::Polyline(points.into_iter().collect()).into()
    }

    /// Gives an outline its settings.
    pub(crate) fn apply_to(&self, outline: light2d::Occluder) -> light2d::Occluder {
        let mut core = outline;
        (core.height, core.self_shadow, core.light_depth) =
            (self.height, self.self_shadow, self.light_depth);
        (core.tint, core.albedo, core.emission) =
            (self.tint.to_core(), self.albedo.to_core(), self.emission.to_core());
        (core.layers, core.owner) = (self.layers, self.owner);
        core
    }
}

/// Makes a `Sprite` stand on the ground and cast its own shape, in the present frame of its animation.
///
/// It stands on its material's [`Upright`](crate::Upright) foot, or else on its entity's origin, so anchor it at its feet.
/// Its alpha and its material's `owner` count too. See [`light2d::Silhouette`].
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[require(Transform, Visibility)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct Silhouette2d {
    /// The share of light that it stops. Default: 1.
    pub opacity: f32,
    /// As for an occluder. Default: 1.
    pub layers: u32,
}

impl Default for Silhouette2d {
    fn default() -> Self {
        Self { opacity: 1.0, layers: 1 }
    }
}
