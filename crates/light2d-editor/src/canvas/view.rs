//! The part of the world that is on the screen.

use eframe::egui::{self, Pos2, Rect};
use glam::{DVec2, UVec2, Vec2};
use light2d::{Camera, scene::Scene};

use crate::model::numbers::round;

/// The share of the canvas that the scene's own picture takes when it is fitted. Its handles need the rest.
const FILL: f32 = 0.92;
/// A bloom's coarser levels than this, in pixels, are too smooth for their grid to show.
const BLOOM_PERIOD: u32 = 32;

/// How the view differs from the scene's camera.
#[derive(Clone, Copy, Default)]
pub(crate) struct View {
    pub pan: Vec2,
    /// The pixels on the screen for each of the scene's picture. With none, that picture is fitted.
    pub zoom: Option<f32>,
}

impl View {
    pub fn project(self, scene: &Scene, room: Rect, pixels_per_point: f32) -> Projection {
        let own = UVec2::from(scene.camera.size_in_pixels);
        let most = (Vec2::new(room.width(), room.height()) * pixels_per_point)
            .as_uvec2()
            .max(UVec2::splat(2));
        let zoom = self.zoom.unwrap_or((FILL * most.as_vec2() / own.as_vec2()).min_element());
        // At a zoom of 1 the pixels are those of the scene's own picture, if the margin round that is whole. The halves
        // and quarters that a bloom works in are the same too, if it is a whole number of those.
        let period = 2 * if scene.look.bloom.is_some() { BLOOM_PERIOD } else { 1 };
        let pixels = most + own.wrapping_sub(most) % period;
        let mut camera = scene.camera.with_center(Vec2::from(scene.camera.center) + self.pan);
        (camera.zoom, camera.size_in_pixels) =
            ((camera.zoom * zoom).clamp(1e-6, 1e9), pixels.into());
        let in_points =
            |pixels: UVec2| egui::vec2(pixels.x as f32, pixels.y as f32) / pixels_per_point;
        let picture =
            Rect::from_min_size(room.min - in_points((pixels - most) / 2), in_points(pixels));
        let rect = Rect::from_center_size(picture.center(), room.size());
        Projection { camera, picture, rect, zoom, origin: scene.origin().into(), pixels_per_point }
    }

    /// Zooms so that the world stays still under a place on the screen.
    pub fn zoom_at(&mut self, projection: &Projection, place: Pos2, factor: f32) {
        let zoom = (projection.zoom * factor).clamp(1e-3, 1e3);
        let off_center = projection.to_world(place) - projection.to_world(projection.rect.center());
        self.pan += off_center.as_vec2() * (1.0 - projection.zoom / zoom);
        self.zoom = Some(zoom);
    }
}

/// Converts between the file's world and the screen, which egui measures in points.
#[derive(Clone, Copy)]
pub(crate) struct Projection {
    pub camera: Camera,
    /// Where the camera's picture goes, and the part of that which shows.
    pub picture: Rect,
    pub rect: Rect,
    pub zoom: f32,
    origin: DVec2,
    pixels_per_point: f32,
}

impl Projection {
    pub fn to_scene(self, point: DVec2) -> Vec2 {
        (point - self.origin).as_vec2()
    }

    pub fn to_screen(self, point: DVec2) -> Pos2 {
        self.picture.min
            + egui::Vec2::from(self.camera.world_to_pixel(self.to_scene(point)))
                / self.pixels_per_point
    }

    pub fn to_world(self, place: Pos2) -> DVec2 {
        let pixel = (place - self.picture.min) * self.pixels_per_point;
        self.origin + Vec2::from(self.camera.pixel_to_world(pixel)).as_dvec2()
    }

    /// World units for each point of the screen.
    pub fn step(self) -> f64 {
        f64::from(self.pixels_per_point / (self.camera.zoom * self.camera.pixel_ratio))
    }

    /// World units for each pixel of the scene's own picture.
    pub fn pixel(self) -> f64 {
        f64::from(self.zoom / (self.camera.zoom * self.camera.pixel_ratio))
    }

    /// The side of what an artist means by a pixel. That is one world unit, however pixel art is magnified, but in a world
    /// that is measured in metres or tiles it is a pixel of the picture.
    pub fn texel(self) -> f64 {
        if self.pixel() < 1.0 / 15.0 { self.pixel() } else { 1.0 }
    }
}

/// What points are drawn to as they are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Snap {
    #[default]
    Off,
    Pixels,
    Grid,
}

/// The places that a point can be put.
#[derive(Clone, Copy)]
pub(crate) struct Lattice {
    /// How far apart they are, if points snap.
    pub spacing: Option<f64>,
    /// The least difference that is worth writing down.
    pub step: f64,
}

impl Lattice {
    pub fn nearest(self, point: DVec2) -> DVec2 {
        let point = self.spacing.map_or(point, |it| (point / it).round() * it);
        point.map(|it| round(it, self.precision()))
    }

    /// How far to move a point that is dragged by some way. One that does not snap keeps its own digits.
    pub fn offset(self, point: DVec2, by: DVec2) -> DVec2 {
        if self.spacing.is_some() { self.nearest(point + by) - point } else { self.nearest(by) }
    }

    /// What numbers that follow from a placed point are rounded to.
    pub fn precision(self) -> f64 {
        self.spacing.map_or(self.step, |it| it.min(1.0) / 1e3)
    }
}
