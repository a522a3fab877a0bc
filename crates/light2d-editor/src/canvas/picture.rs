//! The lit picture.

use std::time::{Duration, Instant};

use eframe::egui::{self, Color32, Painter, Rect, TextureHandle, TextureOptions};
use glam::{DAffine2, DVec2};
use image::RgbaImage;
use light2d::{Camera, Color, Falloff, Frame, Inspect, Light, Lighting};

use super::view::Projection;
use crate::stage::Stage;

/// All that the picture depends on.
#[derive(Clone, PartialEq)]
pub(super) struct Request {
    pub camera: Camera,
    pub revision: u64,
    pub inspect: Option<Inspect>,
    pub time: Option<f64>,
    /// A light in the place of all the scene's own.
    pub test_light: Option<Light>,
}

#[derive(Default)]
pub(super) struct Picture {
    /// Why it could not be drawn.
    pub error: Option<String>,
    pub shown: Option<(RgbaImage, TextureHandle)>,
    frame: Frame,
    last: Option<Request>,
    /// Whether the last one took so long that input would lag behind another.
    pub is_slow: bool,
}

impl Picture {
    /// Draws it again first, if the request is a new one.
    pub fn paint(&mut self, painter: &Painter, rect: Rect, stage: &mut Stage, request: Request) {
        if self.last.as_ref() != Some(&request) {
            let start = Instant::now();
            let picture = self.draw(stage, &request, true);
            self.is_slow = start.elapsed() > Duration::from_millis(50);
            let error = picture.as_ref().err().map(|error| format!("{error:#}"));
            if std::mem::replace(&mut self.error, error) != self.error {
                painter.ctx().request_repaint();
            }
            // Bounce light is what a view most often has too much of, and what a device may not be able to draw.
            self.shown =
                picture.or_else(|_| self.draw(stage, &request, false)).ok().map(|picture| {
                    let size = request.camera.size_in_pixels.map(|side| side as usize);
                    let image = egui::ColorImage::from_rgba_premultiplied(size, &picture);
                    (picture, painter.ctx().load_texture("picture", image, TextureOptions::NEAREST))
                });
            self.last = Some(request);
        }
        if let Some((_, texture)) = &self.shown {
            painter.image(
                texture.id(),
                rect,
                Rect::from_min_max([0.0; 2].into(), [1.0; 2].into()),
                Color32::WHITE,
            );
        }
    }

    fn draw(
        &mut self,
        stage: &mut Stage,
        request: &Request,
        may_bounce: bool,
    ) -> anyhow::Result<RgbaImage> {
        let mut lighting = stage.lighting();
        if let Some(light) = &request.test_light {
            lighting = Lighting::new(std::slice::from_ref(light))
                .with_color_space(lighting.color_space)
                .with_ambient(Color::rgb(0.05, 0.055, 0.07));
        }
        (lighting.look.inspect, lighting.time) = (request.inspect, request.time);
        lighting.bounce = lighting.bounce.filter(|_| may_bounce);
        self.frame.build(&request.camera, &lighting, |canvas| stage.draw(canvas))?;
        let background = stage.scene().background;
        stage.assets.device.picture(&self.frame, background)
    }
}

/// A white light that circles a box, to show its normals from every side. It stays in view of a box that is not.
pub(super) fn test_light(bounds: DAffine2, view: Projection, seconds: f64) -> Light {
    let (across, in_view) =
        ((bounds.matrix2 * DVec2::ONE).length(), f64::from(view.rect.height()) * view.step());
    let middle = if across < in_view {
        bounds.transform_point2(DVec2::splat(0.5))
    } else {
        view.to_world(view.rect.center())
    };
    let size = across.min(in_view * 0.7) as f32;
    let position = middle + DVec2::from_angle(1.5 * seconds) * 0.6 * f64::from(size);
    Light::new(view.to_scene(position), 2.2 * size)
        .with_height(0.4 * size)
        .with_falloff(Falloff::Smooth)
        .with_intensity(1.5)
}
