//! Figures that cast shadows in their own shape.

use crate::{
    Camera, Cutout, Problem, Sprite,
    error::{ANY, NOT_NEGATIVE, all_within, check},
    math::affine,
};

/// A standing figure or tree, which throws its own shape over the ground and up walls.
///
/// It is a flat card that turns to face each light and sun that has shadows. Its shadow takes away only that
/// source's light, and is as soft and as long as the source's size and height make it. It hides nothing
/// from a [`Viewer`](crate::Viewer), and does not shade an upright sprite that stands in the same place.
///
/// ```
/// # use light2d_core::{Camera, Cutout, Image, Lighting, Material, Silhouette, Sprite, Upright};
/// # let (pixels, camera) = ([255; 16 * 24 * 4], Camera::new([640, 360]));
/// let shape = Cutout::new(&Image::color([16, 24], &pixels))?;
/// let material = Material::new().with_upright(Upright::at_anchor());
/// let hero = Sprite::new(material, [40.0, 8.0]).with_size([16.0, 24.0]).with_anchor([0.5, 1.0]);
///
/// let silhouettes = [Silhouette::of(&hero, &shape, &camera)];
/// let lighting = Lighting::new(&[]).with_silhouettes(&silhouettes);
/// # Ok::<(), light2d_core::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Silhouette {
    /// Its shape. Change it with the animation's frame.
    pub cutout: Cutout,
    /// Where it stands, on the ground.
    pub position: [f32; 2],
    /// The width and height of its picture. A negative width mirrors it about the anchor.
    pub size: [f32; 2],
    /// The point of the picture that stands on `position`: `[0, 0]` is the top left corner and `[1, 1]` the
    /// bottom right. Default: the middle of the bottom.
    pub anchor: [f32; 2],
    /// The share of light that it stops, from 0 to 1. Default: 1.
    pub opacity: f32,
    /// As [`Occluder::layers`](crate::Occluder::layers). Default: 1.
    pub layers: u32,
    /// As [`Occluder::owner`](crate::Occluder::owner). Default: 0, for none.
    pub owner: u32,
}

impl Silhouette {
    /// A picture of this size that stands on `position`.
    pub fn new(cutout: &Cutout, position: impl Into<[f32; 2]>, size: impl Into<[f32; 2]>) -> Self {
        let (cutout, position, size) = (cutout.clone(), position.into(), size.into());
        Self { cutout, position, size, anchor: [0.5, 1.0], opacity: 1.0, layers: 1, owner: 0 }
    }

    /// One with a sprite's place, size, mirroring, alpha and owner. It stands on the sprite's foot line, or if
    /// that is not upright on its position. A turn plays no part, and of the camera only `y_down` counts.
    pub fn of(sprite: &Sprite, cutout: &Cutout, camera: &Camera) -> Self {
        let to_world =
            affine(Sprite { rotation: 0.0, flip_y: false, ..*sprite }.uv_to_world(camera));
        let (foot, axes) = (sprite.standing_point(), to_world.matrix2);
        let anchor = axes.inverse_or_zero() * (foot - to_world.translation);
        let size = [libm::copysign(axes.x_axis.length(), axes.x_axis.x), axes.y_axis.length()];
        Self {
            anchor: anchor.as_vec2().into(),
            opacity: sprite.color.a.clamp(0.0, 1.0),
            owner: sprite.material.owner,
            ..Self::new(cutout, foot.as_vec2(), size.map(|it| it as f32))
        }
    }

    setters! {
        with_position(position: impl Into<[f32; 2]>);
        with_anchor(anchor: impl Into<[f32; 2]>);
        with_opacity(opacity: f32);
        with_layers(layers: u32);
        with_owner(owner: u32);
    }

    #[inline]
    pub(crate) fn check(&self) -> Result<(), Problem> {
        let &Self { position: [x, y], size: [width, height], anchor: [u, v], opacity, .. } = self;
        if all_within([[x, y, width, height], [u, v, u, v]])
            & (height >= 0.0)
            & (0.0..=1.0).contains(&opacity)
        {
            return Ok(());
        }
        check("position", &self.position, ANY)?;
        check("size", &[width], ANY)?;
        check("size", &[height], NOT_NEGATIVE)?;
        check("anchor", &self.anchor, ANY)?;
        check("opacity", &[opacity], 0.0..=1.0)
    }
}
