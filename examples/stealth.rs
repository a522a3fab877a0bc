//! Sneak past the guards to the gold. They see you only if you are in front of them, in their line
//! of sight, and lit: all three are asked of the same lighting that is drawn.

use glam::{UVec2, Vec2};
use kit::{
    Game, Input, Textures,
    figures::Glow,
    paint::{Relief, dome, hash, ramp},
};
use light2d::{
    Camera, Color, Cone, Error, Frame, Light, Lighting, Material, Occluder, OccluderSet, Probe,
    Sight, Sprite, Surface,
};

/// `#` is wall, `*` a lamp, `@` the start and `$` the gold.
const MAP: [&[u8; 26]; 15] = [
    b"##########################",
    b"#.......#........#.......#",
    b"#.......#...*....#.....$.#",
    b"#..##........#...#..#....#",
    b"#..##........#......#..*.#",
    b"#.......#...........#....#",
    b"#...*...#....##..#.......#",
    b"###..####....##..####..###",
    b"#................#.......#",
    b"#.....#..#.............#.#",
    b"#...............*..#.....#",
    b"####..#..#.........#..#..#",
    b"#...........###..#.......#",
    b"#.@...#..........#....*..#",
    b"##########################",
];
const TILE: f32 = 16.0;
/// The two tiles that each guard walks between.
const BEATS: [[[f32; 2]; 2]; 3] =
    [[[2.5, 8.5], [15.5, 8.5]], [[10.5, 12.5], [10.5, 1.5]], [[21.5, 12.5], [21.5, 5.5]]];
/// A guard sees a thief who is lit more brightly than this.
const VISIBLE: f32 = 0.12;
const THIEF: u32 = 1;

struct Stealth {
    level: Sprite,
    walls: OccluderSet,
    disc: Material,
    glow: Glow,
    camera: Camera,
    lights: Vec<Light>,
    bodies: Vec<Occluder>,
    thief: Vec2,
    seconds: f32,
    /// How brightly the thief is lit.
    exposure: f32,
    /// Rises while a guard sees the thief, who is caught at 1.
    alarm: f32,
}

fn main() -> anyhow::Result<()> {
    kit::play::<Stealth>()
}

/// The middle of each tile with this letter.
fn tiles(letter: u8) -> impl Iterator<Item = Vec2> {
    let all = (0..MAP.len()).flat_map(|y| (0..MAP[0].len()).map(move |x| (x, y)));
    all.filter(move |&(x, y)| MAP[y][x] == letter)
        .map(|(x, y)| (Vec2::new(x as f32, y as f32) + 0.5) * TILE)
}

fn is_wall(at: Vec2) -> bool {
    MAP[(at.y / TILE) as usize][(at.x / TILE) as usize] == b'#'
}

fn lighting<'a>(
    lights: &'a [Light],
    bodies: &'a [Occluder],
    walls: &'a OccluderSet,
) -> Lighting<'a> {
    Lighting::new(lights)
        .with_ambient(Color::hex(0x343c58))
        .with_occluders(bodies)
        .with_fixed_occluders(walls)
}

impl Game for Stealth {
    const NAME: &str = "stealth";
    const HELP: &str = "arrows or WASD sneak to the gold; the bar shows how lit you are";

    fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let grid = UVec2::new(MAP[0].len() as u32, MAP.len() as u32);
        let level = Relief::paint((grid.as_ivec2() * TILE as i32).into(), |at| {
            let (side, colors) = if is_wall(at) {
                (8.0, [0xb4b0c4, 0xc8c4d4])
            } else {
                (TILE, [0x84807c, 0x908a84])
            };
            let inset = (at % side).min(side - at % side).min_element();
            Some((ramp(&colors, hash(at / side, 1)), 0.6 * inset.min(1.5)))
        });
        let disc = Relief::paint([10, 10], |at| Some((0xffffff, dome((at - 5.0).length(), 5.0)?)));
        let walls =
            Occluder::tiles(grid, [TILE; 2], |x, y| MAP[y][x] == b'#').with_light_depth(20.0);
        Ok(Self {
            level: Sprite::new(level.material(textures)?.with_wrap(0.5), [0.0; 2])
                .with_anchor([0.0; 2]),
            walls: OccluderSet::new([walls])?,
            disc: disc.outlined().material(textures)?.with_wrap(1.0).with_ambient(Color::gray(0.3)),
            glow: Glow::new(textures)?,
            camera: Camera::new([1, 1]),
            lights: Vec::new(),
            bodies: Vec::new(),
            thief: tiles(b'@').sum(),
            seconds: 0.0,
            exposure: 0.0,
            alarm: 0.0,
        })
    }

    fn update(&mut self, input: &Input) {
        self.seconds += input.seconds;
        let step = input.movement.normalize_or_zero() * 52.0 * input.seconds;
        for step in [step * Vec2::X, step * Vec2::Y] {
            let corners = [[-5.0, -5.0], [5.0, -5.0], [5.0, 5.0], [-5.0, 5.0]].map(Vec2::from);
            if !corners.iter().any(|corner| is_wall(self.thief + step + corner)) {
                self.thief += step;
            }
        }
        self.place_lights();
        self.look_for_thief(input.seconds);
        if self.alarm >= 1.0 || tiles(b'$').any(|gold| gold.distance(self.thief) < 8.0) {
            println!("{}", if self.alarm >= 1.0 { "Caught." } else { "You have the gold." });
            (self.thief, self.alarm) = (tiles(b'@').sum(), 0.0);
        }

        let size = Vec2::new(MAP[0].len() as f32, MAP.len() as f32) * TILE;
        let zoom = (UVec2::from(input.size).as_vec2() / size).min_element();
        self.camera =
            Camera::new(input.size).with_center(size / 2.0).with_zoom(zoom).with_y_down(true);
    }

    fn build(&self, frame: &mut Frame) -> Result<(), Error> {
        let figure = |at, owner, color| {
            Sprite::new(self.disc.with_owner(owner), at).with_color(Color::hex(color))
        };
        let bar = |width: f32, color: Color| {
            let bar =
                Sprite::new(Material::new().with_lit(false), self.thief - Vec2::new(8.0, 9.0));
            bar.with_anchor([0.0, 0.5]).with_size([width, 2.0]).with_color(color)
        };
        frame.build(&self.camera, &lighting(&self.lights, &self.bodies, &self.walls), |canvas| {
            canvas.sprite(&self.level);
            for light in &self.lights {
                canvas.sprite(&match light.owner {
                    0 => self.glow.halo(light.position.into(), 9.0, Color::gray(2.0)),
                    guard => figure(light.position.into(), guard, 0xff5040),
                });
            }
            tiles(b'$').for_each(|gold| canvas.sprite(&figure(gold, 0, 0xffd830)));
            canvas.sprite(&figure(self.thief, THIEF, 0x60c0ff));
            let color = if self.exposure > VISIBLE { 0xffd860 } else { 0x60e080 };
            let filled = 16.0 * (self.exposure / (2.0 * VISIBLE)).min(1.0);
            canvas.sprites(&[bar(16.0, Color::BLACK), bar(filled, Color::hex(color))]);
        })
    }
}

impl Stealth {
    fn place_lights(&mut self) {
        let lamp = |at| Light::new(at, 80.0).with_color(Color::hex(0xffc078)).with_half_radius(0.3);
        let guards = (THIEF + 1..).zip(BEATS).map(|(owner, beat)| {
            let [from, to] = beat.map(|tile| Vec2::from(tile) * TILE);
            let phase = self.seconds * 60.0 / from.distance(to) + owner as f32;
            let facing = (to - from).to_angle()
                + (0.5 - 0.5 * (6.0 * phase.sin()).tanh()) * std::f32::consts::PI;
            let color = Color::hex(0xe0f0ff).lerp(Color::hex(0xff3020), self.alarm);
            let beam = Light::new(from.lerp(to, 0.5 - 0.5 * phase.cos()), 150.0).with_height(24.0);
            beam.with_cone(Cone::new(facing, 0.4, 1.0)).with_color(color).with_owner(owner)
        });
        let cast =
            |light: Light| light.with_intensity(1.8).with_shadows(true).with_source_radius(2.5);
        self.lights = guards.chain(tiles(b'*').map(lamp)).map(cast).collect();
        let guards = self.lights[..BEATS.len()].iter().map(|beam| (beam.position, beam.owner));
        let body = |(at, owner)| Occluder::circle(4.0).with_position(at).with_owner(owner);
        self.bodies = guards.chain([(self.thief.into(), THIEF)]).map(body).collect();
    }

    fn look_for_thief(&mut self, seconds: f32) {
        let probe = Probe::new(&lighting(&self.lights, &self.bodies, &self.walls));
        // With the thief's owner, so that the thief's own shadow is no hiding place.
        self.exposure = probe.light_at(&Surface::new(self.thief).with_owner(THIEF)).luminance();
        let sees = |guard: &Light| {
            let towards = self.thief - Vec2::from(guard.position);
            guard
                .cone
                .is_some_and(|cone| Vec2::from_angle(cone.direction).angle_to(towards).abs() < 1.0)
                && probe.line_of_sight(
                    &Sight::new(guard.position, self.thief).with_owners([guard.owner, THIEF]),
                )
        };
        let seen = self.exposure > VISIBLE && self.lights.iter().any(sees);
        self.alarm = (self.alarm + if seen { 1.5 } else { -0.5 } * seconds).max(0.0);
    }
}
