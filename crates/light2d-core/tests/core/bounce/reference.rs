//! Random scenes against a ray tracer that has no probes, no patches and no tree.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine2, Vec2, Vec3};
use light2d_core::{Bounce, Camera, Color, Light, Lighting, Occluder, Probe, Surface};

use super::bounce_of;
use crate::{random::Random, rgb};

const RAYS: u16 = 720;

/// A side of an edge, which stops the rays from its right.
struct Side {
    ends: [Vec2; 2],
    albedo: Vec3,
    emission: Vec3,
}

struct Tracer<'a> {
    bounce: Bounce,
    sides: Vec<Side>,
    /// The outline of each solid that has a `light_depth`, and that depth.
    murky: Vec<(Vec<[Vec2; 2]>, f32)>,
    /// It answers for direct light, which has tests of its own.
    probe: Probe<'a>,
    /// The middle of the view, and half of the size of its bounds.
    view: [Vec2; 2],
}

fn vector(color: Color) -> Vec3 {
    rgb(color).into()
}

/// A solid's run anticlockwise.
fn edges_of(occluder: &Occluder) -> Vec<[Vec2; 2]> {
    let to_world = Affine2::from_cols_array(&occluder.to_world());
    let mut points: Vec<_> =
        occluder.paths().flatten().map(|&it| to_world.transform_point2(it.into())).collect();
    if occluder.is_solid() {
        points.push(points[0]);
        if points.windows(2).map(|it| it[0].perp_dot(it[1])).sum::<f32>() < 0.0 {
            points.reverse();
        }
    }
    points.windows(2).map(|it| [it[0], it[1]]).collect()
}

/// How far along a ray it crosses an edge from the right.
fn crossing([a, b]: [Vec2; 2], start: Vec2, way: Vec2) -> Option<f32> {
    let [a, b] = [a - start, b - start];
    let [left, right] = [way.perp_dot(a), way.perp_dot(b)];
    Some(a.perp_dot(b) / (right - left)).filter(|&it| left > 0.0 && right <= 0.0 && it > 0.0)
}

impl<'a> Tracer<'a> {
    fn new(lighting: &Lighting<'a>, camera: &Camera) -> Self {
        let (bounce, mut sides, mut murky) = (lighting.bounce.unwrap(), Vec::new(), Vec::new());
        for occluder in lighting.occluders {
            let (albedo, emission) =
                (vector(occluder.albedo.unwrap_or(bounce.albedo)), vector(occluder.emission));
            let inner = if occluder.is_solid() { Vec3::ZERO } else { albedo };
            for [a, b] in edges_of(occluder) {
                sides.push(Side { ends: [a, b], albedo, emission });
                if !occluder.is_solid() || occluder.self_shadow || emission != Vec3::ZERO {
                    sides.push(Side { ends: [b, a], albedo: inner, emission });
                }
            }
            murky.extend(
                occluder
                    .light_depth
                    .is_finite()
                    .then(|| (edges_of(occluder), occluder.light_depth)),
            );
        }
        let [width, height] = camera.size_in_pixels.map(|it| it as f32);
        let center = Vec2::from(camera.center);
        let half = [[0.0, 0.0], [width, 0.0], [0.0, height]]
            .map(|it| (Vec2::from(camera.pixel_to_world(it)) - center).abs());
        Self {
            bounce,
            sides,
            murky,
            probe: Probe::new(lighting),
            view: [center, half[0].max(half[1]).max(half[2])],
        }
    }

    fn window(&self, point: Vec2) -> f32 {
        let outside = ((point - self.view[0]).abs() - self.view[1]).max_element();
        let share = (1.0 - outside / self.bounce.margin.unwrap()).clamp(0.0, 1.0);
        share * share * (3.0 - 2.0 * share)
    }

    fn direct(&self, surface: &Surface) -> Vec3 {
        vector(self.probe.light_at(surface)) * self.window(surface.position.into())
    }

