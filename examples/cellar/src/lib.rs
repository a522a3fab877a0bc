//! The scene that each host example draws in its own way: barrels on flagstones, seen from above.
//!
//! Its world is 1280 × 720, with the origin in the middle and y up.

use glam::{Vec2, Vec3};
use light2d::{Color, Cone, Light, Lighting, Occluder};

/// The size of the atlas, which has a flagstone on the left and a barrel on the right.
pub const ATLAS_SIZE: [u32; 2] = [2 * CELL, CELL];
const CELL: u32 = 80;
const BARRELS: [[f32; 2]; 7] = [
    [-420.0, 130.0],
    [-340.0, 170.0],
    [-150.0, -170.0],
    [0.0, 20.0],
    [190.0, 210.0],
    [330.0, -110.0],
    [410.0, -160.0],
];

/// A square of the atlas, at one world unit for each texel.
#[derive(Clone, Copy, Debug)]
pub struct Quad {
    /// Its middle.
    pub center: [f32; 2],
    /// Its x, y, width and height in the atlas, from the top left.
    pub region: [u32; 4],
}

/// All that is drawn, back to front.
pub fn quads() -> impl Iterator<Item = Quad> {
    let stone = |index: i16| Quad {
        center: [index % 17 * 80 - 680 + index / 17 % 2 * 40, index / 17 * 80 - 320].map(f32::from),
        region: [0, 0, CELL, CELL],
    };
    (0..17 * 9)
        .map(stone)
        .chain(BARRELS.map(|center| Quad { center, region: [CELL, 0, CELL, CELL] }))
}

/// Two triangles for each quad. A vertex is a world point and then its UV in the atlas.
pub fn triangles() -> Vec<[f32; 4]> {
    let corners = [[0, 0], [0, 1], [1, 1], [0, 0], [1, 1], [1, 0]];
    let vertices = |Quad { center: [x, y], region }| {
        corners.map(|corner: [u32; 2]| {
            let [right, down] = corner.map(|side| (side as f32 - 0.5) * CELL as f32);
            let uv =
                |axis: usize| (region[axis] + corner[axis] * CELL) as f32 / ATLAS_SIZE[axis] as f32;
            [x + right, y - down, uv(0), uv(1)]
        })
    };
    quads().flat_map(vertices).collect()
}

/// The atlas's sRGB colours with straight alpha, and its normals with the same alpha.
pub fn atlas() -> [Vec<u8>; 2] {
    let texel = |index: u32| {
        let (x, y) = (index % ATLAS_SIZE[0], index / ATLAS_SIZE[0]);
        let at = Vec2::new((x % CELL) as f32, (CELL - 1 - y) as f32) + 0.5 - CELL as f32 / 2.0;
        let paint = if x < CELL { flagstone } else { barrel };
        let slope = |axis: Vec2| paint(at + 0.5 * axis).1 - paint(at - 0.5 * axis).1;
        let normal = Vec3::new(-slope(Vec2::X), -slope(Vec2::Y), 1.0).normalize();
        let alpha = if x < CELL { 1.0 } else { 36.5 - at.length() };
        [paint(at).0, normal * 0.5 + 0.5]
            .map(|rgb| (rgb.extend(alpha) * 255.0 + 0.5).to_array().map(|it| it as u8))
    };
    [0, 1].map(|map| (0..ATLAS_SIZE[0] * CELL).flat_map(|index| texel(index)[map]).collect())
}

/// Smooth ripples from −1 to 1.
fn grain(at: Vec2) -> f32 {
    let wave = |phase: f32| Vec2::from_angle(phase).y;
    wave(at.x + 1.7 * wave(0.8 * at.y)) * wave(1.3 * at.y + 1.9 * wave(0.6 * at.x))
}

/// A colour and a height.
fn flagstone(at: Vec2) -> (Vec3, f32) {
    let inset = 39.0 - (at.abs() - 30.0).max(Vec2::ZERO).length() - 30.0;
    let bevel = (inset / 5.0).clamp(0.0, 1.0);
    let rough = grain(at / 7.0) + 0.35 * grain(at / 2.3);
    (
        Vec3::new(0.68, 0.66, 0.63) * (0.5 + 0.5 * bevel + 0.025 * rough),
        3.5 * bevel * (2.0 - bevel) + 0.45 * rough,
    )
}

fn barrel(at: Vec2) -> (Vec3, f32) {
    let hoop = (at.length() - 32.0) / 4.5;
    if hoop > -1.0 {
        return (Vec3::new(0.52, 0.53, 0.57), 3.0 * (1.0 - hoop * hoop));
    }
    let seam = (6.5 - ((at.x + 65.0) % 13.0 - 6.5).abs()).min(1.5) / 1.5;
    let fibre = grain(at / Vec2::new(1.1, 9.0));
    (Vec3::new(0.72, 0.5, 0.3) * (0.5 + 0.5 * seam + 0.06 * fibre), seam + 0.1 * fibre)
}

/// The lights and occluders of one moment.
#[derive(Clone, Debug)]
pub struct Cellar {
    /// Two lanterns and a beam.
    pub lights: Vec<Light>,
    /// The barrels.
    pub occluders: Vec<Occluder>,
}

impl Cellar {
    /// Light that reaches everywhere.
    pub const AMBIENT: Color = Color::rgb(0.012, 0.015, 0.028);

    /// The scene at some time.
    pub fn at(seconds: f32) -> Self {
        let lamp = |middle: [f32; 2], pace: f32, color| {
            let position = Vec2::from(middle) + 70.0 * Vec2::from_angle(pace * seconds);
            let light = Light::new(position, 560.0).with_color(Color::hex(color)).with_height(90.0);
            light
                .with_intensity(3.2)
                .with_half_radius(0.3)
                .with_shadows(true)
                .with_source_radius(12.0)
        };
        let beam = Cone::new(-1.7 + 0.5 * Vec2::from_angle(0.6 * seconds).y, 0.3, 0.7);
        Self {
            lights: vec![
                lamp([-240.0, 10.0], 0.8, 0xffb060),
                lamp([210.0, -20.0], -0.6, 0x70b0ff),
                lamp([40.0, 300.0], 0.0, 0xc0ffb0).with_cone(beam).with_half_radius(0.6),
            ],
            occluders: BARRELS.map(|center| Occluder::circle(36.0).with_position(center)).into(),
        }
    }

    /// For lighting with no normals, which would have slanted and so dimmed the light.
    #[must_use]
    pub fn dimmed(mut self) -> Self {
        self.lights.iter_mut().for_each(|light| light.intensity *= 0.3);
        self
    }

    /// As light2d takes it.
    pub fn lighting(&self) -> Lighting<'_> {
        Lighting::new(&self.lights).with_occluders(&self.occluders).with_ambient(Self::AMBIENT)
    }
}
