//! The renderer, for whichever wgpu the parent module names.

mod buffers;
mod pipeline;
mod texture;

use std::sync::Arc;

use buffers::{Buffers, Staging};
use light2d_core::{
    Error, Frame, Image, Texture,
    backend::{Pool, TextureTable, Upload},
};
use pipeline::Pipelines;
pub use pipeline::Target;

use super::wgpu;

const LABEL: Option<&str> = Some("light2d");

/// Draws [`Frame`]s into the host's render passes.
#[derive(Debug)]
pub struct Renderer {
    device: wgpu::Device,
    queue: wgpu::Queue,
    pipelines: Pipelines,
    textures: TextureTable<wgpu::BindGroup>,
    /// Bound where a draw has no map.
    no_map: wgpu::BindGroup,
    buffers: Pool<Buffers>,
    staging: Staging,
}

/// A frame on its way to the GPU, ready for [`Renderer::render`]. Hold one for each view; dropping
/// it lets the renderer reuse its buffers.
#[derive(Clone, Debug)]
#[must_use = "nothing is drawn until this is passed to `render`"]
pub struct Prepared {
    buffers: Arc<Buffers>,
    pipeline: wgpu::RenderPipeline,
}

impl Renderer {
    /// A renderer on the host's device. It needs no feature, and no more than WebGL2's limits.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let pipelines = Pipelines::new(device);
        let blank = texture::create(device, [1, 1], 1, wgpu::TextureFormat::Rgba8Unorm);
        Self {
            device: device.clone(),
            queue: queue.clone(),
            no_map: pipelines.bind_map(device, &blank),
            pipelines,
            textures: TextureTable::default(),
            buffers: Pool::default(),
            staging: Staging::new(device),
        }
    }

    /// Makes a texture for this renderer. Its texels arrive with the host's next submit.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than the device allows.
    pub fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.textures.insert(image, self.device.limits().max_texture_dimension_2d, |levels| {
            let texture = texture::create_map(&self.device, &self.queue, image.kind, &levels);
            Ok(self.pipelines.bind_map(&self.device, &texture))
        })
    }

    /// Frees a texture once no [`Prepared`] frame uses it. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.textures.remove(texture);
        self.buffers.idle().for_each(Buffers::forget_draws);
    }

    /// Records a frame's upload in `encoder`, which must be submitted no later than the pass that
    /// draws it. The first frame to use a target or a feature, such as shadows, compiles a pipeline.
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture or is too large for the device, or the target's format
    /// cannot be blended into.
    pub fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        target: impl Into<Target>,
    ) -> Result<Prepared, Error> {
        let (target, device, limits) = (target.into(), &self.device, self.device.limits());
        self.textures.check(frame)?;
        let upload =
            Upload::new(frame, target.checked_format(device)?, limits.max_texture_dimension_2d)?;
        buffers::check_size(&upload, &limits)?;

        let pipeline = self.pipelines.get(device, upload.features, target);
        let create = || Ok::<_, Error>(Buffers::new(device, &self.pipelines));
        let buffers = self.buffers.lend(create, |buffers| {
            buffers.grow(device, &self.pipelines, &upload);
            buffers.fill(encoder, &mut self.staging, &upload);
            buffers.set_draws(upload.draws, |map| {
                map.and_then(|map| self.textures.get(map)).unwrap_or(&self.no_map)
            });
        })?;
        Ok(Prepared { buffers, pipeline })
    }

    /// Draws a prepared frame into the pass's viewport, which should be of the camera's size.
    ///
    /// It leaves its own pipeline, bind groups 0 to 2, vertex buffer 0 and index buffer set.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>, prepared: &Prepared) {
        pass.set_pipeline(&prepared.pipeline);
        prepared.buffers.draw(pass);
    }
}
