//! How things take light.

use bevy::{prelude::*, render::batching::NoAutomaticBatching};

use super::Mirror;

mirror_struct! {
    /// How its entity's sprite, text, mesh or tile map takes light. Without one, that is lit as plain ground.
    ///
    /// Each map covers the same picture as the entity's own image, at any size, so an atlas has an atlas of normals.
    /// All are read with the sampler of the first that it has. See [`light2d::Material`].
    ///
    /// ```
    /// # use bevy::prelude::*;
    /// # use bevy_light2d::prelude::*;
    /// fn spawn_hero(mut commands: Commands, assets: Res<AssetServer>) {
    ///     commands.spawn((
    ///         Sprite::from_image(assets.load("hero.png")),
    ///         LitMaterial { normal_map: Some(assets.load("hero_n.png")), ..default() },
    ///     ));
    /// }
    /// ```
    #[derive(Component)]
    #[require(NoAutomaticBatching)]
    #[reflect(Component)]
    LitMaterial: light2d::Material = light2d::Material::new();
    {
        /// Which way the normal map's green points.
        normal_green: Green,
        /// Multiplies the tilt of the normals. Default: 1.
        normal_strength: f32,
        /// Whether normals are brought to unit length. Default: yes.
        normalize_normals: bool,
        /// Whether it is lit as if a normal map were flat wherever it has none, to match art that has one. Default: no.
        flat_normals: bool,
        /// How far light wraps past the side of a normal-mapped shape. Default: 0.
        wrap: f32,
        /// The colour of its highlights. Default: black, which under a `specular_map` stands for white.
        specular: Color,
        /// How tight they are. Default: 32.
        shininess: f32,
        /// Light of its own, which shows in the dark. Default: black, which under an `emissive_map` stands for white.
        emissive: Color,
        /// How strongly a sprite sheds that light, or its colour if it is [`Unlit`], as bounce light. Default: 0.
        radiate: f32,
        /// Stands it up, in a three-quarter or an isometric view. Default: none, so that it lies on the ground.
        upright: Option<Upright>,
        /// Ambient light in place of the camera's. Default: none.
        ambient: Option<Color>,
        /// Its place along the line of sight, for parallax layers. Default: 0.
        depth: f32,
        /// How a sprite or text is mixed with what lies under it. A mesh keeps its own alpha mode.
        blend: Blend,
        /// Whether its image turns grey before it is tinted. Default: no.
        gray: bool,
        /// Pixels whose alpha is below this are clear. Default: 0.
        alpha_test: f32,
        /// What becomes of it where a fog's viewers do not see it.
        in_fog: InFog,
        /// It takes lights whose layers share a bit with these. Default: 1.
        layers: u32,
        /// It is shadowed by occluders whose layers share a bit with these. Default: all.
        shadow_layers: u32,
        /// Occluders with the same owner do not shadow it. Default: 0, for none.
        owner: u32,
    }
    {
        /// The normals. An image that was loaded as sRGB, as Bevy does by default, is marked as linear.
        normal_map: Option<Handle<Image>>,
        /// A colour image that multiplies `specular`.
        specular_map: Option<Handle<Image>>,
        /// A colour image that multiplies `emissive`.
        emissive_map: Option<Handle<Image>>,
        /// Each pixel's height above the ground.
        height_map: Option<HeightMap>,
    }

    /// How a wall or a figure stands, so that it is lit as a face above its foot line. See [`light2d::Upright`].
    #[derive(Copy)]
    Upright: light2d::Upright = light2d::Upright::at_anchor();
    {
        /// The y of the line that it stands on, from its entity's origin. Default: 0.
        foot: f32,
        /// The height at which its face ends and its flat lid begins. Default: endless.
        top: f32,
        /// The x at which the foot line turns, from its entity's origin. Default: 0.
        corner: f32,
        /// How much the foot line's y grows with x: first left of the corner, and then right of it. Default: level.
        slopes: Vec2,
        /// Whether the normals of the face are used as if it lay on the ground. Default: no.
        ground_normals: bool,
    }
    {}
}

impl LitMaterial {
    /// Its normal, height, specular and emissive maps.
    pub(crate) fn maps(&self) -> [Option<AssetId<Image>>; 4] {
        let heights = self.height_map.as_ref().map(|map| &map.image);
        [self.normal_map.as_ref(), heights, self.specular_map.as_ref(), self.emissive_map.as_ref()]
            .map(|map| map.map(Handle::id))
    }
}

/// An image that gives each pixel's height in its red channel. See [`light2d::HeightMap`].
#[derive(Clone, Debug, Default, PartialEq, Reflect)]
#[reflect(Default, Clone, Debug, PartialEq)]
pub struct HeightMap {
    /// The heights, from 0 to 1. Like a normal map, it is marked as linear.
    pub image: Handle<Image>,
    /// The height that 1 stands for.
    pub scale: f32,
    /// Whether what is high is drawn that much further up the screen. A green above ½ then marks a face.
    pub three_quarter: bool,
}

/// Leaves its entity's sprite, text, mesh or tile map in its own colours.
///
/// Fog of war still covers it, unless a [`LitMaterial`] beside it has [`InFog::Shown`].
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[require(NoAutomaticBatching)]
#[reflect(Component, Default, Clone, Debug, PartialEq)]
pub struct Unlit;

mirror_enum! {
    /// Which way a normal map's green channel points in its picture.
    Green {
        /// The tops of bumps are green: the OpenGL convention.
        Up,
        /// Their undersides are green: the DirectX convention.
        Down,
    }

    /// How a sprite's colour is mixed with what lies under it.
    Blend {
        /// It covers that.
        Over,
        /// It is added to that, as for flames and sparks.
        Add,
        /// It multiplies that, as for stains and tints.
        Multiply,
    }

    /// What becomes of a material where a fog's viewers do not see it.
    InFog {
        /// It is drawn dim where it was seen before, and covered elsewhere: the ground and the walls.
        Remembered,
        /// It is not drawn at all: monsters.
        Hidden,
        /// It is drawn as ever: markers, and the sky.
        Shown,
    }
}
