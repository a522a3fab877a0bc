//! The people and the glowing things that more than one example has.

use glam::Vec2;
use light2d::{Color, Error, Image, Material, Sprite};

use crate::{
    Textures,
    paint::{Relief, noise, ramp},
};

const BODY: [&str; 19] = [
    ".....hhhh.....",
    "...hhHHHHhh...",
    "..hHHHHHHHHh..",
    "..hHHHHHHHHh..",
    ".hHHhhhhhhHHh.",
    ".hHhssssssshh.",
    ".hHhssesssesh.",
    ".hHhssesssesh.",
    "..hHhSsssssh..",
    "..hhHHhhhhhh..",
    ".hHHHHHggHHHh.",
    ".hHHhttttthHh.",
    "hHHHhttttthHss",
    "hHHHhttttthhss",
    "hHsshbbggbh...",
    "hHsshttttth...",
    "hHHHhttttth...",
    ".hHHhTTTTTh...",
    ".hhhhTTTTTh...",
];
const LEGS: [[&str; 3]; 3] = [
    ["....ll..ll....", "....bb..bb....", "....bbb.bbb..."],
    ["...ll....ll...", "..bbb....bbb..", "..bb.....bbb.."],
    [".....llll.....", ".....bbbbb....", ".....bbb......"],
];

/// A hooded walker, 14 × 22 pixels, who faces right.
#[derive(Clone, Copy, Debug)]
pub struct Walker([Material; 3]);

impl Walker {
    /// One in a cloak of a dark and a light colour.
    pub fn new(cloak: [u32; 2], textures: &mut Textures<'_>) -> Result<Self, Error> {
        let [stand, stride, pass] = Self::poses(cloak).map(|pose| pose.material(textures));
        Ok(Self([stand?, stride?, pass?]))
    }

    /// Its pictures as it stands, strides and passes one leg by the other.
    pub fn poses([dark, light]: [u32; 2]) -> [Relief; 3] {
        let palette = [
            (b'h', dark),
            (b'H', light),
            (b's', 0xf2c29b),
            (b'S', 0xcf9470),
            (b'e', 0x2b2233),
            (b't', 0x8a93a8),
            (b'T', 0x646c84),
            (b'g', 0xf0c850),
            (b'b', 0x5a3a28),
            (b'l', 0x4a4a62),
        ];
        LEGS.map(|legs| Relief::drawn(&[&BODY[..], &legs].concat(), &palette))
    }

    /// The walker with its feet at `position`, after walking this far since it last stood still.
    pub fn sprite(&self, position: Vec2, walked: f32, faces_left: bool) -> Sprite {
        let pose = if walked > 0.0 { 1 + (walked / 8.0) as usize % 2 } else { 0 };
        Sprite::new(self.0[pose].with_wrap(0.8), position)
            .with_anchor([0.5, 1.0])
            .with_flip_x(faces_left)
    }
}

/// Flames and haloes. They are unlit, since they give light and do not take it.
#[derive(Clone, Copy, Debug)]
pub struct Glow {
    flames: Material,
    halo: Material,
}

impl Glow {
    const FLAMES: u32 = 8;

    /// Makes their textures.
    pub fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let flames = Relief::paint([16 * Self::FLAMES as i32, 24], |at| {
            let (phase, x, rise) = ((at.x / 16.0).floor(), at.x % 16.0 - 8.0, 1.0 - at.y / 24.0);
            let lick = noise(Vec2::new(x / 2.5 + 9.0, at.y / 5.0 + phase * 0.9), 3) - 0.5;
            let width = 15.0 * rise.sqrt() * (1.0 - rise).powf(1.1);
            let heat = (width - (x + 7.0 * lick * rise).abs()) / 6.0 + 0.9 * lick * rise;
            (heat > 0.05).then(|| (ramp(&[0xe8502a, 0xff9230, 0xffd060, 0xfff6c8], heat), 0.0))
        });
        let halo: Vec<u8> = (0..32 * 32)
            .map(|index| {
                (Vec2::new((index % 32) as f32, (index / 32) as f32) - 15.5).length() / 16.0
            })
            .flat_map(|distance| [255, 255, 255, (255.0 * (1.0 - distance).max(0.0).powi(3)) as u8])
            .collect();
        let halo = Material::from(textures(&Image::color([32, 32], &halo))?);
        Ok(Self { flames: flames.flat(textures)?.with_lit(false), halo: halo.with_lit(false) })
    }

    /// A flame that rises `height` from `base`.
    pub fn flame(&self, base: Vec2, height: f32, seconds: f32) -> Sprite {
        let phase = (seconds * 10.0) as u32 % Self::FLAMES;
        let flame = Sprite::new(self.flames.with_region([16 * phase, 0, 16, 24]), base);
        flame.with_anchor([0.5, 1.0]).with_size([height * 16.0 / 24.0, height])
    }

    /// A soft disc of colour.
    pub fn halo(&self, middle: Vec2, radius: f32, color: Color) -> Sprite {
        Sprite::new(self.halo, middle).with_size([2.0 * radius; 2]).with_color(color)
    }
}

/// A cluster of crystals, 22 × 24 pixels, in colours from dark to bright.
pub fn crystals(colors: [u32; 4]) -> Relief {
    // Each one's lean, length and half-width, from the front.
    let shards = [(0.75, 11.0, 2.4), (-0.6, 14.0, 2.8), (0.08, 23.0, 3.8)];
    Relief::paint([22, 24], |at| {
        shards.into_iter().find_map(|(lean, length, width): (f32, f32, f32)| {
            let local = Vec2::from_angle(-lean).rotate(at - Vec2::new(11.0 + 3.0 * lean, 24.0));
            let room = width.min((length + local.y) * 0.7) - local.x.abs();
            let shade = 0.25 - 0.45 * local.y / length + if local.x < 0.0 { 0.3 } else { 0.0 };
            (room > 0.0).then(|| (ramp(&colors, shade), room))
        })
    })
}
