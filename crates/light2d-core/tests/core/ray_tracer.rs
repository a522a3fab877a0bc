//! Visibility by casting rays in double precision. It shares no code or method with the core.

use std::{f64::consts::PI, sync::LazyLock};

use glam::{Affine2, DVec2, Vec2};
use light2d_core::{Color, Light, Occluder, Sun, Surface};

const RAYS: usize = 256;
const SUN_DISTANCE: f64 = 1e8;

/// Offsets that split a unit disc into strips of equal area.
static OFFSETS: LazyLock<[f64; RAYS]> = LazyLock::new(|| {
    std::array::from_fn(|ray| {
        let area = |u: f64| 0.5 + (u * (1.0 - u * u).sqrt() + u.asin()) / PI;
        (1..40).fold(0.0, |u, step| {
            u + 0.5_f64.powi(step).copysign((ray as f64 + 0.5) / RAYS as f64 - area(u))
        })
    })
});

pub struct RayTracer<'a> {
    /// Each occluder, and its edges with a solid's inside on their left.
    shapes: Vec<(&'a Occluder, Vec<[DVec2; 2]>)>,
}

fn wide(point: [f32; 2]) -> DVec2 {
    Vec2::from(point).as_dvec2()
}

fn counts(occluder: &Occluder, layers: u32, owners: [u32; 2]) -> bool {
    occluder.layers & layers != 0 && (occluder.owner == 0 || !owners.contains(&occluder.owner))
}

impl<'a> RayTracer<'a> {
    pub fn new(occluders: &'a [Occluder]) -> Self {
        let edges = |occluder: &Occluder| {
            let position = Vec2::from(occluder.position).as_dvec2();
            let transform = Affine2::from_cols_array(&occluder.transform).as_daffine2()
                * glam::DAffine2::from_angle_translation(occluder.rotation.into(), position);
            let path = occluder.paths().next().unwrap();
            let mut points: Vec<_> =
                path.iter().map(|&it| transform.transform_point2(wide(it))).collect();
            if occluder.is_solid() {
                points.push(points[0]);
                if points.windows(2).map(|pair| pair[0].perp_dot(pair[1])).sum::<f64>() < 0.0 {
                    points.reverse();
                }
            }
            points.windows(2).map(|pair| [pair[0], pair[1]]).collect()
        };
        Self { shapes: occluders.iter().map(|occluder| (occluder, edges(occluder))).collect() }
    }

    /// The share of a light's red that reaches a surface.
    pub fn light(&self, light: &Light, surface: &Surface) -> f32 {
        let (at, mut radius) = (wide(light.position), f64::from(light.source_radius));
        for (occluder, edges) in &self.shapes {
            if counts(occluder, light.shadow_layers, [light.owner; 2])
                && occluder.height >= light.height
                && occluder.tint == Color::BLACK
            {
                for &[a, b] in edges {
                    let share = ((at - a).dot(b - a) / (b - a).length_squared()).clamp(0.0, 1.0);
                    radius = radius.min(at.distance(a.lerp(b, share)));
                }
            }
        }
        let source = (at - wide(surface.position), radius, light.height.into());
        self.cast(source, light.shadow_layers, light.owner, surface)
    }

    pub fn sun(&self, sun: &Sun, surface: &Surface) -> f32 {
        let toward = -DVec2::from_angle(sun.direction.into()) * SUN_DISTANCE;
        let [radius, height] = [sun.source_angle / 2.0, sun.elevation]
            .map(|angle| f64::from(angle).tan() * SUN_DISTANCE);
        self.cast((toward, radius, height), sun.shadow_layers, sun.owner, surface)
    }

    /// A source is its offset from the surface, its radius and its height.
    fn cast(&self, source: (DVec2, f64, f64), layers: u32, owner: u32, surface: &Surface) -> f32 {
        let ((toward, radius, height), from) = (source, wide(surface.position));
        let across = toward.normalize().perp();
        let mut passed = [1.0; RAYS];
        for (occluder, edges) in &self.shapes {
            if !counts(occluder, layers & surface.shadow_layers, [owner, surface.owner]) {
                continue;
            }
            let mut inside = false;
            for (a, b) in edges.iter().map(|&[a, b]| (a - from, b - from)) {
                inside ^= (a.y > 0.0) != (b.y > 0.0) && (a.perp_dot(b) > 0.0) == (b.y > a.y);
                let entering = occluder.is_solid() && a.perp_dot(b) >= 0.0;
                let (x, y) = (a.dot(across), b.dot(across));
                if (entering && !occluder.self_shadow) || x.min(y) > radius || x.max(y) < -radius {
                    continue;
                }
                for (offset, passed) in OFFSETS.iter().zip(&mut passed) {
                    let ray = toward + across * (offset * radius);
                    let t = a.perp_dot(b - a) / ray.perp_dot(b - a);
                    let s = a.perp_dot(ray) / ray.perp_dot(b - a);
                    let low =
                        f64::from(surface.height) * (1.0 - t) + t * height < occluder.height.into();
                    if t > 0.0 && t < 1.0 && (0.0..=1.0).contains(&s) && low {
                        *passed *= occluder.tint.r;
                    }
                }
            }
            if inside && occluder.is_solid() && occluder.self_shadow {
                return 0.0;
            }
        }
        passed.iter().sum::<f32>() / RAYS as f32
    }
}
