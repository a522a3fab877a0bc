//! What casts shadows.

mod body;
mod bvh;
mod history;
mod index;
mod moving;
mod outline;
mod query;
mod seams;
mod set;
mod shapes;
mod solid_tiles;
#[cfg(test)]
mod tests;
mod trace;
mod untangle;

use alloc::{sync::Arc, vec::Vec};

pub(crate) use body::{Body, Variety};
pub(crate) use bvh::Extent;
use glam::DAffine2;
pub(crate) use moving::MovingOccluders;
pub(crate) use query::{Branch, Leaf, Node, Occluders};
pub use set::{OccluderId, OccluderSet};
use solid_tiles::SolidTiles;
pub use trace::Trace;

use crate::{
    Color, Problem,
    error::{ANY, MAYBE_ENDLESS, NOT_NEGATIVE, check},
    math::{Bounds, IDENTITY, affine, heading, widen},
};

/// A shape on the ground that casts shadows: a solid, or a thin wall.
///
/// A solid blocks rays as they leave it. So it is lit itself, its shadow starts behind it, and a
/// light inside it stays inside. Solids with the same settings that share a stretch of edge are one
/// solid there. A thin wall blocks from both sides.
///
/// Making one never fails. A bad one is reported where it is used, by
/// [`OccluderSet::new`] or [`Frame::skipped`](crate::Frame::skipped).
///
/// ```
/// # use light2d_core::Occluder;
/// let mut barrel = Occluder::circle(6.0).with_position([40.0, 8.0]).with_height(14.0);
/// barrel.position = [42.0, 8.0]; // Moving it allocates nothing.
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Occluder {
    /// Where the origin of its points is. Default: the origin.
    pub position: [f32; 2],
    /// How far it is turned about that, in radians. Default: 0.
    pub rotation: f32,
    /// Takes it, placed as above, into the world: a parent's transform, or a scale. Default: the
    /// identity.
    pub transform: [f32; 6],
    /// Rays pass over it above this height, so that its shadow ends. Default: endless.
    pub height: f32,
    /// Whether a solid also blocks rays as they enter, and is dark inside. Default: no.
    pub self_shadow: bool,
    /// How far light soaks into a solid before it has faded out. Default: endless.
    pub light_depth: f32,
    /// The share of each channel that passes through, from 0 to 1, as with stained glass. One that is
    /// not black has no `light_depth`, and blocks no line of sight. Default: black.
    pub tint: Color,
    /// The share of each channel that it reflects as [`Bounce`](crate::Bounce) light, from 0 to 1.
    /// Default: none, for the bounce's own `albedo`.
    pub albedo: Option<Color>,
    /// The bounce light that its sides give off. Default: black.
    pub emission: Color,
    /// It blocks lights, and shades materials, whose shadow layers share a bit with these.
    /// Default: 1.
    pub layers: u32,
    /// It neither blocks a light nor shades a material with the same owner. Default: 0, for none.
    pub owner: u32,
    /// A solid's rings, of which holes wind the other way; or a thin wall's one line.
    paths: Vec<Vec<[f32; 2]>>,
    solid: bool,
    /// The tiles that its paths are the outline of, so that a set can change single ones.
    tiles: Option<Arc<SolidTiles>>,
    /// What was wrong with the measures that its points were made from.
    problem: Option<Problem>,
}

impl Occluder {
    fn from_paths(paths: Result<Vec<Vec<[f32; 2]>>, Problem>, solid: bool) -> Self {
        Self {
            position: [0.0; 2],
            rotation: 0.0,
            transform: IDENTITY,
            height: f32::INFINITY,
            self_shadow: false,
            light_depth: f32::INFINITY,
            tint: Color::BLACK,
            albedo: None,
            emission: Color::BLACK,
            layers: 1,
            owner: 0,
            problem: paths.as_ref().err().copied(),
            paths: paths.unwrap_or_default(),
            solid,
            tiles: None,
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_rotation(rotation: f32);
        with_transform(transform: [f32; 6]);
        with_height(height: f32);
        with_self_shadow(self_shadow: bool);
        with_light_depth(light_depth: f32);
        with_tint(tint: impl Into<Color>);
        with_albedo(albedo: impl Into<Color>) => Some(albedo.into());
        with_emission(emission: impl Into<Color>);
        with_layers(layers: u32);
        with_owner(owner: u32);
    }

    /// The transform from its [`paths`](Self::paths) into the world.
    pub fn to_world(&self) -> [f32; 6] {
        self.placement().as_affine2().to_cols_array()
    }

    fn placement(&self) -> DAffine2 {
        let turn = heading(self.rotation);
        affine(self.transform) * DAffine2::from_cols(turn, turn.perp(), widen(self.position))
    }

    /// Its points before they are placed, for drawing it in an editor: each ring of a solid, or the
    /// one line of a thin wall.
    pub fn paths(&self) -> impl Iterator<Item = &[[f32; 2]]> {
        self.paths.iter().map(Vec::as_slice)
    }

    /// Whether it has an inside, and its paths close by themselves.
    pub fn is_solid(&self) -> bool {
        self.solid
    }

    /// The bounds in the world of some of its points, unless those are out of range.
    fn checked_bounds(
        &self,
        points: impl IntoIterator<Item = [f32; 2]>,
    ) -> Result<Bounds, Problem> {
        let transform = self.placement();
        let bounds = Bounds::around(
            points.into_iter().map(|point| transform.transform_point2(widen(point))),
        );
        let corners = [bounds.min, bounds.max].map(|corner| corner.as_vec2().to_array());
        if !bounds.is_empty() {
            check("transformed points", corners.as_flattened(), ANY)?;
        }
        Ok(bounds)
    }

    fn check(&self) -> Result<(), Problem> {
        self.problem.map_or(Ok(()), Err)?;
        let needed = if self.solid { 3 } else { 2 };
        for path in &self.paths {
            if path.len() < needed {
                return Err(Problem::TooFewPoints { found: path.len(), needed });
            }
            check("points", path.as_flattened(), ANY)?;
        }
        check("position", &self.position, ANY)?;
        check("rotation", &[self.rotation], ANY)?;
        check("transform", &self.transform, ANY)?;
        check("tint", &self.tint.channels(), 0.0..=1.0)?;
        check("albedo", &self.albedo.unwrap_or(Color::BLACK).channels(), 0.0..=1.0)?;
        check("emission", &self.emission.channels(), NOT_NEGATIVE)?;
        check("height", &[self.height], MAYBE_ENDLESS)?;
        check("light_depth", &[self.light_depth], MAYBE_ENDLESS)
    }
}

/// The shape that has these [`paths`](Occluder::paths), for adapters.
pub fn outline_of_paths(paths: Vec<Vec<[f32; 2]>>, is_solid: bool) -> Occluder {
    Occluder::from_paths(Ok(paths), is_solid)
}

/// What one of [`tiles`](Occluder::tiles) is made of, for adapters: its columns, its tiles' size, and which are solid.
pub fn solid_tiles(occluder: &Occluder) -> Option<(u32, [f32; 2], Vec<bool>)> {
    let tiles = occluder.tiles.as_ref()?;
    let places = (0..tiles.size.y).flat_map(|y| (0..tiles.size.x).map(move |x| [x, y].into()));
    Some((tiles.size.x, tiles.tile_size.into(), places.map(|it| tiles.get(it)).collect()))
}
