//! How things take light.

use light2d_core as core;

use super::{Auto, Color, Flag, Keep, Mirror, Region, UVec2, Vec2};
use crate::{
    objects::{Objects, Texture},
    pointers::In,
    status::Result,
};

words! {
    /// How a picture is magnified.
    Filter for core::Filter {
        /// Smoothly.
        Linear,
        /// In squares, for pixel art.
        Nearest,
    }

    /// Which way a normal map's green channel points in its picture.
    Green for core::Green {
        /// The tops of bumps are green: the OpenGL convention.
        Up,
        /// Their undersides are green: the DirectX convention.
        Down,
    }

    /// How a colour is mixed with what lies under it.
    Blend for core::Blend {
        /// It covers that.
        Over,
        /// It is added to that, as for flames and sparks.
        Add,
        /// It multiplies that, as for stains and tints.
        Multiply,
    }

    /// What becomes of a material where a fog's viewers do not see it.
    InFog for core::InFog {
        /// It is drawn dim where it was seen before, and covered elsewhere: the ground and the walls.
        Remembered,
        /// It is not drawn at all: monsters.
        Hidden,
        /// It is drawn as ever: markers, and the sky.
        Shown,
    }

    /// How a packer has turned a picture in its atlas.
    Turn for core::Turn {
        /// Not at all.
        None,
        /// A quarter turn clockwise.
        Clockwise,
        /// A quarter turn the other way.
        Counterclockwise,
    }
}

structs! {
    /// Where one picture is in an atlas.
    Plain AtlasFrame for () = (); {
        /// Its top left texel, and the size that it had before it was turned. All zeros stand for no frame.
        region: Region = Region::default(),
        /// How the packer turned it.
        turn: Turn = Turn::None,
        /// How many texels were trimmed off at the left and at the top.
        offset: UVec2 = UVec2::default(),
        /// Its size before it was trimmed. Zeros stand for that of the region.
        size: UVec2 = UVec2::default(),
    }

    /// Repeats a material's picture.
    Optional Repeat (whole) for core::Repeat = core::Repeat::new([1.0; 2]); {
        /// How many copies lie across a sprite and down it.
        times: Vec2,
        /// The point of the picture that lies at the top left, where 1 is a whole copy.
        offset: Vec2,
    }

    /// Stands a wall or a figure up, so that it is lit as a face above its foot line.
    Optional Upright (whole) for core::Upright = core::Upright::at_anchor(); {
        /// The y of the line that it stands on.
        foot: f32,
        /// The height at which its face ends and its flat lid begins.
        top: f32,
        /// The x at which the foot line turns.
        corner: f32,
        /// How much the foot line's y grows with x: first left of the corner, and then right of it.
        slopes: Vec2,
        /// Whether the foot and the corner count from a sprite's position, and not from the world's origin.
        relative: Flag,
        /// Whether the normals of the face are used as if it lay on the ground.
        ground_normals: Flag,
    }

    /// Gives each pixel a height above the ground.
    Plain HeightMap for () = (); {
        /// The heights, from 0 to 1 in its red channel, if there are any.
        texture: Texture = Texture::default(),
        /// The height that 1 stands for.
        scale: f32 = 32.0,
        /// Whether what is high is drawn that much further up the screen. A green above a half then marks a face.
        three_quarter: Flag = Flag(0),
    }

    /// A sprite's maps, and how it takes light. Each map covers the same picture, at any size.
    Record Material for core::Material = core::Material::new(); {
        /// The colours. Without any it is white.
        texture: Texture = Texture::default(),
        /// The normals. Without any, light counts in full from any direction.
        normal_map: Texture = Texture::default(),
        /// A colour image that multiplies `specular`.
        specular_map: Texture = Texture::default(),
        /// A colour image that multiplies `emissive`.
        emissive_map: Texture = Texture::default(),
        /// The heights.
        height_map: HeightMap = HeightMap::default(),
        /// The part of the maps to use, in texels from the top left. All zeros stand for the whole.
        region: Region = Region::default(),
        /// As `region`, which it overrides, for a picture that a packer has turned or trimmed.
        frame: AtlasFrame = AtlasFrame::default(),
        /// Repeats the picture.
        repeat: Repeat,
        /// How the maps are magnified.
        filter: Filter,
        /// Which way the normal map's green points.
        normal_green: Green,
        /// Multiplies the tilt of the normals.
        normal_strength: f32,
        /// Whether normals are brought to unit length.
        normalize_normals: Flag,
        /// Whether it is lit as if a normal map were flat wherever it has none, to match art that has one.
        flat_normals: Flag,
        /// Whether the maps' rows are stored bottom first, as in an OpenGL render target.
        flip_texture: Flag,
        /// Whether the texture turns grey before it is tinted.
        gray: Flag,
        /// Whether corners move to whole pixels.
        pixel_align: Flag,
        /// Whether light applies at all.
        lit: Flag,
        /// Pixels whose alpha is below this are dropped.
        alpha_test: f32,
        /// How it is mixed with what lies under it.
        blend: Blend,
        /// How far light wraps past the side of a normal-mapped shape.
        wrap: f32,
        /// The colour of its highlights.
        specular: Color,
        /// How tight they are.
        shininess: f32,
        /// Light of its own, which shows in the dark.
        emissive: Color,
        /// How strongly it sheds that light, or its colour if it is not lit, as bounce light.
        radiate: f32,
        /// Stands it up, in a three-quarter or an isometric view.
        upright: Upright,
        /// Its place along the line of sight, for parallax layers.
        depth: f32,
        /// Ambient light in place of the lighting's.
        ambient: Auto<Color>,
        /// What becomes of it where a fog's viewers do not see it.
        in_fog: InFog,
        /// It takes lights whose layers share a bit with these.
        layers: u32,
        /// It is shadowed by occluders whose layers share a bit with these.
        shadow_layers: u32,
        /// Occluders with the same owner do not shadow it, unless that is 0.
        owner: u32,
    }
}

