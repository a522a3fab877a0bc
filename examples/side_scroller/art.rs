//! The hillside's pictures. The world's y is down, and a unit is one pixel of art.

use glam::Vec2;
use kit::paint::{Relief, dome, hash, noise, ramp, stone};

pub const SIZE: [i32; 2] = [960, 280];

const TURF: [u32; 4] = [0x3f7a3c, 0x579440, 0x74ac48, 0x98c458];
const SOIL: [u32; 4] = [0x7c5c48, 0x8e6c52, 0x8a7c78, 0xa2948a];
const CAVE: [u32; 3] = [0x6a6474, 0x797280, 0x8a828c];

/// The y of the hills' surface, caves aside.
pub fn surface(x: f32) -> f32 {
    let climb = ((x - 130.0) / 130.0).clamp(0.0, 1.0);
    let descent = ((x - 700.0) / 120.0).clamp(0.0, 1.0);
    let hill = [climb, descent].map(|t| t * t * (3.0 - 2.0 * t));
    178.0 - 88.0 * (hill[0] - hill[1]) + 16.0 * noise(Vec2::new(x / 46.0, 0.0), 1)
}

/// The y of the floor of the tunnel through the hill.
pub fn tunnel_floor(x: f32) -> f32 {
    let sag = ((x - 110.0) / 740.0).clamp(0.0, 1.0) * std::f32::consts::PI;
    178.0 + 34.0 * sag.sin() + 16.0 * noise(Vec2::new(x / 46.0, 0.0), 1)
}

fn is_rock(at: Vec2) -> bool {
    let rough = 9.0 * (noise(at / 11.0, 2) - 0.5);
    let roof = tunnel_floor(at.x) - 42.0 - 34.0 * noise(Vec2::new(at.x / 70.0, 0.0), 5) + rough;
    // Shafts that lean with the sun, so that it shines down them.
    let shaft = |x: f32| (at.x - 0.55 * (at.y - 100.0) - x + rough).abs() < 11.0;
    at.y > tunnel_floor(at.x)
        || (at.y > surface(at.x) && at.y < roof && !shaft(282.0) && !shaft(560.0))
}

pub fn terrain() -> Relief {
    Relief::paint(SIZE, |at| {
        let under_sky = at.y - surface(at.x);
        is_rock(at).then(|| {
            if under_sky < 3.0 + 4.0 * hash(Vec2::new(at.x, 0.0), 3) {
                return (ramp(&TURF, 0.9 - under_sky / 7.0 + 0.2 * hash(at, 4)), 0.5 * under_sky);
            }
            let rock = stone(at / Vec2::new(10.0, 7.0), 4);
            let color = if rock.inset < 0.07 { 0x5c4840 } else { ramp(&SOIL, rock.shade) };
            (color, 5.0 * rock.inset.min(0.3))
        })
    })
}

/// What is seen behind the tunnel.
pub fn cave_wall() -> Relief {
    Relief::paint(SIZE, |at| {
        let rock = stone(at / Vec2::new(19.0, 11.0), 7);
        let grain = noise(at / 3.0, 8);
        let dot =
            (ramp(&CAVE, 0.7 * rock.shade + 0.3 * grain), 5.0 * rock.inset.min(0.3) + 0.4 * grain);
        (at.y > surface(at.x) + 3.0).then_some(dot)
    })
}

/// A range of mountains, or with `pines` a wooded ridge, whose top is about at `level`.
pub fn ridge(level: f32, roughness: f32, pines: bool, seed: u32) -> Relief {
    let crest = |x: f32| {
        let peaks = |width: f32| (2.0 * noise(Vec2::new(x / width, width), seed) - 1.0).abs();
        level + roughness * (peaks(90.0) + 0.35 * peaks(31.0) + 0.1 * peaks(9.0))
    };
    Relief::paint(SIZE, |at| {
        let in_pine = |step: f32| {
            let trunk = ((at.x / 9.0).floor() + step + 0.5) * 9.0;
            let below_tip = at.y - crest(trunk) + 8.0 + 16.0 * hash(Vec2::splat(trunk), seed);
            (at.x - trunk).abs() < 0.24 * below_tip + 0.25 * (below_tip % 4.0)
        };
        let solid = at.y > crest(at.x) || (pines && [-1.0, 0.0, 1.0].into_iter().any(in_pine));
        // Paler in the valleys, where the haze lies.
        let haze = (at.y - level) / 110.0 + 0.12 * noise(at / Vec2::new(30.0, 4.0), seed);
        solid.then(|| (ramp(&[0xd0d0d8, 0xdadadf, 0xe6e4e6, 0xf2eeec, 0xfff8f0], haze), 0.0))
    })
}

pub fn pine(height: i32) -> Relief {
    Relief::paint([34, height], |at| {
        let (x, rise) = (at.x - 17.0, height as f32 - at.y);
        let needles = noise(at / Vec2::new(2.0, 3.0), 9);
        let tier = (at.y + 0.3 * x.abs()) % 9.0;
        let width = 0.17 * at.y + 0.55 * tier + 2.0 * needles - 1.0;
        match dome(x, width).filter(|_| rise > 11.0) {
            Some(round) => {
                Some((ramp(&TURF[..3], 0.4 * needles + tier / 16.0), 0.6 * round + 0.5 * tier))
            }
            None => Some((SOIL[0], dome(x, 2.0).filter(|_| rise < 14.0)?)),
        }
    })
}
