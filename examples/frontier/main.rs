//! Explore a large isometric island by day and night, under fog of war, and break through its ruins.
//!
//! `land` makes the layers of tiles and the walls' occluder, `folk` the figures and `shrines` the altars.
//! Here they are lit and drawn.

mod folk;
mod land;
mod shrines;

use folk::{Costume, Figure};
use glam::{Affine2, IVec2, UVec2, Vec2};
use kit::{
    Game, Input, Textures, Updates,
    figures::Glow,
    isometric,
    paint::{Relief, hash},
};
use land::{Land, SIDE, TO_WORLD, TREES};
use light2d::{
    AtlasFrame, Blend, Bloom, Camera, Color, Combine, Error, Falloff, Filter, Flicker, Fog,
    FogMemory, Frame, Image, InFog, Instance, Light, Lighting, Look, Material, Probe, Repeat,
    Silhouette, Sprite, Sun, Texture, ToneMap, Upright, Viewer,
};
use shrines::Shrines;

/// The seconds from one sunset to the next.
const DAY: f32 = 150.0;
/// How many cells to each side of the player can be in view.
const NEARBY: i32 = 24;
const TORCH_HEIGHT: f32 = 17.0;

struct Frontier {
    land: Land,
    shrines: Shrines,
    costumes: [Costume; 2],
    glow: Glow,
    sea: Material,
    embers: Material,
    /// A texel for each cell that has been seen.
    map: Texture,
    player: Figure,
    strangers: Vec<Figure>,
    memory: FogMemory,
    /// Its cells as they were when the player last left a shrine's cobbles, or at the start.
    saved: Vec<u8>,
    is_at_shrine: bool,
    combine: Combine,
    seconds: f32,

    camera: Camera,
    viewers: [Viewer; 1],
    lights: Vec<Light>,
    suns: [Sun; 1],
    sprites: Vec<Sprite>,
    silhouettes: Vec<Silhouette>,
}

fn main() -> anyhow::Result<()> {
    kit::play::<Frontier>()
}

impl Game for Frontier {
    const NAME: &str = "frontier";
    const HELP: &str =
        "arrows or WASD walk; space breaks the wall ahead; B lets the brightest light win";

    fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let mut land = Land::new(textures)?;
        let shrines = Shrines::new(&land.shrines, &mut land.occluders, textures)?;
        let middle = TO_WORLD.transform_point2(Vec2::splat(SIDE as f32 / 2.0));
        let first_torch = land.torches.iter().min_by_key(|it| it.distance(middle) as u32).copied();
        let mut way_out = (0..40_u8).map(|step| {
            first_torch.unwrap_or(middle) + Vec2::new(-20.0, 85.0 + 4.0 * f32::from(step))
        });
        let start = way_out.find(|&it| land.is_open(it)).unwrap_or(middle);
        let places = land
            .torches
            .iter()
            .flat_map(|&it| [it + Vec2::new(10.0, 22.0), it + Vec2::new(-60.0, 110.0)]);
        let embers = Relief::paint([9, 3], |at| {
            ((at % 3.0 - 1.5).abs().element_sum() < 2.5 - at.x / 4.0).then_some((0xffa040, 0.0))
        });
        let memory = FogMemory::new([-16.0 * SIDE as f32, 0.0], [8 * SIDE, 4 * SIDE], 4.0)?;
        Ok(Self {
            costumes: [
                Costume::new([0x8c2c34, 0xc84848], textures)?,
                Costume::new([0x384878, 0x5870a8], textures)?,
            ],
            glow: Glow::new(textures)?,
            sea: isometric::sea().material(textures)?.with_wrap(0.3),
            embers: embers.flat(textures)?.with_lit(false).with_blend(Blend::Add),
            map: textures(&Image::color([SIDE; 2], &vec![0; 4 * (SIDE * SIDE) as usize]))?,
            player: Figure::new(start),
            strangers: places.filter(|&it| land.is_open(it)).map(Figure::new).collect(),
            saved: memory.cells().to_vec(),
            memory,
            is_at_shrine: false,
            combine: Combine::Add,
            land,
            shrines,
            seconds: 0.0,
            camera: Camera::new([1, 1]),
            viewers: [Viewer::new(middle, 330.0).with_fade(90.0).with_source_radius(5.0)],
            lights: Vec::new(),
            suns: [Sun::new(0.0).with_shadows(true).with_source_angle(0.05)],
            sprites: Vec::new(),
            silhouettes: Vec::new(),
        })
    }

    fn update(&mut self, input: &Input) {
        self.seconds += input.seconds;
        self.land.ground.time = self.seconds.into();
        self.player.walk(input.movement.normalize_or_zero() * 85.0 * input.seconds, &self.land);
        for (seed, stranger) in (0..)
            .zip(&mut self.strangers)
            .filter(|(_, it)| it.position.distance(self.player.position) < 400.0)
        {
            stranger.wander(seed, (self.seconds, input.seconds), &self.land);
        }
        let ahead = Land::cell_at(self.player.position + self.player.facing * Vec2::new(14.0, 8.0));
        if input.space && self.land.has_wall(ahead) {
            self.land.break_wall(ahead).expect("the cell has a wall, so it is within the level");
        }

        self.visit_shrines();
        self.combine = if input.compares { Combine::SignedMax } else { Combine::Add };

        let zoom = (input.size[1] as f32 / 240.0).round().max(1.0);
        self.camera = Camera::new(input.size)
            .with_center((self.player.position * zoom).round() / zoom)
            .with_zoom(zoom)
            .with_y_down(true);
        self.viewers[0].position = self.player.position.into();
        self.place_figures();
        self.place_lights();
        let sight =
            Lighting::new(&[]).with_foreshortening(0.5).with_fixed_occluders(&self.land.occluders);
        Probe::new(&sight.with_fog(Fog::new(&self.viewers))).reveal(&mut self.memory);
    }

    /// Paints the part of the map that is around the player.
    fn repaint(&self, updates: &mut Updates<'_>) -> Result<(), Error> {
        let texel = |cell: UVec2| {
            let known = self.memory.known(TO_WORLD.transform_point2(cell.as_vec2() + 0.5));
            (self.land.color(cell.into()) << 8 | (255.0 * known) as u32).to_be_bytes()
        };
        let texels: Vec<u8> = self.nearby_cells().flat_map(texel).collect();
        updates(
            self.map,
            self.first_nearby_cell().into(),
            &Image::color([2 * NEARBY as u32; 2], &texels),
        )
    }

    fn build(&self, frame: &mut Frame) -> Result<(), Error> {
        let daylight = self.daylight();
        let look = Look::new()
            .with_tone_map(ToneMap::Neutral)
            .with_bloom(Bloom::new(24.0).with_intensity(0.6));
        let remembered = Color::rgb(0.035, 0.04, 0.07).lerp(Color::rgb(0.11, 0.12, 0.16), daylight);
        let lighting = Lighting::new(&self.lights)
            .with_time(self.seconds.into())
            .with_suns(&self.suns)
            .with_ambient(Color::rgb(0.05, 0.06, 0.13).lerp(Color::rgb(0.26, 0.3, 0.42), daylight))
            .with_fixed_occluders(&self.land.occluders)
            .with_silhouettes(&self.silhouettes)
            .with_foreshortening(0.5)
            .with_fog(Fog::new(&self.viewers).with_memory(&self.memory).with_remembered(remembered))
            .with_combine(self.combine)
            .with_look(look);

        frame.build(&self.camera, &lighting, |canvas| {
            let waves = Repeat::new([SIDE as f32 / 2.0; 2])
                .with_offset(Vec2::new(0.03, 0.05) * self.seconds);
            canvas.sprite(
                &Sprite::new(self.sea.with_repeat(waves), [0.0; 2])
                    .with_size(Vec2::new(32.0, 16.0) * SIDE as f32)
                    .with_anchor([0.5, 0.0]),
            );
            canvas.tiles(&self.land.ground);
            canvas.retained_mesh(&self.shrines.cobbles);
            canvas.tiles(&self.land.rubble);
            canvas.tiles_and_sprites(&self.land.standing, &self.sprites);
            let sizes = [0, 3, 6].map(|x| AtlasFrame::new([x, 0, 3, 3]));
            canvas.animated_instances(
                &Sprite::new(self.embers, [0.0; 2]).with_size([1.5; 2]),
                &sizes,
                &self.embers(),
            );
            canvas.bloom();
            canvas.sprites(&self.map_sprites());
        })
    }
}

