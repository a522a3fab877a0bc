//! The courtyard's pictures.

use glam::Vec2;
use kit::paint::{Dot, Relief, dome, hash, noise, ramp, stone};

const ROCK: [u32; 5] = [0x77747f, 0x8a8690, 0x9b969b, 0xaca6a4, 0xbdb6ae];
const COBBLE: [u32; 4] = [0x767078, 0x7e777c, 0x878082, 0x918a88];
const MARBLE: [u32; 4] = [0xa8a4ac, 0xc4c0c0, 0xd8d4cc, 0xeae6da];
const MORTAR: u32 = 0x4c4854;
const GRASS: [u32; 5] = [0x35603f, 0x417544, 0x538a48, 0x6a9e4e, 0x8ab558];
const EARTH: [u32; 3] = [0x564e4c, 0x605650, 0x6a5e54];
const WOOD: [u32; 4] = [0x84603f, 0xa0784c, 0xb98f5a, 0xcea66c];
const IRON: u32 = 0x56586a;

/// Cobbles wherever `paving` is positive, and grass elsewhere.
pub fn ground(size: [i32; 2], paving: impl Fn(Vec2) -> f32) -> Relief {
    let cobble = Vec2::new(11.0, 8.5);
    Relief::paint(size, |at| {
        let (stone, grain) = (stone(at / cobble, 1), hash(at, 2));
        let inset = stone.inset * 9.0;
        let grassiness = -paving(at) + 26.0 * (noise(at / 9.0, 3) - 0.5);
        Some(if paving(stone.middle * cobble) > 22.0 * stone.shade - 8.0 && inset > 0.5 {
            let shade = 0.6 * hash(stone.middle, 9) + 0.12 * grain + 0.1 * inset.min(2.5);
            (ramp(&COBBLE, shade), 0.4 * inset.min(1.9) + 0.3 * noise(at / 3.0, 4))
        } else if grassiness > -9.0 {
            let blades = noise(at / Vec2::new(1.3, 3.2), 5);
            let shade = 0.45 * blades + 0.5 * noise(at / 19.0, 6);
            let flower = grain > 0.985 && noise(at / 14.0, 7) > 0.72;
            (if flower { 0xe8dcc0 } else { ramp(&GRASS, shade) }, 0.6 * blades)
        } else {
            (ramp(&EARTH, 0.4 * grain + 0.5 * noise(at / 5.0, 8)), 0.2 * grain)
        })
    })
}

fn masonry(at: Vec2, block: Vec2) -> Dot {
    let row = (at.y / block.y).floor();
    let place =
        Vec2::new(at.x / block.x + 0.5 * row + 0.25 * hash(Vec2::splat(row), 1), at.y / block.y);
    let within = (place - place.floor()) * block;
    let inset =
        (within - 0.5).min(block + 0.5 - within).min_element() - 0.7 * noise(at / 2.0, 6).powi(3);
    if inset < 0.3 {
        return (MORTAR, 0.0);
    }
    let shade = 0.7 * hash(place, 2) + 0.3 * noise(at / 2.5, 3);
    (ramp(&ROCK, shade), 0.7 * inset.min(1.8) + 0.7 * noise(at / 3.5, 4))
}

/// A wall's lid, `depth` pixels deep, above its face, `height` pixels high.
pub fn wall(width: i32, depth: i32, height: i32) -> Relief {
    Relief::paint([width, depth + height], |at| {
        let below_lid = at.y - depth as f32;
        if below_lid < 0.0 {
            return Some(masonry(at, Vec2::new(17.0, depth as f32)));
        }
        let (color, relief) = masonry(Vec2::new(at.x, below_lid), Vec2::new(13.0, 7.0));
        let creep = noise(at / Vec2::new(24.0, 60.0), 7) + 0.35 * below_lid / height as f32;
        let leaf = stone(at / 3.2, 8);
        Some(if creep + 0.22 * leaf.shade > 1.1 {
            (ramp(&GRASS, leaf.shade * 0.6 + leaf.inset), 1.5 + 3.0 * leaf.inset)
        } else {
            (color, relief)
        })
    })
}

pub fn pillar(height: i32, broken: bool) -> Relief {
    Relief::paint([16, height], |at| {
        let (x, rise) = (at.x - 8.0, height as f32 - at.y);
        if broken && at.y < 6.0 * noise(Vec2::new(at.x / 4.0, height as f32), 1) {
            return None;
        }
        let is_end = rise < 5.0 || (!broken && at.y < 4.0);
        let round = dome(x, if is_end { 8.0 } else { 6.0 })?;
        let joint = !is_end && rise % 11.0 < 1.0;
        let flute = if is_end { 0.0 } else { 0.4 * (x * 2.1).cos() };
        let shade = 0.45 + 0.3 * noise(at / 3.0, 2) + 0.4 * flute;
        Some((if joint { MARBLE[0] } else { ramp(&MARBLE, shade) }, 0.8 * round + flute))
    })
    .outlined()
}