    /// What one ray brings. `chance` picks its one sample of the floor.
    fn ray(&self, start: Vec2, way: Vec2, chance: f32) -> Vec3 {
        let (mut extinction, mut exit) = (0.0, f32::INFINITY);
        for (edges, depth) in &self.murky {
            let exits = edges.iter().filter_map(|&[a, b]| crossing([b, a], start, way));
            let entries = edges.iter().filter_map(|&it| crossing(it, start, way));
            if exits.clone().count() > entries.count() {
                (extinction, exit) = (extinction + 3.0 / depth, exits.fold(exit, f32::min));
            }
        }
        let murk = |distance: f32| {
            if extinction > 0.0 { (-extinction * distance.min(exit)).exp() } else { 1.0 }
        };
        let hits =
            self.sides.iter().filter_map(|side| Some((crossing(side.ends, start, way)?, side)));
        let hit = hits.min_by(|one, other| one.0.total_cmp(&other.0));
        let distance = hit.map_or(f32::INFINITY, |it| it.0);
        let fade = (-distance / self.bounce.reach).exp();
        let end = hit.map_or(vector(self.bounce.sky), |(_, side)| {
            let normal = -(side.ends[1] - side.ends[0]).perp().normalize();
            let point = start + way * distance + normal / 64.0;
            let direct = self.direct(&Surface::new(point).with_normal(normal.extend(0.0)));
            (side.emission * self.window(point) + side.albedo * direct) * fade
        });
        let sampled = -self.bounce.reach * (1.0 - chance * (1.0 - fade)).ln();
        let floor = vector(self.bounce.floor) * self.direct(&Surface::new(start + way * sampled));
        end * murk(distance) + floor * (1.0 - fade) * murk(sampled)
    }

    fn received(&self, point: Vec2, tilt: Vec2) -> Vec3 {
        let weighted = (0..RAYS).map(f32::from).map(|index| {
            let way = Vec2::from_angle((index + 0.3) * TAU / f32::from(RAYS));
            self.ray(point, way, (index * 0.618_034).fract()) * (1.0 + FRAC_PI_2 * tilt.dot(way))
        });
        (weighted.sum::<Vec3>() / f32::from(RAYS)).max(Vec3::ZERO)
    }
}

fn color(random: &mut Random, most: f32) -> Color {
    [(); 3].map(|()| random.between(0.0, most)).into()
}

fn occluder(random: &mut Random) -> Occluder {
    let corners = random.0.usize(3..8);
    let mut occluder = match random.0.u32(..4) {
        0 => Occluder::polyline([random.point(25.0), random.point(25.0), random.point(25.0)]),
        1 => Occluder::polyline([random.point(20.0), random.point(2000.0)]),
        _ => Occluder::polygon(random.star(corners, [6.0, 14.0])),
    };
    match random.0.u32(..6) {
        0 => occluder.emission = color(random, 2.0),
        1 if occluder.is_solid() => occluder.self_shadow = true,
        2 if occluder.is_solid() => occluder.light_depth = random.between(10.0, 40.0),
        _ => {}
    }
    occluder.albedo = random.0.bool().then(|| color(random, 1.0));
    occluder.with_position(random.point(40.0)).with_height(random.between(1.0, 80.0))
}

#[test]
fn random_scenes_match_a_ray_tracer() {
    let mut errors = Vec::new();
    for seed in 0..16 {
        let random = &mut Random::new(seed);
        let occluders: Vec<_> = (0..7).map(|_| occluder(random)).collect();
        let lights = [(); 2].map(|()| {
            Light::new(random.point(45.0), 90.0).with_shadows(true).with_source_radius(2.0)
        });
        let [sky, floor] =
            [(); 2].map(|()| if random.0.bool() { color(random, 0.5) } else { Color::BLACK });
        let bounce = Bounce::new(random.between(20.0, 150.0))
            .with_cell(1.0)
            .with_margin(random.between(8.0, 20.0));
        let lighting = Lighting::new(&lights)
            .with_occluders(&occluders)
            .with_bounce(bounce.with_sky(sky).with_floor(floor));
        let camera = random.camera([64, 48]).with_zoom(1.0);
        let (light, tracer) =
            (bounce_of(&camera, &lighting, |_| ()), Tracer::new(&lighting, &camera));

        let (mut wrong, mut all) = (0.0, 0.0);
        for _ in 0..24 {
            let point =
                camera.pixel_to_world([random.between(0.0, 64.0), random.between(0.0, 48.0)]);
            let normal = random.point(1.0).extend(0.7).normalize();
            let found = vector(light.at(&Surface::new(point).with_normal(normal)).unwrap());
            let right = tracer.received(point.into(), normal.truncate());
            (wrong, all) = (wrong + (found - right).abs().element_sum(), all + right.element_sum());
        }
        errors.push(wrong / all);
    }
    assert!(errors.iter().all(|&it| it < 0.06), "{errors:?}");
    assert!(errors.iter().sum::<f32>() < 0.025 * errors.len() as f32, "{errors:?}");
}