impl Frontier {
    /// From 0 at night to 1 by day. The game starts before sunset.
    fn daylight(&self) -> f32 {
        (0.45 - 1.2 * (self.seconds / DAY * std::f32::consts::TAU).sin()).clamp(0.0, 1.0)
    }

    /// Leaving a shrine saves what the player has seen. A wisp takes away all that came since the last one.
    fn visit_shrines(&mut self) {
        let was_there =
            std::mem::replace(&mut self.is_at_shrine, self.shrines.hold(self.player.position));
        if self.shrines.haunt(self.player.position, self.seconds) {
            self.memory.restore(&self.saved).expect("they are its own cells");
        } else if was_there && !self.is_at_shrine {
            self.saved.copy_from_slice(self.memory.cells());
        }
    }

    fn first_nearby_cell(&self) -> UVec2 {
        let first = UVec2::from(Land::cell_at(self.player.position)).as_ivec2() - NEARBY;
        first.clamp(IVec2::ZERO, IVec2::splat(SIDE as i32 - 2 * NEARBY)).as_uvec2()
    }

    fn nearby_cells(&self) -> impl Iterator<Item = UVec2> + use<> {
        let (first, side) = (self.first_nearby_cell(), 2 * NEARBY as u32);
        (0..side * side).map(move |index| first + UVec2::new(index % side, index / side))
    }

    fn nearby_torches(&self) -> impl Iterator<Item = (u32, Vec2)> {
        let seeded = self.land.torches.iter().map(|&it| (it.x.to_bits() ^ it.y.to_bits() >> 8, it));
        seeded
            .filter(|(_, it)| it.distance(self.player.position) < 500.0)
            .map(|(seed, it)| (seed % 1000, it))
    }

    fn place_figures(&mut self) {
        let [own, foreign] = &self.costumes;
        let figures = self
            .strangers
            .iter()
            .filter(|it| it.position.distance(self.player.position) < 400.0)
            .map(|it| (it, foreign));
        (self.sprites, self.silhouettes) = figures
            .chain([(&self.player, own)])
            .map(|(it, costume)| it.appearance(costume, &self.camera))
            .unzip();
        for cell in self.nearby_cells() {
            let Some(number @ TREES..) = self.land.standing.get(cell).number() else { continue };
            let foot = self.land.standing.tile_to_world(cell, &self.camera);
            self.silhouettes.push(
                Silhouette::new(&self.land.trees[(number - TREES) as usize], foot, [48.0, 64.0])
                    .with_opacity(0.85),
            );
        }
        let flame = |(seed, foot): (u32, Vec2)| {
            let mut flame = self
                .glow
                .flame(foot - Vec2::Y * (TORCH_HEIGHT - 4.0), 11.0, self.seconds + seed as f32)
                .with_color(Color::gray(3.0));
            flame.material =
                flame.material.with_upright(Upright::new(foot.y + 4.0)).with_in_fog(InFog::Hidden);
            flame
        };
        let flames: Vec<_> = self.nearby_torches().map(flame).collect();
        self.sprites.extend(flames);
    }