/// 14 × 18, of which the top 6 rows are its lid.
pub fn barrel() -> Relief {
    Relief::paint([14, 18], |at| {
        let x = at.x - 7.0;
        let lid = (Vec2::new(x, at.y - 3.0) / Vec2::new(6.2, 3.2)).length();
        if lid < 1.0 {
            return Some((if lid > 0.7 { WOOD[0] } else { WOOD[2 + at.x as usize / 3 % 2] }, 5.0));
        }
        let round = dome(x, 7.2 - 0.03 * (at.y - 10.0).powi(2))?;
        let down = at.y - 0.35 * round;
        let hoop = (5.5..7.0).contains(&down) || (12.0..13.5).contains(&down);
        let stave = ramp(&WOOD, hash(Vec2::new(at.x / 2.0, 0.0), 5));
        (at.y > 3.0 && down < 16.0).then_some((if hoop { IRON } else { stave }, 0.7 * round))
    })
    .outlined()
}

/// 14 × 20, of which the top 8 rows are its lid.
pub fn crate_() -> Relief {
    Relief::paint([14, 20], |at| {
        let (y, height) = if at.y < 8.0 { (at.y, 8.0) } else { (at.y - 8.0, 12.0) };
        let frame = at.x.min(14.0 - at.x).min(y).min(height - y) < 2.0;
        let brace = at.y > 8.0 && (at.x - 1.0 - y).abs() < 1.5;
        let plank = if at.x % 3.0 < 1.0 { WOOD[0] } else { WOOD[1] };
        Some(if frame || brace {
            (ramp(&WOOD[2..], noise(at / 2.0, 1)), 1.0)
        } else {
            (plank, 0.0)
        })
    })
    .outlined()
}

pub fn tree(seed: u32) -> Relief {
    let boughs = [(30.0, 17.0, 16.0), (16.0, 30.0, 14.0), (44.0, 29.0, 14.0), (30.0, 35.0, 14.0)];
    Relief::paint([60, 70], |at| {
        let leaf = stone(at / 4.5, seed);
        let bough =
            |&(x, y, radius)| dome((leaf.middle * 4.5).distance(Vec2::new(x, y)), radius - 1.0);
        if let Some(height) = boughs.iter().filter_map(bough).reduce(f32::max) {
            let smooth = boughs
                .iter()
                .map(|&(x, y, r)| r - at.distance_squared(Vec2::new(x, y)) / (2.0 * r));
            let shade = 0.25 * leaf.shade + 0.6 * leaf.inset + height / 40.0 - (at.y - 20.0) / 90.0;
            return Some((
                ramp(&GRASS, shade),
                0.7 * smooth.fold(f32::MIN, f32::max) + 2.5 * leaf.inset,
            ));
        }
        let (bark, flare) = (noise(at / Vec2::new(1.2, 6.0), seed), (at.y - 62.0).max(0.0));
        let round = dome(at.x - 30.0, 3.6 + 0.05 * flare * flare).filter(|_| at.y > 35.0)?;
        Some((ramp(&WOOD[..2], bark), round + bark))
    })
    .outlined()
}

pub fn banner() -> Relief {
    Relief::paint([14, 28], |at| {
        let x = (at.x - 7.0).abs();
        if at.y < 2.0 {
            return Some((WOOD[1], 1.0));
        }
        let inset = (6.0 - x).min(23.0 + 0.8 * x - at.y);
        let emblem = (2.0..4.0).contains(&(x * 1.3 + (at.y - 11.0).abs() * 0.8));
        let color = if emblem || inset < 1.0 { 0xe6b84e } else { 0xb03246 };
        (inset > 0.0).then(|| (color, 0.05 * at.y * (at.x * 1.2).sin()))
    })
}

/// A ring of stones around some logs, seen from above.
pub fn hearth() -> Relief {
    Relief::paint([30, 20], |at| {
        let offset = at - Vec2::new(15.0, 10.0);
        let rock = (0..11).find_map(|index| {
            let middle = Vec2::from_angle(index as f32 * 0.571) * Vec2::new(11.5, 7.0);
            Some((ROCK[index % 3], dome(offset.distance(middle), 3.0)?))
        });
        let log = [0.45, -0.5].into_iter().find_map(|angle| {
            let along = Vec2::from_angle(angle).rotate(offset);
            Some((WOOD[0], dome(along.y, 1.8).filter(|_| along.x.abs() < 7.0)?))
        });
        rock.or(log).or(((offset / Vec2::new(11.0, 7.0)).length() < 1.0).then_some((0x3a2e2c, 0.0)))
    })
}

pub fn torch() -> Relief {
    Relief::drawn(
        &["iiii", ".ii.", ".ww.", ".ww.", ".ww.", ".ww.", ".ww."],
        &[(b'i', IRON), (b'w', WOOD[1])],
    )
}
