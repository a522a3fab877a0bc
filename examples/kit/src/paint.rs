//! Makes pixel art, and its normal maps, out of functions.

use glam::{IVec2, UVec2, Vec2, Vec3};
use light2d::{AtlasFrame, Error, Filter, Image, Material};

use crate::Textures;

/// A painted pixel: its sRGB code, and how far it stands out, in pixels.
pub type Dot = (u32, f32);

/// A picture in relief.
#[derive(Debug)]
pub struct Relief {
    size: IVec2,
    dots: Vec<Option<Dot>>,
}

impl Relief {
    /// Asks `paint` for the middle of each pixel, from the top left.
    pub fn paint(size: [i32; 2], paint: impl Fn(Vec2) -> Option<Dot>) -> Self {
        let middle = |index| IVec2::new(index % size[0], index / size[0]).as_vec2() + 0.5;
        Self {
            size: size.into(),
            dots: (0..size[0] * size[1]).map(|it| paint(middle(it))).collect(),
        }
    }

    /// A drawing in letters, puffed up from its outline. A letter with no colour is see-through.
    pub fn drawn(rows: &[&str], palette: &[(u8, u32)]) -> Self {
        let color = |at: IVec2| {
            let letter = rows.get(at.y as usize)?.as_bytes().get(at.x as usize)?;
            palette.iter().find(|(key, _)| key == letter).map(|&(_, color)| color)
        };
        Self::paint([rows[0].len() as i32, rows.len() as i32], |at| {
            let around = (-3..=3).flat_map(|x| (-3..=3).map(move |y| IVec2::new(x, y)));
            let outside = around.filter(|&step| color(at.as_ivec2() + step).is_none());
            let inset = outside.map(|step| step.as_vec2().length()).fold(4.0, f32::min);
            Some((color(at.as_ivec2())?, 1.6 * inset.sqrt()))
        })
    }

    /// Darkens the pixels on its border, so that it reads against a busy background.
    #[must_use]
    pub fn outlined(self) -> Self {
        Self::paint(self.size.into(), |at| {
            let (color, height) = self.dot(at)?;
            let inner = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]
                .iter()
                .all(|step| self.dot(at + step).is_some());
            Some((if inner { color } else { color >> 1 & 0x7f7f7f }, height))
        })
    }

    /// An atlas of some pictures in a row, with their clear borders trimmed off, and the frame of each.
    pub fn pack(pictures: &[Self]) -> (Self, Vec<AtlasFrame>) {
        let (mut frames, mut size) = (Vec::new(), IVec2::ZERO);
        for picture in pictures {
            let places = (0..picture.dots.len() as i32)
                .map(|it| IVec2::new(it % picture.size.x, it / picture.size.x));
            let painted = places.filter(|it| picture.dot(it.as_vec2()).is_some());
            let (first, end) = painted.fold((picture.size, IVec2::ZERO), |(first, end), it| {
                (first.min(it), end.max(it + 1))
            });
            let kept = (end - first).as_uvec2();
            frames.push(
                AtlasFrame::new([size.x as u32, 0, kept.x, kept.y])
                    .with_trim(first.as_uvec2(), picture.size.as_uvec2()),
            );
            size = IVec2::new(size.x + kept.x as i32 + 1, size.y.max(kept.y as i32));
        }
        let atlas = Self::paint(size.into(), |at| {
            let (frame, picture) =
                frames.iter().zip(pictures).rfind(|(it, _)| it.region[0] as f32 <= at.x)?;
            picture.dot(at + UVec2::from(frame.offset).as_vec2() - Vec2::X * frame.region[0] as f32)
        });
        (atlas, frames)
    }

    /// The pixel that holds a point, if it is painted.
    pub fn dot(&self, at: Vec2) -> Option<Dot> {
        let at = at.floor().as_ivec2();
        let inside = at.cmpge(IVec2::ZERO).all() && at.cmplt(self.size).all();
        inside.then(|| self.dots[(at.y * self.size.x + at.x) as usize])?
    }

    /// Lends its colours as an image.
    pub fn with_image<T>(&self, borrow: impl FnOnce(&Image<'_>) -> T) -> T {
        let rgba = |dot: &Option<Dot>| dot.map_or(0, |(color, _)| color << 8 | 0xff).to_be_bytes();
        let bytes: Vec<u8> = self.dots.iter().flat_map(rgba).collect();
        borrow(&Image::color(self.size.as_uvec2(), &bytes))
    }

    /// A material of its colours alone.
    pub fn flat(&self, textures: &mut Textures<'_>) -> Result<Material, Error> {
        Ok(Material::from(self.with_image(textures)?).with_filter(Filter::Nearest))
    }

    /// A material of its colours and normals.
    pub fn material(&self, textures: &mut Textures<'_>) -> Result<Material, Error> {
        let normal = |index: i32| {
            let at = IVec2::new(index % self.size.x, index / self.size.x).as_vec2();
            let own = self.dot(at).map_or(0.0, |dot| dot.1);
            let rise = |step: Vec2| self.dot(at + step).map(|dot| dot.1 - own);
            let slope = |axis: Vec2| match (rise(axis), rise(-axis)) {
                (Some(ahead), Some(behind)) => (ahead - behind) / 2.0,
                (ahead, behind) => ahead.unwrap_or(0.0) - behind.unwrap_or(0.0),
            };
            // Rows run down, and green points up.
            let normal = Vec3::new(-slope(Vec2::X), slope(Vec2::Y), 1.0).normalize();
            (normal * 127.5 + 128.0).extend(255.0).to_array().map(|channel| channel as u8)
        };
        let bytes: Vec<u8> = (0..self.size.element_product()).flat_map(normal).collect();
        let normal_map = textures(&Image::normal_map(self.size.as_uvec2(), &bytes))?;
        Ok(self.flat(textures)?.with_normal_map(normal_map))
    }
}

