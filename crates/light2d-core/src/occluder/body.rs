//! What the edges of one occluder share.

use glam::{DVec2, Vec3};

use super::Occluder;
use crate::{
    Color,
    color::pack_color,
    math::{Bounds, ENDLESS, ROUNDING},
};

/// What the edges of one occluder share.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Body {
    pub solid: bool,
    /// Whether it has a seam with another solid, or has had one.
    pub is_joined: bool,
    /// What its edges do: some of `BLOCKS_LEAVING`, `BLOCKS_ENTERING` and `HAS_RIMS`.
    roles: u8,
    pub height: f32,
    /// 0 for a solid that shadows itself.
    pub light_depth: f32,
    /// Its tint, packed, unless it is opaque.
    pub glass: Option<u32>,
    pub albedo: Option<Vec3>,
    pub emission: Vec3,
    pub layers: u32,
    pub owner: u32,
    /// For a solid that is not evenly lit inside, all the ground whose light its rims can change. Otherwise
    /// empty.
    pub shaded_inside: Bounds,
    /// How far along each axis the rounding of the host's numbers may have moved its edges.
    pub rounding: DVec2,
}

/// What kinds of occluder a set has, which decides how much of the shader its shadows need.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Variety {
    /// Whether some have a height, an owner, a tint, or rims.
    pub details: bool,
    /// Whether some have a tint.
    pub glass: bool,
    /// Whether some are not evenly lit inside.
    pub shaded_insides: bool,
    /// Whether some are opaque, endlessly high and without an owner.
    pub plain: bool,
    /// The greatest of any.
    pub rounding: DVec2,
    /// The layers that some have, and those that some lack.
    layers: [u32; 2],
}

impl Variety {
    pub(super) fn of(body: &Body) -> Self {
        let (glass, has_rims) = (body.glass.is_some(), body.roles & Body::HAS_RIMS != 0);
        Self {
            details: body.height < ENDLESS || body.owner != 0 || has_rims || glass,
            glass,
            shaded_insides: !body.shaded_inside.is_empty(),
            plain: body.is_plain(),
            rounding: body.rounding,
            layers: [body.layers, !body.layers],
        }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            details: self.details | other.details,
            glass: self.glass | other.glass,
            shaded_insides: self.shaded_insides | other.shaded_insides,
            plain: self.plain | other.plain,
            rounding: self.rounding.max(other.rounding),
            layers: [self.layers[0] | other.layers[0], self.layers[1] | other.layers[1]],
        }
    }

    /// The layers that any of them has.
    pub fn all_layers(self) -> u32 {
        self.layers[0]
    }

    /// Whether they are not all on the same layers.
    pub fn has_mixed_layers(self) -> bool {
        self.layers[0] & self.layers[1] != 0
    }
}

impl Body {
    /// Its edges stop rays that cross from their left, which is out of a solid.
    pub const BLOCKS_LEAVING: u8 = 1;
    /// They stop rays that cross from their right.
    pub const BLOCKS_ENTERING: u8 = 2;
    /// They are counted, to learn if a surface is inside it.
    pub const HAS_RIMS: u8 = 4;

    /// For the part of a valid occluder that lies within `bounds`.
    pub(super) fn new(occluder: &Occluder, bounds: Bounds) -> Self {
        let (&Occluder { solid, height, layers, owner, .. }, transform) =
            (occluder, occluder.placement());
        let self_shadow = solid && occluder.self_shadow;
        let glass = Some(pack_color(occluder.tint.to_vec3())).filter(|&tint| tint != 0);
        let light_depth = if glass.is_some() {
            ENDLESS
        } else if self_shadow {
            0.0
        } else {
            occluder.light_depth
        };
        let is_shaded = solid && light_depth < ENDLESS;
        let roles = if self_shadow && (height >= ENDLESS || glass.is_some()) {
            // Each ray is stopped or tinted on its way in, so none needs that on the way out.
            Self::BLOCKS_ENTERING
        } else {
            Self::BLOCKS_LEAVING
                | (Self::BLOCKS_ENTERING * u8::from(self_shadow || !solid))
                | (Self::HAS_RIMS * u8::from(is_shaded))
        };
        let largest = bounds.min.abs().max(bounds.max.abs()).max(transform.translation.abs());
        // The rounding of an angle moves a point across, by a share of how far along it is.
        let is_turned = transform.matrix2.x_axis.y != 0.0 || transform.matrix2.y_axis.x != 0.0;
        let rounding =
            ROUNDING * if is_turned { DVec2::splat(largest.max_element()) } else { largest };
        // Its depth counts towards that in the next solid, even past a narrow gap. And its corners may be
        // welded to those of a neighbour whose numbers are coarser.
        let margin = 2.0 * f64::from(light_depth) + 64.0 * rounding.max_element();
        let shaded_inside = if is_shaded { bounds.grown(margin) } else { Bounds::EMPTY };
        Self {
            solid,
            is_joined: false,
            roles,
            height,
            light_depth,
            glass,
            albedo: occluder.albedo.map(Color::to_vec3),
            emission: occluder.emission.to_vec3(),
            layers,
            owner,
            shaded_inside,
            rounding,
        }
    }

    /// Whether it stops every ray that meets it, from any source and to any surface on its layers.
    pub fn is_plain(&self) -> bool {
        self.height >= ENDLESS && self.glass.is_none() && self.owner == 0
    }

    /// Whether it takes part in bounce light that has these shadow layers.
    pub fn bounces(&self, layers: u32) -> bool {
        self.glass.is_none() && self.layers & layers != 0
    }

    /// Whether its edges stop bounce light that comes from their left too, which for a solid is from within.
    pub fn has_two_sides(&self) -> bool {
        let shadows_itself = self.roles & Self::BLOCKS_ENTERING != 0 && self.owner == 0;
        !self.solid || shadows_itself || self.emission != Vec3::ZERO
    }

    /// Its `light_depth`, if it is a solid in which bounce light dies away.
    pub fn murky_depth(&self) -> Option<f32> {
        let is_murky = self.roles & Self::BLOCKS_ENTERING == 0 && self.light_depth < ENDLESS;
        is_murky.then_some(self.light_depth)
    }

    /// Which roles an edge plays for a source that is partly on its left, its right, or both.
    #[inline]
    pub fn roles_for(&self, [left, right]: [bool; 2]) -> u8 {
        self.roles
            & ((Self::BLOCKS_LEAVING * u8::from(left))
                | (Self::BLOCKS_ENTERING * u8::from(right))
                | Self::HAS_RIMS)
    }

    /// Whether both are solids with the same settings, which are one solid where they touch.
    pub(super) fn joins(&self, other: &Self) -> bool {
        let settings = |it: &Self| {
            (it.solid, it.roles, it.height, it.light_depth, it.glass, it.layers, it.owner)
        };
        self.solid && settings(self) == settings(other)
    }

    /// Whether it counts for a source, or a line of sight, with these layers and this owner.
    pub fn blocks(&self, layers: u32, owner: u32) -> bool {
        (self.layers & layers != 0) & ((owner == 0) | (owner != self.owner))
    }
}
