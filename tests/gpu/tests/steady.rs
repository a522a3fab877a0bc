//! What a renderer holds while it runs. It has a program of its own, to count allocations.

#![expect(unsafe_code, reason = "an allocator and OpenGL calls are unsafe")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    collections::VecDeque,
    sync::{
        Mutex,
        atomic::{AtomicIsize, Ordering},
    },
};

use glam::Vec2;
use glow::HasContext;
use light2d::{
    Bounce, Camera, Color, Cone, Cookie, Encoding, Fog, FogMemory, Frame, Image, Instance, Light,
    Lighting, Material, Mesh, Occluder, OccluderSet, Probe, Quality, Sprite, Sun, Tile, TileLayer,
    TileSet, Vertex, Viewer,
    backend::{FRAME_TEXTURES, Upload},
};
use light2d_offscreen::{
    Offscreen,
    egl::{self, Api, Gl},
    wgpu::Wgpu,
};

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;
static LIVE_BYTES: AtomicIsize = AtomicIsize::new(0);
/// Keeps one test's memory out of another's count.
static ALONE: Mutex<()> = Mutex::new(());
thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

// SAFETY: It passes every call on to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        LIVE_BYTES.fetch_add(layout.size().cast_signed(), Ordering::Relaxed);
        // SAFETY: The caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        LIVE_BYTES.fetch_sub(layout.size().cast_signed(), Ordering::Relaxed);
        // SAFETY: The caller keeps the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

/// Lights with soft shadows among boxes, scattered over a view.
struct Town {
    camera: Camera,
    lights: Vec<Light>,
    homes: Vec<Vec2>,
    fixed: OccluderSet,
    suns: Vec<Sun>,
    carts: Vec<Occluder>,
    material: Material,
    quality: Quality,
    bounce: Option<Bounce>,
    /// With one, there is fog, and a viewer walks around.
    memory: Option<FogMemory>,
    tiles: Option<TileLayer>,
}

impl Town {
    /// The lights take this many frames to circle their homes.
    const CYCLE: u32 = 12;

    fn new(size: [u32; 2], lights: usize, radius: f32, boxes: usize) -> Self {
        let (random, extent) =
            (&mut fastrand::Rng::with_seed(1), Vec2::from(size.map(|it| it as f32)));
        let mut share = || Vec2::new(random.f32(), random.f32());
        let homes: Vec<_> = (0..lights).map(|_| (share() - 0.5) * extent).collect();
        let light =
            |&home| Light::new(home, radius).with_shadows(true).with_source_radius(radius / 24.0);
        let block = |_| {
            Occluder::rectangle((0.08 + 0.12 * share()) * radius)
                .with_position((share() - 0.5) * extent)
        };
        Self {
            camera: Camera::new(size),
            lights: homes.iter().map(light).collect(),
            fixed: OccluderSet::new((0..boxes).map(block)).unwrap(),
            homes,
            suns: Vec::new(),
            carts: Vec::new(),
            material: Material::new(),
            quality: Quality::Full,
            bounce: None,
            memory: None,
            tiles: None,
        }
    }

    /// A small one, with some of everything.
    fn varied() -> Self {
        let mut town = Self::new([96, 64], 8, 30.0, 90);
        town.lights[0].cone = Some(Cone::new(0.0, 1.0, 2.0));
        town.lights[1].cookie = Cookie::new(&Image::color([1, 1], &[255; 4])).ok();
        town.lights[2].radius = 300.0;
        town.lights[3].glow = 0.1;
        town.suns = vec![Sun::new(1.0).with_shadows(true)];
        town.carts = vec![Occluder::circle(4.0).with_height(3.0)];
        town
    }

