//! The import of the Cocos Creator effect that light2d grew from.

use bytemuck::{Pod, Zeroable};

use crate::{Color, ColorSpace, Light, Lighting};

/// The `Constant` uniform block of the Cocos Creator 2D light effect: 64 bytes in std140 layout.
///
/// To get the picture that the effect draws, light with [`lighting`](Self::lighting), make
/// textures in [`ColorSpace::Gamma`], and turn off
/// [`normalize_normals`](crate::Material::normalize_normals).
///
/// ```
/// # use light2d_core::CocosUniforms;
/// let block = CocosUniforms { world_position: [30.0, 20.0, 0.0, 1.0], ..Default::default() };
/// let lights = [block.light()];
/// let lighting = block.lighting(&lights);
/// assert_eq!(lights[0].radius, 200.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct CocosUniforms {
    /// `light_ambientColor`, from 0 to 1.
    pub ambient_color: [f32; 4],
    /// `light_lightColor`, from 0 to 1.
    pub light_color: [f32; 4],
    /// `light_worldpos`. Its z dims the light but does not tilt it.
    pub world_position: [f32; 4],
    /// `light_radius`. The light reaches twice the square of it.
    pub radius: f32,
    /// `light_halfRadius`: the share of the reach at which the light is half as bright.
    pub half_radius: f32,
    /// `light_brightness`.
    pub brightness: f32,
    /// Fills the block to 64 bytes.
    pub padding: f32,
}

impl CocosUniforms {
    /// The effect tilts its light as if it were this high, wherever it is.
    const HEIGHT: f32 = 60.0;

    /// The block's light.
    pub fn light(&self) -> Light {
        let [x, y, z, _] = self.world_position;
        // The effect divides distances by twice the radius, and then compares them with the
        // radius. A negative radius stays negative, to be reported.
        Light::new([x, y], 2.0 * self.radius * self.radius.abs())
            .with_color(self.light_color)
            .with_intensity(self.brightness)
            .with_half_radius(self.half_radius)
            .with_height(Self::HEIGHT)
            .with_depth(z)
    }

    /// The block's ambient colour.
    pub fn ambient(&self) -> Color {
        self.ambient_color.into()
    }

    /// `lights` with the block's ambient colour, in the effect's colour space.
    pub fn lighting<'a>(&self, lights: &'a [Light]) -> Lighting<'a> {
        Lighting::new(lights).with_ambient(self.ambient()).with_color_space(ColorSpace::Gamma)
    }
}

impl Default for CocosUniforms {
    /// The effect's defaults, with the light on the origin.
    fn default() -> Self {
        Self {
            ambient_color: [127.0 / 255.0; 4],
            light_color: [1.0; 4],
            world_position: [0.0, 0.0, 0.0, 1.0],
            radius: 10.0,
            half_radius: 0.5,
            brightness: 1.0,
            padding: 0.0,
        }
    }
}
