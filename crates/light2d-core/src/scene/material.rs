//! How a sprite or a mesh is textured, and how it takes light.

use crate::{
    ALL_LAYERS, AtlasFrame, Color, ColorSpace, HeightMap, InFog, Problem, Repeat, Texture,
    TextureKind, Upright,
    error::{ANY, NOT_NEGATIVE, all_within, check},
    texture::check_region,
};

/// How many textures a material can have.
pub(crate) const MAPS: usize = 5;

/// Its end is the highest exponent that Godot has.
pub(super) const SHININESS: core::ops::RangeInclusive<f32> = 0.0..=16_384.0;

/// How a [`Sprite`](crate::Sprite) or a [`Mesh`](crate::Mesh) is textured, and how it takes light.
///
/// It is a plain value with nothing to create or destroy. Sprites of up to five atlases, each with
/// its normal map, share a draw call in any order. Only more maps than that, or a change to or from
/// [`Blend::Multiply`], start a new one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Material {
    /// The colours. Default: none, which is one white texel.
    pub texture: Option<Texture>,
    /// The normals. It covers the same picture as `texture`, at any size. Default: none, so that
    /// light counts in full from any direction.
    pub normal_map: Option<Texture>,
    /// The heights, over the same picture. An `upright` material has no use for them.
    /// Default: none.
    pub height_map: Option<HeightMap>,
    /// A colour image that multiplies `specular`. Default: none.
    pub specular_map: Option<Texture>,
    /// A colour image that multiplies `emissive`. Default: none.
    pub emissive_map: Option<Texture>,
    /// The part of the maps to use: x, y, width and height in texels from the top left of
    /// `texture`, or else of the first map that it has. Nothing outside it bleeds in, even through
    /// mipmaps if it lies on a grid of a power of two. Default: all.
    pub region: Option<[u32; 4]>,
    /// As `region`, which it overrides, for a picture that a packer has turned or trimmed. A mesh must
    /// keep to the part that was kept. Default: none.
    pub frame: Option<AtlasFrame>,
    /// Repeats the region, or what was kept of the frame. Default: none.
    pub repeat: Option<Repeat>,
    /// How the maps are magnified. Default: linear.
    pub filter: Filter,
    /// Whether the maps' rows are stored bottom first, as in an OpenGL render target. Default: no.
    pub flip_texture: bool,
    /// Which way the normal map's green points. Default: up.
    pub normal_green: Green,
    /// Multiplies the tilt of the normals: 0 is flat. Default: 1.
    pub normal_strength: f32,
    /// Whether normals are brought to unit length, which painted maps seldom have. Default: yes.
    pub normalize_normals: bool,
    /// Whether it is lit, wherever it has no normal, as if a normal map were flat there. Set it on art that
    /// has no normal map and lies beside art that has one, which is darker under a low light. Default: no.
    pub flat_normals: bool,
    /// Whether the texture turns grey before it is tinted. Default: no.
    pub gray: bool,
    /// Pixels whose alpha, after the tint, is below this are dropped. Default: 0, for none.
    pub alpha_test: f32,
    /// How it is mixed with what lies under it. Default: over that.
    pub blend: Blend,
    /// Whether corners move to whole pixels, rounding down along the view's axes. It is lit where
    /// it would have been. Default: no.
    pub pixel_align: bool,
    /// Whether light applies at all. Default: yes.
    pub lit: bool,
    /// It takes lights whose layers share a bit with these. Default: 1.
    pub layers: u32,
    /// It is shadowed by occluders whose layers share a bit with both these and the light's.
    /// Default: all.
    pub shadow_layers: u32,
    /// Occluders with the same owner do not shadow it. Default: 0, for none.
    pub owner: u32,
    /// Stands it up, in a three-quarter view. Default: none, so that it lies on the ground.
    pub upright: Option<Upright>,
    /// Its place along the line of sight: see [`Light::depth`](crate::Light::depth). Default: 0.
    pub depth: f32,
    /// Ambient light in place of the scene's. Default: none.
    pub ambient: Option<Color>,
    /// How far light wraps past the side of a normal-mapped shape. At 1 only what faces straight
    /// away is dark. Default: 0.
    pub wrap: f32,
    /// The colour of its highlights. Default: black, for none.
    pub specular: Color,
    /// How tight they are, from 0 to 16,384. Default: 32.
    pub shininess: f32,
    /// Light of its own, which shows in the dark. Default: black.
    pub emissive: Color,
    /// How strongly it sheds the light that it shows by itself, under [`Bounce`](crate::Bounce) light. That is
    /// `emissive`, or its colour if it is not `lit`. A small thing needs tens or hundreds. Default: 0.
    pub radiate: f32,
    /// What becomes of it where a [`Fog`](crate::Fog)'s viewers do not see it. Default: it is remembered.
    pub in_fog: InFog,
}

impl Material {
    /// Plain, white and lit.
    pub const fn new() -> Self {
        Self {
            texture: None,
            normal_map: None,
            height_map: None,
            specular_map: None,
            emissive_map: None,
            region: None,
            frame: None,
            repeat: None,
            filter: Filter::Linear,
            flip_texture: false,
            normal_green: Green::Up,
            normal_strength: 1.0,
            normalize_normals: true,
            flat_normals: false,
            gray: false,
            alpha_test: 0.0,
            blend: Blend::Over,
            pixel_align: false,
            lit: true,
            layers: 1,
            shadow_layers: ALL_LAYERS,
            owner: 0,
            upright: None,
            depth: 0.0,
            ambient: None,
            wrap: 0.0,
            specular: Color::BLACK,
            shininess: 32.0,
            emissive: Color::BLACK,
            radiate: 0.0,
            in_fog: InFog::Remembered,
        }
    }

