//! A point that takes light.

use glam::{Vec2, Vec3};

use crate::{
    ALL_LAYERS, Camera, Color, Material,
    error::all_within,
    scene::{height::stand_on, material::SHININESS},
};

/// A point that takes light, as a [`Probe`](crate::Probe) is asked about it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Surface {
    /// Where it is, on the ground.
    pub position: [f32; 2],
    /// How far above the ground it is. Default: 0.
    pub height: f32,
    /// Which way it faces, in world axes with z up from the ground. Default: none, so that light
    /// counts in full from any direction.
    pub normal: Option<[f32; 3]>,
    /// Whether it is the top of something, which without a `normal` takes only lights above it.
    /// Default: no.
    pub lid: bool,
    /// As [`Material::layers`].
    pub layers: u32,
    /// As [`Material::shadow_layers`].
    pub shadow_layers: u32,
    /// As [`Material::owner`].
    pub owner: u32,
    /// As [`Material::depth`].
    pub depth: f32,
    /// As [`Material::ambient`].
    pub ambient: Option<Color>,
    /// As [`Material::wrap`].
    pub wrap: f32,
    /// As [`Material::shininess`].
    pub shininess: f32,
    /// Which way its picture faces. That decides its highlights if it has no normal.
    pub(crate) plane: [f32; 3],
    /// That of the foot line which its normal has been turned to.
    pub(crate) slope: f32,
}

impl Surface {
    /// A point of plain ground.
    pub fn new(position: impl Into<[f32; 2]>) -> Self {
        Self {
            position: position.into(),
            height: 0.0,
            normal: None,
            lid: false,
            layers: 1,
            shadow_layers: ALL_LAYERS,
            owner: 0,
            depth: 0.0,
            ambient: None,
            wrap: 0.0,
            shininess: Material::new().shininess,
            plane: Vec3::Z.into(),
            slope: 0.0,
        }
    }

    /// The surface that `material` shows where it is drawn over the world point `point`.
    ///
    /// An upright material moves the point to its foot line. A normal map is taken to be flat
    /// there; set [`normal`](Self::normal) if you know better. A [relative](crate::Upright::relative) foot
    /// counts from the world's origin, so add your sprite's place to it first.
    pub fn on(material: &Material, point: impl Into<[f32; 2]>, camera: &Camera) -> Self {
        let mut surface = Self {
            normal: (material.normal_map.is_some() || material.flat_normals)
                .then_some(Vec3::Z.into()),
            layers: material.layers,
            shadow_layers: material.shadow_layers,
            owner: material.owner,
            depth: material.depth,
            ambient: material.ambient,
            wrap: material.wrap,
            shininess: material.shininess,
            ..Self::new(point)
        };
        if let Some(upright) = material.upright.as_ref().filter(|it| it.check().is_ok()) {
            // Far from the origin, a world coordinate cannot hold the camera's small standoff.
            let slant = upright.slopes != [0.0; 2];
            let largest =
                if slant { 4.0 * Vec2::from(surface.position).abs().max_element() } else { 0.0 };
            let standoff = camera.standoff().max(upright.foot.abs().max(largest) * f32::EPSILON);
            stand_on(&mut surface, upright, camera.up(), standoff, 1.0);
        }
        surface
    }

    setters! {
        with_height(height: f32);
        with_normal(normal: impl Into<[f32; 3]>) => Some(normal.into());
        with_lid(lid: bool);
        with_layers(layers: u32);
        with_shadow_layers(shadow_layers: u32);
        with_owner(owner: u32);
        with_depth(depth: f32);
        with_ambient(ambient: impl Into<Color>) => Some(ambient.into());
        with_wrap(wrap: f32);
        with_shininess(shininess: f32);
    }

    /// Whether each of its numbers is in the range that a material's must be.
    pub(crate) fn is_valid(&self) -> bool {
        let ([x, y], [right, up, out]) = (self.position, self.normal.unwrap_or_default());
        all_within([[x, y, self.height, self.depth], [right, up, out, self.wrap]])
            && self.wrap >= 0.0
            && SHININESS.contains(&self.shininess)
    }
}
