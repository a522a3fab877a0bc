//! The picture, and what the pointer does in it.

use eframe::egui::{self, Color32, PointerButton, Rect, Response, Sense, Ui};
use glam::{DVec2, Vec2};
use image::RgbaImage;
use light2d::{Camera, Frame, Inspect};
use serde_json::Value;

use super::{
    document::Document,
    handles::{Overlay, Part},
    items::Item,
    stage::Stage,
};

pub(crate) struct Viewport {
    pub inspect: Option<Inspect>,
    pub shows_guides: bool,
    /// Why the picture could not be drawn.
    pub error: Option<String>,
    /// How far the view is from the file's, and its zoom beside one at which the file's view just fits.
    pan: Vec2,
    zoom: f32,
    drag: Option<Drag>,
    frame: Frame,
    /// What was last drawn.
    wanted: Option<(Camera, Option<Inspect>, u64)>,
    shown: Option<(RgbaImage, egui::TextureHandle)>,
}

struct Drag {
    item: Item,
    part: Part,
    /// The item and the pointer as the drag began.
    value: Value,
    from: DVec2,
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            inspect: None,
            shows_guides: true,
            error: None,
            pan: Vec2::ZERO,
            zoom: 1.0,
            drag: None,
            frame: Frame::new(),
            wanted: None,
            shown: None,
        }
    }
}

impl Viewport {
    pub fn fit(&mut self) {
        (self.pan, self.zoom) = (Vec2::ZERO, 1.0);
    }

    pub fn picture(&self) -> Option<&RgbaImage> {
        self.shown.as_ref().map(|(picture, _)| picture)
    }

    /// The middle of the view in the file's world, and about how far it is across.
    pub fn room(&self, stage: &Stage) -> (DVec2, f64) {
        let across =
            |camera: Camera| camera.size_in_pixels[1] as f32 / (camera.zoom * camera.pixel_ratio);
        let size = stage.scene.as_ref().map_or(360.0, |scene| across(scene.camera));
        let center = stage.scene.as_ref().map_or(Vec2::ZERO, |scene| scene.camera.center.into());
        (stage.origin + (center + self.pan).as_dvec2(), (size / self.zoom).into())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        document: &mut Document,
        stage: &mut Stage,
        selected: &mut Option<Item>,
    ) {
        let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::click_and_drag());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, "View"));
        let pixels = Vec2::new(rect.width(), rect.height()) * ui.pixels_per_point();
        if pixels.min_element() < 1.0 {
            return;
        }
        let dragged = self
            .overlay(document, stage, rect, pixels)
            .and_then(|it| self.steer(ui, &response, &it, selected));
        if let Some((item, value)) = dragged {
            item.set(document.edit(), value);
        }
        stage.follow(document);
        self.draw(ui, stage, pixels);

        let painter = ui.painter_at(rect);
        if let Some((_, texture)) = &self.shown {
            painter.image(
                texture.id(),
                rect,
                Rect::from_min_max([0.0; 2].into(), [1.0; 2].into()),
                Color32::WHITE,
            );
        }
        if let Some(overlay) =
            self.overlay(document, stage, rect, pixels).filter(|_| self.shows_guides)
        {
            overlay.paint(&painter, *selected, &stage.trapped);
        }
    }

    fn camera(&self, own: &Camera, pixels: Vec2) -> Camera {
        let fit = (pixels / glam::UVec2::from(own.size_in_pixels).as_vec2()).min_element();
        let mut camera = own
            .with_center(Vec2::from(own.center) + self.pan)
            .with_zoom((own.zoom * fit * self.zoom).clamp(1e-6, 1e9));
        camera.size_in_pixels = pixels.round().as_uvec2().into();
        camera
    }

    fn overlay<'a>(
        &self,
        document: &'a Document,
        stage: &'a Stage,
        rect: Rect,
        pixels: Vec2,
    ) -> Option<Overlay<'a>> {
        let scene = stage.scene.as_ref()?;
        let camera = self.camera(&scene.camera, pixels);
        Some(Overlay { scene, document: document.value(), origin: stage.origin, camera, rect })
    }

    /// Follows the pointer, and returns what a drag makes of an item.
    fn steer(
        &mut self,
        ui: &Ui,
        response: &Response,
        overlay: &Overlay<'_>,
        selected: &mut Option<Item>,
    ) -> Option<(Item, Value)> {
        let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
        if response.clicked() {
            *selected = overlay.pick(pointer, *selected).map(|(item, _)| item);
        }
        if response.drag_started() {
            let press = ui.input(|input| input.pointer.press_origin()).unwrap_or(pointer);
            let held = overlay
                .pick(press, *selected)
                .filter(|_| response.dragged_by(PointerButton::Primary));
            self.drag = held.and_then(|(item, part)| {
                *selected = Some(item);
                Some(Drag {
                    item,
                    part,
                    value: item.of(overlay.document)?.clone(),
                    from: overlay.to_world(press),
                })
            });
        }
        let at = overlay.to_world(pointer);
        if response.hovered() {
            let factor = ui
                .input(|input| input.zoom_delta() * (input.smooth_scroll_delta().y / 300.0).exp());
            let zoom = (self.zoom * factor).clamp(1e-3, 1e3);
            let from_center =
                (at - overlay.origin).as_vec2() - Vec2::from(overlay.scene.camera.center);
            self.pan = from_center.lerp(self.pan, self.zoom / zoom);
            self.zoom = zoom;
        }
        if !response.dragged() {
            return None;
        }
        let Some(drag) = &self.drag else {
            self.pan += (overlay.to_world(pointer - response.drag_delta()) - at).as_vec2();
            return None;
        };
        let mut value = drag.value.clone();
        drag.part.drag(&mut value, [drag.from, at], overlay.step());
        Some((drag.item, value))
    }

    /// Draws the picture again, if anything that it shows has changed.
    fn draw(&mut self, ui: &Ui, stage: &mut Stage, pixels: Vec2) {
        let Some(scene) = &stage.scene else { return };
        let camera = self.camera(&scene.camera, pixels);
        let wanted = (camera, self.inspect, stage.revision);
        if self.wanted.replace(wanted) == Some(wanted) {
            return;
        }
        let mut lighting = scene.lighting();
        lighting.look.inspect = self.inspect;
        let built = self.frame.build(&camera, &lighting, |canvas| scene.draw(canvas));
        let picture = built
            .map_err(Into::into)
            .and_then(|()| stage.device.picture(&self.frame, scene.background));
        let error = picture.as_ref().err().map(|error| format!("{error:#}"));
        if let Ok(picture) = picture {
            let size = camera.size_in_pixels.map(|side| side as usize);
            let image = egui::ColorImage::from_rgba_premultiplied(size, &picture);
            self.shown =
                Some((picture, ui.load_texture("picture", image, egui::TextureOptions::NEAREST)));
        }
        self.error = error;
        // The status line has been laid out already.
        ui.request_repaint();
    }
}