    fn build(&mut self, frame: &mut Frame, number: u32) {
        let turn = (number % Self::CYCLE) as f32 / Self::CYCLE as f32 * std::f32::consts::TAU;
        let offset = 8.0 * Vec2::from_angle(turn);
        // The first stands still.
        self.lights
            .iter_mut()
            .zip(&self.homes)
            .skip(1)
            .for_each(|(light, home)| light.position = (home + offset).into());
        self.carts.iter_mut().for_each(|cart| cart.position = offset.into());
        let mut lighting = Lighting::new(&self.lights)
            .with_suns(&self.suns)
            .with_occluders(&self.carts)
            .with_fixed_occluders(&self.fixed)
            .with_quality(self.quality);
        lighting.bounce = self.bounce;
        let viewers = [Viewer::new(offset, 20.0)];
        if let Some(memory) = &mut self.memory {
            Probe::new(&lighting.with_fog(Fog::new(&viewers))).reveal(memory);
            lighting.fog = Some(Fog::new(&viewers).with_memory(memory));
        }
        let floor = Sprite::new(self.material, [0.0; 2]).with_size([1e5; 2]);
        let corners = [Vec2::ZERO, offset, offset.perp()].map(|it| Vertex::new(it, it));
        let built = frame.build(&self.camera, &lighting, |canvas| {
            canvas.sprite(&floor);
            self.tiles.iter().for_each(|layer| canvas.tiles(layer));
            canvas.instances(&floor.with_size([4.0; 2]), &[Instance::new(offset); 9]);
            canvas.mesh(&Mesh::new(self.material, &corners, &[0, 1, 2]));
        });
        assert_eq!((built, frame.skipped()), (Ok(()), &[][..]));
    }
}

#[test]
fn the_core_allocates_nothing_in_a_steady_frame() {
    let _alone = ALONE.lock();
    let (mut town, mut frame) = (Town::varied(), Frame::new());
    town.bounce = Some(Bounce::new(40.0).with_bounces(2).with_sky(Color::WHITE));
    town.material.radiate = 1.0;
    let mut allocations = |cycles| {
        let before = ALLOCATIONS.get();
        for number in 0..cycles * Town::CYCLE {
            town.build(&mut frame, number);
            Upload::with_steps(&frame, Encoding::Srgb, 2048).unwrap();
        }
        ALLOCATIONS.get() - before
    };
    assert_ne!(allocations(2), 0);
    assert_eq!(allocations(2), 0);
}

/// A device that can say what it holds.
trait Counted: Offscreen {
    /// How many objects there are.
    fn objects(&self) -> usize;

    /// Changes when an object is made, even if another goes in its place.
    fn fingerprint(&self) -> String;
}

impl Counted for Gl {
    fn objects(&self) -> usize {
        let gl = &self.gl;
        // SAFETY: The context is current, and any name may be asked about.
        let kinds = |name| unsafe {
            [
                gl.is_texture(glow::NativeTexture(name)),
                gl.is_buffer(glow::NativeBuffer(name)),
                gl.is_framebuffer(glow::NativeFramebuffer(name)),
                gl.is_program(glow::NativeProgram(name)),
            ]
        };
        (1..20_000).flat_map(|name| kinds(name.try_into().unwrap())).filter(|&is| is).count()
    }

    fn fingerprint(&self) -> String {
        // It has the name of each object, and the size of each texture.
        format!("{:?}", self.renderer)
    }
}

impl Counted for Wgpu {
    fn objects(&self) -> usize {
        let hal = self.device.get_internal_counters().hal;
        [hal.buffers, hal.textures, hal.texture_views, hal.bind_groups, hal.render_pipelines]
            .iter()
            .map(|it| it.read() as usize)
            .sum()
    }

    fn fingerprint(&self) -> String {
        format!("{:?}", self.renderer)
    }
}

fn devices() -> impl Iterator<Item = Box<dyn Counted>> {
    let gl = std::iter::once_with(|| Box::new(Gl::new(Api::Es).unwrap()) as _);
    let gl = gl.take(egl::IS_SUPPORTED.into());
    std::iter::once_with(|| Box::new(Wgpu::new().unwrap()) as Box<dyn Counted>).chain(gl)
}

#[test]
fn a_steady_frame_makes_no_gpu_object() {
    let _alone = ALONE.lock();
    for mut device in devices() {
        let (mut town, mut frame) = (Town::varied(), Frame::new());
        let mut draw = |number| {
            town.build(&mut frame, number);
            device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
            (device.objects(), device.fingerprint())
        };
        let settled = (0..Town::CYCLE).map(&mut draw).last().unwrap();
        assert!(settled.0 > FRAME_TEXTURES.len());
        assert!((0..Town::CYCLE).all(|number| draw(number) == settled));
    }
}