    fn place_lights(&mut self) {
        let night = 1.0 - self.daylight();
        let fire = |at: Vec2, radius| {
            Light::new(at, radius)
                .with_falloff(Falloff::Smooth)
                .with_half_radius(0.35)
                .with_shadows(true)
        };
        let torch = |(seed, foot): (u32, Vec2)| {
            let light =
                fire(foot, 170.0).with_color(Color::kelvin(2600.0)).with_height(TORCH_HEIGHT + 6.0);
            light
                .with_intensity(1.5 + 2.0 * night)
                .with_flicker(Flicker::new().with_amount(0.2).with_seed(seed))
                .with_source_radius(4.0)
                .with_keep_source_radius(true)
        };
        // Held high, and a little before the player.
        let lantern = fire(self.player.position + Vec2::Y, 150.0)
            .with_color(Color::kelvin(4200.0))
            .with_height(22.0)
            .with_source_radius(2.0);
        self.lights =
            self.nearby_torches().map(torch).chain([lantern.with_intensity(1.3 * night)]).collect();
        self.lights.extend(self.shrines.lights(self.player.position, self.seconds));

        let [sun] = &mut self.suns;
        (sun.direction, sun.elevation) =
            (-0.45 + self.seconds / DAY * std::f32::consts::TAU, 0.75 - 0.4 * night);
        sun.color = Color::kelvin(5800.0 - 4200.0 * night)
            .lerp(Color::rgb(0.25, 0.35, 0.7), (4.0 * night - 3.0).max(0.0));
        sun.intensity = 0.35 + 1.6 * (1.0 - night);
    }

    /// Sparks that rise from each torch, and shrink as they go.
    fn embers(&self) -> Vec<Instance> {
        let ember = |(seed, foot): (u32, Vec2), number: u32| {
            let life = 0.7 * self.seconds + number as f32 / 5.0 + seed as f32 * 0.37;
            let (age, drift) = (life.fract(), hash(Vec2::new(life, number as f32), seed) - 0.5);
            let place = foot + Vec2::new(14.0 * drift * age, -TORCH_HEIGHT - 4.0 - 16.0 * age);
            Instance::new(place)
                .with_frame((3.0 * age) as u32)
                .with_color(Color::gray(3.0 * (1.0 - age)))
        };
        self.nearby_torches()
            .filter(|&(_, foot)| self.memory.known(foot + Vec2::Y * 4.0) > 0.5)
            .flat_map(|torch| (0..5).map(move |number| ember(torch, number)))
            .collect()
    }

    /// A diamond in the corner of the view that shows the land around the player.
    fn map_sprites(&self) -> [Sprite; 3] {
        const SHOWN: u32 = 96;
        let corner =
            Vec2::from(self.camera.pixel_to_world([self.camera.size_in_pixels[0] as f32, 0.0]));
        let to_world = Affine2::from_translation(corner + Vec2::new(-54.0, 6.0))
            * Affine2::from_scale(Vec2::splat(1.0 / 32.0))
            * TO_WORLD;
        let cell = UVec2::from(Land::cell_at(self.player.position));
        let first = cell.saturating_sub(UVec2::splat(SHOWN / 2)).min(UVec2::splat(SIDE - SHOWN));
        let plain =
            Material::new().with_lit(false).with_in_fog(InFog::Shown).with_filter(Filter::Nearest);
        let square = |material, at: Vec2, side: u32| {
            Sprite::new(material, at)
                .with_anchor([0.0; 2])
                .with_size([side as f32; 2])
                .with_transform(to_world.to_cols_array())
        };
        [
            square(plain, Vec2::splat(-2.0), SHOWN + 4).with_color(Color::hex(0x20222c)),
            square(
                plain.with_texture(self.map).with_region([first.x, first.y, SHOWN, SHOWN]),
                Vec2::ZERO,
                SHOWN,
            ),
            square(plain, (cell - first).as_vec2() - 1.0, 3).with_color(Color::hex(0xff4040)),
        ]
    }
}
