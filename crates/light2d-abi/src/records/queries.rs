//! What game logic asks about.

use light2d_core as core;

use super::{Auto, Color, Flag, Mirror, UVec2, Vec2, Vec3};
use crate::status::{Result, check_finite};

structs! {
    /// A point that takes light.
    Record Surface (whole) for core::Surface = core::Surface::new([0.0; 2]); {
        /// Where it is, on the ground.
        position: Vec2,
        /// How far above the ground it is.
        height: f32,
        /// Which way it faces. Left to the library, light counts in full from any direction.
        normal: Auto<Vec3>,
        /// Whether it is the top of something, which without a normal takes only lights above it.
        lid: Flag,
        /// As a material's.
        layers: u32,
        /// As a material's.
        shadow_layers: u32,
        /// As a material's.
        owner: u32,
        /// As a material's.
        depth: f32,
        /// As a material's.
        ambient: Auto<Color>,
        /// As a material's.
        wrap: f32,
        /// As a material's.
        shininess: f32,
    }

    /// A line of sight.
    Record Sight (whole) for core::Sight = core::Sight::new([0.0; 2], [0.0; 2]); {
        /// Where it starts, on the ground.
        from: Vec2,
        /// Where it ends.
        to: Vec2,
        /// Its heights at the start and the end, to look over low occluders.
        heights: Vec2,
        /// It is blocked by occluders whose layers share a bit with these.
        layers: u32,
        /// The owners of who looks and who is looked at, whose own occluders do not count.
        owners: UVec2,
    }
}

impl Surface {
    pub(crate) fn checked(&self) -> Result<core::Surface> {
        let it = self.to_core()?;
        check_finite(
            "it",
            &[it.position[0], it.position[1], it.height, it.depth, it.wrap, it.shininess],
        )?;
        check_finite("its normal", &it.normal.unwrap_or_default())?;
        check_finite("its ambient light", &it.ambient.map_or([0.0; 4], Into::into))?;
        Ok(it)
    }
}

impl Sight {
    pub(crate) fn checked(&self) -> Result<core::Sight> {
        let it = self.to_core()?;
        check_finite("it", [it.from, it.to, it.heights].as_flattened()).map(|()| it)
    }
}
