//! A light2d frame as an egui widget.

use std::sync::{Arc, Mutex};

use eframe::{egui, egui_wgpu, wgpu};
use light2d::{
    Camera, Frame,
    wgpu_30::{Prepared, Renderer},
};

/// A frame, and the renderer that draws it once egui paints.
pub struct View {
    pub renderer: Renderer,
    pub frame: Frame,
    format: wgpu::TextureFormat,
    prepared: Option<Prepared>,
}

#[derive(Clone)]
pub struct Shared(pub Arc<Mutex<View>>);

impl Shared {
    pub fn new(state: &egui_wgpu::RenderState) -> Self {
        let (renderer, format) = (Renderer::new(&state.device, &state.queue), state.target_format);
        Self(Arc::new(Mutex::new(View { renderer, frame: Frame::new(), format, prepared: None })))
    }

    /// Fills `rect` with what `build` makes of a camera of that size.
    pub fn show(&self, ui: &egui::Ui, rect: egui::Rect, build: impl FnOnce(&mut Frame, Camera)) {
        let ratio = ui.pixels_per_point();
        let pixels = egui::epaint::ViewportInPixels::from_points(&rect, ratio, [u32::MAX / 2; 2]);
        let size = [pixels.width_px as u32, pixels.height_px as u32];
        build(&mut self.0.lock().unwrap().frame, Camera::new(size).with_pixel_ratio(ratio));
        ui.painter().add(egui_wgpu::Callback::new_paint_callback(rect, self.clone()));
    }
}

impl egui_wgpu::CallbackTrait for Shared {
    fn prepare(
        &self,
        _: &wgpu::Device,
        _: &wgpu::Queue,
        _: &egui_wgpu::ScreenDescriptor,
        encoder: &mut wgpu::CommandEncoder,
        _: &mut egui_wgpu::CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        let View { renderer, frame, format, prepared } = &mut *self.0.lock().unwrap();
        *prepared =
            renderer.prepare(encoder, frame, *format).inspect_err(|it| eprintln!("{it}")).ok();
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        _: &egui_wgpu::CallbackResources,
    ) {
        let View { renderer, prepared, .. } = &mut *self.0.lock().unwrap();
        prepared.take().inspect(|prepared| renderer.render(pass, prepared));
    }
}
