//! A hillside at sunset with a tunnel through it, seen from the side.
//!
//! `docs/side-scrollers.md` explains how it is lit.

mod art;

use glam::{IVec2, UVec2, Vec2};
use kit::{
    Game, Input, Textures,
    figures::{Glow, Walker, crystals},
    paint::Relief,
};
use light2d::{
    Bounce, Camera, Canvas, Color, Error, Flicker, Frame, Light, Lighting, Material, Mesh,
    Occluder, OccluderSet, Sprite, Sun, Trace, Vertex,
};

const HERO: u32 = 1;
/// The x of each cluster of crystals.
const CRYSTALS: [f32; 3] = [404.0, 500.0, 700.0];

struct SideScroller {
    /// Each far layer, and the share of the camera's movement that it follows.
    layers: Vec<(Sprite, f32)>,
    scenery: Vec<Sprite>,
    terrain: (Relief, Sprite),
    occluders: OccluderSet,
    glow: Glow,
    look: Walker,
    body: [Occluder; 1],
    feet: Vec2,
    fall_speed: f32,
    walked: f32,
    faces_left: bool,
    camera: Camera,
    seconds: f32,
    bounces: bool,
}

fn main() -> anyhow::Result<()> {
    kit::play::<SideScroller>()
}

impl Game for SideScroller {
    const NAME: &str = "side_scroller";
    const HELP: &str = "arrows or A and D run, space jumps, B hides bounce light";

    fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let whole_level = |material| Sprite::new(material, [0.0; 2]).with_anchor([0.0; 2]);
        let mut layers = Vec::new();
        for (seed, (level, roughness, depth, haze, follow)) in (0..).zip([
            (62.0, 60.0, 900.0, 0xc87c94, 0.9),
            (104.0, 42.0, 500.0, 0x8c5c88, 0.75),
            (150.0, 16.0, 101.0, 0x4c406c, 0.5),
        ]) {
            // Far layers take no shadows and no sun. Their depth keeps the torch off them, and
            // their own ambient light is the haze.
            let material = art::ridge(level, roughness, seed == 2, seed).flat(textures)?;
            let material = material.with_depth(depth).with_shadow_layers(0).with_layers(2);
            layers.push((whole_level(material.with_ambient(Color::hex(haze))), follow));
        }

        let mut scenery = Vec::new();
        for (x, height) in [
            (28.0, 64),
            (58.0, 46),
            (214.0, 44),
            (338.0, 58),
            (372.0, 42),
            (470.0, 60),
            (640.0, 54),
            (880.0, 62),
        ] {
            let pine = art::pine(height).material(textures)?.with_wrap(0.3).with_shadow_layers(0);
            scenery.push(
                Sprite::new(pine, [x, art::surface(x).round() + 4.0]).with_anchor([0.5, 1.0]),
            );
        }
        scenery.push(whole_level(art::cave_wall().material(textures)?.with_wrap(0.2)));
        let cluster = crystals([0x1c78b0, 0x30b4e0, 0x7ce8f8, 0xe0ffff])
            .flat(textures)?
            .with_lit(false)
            .with_radiate(40.0);
        for x in CRYSTALS {
            scenery.push(
                Sprite::new(cluster, [x, art::tunnel_floor(x).round() + 3.0])
                    .with_anchor([0.5, 1.0]),
            );
        }

