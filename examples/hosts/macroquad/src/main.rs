//! light2d lights what macroquad draws, on OpenGL. `glue.rs` is all that joins the two.
//!
//! The scene is drawn twice, with its colours and with its normals. While the space bar is held it
//! is drawn once, straight into the window, and multiplied by the light.

mod glue;

use std::error::Error;

use cellar::{ATLAS_SIZE, Cellar};
use light2d::{Alpha, Encoding, Frame, HostTexture, Material};
use macroquad::{miniquad::window::screen_size, prelude::*};

const SIZE: [u32; 2] = [1280, 720];

fn window() -> Conf {
    let [window_width, window_height] = SIZE.map(|side| side as i32);
    Conf {
        window_title: "light2d in macroquad".into(),
        window_width,
        window_height,
        window_resizable: false,
        ..Conf::default()
    }
}

/// Draws the cellar as macroquad would without light2d, from one of the two atlases.
fn draw_cellar(atlas: &Texture2D, render_target: Option<RenderTarget>) {
    // macroquad turns a window's y down, and stores a target's rows bottom first.
    let down = if render_target.is_some() { -1.0 } else { 1.0 };
    set_camera(&Camera2D {
        zoom: vec2(1.0 / 640.0, down / 360.0),
        render_target,
        ..Default::default()
    });
    for cellar::Quad { center: [x, y], region } in cellar::quads() {
        let [left, top, w, h] = region.map(|texels| texels as f32);
        let part =
            DrawTextureParams { source: Some(Rect::new(left, top, w, h)), ..Default::default() };
        draw_texture_ex(atlas, x - w / 2.0, -y - h / 2.0, WHITE, part);
    }
    set_default_camera();
}

#[macroquad::main(window)]
async fn main() -> Result<(), Box<dyn Error>> {
    let [width, height] = ATLAS_SIZE.map(|side| side as u16);
    let atlases = cellar::atlas().map(|bytes| Texture2D::from_rgba8(width, height, &bytes));
    let targets = [(); 2].map(|()| render_target(SIZE[0], SIZE[1]));

    let mut renderer = glue::renderer()?;
    let colors = HostTexture::color(SIZE, Encoding::Unorm, Alpha::Opaque);
    let colors = glue::import(&mut renderer, &targets[0].texture, &colors)?;
    let normals = glue::import(&mut renderer, &targets[1].texture, &HostTexture::normal_map(SIZE))?;
    let picture = Material::from(colors).with_normal_map(normals).with_flip_texture(true);
    let mut frame = Frame::new();

    while !is_key_pressed(KeyCode::Escape) {
        let (width, height) = screen_size();
        let camera =
            light2d::Camera::new([width as u32, height as u32]).with_zoom(width.max(1.0) / 1280.0);
        let cellar = Cellar::at(get_time() as f32);
        if is_key_down(KeyCode::Space) {
            draw_cellar(&atlases[0], None);
            frame
                .build(&camera, &cellar.dimmed().lighting(), |canvas| canvas.multiply_by_light())?;
        } else {
            draw_cellar(&atlases[0], Some(targets[0].clone()));
            draw_cellar(&atlases[1], Some(targets[1].clone()));
            frame.build(&camera, &cellar.lighting(), |canvas| canvas.picture(picture))?;
        }
        glue::draw(&mut renderer, &frame)?;
        draw_text("Hold space to multiply", 16.0, 28.0, 24.0, WHITE);
        next_frame().await;
    }
    Ok(())
}
