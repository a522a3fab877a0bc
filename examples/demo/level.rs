//! What stands in the courtyard. The world's y is down, and a unit is one pixel of art.

use glam::Vec2;
use kit::{Textures, figures::crystals, paint::noise};
use light2d::{Color, Error, Material, Occluder, OccluderSet, Sprite, Upright};

use crate::art;

pub const SIZE: Vec2 = Vec2::new(432.0, 244.0);
pub const FIRE: Vec2 = Vec2::new(216.0, 162.0);
/// The feet of the places on the wall where torches hang.
pub const SCONCES: [Vec2; 4] =
    [Vec2::new(84.0, 78.0), Vec2::new(178.0, 78.0), Vec2::new(254.0, 78.0), Vec2::new(348.0, 78.0)];
pub const SCONCE_HEIGHT: f32 = 24.0;
/// The feet of the crystals, and the colours of their light.
pub const CRYSTALS: [(Vec2, u32); 2] =
    [(Vec2::new(52.0, 196.0), 0x30d8ff), (Vec2::new(388.0, 212.0), 0xd060ff)];
/// Those below it belong to the people.
const FIRST_PROP_OWNER: u32 = 100;

pub struct Level {
    /// What lies on the ground.
    pub floor: Vec<Sprite>,
    /// What stands on it, each with its foot at its position.
    pub props: Vec<Sprite>,
    pub occluders: OccluderSet,
}

/// Stands a picture on the ground at `foot`.
pub fn stand(material: Material, foot: Vec2, top: f32) -> Sprite {
    let material = material.with_upright(Upright::new(foot.y).with_top(top));
    Sprite::new(material, foot).with_anchor([0.5, 1.0])
}

/// Collects props and their footprints.
#[derive(Default)]
struct Builder {
    props: Vec<Sprite>,
    occluders: Vec<Occluder>,
}

impl Builder {
    /// A block with a lid: its footprint runs back from the foot of its face.
    fn block(&mut self, material: Material, foot: Vec2, [width, depth, height]: [f32; 3]) {
        self.props.push(stand(material, foot, height));
        let footprint =
            Occluder::rectangle([width, depth]).with_position(foot - Vec2::Y * depth / 2.0);
        self.occluders.push(footprint.with_height(height).with_albedo(Color::hex(0xc8b8a0)));
    }

    /// Something round. It owns its footprint, so that light from the side is not cut off by that.
    fn post(&mut self, material: Material, foot: [f32; 2], radius: f32, [top, height]: [f32; 2]) {
        let (foot, owner) = (Vec2::from(foot), FIRST_PROP_OWNER + self.props.len() as u32);
        self.props.push(stand(material.with_owner(owner).with_wrap(0.5), foot, top));
        let footprint = Occluder::circle(1.0).with_transform([
            radius,
            0.0,
            0.0,
            0.6 * radius,
            foot.x,
            foot.y - 0.5 * radius,
        ]);
        self.occluders.push(footprint.with_height(height).with_owner(owner));
    }
}

impl Level {
    pub fn new(textures: &mut Textures<'_>) -> Result<Self, Error> {
        let paving = |at: Vec2| {
            let yard = 78.0 - ((at - FIRE) * Vec2::new(0.55, 1.0)).length();
            let path = 22.0 - (at.x - FIRE.x).abs();
            let along_wall = (24.0 - (at.y - 84.0).abs()).min(170.0 - (at.x - FIRE.x).abs());
            yard.max(path).max(along_wall) + 16.0 * (noise(at / 24.0, 1) - 0.5)
        };
        let ground = art::ground(SIZE.as_ivec2().into(), paving).material(textures)?;
        // Fires are low, and without wrap their light would graze the ground and soon be lost.
        let ground = ground.with_wrap(0.45);
        let floor = vec![
            Sprite::new(ground, SIZE / 2.0),
            Sprite::new(art::hearth().material(textures)?, FIRE),
        ];

        let mut level = Builder::default();
        for (x, y, size) in
            [(98.0, 78.0, [196, 10, 44]), (334.0, 78.0, [196, 10, 44]), (352.0, 168.0, [52, 7, 14])]
        {
            let wall = art::wall(size[0], size[1], size[2]).material(textures)?.with_wrap(0.25);
            level.block(wall, Vec2::new(x, y), size.map(|side| side as f32));
        }
        let crate_ = art::crate_().material(textures)?;
        for foot in [[300.0, 94.0], [316.0, 99.0], [112.0, 222.0]] {
            level.block(crate_, foot.into(), [14.0, 8.0, 12.0]);
        }
        for (foot, height) in
            [([160.0, 134.0], 42), ([274.0, 132.0], 42), ([176.0, 194.0], 24), ([250.0, 200.0], 30)]
        {
            let pillar = art::pillar(height, height < 40).material(textures)?;
            level.post(pillar, foot, 6.5, [f32::INFINITY, height as f32]);
        }
        let barrel = art::barrel().material(textures)?;
        for foot in [[116.0, 92.0], [131.0, 96.0], [80.0, 186.0]] {
            level.post(barrel, foot, 6.5, [12.0, 12.0]);
        }
        for (seed, foot) in (0..).zip([
            [26.0, 142.0],
            [412.0, 138.0],
            [60.0, 50.0],
            [150.0, 44.0],
            [290.0, 46.0],
            [380.0, 52.0],
        ]) {
            level.post(art::tree(seed).material(textures)?, foot, 5.0, [f32::INFINITY, 50.0]);
        }

        // What hangs on a wall stands on the wall's foot line, and is only drawn higher.
        let hang = |material, foot: Vec2, height: f32| {
            stand(material, foot + Vec2::Y * 0.1, f32::INFINITY)
                .with_position(foot - Vec2::Y * height)
        };
        let (banner, torch) =
            (art::banner().material(textures)?.with_wrap(0.4), art::torch().flat(textures)?);
        level.props.extend([131.0, 301.0].map(|x| hang(banner, Vec2::new(x, 78.0), 13.0)));
        level.props.extend(SCONCES.map(|foot| hang(torch, foot, SCONCE_HEIGHT - 9.0)));
        let colors =
            [[0x1c78b0, 0x30b4e0, 0x7ce8f8, 0xe0ffff], [0x6a34b0, 0xa050e0, 0xd890f8, 0xfce4ff]];
        for ((foot, _), colors) in CRYSTALS.into_iter().zip(colors) {
            level.props.push(stand(
                crystals(colors).flat(textures)?.with_lit(false).with_radiate(24.0),
                foot,
                f32::INFINITY,
            ));
        }
        Ok(Self { floor, props: level.props, occluders: OccluderSet::new(level.occluders)? })
    }
}
