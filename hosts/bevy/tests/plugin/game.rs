//! An app with no window, which draws into an image.

use std::{
    fmt::Write,
    path::Path,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    app::PluginsState,
    camera::RenderTarget,
    log::{
        Level, LogPlugin,
        tracing::{
            Event, Subscriber,
            field::Field,
            subscriber::{DefaultGuard, with_default},
        },
        tracing_subscriber::{Layer, layer::Context, prelude::*, registry},
    },
    prelude::*,
    render::{
        RenderApp, RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderDevice, RenderQueue},
        texture::GpuImage,
    },
    tasks::{ComputeTaskPool, TaskPoolBuilder},
    time::TimeUpdateStrategy,
    window::ExitCondition,
    winit::WinitPlugin,
};
use bevy_light2d::Light2dPlugin;

/// Its rows are as long as a copy from a texture needs.
pub const SIZE: UVec2 = UVec2::new(192, 128);

/// The pixels of `SIZE`, in sRGB.
#[derive(Clone, PartialEq)]
pub struct Picture(pub Vec<u8>);

impl Picture {
    /// The colour at a world point, under a camera on the origin.
    pub fn at(&self, x: i32, y: i32) -> [u8; 3] {
        let index =
            4 * ((SIZE.y as i32 / 2 - 1 - y) * SIZE.x as i32 + SIZE.x as i32 / 2 + x) as usize;
        [0, 1, 2].map(|channel| self.0[index + channel])
    }

    /// How many pixels differ from another's by more than some steps.
    pub fn outliers(&self, other: &Self, steps: u8) -> usize {
        let pixels = self.0.chunks(4).zip(other.0.chunks(4));
        pixels
            .filter(|(one, other)| {
                (0..3).any(|channel| one[channel].abs_diff(other[channel]) > steps)
            })
            .count()
    }

    /// Leaves both pictures in the target folder under a name.
    #[track_caller]
    pub fn assert_near(&self, expected: &Self, steps: u8, most_outliers: usize, name: &str) {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.png"));
        let size = Extent3d { width: SIZE.x, height: 2 * SIZE.y, ..default() };
        let both = Image::new(
            size,
            TextureDimension::D2,
            [&*self.0, &expected.0].concat(),
            TextureFormat::Rgba8UnormSrgb,
            default(),
        );
        both.try_into_dynamic().unwrap().to_rgb8().save(&path).unwrap();
        let outliers = self.outliers(expected, steps);
        assert!(
            outliers <= most_outliers,
            "{outliers} pixels are off by over {steps}: see {}",
            path.display()
        );
    }
}

#[derive(Clone, Default)]
struct Log(Arc<Mutex<Vec<String>>>);

impl<S: Subscriber> Layer<S> for Log {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        let about = event.metadata();
        if *about.level() == Level::ERROR
            || (*about.level() == Level::WARN && about.target().starts_with("bevy_light2d"))
        {
            let mut line = String::new();
            event.record(&mut |_: &Field, value: &dyn std::fmt::Debug| {
                write!(line, "{value:?}").unwrap()
            });
            self.0.lock().unwrap().push(line);
        }
    }
}

/// The errors and the plugin's warnings that are logged while something runs.
pub fn complaints_of(run: impl FnOnce()) -> Vec<String> {
    let log = Log::default();
    with_default(registry().with(log.clone()), run);
    log.0.lock().unwrap().clone()
}

pub struct Game {
    pub app: App,
    target: Handle<Image>,
    log: Log,
    _subscriber: DefaultGuard,
}

impl Game {
    pub fn new() -> Self {
        Self::with(Path::new("../../docs"), |_| {})
    }

