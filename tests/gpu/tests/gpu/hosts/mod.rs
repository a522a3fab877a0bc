//! light2d as a guest of small engines: on OpenGL ES, desktop OpenGL and each version of wgpu.

#![allow(clippy::duplicate_mod, reason = "one engine is mounted for each version of wgpu")]

mod depths;
pub mod gl;
#[cfg(not(target_vendor = "apple"))]
mod gl_calls;
#[cfg(not(target_vendor = "apple"))]
mod gl_guest;
mod parts;
mod targets;
mod textures;

use light2d::{Color, Encoding, Error, Features, Frame, HostTexture, Image, Texture};
use light2d_offscreen::egl::{self, Api};

macro_rules! mount {
    ($module:ident, $wgpu:ident, $light2d:ident, [$($texture_fields:tt)*], $wrap:expr, $unwrap:expr) => {
        #[path = "."]
        mod $module {
            use ::$wgpu as wgpu;
            use light2d::$light2d as back_end;

            macro_rules! texture_descriptor {
                ($label:expr, $size:expr, $samples:expr, $format:expr, $usage:expr) => {
                    wgpu::TextureDescriptor {
                        label: $label, size: $size, mip_level_count: 1, sample_count: $samples,
                        dimension: wgpu::TextureDimension::D2, format: $format, usage: $usage,
                        view_formats: &[], $($texture_fields)*
                    }
                };
            }
            macro_rules! vertex_buffer { ($layout:expr) => { $wrap($layout) }; }
            macro_rules! mapped { ($range:expr) => { $unwrap($range) }; }

            #[path = "wgpu.rs"]
            pub mod engine;
        }
    };
}

mount!(v29, wgpu_29, wgpu_29, [], std::convert::identity, std::convert::identity);
mount!(v30, wgpu_30, wgpu_30, [], Some, Result::unwrap);
mount!(v31, wgpu, wgpu_31, [texture_binding_view_dimension: None], Some, Result::unwrap);

/// A framebuffer.
#[derive(Clone, Copy, Debug)]
struct Screen {
    size: [u32; 2],
    encoding: Encoding,
    /// OpenGL has no say in this.
    bgra: bool,
    samples: u32,
    depth: bool,
    background: Color,
    /// The parts of each frame that are drawn on it, in this order. With none, frames are drawn whole.
    parts: &'static [usize],
}

impl Screen {
    fn new(size: [u32; 2], encoding: Encoding) -> Self {
        Self {
            size,
            encoding,
            bgra: false,
            samples: 1,
            depth: false,
            background: Color::BLACK,
            parts: &[],
        }
    }
}

/// A vertex of an engine's own batcher: its clip position and world position, its UV, and the foot
/// and top of what it stands up, with a top of 0 for the ground.
type BatchVertex = [f32; 8];

/// An engine. Pictures come back as sRGB RGBA, top row first.
trait Host {
    fn name(&self) -> String;

    fn create_texture(&mut self, image: &Image<'_>) -> Texture;

    /// Makes a texture of its own from RGBA bytes, and lends it.
    fn import(&mut self, bytes: &[u8], description: &HostTexture) -> Result<Texture, Error>;

    /// Prepares all the views, and then draws each with its top left corner at some pixel.
    fn draw(&mut self, screen: Screen, views: &[(&Frame, [u32; 2])]) -> Vec<u8>;

    /// Lends the target that it last drew into, and says if its rows are stored bottom first.
    fn import_target(&mut self, description: &HostTexture) -> (Texture, bool);

    /// Draws triangles with its own shader, from an atlas of colours and one of normals.
    fn batch(
        &mut self,
        screen: Screen,
        frame: &Frame,
        features: Features,
        atlas: &Atlas,
        triangles: &[BatchVertex],
    ) -> Vec<u8>;

    /// Loses its device or context, and starts again with a new renderer.
    fn restart(&mut self, frame: &Frame);
}

/// Colours and normals. There is no normal where the normals' alpha is 0.
struct Atlas {
    size: [u32; 2],
    maps: [Vec<u8>; 2],
}

/// One at a time: NVIDIA's driver shuts EGL down as a Vulkan instance goes.
fn hosts() -> impl Iterator<Item = Box<dyn Host>> {
    let starters: [fn() -> Box<dyn Host>; 5] = [
        || Box::new(gl::Engine::new(Api::Es)),
        || Box::new(gl::Engine::new(Api::Desktop)),
        || Box::new(v29::engine::Engine::new()),
        || Box::new(v30::engine::Engine::new()),
        || Box::new(v31::engine::Engine::new()),
    ];
    let without_egl = if egl::IS_SUPPORTED { 0 } else { 2 };
    starters.into_iter().skip(without_egl).map(|start| start())
}

fn encoded(floats: impl Iterator<Item = [f32; 4]>) -> Vec<u8> {
    floats.flat_map(|pixel| Color::from(pixel).to_srgba8(light2d::ColorSpace::Linear)).collect()
}

#[track_caller]
fn assert_close(host: &dyn Host, what: impl std::fmt::Debug, pictures: [&[u8]; 2], steps: u8) {
    let difference = crate::greatest_difference(pictures[0], pictures[1]);
    assert!(difference <= steps, "{what:?} is {difference} steps off on {}", host.name());
}