        // The terrain casts the shadow of its own picture, and light soaks a little way into it.
        let relief = art::terrain();
        let terrain = whole_level(relief.material(textures)?);
        let outline = relief.with_image(|image| Occluder::traced(image, &Trace::new()))?;
        let camera = Camera::new([1, 1]).with_y_down(true);
        let outline = outline.with_transform(terrain.uv_to_world(&camera)).with_light_depth(30.0);
        Ok(Self {
            layers,
            scenery,
            terrain: (relief, terrain),
            occluders: OccluderSet::new([outline])?,
            glow: Glow::new(textures)?,
            look: Walker::new([0x8c2434, 0xd0444a], textures)?,
            body: [Occluder::capsule(10.0, 4.0)
                .with_rotation(std::f32::consts::FRAC_PI_2)
                .with_owner(HERO)],
            feet: Vec2::new(228.0, art::tunnel_floor(228.0)),
            fall_speed: 0.0,
            walked: 0.0,
            faces_left: false,
            camera,
            seconds: 0.0,
            bounces: true,
        })
    }

    fn update(&mut self, input: &Input) {
        self.bounces = !input.compares;
        self.seconds += input.seconds;
        // In steps of less than a pixel, so that nothing is passed through.
        let steps = (input.seconds * 400.0).ceil();
        (0..steps as u32).for_each(|_| self.run(input, input.seconds / steps));
        self.body[0].position = (self.feet - Vec2::Y * 11.0).into();

        let (window, level) = (UVec2::from(input.size).as_vec2(), IVec2::from(art::SIZE).as_vec2());
        let zoom = (window / Vec2::new(640.0, 250.0)).max_element().ceil();
        let half_view = window / zoom / 2.0;
        let center = (self.feet - Vec2::Y * 56.0).clamp(half_view, level - half_view);
        let center = (center * zoom).round() / zoom;
        self.camera = Camera::new(input.size).with_center(center).with_zoom(zoom).with_y_down(true);
    }

    fn build(&self, frame: &mut Frame) -> Result<(), Error> {
        let hand = self.feet + Vec2::new(if self.faces_left { -6.0 } else { 6.0 }, -9.0);
        let lamp = |at: Vec2, color| {
            let light = Light::new(at, 110.0).with_color(Color::hex(color)).with_half_radius(0.2);
            light.with_height(22.0).with_shadows(true).with_source_radius(3.0)
        };
        let torch = lamp(hand - Vec2::Y * 4.0, 0xffac58)
            .with_intensity(1.8)
            .with_flicker(Flicker::new().with_amount(0.2));
        let mut lights = vec![torch.with_owner(HERO)];
        lights.extend(CRYSTALS.map(|x| {
            lamp(Vec2::new(x, art::tunnel_floor(x) - 11.0), 0x30d8ff).with_intensity(1.6)
        }));
        let sun = Sun::new(1.07)
            .with_elevation(0.55)
            .with_color(Color::hex(0xffd49c))
            .with_intensity(2.3);
        let suns = [sun.with_layers(1).with_shadows(true).with_source_angle(0.12)];
        let mut lighting = Lighting::new(&lights)
            .with_time(self.seconds.into())
            .with_suns(&suns)
            .with_ambient(Color::hex(0x34304c))
            .with_fixed_occluders(&self.occluders)
            .with_occluders(&self.body);
        if self.bounces {
            let bounce =
                Bounce::new(160.0).with_bounces(2).with_cell(4.0).with_albedo(Color::hex(0xe0c4a4));
            lighting.bounce = Some(bounce.with_sky(Color::hex(0xb898c0)).with_intensity(1.3));
            lighting.ambient = Color::hex(0x2c2840);
        }

        let mut hero = self.look.sprite(self.feet, self.walked, self.faces_left);
        hero.material.owner = HERO;
        frame.build(&self.camera, &lighting, |canvas| {
            self.draw_sky(canvas);
            let left = self.camera.pixel_to_world([0.0; 2])[0];
            for (layer, follow) in &self.layers {
                canvas.sprite(&layer.with_position([left * follow, 0.0]));
            }
            canvas.sprites(self.scenery.iter().chain([&self.terrain.1, &hero]));
            canvas.sprite(&self.glow.flame(hand, 10.0, self.seconds));
            for light in &lights {
                canvas.sprite(&self.glow.halo(
                    light.position.into(),
                    22.0,
                    light.color.with_alpha(0.35),
                ));
            }
        })
    }
}

impl SideScroller {
    fn fits(&self, feet: Vec2) -> bool {
        let free = |offset: [f32; 2]| self.terrain.0.dot(feet + Vec2::from(offset)).is_none();
        (8.0..art::SIZE[0] as f32 - 8.0).contains(&feet.x)
            && [[0.0, -0.5], [-6.5, -13.0], [6.5, -13.0], [0.0, -21.0]].into_iter().all(free)
    }

    fn run(&mut self, input: &Input, seconds: f32) {
        let step = input.movement.x * 80.0 * seconds;
        let mut climbs = (0..4).map(|climb| self.feet + Vec2::new(step, -climb as f32));
        self.feet = climbs.find(|&to| self.fits(to)).unwrap_or(self.feet);
        self.walked = if step == 0.0 { 0.0 } else { self.walked + step.abs() };
        self.faces_left = if step == 0.0 { self.faces_left } else { step < 0.0 };

        let grounded = !self.fits(self.feet + Vec2::Y * 2.0);
        let falling = (self.fall_speed + 620.0 * seconds).min(380.0);
        self.fall_speed = if grounded && input.space { -270.0 } else { falling };
        let to = self.feet + Vec2::Y * self.fall_speed * seconds;
        if self.fits(to) { self.feet = to } else { self.fall_speed = 0.0 }
    }

    /// A gradient of unlit triangles, and the sun's disc.
    fn draw_sky(&self, canvas: &mut Canvas<'_>) {
        let bands = [(0.0, 0x5a5ca0), (55.0, 0xd888a0), (110.0, 0xffc88c), (280.0, 0xffe0a0)];
        let vertices = bands.map(|(y, color)| {
            [0.0, art::SIZE[0] as f32]
                .map(|x| Vertex::new([x, y], [0.0; 2]).with_color(Color::hex(color)))
        });
        let indices = [0, 1, 2, 3, 4, 5].map(|first| [first, first + 1, first + 2]);
        canvas.mesh(&Mesh::new(
            Material::new().with_lit(false),
            vertices.as_flattened(),
            indices.as_flattened(),
        ));
        let sun = Vec2::new(self.camera.center[0] - 140.0, 58.0);
        canvas.sprite(&self.glow.halo(sun, 130.0, Color::hex(0xffd8a0).with_alpha(0.9)));
        canvas.sprites(&[self.glow.halo(sun, 34.0, Color::hex(0xfff8e0)); 4]);
    }
}