    /// One whose assets are in a folder, and that `add` has added further plugins to.
    pub fn with(assets: &Path, add: impl FnOnce(&mut App)) -> Self {
        let log = Log::default();
        let subscriber = registry().with(log.clone()).set_default();
        // On two cores Bevy would have one such thread, and the plugin would then use none.
        ComputeTaskPool::get_or_init(|| TaskPoolBuilder::new().num_threads(2).build());
        let plugins = DefaultPlugins
            .build()
            .disable::<LogPlugin>()
            .disable::<WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .set(AssetPlugin { file_path: assets.display().to_string(), ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            });
        let mut app = App::new();
        app.add_plugins((plugins, Light2dPlugin))
            .insert_resource(ClearColor(Color::BLACK))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        add(&mut app);
        while app.plugins_state() != PluginsState::Ready {
            bevy::tasks::tick_global_task_pools_on_main_thread();
        }
        app.finish();
        app.cleanup();
        // What systems log then reaches this thread's subscriber, and no other test's.
        for sub_app in app.sub_apps_mut().iter_mut() {
            for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
                schedule.set_executor(bevy::ecs::schedule::SingleThreadedExecutor::new());
            }
        }
        let mut target =
            Image::new_target_texture(SIZE.x, SIZE.y, TextureFormat::Rgba8UnormSrgb, None);
        target.texture_descriptor.usage |= TextureUsages::COPY_SRC;
        Self { target: app.world_mut().add_asset(target), app, log, _subscriber: subscriber }
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.app.world_mut().spawn(bundle).id()
    }

    pub fn entity(&mut self, entity: Entity) -> EntityWorldMut<'_> {
        self.app.world_mut().entity_mut(entity)
    }

    pub fn add<A: Asset>(&mut self, asset: impl Into<A>) -> Handle<A> {
        self.app.world_mut().add_asset(asset)
    }

    /// Spawns a camera that draws into the picture, with no MSAA unless its bundle has some.
    pub fn camera(&mut self, bundle: impl Bundle) -> Entity {
        let camera =
            self.spawn((Camera2d, Msaa::Off, RenderTarget::Image(self.target.clone().into())));
        self.entity(camera).insert(bundle).id()
    }

    pub fn update_until(&mut self, mut is_done: impl FnMut(&App) -> bool) {
        let start = Instant::now();
        while !is_done(&self.app) {
            assert!(
                start.elapsed().as_secs() < 120,
                "it never came to rest: {:#?}",
                self.log.0.lock().unwrap()
            );
            self.app.update();
        }
    }

    /// The picture once all shaders have loaded.
    pub fn picture(&mut self) -> Picture {
        let mut calm_frames = 0;
        self.update_until(|app| {
            let cache = app.sub_app(RenderApp).world().resource::<PipelineCache>();
            calm_frames =
                if cache.waiting_pipelines().next().is_some() { 0 } else { calm_frames + 1 };
            calm_frames > 4
        });
        self.last_picture()
    }

    /// The picture of the very next frame.
    pub fn next_picture(&mut self) -> Picture {
        self.app.update();
        self.last_picture()
    }

    fn last_picture(&self) -> Picture {
        let world = self.app.sub_app(RenderApp).world();
        let (device, image) = (
            world.resource::<RenderDevice>(),
            world.resource::<RenderAssets<GpuImage>>().get(&self.target).unwrap(),
        );
        let usage = BufferUsages::COPY_DST | BufferUsages::MAP_READ;
        let size = 4 * u64::from(SIZE.element_product());
        let buffer = device.create_buffer(&BufferDescriptor {
            label: None,
            size,
            usage,
            mapped_at_creation: false,
        });
        let (mut encoder, layout) = (
            device.create_command_encoder(&default()),
            TexelCopyBufferLayout { bytes_per_row: Some(4 * SIZE.x), ..default() },
        );
        encoder.copy_texture_to_buffer(
            image.texture.as_image_copy(),
            TexelCopyBufferInfo { buffer: &buffer, layout },
            image.texture.size(),
        );
        world.resource::<RenderQueue>().submit([encoder.finish()]);
        buffer.slice(..).map_async(MapMode::Read, Result::unwrap);
        device.poll(PollType::wait_indefinitely()).unwrap();
        Picture(buffer.slice(..).get_mapped_range().to_vec())
    }

    /// The errors, and the plugin's warnings, since the last call.
    pub fn complaints(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log.0.lock().unwrap())
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            assert_eq!(self.complaints(), [""; 0]);
        }
    }
}
