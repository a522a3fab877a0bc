//! The renderer, for whichever wgpu the parent module names.

mod buffers;
mod frame_texture;
mod groups;
mod label;
mod layout;
mod pipeline;
mod pipelines;
mod staging;
mod target;
mod texture;
mod timer;

use std::{
    array,
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use buffers::{Buffers, Draw};
use groups::{Groups, Layouts};
use light2d_core::{
    Error, Features, Frame, GpuTimes, HostTexture, Image, Texture,
    backend::{GLSL_MAPS, TextureTable, Upload},
    internal::{Pool, Timed, check_device},
};
use pipeline::Variant;
use pipelines::Pipelines;
use staging::Staging;
pub use target::Target;
use timer::{Stopwatch, Timer};

use super::{compat, wgpu};

const MAPS: usize = GLSL_MAPS.len();
/// How many bind groups of maps are kept for later frames.
const MOST_MAP_GROUPS: usize = 4096;

/// For what wgpu's callbacks share, which a panic cannot leave half changed.
fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Draws [`Frame`]s into the host's render passes.
///
/// After a lost device, drop it and make another on the new device, with new textures.
#[derive(Debug)]
pub struct Renderer {
    device: wgpu::Device,
    queue: wgpu::Queue,
    /// That of the adapter.
    name: String,
    pipelines: Pipelines,
    groups: Groups,
    textures: TextureTable<wgpu::TextureView>,
    /// Bound where a draw has no map.
    no_map: wgpu::TextureView,
    map_groups: HashMap<[Option<Texture>; MAPS], wgpu::BindGroup>,
    buffers: Pool<Buffers>,
    staging: Staging,
    /// Numbers the labels of the textures.
    textures_made: u64,
    timer: Timer,
}

/// A frame on its way to the GPU, ready for [`Renderer::render`]. Hold one for each view; dropping
/// it lets the renderer reuse its buffers.
#[derive(Clone, Debug)]
#[must_use = "nothing is drawn until this is passed to `render`"]
pub struct Prepared {
    buffers: Arc<Buffers>,
    stopwatch: Stopwatch,
}

impl Prepared {
    /// What a host's shader that [includes](super::include) the lighting must have bound, at the
    /// group that it chose. Its layout is [`Renderer::bind_group_layout`].
    pub fn bind_group(&self) -> &wgpu::BindGroup {
        self.buffers.group()
    }

    /// The resources of [`bind_group`](Self::bind_group), numbered from `first_binding`, for a group
    /// that the host shares with the lighting. They match [`Renderer::bind_group_layout_entries`].
    ///
    /// Each prepared frame may have other resources, so make the group anew for each.
    pub fn bind_group_entries(&self, first_binding: u32) -> Vec<wgpu::BindGroupEntry<'_>> {
        self.buffers.entries(first_binding)
    }
}

impl Renderer {
    /// How many binding numbers in a row to leave to the lighting, in a group that the host shares
    /// with it. It has room for what later versions may bind.
    pub const BINDINGS: u32 = layout::RESERVED;