/// A repeatable number from 0 to 1 for the unit square that holds a point.
pub fn hash(at: Vec2, seed: u32) -> f32 {
    let [x, y] = at.floor().as_ivec2().as_uvec2().into();
    let mut bits =
        x.wrapping_mul(0x9e37_79b1) ^ y.wrapping_mul(0x85eb_ca6b) ^ seed.wrapping_mul(0x27d4_eb2f);
    for _ in 0..2 {
        bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / 16_777_216.0
}

/// Smooth noise from 0 to 1, with bumps about a unit wide.
pub fn noise(at: Vec2, seed: u32) -> f32 {
    let blend = (at - at.floor()).map(|t| t * t * (3.0 - 2.0 * t));
    let [top, bottom] = [at, at + Vec2::Y]
        .map(|left| hash(left, seed) * (1.0 - blend.x) + hash(left + Vec2::X, seed) * blend.x);
    top * (1.0 - blend.y) + bottom * blend.y
}

/// One of a field of stones about a unit wide.
#[derive(Clone, Copy, Debug)]
pub struct Stone {
    /// Its middle.
    pub middle: Vec2,
    /// How far the point is from its border.
    pub inset: f32,
    /// A number from 0 to 1 of its own.
    pub shade: f32,
}

/// The stone that holds a point.
pub fn stone(at: Vec2, seed: u32) -> Stone {
    let mut middles: [Vec2; 9] = std::array::from_fn(|index| {
        let cell = at.floor() + Vec2::new((index % 3) as f32, (index / 3) as f32) - 1.0;
        cell + 0.15 + 0.7 * Vec2::new(hash(cell, seed), hash(cell, seed + 1))
    });
    middles.sort_by(|a, b| a.distance_squared(at).total_cmp(&b.distance_squared(at)));
    let middle = middles[0];
    let to_border = |other: &Vec2| (at - middle.midpoint(*other)).dot((middle - other).normalize());
    let inset = middles[1..].iter().map(to_border).fold(1.0, f32::min);
    Stone { middle, inset, shade: hash(middle, seed + 2) }
}

/// The colour `share` of the way along a ramp.
pub fn ramp(colors: &[u32], share: f32) -> u32 {
    colors[((share * colors.len() as f32) as usize).min(colors.len() - 1)]
}

/// The height of a ball, or a cylinder, at some distance from its middle, if that is on it.
pub fn dome(distance: f32, radius: f32) -> Option<f32> {
    (distance.abs() < radius).then(|| (radius * radius - distance * distance).sqrt())
}
