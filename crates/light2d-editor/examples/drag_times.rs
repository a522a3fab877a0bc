//! Times the editor's work for each frame of a drag, in a scene of 10,000 sprites and 1,000 lights that are all in view.
//!
//! It counts the controls, the loading and `Frame::build`. It leaves out the GPU, whose device here draws nothing.

use std::{fs, time::Instant};

use anyhow::Result;
use eframe::egui::{self, Event, Key, Modifiers, PointerButton, RawInput, Rect};
use light2d::{Color, Encoding, Frame, Image, Texture, cpu};
use light2d_editor::Editor;
use light2d_offscreen::{Backend, Offscreen};
use serde_json::json;

const FRAMES: usize = 60;

fn main() -> Result<()> {
    let (folder, place) =
        (art::folder(), |index: i32| [index % 100 * 40 - 2000, index / 100 * 40 - 2000]);
    let sprites = (0..10_000).map(|it| json!({ "texture": "ball.png", "normal_map": "ball_n.png", "position": place(it), "owner": it + 1 }));
    let lights = (0..1000).map(|it| json!({ "position": place(10 * it).map(|it| it + 20), "radius": 150, "shadows": true, "source_radius": 4 }));
    let occluders = (0..1000).map(|it| json!({ "trace": { "sprite": 10 * it + 5 }, "self_shadow": true, "owner": 10 * it + 6 }));
    let [sprites, lights, occluders]: [Vec<_>; 3] =
        [sprites.collect(), lights.collect(), occluders.collect()];
    let scene = json!({ "version": 1, "size": [4200, 4200], "sprites": sprites, "lights": lights, "occluders": occluders });
    let path = folder.path().join("large.json");
    fs::write(&path, scene.to_string())?;

    let (start, context) = (Instant::now(), egui::Context::default());
    let mut editor = Editor::open(&path, Box::new(Blank::default()))?;
    println!("opening: {:.0} ms", start.elapsed().as_secs_f64() * 1e3);
    let frame = |editor: &mut Editor, events| {
        let (start, screen_rect) = (
            Instant::now(),
            Some(Rect::from_min_max(egui::pos2(0.0, 0.0), egui::pos2(1400.0, 820.0))),
        );
        let mut output = context
            .run_ui(RawInput { events, screen_rect, ..Default::default() }, |ui| editor.ui(ui));
        output.textures_delta.clear();
        context.tessellate(output.shapes, 1.0);
        start.elapsed().as_secs_f64() * 1e3
    };
    for (what, point, selects_all) in [
        ("a light", [20.0, 20.0], false),
        ("a sprite with a shadow", [200.0, 0.0], false),
        ("everything", [420.0, 420.0], true),
    ] {
        let key = Event::Key {
            key: Key::A,
            physical_key: None,
            pressed: selects_all,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        frame(&mut editor, vec![key]);
        let from = editor.place_of(point);
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let (before, to) =
            (editor.text(), |step: usize| from + egui::vec2(10.0 + step as f32, 0.0));
        let moves = (0..FRAMES).map(|step| Event::PointerMoved(to(step)));
        let events = [Event::PointerMoved(from), button(from, true)]
            .into_iter()
            .chain(moves)
            .chain([button(to(FRAMES), false)]);
        let mut times: Vec<_> = events.map(|event| frame(&mut editor, vec![event])).collect();
        anyhow::ensure!(editor.text() != before, "the drag of {what} took hold of nothing");
        times.sort_by(f64::total_cmp);
        println!(
            "dragging {what}: median {:.1} ms, worst {:.1} ms",
            times[times.len() / 2],
            times[times.len() - 1]
        );
    }
    Ok(())
}

/// A device that gives black pictures.
#[derive(Default)]
struct Blank {
    textures: cpu::Renderer,
    bytes: usize,
}

impl Offscreen for Blank {
    fn backend(&self) -> Backend {
        Backend::Cpu
    }

    fn adapter(&self) -> String {
        "none".into()
    }

    fn is_software(&self) -> bool {
        true
    }

    fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, light2d::Error> {
        self.textures.create_texture(image)
    }

    fn update_texture(
        &mut self,
        texture: Texture,
        origin: [u32; 2],
        image: &Image<'_>,
    ) -> Result<(), light2d::Error> {
        self.textures.update_texture(texture, origin, image)
    }

    fn destroy_texture(&mut self, texture: Texture) {
        self.textures.destroy_texture(texture);
    }

    fn draw(&mut self, frame: &Frame, _: Color, _: Encoding) -> Result<()> {
        self.bytes = 4 * frame.size_in_pixels().iter().product::<u32>() as usize;
        Ok(())
    }

    fn read(&mut self) -> Result<Vec<u8>> {
        Ok(vec![0; self.bytes])
    }
}