#[test]
fn a_thousand_shadowed_lights_take_under_32_megabytes() {
    let _alone = ALONE.lock();
    let (mut town, mut device) = (Town::new([1920, 1080], 1000, 128.0, 500), Wgpu::new().unwrap());
    let (before, mut frame) = (LIVE_BYTES.load(Ordering::Relaxed), Frame::new());
    (0..3).for_each(|number| town.build(&mut frame, number));
    let in_frame = LIVE_BYTES.load(Ordering::Relaxed) - before;
    let mut encoder = device.device.create_command_encoder(&Default::default());
    let _prepared =
        device.renderer.prepare(&mut encoder, &frame, wgpu::TextureFormat::Rgba8Unorm).unwrap();
    let hal = device.device.get_internal_counters().hal;
    let on_gpu = hal.buffer_memory.read() + hal.texture_memory.read();
    println!("{in_frame} bytes in the frame, and {on_gpu} on the GPU");
    assert!(on_gpu > 1_000_000 && in_frame + on_gpu < 32_000_000);
}

/// `LIGHT2D_SOAK_FRAMES` makes it longer.
#[test]
fn resizes_edits_and_new_textures_leave_nothing_behind() {
    const ROUND: u32 = 10 * Town::CYCLE;
    let _alone = ALONE.lock();
    let frames = std::env::var("LIGHT2D_SOAK_FRAMES").map_or(5 * ROUND, |it| it.parse().unwrap());
    for mut device in devices() {
        let (mut town, mut frame) = (Town::new([16, 16], 3, 12.0, 4), Frame::new());
        let tile = Sprite::new(Material::new(), [0.0; 2]).with_size([2.0; 2]);
        town.tiles =
            Some(TileLayer::new(&TileSet::new([tile]).unwrap(), [4, 4], [2.0; 2]).unwrap());
        town.memory = Some(FogMemory::new([-32.0; 2], [32, 32], 2.0).unwrap());
        let walls = town.fixed.insert(&Occluder::tiles([4, 4], [2.0; 2], |x, y| x == y)).unwrap();
        let mut barrels = VecDeque::new();
        // That driver copies a shader for each draw, and never frees the copy.
        let leaks = device.adapter().contains("vulkan, Mesa 22.");
        let round = |_| {
            for number in 0..ROUND {
                let (place, is_solid) = ([number % 4, number / 4 % 4], number % 3 == 0);
                town.fixed.set_tile(walls, place, is_solid).unwrap();
                let tile = if is_solid { Tile::new(0) } else { Tile::EMPTY };
                town.tiles.iter_mut().for_each(|layer| layer.set(place, tile).unwrap());
                barrels.push_back(town.fixed.insert(&Occluder::circle(1.0)).unwrap());
                town.fixed.move_to(barrels[0], [(number % 9) as f32, -5.0], 0.0).unwrap();
                if barrels.len() > 3 {
                    town.fixed.remove(barrels.pop_front().unwrap()).unwrap();
                }
                town.bounce = (number % 4 == 0).then(|| Bounce::new(8.0).with_sky(Color::WHITE));
                town.camera.size_in_pixels = [1 + number % 40, 70 - number % 60];
                town.quality = [Quality::Full, Quality::Half][number as usize / 5 % 2];
                let old = town.material.texture.take();
                old.into_iter().for_each(|texture| device.destroy_texture(texture));
                let bytes = vec![200; 4 * (1 + number as usize % 8)];
                let image = Image::color([1 + number % 8, 1], &bytes);
                town.material.texture = Some(device.create_texture(&image).unwrap());
                town.lights[0].cookie = Cookie::new(&image).ok();
                town.build(&mut frame, number);
                device.draw(&frame, Color::BLACK, Encoding::Srgb).unwrap();
            }
            let resident = memory_stats::memory_stats().unwrap().physical_mem.cast_signed();
            [device.objects().cast_signed(), LIVE_BYTES.load(Ordering::Relaxed), resident]
        };
        // The first rounds make room.
        let mut rounds = (0..frames.div_ceil(ROUND)).map(round).skip(2);
        let first = rounds.next().unwrap();
        let [objects, bytes, resident] =
            rounds.fold([0; 3], |most, now| [0, 1, 2].map(|it| most[it].max(now[it] - first[it])));
        println!(
            "from {first:?}, at most {objects} objects, {bytes} bytes and {resident} resident bytes more"
        );
        // Up to 1,024 cookies that have gone are kept for their return.
        assert!(objects == 0 && bytes < 500_000 && (leaks || resident < 20_000_000));
    }
}
