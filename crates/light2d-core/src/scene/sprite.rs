//! Textured rectangles.

use glam::{DAffine2, DVec2};

use crate::{
    Camera, Color, Material, Problem,
    error::{ANY, all_within, check},
    math::{IDENTITY, affine, heading, widen},
};

/// A textured rectangle.
///
/// The top of its picture faces the top of the screen until something is turned, whether y is up
/// or down. Normals turn and mirror with it, and stretching does not bend them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Sprite {
    /// Its maps, and how it takes light.
    pub material: Material,
    /// Where its anchor is.
    pub position: [f32; 2],
    /// The point of the rectangle that lies on `position` and that it turns about: `[0, 0]` is the
    /// top left corner and `[1, 1]` the bottom right. Default: the centre.
    pub anchor: [f32; 2],
    /// Its width and height. A negative one mirrors it about the anchor. Default: one world unit
    /// for each texel of the material's region.
    pub size: Option<[f32; 2]>,
    /// How far it is turned, in radians. Default: 0.
    pub rotation: f32,
    /// Mirrors the picture left to right within the rectangle. Default: no.
    pub flip_x: bool,
    /// Mirrors the picture top to bottom within the rectangle. Default: no.
    pub flip_y: bool,
    /// Takes the sprite, placed as above, into the world: a parent's transform, or a shear.
    /// Default: the identity.
    pub transform: [f32; 6],
    /// Multiplies the texture. Default: white.
    pub color: Color,
}

impl Sprite {
    /// A sprite of a [`Material`] or a [`Texture`](crate::Texture), centred on `position`.
    pub fn new(material: impl Into<Material>, position: impl Into<[f32; 2]>) -> Self {
        Self {
            material: material.into(),
            position: position.into(),
            anchor: [0.5; 2],
            size: None,
            rotation: 0.0,
            flip_x: false,
            flip_y: false,
            transform: IDENTITY,
            color: Color::WHITE,
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_anchor(anchor: impl Into<[f32; 2]>);
        with_size(size: impl Into<[f32; 2]>) => Some(size.into());
        with_rotation(rotation: f32);
        with_flip_x(flip_x: bool);
        with_flip_y(flip_y: bool);
        with_transform(transform: [f32; 6]);
        with_color(color: impl Into<Color>);
    }

    /// The transform from its picture, `[0, 0]` at the top left to `[1, 1]`, into the world. It lays a
    /// [traced](crate::Occluder::traced) occluder over the sprite. Of the camera, only `y_down` counts.
    pub fn uv_to_world(&self, camera: &Camera) -> [f32; 6] {
        let outline = self.outline(self.full_size(), 0.0, camera.y_down);
        let placed = DAffine2::from_translation(widen(self.position)) * outline;
        (affine(self.transform) * placed).to_cols_array().map(|entry| entry as f32)
    }

    /// As [`uv_to_world`](Self::uv_to_world), from the texels that its material's
    /// [`frame`](Material::frame) takes up in the atlas. It lays an occluder that is traced from those.
    pub fn region_to_world(&self, camera: &Camera) -> [f32; 6] {
        let to_picture = self.material.frame.map_or(DAffine2::IDENTITY, |frame| {
            let [x, y, width, height] = frame.stored_region().map(f64::from);
            frame.to_texels().inverse()
                * DAffine2::from_cols(DVec2::X * width, DVec2::Y * height, DVec2::new(x, y))
        });
        (affine(self.uv_to_world(camera)) * to_picture).as_affine2().to_cols_array()
    }

    /// The world point that it stands on: that of its foot line which is in line with its position, or else
    /// its position.
    #[inline]
    pub(crate) fn standing_point(&self) -> DVec2 {
        let place = affine(self.transform).transform_point2(widen(self.position));
        self.material
            .upright
            .map_or(place, |it| DVec2::new(place.x, it.foot_line(place).y_at(place.x)))
    }

    #[inline]
    pub(crate) fn full_size(&self) -> DVec2 {
        widen(self.size.unwrap_or_else(|| self.material.natural_size()))
    }

    /// The transform from its picture to around its position, if it has this size and is turned further.
    #[inline]
    pub(crate) fn outline(&self, size: DVec2, rotation: f32, y_down: bool) -> DAffine2 {
        let turn = heading(self.rotation + rotation);
        let mut right = turn * size.x;
        let mut down = turn.perp() * if y_down { size.y } else { -size.y };
        let anchor = widen(self.anchor);
        let mut corner = -right * anchor.x - down * anchor.y;
        let mut flip = |axis: &mut DVec2| (corner, *axis) = (corner + *axis, -*axis);
        if self.flip_x {
            flip(&mut right);
        }
        if self.flip_y {
            flip(&mut down);
        }
        DAffine2::from_cols(right, down, corner)
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Problem> {
        let &Self {
            position: [x, y],
            anchor: [u, v],
            rotation,
            transform: [a, b, c, d, e, f],
            color,
            ..
        } = self;
        let [width, height] = self.size.unwrap_or_default();
        if all_within([
            [x, y, u, v],
            [width, height, e, f],
            [a, b, c, d],
            [rotation; 4],
            color.into(),
        ]) {
            return Ok(());
        }
        check("position", &self.position, ANY)?;
        check("anchor", &self.anchor, ANY)?;
        check("size", &self.size.unwrap_or_default(), ANY)?;
        check("rotation", &[self.rotation], ANY)?;
        check("transform", &self.transform, ANY)?;
        check("color", &<[f32; 4]>::from(self.color), ANY)
    }
}

/// One copy of a sprite, for [`Canvas::instances`](crate::Canvas::instances).
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Instance {
    /// Is added to the sprite's position.
    pub position: [f32; 2],
    /// Is added to its rotation. Default: 0.
    pub rotation: f32,
    /// Multiplies its size. Default: 1 and 1.
    pub scale: [f32; 2],
    /// Multiplies its colour. Default: white.
    pub color: Color,
    /// Which of the frames given to [`Canvas::animated_instances`](crate::Canvas::animated_instances)
    /// it shows. Default: 0.
    pub frame: u32,
}

impl Instance {
    /// A copy that is only moved.
    pub fn new(position: impl Into<[f32; 2]>) -> Self {
        Self {
            position: position.into(),
            rotation: 0.0,
            scale: [1.0; 2],
            color: Color::WHITE,
            frame: 0,
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_rotation(rotation: f32);
        with_scale(scale: impl Into<[f32; 2]>);
        with_frame(frame: u32);
        with_color(color: impl Into<Color>);
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Problem> {
        let &Self { position: [x, y], rotation, scale: [width, height], color, .. } = self;
        if all_within([[x, y, width, height], [rotation; 4], color.into()]) {
            return Ok(());
        }
        check("position", &self.position, ANY)?;
        check("rotation", &[self.rotation], ANY)?;
        check("scale", &self.scale, ANY)?;
        check("color", &<[f32; 4]>::from(self.color), ANY)
    }
}