    /// A renderer on the host's device. It needs no feature, and no more than WebGL2's limits.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        let groups = Groups::new(device);
        Self {
            device: device.clone(),
            queue: queue.clone(),
            name: device.adapter_info().name,
            no_map: texture::blank(device, "map", wgpu::TextureFormat::Rgba8Unorm),
            map_groups: HashMap::new(),
            pipelines: Pipelines::new(device, &groups.layouts),
            groups,
            textures: TextureTable::default(),
            buffers: Pool::default(),
            staging: Staging::new(device, queue),
            textures_made: 0,
            timer: Timer::new(device, queue),
        }
    }

    /// Makes a texture for this renderer. Its texels arrive with the host's next submit.
    ///
    /// # Errors
    ///
    /// If the image is malformed, or larger than the device allows.
    pub fn create_texture(&mut self, image: &Image<'_>) -> Result<Texture, Error> {
        self.textures.insert(image, self.device.limits().max_texture_dimension_2d, |texels| {
            self.textures_made += 1;
            Ok(texture::create_map(&self.device, &self.queue, &texels, self.textures_made))
        })
    }

    /// Replaces the part of a texture whose top left texel is at `origin` with an image. The texels arrive with
    /// the host's next submit, so all that is drawn in that has the new ones.
    ///
    /// # Errors
    ///
    /// As for [`TextureTable::update`].
    pub fn update_texture(
        &mut self,
        texture: Texture,
        origin: impl Into<[u32; 2]>,
        image: &Image<'_>,
    ) -> Result<(), Error> {
        self.textures.update(texture, origin.into(), image, |view, patch| {
            texture::write(&self.queue, view, (patch.level, patch.origin), &patch.texels);
        })
    }

    /// Draws with a view of one of the host's textures, and does not copy it. The description's
    /// encoding is that of the view's format.
    ///
    /// # Errors
    ///
    /// If the texture cannot be sampled with filtering, or is not as it is described.
    pub fn import_texture(
        &mut self,
        view: &wgpu::TextureView,
        description: &HostTexture,
    ) -> Result<Texture, Error> {
        texture::check_host(&self.device, view.texture(), description)?;
        self.textures.import(view.clone(), description)
    }

    /// Lets go of a texture once no [`Prepared`] frame uses it. A stale handle is ignored.
    pub fn destroy_texture(&mut self, texture: Texture) {
        self.textures.remove(texture);
        self.map_groups.retain(|maps, _| !maps.contains(&Some(texture)));
        self.buffers.idle().for_each(|buffers| buffers.draws.clear());
    }

    /// The layout of [`Prepared::bind_group`], for the pipeline of a host's shader.
    pub fn bind_group_layout(&self) -> &wgpu::BindGroupLayout {
        &self.groups.layouts.frame
    }

    /// The entries of [`bind_group_layout`](Self::bind_group_layout), numbered from `first_binding`.
    /// A host adds its own outside the [`BINDINGS`](Self::BINDINGS) numbers that start there.
    pub fn bind_group_layout_entries(first_binding: u32) -> Vec<wgpu::BindGroupLayoutEntry> {
        layout::of_frame(first_binding)
    }

    /// Starts to compile the pipelines for all frames whose features are among these, so that no such
    /// frame will have to. Get the features from [`Features::of_lighting`].
    ///
    /// It returns at once, and a thread does the work. In a browser it makes the pipelines itself:
    /// WebGPU then compiles them in its own process, and WebGL2 before this returns.
    ///
    /// A frame is drawn with the leanest pipeline that is ready and covers it. So warming up a frame's
    /// own [`features`](Frame::features) as well, at any time, gives it its full speed.
    ///
    /// # Errors
    ///
    /// If the target's format cannot be blended into.
    pub fn warm_up(&mut self, features: Features, target: impl Into<Target>) -> Result<(), Error> {
        let target = target.into();
        target.checked_encoding(&self.device)?;
        self.pipelines.warm_up(Variant::all_for(features, target));
        Ok(())
    }

    /// Whether frames with these features can be prepared without waiting for a compiler. It does not
    /// wait itself.
    pub fn is_ready(&self, features: Features, target: impl Into<Target>) -> bool {
        Variant::all_for(features, target.into()).all(|variant| self.pipelines.is_ready(variant))
    }

    /// How many pipelines it has compiled or is compiling. If that rises during play, the
    /// [`warm_up`](Self::warm_up) lacked a feature or a target.
    pub fn program_count(&self) -> usize {
        self.pipelines.count()
    }

    /// Records a frame's upload, and the passes that sort its lights, in `encoder`. That must be
    /// submitted no later than the pass that draws it. If no pipeline covers the frame's features on
    /// this target, it compiles one and waits for that: see [`warm_up`](Self::warm_up).
    ///
    /// # Errors
    ///
    /// If the frame uses a stale texture or is too large for the device, the target's format
    /// cannot be blended into, or the device is lost.
    pub fn prepare(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        frame: &Frame,
        target: impl Into<Target>,
    ) -> Result<Prepared, Error> {
        let (target, device, limits) = (target.into(), &self.device, self.device.limits());
        self.textures.check(frame)?;
        check_device(frame, &self.name)?;
        let upload = Upload::with_steps(
            frame,
            target.checked_encoding(device)?,
            limits.max_texture_dimension_2d,
        )?;

        // Atlases that share draws can meet in any order, and each order takes a group.
        if self.map_groups.len() > MOST_MAP_GROUPS.max(2 * upload.all_draws().len()) {
            self.map_groups.clear();
        }
        let (pipelines, groups, view) =
            (&mut self.pipelines, &self.groups, self.buffers.iter().count());
        let stopwatch = self.timer.start();
        let create = || Ok(Buffers::new(device, groups, view));
        let buffers = self.buffers.lend(create, |buffers| {
            buffers.fill(device, encoder, &upload, (groups, &self.staging))?;
            buffers.draws.clear();
            for draw in upload.all_draws() {
                let of_maps = |maps: &[Option<Texture>; MAPS]| {
                    let views = maps.map(|map| self.textures.get(map?));
                    let label = label::of(format_args!("maps {maps:?}"));
                    groups.maps(&label, views.map(|view| view.unwrap_or(&self.no_map)))
                };
                let maps = match draw.frame_texture() {
                    Some(index) => buffers.maps_of_texture(index, groups, &self.no_map),
                    None => self
                        .map_groups
                        .entry(array::from_fn(|index| draw.map(index)))
                        .or_insert_with_key(of_maps)
                        .clone(),
                };
                buffers.draws.push(Draw {
                    quads: draw.quads(),
                    multiplies: draw.multiplies(),
                    part: draw.part(),
                    maps,
                });
            }
            for (part, steps) in Timed::runs(upload.steps()) {
                self.timer.time((&stopwatch, part), encoder, |encoder, span| {
                    for (index, step) in steps.iter().enumerate() {
                        let writes = span.and_then(|it| it.writes(index, steps.len()));
                        buffers.run(encoder, (step, writes), pipelines, groups);
                    }
                });
            }
            buffers.pipelines =
                buffers.pipelines_for(0..upload.draws().len(), upload.program(), target, pipelines);
            Ok::<_, Error>(())
        })?;
        Ok(Prepared { buffers, stopwatch })
    }

    /// Draws a prepared frame into the pass's viewport, which should be of the camera's size.
    ///
    /// It leaves its own pipeline, bind groups 0 and 1, and vertex buffer 0 set.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>, prepared: &Prepared) {
        prepared.buffers.draw(pass, None);
    }

    /// As [`render`](Self::render), for one [part](light2d_core::Canvas::split) of the frame.
    pub fn render_part(&self, pass: &mut wgpu::RenderPass<'_>, prepared: &Prepared, part: usize) {
        prepared.buffers.draw(pass, Some(part));
    }

    /// Starts or stops timing the frames that are prepared from now on, for [`take_times`](Self::take_times).
    ///
    /// # Errors
    ///
    /// If the device was not made with the feature `TIMESTAMP_QUERY`.
    pub fn set_timing(&mut self, is_on: bool) -> Result<(), Error> {
        self.timer.switch(is_on)
    }

    /// Begins a pass for `draw`, and counts all of it as the time of a frame's [sprites](GpuTimes::sprites). Most
    /// devices can time only whole passes, so [`render`](Self::render) alone is not timed. While the frame is timed,
    /// the descriptor's own `timestamp_writes` are left out.
    pub fn timed_pass(
        &self,
        encoder: &mut wgpu::CommandEncoder,
        descriptor: &wgpu::RenderPassDescriptor<'_>,
        prepared: &Prepared,
        draw: impl FnOnce(&mut wgpu::RenderPass<'_>),
    ) {
        self.timer.time((&prepared.stopwatch, Timed::Sprites), encoder, |encoder, span| {
            let mut descriptor = descriptor.clone();
            descriptor.timestamp_writes =
                span.and_then(|it| it.writes(0, 1)).or(descriptor.timestamp_writes);
            draw(&mut encoder.begin_render_pass(&descriptor));
        });
    }

    /// The times of the oldest timed frame that the GPU has finished, and whose [`Prepared`] has been dropped. It never
    /// waits, so they come a few frames late, once the host has polled its device or submitted again.
    pub fn take_times(&mut self) -> Option<GpuTimes> {
        self.timer.take()
    }
}