    setters! {
        with_texture(texture: Texture);
        with_normal_map(normal_map: Texture);
        with_height_map(height_map: HeightMap);
        with_region(region: [u32; 4]);
        with_frame(frame: AtlasFrame);
        with_repeat(repeat: Repeat);
        with_filter(filter: Filter);
        with_flip_texture(flip_texture: bool);
        with_normal_green(normal_green: Green);
        with_normal_strength(normal_strength: f32);
        with_normalize_normals(normalize_normals: bool);
        with_flat_normals(flat_normals: bool);
        with_gray(gray: bool);
        with_alpha_test(alpha_test: f32);
        with_blend(blend: Blend);
        with_pixel_align(pixel_align: bool);
        with_lit(lit: bool);
        with_layers(layers: u32);
        with_shadow_layers(shadow_layers: u32);
        with_owner(owner: u32);
        with_upright(upright: Upright);
        with_depth(depth: f32);
        with_ambient(ambient: impl Into<Color>) => Some(ambient.into());
        with_wrap(wrap: f32);
        with_specular(specular: impl Into<Color>);
        with_shininess(shininess: f32);
        with_emissive(emissive: impl Into<Color>);
        with_radiate(radiate: f32);
        with_in_fog(in_fog: InFog);
    }

    /// Sets [`specular_map`](Self::specular_map), and turns a black `specular` white so that it shows.
    #[must_use]
    pub fn with_specular_map(self, map: Texture) -> Self {
        Self { specular_map: Some(map), specular: unless_black(self.specular), ..self }
    }

    /// Sets [`emissive_map`](Self::emissive_map), and turns a black `emissive` white so that it shows.
    #[must_use]
    pub fn with_emissive_map(self, map: Texture) -> Self {
        Self { emissive_map: Some(map), emissive: unless_black(self.emissive), ..self }
    }

    /// Its maps, in the order of the shader's bindings.
    pub(crate) fn maps(&self) -> [Option<Texture>; MAPS] {
        let heights = self.height_map.map(|map| map.texture);
        [self.texture, self.normal_map, heights, self.specular_map, self.emissive_map]
    }

    /// The size of the map that `region` is measured in.
    pub(crate) fn map_size(&self) -> Option<[u32; 2]> {
        self.maps().into_iter().flatten().next().map(Texture::size)
    }

    /// The size of a sprite that is given none.
    pub(crate) fn natural_size(&self) -> [f32; 2] {
        let size = self.atlas_frame().map(|frame| frame.size);
        size.or(self.texture.map(Texture::size)).unwrap_or([1, 1]).map(|side| side as f32)
    }

    /// Its frame, or else its region as one.
    #[inline]
    pub(crate) fn atlas_frame(&self) -> Option<AtlasFrame> {
        self.frame.or(self.region.map(AtlasFrame::new))
    }

    pub(crate) fn check(&self, space: ColorSpace) -> Result<(), Problem> {
        let uses: [_; MAPS] = [
            ("texture", TextureKind::Color),
            ("normal_map", TextureKind::NormalMap),
            ("height_map", TextureKind::HeightMap),
            ("specular_map", TextureKind::Color),
            ("emissive_map", TextureKind::Color),
        ];
        for (map, (field, kind)) in self.maps().into_iter().zip(uses) {
            map.map_or(Ok(()), |map| map.check(field, kind, space))?;
        }
        self.height_map.as_ref().map_or(Ok(()), HeightMap::check)?;
        if let Some(frame) = &self.frame {
            frame.check(self.map_size())?;
        } else if let (Some(region), Some(size)) = (self.region, self.map_size()) {
            check_region(region, size)?;
        }
        self.repeat.as_ref().map_or(Ok(()), Repeat::check)?;
        let colors = [self.specular, self.emissive, self.ambient.unwrap_or(Color::BLACK)]
            .map(|it| it.to_vec3().extend(self.depth).into());
        if !all_within(colors) {
            check("specular", &self.specular.channels(), ANY)?;
            check("emissive", &self.emissive.channels(), ANY)?;
            check("depth", &[self.depth], ANY)?;
            check("ambient", &self.ambient.unwrap_or(Color::BLACK).channels(), ANY)?;
        }
        check("normal_strength", &[self.normal_strength], -1e4..=1e4)?;
        check("alpha_test", &[self.alpha_test], 0.0..=1.0)?;
        check("shininess", &[self.shininess], SHININESS)?;
        check("radiate", &[self.radiate], NOT_NEGATIVE)?;
        check("wrap", &[self.wrap], NOT_NEGATIVE)?;
        self.upright.as_ref().map_or(Ok(()), Upright::check)
    }
}

fn unless_black(color: Color) -> Color {
    if color == Color::BLACK { Color::WHITE } else { color }
}

impl Default for Material {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Texture> for Material {
    fn from(texture: Texture) -> Self {
        Self::new().with_texture(texture)
    }
}

/// How a texture is read between its texels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Filter {
    /// Blends the four nearest texels.
    #[default]
    Linear,
    /// Takes the nearest texel, for pixel art.
    Nearest,
}

/// Which way a normal map's green channel points in its picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Green {
    /// The tops of bumps are green: the OpenGL convention.
    #[default]
    Up,
    /// Their undersides are green: the DirectX convention.
    Down,
}

/// How a sprite's colour is mixed with what lies under it. Its alpha says how much.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blend {
    /// It covers that.
    #[default]
    Over,
    /// It is added to that, as for flames and sparks.
    Add,
    /// It multiplies that, as for stains and tints.
    Multiply,
}