impl Mirror for AtlasFrame {
    type Core = Option<core::AtlasFrame>;

    fn to_core(&self) -> Result<Self::Core> {
        let Some(mut frame) = self.region.if_any().map(core::AtlasFrame::new) else {
            return Ok(None);
        };
        (frame.turn, frame.offset) = (self.turn.to_core()?, self.offset.to_core()?);
        frame.size = Some(self.size.to_core()?).filter(|it| *it != [0; 2]).unwrap_or(frame.size);
        Ok(Some(frame))
    }

    fn from_core(core: &Self::Core) -> Self {
        core.map_or_else(Self::default, |it| Self {
            region: Mirror::from_core(&it.region),
            turn: Mirror::from_core(&it.turn),
            offset: Mirror::from_core(&it.offset),
            size: Mirror::from_core(&it.size),
        })
    }
}

impl Material {
    /// The core's material.
    #[inline(never)]
    pub fn to_core(&self, objects: &Objects) -> Result<core::Material> {
        let map = |handle: Texture| objects.get_if_any(handle).map(|it| it.map(|it| it.1));
        let (mut material, HeightMap { texture, scale, three_quarter }) =
            (self.copy_to(Self::base())?, self.height_map);
        (material.texture, material.normal_map) = (map(self.texture)?, map(self.normal_map)?);
        (material.specular_map, material.emissive_map) =
            (map(self.specular_map)?, map(self.emissive_map)?);
        material.height_map = map(texture)?
            .map(|it| core::HeightMap::new(it, scale).with_three_quarter(three_quarter.is_set()));
        (material.region, material.frame) = (self.region.if_any(), self.frame.to_core()?);
        Ok(material)
    }

    /// The way back.
    pub fn from_core(core: &core::Material, keep: &Keep) -> Self {
        let heights = |it: core::HeightMap| HeightMap {
            texture: keep.texture(Some(it.texture)),
            scale: it.scale,
            three_quarter: Mirror::from_core(&it.three_quarter),
        };
        Self {
            texture: keep.texture(core.texture),
            normal_map: keep.texture(core.normal_map),
            specular_map: keep.texture(core.specular_map),
            emissive_map: keep.texture(core.emissive_map),
            height_map: core.height_map.map(heights).unwrap_or_default(),
            region: Mirror::from_core(&core.region.unwrap_or_default()),
            frame: Mirror::from_core(&core.frame),
            ..Self::copy_of(core)
        }
    }
}

impl In<Material> {
    /// The core's material, which is plain and white if this is null.
    pub(crate) fn to_core(self, objects: &Objects) -> Result<core::Material> {
        if self.is_null() {
            Ok(core::Material::new())
        } else {
            self.get("material")?.to_core(objects)
        }
    }
}
