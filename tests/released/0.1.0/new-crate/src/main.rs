//! Draws a lit frame with each back end that is turned on, with nothing but the public API.

#![allow(clippy::duplicate_mod, reason = "one source is mounted for each version of wgpu")]

#[cfg(all(feature = "gl", not(target_vendor = "apple")))]
mod gl;

#[cfg(feature = "wgpu-29")]
#[path = "."]
mod v29 {
    use {light2d::wgpu_29::Renderer, wgpu_29 as wgpu};
    macro_rules! descriptor { ($($fields:tt)*) => { wgpu::TextureDescriptor { $($fields)* } }; }
    pub mod on_wgpu;
}

#[cfg(feature = "wgpu-30")]
#[path = "."]
mod v30 {
    use {light2d::wgpu_30::Renderer, wgpu_30 as wgpu};
    macro_rules! descriptor { ($($fields:tt)*) => { wgpu::TextureDescriptor { $($fields)* } }; }
    pub mod on_wgpu;
}

#[cfg(feature = "wgpu-31")]
#[path = "."]
mod v31 {
    use {::wgpu, light2d::wgpu_31::Renderer};
    macro_rules! descriptor {
        ($($fields:tt)*) => { wgpu::TextureDescriptor { texture_binding_view_dimension: None, $($fields)* } };
    }
    pub mod on_wgpu;
}

use anyhow::{Result, ensure};
use light2d::{Camera, Color, Frame, Light, Lighting, Material, Occluder, Sprite, cpu};

/// The picture is one row of this many pixels.
const WIDTH: u32 = 64;

fn main() -> Result<()> {
    let floor = Sprite::new(Material::new(), [0.0, 0.0]).with_size([100.0, 100.0]);
    let lights = [Light::new([0.5, 0.0], 40.0).with_shadows(true)];
    let walls = [Occluder::circle(3.0).with_position([10.0, 0.0])];
    let (lighting, mut frame) = (Lighting::new(&lights).with_occluders(&walls), Frame::new());
    frame.build(&Camera::new([WIDTH, 1]), &lighting, |canvas| canvas.sprite(&floor))?;

    for (name, rgba) in [
        ("cpu", cpu::Renderer::new().render(&frame, Color::BLACK)?.to_srgba8()),
        #[cfg(feature = "wgpu-29")]
        ("wgpu-29", v29::on_wgpu::draw(&frame)?),
        #[cfg(feature = "wgpu-30")]
        ("wgpu-30", v30::on_wgpu::draw(&frame)?),
        #[cfg(feature = "wgpu-31")]
        ("wgpu-31", v31::on_wgpu::draw(&frame)?),
        #[cfg(all(feature = "gl", not(target_vendor = "apple")))]
        ("gl", gl::draw(&frame)?),
    ] {
        // Half way out, under the light, and behind the wall.
        let reds = [12, 32, 52].map(|x| rgba[4 * x]);
        ensure!(matches!(reds, [187..=189, 255, 0]), "{name} drew {reds:?}");
        println!("{name} drew a lit frame");
    }
    Ok(())
}
