//! A pixel-art courtyard in a three-quarter view, through day and night.
//!
//! `docs/three-quarter-views.md` explains how it is lit.

mod art;
mod features;
mod level;
mod sky;

use glam::Vec2;
use kit::{
    Game, Input, Textures,
    figures::{Glow, Walker},
    paint::noise,
};
use level::{CRYSTALS, FIRE, Level, SCONCE_HEIGHT, SCONCES, SIZE};
use light2d::{
    Bounce, Camera, Color, Error, Features, Flicker, Frame, Light, Lighting, Material, Occluder,
    Probe, Sight, Sprite, Upright,
};
use sky::Sky;

const SECONDS_IN_A_DAY: f32 = 80.0;
const HERO: u32 = 1;

struct Person {
    look: Walker,
    position: Vec2,
    walked: f32,
    faces_left: bool,
}

struct Demo {
    level: Level,
    glow: Glow,
    torch: Material,
    /// The hero is the first. Each one's owner is its place here, counted from 1.
    people: [Person; 3],
    footprints: [Occluder; 3],
    camera: Camera,
    wisp: Option<Vec2>,
    seconds: f32,
    day: f32,
    bounces: bool,
}

/// One frame's lights, and its sprites with the y that each is sorted by.
#[derive(Default)]
struct Stage {
    lights: Vec<Light>,
    sprites: Vec<(f32, Sprite)>,
}

fn main() -> anyhow::Result<()> {
    kit::play::<Demo>()
}

impl Game for Demo {
    const NAME: &str = "demo";
    const HELP: &str =
        "arrows or WASD walk, the mouse moves a light, space hurries the day, B hides bounce light";

    fn features() -> Features {
        features::features()
    }

    fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let mut person = |cloak, x, y, faces_left| {
            let look = Walker::new(cloak, textures)?;
            Ok::<_, Error>(Person { look, position: Vec2::new(x, y), walked: 0.0, faces_left })
        };
        let people = [
            person([0x8c2434, 0xd0444a], 326.0, 186.0, true)?,
            person([0x2c4a80, 0x4c7cc0], 184.0, 162.0, false)?,
            person([0x4a5a2c, 0x7e9444], 244.0, 158.0, true)?,
        ];
        let footprint = Occluder::capsule(4.0, 2.2).with_height(20.0);
        Ok(Self {
            level: Level::new(textures)?,
            glow: Glow::new(textures)?,
            torch: art::torch().flat(textures)?,
            footprints: [1, 2, 3].map(|owner| footprint.clone().with_owner(owner)),
            people,
            camera: Camera::new([1, 1]),
            wisp: None,
            seconds: 0.0,
            day: 0.88,
            bounces: true,
        })
    }

    fn update(&mut self, input: &Input) {
        self.bounces = !input.compares;
        self.seconds += input.seconds;
        self.day += input.seconds / SECONDS_IN_A_DAY * if input.space { 12.0 } else { 1.0 };
        self.walk(input.movement.normalize_or_zero() * 56.0 * input.seconds);
        for (footprint, person) in self.footprints.iter_mut().zip(&self.people) {
            footprint.position = (person.position - Vec2::Y).into();
        }

        // A whole number of pixels for each of the art's, and enough to fill the window.
        let window = glam::UVec2::from(input.size).as_vec2();
        let zoom = (window / SIZE).max_element().ceil();
        let half_view = (window / zoom / 2.0).min(SIZE / 2.0);
        let center =
            (self.people[0].position.clamp(half_view, SIZE - half_view) * zoom).round() / zoom;
        self.camera = Camera::new(input.size).with_center(center).with_zoom(zoom).with_y_down(true);
        self.wisp = input.mouse.map(|pixel| self.camera.pixel_to_world(pixel).into());
    }

    fn build(&self, frame: &mut Frame) -> Result<(), Error> {
        let (sky, mut stage) = (Sky::at(self.day), Stage::default());
        let foot = |sprite: &Sprite| sprite.material.upright.map_or(0.0, |upright| upright.foot);
        stage.sprites.extend(self.level.props.iter().map(|prop| (foot(prop), *prop)));
        for (owner, person) in (1..).zip(&self.people) {
            let mut sprite = person.look.sprite(person.position, person.walked, person.faces_left);
            sprite.material =
                sprite.material.with_upright(Upright::new(person.position.y)).with_owner(owner);
            stage.sprites.push((person.position.y, sprite));
        }
        self.add_fires(&mut stage);
        self.add_magic(&mut stage, sky.darkness);
        stage.sprites.sort_by(|a, b| a.0.total_cmp(&b.0));
        // As eyes do, adapt to the daylight.
        stage.lights.iter_mut().for_each(|light| light.intensity *= 0.2 + 0.8 * sky.darkness);

        let suns = [sky.sun];
        let mut lighting = Lighting::new(&stage.lights)
            .with_time(self.seconds.into())
            .with_suns(&suns)
            .with_ambient(sky.ambient)
            .with_fixed_occluders(&self.level.occluders)
            .with_occluders(&self.footprints);
        if self.bounces {
            // Most of the ambient light comes from the sky instead, and so pools less in corners.
            let bounce = Bounce::new(70.0).with_cell(3.0).with_floor(Color::hex(0x585444));
            lighting.bounce = Some(bounce.with_sky(Color::BLACK.lerp(sky.ambient, 0.75)));
            lighting.ambient = Color::BLACK.lerp(sky.ambient, 0.5);
        }
        frame.build(&self.camera, &lighting, |canvas| {
            canvas.sprites(&self.level.floor);
            canvas.sprites(stage.sprites.iter().map(|(_, sprite)| sprite));
        })
    }
}

