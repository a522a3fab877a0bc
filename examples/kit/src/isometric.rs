//! Isometric art on diamonds of 32 × 16 pixels, for the example `frontier` and the gallery.

use glam::Vec2;

use crate::paint::{Dot, Relief, dome, hash, noise, ramp, stone};

/// The width and height of a diamond.
pub const CELL: [u32; 2] = [32, 16];
/// The height of a block's faces.
pub const WALL_HEIGHT: f32 = 24.0;
/// The size of a block's picture.
pub const BLOCK: [u32; 2] = [32, 40];
/// How many pictures there are of each kind of ground, and of blocks.
pub const VARIANTS: u32 = 4;

/// The kinds of ground, in the order of their rows in [`ground`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    /// Grass, with a few flowers.
    Grass,
    /// Sand.
    Sand,
    /// Paving stones.
    Paving,
    /// Shallow water. Its pictures are the frames of an animation.
    Shallows,
}

/// Where a pixel of a diamond is on the ground, from 0 to 1 along its columns and its rows.
fn on_diamond(at: Vec2) -> Option<Vec2> {
    let (across, down) = (at.x / 32.0 - 0.5, at.y / 16.0);
    Some(Vec2::new(down + across, down - across))
        .filter(|it| it.min_element() >= 0.0 && it.max_element() < 1.0)
}

/// A row of [`VARIANTS`] diamonds for each kind of [`Ground`].
pub fn ground() -> Relief {
    let cell = Vec2::new(32.0, 16.0);
    Relief::paint([32 * VARIANTS as i32, 64], |at| {
        let (place, variant) = (on_diamond(at % cell)?, (at.x / cell.x).floor());
        match (at.y / cell.y) as u32 {
            0 if variant == 3.0 && hash(at, 9) > 0.975 => Some((0xf4e8a0, 1.0)),
            0 => {
                let blades = 0.6 * noise(at / Vec2::new(1.5, 2.5), 1) + 0.4 * noise(at / 7.0, 2);
                Some((ramp(&[0x4c7c44, 0x58884a, 0x629450, 0x70a058], blades), 0.7 * blades))
            }
            1 => Some((
                ramp(&[0xc8b484, 0xd4c090, 0xdcca9c], noise(at / Vec2::new(4.0, 1.5), 3)),
                0.3 * noise(at / 3.0, 4),
            )),
            2 => {
                let inset = (0.5 - ((place * 2.0).fract() - 0.5).abs()).min_element();
                let slab =
                    ramp(&[0x989088, 0xa49c94, 0xb0a89c], hash(place * 2.0 + 2.0 * variant, 5));
                Some(if inset < 0.07 {
                    (0x706a66, 0.0)
                } else {
                    (slab, 0.6 + 0.25 * noise(at / 2.0, 6))
                })
            }
            _ => {
                let wave = ((place.x + place.y + variant / 4.0) * std::f32::consts::TAU
                    + (place.x * std::f32::consts::TAU).sin())
                .sin();
                Some((
                    ramp(&[0x4c8ca4, 0x5496ac, 0x5496ac, 0x68a8b8], 0.5 + 0.5 * wave),
                    0.4 * wave,
                ))
            }
        }
    })
}

/// A row of [`VARIANTS`] blocks of masonry.
pub fn blocks() -> Relief {
    Relief::paint([32 * VARIANTS as i32, 40], |at| {
        let local = Vec2::new(at.x % 32.0, at.y);
        if on_diamond(local).is_some() {
            let cap = stone(at / Vec2::new(9.0, 4.5), 7);
            return Some((
                ramp(&[0xb0a898, 0xbcb4a4, 0xc8c0b0], cap.shade),
                3.0 * cap.inset.min(0.2),
            ));
        }
        let rise = 40.0 - (local.x - 16.0).abs() / 2.0 - local.y;
        let course = Vec2::new(at.x / 8.0 + 0.5 * (rise / 6.0).floor(), rise / 6.0);
        let is_mortar = course.fract().x < 0.13 || course.fract().y < 0.17;
        let brick = (
            ramp(&[0xa89888, 0xb8a894, 0xc4b4a0], hash(course, 8)),
            0.7 + 0.3 * noise(at / 2.0, 2),
        );
        // It reaches just past its foot line, or the ground within the block would show between the steps.
        (-0.8..=WALL_HEIGHT + 0.5).contains(&rise).then_some(if is_mortar {
            (0x786c64, 0.0)
        } else {
            brick
        })
    })
}

/// A heap of broken stones, as large as a diamond.
pub fn rubble() -> Relief {
    Relief::paint([32, 16], |at| {
        let piece = stone(at / Vec2::new(5.0, 3.0), 11);
        let is_stone = piece.inset > 0.12
            && piece.shade > 0.35
            && ((piece.middle * Vec2::new(5.0, 3.0) / Vec2::new(16.0, 8.0)) - 1.0).length() < 0.66;
        is_stone.then(|| (ramp(&[0x988878, 0xa89888, 0xc4b4a0], piece.shade), 4.0 * piece.inset))
    })
}

/// A tree in a picture of 48 × 64 pixels, which stands on the middle of its bottom edge.
pub fn tree(seed: u32) -> Relief {
    let clumps: Vec<(Vec2, f32)> = (0..9_u8)
        .map(|index| {
            let chance = |salt| hash(Vec2::splat(index.into()), seed + salt);
            let around = Vec2::from_angle(2.4 * f32::from(index) + chance(0))
                * (1.5 * f32::from(index) + 2.0);
            (Vec2::new(24.0, 27.0) + around * Vec2::new(0.85, 1.0), 6.0 + 3.5 * chance(1))
        })
        .collect();
    Relief::paint([48, 64], |at| -> Option<Dot> {
        let ragged = 2.6 * noise(at / 2.0, seed) - 1.3;
        let leaves = clumps
            .iter()
            .filter_map(|&(middle, radius)| dome(at.distance(middle) + ragged, radius))
            .reduce(f32::max);
        let crown = leaves.map(|it| {
            (ramp(&[0x2c5c38, 0x38703c, 0x488444, 0x5c984c], it / 10.0 + 0.15 * ragged), 0.6 * it)
        });
        let girth = 1.9 + 0.25 * (at.y - 58.0).max(0.0);
        crown.or(dome(at.x - 24.0, girth)
            .filter(|_| at.y > 30.0)
            .map(|it| (ramp(&[0x5c4030, 0x74543c], hash(at / Vec2::new(1.0, 3.0), 1)), it)))
    })
}

/// Deep water of 64 × 32 pixels that repeats.
pub fn sea() -> Relief {
    Relief::paint([64, 32], |at| {
        let turn = at / Vec2::new(64.0, 32.0) * std::f32::consts::TAU;
        let swell = (4.0 * turn.y + 1.4 * (2.0 * turn.x).sin() + turn.x).sin()
            + 0.6 * (3.0 * turn.x - 3.0 * turn.y).sin();
        Some((
            ramp(&[0x2c5c84, 0x30648c, 0x30648c, 0x386e94, 0x4c88a8], 0.5 + swell / 3.2),
            0.4 * swell,
        ))
    })
}
