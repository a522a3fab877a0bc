//! The mapping between the world and the picture.

use glam::{DMat2, DVec2, UVec2};

use crate::{
    Problem,
    error::{ANY, check},
    limits::MAX_SIDE,
    math::{heading, widen},
};

/// What part of the world a frame shows, and at what size.
///
/// Pixels are physical, and count from the top left corner of the view, rightwards and downwards.
///
/// ```
/// # use light2d_core::Camera;
/// let camera = Camera::new([640, 360]).with_center([100.0, 0.0]).with_zoom(2.0);
/// assert_eq!(camera.world_to_pixel([100.0, 10.0]), [320.0, 160.0]);
/// assert_eq!(camera.pixel_to_world([0.0, 0.0]), [-60.0, 90.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Camera {
    /// The width and height of the viewport that the frame is drawn into. With either at 0, as in a
    /// minimised window, the frame is empty.
    pub size_in_pixels: [u32; 2],
    /// The world point in the middle of the view. Default: the origin.
    pub center: [f32; 2],
    /// Logical pixels for each world unit. Default: 1.
    pub zoom: f32,
    /// How far the camera is turned, in radians. The world appears turned the other way.
    pub rotation: f32,
    /// Whether the world's +y points down the screen. Default: up.
    pub y_down: bool,
    /// Physical pixels for each logical one: a window's scale factor. Default: 1.
    pub pixel_ratio: f32,
}

impl Camera {
    /// A camera on the origin, with one pixel for each world unit and y up.
    pub fn new(size_in_pixels: impl Into<[u32; 2]>) -> Self {
        Self {
            size_in_pixels: size_in_pixels.into(),
            center: [0.0; 2],
            zoom: 1.0,
            rotation: 0.0,
            y_down: false,
            pixel_ratio: 1.0,
        }
    }

    setters! {
        with_center(center: impl Into<[f32; 2]>);
        with_zoom(zoom: f32);
        with_rotation(rotation: f32);
        with_y_down(y_down: bool);
        with_pixel_ratio(pixel_ratio: f32);
    }

    /// Where a world point lands in the view.
    pub fn world_to_pixel(&self, point: impl Into<[f32; 2]>) -> [f32; 2] {
        let offset = widen(point.into()) - widen(self.center);
        (self.to_pixels() * offset + self.size() / 2.0).as_vec2().into()
    }

    /// The world point at a place in the view, such as the mouse's.
    pub fn pixel_to_world(&self, pixel: impl Into<[f32; 2]>) -> [f32; 2] {
        let offset = widen(pixel.into()) - self.size() / 2.0;
        (self.to_pixels().inverse() * offset + widen(self.center)).as_vec2().into()
    }

    pub(crate) fn size(&self) -> DVec2 {
        UVec2::from(self.size_in_pixels).as_dvec2()
    }

    /// Physical pixels for each world unit.
    pub(crate) fn scale(&self) -> f64 {
        f64::from(self.zoom) * f64::from(self.pixel_ratio)
    }

    /// The sign of world y that is up on an unturned screen.
    pub(crate) fn up(&self) -> f32 {
        if self.y_down { -1.0 } else { 1.0 }
    }

    /// How far an upright face stands before its foot line, so that a face on the edge of its own
    /// footprint is outside it.
    pub(crate) fn standoff(&self) -> f32 {
        (1.0 / (64.0 * self.scale())) as f32
    }

    /// Turns a world offset into a pixel offset.
    pub(crate) fn to_pixels(self) -> DMat2 {
        let x_axis = heading(-self.rotation);
        let scale = DVec2::new(1.0, -f64::from(self.up())) * self.scale();
        DMat2::from_cols(x_axis * scale, x_axis.perp() * scale)
    }

    pub(crate) fn check(&self) -> Result<(), Problem> {
        let sides = self.size_in_pixels.map(|side| side as f32);
        check("size_in_pixels", &sides, 0.0..=MAX_SIDE as f32)?;
        // A host may have divided by the zoom to find the centre.
        check("zoom", &[self.zoom], 1e-6..=1e9)?;
        check("center", &self.center, ANY)?;
        check("rotation", &[self.rotation], ANY)?;
        check("pixel_ratio", &[self.pixel_ratio], 0.01..=100.0)
    }
}