impl Demo {
    /// What casts shadows also stops the hero, who slides along it.
    fn walk(&mut self, step: Vec2) {
        let probe = Probe::new(
            &Lighting::new(&[])
                .with_fixed_occluders(&self.level.occluders)
                .with_occluders(&self.footprints),
        );
        let hero = &mut self.people[0];
        for step in [step * Vec2::X, step * Vec2::Y] {
            let to = hero.position + step;
            let corners =
                [[-7.0, -4.0], [7.0, -4.0], [7.0, 4.0], [-7.0, 4.0]].map(|it| to + Vec2::from(it));
            let clear = |side: usize| {
                probe.line_of_sight(
                    &Sight::new(corners[side], corners[(side + 1) % 4]).with_owners([HERO, 0]),
                )
            };
            if (0..4).all(clear) && to.distance(FIRE) > 18.0 {
                hero.position = to.clamp(Vec2::new(7.0, 22.0), SIZE - 4.0);
            }
        }
        hero.walked = if step == Vec2::ZERO { 0.0 } else { hero.walked + step.length() };
        hero.faces_left = if step.x == 0.0 { hero.faces_left } else { step.x < 0.0 };
    }

    fn add_fires(&self, stage: &mut Stage) {
        // A light's position is on the ground. Its flame is drawn as far above that as it is high.
        let mut burn = |light: Light, base: Vec2, size: f32| {
            let (seed, y) = (stage.lights.len() as u32, light.position[1]);
            let light =
                light.with_color(Color::hex(0xffac58)).with_half_radius(0.22).with_shadows(true);
            stage.lights.push(light.with_flicker(Flicker::new().with_amount(0.2).with_seed(seed)));
            let halo = self.glow.halo(
                base - Vec2::Y * 0.35 * size,
                1.7 * size,
                Color::hex(0xffa040).with_alpha(0.4),
            );
            stage
                .sprites
                .extend([(y, halo), (y, self.glow.flame(base, size, self.seconds + seed as f32))]);
        };
        let sway =
            Vec2::from([1, 2].map(|seed| noise(Vec2::splat(self.seconds * 4.0), seed) - 0.5));
        let fire = Light::new(FIRE + sway, 190.0).with_height(16.0).with_intensity(3.6);
        burn(fire.with_source_radius(3.5), FIRE + Vec2::Y * 2.0, 24.0);
        for foot in SCONCES {
            let light = Light::new(foot + Vec2::Y * 9.0, 58.0)
                .with_height(SCONCE_HEIGHT)
                .with_intensity(1.5);
            burn(light.with_source_radius(2.5), foot - Vec2::Y * (SCONCE_HEIGHT - 3.0), 12.0);
        }

        // Held a little in front, so that it lights the hero's face. Its owner cannot block it.
        let hero = &self.people[0];
        let hand = hero.position + Vec2::new(if hero.faces_left { -6.0 } else { 6.0 }, 0.0);
        let carried = Light::new(hand + Vec2::Y * 3.5, 84.0).with_height(19.0).with_intensity(1.8);
        burn(carried.with_source_radius(2.0).with_owner(HERO), hand - Vec2::Y * 14.0, 10.0);
        let stick = level::stand(self.torch.with_owner(HERO), hand, f32::INFINITY);
        stage.sprites.push((hand.y + 0.1, stick.with_position(hand - Vec2::Y * 8.0)));
    }

    fn add_magic(&self, stage: &mut Stage, darkness: f32) {
        let mut shine = |light: Light, halo: f32, core: f32| {
            let (y, at) = (light.position[1], Vec2::from(light.position) - Vec2::Y * light.height);
            let alpha = light.intensity.min(1.0);
            stage.sprites.push((y, self.glow.halo(at, halo, light.color.with_alpha(0.45 * alpha))));
            stage.sprites.push((y, self.glow.halo(at, core, Color::gray(2.0).with_alpha(alpha))));
            stage.lights.push(light.with_half_radius(0.25));
        };
        let caster = |at, color| {
            Light::new(at, 96.0)
                .with_color(Color::hex(color))
                .with_height(13.0)
                .with_shadows(true)
                .with_source_radius(4.0)
        };
        for (foot, color) in CRYSTALS {
            shine(
                caster(foot, color).with_intensity(1.9 + 0.2 * (self.seconds * 1.5 + foot.x).sin()),
                30.0,
                0.0,
            );
        }
        if let Some(wisp) = self.wisp {
            shine(caster(wisp + Vec2::Y * 13.0, 0xa8d8ff).with_intensity(2.6), 16.0, 6.0);
        }
        for index in 0..70 {
            let drift = |seed, pace: f32| {
                noise(
                    Vec2::new(self.seconds * pace + 0.37 * index as f32, 7.0 * index as f32),
                    seed,
                )
            };
            let at = Vec2::new(drift(1, 0.03) * 1.4 - 0.2, drift(2, 0.04) * 1.2 - 0.1) * SIZE;
            let shyness = ((at - FIRE).length() / 50.0 - 2.0).clamp(0.0, 1.0);
            let brightness = darkness * shyness * (3.0 * drift(3, 0.7) - 0.8).clamp(0.0, 1.0);
            let firefly = Light::new(at, 15.0).with_color(Color::hex(0xc0ff60)).with_height(6.0);
            shine(
                firefly.with_intensity(brightness).with_shadows(true).with_source_radius(1.0),
                4.0,
                1.8,
            );
        }
    }
}
