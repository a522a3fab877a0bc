//! light2d's sprites inside an eframe window, on wgpu 30. `glue.rs` is all that joins the two.

mod glue;

use cellar::{ATLAS_SIZE, Cellar};
use eframe::egui;
use light2d::{Image, Light, Material, Sprite};

struct App {
    view: glue::Shared,
    sprites: Vec<Sprite>,
    softness: f32,
}

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default().with_inner_size([1280.0, 720.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let start = |context: &eframe::CreationContext<'_>| {
        let view = glue::Shared::new(context.wgpu_render_state.as_ref().ok_or("no wgpu")?);
        let [colors, normals] = cellar::atlas();
        let create = |image| view.0.lock().unwrap().renderer.create_texture(&image);
        let material = Material::from(create(Image::color(ATLAS_SIZE, &colors))?)
            .with_normal_map(create(Image::normal_map(ATLAS_SIZE, &normals))?);
        let sprite =
            |quad: cellar::Quad| Sprite::new(material.with_region(quad.region), quad.center);
        let sprites = cellar::quads().map(sprite).collect();
        Ok(Box::new(App { view, sprites, softness: 12.0 }) as _)
    };
    eframe::run_native("light2d in eframe", options, Box::new(start))
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::Panel::left("settings").show(ui, |ui| {
            ui.heading("Cellar");
            ui.add(egui::Slider::new(&mut self.softness, 0.0..=40.0).text("softness"));
            ui.label("The mouse carries a light.");
        });
        egui::CentralPanel::default().show(ui, |ui| {
            let (rect, response) =
                ui.allocate_exact_size(ui.available_size(), egui::Sense::hover());
            self.view.show(ui, rect, |frame, camera| {
                let mut cellar = Cellar::at(ui.input(|input| input.time) as f32);
                if let Some(mouse) = response.hover_pos() {
                    let at = camera.pixel_to_world((mouse - rect.min) * camera.pixel_ratio);
                    cellar.lights.push(Light::new(at, 260.0).with_shadows(true));
                }
                cellar.lights.iter_mut().for_each(|light| light.source_radius = self.softness);
                let built =
                    frame.build(&camera, &cellar.lighting(), |it| it.sprites(&self.sprites));
                built.expect("the cellar is within every limit");
            });
        });
        if ui.input(|input| input.key_pressed(egui::Key::Escape)) {
            ui.send_viewport_cmd(egui::ViewportCommand::Close);
        }
        ui.request_repaint();
    }
}
