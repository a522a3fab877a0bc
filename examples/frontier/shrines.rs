//! Shrines in the open country: an altar on a ring of cobbles, glowing runes, and wisps of darkness.

use std::f32::consts::TAU;

use glam::Vec2;
use kit::{
    Textures,
    isometric::WALL_HEIGHT,
    paint::{Relief, dome, hash, ramp},
};
use light2d::{
    Color, Cookie, Error, Falloff, Filter, Light, Mesh, Occluder, OccluderSet, Repeat,
    RetainedMesh, Vertex,
};

use crate::land::TO_WORLD;

/// That of the cobbles, in cells.
const RADIUS: f32 = 4.0;

pub struct Shrines {
    /// The cobbles of the whole island. Only the triangles in view cost anything.
    pub cobbles: RetainedMesh,
    middles: Vec<Vec2>,
    runes: Cookie,
}

impl Shrines {
    /// Builds one around each of some places, which are in columns and rows.
    pub fn new(
        places: &[Vec2],
        occluders: &mut OccluderSet,
        textures: &mut Textures<'_>,
    ) -> Result<Self, Error> {
        // Joined, the two bars of the cross throw no shadows on each other.
        let altar = Occluder::joined([[3.0, 1.0], [1.0, 3.0]].map(Occluder::rectangle))?
            .with_transform(TO_WORLD.to_cols_array())
            .with_height(WALL_HEIGHT);
        for &place in places {
            occluders.insert(&altar.clone().with_position(place))?;
        }

        let runes = Relief::paint([48, 48], |at| {
            let from_middle = at.distance(Vec2::splat(24.0));
            let is_rune = (17.5..21.5).contains(&from_middle) && hash(at, 3) < 0.45;
            (is_rune || (from_middle - 23.0).abs() < 0.5).then_some((0xffffff, 0.0))
        });
        Ok(Self {
            cobbles: lay_cobbles(places, textures)?,
            middles: places.iter().map(|&it| TO_WORLD.transform_point2(it)).collect(),
            runes: runes
                .with_image(Cookie::new)?
                .with_filter(Filter::Nearest)
                .with_size([144.0; 2]),
        })
    }

    /// The lights of those that are near a point.
    pub fn lights(&self, near: Vec2, seconds: f32) -> impl Iterator<Item = Light> {
        let nearby = self.middles.iter().filter(move |it| it.distance(near) < 500.0);
        nearby.flat_map(move |&middle| {
            let runes = Light::new(middle, 80.0)
                .with_falloff(Falloff::Flat)
                .with_color(Color::hex(0x9060ff))
                .with_intensity(5.0 + 1.5 * (2.0 * seconds).sin())
                .with_cookie(self.runes.clone());
            let wisp =
                |place| Light::new(place, 34.0).with_falloff(Falloff::Smooth).with_intensity(-0.45);
            wisps(middle, seconds).map(wisp).into_iter().chain([runes])
        })
    }

    /// Whether a point is on the cobbles of one.
    pub fn hold(&self, point: Vec2) -> bool {
        self.middles
            .iter()
            .any(|it| TO_WORLD.inverse().transform_vector2(point - it).length() < RADIUS)
    }

    /// Whether a wisp touches a point.
    pub fn haunt(&self, point: Vec2, seconds: f32) -> bool {
        self.middles.iter().flat_map(|&it| wisps(it, seconds)).any(|it| it.distance(point) < 8.0)
    }
}

/// Where the two wisps are that circle a shrine.
fn wisps(middle: Vec2, seconds: f32) -> [Vec2; 2] {
    [0.0, 0.5]
        .map(|turn| middle + Vec2::from_angle(0.6 * seconds + turn * TAU) * Vec2::new(56.0, 28.0))
}

/// A disc around each place, which fades into the grass.
fn lay_cobbles(places: &[Vec2], textures: &mut Textures<'_>) -> Result<RetainedMesh, Error> {
    const SPOKES: u32 = 24;
    let picture = Relief::paint([24, 12], |at| {
        let cobble = at / Vec2::new(6.0, 3.0) + Vec2::X * 0.5 * (at.y / 3.0).floor();
        let is_stone = dome((cobble.fract() - 0.5).length(), 0.52).is_some();
        let shade = hash(cobble % 4.0, 5);
        Some((if is_stone { ramp(&[0x686470, 0x787480, 0x888490], shade) } else { 0x485044 }, 0.0))
    });
    // It has no normal map, but is lit like the tiles beside it, which have.
    let material = picture
        .flat(textures)?
        .with_repeat(Repeat::new([1.0; 2]))
        .with_flat_normals(true)
        .with_wrap(0.3);

    let (mut vertices, mut indices) = (Vec::new(), Vec::new());
    for &place in places {
        let vertex = |offset: Vec2, alpha| {
            let step = TO_WORLD.transform_vector2(offset);
            Vertex::new(TO_WORLD.transform_point2(place) + step, step / Vec2::new(24.0, 12.0))
                .with_color(Color::WHITE.with_alpha(alpha))
        };
        let middle = vertices.len() as u32;
        vertices.push(vertex(Vec2::ZERO, 1.0));
        for spoke in 0..SPOKES {
            let out = Vec2::from_angle(spoke as f32 / SPOKES as f32 * TAU) * RADIUS;
            vertices.extend([vertex(0.85 * out, 1.0), vertex(out, 0.0)]);
            let [own, next] = [spoke, (spoke + 1) % SPOKES].map(|it| middle + 1 + 2 * it);
            indices.extend([middle, own, next, own, own + 1, next, next, own + 1, next + 1]);
        }
    }
    RetainedMesh::new(&Mesh::new(material, &vertices, &indices))
}
