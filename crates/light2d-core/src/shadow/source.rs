//! The discs that a light's shadows fall from.

use glam::DVec2;

use super::clearance::Clearance;
use crate::{
    Light, Shape,
    math::{Bounds, heading, widen},
    occluder::{Body, Occluders},
};

/// The most discs that a tube is taken as.
const MOST_IN_A_TUBE: u32 = 12;

/// The share of a search's scale by which it is widened, since a light on a wall is nudged.
pub(super) const SEARCH_MARGIN: f64 = 1.0 / 1024.0;

/// A light, or a piece of a tube, as its shadows see it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Source {
    pub position: DVec2,
    /// How far from it the light reaches.
    pub reach: f32,
    pub radius: f32,
    pub height: f32,
    pub shadow_layers: u32,
    pub owner: u32,
    /// The direction of its cone. It decides the side of a thin wall that the light is exactly on.
    pub aim: Option<f32>,
    /// How far it may be moved off a wall, so as not to shrink. `reach` allows for that.
    pub leeway: f32,
    /// Whether it is an eye, which looks through glass and over what is lower than itself.
    pub is_viewer: bool,
}

impl Source {
    /// How many a light has. A tube's lie side by side, so that their penumbrae join.
    #[inline]
    pub fn count(light: &Light) -> u32 {
        let Shape::Line(length) = light.shape else { return 1 };
        let widest = 2.0 * light.source_radius.max(light.radius / 16.0);
        (libm::ceilf(length / widest) as u32).clamp(1, MOST_IN_A_TUBE)
    }

    #[inline]
    pub fn of(light: &Light, index: u32) -> Self {
        let &Light { height, shadow_layers, owner, .. } = light;
        let (mut position, mut reach, mut radius) =
            (widen(light.position), light.reach(), light.source_radius);
        if let Shape::Line(length) = light.shape {
            let spacing = length / Self::count(light) as f32;
            let along = (index as f32 + 0.5) * spacing - length / 2.0;
            position += heading(light.rotation) * f64::from(along);
            (reach, radius) = (reach + along.abs(), radius.max(spacing / 2.0));
        }
        let aim = light.world_cone().map(|cone| cone.direction);
        let leeway = Self::leeway(light);
        Self {
            position,
            reach: reach + leeway,
            radius,
            height,
            shadow_layers,
            owner,
            aim,
            leeway,
            is_viewer: false,
        }
    }

    /// That of each of a light's sources. It is enough to fit a disc into a square corner.
    #[inline]
    pub fn leeway(light: &Light) -> f32 {
        if light.keep_source_radius { 1.5 * light.source_radius } else { 0.0 }
    }

    #[inline]
    pub fn is_blocked_by(&self, body: &Body) -> bool {
        let is_seen_past = self.is_viewer && (body.glass.is_some() || body.height <= self.height);
        body.blocks(self.shadow_layers, self.owner) & !is_seen_past
    }

    /// Where it is taken to be, which is a little way off any edge that it touches.
    pub fn placed(&self, occluders: &Occluders<'_>) -> DVec2 {
        Clearance::default().fit(self, occluders, self.scale(self.surroundings())).0
    }

    /// Holds all that can shade anything that it reaches.
    #[inline]
    pub fn surroundings(&self) -> Bounds {
        Bounds::point(self.position).grown((self.radius + self.leeway).max(self.reach).into())
    }

    /// The part of that which can shade the world points in `region`.
    pub fn between(&self, region: Bounds) -> Bounds {
        let between =
            region.union(Bounds::point(self.position)).grown((self.radius + self.leeway).into());
        between.intersection(self.surroundings())
    }

    /// The distance over which its shadows are needed within `search`: a power of two, so that it
    /// stays the same while a camera pans.
    #[inline]
    pub(super) fn scale(&self, search: Bounds) -> f64 {
        const EXPONENT: u64 = 0x7ff << 52;
        let widest = (search.max - self.position).max(self.position - search.min).max_element();
        2.0 * f64::from_bits(widest.max(1e-15).to_bits() & EXPONENT)
    }
}
